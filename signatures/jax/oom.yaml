title: JAX ran out of device memory
match:
  - output: '(?:XlaRuntimeError|JaxRuntimeError|RuntimeError|ValueError): RESOURCE.EXHAUSTED'
  - output: 'Out of memory while trying to allocate \d|RESOURCE.EXHAUSTED: (?:Out of memory|Failed to allocate request for|Error allocating device buffer)'
extract:
  - 'trying to allocate (?P<asked>[\d.]{1,20} ?(?:bytes|[KMG]iB))'
captures: {asked: size}
explains: [cuda.oom, cuda.cublas-failure, cuda.cudnn-failure, tensorflow.oom]
explanation: >-
  A compiled step needed more memory than JAX had. JAX reserves 75% of the GPU at start, so it can fail while
  memory is still free, and it leaves little for torch, a renderer or a second process.
details:
  - text: The request that failed was for {asked}.
fixes:
  - text: Lower the number of parallel environments or the batch size. Memory grows in proportion to them.
    when: {simulator: true}
  - text: Lower the batch size, or the number of parallel environments if there are any.
    when: {simulator: false}
  - text: If JAX has the GPU to itself, give it more.
    env: {XLA_PYTHON_CLIENT_MEM_FRACTION: '0.95'}
  - text: If it shares the GPU, let it take only what it needs.
    env: {XLA_PYTHON_CLIENT_PREALLOCATE: 'false'}
references:
  - https://docs.jax.dev/en/latest/gpu_memory_allocation.html
examples:
  match:
    - |
      jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.
    - 'Out of memory while trying to allocate 8589934592 bytes.'
  near_miss:
    - |
      grpc._channel._InactiveRpcError: status = StatusCode.RESOURCE_EXHAUSTED details = "Received message larger than max"
