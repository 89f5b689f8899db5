title: The code was written for another release of Isaac Sim or Isaac Lab
match:
  - output: 'No module named .?omni\.isaac\.(?P<extension>gym|orbit|lab)(?:_\w{1,20})?\b'
  - output: 'No module named .?omni\.(?:isaac\.(?!gym|orbit|lab|core\b|kit\b)\w{1,30}|importer\b|replicator\.isaac)'
    confidence: likely
  - output: ['No module named .?omni\.isaac\.(?:core|kit)\b', 'Isaac[ _-]?Sim(?: version)?[ :=/_-]{0,4}[56]\.\d']
    confidence: likely
  - output: 'dependency: .(?:omni\.isaac|isaacsim)\.[\w.]{1,60}. = .{0,60}can.t be satisfied'
    confidence: likely
  - output: 'No versions of omni\.isaac\.[\w.]{1,40} that satisfies'
    confidence: likely
captures: {extension: name}
explains: [isaacsim.not-launched, python.module-missing]
explanation: >-
  Isaac Sim's extensions are renamed or dropped between releases: Orbit became `omni.isaac.lab` and then
  `isaaclab`, and `omni.isaac.*` became `isaacsim.*` in Isaac Sim 4.5. An extension that a release does
  not ship cannot be added with pip.
fixes:
  - text: >-
      `omni.isaac.gym` went away with OmniIsaacGymEnvs, whose last release is for Isaac Sim 4.0. Use that
      Isaac Sim, or the same task in Isaac Lab.
    when: {extension: gym}
  - text: >-
      `omni.isaac.lab` is Isaac Lab 1.x, which runs on Isaac Sim 4.0 to 4.2. Check out the 1.x tag that
      the project names and run its installer, or rename the imports to `isaaclab` for Isaac Lab 2.
    when: {extension: lab}
  - text: Install exactly the Isaac Sim and Isaac Lab releases in the project's README, not the newest.
references:
  - https://github.com/isaac-sim/OmniIsaacGymEnvs/issues/179
  - https://github.com/Zhefan-Xu/isaac-go2-ros2/issues/17
  - https://github.com/NVlabs/IsaacLabEureka/pull/9
examples:
  match:
    - "ModuleNotFoundError: No module named 'omni.isaac.gym'"
    - "ModuleNotFoundError: No module named 'omni.isaac.lab_tasks'"
    - |
      Isaac Sim Version: 5.1.0
      ModuleNotFoundError: No module named 'omni.isaac.core'
  near_miss:
    - "ModuleNotFoundError: No module named 'omni.kit'"
