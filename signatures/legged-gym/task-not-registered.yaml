title: The legged_gym that Python imported does not have this task
match:
  - output: 'Task with name:? .{0,60}? ?was not registered'
  - output:
      - '\btask \S{1,40} (?:was|is) not registered'
      - 'legged[_ ]gym|task_registry'
    when: {traceback: false}
    confidence: likely
extract:
  - 'Task with name: (?P<task>\w{1,60}) was'
captures: {task: name}
explains: [gym.env-not-found]
explanation: >-
  Tasks are registered in `envs/__init__.py`. Many forks install under the one name `legged_gym`, so Python
  may be importing another project's copy; the path of `task_registry.py` in the traceback shows which.
fixes:
  - text: >-
      Pass `--task=` with a name that `envs/__init__.py` registers. `anymal_c_flat` is only the default
      left over from the original legged_gym.
    when: {task: anymal_c_flat}
  - text: If that path is outside this project, install this project's copy, from the folder with its `setup.py`.
    command: python -m pip install -e .
  - text: Otherwise compare `--task` with the `task_registry.register(...)` lines, some of which may be commented out.
check: python -m pip show legged_gym
references:
  - https://github.com/unitreerobotics/unitree_rl_gym/issues/2
  - https://github.com/unitreerobotics/unitree_rl_gym/issues/68
  - https://github.com/ZiwenZhuang/parkour/issues/67
examples:
  match:
    - 'ValueError: Task with name: go2 was not registered'
  near_miss:
    - "gymnasium.error.NameNotFound: Environment `Go2` doesn't exist."
