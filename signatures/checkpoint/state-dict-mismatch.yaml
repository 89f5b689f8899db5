title: The checkpoint was saved from a different network than the one being built
match:
  - output: 'Error(?:\(s\)|s)? in loading state[_ ]?dict'
  - output: '(?:Missing|Unexpected) ?key\(s\) in state_?dict'
  - output: 'copying a param (?:with shape|of) torch\.Size|from checkpoint, the shape in current model'
  - output: 'loaded state dict (?P<optimizer>contains|has) a (?:parameter group that|different number of parameter groups)'
  # Before torch 0.4.
  - output: '(?:unexpected|missing) keys? .{0,120}in state_dict|While copying the parameter named'
    confidence: likely
  # TensorFlow.
  - output: 'Assign requires shapes of both tensors to match|Key \S{1,160} not found in checkpoint'
    confidence: likely
  - output: 'Missing key in checkpoint state_dict'
  - output: 'size mismatch for [\w.]{1,120}\.(?:weight|bias)\b'
    confidence: likely
  - output: 'trying to load a weight file containing \d{1,4} layers|Layer count mismatch when loading weights|Restoring from checkpoint failed\. This is most likely due to'
    confidence: likely
extract:
  - 'with shape torch\.Size\((?P<saved>\[[\d, ]{0,60}\])\) from checkpoint, the shape in current model is torch\.Size\((?P<current>\[[\d, ]{0,60}\])\)'
  - '(?P<resized>size) mismatch for'
  - 'Unexpected key\(s\) in state_dict: "(?P<prefix>module|_orig_mod)\.'
captures: {saved: shape, current: shape, resized: name, prefix: name, optimizer: name}
explains: [tensor.shape-mismatch]
explanation: >-
  Weights load only into a network with the same layer names and sizes. Those follow from the task, the
  config and the code's version, so one of these differs from the run that saved the file.
details:
  - text: One weight is {saved} in the file and {current} in the model.
fixes:
  - text: >-
      The file was saved from a wrapped or compiled model. Strip the leading `{prefix}.` from every key before
      loading.
    when: {prefix: [module, _orig_mod]}
  - text: >-
      Run with the task, flags and config of the training run. A mismatch in the first layer means other
      observations, and in the last, other actions. `strict=False` does not help with sizes.
    when: {resized: size, simulator: true, framework: [torch, unknown]}
  - text: >-
      Build the model with the config of the training run: the same layer sizes, classes and vocabulary.
      `strict=False` does not help with sizes.
    when: {resized: size, simulator: false, framework: [torch, unknown]}
  - text: >-
      It is the optimizer's state that differs, because other parameters are trainable now. Freeze the same
      layers as before, or load the weights alone.
    when: {optimizer: [contains, has]}
  - text: >-
      Compare `tf.train.list_variables(path)` with the model's variables, and build the model with the
      settings and variable scopes of the training run.
    when: {framework: tensorflow}
  - text: Use the commit or library release that wrote the checkpoint; layers get renamed and resized.
  - text: >-
      Use `strict=False` only if you know that the listed layers are unused. Otherwise they silently keep
      random weights.
    when: {resized: unknown, prefix: unknown, optimizer: unknown, framework: [torch, unknown]}
replay: state_dict_mismatch
references:
  - https://github.com/Ericonaldo/visual_wholebody/issues/2
  - https://github.com/mani-skill/ManiSkill/issues/407
examples:
  match:
    # torch 2.13.
    - |
      RuntimeError: Error(s) in loading state_dict for Linear:
        size mismatch for weight: copying a param with shape torch.Size([8, 235]) from checkpoint, the shape in current model is torch.Size([8, 48]).
    - 'Missing key(s) in state_dict: "weight", "bias".'
    - "ValueError: loaded state dict contains a parameter group that doesn't match the size of optimizer's group"
    - 'Playing the policy gives size mismatch for actor.0.weight'
    - 'ValueError: You are trying to load a weight file containing 4 layers into a model with 3 layers.'
  near_miss:
    - '<All keys matched successfully>'
