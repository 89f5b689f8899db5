title: The scene has a camera, but Isaac Lab was started without rendering
match:
  - output: 'camera was spawned without the ?--enable_cameras'
  - output: 'Camera could not be initialized\. Please ensure ?--enable_cameras'
  - output: 'Cannot render .rgb_array. when the simulation render mode is'
explanation: >-
  Isaac Lab chooses at launch whether to load the renderer, before it knows what the scene holds. Errors
  about a camera's missing attributes follow from that, since the sensor was never set up.
fixes:
  - text: Add `--enable_cameras` to the command. It is needed with `--headless` too, and with a window.
  - text: If the script does not pass its arguments on to `AppLauncher`, set the variable instead.
    env: {ENABLE_CAMERAS: '1'}
  - text: If the flag was given, the renderer failed to start. Look for the first `[Error]` line of the log.
references:
  - https://github.com/isaac-sim/IsaacLab/issues/563
  - https://github.com/isaac-sim/IsaacLab/pull/5927
examples:
  match:
    - 'RuntimeError: A camera was spawned without the --enable_cameras flag. Please use --enable_cameras to enable rendering.'
    - 'RuntimeError: Camera could not be initialized. Please ensure --enable_cameras is used to enable rendering.'
  near_miss:
    - 'python train.py --task Isaac-Cartpole-RGB-v0 --headless --enable_cameras'
