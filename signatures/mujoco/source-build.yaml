title: pip found no mujoco wheel for this Python, and tried to build it from source
match:
  - output: 'MUJOCO_(?:PLUGIN_)?PATH ?(?:env(?:ironment)? variable )?(?:is )?not set'
  - output: 'Cannot find MuJoCo library and/or include paths'
  - output: '(?:Failed building wheel|Could not build wheels) for mujoco(?![\w-])'
    confidence: likely
explains: [pip.build-tools]
explanation: >-
  The `mujoco` wheels include the engine and need no variable. This message comes from the source build,
  which pip starts when the release that it chose has no wheel for this Python or processor; setting
  `MUJOCO_PATH` only leads to the next build error.
fixes:
  - text: Have pip take the newest release that has a wheel, then repeat the install.
    command: python -m pip install --only-binary mujoco mujoco
  - text: If the project pins `mujoco`, use a 64-bit Python that existed when that release came out.
  - text: On Apple silicon, see that Python is an arm64 build and not running under Rosetta.
    when: {os: macos}
already_known:
  - '(?:Fix|Solution)\W{1,6}.{0,160}pip install mujoco=='
references:
  - https://github.com/real-stanford/diffusion_policy/issues/161
  - https://github.com/robfiras/loco-mujoco/issues/54
examples:
  match:
    - 'RuntimeError: MUJOCO_PATH environment variable is not set'
    - 'RuntimeError: MUJOCO_PLUGIN_PATH environment variable is not set'
  near_miss:
    - 'export MUJOCO_PATH=/home/user/.mujoco/mujoco210'
