title: Isaac Sim's driver check refused this NVIDIA driver, so its renderer did not start
match:
  - output: 'rtx driver verification failed'
  - output: 'currently installed NVIDIA graphics driver is unsupported'
extract:
  - 'Installed driver: (?P<seen>\d{3}\.\d{1,3})'
captures: {seen: version}
explains: [system.segfault]
explanation: >-
  Isaac Sim compares the driver version that Vulkan reports with a list of unsupported ranges. Vulkan has
  one byte for the second number, so a good driver such as 535.274 is read as 535.18 and refused.
details:
  - text: It read the version as {seen}.
fixes:
  - text: >-
      If `nvidia-smi` shows a higher version than the log does, the check is wrong. Turn it off with
      `--/rtx/verifyDriverVersion/enabled=false` (in Isaac Lab, inside `--kit_args="..."`).
  - text: If the two agree, install the driver that the message recommends.
check: nvidia-smi --query-gpu=driver_version --format=csv
references:
  - https://github.com/isaac-sim/IsaacLab/issues/4244
  - https://github.com/isaac-sim/IsaacLab/issues/852
examples:
  match:
    - |
      [Error] [gpu.foundation.plugin] The currently installed NVIDIA graphics driver is unsupported or has known issues.
      Installed driver: 535.18
      [Error] [carb.scenerenderer-rtx.plugin] rtx driver verification failed.
  near_miss:
    - '| Driver Version: 535.183.01 | Graphics API: Vulkan'
