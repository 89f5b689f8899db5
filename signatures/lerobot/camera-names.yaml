title: The cameras have other names than the ones the policy was trained with
match:
  - output: 'All image features are missing from the batch'
  - output: 'Feature mismatch between dataset/environment and policy config'
  - output: 'KeyError: .observation\.images?\.\w'
    frame: {file: 'lerobot/.{0,20}(?:policies|async_inference|server)/'}
    confidence: likely
explanation: >-
  A LeRobot policy looks its images up by name, such as `observation.images.camera1`, and a pretrained one
  keeps the names in its `config.json`. The dataset, environment or robot here supplies different ones.
fixes:
  - text: >-
      Map your names to the policy's, one entry for each camera, as in
      `--rename_map='{{"observation.images.top": "observation.images.camera1"}}'`. Use the same map in
      training and evaluation.
  - text: On a real robot, name the entries of `--robot.cameras` exactly as under `input_features` in the policy's `config.json`.
references:
  - https://github.com/huggingface/lerobot/issues/2247
  - https://github.com/huggingface/lerobot/issues/2262
  - https://github.com/huggingface/lerobot/pull/2332
examples:
  match:
    - 'ValueError: All image features are missing from the batch. At least one expected.'
    - 'ValueError: Feature mismatch between dataset/environment and policy config.'
  near_miss:
    - 'ValueError: Feature mismatch in `frame` dictionary:'
