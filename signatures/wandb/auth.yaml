title: Weights & Biases is not logged in, or may not write to this project
match:
  - output: 'api_key not configured|No API key configured\. Use ?wandb|API key must (?:be 40 characters long|have 40\+ characters)'
  - output: 'wandb\.errors\.(?:errors\.)?AuthenticationError|Error while calling W&B API: (?:permission denied|project not found|entity .{0,60}not found|user is not logged in)'
  - output:
      - 'you do not have permission to access the requested resource|(?:CommError|upsertBucket|upsert bucket|wandb: ERROR).{0,120}(?:permission.denied|40[13]\b|not logged in|entity .{0,60}not found)'
      - 'wandb'
  - output: 'W&B API: permission denied|Permission denied to access \S{1,60}/.{0,200}wandb|wandb: ERROR .{0,30}Permission denied to access'
  # Told in words: someone else's entity, and a refusal.
  - output:
      - 'permission (?:error|denied)|没有权限'
      - 'wandb.{0,120}entity|entity.{0,120}wandb'
    when: {traceback: false}
    confidence: likely
  - output: 'The API key you provided is either invalid or missing'
explanation: >-
  The script logs to Weights & Biases, which refused the run. If you are logged in, the usual reason is that
  the code or its config names the authors' own `entity`, to which nobody else can write.
fixes:
  - text: >-
      Log in with `wandb login`, and change `entity` in the `wandb.init` call or the config to your own user
      or team.
  - text: Or run without an account, keeping the logs on disk.
    env: {WANDB_MODE: offline}
check: wandb login --verify
references:
  - https://github.com/wandb/wandb/blob/main/wandb/sdk/lib/wbauth/authenticate.py
examples:
  match:
    - |
      wandb.errors.UsageError: api_key not configured (no-tty). call wandb.login(key=[your_api_key])
    - |
      wandb: ERROR Error while calling W&B API: permission denied (<Response [403]>)
    - |
      The script calls wandb.init with entity="authors", so it stops with a permission error for me.
  near_miss:
    - |
      wandb: Currently logged in as: user. Use `wandb login --relogin` to force relogin
    - |
      Could the wandb entity become a command-line option?
    - |
      How can I set the wandb entity? I have had no permission issue so far.
