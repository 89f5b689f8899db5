"""What the interpreter prints when it dies of a signal or times out: each thread, innermost frame first."""

import re

from triage.tracebacks.marks import from_both_ends
from triage.tracebacks.stack import Stack, StackFrame

_FRAME = re.compile(
    r'File "([^"]{0,400})", line (\d{1,7}) in(?: (?!File |Thread 0x|Current thread)(<\w{1,20}>|\w{1,100}))?(?!\S)'
)
_FATAL = re.compile(
    r"(?:Fatal Python error|Windows fatal exception): ((?:(?! Thread 0x| Current thread| Stack \()[^\n]){1,200})"
    r"|(Timeout) \(\d"
)
_LEAD_IN = 500
_LONGEST_INTERRUPTION = 300


def read(text: str) -> list[Stack]:
    """One stack a dump: the thread that failed or, where none is marked, the main thread, which comes last."""
    stacks: list[Stack] = []
    floor = 0
    settled = False
    for found in from_both_ends(_FRAME.finditer(text)) if "first):" in text or "Fatal Python" in text else ():
        lead_start = max(floor, found.start() - _LEAD_IN)
        lead = text[lead_start : found.start()]
        fatal = _FATAL.search(text, lead_start, found.start()) if len(lead) > 1 else None
        new_thread = "most recent call first" in lead
        if (
            fatal
            or not stacks
            or (len(lead) > _LONGEST_INTERRUPTION)
            or (settled and "Current thread" in lead)
        ):
            stacks.append(_dump(fatal, found.start()))
            settled = following = False
            new_thread = True
        if new_thread:
            following = not settled
            if following:
                stacks[-1].frames.clear()
                settled = "Current thread" in lead
        if following:
            stacks[-1].frames.insert(0, StackFrame(found[1], int(found[2]), found[3], None, *found.span()))
        stacks[-1].end = floor = found.end()
    return stacks


def _dump(fatal: re.Match[str] | None, start: int) -> Stack:
    if not fatal:
        return Stack("faulthandler", start, start)
    return Stack("faulthandler", fatal.start(), start, message=fatal[1] or fatal[2], error_span=fatal.span())
