title: The policy was saved before LeRobot moved normalisation out of the model
match:
  - output: 'requires migration to processor format|ProcessorMigrationError:'
  - output: 'Could not find .policy_p(?:re|ost)processor\.json'
explains: [python.file-missing, hub.download, checkpoint.state-dict-mismatch]
explanation: >-
  Since LeRobot 0.4 a policy needs `policy_preprocessor.json` and `policy_postprocessor.json` beside its
  weights. Older checkpoints, some official ones among them, keep those statistics inside the model, and
  running one without them gives wrongly scaled actions.
fixes:
  - text: Convert the checkpoint, with its path or Hub name in place of `POLICY`, and load the new folder.
    command: python -m lerobot.processor.migrate_policy_normalization --pretrained-path POLICY --output-dir migrated
  - text: If that leaves an empty `config.json` or no weights, copy both from the original checkpoint.
  - text: If you trained it with this LeRobot, the path is wrong. Point it at the checkpoint's `pretrained_model` folder.
references:
  - https://github.com/huggingface/lerobot/issues/4047
  - https://github.com/huggingface/lerobot/issues/2694
  - https://github.com/huggingface/lerobot/issues/4649
examples:
  match:
    - "lerobot.processor.pipeline.ProcessorMigrationError: Model 'user/act_cups' requires migration to processor format."
    - "FileNotFoundError: Could not find 'policy_preprocessor.json' on the HuggingFace Hub at 'user/act_cups'"
  near_miss:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'outputs/config.json'"
