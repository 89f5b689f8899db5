"""Scores reports against a labelled corpus."""

import re
from collections import Counter
from dataclasses import dataclass, field

from pydantic import BaseModel

from triage.catalogue.relations import satisfies
from triage.report import Environment, Fact, Report

FACTS = ("os", "python", "torch", "cuda", "gpu")


class Expected(BaseModel):
    """A row's `expect`. A fact that is absent is not scored; one that is null must not be claimed."""

    cause: str | None
    also: list[str | None] = []
    failure: bool = True
    os: str | None = None
    python: str | None = None
    torch: str | None = None
    cuda: list[str] | None = None
    gpu: str | None = None
    exceptions: list[str | None] | None = None

    def accepts(self, cause: str | None) -> bool:
        """Whether a cause was named, and is one of the answers."""
        return any(cause and answer and satisfies(cause, answer) for answer in (self.cause, *self.also))


@dataclass(slots=True)
class Miss:
    source: str
    what: str
    expected: object
    got: object


@dataclass(slots=True)
class Score:
    """`right` over `asked` for each measure."""

    rows: int = 0
    right: Counter[str] = field(default_factory=Counter)
    asked: Counter[str] = field(default_factory=Counter)
    misses: list[Miss] = field(default_factory=list)

    def count(self, measure: str, right: bool) -> bool:
        self.asked[measure] += 1
        self.right[measure] += right
        return right

    def add(self, source: str, expected: Expected, report: Report, labels: set[str]) -> None:
        """`labels` are the ids that the corpus knows; any other, on an unlabelled failure, is for reading."""
        self.rows += 1
        self._add_cause(source, expected, report.cause, labels)
        if expected.exceptions is not None:
            got = [traceback.exception for traceback in report.tracebacks]
            if not self.count("exceptions", got == expected.exceptions):
                self.misses.append(Miss(source, "exceptions", expected.exceptions, got))
        for name in FACTS:
            if name in expected.model_fields_set:
                self._add_fact(source, name, getattr(expected, name), report.environment)

    def _add_cause(self, source: str, expected: Expected, cause: str | None, labels: set[str]) -> None:
        answers = [expected.cause, *expected.also]
        right = expected.accepts(cause)
        is_new = cause is not None and not any(satisfies(cause, label) for label in labels)
        if is_new and expected.cause is None and expected.failure:
            self.misses.append(Miss(source, "new id, to read", None, cause))
            return
        if cause:
            self.count("precision", right)
        if None not in answers:
            self.count("recall", right)
        if not expected.failure:
            self.count("silent on requests and questions", cause is None)
        if not right and (cause or None not in answers):
            self.misses.append(Miss(source, "cause", expected.cause, cause))

    def _add_fact(self, source: str, name: str, shown: str | list[str] | None, found: Environment) -> None:
        keys = ("cuda_build", "cuda_toolkit", "cuda_driver") if name == "cuda" else (name,)
        facts: list[Fact] = [fact for key in keys if (fact := getattr(found, key))]
        facts = [fact for fact in facts if name != "cuda" or fact.value[0].isdigit()]
        if shown:
            wanted = [shown] if isinstance(shown, str) else shown
            right = self.count(name, any(_agrees(name, fact.value, one) for fact in facts for one in wanted))
        else:
            right = self.count(f"{name} not invented", all(fact.basis != "stated" for fact in facts))
        if not right:
            self.misses.append(Miss(source, name, shown or None, [fact.value for fact in facts]))


def _agrees(name: str, value: str, label: str) -> bool:
    if name == "gpu":
        ours, theirs = (
            re.sub(r"nvidia|geforce|tesla|amd|radeon|[\W_]", "", text.lower()) for text in (value, label)
        )
        return theirs in ours or ours in theirs
    # A label may be shorter than the fact, and 2.1 is how people write 2.1.0.
    return satisfies(f"{value}.0", label)
