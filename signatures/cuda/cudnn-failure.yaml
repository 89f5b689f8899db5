title: The GPU's neural network library failed, and the log does not show why
kind: symptom
obvious: true
match:
  - output: 'CUDNN_STATUS_(?:EXECUTION_FAILED|NOT_INITIALIZED|INTERNAL_ERROR|MAPPING_ERROR|BAD_PARAM)'
  - output: 'CUDNN_STATUS_NOT_SUPPORTED'
    # torch 2.3 warns of this and then falls back to another plan.
    unless: {output: 'Plan failed with a cudnnException'}
  - output: 'Unable to find a valid cuDNN algorithm|unable to find an engine to execute this computation'
  - output: 'Failed to get convolution algorithm|Could not create cudnn handle|Fail to find the dnn implementation'
  - output: 'miopenStatus(?:InternalError|UnknownError)'
  - output: 'because cuDNN failed to initialize|Failed to determine best cudnn convolution|DNN library is not found|cuDNN launch failure'
extract:
  - '(?P<tensorflow_error>Failed) to get convolution algorithm'
  - '(?P<tensorflow_error>Could) not create cudnn handle'
  - 'CUDNN_STATUS_(?P<refused>BAD_PARAM|NOT_SUPPORTED)'
captures: {tensorflow_error: name, refused: name}
explanation: >-
  cuDNN, like AMD's MIOpen, gives the same few statuses for unrelated faults.
  The commonest is a card with no room left for its
  workspace; the others are an earlier failed kernel and a build that does not fit the GPU.
details:
  - text: This status, though, means that it refused the tensors themselves.
    when: {refused: [BAD_PARAM, NOT_SUPPORTED]}
fixes:
  - text: >-
      Print the shape and type of the failing layer's input. Look for an empty batch, mixed types, or more
      than 2^31 elements in one tensor.
    when: {python_program: [true, unknown], refused: [BAD_PARAM, NOT_SUPPORTED]}
  - text: Stop TensorFlow from reserving the whole card at start, which leaves cuDNN no room.
    env: {TF_FORCE_GPU_ALLOW_GROWTH: 'true'}
    when: {framework: tensorflow, refused: unknown}
  - text: Halve the batch and stop other processes on the card. If that helps, it was memory.
    when: {python_program: [true, unknown], refused: unknown}
  - text: >-
      Run once with `torch.backends.cudnn.enabled = False`, which often brings out the real error, and post
      that.
    when: {tensorflow_error: unknown, framework: [torch, unknown]}
needs: [gpu, cuda_build]
check: nvidia-smi
references:
  - https://github.com/haotian-liu/LLaVA/issues/392
  - https://github.com/yukkyo/PyTorch-FilterResponseNormalizationLayer/issues/4
examples:
  match:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
    - 'RuntimeError: GET was unable to find an engine to execute this computation'
    - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
    - 'XlaRuntimeError: UNKNOWN: Failed to determine best cudnn convolution algorithm'
  near_miss:
    - 'UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'
