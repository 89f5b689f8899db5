title: The container cannot reach the GPU
match:
  - output: 'Failed to initialize NVML: Unknown'
  - output: 'could not select device driver.{0,20}with capabilities'
  - output: 'unknown or invalid runtime name: nvidia|Unknown runtime specified nvidia'
  - output: 'nvidia-container-cli: (?:initialization|mount|device|detection) error'
    confidence: likely
  - output: 'unresolvable CDI devices nvidia|failed to discover GPU vendor from CDI'
extract:
  - 'Failed to initialize (?P<library>NVML)'
captures: {library: name}
explains: [cuda.no-device, cuda.init-failed, checkpoint.cuda-on-cpu]
explanation: >-
  The host hands its GPU to a container through the NVIDIA Container Toolkit, and that link is missing or
  has broken. Nothing installed inside the container can mend it.
details:
  - text: A running container can lose the GPU when systemd reloads on the host.
    when: {library: NVML}
fixes:
  - text: Restart the container.
    when: {library: NVML}
  - text: >-
      If it fails from the start, set `no-cgroups = false` in the host's
      `/etc/nvidia-container-runtime/config.toml` (not for rootless Docker), and restart Docker.
    when: {library: NVML}
  - text: >-
      If it keeps coming back, pass the `/dev/nvidia*` nodes with `--device` as well, or switch Docker to
      the `cgroupfs` cgroup driver.
    when: {library: NVML}
  - text: Check that `nvidia-smi` works on the host, and install the NVIDIA Container Toolkit there.
    when: {library: unknown}
  - text: Then register it with Docker, and restart Docker.
    command: sudo nvidia-ctk runtime configure --runtime=docker
    when: {library: unknown, os: [linux, unknown]}
check: docker run --rm --gpus all ubuntu nvidia-smi
references:
  - https://github.com/NVIDIA/nvidia-docker/issues/1730
  - https://github.com/NVIDIA/nvidia-container-toolkit/issues/251
examples:
  match:
    - 'Failed to initialize NVML: Unknown Error'
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
  near_miss:
    - 'Failed to initialize NVML: Driver/library version mismatch'
