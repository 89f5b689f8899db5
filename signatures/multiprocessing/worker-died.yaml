title: Another process of the run stopped, and the log does not show why
kind: echo
match:
  - exception: [EOFError, BrokenPipeError, ConnectionResetError]
    frame: {file: 'multiprocess(?:ing)?/(?:connection|spawn|reduction|queues|popen_\w{1,20})\.py|subproc_vec_env|async_vector_env|subprocess_env_manager'}
    confidence: likely
  - output: 'BrokenPipeError: \[WinError (?:109|232)\]|DataLoader worker \(pid(?:\(s\))? [\d, ]{1,200}\) exited unexpectedly|A (?:child )?process in the process pool was terminated abruptly'
    confidence: likely
  - output: ['EOFError(?!: (?:Ran out|EOF when|Compressed|marshal))|BrokenPipeError|ConnectionResetError', 'SubprocVecEnv|AsyncVectorEnv|multiprocessing|remote\.recv']
    confidence: likely
extract:
  - '(?P<unity>mlagents)'
captures: {unity: name}
explanation: >-
  This error only says that the process at the other end of a pipe is gone. Its own error is either further up
  in the output, or was never printed because the process crashed or was killed for memory.
fixes:
  - text: >-
      Post the output from its first line, and the end of Unity's Console or `Player.log`. The first error in
      either is the real one.
    when: {unity: mlagents}
  - text: >-
      Run once in a single process (`DummyVecEnv`, `SyncVectorEnv`, one environment or `num_workers=0`), so
      that the real error is raised directly, and post that output from its first line.
    when: {simulator: true, unity: unknown}
  - text: >-
      Run once in a single process (`num_workers=0`, one GPU), so that the real error is raised directly, and
      post that output from its first line.
    when: {simulator: false, unity: unknown}
references:
  - https://github.com/python/cpython/blob/3.11/Lib/multiprocessing/connection.py
examples:
  match:
    # Python 3.11.7
    - |
      Traceback (most recent call last):
        File "/usr/lib/python3.11/multiprocessing/connection.py", line 430, in _recv_bytes
          buf = self._recv(4)
        File "/usr/lib/python3.11/multiprocessing/connection.py", line 399, in _recv
          raise EOFError
      EOFError
    - |
      RuntimeError: DataLoader worker (pid(s) 4121, 4122) exited unexpectedly
  near_miss:
    - |
      Traceback (most recent call last):
        File "play.py", line 4, in <module>
          action = input()
      EOFError: EOF when reading a line
