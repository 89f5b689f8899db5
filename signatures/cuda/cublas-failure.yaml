title: A CUDA maths library failed, and the log does not show why
kind: symptom
obvious: true
match:
  - output: '(?:CUBLAS|HIPBLAS|CUSOLVER|CUSPARSE)_STATUS_(?:EXECUTION_FAILED|NOT_INITIALIZED|INTERNAL_ERROR|INVALID_VALUE|NOT_SUPPORTED|MAPPING_ERROR)'
  - output: 'CUFFT_(?:INTERNAL_ERROR|EXEC_FAILED|SETUP_FAILED|INVALID_SIZE)'
  - output: 'cublas runtime error|cuSolver internal error'
  - output: 'Blas (?:[SDx]?GEMM|x?GEMV|xGEMMBatched) launch failed'
  - output: 'failed to create cublas handle|Failed to initialize BLAS support|StreamExecutor without BLAS support'
extract:
  - '(?P<status>CUBLAS_STATUS_[A-Z_]{5,20}) when calling ?(?P<call>cublas\w{1,30})'
  - '(?<!passing )(?<!passing)CUDA_LAUNCH_(?P<blocking>BLOCKING)\W{1,6}1'
captures: {status: name, call: name, blocking: name}
explains: [distributed.nccl-error]
explanation: >-
  cuBLAS and its sister libraries are often just the first to notice an earlier fault. The usual ones are a
  full card, an out-of-range index in an earlier kernel, and a build that does not fit the GPU.
fixes:
  - text: >-
      Run the same step on the CPU. A shape or index error there is the real cause; if it passes, watch
      `nvidia-smi` during the GPU run for a full card.
    when: {python_program: [true, unknown]}
  - text: Run again with this set and post the first error that appears.
    env: {CUDA_LAUNCH_BLOCKING: '1'}
    when: {python_program: [true, unknown], blocking: unknown}
  - text: >-
      If the check below fails too, the installation is at fault. Try it with `LD_LIBRARY_PATH` unset, as a
      system cuBLAS may be loaded in place of the bundled one.
    when: {os: [linux, unknown], framework: [torch, unknown], gpu_vendor: [nvidia, unknown]}
needs: [gpu, cuda_build]
check: python -c "import torch; x = torch.ones(64, 64).cuda(); print((x @ x).sum())"
replay: cublas_failure
references:
  - https://github.com/EleutherAI/lm-evaluation-harness/issues/1689
  - https://github.com/tensorflow/tensorflow/issues/9489
examples:
  match:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
    - 'RuntimeError: cusolver error: CUSOLVER_STATUS_INTERNAL_ERROR, when calling `cusolverDnCreate(handle)`'
    - 'InternalError: Blas GEMM launch failed : a.shape=(1, 4), b.shape=(4, 64), m=1, n=64, k=4'
    - 'InternalError: Attempting to perform BLAS operation using StreamExecutor without BLAS support'
  near_miss:
    - 'E cuda_blas.cc:1515] Unable to register cuBLAS factory: Attempting to register factory for plugin cuBLAS when one has already been registered'
