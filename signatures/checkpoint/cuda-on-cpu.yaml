title: The checkpoint was saved on a GPU, and torch sees none here
match:
  - output: 'deserialize object on a CUDA|on a CPU-only machine, please use torch\.load|to map your storages to the CPU'
  - output: 'deserialize object on CUDA device \d{1,2} but torch\.cuda\.device_count\(\) is 0'
extract:
  - '(?P<pickled>_load_from_bytes)'
captures: {pickled: name}
explanation: >-
  A checkpoint remembers the device of each tensor, and `torch.load` tries to put it back there. On a machine
  that does have an NVIDIA card, the real fault is that torch cannot use it.
fixes:
  - text: >-
      This machine has an NVIDIA card, so run the check below. `None` means a CPU-only torch; otherwise look
      at the driver and `CUDA_VISIBLE_DEVICES`.
    when: {gpu_vendor: nvidia}
  - text: To run on the CPU, pass `map_location="cpu"` to `torch.load`, and set the program's device to match.
    when: {pickled: unknown}
  - text: >-
      The tensors are inside a plain pickle, so `map_location` cannot reach them. Load the file on a GPU
      machine, move its tensors to the CPU and save it again.
    when: {pickled: _load_from_bytes}
check: python -c "import torch; print(torch.version.cuda, torch.cuda.is_available())"
references:
  - https://github.com/pytorch/pytorch/blob/v2.13.0/torch/serialization.py
examples:
  match:
    # torch 2.13.
    - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
    - "If you are running on a CPU-only machine, please use torch.load with map_location=torch.device('cpu')"
  near_miss:
    - 'RuntimeError: Attempting to deserialize object on CUDA device 2 but torch.cuda.device_count() is 1.'
