title: The carla Python package and the CARLA server are different versions
match:
  # The warning is often harmless, so it needs one of the failures that a changed protocol causes.
  - output:
      - 'trying to connect to a simulator that might be incompatible with this API'
      - 'rpc::rpc_error|std::bad_alloc|bad_cast|Segmentation fault|colors must have 3 channels|msgpack'
extract:
  - 'Simulator API version ?[=:] ?(?P<server>\d\.\d{1,2}\.\d{1,2})'
captures: {server: version}
explains: [system.segfault, system.host-oom]
explanation: >-
  Client and server exchange binary messages whose layout changes between releases. A mismatched client
  misreads them, which shows as an RPC error, a `bad_alloc` or a crash.
fixes:
  - text: Install the client of the server's version.
    pip: ['carla=={server}']
  - text: >-
      For a server built from source, or a version that pip lacks, use the wheel or egg in its
      `PythonAPI/carla/dist`, and take other CARLA eggs off `PYTHONPATH`.
check: python -c "import carla; print(carla.__file__)"
references:
  - https://github.com/carla-simulator/carla/issues/2341
  - https://github.com/carla-simulator/carla/issues/6333
  - https://github.com/carla-simulator/carla/issues/8113
examples:
  match:
    - |
      WARNING: Version mismatch detected: You are trying to connect to a simulator that might be incompatible with this API
      WARNING: Client API version     = 0.9.15
      WARNING: Simulator API version  = 0.9.13
      RuntimeError: rpc::rpc_error during call in function get_sensor_token
  near_miss:
    - |
      WARNING: Version mismatch detected: You are trying to connect to a simulator that might be incompatible with this API
      spawned 30 vehicles and 10 walkers
