title: A compiled add-on was built for a different torch than the one installed
match:
  - output: 'undefined symbol: _?ZNK?(?:3c10|2at|5torch|6caffe2|2c10)'
  - output: 'undefined symbol: (?:_?ZT[VI]N(?:3c10|5torch|2at)|THP[A-Z]\w{3,40}|aoti_torch_|torch_library_impl)'
  - output: 'Symbol not found: _{0,2}ZNK?(?:3c10|2at|5torch)'
  - output: 'operator (?P<package>torchvision)::\w{1,30} does not exist|No such operator torchvision::'
  - output: 'Couldn''t load custom C\+\+ ops|partially initialized module ''torchvision''.{0,200}has no attribute ''extension'''
  - output: 'Could not run ''torchvision::\w{1,30}'' with arguments from the ''CUDA'' backend'
  - output: 'PyTorch and (?P<package>torchvision|torchaudio) were compiled with different CUDA'
  - output: 'xFormers can''t load C\+\+/CUDA extensions|xFormers wasn''t buil[dt] with CUDA support'
    when: {traceback: false}
    confidence: likely
  - output: ['xFormers wasn''t buil[dt] with CUDA support', 'No operator found for']
  - output: 'Failed to import torchrl C\+\+ binaries'
    when: {traceback: false}
    confidence: likely
  - output: 'DLL load failed while importing (?:flash_attn_2_cuda|_torchrl|_torchaudio)'
  - message: 'Could not load this library: .{0,200}(?:libtorchaudio|_torchaudio)|WinError 127'
    frame: {file: 'torch(?:audio|vision|text|_scatter|_sparse|_cluster)/'}
  - message: '''_OpNamespace'' ''(?:_C|_moe_C|torchvision)'' object has no attribute'
    confidence: likely
  - output: 'lib(?:torch_cuda_cu|torch_cuda_cpp|torch_cuda|c10_cuda)\.so: cannot open shared object'
    confidence: likely
  - output: '(?P<package>tensordict|torchrl)/_\w{1,10}\.so: undefined symbol'
    confidence: likely
  - output: '(?:flash_attn(?:_2)?_cuda|vllm/_C)\.\S{1,50}: undefined symbol|torchvision::nms does not exist'
  - output: 'reinstall the torchvision that matches|if your PyTorch and torchvision versions are incompatible'
  - output: 'flash[_-]attn:? undefined symbol|undefined symbol (?:error )?(?:in|with|when importing) flash[_-]att'
    confidence: likely
extract:
  - '(?P<package>flash_attn)(?:_2)?_cuda'
  - '[/\\](?P<package>torchvision|torchaudio|torchtext|torchrl|tensordict|xformers|vllm|torch_scatter|torch_sparse|torch_cluster|pytorch3d|sgl_kernel|transformer_engine)[/\\][\w/\\.-]{0,100}\.(?:so|pyd)'
  - '(?P<package>torchvision)::'
  - '(?P<package>gymtorch)\.so'
captures: {package: name}
explains: [python.dependency-api, system.library-missing, torch.dll-load]
explanation: >-
  Packages with compiled code work only with the torch release, and often the CUDA build, that they were
  compiled against. Installing something else can replace torch without a word and leave them behind.
details:
  - text: The add-on here is `{package}`.
fixes:
  - computed: torch-companions
  - text: Delete the cached build of `gymtorch` under `~/.cache/torch_extensions`; the next run compiles it again.
    when: {package: gymtorch}
  - text: >-
      If torch was changed by accident, put the earlier release back. Otherwise reinstall the add-on for this
      torch, with `--no-cache-dir` so that pip does not reuse the old build.
needs: [torch]
check: python -m pip check
references:
  - https://github.com/Dao-AILab/flash-attention/issues/1832
  - https://github.com/Dao-AILab/flash-attention/issues/931
examples:
  match:
    - 'ImportError: flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    - 'RuntimeError: operator torchvision::nms does not exist'
    - "RuntimeError: Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision versions are incompatible"
    - 'ImportError: flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol:'
    - 'Please reinstall the torchvision that matches your PyTorch install.'
    - 'I get an undefined symbol error when importing flash_attn.'
  near_miss:
    - 'ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
