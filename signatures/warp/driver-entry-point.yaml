title: This Warp release is too old for the NVIDIA driver
match:
  # Error 34, or a failure for every entry point, means that there is no driver at all.
  - output: 'Failed to get driver entry point .?cuDeviceGetUuid'
    unless: {output: 'entry point .?cu(?:DriverGetVersion|Init)\b'}
  - output: 'cuDeviceGetUuid_f: a suitable driver entry point was not found'
    unless: {output: 'entry point .?cu(?:DriverGetVersion|Init)\b'}
  - output: 'Warp CUDA error 36: API call is not supported in the installed CUDA driver'
    unless: {output: 'entry point .?cu(?:DriverGetVersion|Init)\b'}
    confidence: likely
    when: {traceback: false}
explains: [cuda.driver-too-old]
explanation: >-
  The message suggests an old driver, but it means the opposite: Warp before 1.8.1 asks for a version of
  `cuDeviceGetUuid` that drivers from 580 on no longer offer. Warp usually carries on after these lines, so
  a later crash may have another cause.
fixes:
  - text: Isaac Sim 5.0 and older load their own copy of Warp, whatever pip has installed. Move to Isaac Sim 5.1, or to a 570 driver.
    when: {isaacsim: true}
  - text: Upgrade Warp.
    pip: ['warp-lang>=1.8.1']
    when: {isaacsim: [false, unknown]}
  - text: If Warp cannot change, a driver of the 570 branch avoids it.
    when: {isaacsim: [false, unknown]}
check: python -c "import warp; warp.init()"
references:
  - https://github.com/NVIDIA/warp/issues/851
  - https://github.com/NVIDIA/warp/blob/main/CHANGELOG.md
  - https://github.com/isaac-sim/IsaacLab/issues/3477
  - https://github.com/LightwheelAI/leisaac/issues/35
examples:
  match:
    - |
      Warp CUDA error: Failed to get driver entry point 'cuDeviceGetUuid' (CUDA error 1)
      Warp CUDA error 36: API call is not supported in the installed CUDA driver (in function cuda_init, warp.cu:277)
  near_miss:
    - |
      Warp CUDA error: Failed to get driver entry point 'cuInit' (CUDA error 34)
      Warp CUDA error: Failed to get driver entry point 'cuDeviceGetUuid' (CUDA error 34)
