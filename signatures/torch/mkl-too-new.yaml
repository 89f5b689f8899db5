title: This conda build of torch does not load with MKL 2024.1 or later
match:
  - output: 'undefined symbol: iJIT_(?:NotifyEvent|IsProfilingActive|GetNewMethodID)'
explains: [torch.companion-mismatch, system.library-missing]
explanation: >-
  Older conda packages of torch use a symbol that MKL dropped in 2024.1, and do not limit MKL's version. An
  environment file that used to work now resolves to a pair that cannot load.
fixes:
  - text: Hold MKL back, and add the same pin to the environment file.
    conda: ['mkl<2024.1']
  - text: Or remove conda's torch and install the same release with pip, whose wheels carry their own MKL.
already_known: ['mkl ?(?:==?|<) ?2024']
references:
  - https://github.com/pytorch/pytorch/issues/123097
  - https://github.com/atzkenneth/dragonfly_gen/issues/3
examples:
  match:
    - 'ImportError: /home/user/miniconda3/envs/rl/lib/python3.8/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
  near_miss:
    - 'ImportError: torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
