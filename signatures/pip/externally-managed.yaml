title: pip was run on the system's own Python, which refuses installs
match:
  - output: 'externally-managed-environment|This environment is externally managed'
explains: [python.module-missing]
explanation: >-
  Ubuntu 23.04, Debian 12, Homebrew and their successors reserve their Python for the system's package
  manager. If you meant to be in an environment, it is not active, or `sudo` left it.
fixes:
  - text: >-
      Make a virtual environment, activate it with `source .venv/bin/activate`, and install again without
      `sudo`. Avoid `--break-system-packages`, which can break system tools.
    command: python3 -m venv .venv
  - text: If a conda environment is active, it has no pip of its own. Add one.
    conda: [pip]
    when: {conda: true}
check: pip --version
references:
  - https://github.com/pypa/pip/issues/12809
  - https://github.com/ManimCommunity/manim/issues/3271
examples:
  match:
    - |
      error: externally-managed-environment

      × This environment is externally managed
  near_miss:
    - |
      WARNING: Running pip as the 'root' user can result in broken permissions
