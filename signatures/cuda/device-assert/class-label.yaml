title: A class label was outside the range of the loss's logits
match:
  - output: 't >= 0 && t < n_classes'
  - output: 'cur_target >= 0 && cur_target < n_classes'
  - output: '(?:nll_loss\w{0,40}|ClassNLLCriterion\w{0,40}): block'
    confidence: likely
extract:
  - '(?P<source>(?:Loss|NLLLoss2d|SpatialClassNLLCriterion|ClassNLLCriterion)\.cu):(?P<line>\d{1,5})'
  - '(?P<kernel>nll_loss\w{0,40}): block'
captures: {source: filename, line: int, kernel: name}
explains: [cuda.device-assert]
explanation: >-
  Cross-entropy takes labels from 0 to the number of logits minus 1, and one target in the batch lies outside
  that. CUDA reports this at some later call, so the line in the traceback is probably innocent.
fixes:
  - text: >-
      Compare `target.min()` and `target.max()` with the size of the last layer. Labels or actions that start
      at 1, or a head built for another data set or vocabulary, are the usual reasons.
  - text: Mark padding with the loss's `ignore_index` (-100 unless you set it), not with -1 or 255.
replay: assert_class_label
references:
  - https://github.com/hszhao/semseg/issues/29
examples:
  match:
    - |
      Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
      RuntimeError: CUDA error: device-side assert triggered
  near_miss:
    - 'IndexError: Target 4 is out of bounds.'
