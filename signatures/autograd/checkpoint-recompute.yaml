title: Gradient checkpointing recomputed a layer and got different tensors
match:
  - output: 'Recomputed values for the following tensors have different metadata'
  - output: 'A different number of tensors was saved during the original forward and recomputation'
extract:
  - 'recomputed metadata: .''shape'': torch\.Size\(\[(?P<recomputed_length>\d{1,9})[\],]'
captures: {recomputed_length: int}
explanation: >-
  Checkpointing runs each block again during the backward pass, and the second run must repeat the first.
  A key-value cache that has grown, a weight that was sharded again or a different autocast setting breaks
  that. It has nothing to do with saved checkpoint files.
details:
  - text: A recomputed size of 0 is a weight that DeepSpeed ZeRO-3 had already released.
    when: {recomputed_length: 0}
fixes:
  - text: Set `model.config.use_cache = False` for training.
    when: {recomputed_length: ['>=1', unknown]}
  - text: 'Pass `gradient_checkpointing_kwargs={{"use_reentrant": True}}` to the trainer.'
  - text: Use ZeRO stage 2, or update DeepSpeed, whose stage 3 long mishandled frozen weights here.
    when: {recomputed_length: 0}
  - text: If memory allows, turn gradient checkpointing off.
references:
  - https://github.com/huggingface/trl/issues/4314
  - https://github.com/deepspeedai/DeepSpeed/pull/8148
  - https://github.com/pytorch/pytorch/issues/155171
examples:
  match:
    # torch 2.13.
    - |
      torch.utils.checkpoint.CheckpointError: torch.utils.checkpoint: Recomputed values for the following tensors have different metadata than during the forward pass.
      tensor at position 0:
      saved metadata: {'shape': torch.Size([2]), 'dtype': torch.float32, 'device': device(type='cpu')}
      recomputed metadata: {'shape': torch.Size([3]), 'dtype': torch.float32, 'device': device(type='cpu')}
  near_miss:
    - 'UserWarning: torch.utils.checkpoint: the use_reentrant parameter should be passed explicitly.'
