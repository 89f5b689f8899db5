"""Measures paste repair and the traceback readers alone: on a file of issues, and on hostile repetition."""

import argparse
import gzip
import json
import time
from collections.abc import Sequence
from pathlib import Path

from triage.paste import Paste
from triage.tracebacks import read_stacks

UNITS = (
    *(
        "a",
        "A",
        " ",
        "\n",
        "a  ",
        "a\n",
        "\r\n",
        "\r",
        "\x00a",
        "é\u200b",
        "│ ",
        "> ",
        ">\n",
        "`",
        "```\n",
        "~~~\n",
    ),
    *(
        "[",
        "[a](http:",
        "[a](http://b)",
        "**a ",
        "**a** ",
        "<!--",
        "<!---->",
        "<p ",
        "<br>",
        "&lt;",
        "\x1b[",
        "\x1b[0m",
    ),
    *("[rank0]:", '[rank0]: File "a", line 1\n[rank1]: x\n', "(a pid=1) ", "(aaaa", "2025-01-01T00:00:00Z "),
    *(
        'File "',
        "File",
        "File a",
        'File "a", line 1, in f\n',
        'File "a", line 1, in f ',
        'x File "a", line 1\n',
    ),
    *(
        'File "a", line 1 in f (most recent call first):\n',
        '\\n  File \\"',
        'File "a", line 1\nA A A A A A A A: \n',
    ),
    *("Traceback (most recent call last):\n", "AError Traceback (most recent call last) ", "RuntimeError: "),
    *('Traceback (most recent call last): | File "a", line 1 | ', 'File "a", line 1\nKeyError: ' + "a " * 99),
    *(
        "--> 1 ",
        "a.py in f()\n--> 1 x\n",
        "❱ 1 a.py:1 in f ",
        "│ " + "/" * 50 + " ",
        "a.py:1: in f\nE x\n",
        "\nE ",
    ),
    *("frame #0: 0x ", "#1 0x1 in a ( ", "@ 0x1 ", "a(a[0x", "a(+0x1) [0x1]\n", "000: a!0x "),
    *("terminate called after throwing an instance of 'a' what(): ", 'File "' + "a" * 74 + "\n"),
)
TRACEBACK = '\nTraceback (most recent call last):\n  File "a.py", line 3, in f\n    g()\nOSError: x\n'


def seconds_to_read(posts: Sequence[dict[str, str]], runs: int) -> float:
    """The best CPU time, since a busy machine only ever adds to it."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        for post in posts:
            read_stacks(Paste(post), [])
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("issues", type=Path, help="JSON Lines with title and body, gzipped")
    parser.add_argument("--megabytes", type=float, default=1, help="of each repeated unit")
    arguments = parser.parse_args()
    with gzip.open(arguments.issues, "rt", encoding="utf-8") as file:
        posts = [{part: row[part] or "" for part in ("title", "body")} for row in map(json.loads, file)]
    print(f"{seconds_to_read(posts, 5) / len(posts) * 1000:.3f} ms an issue, over {len(posts):,} issues")
    rates = {}
    for unit in UNITS:
        body = unit * int(arguments.megabytes * 1e6 / len(unit.encode())) + TRACEBACK
        rates[unit] = seconds_to_read([{"body": body}], 1) / arguments.megabytes
    for unit in sorted(rates, key=rates.__getitem__, reverse=True)[:12]:
        print(f"{rates[unit]:.2f} s a megabyte of {unit[:60]!a}")


if __name__ == "__main__":
    main()
