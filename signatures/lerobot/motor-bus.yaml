title: A servo on the arm's bus did not answer
match:
  - output: '\[TxRxResult\] (?:There is no|Incorrect) status packet|There is no status packet'
  - output: 'MotorsBus motor check failed on port|Missing motor IDs'
  - output: 'Failed to sync read .\w{1,40}. on ids'
  - output: 'Read failed due to communication error on port'
explanation: >-
  The USB adapter opened, but at least one motor sent no valid reply. The motors are chained, so one loose
  cable silences all those after it, and two motors with the same id garble each other.
fixes:
  - text: >-
      If it fails at once, check that the motors' own power supply is on and of the right voltage, reseat
      the three-pin cables, and see that the leader's and follower's ports are not swapped.
  - text: On a new arm or after replacing a motor, give each its id with `lerobot-setup-motors`, one connected at a time.
  - text: >-
      If it fails in mid-run, replies are being dropped. Move the cameras to another USB controller, and
      pass `num_retry=3` to the `sync_read` call in the traceback.
references:
  - https://github.com/huggingface/lerobot/issues/1252
  - https://github.com/huggingface/lerobot/issues/1042
  - https://github.com/huggingface/lerobot/issues/1426
examples:
  match:
    - "ConnectionError: Failed to sync read 'Present_Position' on ids=[1, 2, 3] after 1 tries. [TxRxResult] There is no status packet!"
    - "RuntimeError: FeetechMotorsBus motor check failed on port '/dev/ttyACM0':"
  near_miss:
    - "ConnectionError: Could not connect on port '/dev/ttyACM0'. Make sure you are using the correct port."
