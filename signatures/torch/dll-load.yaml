title: Windows could not load one of torch's libraries
match:
  - output: 'Error loading "?.{0,200}torch[\\/]{0,2}lib[\\/]{0,2}(?P<library>[\w.-]{1,40}\.dll)'
    unless: {output: 'WinError 1455|paging file is too small'}
  - output: '(?P<library>(?:fbgemm|c10|shm|caffe2_nvrtc|torch_python|torch_cuda)\.dll)"? or one of its dependencies'
    unless: {output: 'WinError 1455|paging file is too small'}
  - output: 'fbgemm\.dll'
    when: {traceback: false}
    unless: {output: 'WinError 1455|paging file is too small'}
    confidence: likely
  - message: 'DLL load failed|WinError (?:126|127|182|193|1114)\b'
    frame: {file: '/torch/?_{0,2}init_{0,2}\.py', last: true}
    unless: {output: 'WinError 1455|paging file is too small'}
  - message: 'DLL load failed'
    frame: {code: 'from torch\._C import'}
    unless: {output: 'WinError 1455|paging file is too small'}
  - output: 'WinError (?:126|127|182|1114)\b.{0,60}\b(?P<library>(?:c10|shm|caffe2_nvrtc|torch_python|torch_cuda)\.dll)'
    confidence: likely
  # torch 1.5 loaded its libraries through ctypes, and did not say which one failed.
  - message: 'WinError (?:126|127|182|193|1114)\b'
    frame: {file: '/torch/?_{0,2}init_{0,2}\.py', code: 'CDLL\('}
extract:
  - 'WinError (?P<code>\d{3,4})'
captures: {library: filename, code: int}
explains: [system.library-missing]
explanation: >-
  The file that the message names is usually there. What is missing or too old is a library that it depends
  on, most often Microsoft's C++ runtime, so reinstalling the same torch changes nothing.
fixes:
  - text: >-
      torch 2.4.0 needs an OpenMP library that it does not ship. Install 2.4.1 or later from the same index,
      and do not download the DLL from a third-party site.
    when: {library: fbgemm.dll, torch: ['2.4.0', unknown]}
  - text: Install the latest Microsoft Visual C++ Redistributable (x64), then open a new terminal.
  - text: >-
      Import torch before anything else. Qt and other packages can load an older copy of the same runtime
      first.
    when: {code: [1114, 127, 182]}
  - text: If the check below fails too, try a fresh 64-bit environment with torch from pip or conda, not both.
check: python -c "import torch"
references:
  - https://github.com/pytorch/pytorch/issues/131662
  - https://github.com/kohya-ss/sd-scripts/issues/1597
  - https://github.com/nagadomi/nunif/issues/701
examples:
  match:
    - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\project\venv\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
    - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed. Error loading "C:\project\venv\Lib\site-packages\torch\lib\c10.dll" or one of its dependencies.'
    - 'Importing torch gives WinError 1114 for c10.dll'
    - |
      Traceback (most recent call last):
        File "C:\env\lib\site-packages\torch\__init__.py", line 81, in <module>
          ctypes.CDLL(dll)
        File "C:\env\lib\ctypes\__init__.py", line 364, in __init__
          self._handle = _dlopen(self._name, mode)
      OSError: [WinError 126] The specified module could not be found
  near_miss:
    - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\project\venv\Lib\site-packages\torch\lib\shm.dll" or one of its dependencies.'
