title: An installed library is another release than the code expects
kind: generic
match:
  # The path shows that the module is installed, and not one of the repository's files.
  - output: 'cannot import name ["'']?(?P<name>\w{1,80})["'']? from ["'']?(?P<module>[\w.]{1,100})["'']? ?\(?\S{0,130}(?:site|dist)-packages'
    unless: {when: {own_module: true}}
    confidence: likely
  # Without a path, only libraries that projects depend on: a missing name elsewhere may be their own bug.
  - output: "cannot import name [\"']?(?P<name>\\w{1,80})[\"']? from [\"']?(?P<module>\
      accelerate|attr|chex|cv2|datasets|deepspeed|diffusers|dm_control|flash_attn|flax|huggingface_hub|hydra|\
      jinja2|keras|markupsafe|matplotlib|megatron|mujoco|numba|numpy|omegaconf|optax|orbax|packaging|pandas|\
      peft|pettingzoo|PIL|pkg_resources|pydantic|pyglet|pytorch_lightning|ray|rl_games|scipy|setuptools|\
      sglang|sklearn|stable_baselines3?|tensorboard|tensordict|tensorflow\\w{0,12}|tianshou|timm|torchrl|\
      torchvision|transformers|triton|trl|typing_extensions|urllib3|vllm|wandb|werkzeug|\
      brax|isaaclab\\w{0,8}|lerobot|mani_skill|robomimic|robosuite|rsl_rl|sb3_contrib|skrl|verl)\\b"
    unless: {when: {own_module: true}}
    confidence: likely
  - output: "module [\"']?(?P<module>\
      accelerate|chex|cv2|dask|datasets|deepspeed|diffusers|distutils|dm_control|flax|gast|h5py|huggingface_hub|\
      hydra|imageio|keras|lib|matplotlib|ml_dtypes|mujoco|networkx|numba|omegaconf|open3d|optax|orbax|pandas|\
      pettingzoo|PIL|pyarrow|pydantic|pygame|pyglet|pymunk|pytorch_lightning|sapien|scipy|seaborn|setuptools|\
      skimage|sklearn|supersuit|tensorboard|tensorflow\\w{0,12}|torchvision|transformers|trimesh|triton|warp|\
      yaml|zarr)(?:\\.[\\w.]{1,80})?[\"']? has no attribute [\"']?(?P<name>\\w{1,80})"
    unless: [{when: {own_module: true}}, {message: 'partially initialized'}]
    confidence: likely
  # Before Python 3.7 the message names no module, but the failing line does.
  - exception: ImportError
    message: 'cannot import name ["'']?(?P<name>\w{1,80})\b(?!["'']? from)'
    frame:
      code: 'from (?:keras|matplotlib|pandas|PIL|pyglet|ray|scipy|sklearn|tensorflow|torchvision|transformers)\b'
      last: true
    confidence: likely
  - output: 'No module named ?["'']?(?P<module>diffusers|huggingface_hub|jsonschema|keras|megatron|moviepy|pydantic|scipy|sklearn|tensorflow|transformers|ray\.rllib(?=\.agents)|ray\.tune(?=\.suggest)|stable_baselines3|pettingzoo|tianshou|trl|gymnasium_robotics|rl_games)\.\w'
    unless: {when: {own_module: true}}
    confidence: likely
  # Arguments and attributes that well-known libraries renamed or dropped.
  - output: "got an unexpected keyword argument [\"']?(?P<name>\
      anti_aliasing|as_gray|error_bad_lines|line_terminator|batch_shape|cache_position|dispatch_batches|ignoregamma|\
      keep_dims|logging_dir|num_items_in_batch|position_embeddings|proxies|redis_max_memory|\
      reduction_indices|strip_trailing_zero|use_auth_token|version_base)\\b"
    confidence: likely
  - output: '(?:Config|Provider|EngineArgs|SamplingParams|Trainer|Accelerator)\.(?:__)?init(?:__)?\(\) got an unexpected keyword argument ["'']?(?P<name>\w{1,80})'
    confidence: likely
  - output: '''(?:DynamicCache|FreeTypeFont|ImageDraw|FigureCanvas\w{1,8}|DataFrame|Series|Graph|DiGraph|Space)'' object has no attribute ''(?P<name>iteritems|node|add_collision_handler|seen_tokens|get_max_length|get_usable_length|key_cache|getsize|textsize|tostring_rgb|append|as_matrix|ix)'''
    confidence: likely
  # rl_games moved its model builder, and many Isaac Gym projects still reach for it.
  - output: '''Runner'' object has no attribute ''(?P<name>model_builder)'
    confidence: likely
  - output: 'load\(\) missing 1 required positional argument: ''?Loader|Keras 3, but this is not yet supported|is not supported (?:by|with) Keras 3'
  - output: '(?:ImportError|VersionConflict): .{0,60}is required for a normal functioning of this module, but found'
  - output: 'cannot import name ["'']?\w|got an unexpected keyword argument'
    unless: {message: 'partially initialized'}
    confidence: possible
  - output: 'module ["'']?(?P<module>ray\.(?:rllib|tune)|stable_baselines3|tianshou|rl_games|trl|peft)(?:\.[\w.]{1,80})?["'']? has no attribute ["'']?(?P<name>\w{1,80})'
    unless: [{when: {own_module: true}}, {message: 'partially initialized'}]
    confidence: likely
  # Changes that a library announces in words of its own.
  - output: 'Argument\(s\) not recognized: \{.lr.|Keras symbolic inputs/outputs do not implement ?(?:__)?len|object has no attribute ._compile_time_distribution_strategy|''EntryPoints'' object has no attribute ''get'''
    confidence: likely
  - output: '"(?:safe_)?load\(\)" has been removed, use|has been moved to the ?pydantic-settings|ImportError: urllib3 v2(?:\.0)? only supports OpenSSL|ImportError: Numba needs NumPy \d|Object arrays cannot be loaded when allow_pickle=False'
    confidence: likely
  - output: '.str. object has no attribute .decode.'
    frame: {file: 'keras/.{0,30}(?:saving|hdf5_format)', last: true}
    confidence: likely
