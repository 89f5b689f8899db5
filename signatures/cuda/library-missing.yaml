title: A package needs a CUDA library that this environment does not have
match:
  # The look-behind passes over TensorFlow's harmless probes.
  - output: '(?<!dlerror: )(?P<library>lib(?:cudart|cublas|cudnn|nvrtc|cusparse|cusolver|cufft|curand|cupti|cufile|nvJitLink|nvToolsExt|nvshmem|nccl\b)[\w-]{0,24}\.so[.\d]{0,12}): cannot open shared object'
  - output: 'Could not (?:load|locate) (?:library )?(?P<library>(?:lib)?(?:cudnn|cublas)[\w.]{1,30})'
  - output: '(?P<library>lib(?:cublas|cudnn|cudart|nvrtc)\w{0,8}\.so)\S{0,12} not found in the system path'
  - output: 'nvrtc: error: failed to open (?P<library>(?:lib)?nvrtc-builtins[\w.]{0,16})'
  - output: 'Unable to load any of .libcudnn|CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
  - exception: [ImportError, OSError, RuntimeError]
    message: '(?:Could not find|Library) ''?(?P<library>(?:cudart|cudnn|cublas)64_\d{1,3}\.dll)'
  - output: 'libdevice not found at|Can''t find libdevice directory'
    when: {traceback: true}
    confidence: likely
  - output: 'Could not (?:locate|load library) (?P<library>zlibwapi\.dll)'
  - output: '(?P<library>lib(?:cudart|cublas|cudnn|nvrtc|cusparse)\w{0,16}\.so[.\d]{0,12})''? (?:is )?(?:not found|missing)'
    confidence: likely
captures: {library: filename}
explains: [system.library-missing, cuda.cudnn-failure, cuda.cublas-failure]
explanation: >-
  The number in a CUDA library's name is the release that the package was built for, and no other release will
  do. Usually the package and the CUDA libraries installed here come from different releases. A symlink from
  another version only moves the failure.
details:
  - text: The missing file is `{library}`.
  - text: The installed torch is built for CUDA {cuda_build}.
fixes:
  - text: >-
      Install the build of the failing package (the last one in the traceback) that is made for the CUDA
      release you have, or install the release that it names.
  - text: >-
      If `import torch` itself fails, its `nvidia-*` packages are missing. Reinstall torch with its
      dependencies.
    when: {os: [linux, unknown], framework: torch}
  - text: If the file is on the machine, add its folder to `LD_LIBRARY_PATH`.
    when: {os: [linux, unknown]}
  - text: If the file is on the machine, add its folder to `PATH`.
    when: {os: windows}
references:
  - https://github.com/Dao-AILab/flash-attention/issues/631
  - https://github.com/vllm-project/vllm/issues/36099
examples:
  match:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
    - 'Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file'
    - 'RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.11.8.'
    - 'RuntimeError: Library libcublas.so.12 is not found or cannot be loaded'
  near_miss:
    - "W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file: No such file or directory"
