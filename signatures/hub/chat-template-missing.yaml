title: The model's tokenizer has no chat template
match:
  - output: 'tokenizer\.chat_template is not set|default chat template is no longer allowed'
explanation: >-
  The trainer turns each conversation into text with the tokenizer's chat template. Base models often ship
  without one, and current Transformers has no default to fall back on.
fixes:
  - text: Use the model's instruct or chat variant.
  - text: >-
      To train the base model, copy `chat_template` from the instruct variant's tokenizer into yours and save
      it, or give the prompts as plain text and turn off the trainer's chat template option.
references:
  - https://github.com/OpenRLHF/OpenRLHF/issues/613
  - https://github.com/huggingface/open-r1/issues/85
examples:
  match:
    - |
      ValueError: Cannot use chat template functions because tokenizer.chat_template is not set and no template argument was passed!
  near_miss:
    - |
      jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant
