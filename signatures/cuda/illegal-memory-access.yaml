title: A GPU kernel touched memory it does not own, and the log does not show which
kind: symptom
match:
  - output: 'illegal me ?mory access'
  - output: 'cudaErrorIllegalAddress|CUDA_ERROR_ILLEGAL_ADDRESS|hipErrorIllegalAddress'
  - output: '(?:CUDA|HIP) (?:runtime )?(?:error|failure).{0,12}misaligned address|CUDA_ERROR_MISALIGNED_ADDRESS|cudaErrorMisalignedAddress'
  - output: 'Memory access fault by GPU node'
explains:
  - cuda.cublas-failure
  - cuda.cudnn-failure
  - cuda.launch-failure
  - torch.compile-backend
  - distributed.nccl-error
  - distributed.timeout
  - ray.worker-died
  - system.segfault
explanation: >-
  CUDA reports the fault at some later call, so the line in the traceback is probably innocent and every
  CUDA error after the first is an echo. The culprit is usually a simulator's or an extension's own kernel,
  not a plain torch operation.
fixes:
  - text: >-
      Run again with this set, and with CUDA graphs off if the program uses them. Post the first error,
      with the lines printed just before it.
    env: {CUDA_LAUNCH_BLOCKING: '1'}
  - text: >-
      Try far fewer environments or a smaller batch. If that passes, a buffer is overflowing or the card is
      full.
references:
  - https://github.com/google-deepmind/mujoco_warp/issues/1543
  - https://github.com/newton-physics/newton/issues/4213
examples:
  match:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
    - 'RuntimeError: CUDA error: misaligned address'
    - 'Warp CUDA error 700: an illegal memory access was encountered (in function wp_cuda_launch_kernel)'
  near_miss:
    - 'Illegal instruction (core dumped)'
