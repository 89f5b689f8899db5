title: pkg_resources is gone from setuptools 82 and later
match:
  - output: 'No module named ?["'']?pkg_resources\b(?!\.)'
explains: [pip.build-tools]
explanation: >-
  `pkg_resources` was part of setuptools until release 82 (February 2026), and new environments on Python 3.12
  or later have no setuptools at all. Older packages still import it, some of them while they are being built.
fixes:
  - text: Install a setuptools that still has it.
    pip: ['setuptools<81', wheel]
  - text: >-
      If the error comes during `pip install`, pip builds with a fresh setuptools of its own. After the step
      above, install the failing package again with `--no-build-isolation`. In Isaac Lab that package is
      `flatdict`, and updating Isaac Lab also cures it.
check: python -m pip show setuptools
references:
  - https://github.com/isaac-sim/IsaacLab/issues/4577
  - https://github.com/isaac-sim/IsaacLab/issues/4576
  - https://github.com/LightwheelAI/leisaac/issues/140
examples:
  match:
    # pip on Python 3.11, building a setup.py that imports it
    - |
      File "/tmp/pip-build-env-6swqa7w5/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 317, in run_setup
        exec(code, locals())
      File "<string>", line 1, in <module>
      ModuleNotFoundError: No module named 'pkg_resources'
  near_miss:
    - |
      UserWarning: pkg_resources is deprecated as an API.
