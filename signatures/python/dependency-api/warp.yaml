title: The installed Warp has dropped an internal name that this simulator uses
match:
  - output: 'module .warp. has no attribute .(?P<removed>context|sim|torch|codegen|build).'
  - output: 'module .warp\.(?P<removed>types|context|utils). has no attribute'
  - output: 'No module named .warp\.(?P<removed>sim|context|torch)\b'
captures: {removed: name}
explains: [python.module-missing]
explanation: >-
  Warp 1.13 removed the old paths to its internals, such as `warp.context` and much of `warp.types`, and
  1.10 removed `warp.sim`. Isaac Lab, MJX and mjlab releases from before then set no upper bound, so a fresh
  install brings a Warp that they cannot use.
fixes:
  - text: Install a Warp that still has `warp.sim`.
    pip: ['warp-lang<1.10']
    when: {removed: sim}
  - text: Install a Warp from before the removal.
    pip: ['warp-lang<1.13']
    when: {removed: [context, types, utils, torch, codegen, build]}
  - text: If the project has a lock file, install from it, since `mujoco`, `mujoco-warp` and `warp-lang` must be of the same period.
check: python -m pip show warp-lang
references:
  - https://github.com/unitreerobotics/unitree_rl_mjlab/issues/47
  - https://github.com/google-deepmind/mujoco_playground/issues/317
  - https://github.com/isaac-for-healthcare/i4h-workflows/issues/232
examples:
  match:
    - "AttributeError: module 'warp' has no attribute 'context'. Did you mean: 'constant'?"
    - "AttributeError: module 'warp.types' has no attribute 'array'"
  near_miss:
    - "AttributeError: module 'warp' has no attribute 'identity'"
