"""The named facts that a signature's `when` can test."""

from collections.abc import Callable, Mapping

from triage.environment.situation import Situation
from triage.report import Capture, Evidence

Wanted = bool | int | str | list[bool | int | str]
Captures = Mapping[str, Capture]

FACTS: dict[str, Callable[[Situation, Captures], Capture | None]] = {
    "os": lambda situation, _: situation.environment.os.value if situation.environment.os else None,
    "traceback": lambda situation, _: any(stack.exception for stack in situation.stacks),
}


def value_of(name: str, situation: Situation, captures: Captures) -> Capture | None:
    """A capture, else a named fact; None where it is unknown."""
    if name in captures:
        return captures[name]
    return FACTS[name](situation, captures) if name in FACTS else None


def holds(when: Mapping[str, Wanted], situation: Situation, captures: Captures) -> bool:
    for name, wanted in when.items():
        value = value_of(name, situation, captures)
        if ("unknown" if value is None else value) not in (wanted if isinstance(wanted, list) else [wanted]):
            return False
    return True


def grounds(when: Mapping[str, Wanted], situation: Situation) -> list[Evidence]:
    """The quotations that the tested facts rest on."""
    return []
