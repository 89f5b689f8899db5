"""Measures how time and memory grow on large and repetitive logs, each in a process of its own under 1 GiB.

python scripts/bench_bounds.py [--megabytes 5] [NAME...]
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor

from triage import comment, diagnose
from triage.catalogue.files import read_folder
from triage.catalogue.store import BUILTIN, load_builtin
from triage.paste.decode import decode
from triage.render.terminal import report_lines

MEMORY_CAP = 1 << 30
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
    "capitals": "A",
    "spaces": " ",
    "short lines": "a\n",
    "windows lines": "a\r\n",
    "nulls": "\x00abcde",
    "invisible": "é\u200b",
    "borders": "│ ",
    "boxed paths": "│ " + "/" * 50 + " ",
    "chinese": "显卡驱动版本为，训练报错。",
    "emoji and markup": "> 😀 **a** `b` &lt; <b>c</b> [d](http://e) \x1b[0m \\_\\_ <br>  ```\r\n",
    "quoted lines": ">\n",
    "tildes": "~~~\n",
    "closed links": "[a](http://b)",
    "closed emphasis": "**a** ",
    "open emphasis": "**a ",
    "comments": "<!---->",
    "open tags": "<p ",
    "open colours": "\x1b[",
    "bare ranks": "[rank0]:",
    "open brackets": "(aaaa",
    "clocks": "2025-01-01T00:00:00Z ",
    "files": "File a",
    "flat frames": 'File "a", line 1, in f ',
    "prefixed frames": 'x File "a", line 1\n',
    "wrapped frames": 'File "' + "a" * 74 + "\n",
    "piped tracebacks": 'Traceback (most recent call last): | File "a", line 1 | ',
    "reversed logs": 'KeyError: 1\nFile "a", line 1\nTraceback (most recent call last):\n',
    "thread dumps": 'File "a", line 1 in f (most recent call first):\n',
    "near exceptions": 'File "a", line 1\nA A A A A A A A: \n',
    "long messages": 'File "a", line 1\nKeyError: ' + "a " * 99,
    "notebook headers": "AError Traceback (most recent call last) ",
    "arrows": "--> 1 ",
    "old notebooks": "a.py in f()\n--> 1 x\n",
    "pointers": "❱ 1 a.py:1 in f ",
    "pytest frames": "a.py:1: in f\nE x\n",
    "pytest marks": "\nE ",
    "gdb frames": "#1 0x1 in a ( ",
    "glog frames": "@ 0x1 ",
    "glibc frames": "a(+0x1) [0x1]\n",
    "open glibc frames": "a(a[0x",
    "kit frames": "000: a!0x ",
    "aborts": "terminate called after throwing an instance of 'a' what(): ",
    "zeros": "0x00",
    "images": "![error](",
    "turns": "[maintainer] a commented on May 1 [reporter] ",
    "paths": "/home/a/conda/lib/python3.8/site-packages",
    "assertions": "a.cu:1: Check failed: Assertion `a",
}


def mixtures() -> dict[str, str]:
    """Units that set off many signatures at once, so that the failure after them need not lead."""
    signatures = [file.signature for file in read_folder(BUILTIN) if file.signature]
    examples = [log for each in signatures if each.examples for log in each.examples.match]
    return {
        "every literal": " ".join(text for texts in load_builtin()["literals"].values() for text in texts),
        "every example": "\n".join(examples),
        "the failure": FAILURE,
        "dead workers": FAILURE.rpartition("RuntimeError")[0] + "EOFError\nBrokenPipeError: [Errno 32]\n",
    }


def parse(log: bytes) -> tuple[float, str | None]:
    """The CPU seconds of all that `triage parse` does with a file, in each of its forms, and the cause."""
    started = time.process_time()
    report = diagnose(decode(log))
    comment(report), report.model_dump_json(), list(report_lines(report))
    return time.process_time() - started, report.cause


def measure(unit: bytes, size: int) -> str:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    small, large = ((unit * (length // len(unit) or 1)) + FAILURE.encode() for length in (size // 10, size))
    # The first run compiles patterns, which would flatter the growth.
    tenth = min(parse(small)[0] for _ in range(2))
    seconds, cause = parse(large)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"{seconds:7.2f}{seconds / tenth:11.1f}{megabytes:9.0f}  {cause or 'LOST'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=[])
    parser.add_argument("--megabytes", type=float, default=5)
    arguments = parser.parse_args()
    print(f"{'repeated':18}{'CPU s':>7}{'x a tenth':>11}{'peak MB':>9}  cause after it")
    units = UNITS | mixtures()
    for name in arguments.names or units:
        with ProcessPoolExecutor(1) as pool:
            figures = pool.submit(measure, units[name].encode(), int(arguments.megabytes * 1e6)).result()
        print(f"{name:18}{figures}", flush=True)


if __name__ == "__main__":
    main()
