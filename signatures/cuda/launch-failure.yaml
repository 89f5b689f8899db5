title: A GPU kernel failed to launch or was stopped, and the log does not show why
kind: symptom
obvious: true
match:
  - output: '(?P<reason>unspecified) launch failure'
  - output: 'the launch (?P<reason>timed) out and was terminated'
  - output: '(?:CUDA|HIP) (?:runtime )?(?:error|failure).{0,12}invalid (?P<reason>configuration) argument'
  - output: 'too many resources requested for launch'
  - output: 'CUDA_ERROR_LAUNCH_(?:FAILED|TIMEOUT)|cudaErrorLaunch(?:Failure|Timeout)|cudaErrorInvalidConfiguration'
  - output: 'an illegal instruction was encountered'
  - output: 'CUDA (?:runtime )?error:? \(?(?:701|702|719)\b'
    confidence: likely
extract:
  - '(?<!passing )(?<!passing)CUDA_LAUNCH_(?P<blocking>BLOCKING)\W{1,6}1'
captures: {reason: name, blocking: name}
explains: [cuda.cublas-failure, cuda.cudnn-failure, distributed.nccl-error, system.illegal-instruction]
explanation: >-
  CUDA reports this at some later call, so the line in the traceback may be innocent. A failure at the same
  step every time points to the code, and one at random times to the driver, the power supply or the card.
details:
  - text: A time-out comes from the watchdog that guards a GPU which also drives a display.
    when: {reason: timed}
  - text: An invalid configuration usually means that a tensor was empty or had a very large dimension.
    when: {reason: configuration}
fixes:
  - text: Use a smaller batch, so that each kernel ends sooner, or a GPU with no display attached.
    when: {reason: timed}
  - text: Run again with this set, and post the failing line and the shapes of its tensors.
    env: {CUDA_LAUNCH_BLOCKING: '1'}
    when: {python_program: [true, unknown], blocking: unknown}
  - text: If it strikes at random, look for a driver fault (an `Xid` line) in the kernel log.
    command: sudo dmesg | grep -i xid
    when: {os: linux, reason: [unspecified, unknown], gpu_vendor: [nvidia, unknown]}
references:
  - https://github.com/pytorch/pytorch/issues/10853
  - https://github.com/hkust-vgd/pointwise/issues/9
examples:
  match:
    - 'RuntimeError: CUDA error: unspecified launch failure'
    - 'RuntimeError: CUDA error: the launch timed out and was terminated'
    - 'RuntimeError: CUDA error: invalid configuration argument'
    - 'The simulation stops with CUDA error 719.'
  near_miss:
    - 'ValueError: invalid configuration argument: num_envs'
