title: The installed protobuf does not fit the generated code that uses it
match:
  - output: 'Descriptors can ?not (?:not )?be (?P<gap>created) directly'
  - output: 'cannot import name ["'']?(?P<gap>builder|runtime_version)["'']? from ["'']?google\.protobuf'
  - output: ['cannot import name ["'']?(?P<gap>builder|runtime_version)\b', 'google\.protobuf']
  - output: 'Detected (?:incompatible|mismatched) Protobuf (?P<gap>Gencode)'
  - output: '''MessageFactory'' object has no attribute ''(?P<gap>GetPrototype)'
    when: {traceback: true}
    frame: {file: '.'}
  - output: 'module ''google\.protobuf[\w.]{0,40}'' has no attribute|unexpected keyword argument ''(?:serialized_options|including_default_value_fields)'
  - output: 'your generated code is out of date and must be regenerated with protoc|Downgrade the protobuf package to 3\.20\.x or lower|Runtime version cannot be older than the linked gencode version'
  - output: 'google\._upb\._message\.\w{1,30}. object has no attribute .(?:label|GetPrototype)\b'
  - output: 'got an unexpected keyword argument .(?:file|syntax|create_key).'
    frame: {file: '_pb2\.py', last: true}
captures: {gap: name}
explains: [python.dependency-api, python.module-missing]
explanation: >-
  Packages such as TensorBoard, wandb, ML-Agents and ONNX ship `_pb2.py` files that work only with a range of
  protobuf releases. The installed protobuf is outside the range of one of them.
fixes:
  - text: >-
      Install protobuf 3.20, which is new enough to have `builder` and old enough for older generated code. It
      needs Python 3.7 or later.
    pip: [protobuf==3.20.3]
    when: {gap: [created, builder], python: ['>=3.7', unknown]}
  - text: >-
      `builder` came with protobuf 3.20, which needs Python 3.7. Use a newer Python, or an older release of
      the package whose `_pb2.py` file failed.
    when: {gap: builder, python: <3.7}
  - text: >-
      The generated code is newer than your protobuf. Upgrade it, to at least the gencode version if the
      message names one.
    pip: [protobuf>=5.27]
    when: {gap: [runtime_version, Gencode]}
  - text: protobuf 6 removed this method. Go back one major release.
    pip: [protobuf<6]
    when: {gap: GetPrototype}
  - text: >-
      If another package needs a different protobuf, change the release of the package that the traceback
      passes through instead.
check: python -m pip show protobuf
references:
  - https://github.com/protocolbuffers/protobuf/blob/main/python/google/protobuf/runtime_version.py
examples:
  match:
    # tensorboardX 2.2 on protobuf 4.25.3
    - |
      TypeError: Descriptors cannot be created directly.
      If this call came from a _pb2.py file, your generated code is out of date and must be regenerated with protoc >= 3.19.0.
    - |
      ImportError: cannot import name 'runtime_version' from 'google.protobuf' (/home/user/venv/lib/python3.10/site-packages/google/protobuf/__init__.py)
    - |
      1. Downgrade the protobuf package to 3.20.x or lower.
  near_miss:
    - |
      google.protobuf.message.DecodeError: Error parsing message
