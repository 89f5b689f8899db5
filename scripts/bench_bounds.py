"""Measures how time and memory grow on large and repetitive logs, each in a process of its own.

python scripts/bench_bounds.py [--megabytes 5] [NAME...]
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor

from triage import comment, diagnose

FAILURE = """
Traceback (most recent call last):
  File "train.py", line 9, in <module>
    policy(observation)
RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x17 and 24x64)
"""
UNITS = {
    "training log": "2025-03-01 10:00:00 INFO step 1200 | reward 13.52 | loss 0.0312 | fps 4810 | cuda:0\n",
    "progress bars": " 45%|████▌     | 450/1000 [00:45<00:55,  9.95it/s]\r",
    "one word": "a",
    "short words": "a  ",
    "blank lines": "\n",
    "digits": "1.",
    "quotes": 'File "',
    "fences": "```\n",
    "backticks": "`a",
    "brackets": "[",
    "links": "[a](http://",
    "tags": "<details><!--",
    "entities": "&lt;",
    "emphasis": "**a",
    "colours": "\x1b[31m",
    "escapes": '\\n  File \\"',
    "quoting": "> ",
    "ranks": '[rank0]: File "a.py", line 1, in f\n[rank1]: x\n',
    "workers": "(Worker pid=1) ",
    "headers": "Traceback (most recent call last):\n",
    "frames": '  File "/x/site-packages/torch/nn/modules/module.py", line 1, in f\n    g()\n',
    "tracebacks": 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\nKeyError: 1\n',
    "exceptions": "RuntimeError: ",
    "notebook frames": "Cell In[1], line 1\n----> 1 f()\n",
    "rich frames": "│ /a/b.py:1 in f │\n│ ❱ 1 g() │\n",
    "native frames": "frame #1: f() + 0x1 (0x1 in /a.so)\n",
    "near misses": "cuda error out of mat1 and mat2 shapes ",
    "versions": "torch 2.1.0 python 3.8 cuda 11.8 RTX 3090 ubuntu ",
}


def measure(name: str, size: int) -> tuple[float, float, bool]:
    """CPU seconds, peak megabytes, and whether the failure after the repetition was found."""
    diagnose(FAILURE)
    text = UNITS[name] * (size // len(UNITS[name].encode())) + FAILURE
    started = time.process_time()
    report = diagnose(text)
    comment(report)
    seconds = time.process_time() - started
    return (
        seconds,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        report.cause == "tensor.matmul-shape",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(UNITS))
    parser.add_argument("--megabytes", type=float, default=5)
    arguments = parser.parse_args()
    size = int(arguments.megabytes * 1e6)
    print(f"{'repeated':18}{'CPU s':>7}{'x a tenth':>11}{'peak MB':>9}  cause after it")
    for name in arguments.names:
        with ProcessPoolExecutor(1) as pool:
            small, (seconds, megabytes, found) = pool.map(measure, [name] * 2, [size // 10, size])
        print(
            f"{name:18}{seconds:7.2f}{seconds / small[0]:11.1f}{megabytes:9.0f}  {'found' if found else 'LOST'}"
        )


if __name__ == "__main__":
    main()
