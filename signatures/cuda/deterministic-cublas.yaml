title: Deterministic mode is on, and cuBLAS was not set up for it
match:
  - exception: RuntimeError
    message: 'Deterministic behavior was enabled with either|not deterministic because it uses CuBLAS'
explanation: >-
  The program, often through a seeding helper, turned on `torch.use_deterministic_algorithms`. cuBLAS
  repeats its results only with a fixed workspace, and reads that setting once, when it is first used.
fixes:
  - text: Set this before Python starts. In a notebook, set it in the first cell after a restart.
    env: {CUBLAS_WORKSPACE_CONFIG: ':4096:8'}
  - text: If runs need not repeat bit for bit, turn the project's deterministic option off.
already_known: ['(?:setting|exporting|adding|added) .{0,20}CUBLAS_WORKSPACE_CONFIG.{0,60}(?:fixe[sd]|solve[sd]|works)']
references:
  - https://github.com/Metta-AI/metta/pull/654
  - https://github.com/alessiodm/drl-zh/issues/23
examples:
  match:
    - 'RuntimeError: Deterministic behavior was enabled with either `torch.use_deterministic_algorithms(True)` or `at::Context::setDeterministicAlgorithms(true)`, but this operation is not deterministic because it uses CuBLAS and you have CUDA >= 10.2.'
  near_miss:
    - 'UserWarning: Deterministic behavior was enabled with either `torch.use_deterministic_algorithms(True)` or `at::Context::setDeterministicAlgorithms(true)`'
