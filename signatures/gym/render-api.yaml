title: The code and the environment disagree on how the render mode is chosen
match:
  - output: 'render\(\) got an unexpected keyword argument .?(?:mode|close)\b'
  - output: 'render\(\) (?:takes 1 positional argument but 2 were|missing 1 required positional argument: .mode)'
    frame: {code: '[eE]nv\w{0,12}(?:\[\w{1,8}\])?\.render\('}
  - output: 'got an unexpected keyword argument .?render_mode|(?<!Namespace. )(?<!Args. )(?<!Config. )object has no attribute .render_mode'
  - output: 'KeyError:? ?.render[_.]modes'
  - output: 'Render mode is \w{1,12}, which is incompatible with RecordVideo|render_mode must be .rgb_array., not'
  - output: 'calling render method without specifying any render mode|not initialized with any compatible video mode'
    when: {traceback: false}
    confidence: likely
  - output: ['\.render\((?:mode ?= ?)?.rgb_array.\)', 'returns? None\b|returning None|(?:is|get|gets|got) None\b']
    when: {traceback: false}
    confidence: likely
  - output: 'render\(mode=.human.\) is deprecated\. Please supply ?render_mode|You can specify the render_mode at initialization'
    when: {traceback: false}
    confidence: likely
  - output: 'Please supply ?render_mode ?when constructing your environment|Invalid render mode ?\w{1,12}\. Supported modes'
  - output: '(?:Env|Wrapper|OrderEnforcing)\.render\(\) takes 1 positional argument but 2 were'
extract:
  - '(?:attribute|KeyError:?) ?.(?P<lacking>render[_.]modes?)'
captures: {lacking: name}
explains: [gym.removed-api, python.dependency-api]
explanation: >-
  Since Gym 0.26, and in Gymnasium, the mode is fixed when the environment is made, and `render()` takes no
  arguments. Before Gym 0.25 it was the other way round, and `render_mode` did not exist.
fixes:
  - text: >-
      Make it with `gym.make(id, render_mode="rgb_array")` (or `"human"`), and call `env.render()` with no
      arguments.
    when: {lacking: unknown}
  - text: >-
      A custom environment must accept `render_mode` in `__init__`, store it as `self.render_mode`, and list
      its modes in `metadata["render_modes"]`.
  - text: >-
      If the environment's package was written for the old interface, use Gym 0.23 with it and call
      `env.render(mode=...)`.
check: python -m pip show gym gymnasium
references:
  - https://gymnasium.farama.org/introduction/migration_guide
examples:
  match:
    # gymnasium 1.4
    - "TypeError: Wrapper.render() got an unexpected keyword argument 'mode'"
    - 'ValueError: Render mode is None, which is incompatible with RecordVideo. Initialize your environment with a render_mode that returns an image, such as rgb_array.'
    # gym 0.23.1
    - "TypeError: __init__() got an unexpected keyword argument 'render_mode'"
    - |
      gym.error.Error: Please supply `render_mode` when constructing your environment
  near_miss:
    - "TypeError: render() got an unexpected keyword argument 'context'"
    - |
      AttributeError: 'Namespace' object has no attribute 'render_mode'
