title: pip had to compile a package, and a build tool or header is missing
kind: generic
match:
  - output: 'Microsoft Visual C\+\+ \d{1,2}\.\d (?:or greater )?is required|Unable to find vcvarsall\.bat'
  - output: 'Python\.h''?:? (?:No such file or directory|file not found)'
  - output: '(?:unable to execute|error: command) ''[\w/.-]{0,60}(?:gcc|g\+\+|cc|clang|cmake|make)''(?: failed)?: No such file or directory'
  - output: 'CMake must be installed to build|No such file or directory: ''cmake''|Cannot find CMake executable|can''t find Rust compiler|Cargo, the Rust package manager, is not installed'
  - output:
      - 'No CMAKE_C(?:XX)?_COMPILER could be found|CMAKE_C(?:XX)?_COMPILER not set|cmake: (?:command )?not found|invalid active developer path|fatal error: ''?[\w/.-]{1,60}\.h''?:? (?:No such file or directory|file not found)'
      - 'setup\.py|building wheel|pip3? install'
    confidence: likely
  # A failure to configure is mostly a missing tool; one under `--build` can be any compile error.
  - output:
      - 'Command ''\[''cmake'', (?!''--build).{0,280}'
      - 'Failed building wheel|Building (?:wheel|editable) for .{1,80}(?:error|did not run)'
    confidence: likely
  - output: 'command .cl\.exe. failed: (?:None|No such file)|error trying to exec .cc1(?:plus)?.: execvp|ERROR: Unknown compiler\(s\): |xcrun: error: invalid active developer path'
    confidence: likely
extract:
  - '(?P<msvc>vcvarsall|Visual) ?(?:C\+\+|\.bat)'
  - 'fatal error: ''?(?!Python\.h|std|limits\.h)(?P<header>[\w/.-]{1,60}\.h)''?:? (?:No such file|file not found)'
captures: {msvc: name, header: filename}
explains: [python.file-missing]
explanation: >-
  There is no prebuilt wheel of this package for your Python and platform, so pip tried to build it from
  source. That needs a compiler, Python's headers, and often CMake and the headers of other libraries.
fixes:
  - text: >-
      The compiler runs, but lacks `{header}`. Install the development package of the library that it belongs
      to.
  - text: >-
      Install the Microsoft C++ Build Tools with the workload "Desktop development with C++". If they are
      installed already, run pip from the "x64 Native Tools Command Prompt".
    when: {os: windows}
  - text: >-
      Install the Microsoft C++ Build Tools with the workload "Desktop development with C++". If they are
      installed already, run pip from the "x64 Native Tools Command Prompt".
    when: {os: unknown, msvc: [Visual, vcvarsall]}
  - text: Install the toolchain. If the log names another missing header, add that library's `-dev` package.
    apt: [build-essential, cmake, python3-dev]
    when: {os: [linux, unknown], msvc: unknown}
  - text: Install Apple's command line tools.
    command: xcode-select --install
    when: {os: macos, header: unknown}
  - text: >-
      Or avoid the build: use a Python release for which the package has wheels, usually an older one, or take
      it from conda-forge.
references:
  - https://github.com/bulletphysics/bullet3/issues/1864
  - https://github.com/Kautenja/gym-super-mario-bros/issues/123
examples:
  match:
    - |
      error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"
    - |
      src/module.c:1:10: fatal error: Python.h: No such file or directory
    - |
      error: command 'gcc' failed: No such file or directory
    - |
      gcc: error trying to exec 'cc1plus': execvp: No such file or directory
  near_miss:
    - |
      gyp ERR! find VS You need to install the latest version of Visual Studio
