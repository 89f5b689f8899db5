title: python -m was given a file name instead of a module name
match:
  - output: 'Error while finding (?:module )?spec(?:ification)? for ["'']?[\w./\\-]{1,150}\.py\b'
  - output: 'python[\d.]{0,5}(?:\.exe)?: Relative module names not supported'
  - output: 'Try using .[\w./-]{1,120}. instead of .[\w./-]{1,120}\.py. as the module name|while trying to find .[\w./-]{1,120}\.py.'
explains: [python.module-missing, python.dependency-api]
explanation: >-
  `-m` takes a dotted module name, so Python reads the `.py` as a submodule called `py` and looks for that.
fixes:
  - text: >-
      Drop the `-m` and keep the file name, as in `python scripts/train.py`. Or keep `-m`, use dots and drop
      the `.py`, as in `python -m scripts.train`.
references:
  - https://github.com/python/cpython/blob/3.11/Lib/runpy.py
examples:
  match:
    # Python 3.11.7
    - |
      /home/user/venv/bin/python: Error while finding module specification for 'train.py' (ModuleNotFoundError: __path__ attribute not found on 'train' while trying to find 'train.py'). Try using 'train' instead of 'train.py' as the module name.
    - |
      /home/user/venv/bin/python: Relative module names not supported
  near_miss:
    - |
      /usr/bin/python3: Error while finding module specification for 'agents.train' (ModuleNotFoundError: No module named 'agents')
