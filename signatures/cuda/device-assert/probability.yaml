title: A GPU kernel was given probabilities that are NaN or out of range
match:
  - output: 'Assertion ?probability tensor contains'
  - output: 'Assertion ?invalid multinomial distribution'
  - output: '(?:input|target)_val >= zero && (?:input|target)_val <= one'
  - output: 'Assertion ?\*?input >= 0\. && \*?input <= 1\.'
  - output: 'Assertion ?(?:0 <= p4?(?:\[\w{1,3}\])? && p4?(?:\[\w{1,3}\])? <= 1|val >= zero|sum > accZero)'
  - output: '(?:MultinomialKernel\.cu|THCTensorRandom\.cuh):\d{1,5}.{0,300}Assertion'
  # With no kernel name, the assert in this file is binary cross-entropy's.
  - output: '\bLoss\.cu.\d{1,4}.{1,3}operator'
    confidence: likely
  # The check inside multinomial, in the builds that drop its message.
  - output: '_assert_async_cuda_kernel.{0,80}Assertion ?input\[0\] != 0'
    confidence: likely
extract:
  - '(?P<source>(?:TensorCompare|MultinomialKernel|Loss|BCECriterion)\.cu):(?P<line>\d{1,5})'
captures: {source: filename, line: int}
explains: [cuda.device-assert, tensor.nan-distribution]
explanation: >-
  Sampling and binary cross-entropy check their probabilities, and these failed, most often because the
  network's output is already NaN. CUDA reports this at some later call, so the line in the traceback is
  probably innocent.
fixes:
  - text: >-
      Find the first bad value: assert `torch.isfinite(x).all()` on the inputs, the logits and the loss. If
      the weights are NaN, resume from an earlier checkpoint.
  - text: Pass logits to `binary_cross_entropy_with_logits`, and keep the targets between 0 and 1.
    when: {source: [Loss.cu, BCECriterion.cu]}
  - text: >-
      Check that a mask never hides every action or token of a row, and that the temperature is above 0.
    when: {source: [TensorCompare.cu, MultinomialKernel.cu, unknown]}
  - text: If the model runs in float16, try bfloat16 or float32, which do not overflow so easily.
replay: assert_probability
references:
  - https://github.com/huggingface/trl/issues/1941
examples:
  match:
    - |
      TensorCompare.cu:112: _assert_async_cuda_kernel: block: [0,0,0], thread: [0,0,0] Assertion `probability tensor contains either `inf`, `nan` or element < 0` failed.
      RuntimeError: CUDA error: device-side assert triggered
    - 'Loss.cu:94: operator(): block: [0,0,0], thread: [5,0,0] Assertion `input_val >= zero && input_val <= one` failed.'
    - 'TensorCompare.cu:112: _assert_async_cuda_kernel: block: [0,0,0], thread: [0,0,0] Assertion `input[0] != 0` failed.'
  near_miss:
    - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
