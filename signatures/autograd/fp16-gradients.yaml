title: Mixed precision was used on weights that are already in half precision
match:
  - output: 'Attempting to unscale FP16 gradients'
  - output: '_amp_foreach_non_finite_check_and_unscale_cuda"? not implemented for ''?BFloat16'
explains: [tensor.dtype-mismatch]
explanation: >-
  Training with `fp16=True` computes in float16 but expects the trainable weights to be float32. Here they
  were loaded in half precision as well.
fixes:
  - text: Load the model in float32. With LoRA, it is enough to cast the parameters that require grad.
  - text: Or train with `bf16=True` in place of `fp16=True`, which needs no gradient scaling (Ampere or newer).
    when: {gpu_capability: ['>=8.0', unknown]}
references:
  - https://github.com/yk7333/d3po/issues/6
  - https://github.com/huggingface/diffusers/issues/8871
examples:
  match:
    # torch 2.13.
    - 'ValueError: Attempting to unscale FP16 gradients.'
  near_miss:
    - 'RuntimeError: expected scalar type Half but found Float'
