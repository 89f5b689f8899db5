title: A joint or body name in the configuration is not in the loaded robot
match:
  - output: 'Not all regular expressions are matched'
explanation: >-
  Each pattern that is printed with `[]` matched nothing, and a pattern must match a whole name. "Available
  strings" are the names that survived import, which can be fewer than the URDF has.
fixes:
  - text: >-
      If a foot or tool link is missing, the importer merged it into its parent. Convert the robot again
      with `merge_fixed_joints=False`, or mark that fixed joint `dont_collapse="true"` in the URDF.
  - text: >-
      Otherwise change the patterns to the available names, also in the rewards, sensors and events that
      the task inherits from another robot's configuration.
references:
  - https://github.com/fan-ziqi/robot_lab/issues/88
  - https://github.com/UWRobotLearning/WheeledLab/issues/16
  - https://github.com/isaac-sim/IsaacLab/issues/2130
examples:
  match:
    - |
      ValueError: Not all regular expressions are matched! Please check that the regular expressions are correct:
          .*_toe: []
      Available strings: ['pelvis', 'left_shin', 'right_shin']
  near_miss:
    - 're.error: nothing to repeat at position 0'
