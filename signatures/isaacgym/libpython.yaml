title: The shared Python library that Isaac Gym's bindings link to is not on the library path
match:
  - output: 'libpython(?P<release>3\.[678])m?\.so(?:\.1\.0)?:? ?cannot open shared object'
    when: {isaacgym: true}
  # Few other packages link to libpython, and none of those is tied to these releases.
  - output: 'libpython(?P<release>3\.[678])m?\.so(?:\.1\.0)?:? ?cannot open shared object'
    unless: {output: 'error while loading shared libraries: libpython'}
    confidence: likely
  - output: 'libpython(?P<release>3\.[678])m?\.so\.1\.0["'']?[:：]? ?(?:(?:is )?(?:not found|missing)|无法打开)|(?:find|missing|找不到) ?libpython3\.[678]m?\.so\.1\.0'
    unless: {output: 'error while loading shared libraries: libpython'}
    confidence: likely
captures: {release: version}
explains: [system.library-missing]
explanation: >-
  Compiled bindings such as Isaac Gym's link to `libpython`, which Python itself does not need in order to
  run. A conda environment has the file in its `lib` folder, but the loader does not look there.
fixes:
  - text: With the conda environment active, put its `lib` folder on the library path.
    env: {LD_LIBRARY_PATH: '$CONDA_PREFIX/lib:$LD_LIBRARY_PATH'}
    when: {conda: [true, unknown]}
  - text: For the system's Python or a venv made from it, install the shared library.
    apt: ['libpython{release}']
    when: {conda: false}
  - text: An IDE does not see your shell's variables, so set `LD_LIBRARY_PATH` in its run configuration too.
already_known:
  - 'LD_LIBRARY_PATH.{0,120}(?:fixed it|solved it|works now)'
references:
  - https://github.com/silvery107/rl-mpc-locomotion/issues/19
examples:
  match:
    - |
      Importing module 'gym_38' (/home/user/isaacgym/python/isaacgym/_bindings/linux-x86_64/gym_38.so)
      ImportError: libpython3.8.so.1.0: cannot open shared object file: No such file or directory
    - 'ImportError: libpython3.7m.so.1.0: cannot open shared object file: No such file or directory'
    - |
      Importing it tells me that libpython3.8.so.1.0 is missing.
  near_miss:
    - 'python3: error while loading shared libraries: libpython3.8.so.1.0: cannot open shared object file: No such file or directory'
