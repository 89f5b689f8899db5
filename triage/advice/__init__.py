"""Fixes worked out for one machine and one project's pins."""

from collections.abc import Callable
from dataclasses import dataclass

from triage.advice import shell
from triage.advice.placeholders import Filler
from triage.catalogue.schema import FixSpec, Signature
from triage.environment.conditions import Captures, holds
from triage.environment.situation import Situation
from triage.report import Fix, Missing

COMPUTED: dict[str, Callable[[Situation, Captures], list[Fix]]] = dict.fromkeys(
    ("torch-build", "driver-update", "torch-companions", "install-module", "python-release", "gpu-memory"),
    lambda situation, captures: [],
)


@dataclass(slots=True)
class Advice:
    explanation: str
    fixes: list[Fix]
    check: str | None
    tailored: bool
    """A computed or conditional fix applied, so there is more to say than the error did."""


def advise(signature: Signature, situation: Situation, captures: Captures) -> Advice:
    filler = Filler(situation, captures, signature.captures)
    details = [
        filler.sentence(detail.text)
        for detail in signature.details
        if holds(detail.when, situation, captures)
    ]
    fixes: list[Fix] = []
    tailored = False
    for spec in signature.fixes:
        if not holds(spec.when, situation, captures):
            continue
        if spec.computed:
            offered = COMPUTED[spec.computed](situation, captures)
        else:
            offered = [fix] if (fix := _written(spec, filler)) else []
        tailored |= bool(offered and (spec.computed or spec.when))
        fixes += [fix for fix in offered if fix not in fixes]
    check = filler.command(signature.check) if signature.check else None
    if check and not shell.runs_here(check, situation):
        check = None
    return Advice(" ".join([signature.explanation, *filter(None, details)]), fixes, check, tailored)


def _written(spec: FixSpec, filler: Filler) -> Fix | None:
    situation = filler.situation
    text = filler.sentence(spec.text or "")
    templates = [spec.command] if spec.command else spec.pip or spec.apt or spec.conda or spec.env.values()
    words = [word for template in templates if (word := filler.command(template)) is not None]
    if text is None or len(words) < len(templates):
        return None
    if spec.pip:
        return Fix(text=text, command=shell.pip(situation, words))
    if spec.apt:
        return shell.apt_fix(text, words, situation)
    if spec.conda:
        return shell.conda_fix(text, words, situation)
    if spec.env:
        return shell.env_fix(text, dict(zip(spec.env, words, strict=True)), situation)
    if spec.command:
        return shell.labelled(text, words[0], situation) if shell.runs_here(words[0], situation) else None
    return Fix(text=text)


def missing_facts(signature: Signature | None, situation: Situation, captures: Captures) -> list[Missing]:
    """What would change the diagnosis or the fix. `signature` is the leading finding's, if there is one."""
    return []
