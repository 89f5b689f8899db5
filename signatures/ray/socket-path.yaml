title: Ray's temporary folder has too long a path
match:
  - output: 'AF_UNIX path length cannot exceed'
explanation: >-
  Ray makes its sockets under its temporary folder, and a socket's whole path may have only about 107 bytes.
  Ray adds some 65 of its own, so the per-job `TMPDIR` of a cluster is often too long.
fixes:
  - text: >-
      Give Ray a short folder. A short symbolic link to a larger disk works too. If the code passes
      `_temp_dir` to `ray.init`, shorten that.
    env: {RAY_TMPDIR: /tmp}
references:
  - https://github.com/verl-project/verl/issues/1120
  - https://github.com/ray-project/ray/issues/7724
examples:
  match:
    - |
      OSError: AF_UNIX path length cannot exceed 107 bytes: '/scratch/jobs/user/project/run-0001/tmp/ray/session_2025-01-01_00-00-00_000000_1234567/sockets/plasma_store'
  near_miss:
    - |
      OSError: [Errno 36] File name too long
