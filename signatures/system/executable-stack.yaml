title: glibc 2.41 and later refuse a library that asks for an executable stack
match:
  - output: 'cannot enable executable stack'
extract:
  - '(?P<library>[\w+.-]{1,60}\.so[\d.]{0,12}): cannot enable'
captures: {library: filename}
explains: [system.library-missing, python.module-missing]
explanation: >-
  Some older builds, PyTorch's among them, are marked by accident as needing an executable stack. glibc used
  to grant that on loading and no longer does, so the same environment breaks after a system upgrade or in a
  newer image.
details:
  - text: The library is `{library}`.
fixes:
  - text: Upgrade the package that the library belongs to, if the project allows it.
  - text: >-
      Or clear the mark with `patchelf --clear-execstack` (patchelf 0.18 or later) on that file in your
      environment.
check: ldd --version
references:
  - https://github.com/conda-forge/pytorch-cpu-feedstock/issues/350
  - https://github.com/OpenNMT/CTranslate2/issues/1849
examples:
  match:
    - |
      ImportError: libtorch_cpu.so: cannot enable executable stack as shared object requires: Invalid argument
  near_miss:
    - |
      ld: warning: start.o: missing .note.GNU-stack section implies executable stack
