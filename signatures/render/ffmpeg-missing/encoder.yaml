title: The FFmpeg on this path was built without the encoder that the code asks for
match:
  - output: 'Unknown encoder .(?P<encoder>libsvtav1|libx264|libx265|h264)\b'
  - output: 'UnknownCodecError: .?(?P<encoder>libsvtav1|libx264)'
captures: {encoder: name}
explanation: >-
  Encoders are chosen when FFmpeg is compiled. The build in Anaconda's default channel has neither
  `libx264` nor `libsvtav1`, which LeRobot uses, and it hides any system FFmpeg while the environment is active.
fixes:
  - text: Install conda-forge's build, which has both.
    conda: ['ffmpeg=7.1.1']
  - text: Or set the code's `vcodec` to an encoder that the check below lists.
check: ffmpeg -hide_banner -encoders
references:
  - https://github.com/huggingface/lerobot/issues/458
  - https://github.com/huggingface/lerobot/issues/705
  - https://github.com/huggingface/lerobot/issues/941
examples:
  match:
    - "[vost#0:0 @ 0x5581] Unknown encoder 'libsvtav1'"
  near_miss:
    - 'Stream #0:0 -> #0:0 (png (native) -> av1 (libsvtav1))'
