title: An operation that a CUDA graph cannot record ran during its capture
obvious: true
match:
  - output: 'not permitted when stream is capturing|last recorded in a capturing stream'
  - output: 'operation failed due to a previous error during capture'
  - output: 'CUDA_ERROR_STREAM_CAPTURE_\w{5,20}|(?:cuda|hip)ErrorStreamCapture\w{5,20}'
  - output: 'operation would make the legacy stream depend on a capturing|dependency created on uncaptured work'
  - output: 'Cannot (?:call|copy) .{0,80}during CUDA graph capture'
  - output: 'Conditional graph nodes (?:require|are not supported)'
  - output: 'CUDA (?:runtime )?error:? \(?90[0156]\b|Warp error: stream is not capturing'
    confidence: likely
extract:
  - '(?P<library>Warp) CUDA error 900'
  - '(?P<conditional>Conditional) graph nodes'
captures: {library: name, conditional: name}
explains: [cuda.launch-failure, cuda.cublas-failure, torch.compile-backend, distributed.nccl-error]
explanation: >-
  While a graph is being recorded, nothing may wait for the GPU, copy to the host or load a kernel. The
  first such call spoils the capture, and the errors after it are echoes.
fixes:
  - text: >-
      Update the NVIDIA driver. Warp needs one that supports CUDA 12.4 (550 or later) for conditional graphs,
      and older ones also refuse to load kernels during a capture.
    when: {library: Warp, driver: [<550, unknown]}
  - text: Update the NVIDIA driver to one that supports CUDA 12.4 (550 or later).
    when: {conditional: Conditional, library: unknown}
  - text: >-
      Turn CUDA graphs off (`enforce_eager=True` in vLLM, `--disable-cuda-graph` in SGLang). The run is
      slower, but it either works or shows the real error.
    when: {llm_engine: true}
  - text: >-
      Turn the program's CUDA graph option off. The run is slower, but it either works or shows the real
      error.
    when: {python_program: [true, unknown], llm_engine: false}
  - text: >-
      In your own capture, run the step once beforehand, and take `.item()`, `.cpu()` and prints of tensors
      out of it.
    when: {framework: [torch, unknown], llm_engine: false, library: unknown}
references:
  - https://github.com/zhutengjie/CLOT/issues/2
  - https://github.com/google-deepmind/mujoco_warp/issues/425
  - https://github.com/pytorch/pytorch/issues/87794
examples:
  match:
    - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
    - 'Warp CUDA error 901: operation failed due to a previous error during capture'
    - 'RuntimeError: Warp error: stream is not capturing'
  near_miss:
    - 'INFO model_runner.py:1430] Graph capturing finished in 12 secs'
