title: mujoco-py cannot find the MuJoCo release that it was made for
match:
  - output: 'You appear to be missing (?:MuJoCo|a License Key for mujoco)'
  - output: 'To use MuJoCo, you need to either populate|Found your MuJoCo license key but not binaries|Found your MuJoCo binaries but not license key'
  - output: 'MUJOCO_PY_(?:MJPRO|MJKEY|MUJOCO)_PATH.{0,80}(?:does not exist|no file there)'
  - output: '(?:Could not (?:open|read)|Invalid|Missing|Expired) activation key|Could not (?:find|register) .{0,20}(?:mjkey|MuJoCo license)'
  - output: 'fatal error(?: C1083)?: .{0,40}(?:mjmodel|mujoco)\.h\b|(?:can.?t|cannot) find mjmodel\.h'
    confidence: likely
  - output: 'We expected to find the file here: .{0,150}(?:mujoco|mjpro|mjkey)|only provides python bindings, the library must be installed separately'
  - output: 'Please put your (?:binaries|license key) into .{0,4}\.mujoco|You can get licenses at this page'
  - output: '(?:No such file or directory:?|(?:can.?t|cannot|could not|couldn.t) find|there is no|找不到|没有) ?(?:the )?["'']?[\w/\\:~.-]{0,80}(?:mjkey\.txt|\.mujoco[/\\]{1,2}(?:mujoco|mjpro)\d{3}(?![\w/\\]))'
    confidence: likely
  - output: 'Missing path: .{0,150}libmujoco|you should have unzipped the mjpro|wrapper\.core\.Error: Could not register license'
extract:
  - '\.mujoco[/\\](?P<folder>mujoco2[01]0|mjpro1[35][01])'
captures: {folder: name}
explains: [pip.build-tools, python.file-missing, mujoco.build-deps]
explanation: >-
  `mujoco-py` is only a binding, and each of its releases looks for one exact MuJoCo under `~/.mujoco`.
  `pip install mujoco` is a different package and does not provide it.
fixes:
  - text: >-
      Download MuJoCo 2.1.0 from the releases of google-deepmind/mujoco and unpack it so that
      `~/.mujoco/mujoco210/bin` exists. It needs no key.
    when: {folder: [mujoco210, unknown]}
  - text: >-
      Releases before 2.1 come from roboti.us and need its free `mjkey.txt` in `~/.mujoco`. Rename the
      unpacked folder to the exact name in the message, without `_linux`.
    when: {folder: [mujoco200, mjpro150, mjpro131, unknown]}
  - text: If you have MuJoCo 2.1.0 already and the project allows it, install the binding for that one.
    pip: ['mujoco-py>=2.1,<2.2', 'cython<3']
    when: {folder: [mujoco200, mjpro150]}
  - text: On Linux, put its `bin` folder on `LD_LIBRARY_PATH` as well, and install `cython<3`; the first import needs both.
    when: {os: [linux, unknown]}
references:
  - https://github.com/openai/mujoco-py/blob/master/mujoco_py/utils.py
examples:
  match:
    # mujoco-py 2.1.2.14
    - |
      Exception:
      You appear to be missing MuJoCo.  We expected to find the file here: /home/user/.mujoco/mujoco210
    - 'ERROR: Could not open activation key file /home/user/.mujoco/mjkey.txt'
    - |
      ERROR: Could not read activation key
    - |
      The script says that it cannot find ~/.mujoco/mujoco210 on the cluster.
  near_miss:
    - "ModuleNotFoundError: No module named 'mujoco'"
    - |
      I keep MuJoCo in ~/.mujoco/mujoco210. Do I still need mjkey.txt?
