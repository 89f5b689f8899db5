"""What `relabel` would do, or did, to one issue, and the ways to print it."""

import csv
import io
import json
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Literal

from triage.render.text import one_line, printable_json

Status = Literal["planned", "done", "skipped"]
# A spreadsheet runs a cell that starts with one of these. Some take the full-width forms too.
_FORMULA = tuple("=+-@＝＋－＠")


@dataclass(slots=True)
class Change:
    number: int
    status: Status = "planned"
    add: list[str] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)
    comment: bool = False
    cause: str | None = None
    confidence: str | None = None
    why: str = ""
    """The line that shows the cause, or the reason for skipping."""
    title: str = ""
    url: str = ""

    @property
    def writes(self) -> int:
        return bool(self.add) + len(self.remove) + self.comment

    def include(self, add: list[str], remove: list[str], comment: bool) -> None:
        self.add = list(dict.fromkeys(self.add + add))
        self.remove = list(dict.fromkeys(self.remove + remove))
        self.comment |= comment

    def skipped(self, reason: str) -> "Change":
        return replace(self, status="skipped", add=[], remove=[], comment=False, why=reason)


def as_json(change: Change) -> str:
    return printable_json(json.dumps({"schema": 1, **asdict(change)}, ensure_ascii=False))


def csv_header() -> str:
    return ",".join(column.name for column in fields(Change))


def as_csv(change: Change) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(_cell, asdict(change).values()))
    return line.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, list):
        value = ", ".join(value)
    elif isinstance(value, bool):
        value = "yes" if value else "no"
    # Where the comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
    pieces = one_line("" if value is None else str(value)).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(_FORMULA) else piece for piece in pieces)


def table_header() -> str:
    return f"{'ISSUE':8}{'CHANGE':56} WHY"


def as_table_row(change: Change) -> str:
    steps = [*(f"+{name}" for name in change.add), *(f"-{name}" for name in change.remove)]
    what = "skipped" if change.status == "skipped" else " ".join(steps + ["comment"] * change.comment)
    sure = f"{change.confidence}: " if change.confidence and change.status != "skipped" else ""
    return f"#{change.number:<7}{one_line(what):56} {one_line(sure + change.why, 100)}".rstrip()
