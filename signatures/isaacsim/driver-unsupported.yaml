title: This NVIDIA driver is newer than Isaac Sim's renderer supports
match:
  # Healthy runs also log under this name, in square brackets.
  - output: 'rtx\.scenedb\.plugin(?!\])'
    when: {driver: '>=590'}
  # As a frame of the crash's backtrace, where the post does not show the driver.
  - output: '(?:librtx\.scenedb|rtx\.scenedb\.plugin\.dll)'
    when: {driver: ['>=590', unknown]}
    confidence: likely
  - output:
      - 'crash(?:es|ed|ing)?\b|segfault|segmentation fault|access violation'
      - 'Isaac[ _-]?Sim(?: version)?[ :=/_*#-]{0,8}(?:5\.[01]|4\.5)'
      - 'app ready|start-?up|on start|at start|launch'
    when: {driver: '>=595', traceback: false}
    confidence: likely
explains: [system.segfault]
explanation: >-
  Isaac Sim 5.x was validated on the 580 driver branch, and from 595 on its RTX renderer crashes a few
  seconds after start. The compatibility checker still passes, and headless training without cameras
  still works, since neither starts that renderer.
details:
  - text: This machine has driver {driver}.
fixes:
  - text: Install a driver of the 580 branch (NVIDIA validated 580.65.06 on Linux and 580.88 on Windows). In a container it is the host's driver that counts.
  - text: If the driver must stay, move to Isaac Sim 6.0, which runs on 595.
  - text: Until then, train with `--headless` and without `--enable_cameras` or `--video`.
already_known:
  - '(?:downgrad|roll(?:ed|ing) back|go(?:ing)? back|revert).{0,40}driver.{0,80}(?:fix|solve|work)'
  - '(?:Fix|Solution|Workaround)\W{1,6}.{0,30}(?:downgrade|back to).{0,20}driver'
needs: [driver]
check: nvidia-smi --query-gpu=driver_version --format=csv
references:
  - https://github.com/isaac-sim/IsaacSim/issues/517
  - https://github.com/isaac-sim/IsaacSim/issues/646
  - https://github.com/isaac-sim/IsaacSim/issues/677
  - https://github.com/isaac-sim/IsaacLab/issues/6785
examples:
  match:
    - |
      Driver Version: 595.71.05
      [Fatal] [carb.crashreporter-breakpad.plugin] 004: librtx.scenedb.plugin.so!carbOnPluginStartup+0x3b4de
      Segmentation fault (core dumped)
    - '[Fatal] [carb.crashreporter-breakpad.plugin] 000: rtx.scenedb.plugin.dll!carbOnPluginStartup+0x252db'
  near_miss:
    - |
      Driver Version: 535.183.01
      [Fatal] [carb.crashreporter-breakpad.plugin] 004: librtx.scenedb.plugin.so!carbOnPluginStartup+0x3b4de
