title: The CUDA compiler bundled with this build is older than the GPU
match:
  - output: 'invalid value for -{0,2}gpu-arch'
explains: [torch.compile-backend]
explanation: >-
  Scripted functions are compiled at run time by the NVRTC library that ships with torch, and that copy does
  not know this card. Ordinary operations still work, which hides the mismatch. The driver and the system's
  CUDA toolkit are not at fault.
details:
  - text: '{gpu_chain}'
fixes:
  - computed: torch-build
  - text: >-
      To keep this torch for now, turn TorchScript off. The same functions then run uncompiled and somewhat
      slower; code that exports or loads a scripted policy needs it back on.
    env: {PYTORCH_JIT: '0'}
    when: {framework: [torch, unknown]}
needs: [gpu, cuda_build]
check: python -c "import torch; print(torch.version.cuda, torch.cuda.get_device_capability())"
replay: nvrtc_arch
references:
  - https://github.com/Improbable-AI/walk-these-ways/issues/72
  - https://github.com/Hellod035/LeggedLab/issues/43
examples:
  match:
    - |
      RuntimeError: The following operation failed in the TorchScript interpreter.
      RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)
  near_miss:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
