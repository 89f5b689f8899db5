title: mujoco-py compiles itself on first import, and a system package that it needs is missing
match:
  - output: 'GL/osmesa\.h.?(?::| file not found)'
  - output: ['GL/(?:glew|gl|glu)\.h.?(?::| file not found)|X11/Xlib\.h:|cannot find -l(?:GL|OSMesa|GLEW)', 'mujoco|eglshim|cymj']
  - output: ['No such file or directory: .patchelf|patchelf.{0,12}not found|Permission denied: .patchelf', 'mujoco']
  - output: 'Could not find (?:supported GCC|GCC 6 or GCC 7) executable'
  - output: '(?:gcc|clang|cc)[\w.-]{0,6} failed with exit'
    frame: {file: 'mujoco_py/builder'}
    confidence: likely
  - output: ['(?:Failed building wheel|Could not build wheels|Failed to build) (?:for )?.?mujoco[_-]py', 'gcc.{1,6}failed with exit']
    confidence: likely
  - output:
      - 'command .[\w/.-]{0,120}(?:gcc|cc)[\w.-]{0,10}. failed with exit'
      - 'import mujoco_py|mujoco_py\.cymj|mujoco_py/cymj'
    confidence: likely
  - output: '(?:GL/)?osmesa\.h.? (?:is )?(?:not found|missing)|(?:find|missing|找不到) ?(?:GL/)?osmesa\.h'
    confidence: likely
  - output: 'No such file or directory: .patchelf'
    confidence: likely
explains: [pip.build-tools, python.file-missing]
explanation: >-
  The build needs a C compiler, the OSMesa and GLEW headers, and `patchelf`. "gcc failed" is only the
  summary; the line with `fatal error` or `cannot find` above it names what is missing.
fixes:
  - text: Install all of them at once.
    apt: [build-essential, libosmesa6-dev, libgl1-mesa-dev, libglew-dev, patchelf]
  - text: Without root, take them from conda-forge, and set `CPATH=$CONDA_PREFIX/include` before the import.
    conda: [glew, 'mesalib<25', patchelf]
    when: {os: [linux, unknown]}
  - text: On macOS it needs a real GCC from Homebrew. On Apple silicon, the `mujoco` package with the `-v4` environments is far easier.
    when: {os: macos}
  - text: mujoco-py 2.1 does not support Windows. Use WSL, or the `mujoco` package with the `-v4` environments.
    when: {os: windows}
references:
  - https://github.com/openai/mujoco-py/issues/90
  - https://github.com/openai/mujoco-py/issues/341
  - https://github.com/ethz-asl/reinmav-gym/issues/35
examples:
  match:
    - |
      mujoco_py/gl/osmesashim.c:1:10: fatal error: GL/osmesa.h: No such file or directory
      error: command 'gcc' failed with exit status 1
    - |
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.11/site-packages/mujoco_py/builder.py", line 150, in fix_shared_library
          subprocess.check_call(['patchelf', '--remove-rpath', so_file])
      FileNotFoundError: [Errno 2] No such file or directory: 'patchelf'
    - |
      On import mujoco_py I get: command 'gcc' failed with exit status 1
  near_miss:
    - 'viewer.c:3:10: fatal error: GL/glew.h: No such file or directory'
