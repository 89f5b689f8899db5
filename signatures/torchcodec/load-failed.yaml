title: TorchCodec found no FFmpeg libraries that it can use, or was built for another torch
match:
  - output: 'Could not load libtorchcodec|(?:start|end) of libtorchcodec loading traceback'
  - output: 'libtorchcodec\w{0,20}\.(?:so|dylib|dll).{0,40}(?:undefined symbol|cannot open shared)'
  - output: 'Could not load this library: .{0,200}libtorchcodec'
  - output: 'FFmpeg is not properly installed in your environment|is not compatible with this version of TorchCodec'
extract:
  - '(?P<fault>undefined) symbol: _ZN'
captures: {fault: name}
explains: [system.library-missing, system.glibcxx, torch.companion-mismatch, torch.dll-load, render.ffmpeg-missing]
explanation: >-
  TorchCodec needs FFmpeg's shared libraries, which a static `ffmpeg` program does not provide, and each of
  its releases works with one torch release. It tries every FFmpeg version in turn, so most of the listed
  errors are expected; the one that differs from the rest is the real one.
fixes:
  - text: The undefined symbol shows a torch mismatch. Install the TorchCodec that its README's table gives for your torch.
    when: {fault: undefined}
  - text: Install FFmpeg 7 with its libraries in the same environment.
    conda: ['ffmpeg=7.1.1']
    when: {fault: unknown}
  - text: Install FFmpeg with its shared libraries.
    apt: [ffmpeg]
    when: {conda: false, fault: unknown}
  - text: On Windows, use a "full-shared" FFmpeg build, which has the DLLs, and put its `bin` folder on `PATH`.
    when: {os: windows}
  - text: If FFmpeg is there, match TorchCodec to torch by the table in its README (0.7 goes with torch 2.8, for example).
    when: {fault: unknown}
  - text: LeRobot can decode without it. Pass `--dataset.video_backend=pyav`.
check: python -m pip show torch torchcodec
references:
  - https://github.com/huggingface/lerobot/issues/964
  - https://github.com/huggingface/lerobot/issues/3976
  - https://github.com/meta-pytorch/torchcodec/issues/912
examples:
  match:
    - |
      RuntimeError: Could not load libtorchcodec. Likely causes:
      [start of libtorchcodec loading traceback]
      FFmpeg version 7: libavutil.so.59: cannot open shared object file: No such file or directory
    - |
      1. FFmpeg is not properly installed in your environment. We support versions 4, 5, 6 and 7.
  near_miss:
    - "ModuleNotFoundError: No module named 'torchcodec'"
