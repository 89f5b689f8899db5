title: D4RL did not register its MuJoCo data sets
match:
  - output: '(?:Environment|env with id:|KeyError:) ?["'']?(?:halfcheetah|hopper|walker2d|ant)-(?:random|medium|expert)'
    symptom: [gym.env-not-found]
    unless: {output: 'valid versions include|is deprecated\. Please use'}
explanation: >-
  These ids only exist once `import d4rl` has loaded its MuJoCo part. If anything in that part is missing,
  D4RL prints "Mujoco-based envs failed to import" and carries on without them.
fixes:
  - text: Put `import d4rl` before `gym.make`, and use `gym` there, not `gymnasium`.
  - text: Install `mjrl`, which that part needs and the `d4rl` package on PyPI does not bring.
    command: python -m pip install git+https://github.com/aravindr93/mjrl.git
  - text: If the id is still unknown, the check below shows the import error that D4RL hides.
check: python -c "import d4rl.hand_manipulation_suite, d4rl.gym_mujoco"
references:
  - https://github.com/Farama-Foundation/D4RL/issues/190
  - https://github.com/kzl/decision-transformer/issues/44
examples:
  match:
    - "gym.error.NameNotFound: Environment walker2d-expert doesn't exist."
    - 'gym.error.UnregisteredEnv: No registered env with id: hopper-random-v2'
  near_miss:
    - "gym.error.NameNotFound: Environment Hopper doesn't exist."
