"""The line that opens a traceback, and what the text before it says about it."""

import re

from triage.tracebacks.marks import Mark, from_both_ends

_HEADER = re.compile(r"Traceback\s?\(most\srecent\scall\slast\)(\s?:)?")
_CLASS_BEFORE = re.compile(
    r"(?<![\w.])(?:[\w.]{0,80}\.)?(_?[A-Z]\w{1,80}|error|gaierror|timeout)(?:\(\w{1,60}\))?\s?$"
)
_CHAIN = re.compile(r"another\sexception\soccurred|direct\scause\sof\sthe\sfollowing\sexception")
_IGNORED = re.compile(r"Exception ignored (?:in|on|while)|Error in (?:atexit\._run_exitfuncs|sys\.exitfunc)")
# Frames after these say where something was defined or called, and not where it failed.
_ASIDE = re.compile(
    r"defined\sat[: ]|Original\sstack\strace|Caused\sby\sop|of\sTorchScript|TorchScript\sinterpreter"
    r"|in\s(?:user|converted)\scode:|Call\sstack:|Stack\s\(most\srecent|[Tt]raceback\sof\s(?:forward\scall|python)"
    r"|Python\s[Cc]all\s?[Ss]tacks|created\sat\s?[:(]|being\scompiled|from\suser\scode:|allocated\sat"
)
_LEAD_IN = 300


def header_marks(text: str) -> list[Mark]:
    marks = []
    for found in from_both_ends(_HEADER.finditer(text)):
        start, end = found.span()
        if found[1]:
            marks.append(Mark("cpython", start, end))
        elif text.endswith(("─ ", "-- "), 0, start):
            marks.append(Mark("rich", start, end))
        elif name := _class_before(text, start):
            marks.append(Mark("ipython", name.start(), end, exception=name[1]))
        else:
            marks.append(Mark("cpython", start, end))
    return marks


def _class_before(text: str, end: int) -> re.Match[str] | None:
    floor = max(end - 120, 0)
    word = max(text.rfind(" ", floor, end - 1), text.rfind("\n", floor, end - 1), floor)
    return _CLASS_BEFORE.search(text, word, end)


def announces_chain(text: str, floor: int, start: int) -> bool:
    return _CHAIN.search(text, max(floor, start - _LEAD_IN), start) is not None


def announces_ignored(text: str, floor: int, start: int) -> bool:
    return _IGNORED.search(text, max(floor, start - _LEAD_IN), start) is not None


def announces_aside(text: str, floor: int, start: int) -> bool:
    return _ASIDE.search(text, max(floor, start - _LEAD_IN), start) is not None
