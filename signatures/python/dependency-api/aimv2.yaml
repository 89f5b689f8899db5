title: This vLLM is too old for Transformers 4.54 and later
match:
  - output: 'aimv2''? is already used by a Transformers config'
explanation: >-
  vLLM registered a model type named `aimv2` until July 2025. Transformers 4.54 added its own of the same
  name, so importing an older vLLM fails whichever model you use.
fixes:
  - text: Keep this vLLM and go back one Transformers release.
    pip: ['transformers<4.54']
  - text: Or move to vLLM 0.10 or later, if the project supports it. That also changes torch.
check: python -m pip show vllm transformers
references:
  - https://github.com/vllm-project/vllm/pull/20921
  - https://github.com/HabanaAI/vllm-fork/pull/1663
examples:
  match:
    - |
      ValueError: 'aimv2' is already used by a Transformers config, pick another name.
  near_miss:
    - |
      ValueError: 'my_policy' is already used by a Transformers config, pick another name.
