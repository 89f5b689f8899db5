title: CMake 4 refuses a package that was written for a very old CMake
match:
  - output: 'Compatibility with CMake (?:< ?)?3\.5 has been removed'
explanation: >-
  CMake 4 rejects any project that declares a minimum version below 3.5. `egl_probe`, which robomimic brings
  into Isaac Lab and LeRobot installs, is one of them.
fixes:
  - text: Tell CMake to accept it, and install again in the same terminal.
    env: {CMAKE_POLICY_VERSION_MINIMUM: '3.5'}
  - text: Or use CMake 3, and install the package with `--no-build-isolation`.
    pip: ['cmake<4']
check: cmake --version
references:
  - https://github.com/StanfordVL/egl_probe/issues/6
  - https://github.com/StanfordVL/egl_probe/pull/7
examples:
  match:
    - |
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        Compatibility with CMake < 3.5 has been removed from CMake.
  near_miss:
    - |
      CMake Deprecation Warning: Compatibility with CMake < 3.5 will be removed from a future version of CMake.
