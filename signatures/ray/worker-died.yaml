title: A Ray worker died, and the log does not show why
kind: echo
match:
  - output: 'The actor died unexpectedly before finishing|worker died or was killed while executing|The worker died unexpectedly while executing|actor is dead because its worker process has died|Worker unexpectedly exits with a connection error|Worker exits unexpectedly'
    confidence: likely
  - exception: [ActorDiedError, RayActorError, WorkerCrashedError, ActorUnavailableError]
    unless: {output: 'error raised in its creation task'}
    confidence: likely
  # The name alone, as a title or a sentence gives it.
  - output: 'ActorDiedError|RayActorError|WorkerCrashedError'
    when: {traceback: false}
    unless: {output: 'error raised in its creation task'}
    confidence: likely
explanation: >-
  Ray only noticed that the process was gone. The possible reasons that it lists, such as the OOM killer and
  SIGSEGV, are printed every time and are not a finding.
fixes:
  - text: >-
      Post the end of the dead worker's own log. It is the `worker-*.err` file with its process id in the
      name, under `/tmp/ray/session_latest/logs` on its node.
  - text: If that log just stops, see whether the kernel killed it for memory.
    command: sudo dmesg -T | grep -i "out of memory"
    when: {os: [linux, unknown]}
references:
  - https://github.com/ray-project/ray/blob/master/python/ray/exceptions.py
examples:
  match:
    - |
      ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.
    - 'The job ends with an ActorDiedError after step 40.'
  near_miss:
    - |
      ray.exceptions.RayTaskError(KeyError): ray::Worker.step()
      KeyError: 'reward'
