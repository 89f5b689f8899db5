title: pip could not reach the package index
match:
  - output:
      - 'after connection broken by|There was a problem confirming the ssl certificate'
      - 'No matching distribution found for|Could not find a version that satisfies the requirement'
    # Where pip lists releases, some index did answer.
    unless: {output: 'from versions: \d'}
extract:
  - '(?P<fault>SSL|Proxy)Error'
captures: {fault: name}
explanation: >-
  The connection errors come first, and pip then reports the empty answer as if no release existed. The package
  and its version are probably fine.
fixes:
  - text: >-
      The secure connection failed. Behind a proxy that inspects traffic, give pip that proxy's certificate with
      `--cert`. Otherwise check the clock, and that `import ssl` works in this Python.
    when: {fault: SSL}
  - text: The proxy did not answer. Correct or unset `HTTPS_PROXY` and `HTTP_PROXY`.
    when: {fault: Proxy}
  - text: >-
      Check this machine's network and DNS, and any mirror in pip's settings. If it needs a proxy, set
      `HTTPS_PROXY`.
  - text: With no network here, run `pip download` elsewhere and install with `--no-index --find-links`.
check: python -m pip config list
references:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/index/collector.py
examples:
  match:
    - |
      WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'NewConnectionError('Failed to establish a new connection: [Errno -2] Name or service not known')': /simple/gymnasium/
      ERROR: Could not find a version that satisfies the requirement gymnasium (from versions: none)
  near_miss:
    - |
      WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError': /simple/trl/
      ERROR: Could not find a version that satisfies the requirement trl==0.1 (from versions: 1.20.0)
