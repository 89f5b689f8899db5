"""`triage eval`."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict

from pydantic import ValidationError

from triage.batch import Row, read_rows
from triage.cli import options
from triage.engine import diagnose
from triage.errors import InputError
from triage.evaluation import FACTS, Expected, Score
from triage.paste.damage import DAMAGES
from triage.render.terminal import Line, section, show
from triage.render.text import one_line

_MEASURES = [
    "precision",
    "recall",
    "silent on requests and questions",
    "still right when damaged",
    "exceptions",
]
_MEASURES += [measure for fact in FACTS for measure in (fact, f"{fact} not invented")]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="JSON Lines with title, body and expect")
    parser.add_argument(
        "--split",
        choices=("all", "dev", "held-out"),
        default="all",
        help="held-out is every third row, and dev is the rest",
    )
    parser.add_argument("--damage", choices=DAMAGES, help="damage each body first")
    parser.add_argument("--quiet", action="store_true", help="leave out the misses, so that they stay unread")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options.add_signatures(parser)


def run(arguments: argparse.Namespace) -> int:
    catalogue = options.catalogue_of(arguments)
    rows = [(row, _expected(row)) for row in read_rows(arguments.file)]
    labels = {label for _, expected in rows for label in (expected.cause, *expected.also) if label}
    score = Score()
    for number, (row, expected) in enumerate(rows, 1):
        if arguments.split not in ("all", "held-out" if number % 3 == 0 else "dev"):
            continue
        report = diagnose(row.parts, title=row.title, catalogue=catalogue)
        if arguments.damage:
            was_right = expected.accepts(report.cause)
            parts = {name: DAMAGES[arguments.damage](text) for name, text in row.parts.items()}
            report = diagnose(parts, title=row.title, catalogue=catalogue)
            if was_right:
                score.count("still right when damaged", expected.accepts(report.cause))
        score.add(row.source, expected, report, labels)
    misses = [] if arguments.quiet else sorted(score.misses, key=lambda miss: miss.what)
    measures = {name: (score.right[name], score.asked[name]) for name in _MEASURES if score.asked[name]}
    if arguments.json:
        shares = {
            name: {"right": right, "of": of, "share": right / of} for name, (right, of) in measures.items()
        }
        print(json.dumps({"rows": score.rows, "measures": shares, "misses": list(map(asdict, misses))}))
        return 0
    listed = (
        ("", "  " + one_line(f"{m.source} {m.what}: expected {m.expected}, got {m.got}")) for m in misses
    )
    show([("bold", f"{score.rows} rows"), *_table(measures), *section("Misses", listed)])
    return 0


def _expected(row: Row) -> Expected:
    if row.error:
        raise InputError(f"{row.source}: {row.error}")
    try:
        return Expected.model_validate(row.data.get("expect"))
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"{row.source}: {'.'.join(map(str, ('expect', *first['loc'])))}: {first['msg']}"
        ) from error


def _table(measures: dict[str, tuple[int, int]]) -> Iterator[Line]:
    for name, (right, asked) in measures.items():
        yield "", f"  {name:34}{right / asked:7.1%}  {right} of {asked}"
