title: The run asks Ray for more CPUs or GPUs than it has
match:
  - output: 'Insufficient cluster resources to launch trial|No available node types can fulfill|Total available GPUs [\d.]{1,8} is less than total desired GPUs|cannot be satisfied in this ray cluster'
  - output: 'number of required GPUs exceeds the total number of available|Cannot provide a placement group of|(?:is|are) infeasible and cannot (?:currently )?be scheduled'
  # Also printed while a healthy cluster is busy or growing.
  - output: 'resource request cannot be scheduled right now|cannot be scheduled right now\. It requires|No trial is running and no new trial has been started|cluster only has [\d.]{1,8} CPUs? and|Waiting for creating a placement group of specs'
    when: {traceback: false}
    confidence: likely
  - output: 'Timed out waiting for placement groups? to be ready|Could not find a node with enough GPUs'
    confidence: likely
explanation: >-
  Ray reserves CPUs and GPUs for each worker, and waits or fails when the total is more than the cluster has.
  Example configs are usually sized for their authors' machines.
fixes:
  - text: >-
      Lower the request to fit. In RLlib that is `num_workers` (or `num_env_runners`) and `num_gpus`, and the
      trainer needs one more CPU.
    when: {llm: false}
  - text: >-
      Lower the GPUs and nodes that the launch script asks for (`trainer.n_gpus_per_node` and `trainer.nnodes`
      in verl), and the tensor parallel size.
    when: {llm: true}
  - text: >-
      If Ray counts fewer GPUs than the machine has, check `CUDA_VISIBLE_DEVICES`, stop any older cluster with
      `ray stop`, or pass `num_gpus` to `ray.init`.
check: ray status
references:
  - https://github.com/ray-project/ray/blob/master/python/ray/autoscaler/v2/event_logger.py
  - https://github.com/verl-project/verl/blob/main/verl/single_controller/ray/base.py
examples:
  match:
    - |
      (autoscaler +6s) Error: No available node types can fulfill resource request {'GPU': 1.0, 'CPU': 1.0}.
    - |
      ValueError: Total available GPUs 2.0 is less than total desired GPUs 8
    - 'TimeoutError: Timed out waiting for placement groups to be ready.'
  near_miss:
    - |
      Resources requested: 4/8 CPUs, 1/1 GPUs
