title: cuDNN failed, and the log does not show why
kind: symptom
match:
  - output: 'CUDNN_STATUS_(?:EXECUTION_FAILED|NOT_INITIALIZED|INTERNAL_ERROR|MAPPING_ERROR|BAD_PARAM|ARCH_MISMATCH)'
  - output: 'CUDNN_STATUS_NOT_SUPPORTED'
    # torch 2.3 warns of this and then falls back to another plan.
    unless: {output: 'Plan failed with a cudnnException'}
  - output: 'Unable to find a valid cuDNN algorithm|unable to find an engine to execute this computation'
  - output: 'Failed to get convolution algorithm|Could not create cudnn handle|Fail to find the dnn implementation'
  - output: 'miopenStatus(?:InternalError|UnknownError)'
extract:
  - '(?P<tensorflow_error>Failed) to get convolution algorithm'
  - '(?P<tensorflow_error>Could) not create cudnn handle'
captures: {tensorflow_error: name}
explanation: >-
  cuDNN gives the same few statuses for unrelated faults. The commonest is a card with no room left for its
  workspace; the others are an earlier failed kernel and a build that does not fit the GPU.
fixes:
  - text: Stop TensorFlow from reserving the whole card at start, which leaves cuDNN no room.
    env: {TF_FORCE_GPU_ALLOW_GROWTH: 'true'}
    when: {tensorflow_error: [Failed, Could]}
  - text: Halve the batch and stop other processes on the card. If that helps, it was memory.
  - text: >-
      Otherwise run once with `torch.backends.cudnn.enabled = False`, which often brings out the real error,
      and post that.
    when: {tensorflow_error: unknown}
needs: [gpu, torch, cuda_build]
check: nvidia-smi
references:
  - https://github.com/haotian-liu/LLaVA/issues/392
  - https://github.com/yukkyo/PyTorch-FilterResponseNormalizationLayer/issues/4
examples:
  match:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
    - 'RuntimeError: GET was unable to find an engine to execute this computation'
    - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
  near_miss:
    - 'UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'
