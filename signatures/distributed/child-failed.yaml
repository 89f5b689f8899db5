title: One rank failed, and torchrun's summary does not show why
kind: echo
match:
  - exception: ChildFailedError
    confidence: likely
  - output: 'errors\.ChildFailedError'
    confidence: likely
  - output: 'failed \(exitcode: -?\d{1,3}\) local_rank|\w\.py (?-i:FAILED)(?! ?\[)'
    when: {traceback: false}
    confidence: likely
explanation: >-
  The launcher prints this whenever any of its processes exits with an error. That process wrote its own
  traceback earlier, above the summary.
fixes:
  - text: >-
      Post the first traceback in the output. If there is none, run once with `--nproc_per_node=1`, or
      decorate `main` with `torch.distributed.elastic.multiprocessing.errors.record`.
references:
  - https://github.com/pytorch/pytorch/blob/main/torch/distributed/elastic/multiprocessing/errors/__init__.py
examples:
  match:
    - |
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
      ============================================================
      train.py FAILED
  near_miss:
    - |
      Traceback (most recent call last):
        File "train.py", line 9, in <module>
          reward = batch['reward']
      KeyError: 'reward'
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 4121)
      Traceback (most recent call last):
        File "/usr/bin/torchrun", line 8, in <module>
          sys.exit(main())
        File "/home/user/venv/lib/python3.10/site-packages/torch/distributed/run.py", line 794, in main
          run(args)
        File "/home/user/venv/lib/python3.10/site-packages/torch/distributed/launcher/api.py", line 250, in launch_agent
          raise ChildFailedError(
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError:
