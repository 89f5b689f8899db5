title: MuJoCo's libraries are not on this process's library path
match:
  - output: 'Missing path to your environment variable|Please add mujoco library to your PATH'
  - output: 'Please add following line to \.bashrc'
  - output: '(?:libmujoco(?:1[35]\d|2[01]0)(?:nogl)?|libglewosmesa|libglewegl)\.so:? cannot open shared object'
  - output: 'DLL load failed while importing cymj'
  - output: 'DLL load failed: .{0,60}'
    frame: {file: 'mujoco_py/builder'}
explains: [system.library-missing, pip.build-tools]
explanation: >-
  `mujoco-py` wants the exact folder on the path before Python starts, so setting it in `os.environ` is too
  late. A line in `.bashrc` is not seen by PyCharm, Jupyter, `sudo` or a batch job.
fixes:
  - text: It asks for MuJoCo's folder and then the driver's, so add both, spelled exactly as in the message, and start Python from that shell.
    env: {LD_LIBRARY_PATH: '$LD_LIBRARY_PATH:$HOME/.mujoco/mujoco210/bin:/usr/lib/nvidia'}
  - text: On Windows, add MuJoCo's `bin` folder to `PATH`, and pass it to `os.add_dll_directory` before importing `mujoco_py`.
    when: {os: windows}
  - text: In an IDE or a job script, set the same variable in the run configuration, with the full path in place of `~`.
references:
  - https://github.com/openai/mujoco-py/blob/master/mujoco_py/builder.py
  - https://github.com/openai/mujoco-py/issues/421
examples:
  match:
    # mujoco-py 2.1.2.14
    - |
      Exception:
      Missing path to your environment variable.
      Current values LD_LIBRARY_PATH=
      Please add following line to .bashrc:
      export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/home/user/.mujoco/mujoco210/bin
    - 'ImportError: libmujoco210.so: cannot open shared object file: No such file or directory'
  near_miss:
    - 'export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/home/user/.mujoco/mujoco210/bin'
