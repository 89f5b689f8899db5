title: The dataset is in another LeRobot format than this LeRobot reads
match:
  - output: 'The dataset you requested \(.{1,150}\) is (?:only available )?in v?(?P<found>\d\.\d)[.\d]{0,3} format'
    exception: [BackwardCompatibilityError, ForwardCompatibilityError]
  - output: '(?:Backward|Forward)CompatibilityError'
    frame: {file: lerobot}
  - output: 'new format since v\d\.\d which is not backward compatible'
  - output: 'No such file or directory: .{0,200}meta[/\\]{1,2}(?:tasks|episodes|episodes_stats)\.(?:jsonl|parquet)'
    confidence: likely
captures: {found: version}
explains: [python.file-missing, hub.download]
explanation: >-
  LeRobot 0.4 and later read only dataset format v3.0, while 0.3.3 and the projects built on it read only
  v2.0 and v2.1. `codebase_version` in the dataset's `meta/info.json` says which one it is; editing that
  field does not convert it.
fixes:
  - text: >-
      For a v2.1 dataset, run LeRobot's `convert_dataset_v21_to_v30` script on a copy. For a local
      dataset pass `--root` and `--push-to-hub=false`.
    when: {found: ['<3', unknown]}
  - text: >-
      If the project pins an older LeRobot, keep the pin and load the dataset's older revision
      (`revision="v2.1"`) where its repository has that tag.
  - text: If the dataset was converted on the Hub already, delete the old copy under `~/.cache/huggingface/lerobot`.
references:
  - https://github.com/huggingface/lerobot/issues/2191
  - https://github.com/huggingface/lerobot/issues/2689
  - https://github.com/Physical-Intelligence/openpi/issues/394
examples:
  match:
    - |
      lerobot.datasets.backward_compatibility.BackwardCompatibilityError:
      The dataset you requested (user/cups) is in 2.1 format.
      We introduced a new format since v3.0 which is not backward compatible with v2.1.
    - "FileNotFoundError: [Errno 2] No such file or directory: '/home/user/data/cups/meta/tasks.jsonl'"
  near_miss:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/home/user/data/cups/meta/info.json'"
