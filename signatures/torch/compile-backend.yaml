title: torch.compile or Triton could not compile the model
kind: generic
match:
  - output: 'Cannot find a working (?P<missing>triton) installation'
  - output: '(?:Windows|Python 3\.\d{1,2}\+?) not yet supported for torch\.compile|(?:Dynamo|torch\.compile) is not supported on Python'
  - output: 'too old to be supported by the triton GPU compiler'
  - output: 'Failed to find C (?P<compiler>compiler)\. Please specify|No working C\+\+ compiler found|Compiler: \S{1,20} is not found'
  - exception: [BackendCompilerFailed, InductorError, TritonMissing, InvalidCxxCompiler, CppCompileError, LoweringException, InternalTorchDynamoError]
  - output: 'backend=''inductor'' raised|torch\._inductor\.exc\.\w{5,30}|torch\._dynamo\.exc\.(?:BackendCompilerFailed|Unsupported|InternalTorchDynamoError|FailOnRecompileLimitHit)'
    confidence: likely
  - output: 'triton\.compiler\.errors\.CompilationError|PassManager::run failed'
    confidence: likely
  - output: 'module ''triton(?:\.\w{1,20}){0,3}'' has no attribute|No module named ''triton\.'
    confidence: likely
  - exception: CalledProcessError
    frame: {file: 'triton/(?:runtime|common)/build\.py'}
  - exception: [ModuleNotFoundError, ImportError]
    message: 'No module named ''(?P<missing>triton)''|cannot import name ''\w{1,40}'' from ''triton\.'
    confidence: likely
  - output: '''-lcuda''.{0,200}(?:cuda_utils|triton_)\S{0,60}\]'' returned non-zero|Triton compilation failed'
    confidence: likely
extract:
  - '(?P<compiler>InvalidCxxCompiler)'
captures: {missing: name, compiler: name}
explains: [python.module-missing, python.dependency-api]
explanation: >-
  Compiling needs a C compiler and, on a GPU, the exact Triton release that goes with this torch. It is only
  a speed-up, so most programs run without it.
fixes:
  - text: Turn off the project's compile option, or switch `torch.compile` off everywhere.
    env: {TORCHDYNAMO_DISABLE: '1'}
    when: {llm_engine: false}
  - text: >-
      Run the engine without compiling: `enforce_eager=True` in vLLM, and no `--enable-torch-compile` in
      SGLang.
    when: {llm_engine: true}
  - text: >-
      torch does not bring Triton on Windows. To compile, use WSL or the matching `triton-windows` release.
    when: {os: windows}
  - text: Install a compiler.
    apt: [build-essential]
    when: {compiler: [compiler, InvalidCxxCompiler]}
  - text: If `pip check` reports `triton`, install the version that torch asks for.
    command: python -m pip check
    when: {os: [linux, unknown], compiler: unknown}
references:
  - https://github.com/pytorch/pytorch/blob/v2.13.0/torch/_inductor/exc.py
examples:
  match:
    - 'RuntimeError: Cannot find a working triton installation. Either the package is not installed or it is too old.'
    - 'RuntimeError: Windows not yet supported for torch.compile'
    - "torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:"
    - "CalledProcessError: Command '['/usr/bin/gcc', 'main.c', '-shared', '-lcuda', '-o', '/tmp/a/cuda_utils.cpython-310-x86_64-linux-gnu.so']' returned non-zero exit status 1."
  near_miss:
    - 'A matching Triton is not available, some optimizations will not be enabled.'
