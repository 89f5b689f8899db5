title: Something else already holds the GPU memory that vLLM wants to reserve
match:
  - output: 'is less than desired GPU memory|Decrease GPU memory utilization or reduce GPU memory'
extract:
  - 'Free memory on device (?:\S{1,10} )?\((?P<free>[\d.]{1,8})/(?P<total>[\d.]{1,8}) GiB'
captures: {free: number, total: number}
explains: [cuda.oom]
explanation: >-
  `gpu_memory_utilization` is a share of the whole card, not of what is free. A colocated trainer or a process
  left from an earlier run has taken so much that this share is no longer there.
details:
  - text: Only {free} of {total} GiB were free.
fixes:
  - text: Stop any leftover process on the GPU. After a crashed Ray job, run `ray stop`.
  - text: If the trainer shares the card, lower `gpu_memory_utilization` to less than the free share.
check: nvidia-smi
references:
  - https://github.com/vllm-project/vllm/issues/20305
  - https://github.com/ovg-project/kvcached/issues/29
examples:
  match:
    - |
      ValueError: Free memory on device (31.20/79.15 GiB) on startup is less than desired GPU memory utilization (0.9, 71.24 GiB).
  near_miss:
    - |
      ValueError: No available memory for the cache blocks.
