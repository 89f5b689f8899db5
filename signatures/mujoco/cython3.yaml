title: mujoco-py does not compile under Cython 3
match:
  - output: 'assign type .?void \(const char ?\*?\) except ?\*? ?nogil'
  - output: 'Exception check on .c_(?:warning|error)_callback|noexcept.? to (?:the )?type of .c_(?:warning|error)_callback'
    unless: {output: 'GL/(?:osmesa|glew)\.h|cannot find -lGL|directory: .patchelf'}
  - output: 'CompileError: .{0,200}cymj\.pyx'
    confidence: likely
  - output: ['Error compiling Cython file', 'mujoco[_-]py|cymj\.pyx']
    confidence: likely
  - output: 'Suggest adding .noexcept. to (?:the )?type .void \(const char ?\*?\)'
explains: [pip.build-tools, mujoco.build-deps]
explanation: >-
  Cython 3 changed how callbacks declare exceptions, and `mujoco-py` is no longer maintained. Adding
  `noexcept` by hand, as the compiler suggests, is not needed.
fixes:
  - text: Install Cython 0.29 in the same environment, then import `mujoco_py` again.
    pip: ['cython<3']
  - text: If it fails during `pip install`, add `--no-build-isolation` afterwards, or pip builds with the newest Cython anyway.
already_known:
  - 'cython ?(?:<|==) ?(?:3|0\.29).{0,120}(?:fixed|solved|works)'
check: python -m pip show cython
references:
  - https://github.com/openai/mujoco-py/issues/773
  - https://github.com/openai/mujoco-py/issues/662
examples:
  match:
    # mujoco-py 2.1.2.14 with Cython 3
    - "mujoco_py/cymj.pyx:92:23: Cannot assign type 'void (const char *) except * nogil' to 'void (*)(const char *) noexcept nogil'. Exception values are incompatible."
    - 'Cython.Compiler.Errors.CompileError: /home/user/venv/lib/python3.8/site-packages/mujoco_py/cymj.pyx'
  near_miss:
    - 'Cython.Compiler.Errors.CompileError: fastmath/kernels.pyx'
