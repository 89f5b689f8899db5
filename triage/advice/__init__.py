"""Fixes worked out for one machine and one project's pins."""

from collections.abc import Callable
from dataclasses import dataclass

from triage.catalogue.schema import Signature
from triage.environment.conditions import Captures, holds
from triage.environment.situation import Situation
from triage.report import Fix, Missing

COMPUTED: dict[str, Callable[[Situation, Captures], list[Fix]]] = {}


@dataclass(slots=True)
class Advice:
    explanation: str
    fixes: list[Fix]
    check: str | None
    tailored: bool
    """A computed or conditional fix applied, so there is more to say than the error did."""


def advise(signature: Signature, situation: Situation, captures: Captures) -> Advice:
    specs = [spec for spec in signature.fixes if holds(spec.when, situation, captures)]
    fixes = [Fix(text=spec.text, command=spec.command) for spec in specs if spec.text]
    return Advice(signature.explanation, fixes, signature.check, any(spec.when for spec in specs))


def missing_facts(signature: Signature | None, situation: Situation, captures: Captures) -> list[Missing]:
    """What would change the diagnosis or the fix. `signature` is the leading finding's, if there is one."""
    return []
