title: Mesa's OpenGL driver did not load, usually because of conda's older libstdc++
match:
  - output: ['MESA-LOADER: failed to open (?:swrast|iris|radeonsi|crocus|nouveau|zink|vmwgfx|i965)', 'python[23]|site-packages|conda|mujoco|render_mode|\.render\(|isaac']
    confidence: likely
  - output: ['failed to load driver: swrast', 'python[23]|site-packages|conda|mujoco|render_mode|\.render\(|isaac']
    unless: {output: 'No matching fbConfigs'}
    confidence: likely
explains: [system.library-missing, system.glibcxx, system.segfault]
explanation: >-
  The message names the last folder that Mesa tried, but the driver is normally there in the first. It fails
  to load when Python has already brought in a `libstdc++` older than the one the system's driver was built
  with.
fixes:
  - text: Update the environment's C++ runtime.
    conda: [libstdcxx-ng]
  - text: Or load the system's copy first.
    env: {LD_PRELOAD: /usr/lib/x86_64-linux-gnu/libstdc++.so.6}
    when: {arm: false}
  - text: In a minimal image the drivers may really be absent.
    apt: [libgl1-mesa-dri]
references:
  - https://github.com/conda-forge/ctng-compilers-feedstock/issues/95
  - https://github.com/openai/gym/issues/3279
  - https://github.com/MyoHub/myosuite/issues/244
examples:
  match:
    - |
      python3 play.py
      libGL error: MESA-LOADER: failed to open swrast: /usr/lib/dri/swrast_dri.so: cannot open shared object file: No such file or directory
      libGL error: failed to load driver: swrast
      X Error of failed request:  GLXBadFBConfig
  near_miss:
    - |
      python3 play.py
      libGL error: No matching fbConfigs or visuals found
      libGL error: failed to load driver: swrast
