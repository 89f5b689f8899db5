"""Signatures indexed by what can set each one off, so that a post pays only for those it might match."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from triage.catalogue import intent
from triage.catalogue.boilerplate import MASKS
from triage.catalogue.relations import explained_by
from triage.catalogue.schema import Signature
from triage.environment import reader
from triage.scan import Hits, Pattern, Scanner

Data = dict[str, Any]
"""A validated signature, as plain values."""

_FOREIGN_PATTERN_SECONDS = 0.1


def exception_source(name: str) -> str:
    """A pattern for an exception's name where it is raised or quoted, and not merely spoken of."""
    return rf"(?-i:{re.escape(name)})(?= ?:| \x03)"


def scanned_sources(data: Data) -> Iterator[tuple[str, bool]]:
    """Each pattern that is sought in the whole post, and whether a hit makes the signature a candidate."""
    for clause in data["match"]:
        for test in (clause, *clause.get("unless", ())):
            sources = [test["message"]] if "message" in test else []
            sources += test.get("output", ())
            yield from ((source, test is clause and index == 0) for index, source in enumerate(sources))
            if "message" not in test:
                triggers = test is clause and not sources
                yield from ((exception_source(name), triggers) for name in test.get("exception", ()))
    yield from ((source, False) for source in data.get("already_known", ()))


class Index:
    def __init__(
        self,
        version: str,
        signatures: Mapping[str, Data],
        literals: Mapping[str, list[str]],
        foreign: frozenset[str] = frozenset(),
    ) -> None:
        self.version = version
        self.signatures = signatures
        self.literals = literals
        self.foreign = foreign
        """Ids whose patterns someone else wrote, and so run under a time limit."""
        self._models: dict[str, Signature] = {}
        self._patterns: dict[tuple[str, bool], Pattern] = {}
        self._consequences: dict[str, frozenset[str]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Index, (self.version, self.signatures, self.literals, self.foreign)

    def signature(self, signature_id: str) -> Signature:
        if signature_id not in self._models:
            self._models[signature_id] = Signature.model_validate(self.signatures[signature_id])
        return self._models[signature_id]

    def pattern(self, signature_id: str, source: str) -> Pattern:
        key = source, signature_id in self.foreign
        if key not in self._patterns:
            timeout = _FOREIGN_PATTERN_SECONDS if key[1] else None
            self._patterns[key] = Pattern(source, self.literals.get(source), timeout=timeout)
        return self._patterns[key]

    @cached_property
    def explains(self) -> dict[str, list[str]]:
        return {key: data.get("explains", []) for key, data in self.signatures.items()}

    def consequences(self, signature_id: str) -> frozenset[str]:
        if signature_id not in self._consequences:
            self._consequences[signature_id] = explained_by(signature_id, self.explains)
        return self._consequences[signature_id]

    def scan(self, text: str) -> Hits:
        return self._scanner.scan(text)

    def candidates(self, causes: Iterable[Pattern | str]) -> set[str]:
        """The signatures that any of these patterns, exception names or matched ids can set off."""
        triggers = self._triggers
        return {key for cause in causes if cause in triggers for key in triggers[cause]}

    @cached_property
    def _scanner(self) -> Scanner:
        ours = {
            self.pattern(key, source): None
            for key, data in self.signatures.items()
            for source, _ in scanned_sources(data)
        }
        return Scanner([*ours, *MASKS, *intent.PATTERNS, *reader.PATTERNS])

    @cached_property
    def _triggers(self) -> dict[Pattern | str, list[str]]:
        triggers: dict[Pattern | str, list[str]] = {}
        for key, data in self.signatures.items():
            causes: list[Pattern | str] = [
                self.pattern(key, s) for s, sets_off in scanned_sources(data) if sets_off
            ]
            for clause in data["match"]:
                if "message" not in clause and "output" not in clause:
                    causes += clause.get("exception") or clause["symptom"]
            for cause in causes:
                triggers.setdefault(cause, []).append(key)
        return triggers
