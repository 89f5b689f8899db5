title: MPI or mpi4py is missing or does not load
match:
  - output: 'No module named ?["'']?mpi4py|Cannot (?:compile|link) MPI programs|(?:Failed building wheel for|Failed to build|Could not build wheels for) mpi4py'
  - output: 'mpi\.h''?:? (?:No such file|file not found)|libmpi\w{0,10}\.so[\d.]{0,10}: cannot open shared object|cannot load MPI library|DLL load failed while importing MPI\b'
  - output: 'No such file or directory: ''mpi(?:run|exec)|mpi(?:run|exec): (?:command )?not found'
  - output: 'DLL load failed|Library not loaded'
    frame: {code: 'from mpi4py import', last: true}
  # Stable Baselines 2 leaves these algorithms out when mpi4py does not import.
  - output: 'module ''stable_baselines'' has no attribute ''(?:DDPG|TRPO|PPO1|GAIL)''|cannot import name ''(?:DDPG|TRPO|PPO1|GAIL)'' from ''stable_baselines'''
    confidence: likely
  - output: 'ORTE_ERROR_LOG: A system-required executable|failed with error code 1 in \S{1,100}mpi4py|''mpi(?:exec|run)'' is not recognized'
    confidence: likely
explains:
  - python.module-missing
  - python.dependency-api
  - python.file-missing
  - system.library-missing
  - pip.build-tools
explanation: >-
  Baselines, Spinning Up and parts of Stable Baselines 2 need mpi4py even for a single process. mpi4py is only
  a binding: the MPI library itself has to be installed first.
fixes:
  - text: Install both from conda-forge.
    conda: [mpi4py]
  - text: Or install Open MPI, and then `mpi4py` with pip.
    apt: [libopenmpi-dev, openmpi-bin]
    when: {os: [linux, unknown]}
  - text: Install Microsoft MPI, and then reinstall `mpi4py` with pip.
    when: {os: windows}
  - text: Install Open MPI, and then `mpi4py` with pip.
    command: brew install open-mpi
    when: {os: macos}
check: python -c "from mpi4py import MPI; print(MPI.Get_library_version())"
references:
  - https://github.com/araffin/rl-baselines-zoo/issues/46
  - https://github.com/openai/baselines/issues/225
examples:
  match:
    - |
      error: Cannot link MPI programs. Check your configuration!!!
      ERROR: Failed building wheel for mpi4py
    - |
      ModuleNotFoundError: No module named 'mpi4py'
    - |
      ImportError: DLL load failed while importing MPI: The specified module could not be found.
    - '[[INVALID],INVALID] ORTE_ERROR_LOG: A system-required executable either could not be found or was not executable by this user'
  near_miss:
    - |
      ModuleNotFoundError: No module named 'mpmath'
