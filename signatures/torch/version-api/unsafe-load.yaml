title: Transformers refuses to read pickled weights with a torch older than 2.6
match:
  - output: 'Due to a serious vulnerability issue in ?torch\.load'
  - output: 'we now require (?:users )?to upgrade torch to at least v2\.6'
explanation: >-
  Before torch 2.6, a crafted file could run code even under `weights_only=True`, so Transformers blocks such
  loads. It affects `.bin` models and the optimizer state of a resumed run, but not safetensors files.
fixes:
  - text: If the model is published as safetensors too, load it with `use_safetensors=True`.
  - text: Otherwise move to torch 2.6 or later, along with anything compiled against it (vLLM, flash-attn).
    when: {python: ['>=3.9', unknown]}
references:
  - https://github.com/huggingface/transformers/pull/37785
  - https://github.com/hiyouga/LlamaFactory/issues/8379
examples:
  match:
    - 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6 in order to use the function.'
  near_miss:
    - '_pickle.UnpicklingError: Weights only load failed.'
