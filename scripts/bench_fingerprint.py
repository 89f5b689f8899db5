"""Measures fingerprints on an export: how they survive damage, and how they split a shared last line.

python scripts/bench_fingerprint.py ISSUES.jsonl.gz [--read N --seed S]
"""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Callable

from triage.batch import Row, read_rows
from triage.engine import examine
from triage.fingerprint import Failure
from triage.paste.damage import DAMAGES

MOVES: dict[str, Callable[[str], str]] = {
    "other paths": lambda log: re.sub(
        r"/(?:home|Users)/\w+/|(?<=[ \"'])/(?:opt|root|mnt|data|workspace)/", "/srv/lab/run7/", log
    ).replace("C:\\Users\\", "D:\\work\\people\\"),
    "other line numbers": lambda log: re.sub(
        r"(\", line |\.(?:cc|cpp|cu|h|py):)(\d+)", lambda found: f"{found[1]}{int(found[2]) + 17}", log
    ),
    "other addresses": lambda log: re.sub(r"0x[0-9a-f]{8,16}\b", "0x7fabcdef0120", log),
}


def failure_of(row: Row, change: Callable[[str], str] = str) -> Failure | None:
    return examine({name: change(text) for name, text in row.parts.items()}, title=row.title).failure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("issues")
    parser.add_argument("--read", type=int, metavar="N", help="print N groups drawn at random instead")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    keyed = [(row, failure) for row in read_rows(arguments.issues) if (failure := failure_of(row))]
    groups, last_lines = defaultdict(list), defaultdict(list)
    for row, failure in keyed:
        groups[failure.fingerprint].append((row, failure))
        if failure.frame:
            last_lines[failure.exception, failure.message].append(failure.fingerprint)
    repeated = [group for group in groups.values() if len(group) > 1]
    print(f"{len(keyed)} issues have a fingerprint; {sum(map(len, repeated))} are in {len(repeated)} groups")
    if arguments.read:
        for group in random.Random(arguments.seed).sample(repeated, min(arguments.read, len(repeated))):
            print()
            for row, failure in group:
                place = f"{failure.frame.file[-40:]} {failure.frame.function}" if failure.frame else ""
                print(f"{row.source} {row.title[:90]!r}\n    {failure.message[:170]!r} {place}")
        return
    shared = [keys for keys in last_lines.values() if len(keys) > 1]
    print(
        f"{sum(map(len, shared))} tracebacks share {len(shared)} last lines,"
        f" and have {sum(len(set(keys)) for keys in shared)} fingerprints"
    )
    for name, change in {**MOVES, **DAMAGES}.items():
        touched = [pair for pair in keyed if any(change(text) != text for text in pair[0].parts.values())]
        after = ((failure_of(row, change), failure) for row, failure in touched)
        kept = sum(new is not None and new.fingerprint == old.fingerprint for new, old in after)
        print(f"{name:20} {kept:5} of {len(touched):5} unchanged  {kept / max(len(touched), 1):.1%}")


if __name__ == "__main__":
    main()
