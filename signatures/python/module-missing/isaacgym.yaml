title: Isaac Gym is not installed in this environment, and pip cannot fetch it
match:
  - output: 'No module named .?isaacgym(?![\w.])'
  - output: 'cannot import name .gym(?:api|torch|util). from .isaacgym. \(unknown location\)'
explanation: >-
  Isaac Gym is a separate download from NVIDIA, so a project's requirements do not bring it. It is not
  the same product as Isaac Sim or Isaac Lab, and it needs Linux and Python 3.8 or older.
fixes:
  - text: >-
      Download Isaac Gym Preview 4 from NVIDIA's developer site and unpack it outside the project's
      folder, where it would shadow the package. Then, in the project's environment:
    command: python -m pip install -e isaacgym/python
    when: {os: [linux, unknown]}
  - text: It does not run on this system. Use a Linux machine with an NVIDIA GPU.
    when: {os: [windows, macos]}
check: python -m pip show isaacgym
references:
  - https://github.com/inspirai/TimeChamber/issues/5
  - https://github.com/Improbable-AI/random-latent-exploration/issues/2
examples:
  match:
    - "ModuleNotFoundError: No module named 'isaacgym'"
    - "ImportError: cannot import name 'gymtorch' from 'isaacgym' (unknown location)"
  near_miss:
    - "ModuleNotFoundError: No module named 'isaacgymenvs'"