captures: {name: name, module: name}
explains: [python.module-missing]
explanation: >-
  The code uses a name or an argument that the installed release of a library does not have. This usually
  means that an unpinned dependency has moved on since the code was written, or, less often, that the
  installed one is too old.
details:
  - text: Here the library is `{module}`, and what it lacks is `{name}`.
fixes:
  - text: >-
      Install the release that the project's requirements or README name. If they name none, take the one that
      was current at the project's last commit.
  - text: >-
      If the failing line is inside an installed library, that library and the one it calls are of different
      ages. Upgrade the older of the two.
references:
  - https://github.com/huggingface/trl/issues/6168
  - https://github.com/real-stanford/diffusion_policy/issues/145
examples:
  match:
    - |
      ImportError: cannot import name 'imresize' from 'scipy.misc' (/home/user/venv/lib/python3.9/site-packages/scipy/misc/__init__.py)
    - |
      AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'
    - |
      ModuleNotFoundError: No module named 'keras.engine'
    - |
      TypeError: load() missing 1 required positional argument: 'Loader'
    - |
      TypeError: EngineArgs.__init__() got an unexpected keyword argument 'worker_use_ray'
    - |
      ModuleNotFoundError: No module named 'stable_baselines3.common.cmd_util'
    - |
      ValueError: Argument(s) not recognized: {'lr': 0.001}
    - |
      AttributeError: module 'ray.rllib.algorithms.ppo' has no attribute 'DEFAULT_CONFIG'
  near_miss:
    - |
      ImportError: cannot import name 'Agent' from 'agents' (/home/user/project/agents/__init__.py)
    - |
      AttributeError: partially initialized module 'pygame' has no attribute 'init' (most likely due to a circular import)
    - |
      TypeError: make_env() got an unexpected keyword argument 'rank'
