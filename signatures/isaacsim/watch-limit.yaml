title: Isaac Sim used up the system's file watches; the disk is not full
match:
  - output: 'Failed to create change watch for.{0,280}errno=28'
    when: {traceback: false}
explains: [system.disk-full]
explanation: >-
  Isaac Sim watches every extension folder for changes, and Linux reports its limit on watches as "No
  space left on device". An editor with a large workspace open draws on the same limit. These lines alone
  do not stop a simulation.
fixes:
  - text: On Linux, raise the limit (on the host, if this is a container). Add it to `/etc/sysctl.conf` to keep it.
    command: sudo sysctl fs.inotify.max_user_watches=524288
  - text: Without root, close the editor or exclude Isaac Sim's folders from its file watcher.
check: cat /proc/sys/fs/inotify/max_user_watches
references:
  - https://github.com/isaac-sim/IsaacLab/issues/2591
  - https://github.com/StanfordVL/BEHAVIOR-1K/issues/110
examples:
  match:
    - '[Error] [carb] Failed to create change watch for `/home/user/isaacsim/exts`: errno=28/No space left on device'
  near_miss:
    - 'OSError: [Errno 28] No space left on device'
