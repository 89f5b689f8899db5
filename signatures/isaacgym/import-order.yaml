title: torch was imported before isaacgym
match:
  - output: '(?:PyTorch|torch) was imported before isaacgym'
  - output: 'Please import torch after isaacgym'
  - output: 'import(?:ing)? (?:py)?torch before isaacgym.{0,40}(?:error|fail|crash)'
    when: {traceback: false}
    confidence: likely
explanation: >-
  Isaac Gym has to load its own CUDA and PhysX libraries first, and refuses to start once torch is in the
  process. The import that brought torch in is often indirect: `rsl_rl`, `rl_games`, or one of the
  project's own modules.
fixes:
  - text: >-
      Make `import isaacgym` the first import of the script that you run, not of the module where the
      error appears. Mark it `# isort: skip` so that a formatter leaves it there.
  - text: Restart the kernel first, since torch stays imported from earlier cells.
    when: {notebook: true}
  - text: If you ran a task's file directly, use the project's training script instead, which has the imports in order.
references:
  - https://github.com/isaac-sim/IsaacGymEnvs/issues/175
  - https://github.com/PKU-MARL/DexterousHands/issues/1
examples:
  match:
    - 'ImportError: PyTorch was imported before isaacgym modules.  Please import torch after isaacgym modules.'
  near_miss:
    - "ModuleNotFoundError: No module named 'isaacgym'"
