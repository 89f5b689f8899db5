title: The GPU ran out of memory
match:
  - output: '(?:CUDA|HIP|XPU|MPS backend) out[ -]of[ -]memory'
  - output: 'torch\.(?:cuda\.)?OutOfMemoryError'
  - output: '(?:CUDA|HIP) (?:runtime |driver )?(?:error|failure):? ?(?:\(?\d{1,2}\)? ?:? ?)?''?out of memory'
  - output: 'error=2 : out of memory|\[CUDA\]: out of memory|\.cu:\d{1,5}: out of memory'
  - output: 'cudaErrorMemoryAllocation|hipErrorOutOfMemory|cupy\.cuda\.memory\.OutOfMemoryError'
  - output: '(?:CUBLAS|HIPBLAS|CUDNN|CUSOLVER|CUSPARSE)_STATUS_ALLOC_FAILED|CUFFT_ALLOC_FAILED'
    # After a failed kernel the first call that needs a handle reports this too.
    confidence: likely
  - output: 'CUDA_ERROR_OUT_OF_MEMORY'
    unless: {symptom: [tensorflow.oom, jax.oom]}
    confidence: likely
  # Warp, NCCL, llama.cpp and the Vulkan renderers.
  - output: 'Failed to allocate \d{1,15} bytes on device ''?cuda|Array allocation failed on device: cuda'
  - output: 'Failed to CUDA calloc|cudaMalloc failed: out of memory'
    confidence: likely
  - output: 'ERROR_OUT_OF_DEVICE_MEMORY|ErrorOutOfDeviceMemory'
  - output: '(?:runs?|ran|running) out of (?:GPU|CUDA|video) memory|\b(?:CUDA|GPU) OOM\b|GPU (?:is |runs |ran )?out of memory'
    when: {traceback: false}
    confidence: likely
  - output: 'Tried to allocate [\d.]{1,12} [KMG]iB.{1,2}\(?GPU \d|OutOfMemoryError: Allocation on device'
  - output: 'CUDA failed with error out of memory|cudaGetDeviceCount\(\).{0,140}Error 2: out of memory'
extract:
  - 'Tried to allocate (?P<asked>[\d.]{1,12} (?:[KMGT]iB|bytes))'
  - 'total capaci?ty of (?P<total>[\d.]{1,12} [MGT]iB) of which (?P<free>[\d.]{1,12} (?:[KMG]iB|bytes)) is free'
  - '(?P<allocated>[\d.]{1,12} (?:[KMG]iB|bytes)) is allocated by PyTorch'
  - '(?P<unallocated>[\d.]{1,12} (?:[KMG]iB|bytes)) is reserved by PyTorch but unallocated'
  # Before torch 2.1.
  - '(?P<total>[\d.]{1,12} [MGT]iB) total capacity; (?P<allocated>[\d.]{1,12} (?:[KMG]iB|bytes)) already allocated; (?P<free>[\d.]{1,12} (?:[KMG]iB|bytes)) free'
  - '(?P<reserved>[\d.]{1,12} (?:[KMG]iB|bytes)) reserved in total'
captures: {asked: size, total: size, free: size, allocated: size, reserved: size, unallocated: size}
explains:
  - cuda.cublas-failure
  - cuda.cudnn-failure
  - cuda.illegal-memory-access
  - cuda.launch-failure
  - cuda.graph-capture
  - cuda.init-failed
  - torch.compile-backend
  - distributed.nccl-error
  - distributed.timeout
  - ray.worker-died
  - system.segfault
explanation: >-
  The allocation that failed is only the last one: what counts is everything that was already on the card,
  including simulators, renderers and other processes, which torch's own figures leave out.
fixes:
  - computed: gpu-memory
  - text: >-
      Lower what grows with the run: the number of parallel environments and cameras, the minibatch size or,
      for language models, the micro-batch size and sequence length.
  - text: >-
      If it fails only after many steps, something keeps its graph. Collect rollouts under
      `torch.no_grad()`, and store `loss.item()` or `.detach()`ed tensors in logs and replay buffers.
replay: oom
references:
  - https://github.com/isaac-sim/IsaacLab/issues/173
  - https://github.com/aCodeDog/OmniPerception/issues/34
examples:
  match:
    - >-
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of
      23.64 GiB of which 101.25 MiB is free. Of the allocated memory 22.10 GiB is allocated by PyTorch, and
      310.00 MiB is reserved by PyTorch but unallocated.
    - >-
      RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 7.79 GiB total capacity; 1.20 GiB
      already allocated; 9.50 MiB free; 1.31 GiB reserved in total by PyTorch)
    - 'RuntimeError: cuda runtime error (2) : out of memory at THCStorage.cu:58'
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
    - "RuntimeError: Failed to allocate 2147483648 bytes on device 'cuda:0'"
  near_miss:
    - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
