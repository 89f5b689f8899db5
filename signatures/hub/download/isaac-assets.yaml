title: Isaac Sim could not fetch an asset from NVIDIA's cloud storage
match:
  - output: '(?:USD file not found|Unable to (?:open|find) the (?:usd )?file)[^/]{0,30}(?:https?://omniverse-content|omniverse://|None/Isaac)'
  - output: 'Could not (?:find|open) (?:Isaac Sim )?assets (?:root )?folder|Unable to perform Nucleus login'
  - output: 'Could not open asset @(?:https?://omniverse-content|None/Isaac)'
    confidence: likely
  - exception: AttributeError
    message: '.NoneType. object has no attribute .GetPath.'
    frame: {function: spawn_ground_plane}
    confidence: likely
explains: [python.file-missing, isaaclab.asset-without-physics]
explanation: >-
  Robots, props and even the ground plane are not installed with Isaac Sim; they are read from an Amazon S3
  bucket at run time. A machine with no route to it, or a slow one, gets an empty prim or a "file not found".
fixes:
  - text: >-
      Open the asset's address from the same machine. If it does not answer, set the proxy variables; if
      it is not found, this Isaac Lab does not belong with this Isaac Sim release.
  - text: >-
      To work offline, download the asset pack for your Isaac Sim release and point
      `NUCLEUS_ASSET_ROOT_DIR` in Isaac Lab's `utils/assets.py` at its `Assets/Isaac/<release>` folder.
references:
  - https://github.com/isaac-sim/IsaacLab/issues/521
  - https://github.com/isaac-sim/IsaacLab/issues/1814
  - https://github.com/isaac-sim/IsaacLab/issues/446
examples:
  match:
    - "FileNotFoundError: USD file not found at path: 'http://omniverse-content-production.s3-us-west-2.amazonaws.com/Assets/Isaac/4.5/Isaac/Props/table.usd'"
    - 'RuntimeError: Could not find assets root folder'
  near_miss:
    - "FileNotFoundError: USD file not found at path: '/home/user/project/assets/table.usd'"
