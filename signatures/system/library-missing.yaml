title: A shared library that a package needs was not found
kind: generic
match:
  - output: '(?:Error|Exception|shared libraries)\]?:? .{0,150}?(?P<library>[\w+.-]{1,60}\.so[\d.]{0,12}): cannot open shared object file'
    unless: [{output: 'VS ?Code Version|electron\b|node_modules|npm ERR|React version|vscode-server/bin'}, {when: {library: [libnvinfer.so.6, libnvinfer.so.7, libnvinfer_plugin.so.6, libnvinfer_plugin.so.7]}}]
    confidence: likely
  # TensorFlow prints the same words, after "dlerror", for libraries that it can do without.
  - output: '(?P<library>[\w+.-]{1,60}\.so[\d.]{0,12}): cannot open shared object file'
    when: {traceback: false}
    unless: [{output: 'VS ?Code Version|electron\b|node_modules|npm ERR|React version|vscode-server/bin'}, {output: 'dlerror: '}]
    confidence: likely
  - output: 'DLL load failed|OSError: \[WinError 126\]|Could not find module ''.{1,200}\(or one of its dependencies\)'
    confidence: likely
  - output: '(?:ImportError|OSError): dlopen\(.{0,250}(?:Library not loaded|image not found)'
    confidence: likely
captures: {library: filename}
explains: [python.module-missing, python.file-missing]
explanation: >-
  The Python package is there, but a native library that it links to is not installed, or is not on the
  loader's path. pip does not install system libraries.
details:
  - text: The missing file is `{library}`.
fixes:
  - text: >-
      Install the current Microsoft Visual C++ Redistributable (x64), then reinstall the failing package in a
      64-bit Python. With conda, start Python from an activated prompt.
    when: {os: windows}
  - text: >-
      Install the system package that provides the library (`apt-file search` finds it). If the file exists
      already, add its folder to `LD_LIBRARY_PATH`; if it is the project's own, run the project's build step.
    when: {os: [linux, unknown]}
  - text: >-
      Install the library with Homebrew or conda, for the same architecture as your Python, and reinstall the
      failing package.
    when: {os: macos}
references:
  - https://github.com/openai/mujoco-py/issues/638
  - https://github.com/openai/baselines/issues/135
examples:
  match:
    # Python 3.11.7
    - |
      OSError: libsndfile.so.9: cannot open shared object file: No such file or directory
    - |
      ImportError: DLL load failed while importing _imaging: The specified module could not be found.
  near_miss:
    - |
      W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory
