title: The pi0 policies need a patched transformers, and the stock one is installed
match:
  - output: 'An incorrect transformer version is used'
  - output: 'transformers_replace is not installed correctly'
explanation: >-
  The PyTorch ports of pi0 and pi0.5 in LeRobot 0.4 and openpi change Gemma and SigLIP inside transformers.
  No published version number has those changes, and installing another extra afterwards can replace the
  patched copy.
fixes:
  - text: For LeRobot 0.4, install its `pi` extra last, from the LeRobot folder.
    command: python -m pip install -e ".[pi]"
  - text: Or move to LeRobot 0.5 or later, which uses the stock transformers.
  - text: For openpi, copy its `transformers_replace` folder over the installed package, as its README describes.
references:
  - https://github.com/huggingface/lerobot/issues/2489
  - https://github.com/huggingface/lerobot/issues/2641
  - https://github.com/huggingface/lerobot/blob/v0.4.4/pyproject.toml
examples:
  match:
    - 'ValueError: An incorrect transformer version is used, please create an issue'
  near_miss:
    - "ImportError: cannot import name 'Cache' from 'transformers'"
