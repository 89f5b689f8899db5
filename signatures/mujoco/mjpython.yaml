title: On macOS, MuJoCo's passive viewer only runs under mjpython
match:
  - output: 'requires that the Python script be run under ?mjpython'
explanation: >-
  macOS lets only a process's first thread open windows. `mjpython` is a launcher that keeps that thread
  for the viewer; it came with the `mujoco` package, and takes the same arguments as `python`.
fixes:
  - text: Run the same command with `mjpython` in place of `python`. For an installed command, use `mjpython -m` with its module.
  - text: Where that is not possible, as in a notebook, render frames with `mujoco.Renderer` or use the blocking `mujoco.viewer.launch`.
references:
  - https://github.com/kevinzakka/mink/issues/22
  - https://github.com/pollen-robotics/reachy_mini/issues/42
examples:
  match:
    - 'RuntimeError: `launch_passive` requires that the Python script be run under `mjpython` on macOS'
  near_miss:
    - 'mjpython examples/arm.py'
