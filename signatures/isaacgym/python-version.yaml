title: Isaac Gym has no bindings for this Python or system
match:
  - output: 'No gym module found for the active version of Python'
  - output: 'Package .?isaacgym.? requires a different Python'
  - output: ['requires a different Python: 3\.\d{1,2}[.\d]{0,4} not in .(?:<3\.9, ?>=3\.6|>=3\.6, ?<3\.9)', 'isaac ?gym']
  - output: '\bgym_3(?:9|1\d)\.so\b'
    confidence: likely
  - output: 'isaacgym.{0,40} (?:depends on|requires) Python ?(?:>=3\.6, ?)?<3\.9'
explains: [python.version, pip.no-matching-distribution, pip.conflict]
explanation: >-
  Isaac Gym ships closed binaries for Python 3.6 to 3.8 on x86-64 Linux only, and is no longer updated.
  Loosening the bound in its `setup.py` lets it install, but the bindings still do not load.
fixes:
  - text: >-
      No Python release helps on this system. Use a Linux machine with an NVIDIA GPU, or a version of
      the project for Isaac Lab, which also runs on Windows.
    when: {os: [windows, macos]}
  - text: Make a Python 3.8 environment, and install Isaac Gym and the project in it.
    command: conda create -n isaacgym python=3.8
    when: {os: [linux, unknown]}
references:
  - https://github.com/leggedrobotics/legged_gym/issues/21
  - https://github.com/PhyRecon/PhyRecon/issues/7
  - https://github.com/Improbable-AI/walk-these-ways/issues/28
examples:
  match:
    - 'RuntimeError: No gym module found for the active version of Python (3.10)'
    - "ERROR: Package 'isaacgym' requires a different Python: 3.11.7 not in '<3.9,>=3.6'"
  near_miss:
    - "Importing module 'gym_38' (/home/user/isaacgym/python/isaacgym/_bindings/linux-x86_64/gym_38.so)"
