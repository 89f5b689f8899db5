title: The installed Transformers or vLLM does not know this model's architecture
match:
  - output: 'Transformers does not recognize this architecture'
  - output: 'Model architectures \[.{1,100}\] are not supported for now'
    confidence: likely
  # Llama 3.1 on Transformers before 4.43.
  - output: 'rope_scaling ?must be a dictionary with (?:with )?two fields'
extract:
  - 'has model type ?(?P<model>\w{1,40}) ?but'
captures: {model: name}
explanation: >-
  Each model family needs its own code in Transformers, and in vLLM where that generates the rollouts. Usually
  the model is newer than the installed release, which RL frameworks often pin.
details:
  - text: The checkpoint's model type is `{model}`.
fixes:
  - text: >-
      Upgrade Transformers to at least the `transformers_version` in the model's `config.json`, and vLLM or
      SGLang to a release that lists the model.
  - text: >-
      If the architecture is a project's own, install and import that project's package or fork before loading
      the model.
check: python -m pip show transformers vllm
references:
  - https://github.com/hiyouga/LlamaFactory/issues/8139
  - https://github.com/1038lab/ComfyUI-QwenVL/issues/30
  - https://github.com/huggingface/transformers/blob/main/src/transformers/models/auto/configuration_auto.py
examples:
  match:
    - |
      ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.
    - |
      ValueError: Model architectures ['Qwen3ForCausalLM'] are not supported for now.
  near_miss:
    - |
      KeyError: 'model_type'
