title: TensorFlow ran out of memory
match:
  - output: 'OOM when allocating tensor|list of allocated tensors when OOM happens'
  - exception: ResourceExhaustedError
    unless: {message: 'No space left|Too many open files'}
  - output: 'Dst tensor is not initialized'
    confidence: likely
extract:
  - 'tensor (?:with|of) shape ?(?P<shape>\[[\d, ]{1,80}\])'
  - 'device:(?P<device>CPU|GPU):\d{1,2} by allocator'
captures: {shape: shape, device: name}
explains: [cuda.oom, cuda.cublas-failure, cuda.cudnn-failure]
explanation: >-
  A tensor did not fit in the memory that was left. By default TensorFlow takes nearly the whole GPU at start,
  so a second process on the same card finds almost none.
details:
  - text: The tensor has the shape {shape}.
  - text: It was on the CPU, so what ran out is RAM and not the GPU.
    when: {device: CPU}
fixes:
  - text: >-
      Lower the batch size or the size of the inputs. If the shape has one large number twice, look for an
      accidental broadcast of `[N]` against `[N, 1]`.
  - text: If several processes share the GPU, let each take only what it needs.
    env: {TF_FORCE_GPU_ALLOW_GROWTH: 'true'}
    when: {device: [GPU, unknown]}
references:
  - https://github.com/germain-hug/Deep-RL-Keras/issues/12
  - https://github.com/tensorforce/tensorforce/issues/475
examples:
  match:
    - |
      tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[4096,84,84,32] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
    - 'Hint: If you want to see a list of allocated tensors when OOM happens, add report_tensor_allocations_upon_oom to RunOptions'
  near_miss:
    - |
      Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB. The caller indicates that this is not a failure, but may mean that there could be performance gains if more memory were available.
