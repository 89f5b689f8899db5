"""Scores the torch release that is read from line numbers.

    python scripts/score_torch_frames.py FILE

FILE is JSON Lines. A row has `id`, a `body` that holds frames and no version, and `expect.torch`.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import triage
from triage.paste.damage import DAMAGES


def minor(release: str) -> str:
    return ".".join(release.split(".")[:2])


def score(rows: list[dict[str, Any]], damage: Callable[[str], str], list_misses: bool) -> str:
    answered = right = narrowed = 0
    for row in rows:
        fact = triage.diagnose(damage(row["body"])).environment.torch
        minors = set(map(minor, fact.candidates)) if fact else set()
        is_right = minor(row["expect"]["torch"]) in minors
        answered += bool(minors)
        right += is_right
        narrowed += is_right and len(minors) == 1
        if list_misses and not is_right:
            print(f"{row['id']}: expected {row['expect']['torch']}, read {fact.value if fact else 'nothing'}")
    share = max(answered, 1)
    return (
        f"answered {answered} of {len(rows)} ({answered / len(rows):.0%}); of those, {right} right "
        f"({right / share:.0%}) and {narrowed} right to one minor ({narrowed / share:.0%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    rows = [json.loads(line) for line in parser.parse_args().file.read_bytes().splitlines() if line.strip()]
    print(f"as posted: {score(rows, str, list_misses=True)}")
    for name in ("flattened", "markdown"):
        print(f"{name}: {score(rows, DAMAGES[name], list_misses=False)}")


if __name__ == "__main__":
    main()
