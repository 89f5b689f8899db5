"""Reads tracebacks of every dialect into frames, exceptions and chains."""

from collections.abc import Container
from itertools import pairwise

from triage.paste import Paste
from triage.scan import Pattern
from triage.tracebacks import cpython, faulthandler, headers, ipython, native, pytest, rich
from triage.tracebacks.assembly import assemble
from triage.tracebacks.marks import MOST_FRAMES, Mark
from triage.tracebacks.stack import Stack, StackFrame

__all__ = ["SIGNS", "Stack", "StackFrame", "read_stacks"]

SIGNS = (headers.SIGN, cpython.SIGN, ipython.SIGN, pytest.SIGN, native.SIGN, faulthandler.SIGN)
"""Text without which a reader would find nothing."""


def read_stacks(paste: Paste, notes: list[str], signs: Container[Pattern] = SIGNS) -> list[Stack]:
    """Python tracebacks in order of appearance, then native stacks. A limit reached is added to `notes`.

    Given the hits of a scan that included `SIGNS`, it runs only the readers whose sign is in the post.
    """
    text = paste.text
    if rich.POINTER not in text and not any(map(signs.__contains__, SIGNS)):
        return []
    marks = _marks(text, signs)
    too_many = len(marks) > MOST_FRAMES
    if too_many:
        del marks[MOST_FRAMES // 2 : -MOST_FRAMES // 2]
    stacks = assemble(text, marks) + (pytest.read(text) if pytest.SIGN in signs else [])
    stacks = _without_scraps(paste, stacks)
    crashes = native.read(text) if native.SIGN in signs else []
    for dump in faulthandler.read(text) if faulthandler.SIGN in signs else ():
        # Beside a raised exception, a dump of the threads is one more crash report.
        dump.native = bool(stacks) and stacks[0].dialect != dump.dialect
        (crashes if dump.native else stacks).append(dump)
    for group in (stacks, crashes):
        group.sort(key=lambda stack: stack.start)
    if _drop_middle(stacks, crashes) or too_many:
        notes.append(f"The log has more than {MOST_FRAMES:,} frames. Those in the middle were not read.")
    headers.link_chains(text, stacks)
    return stacks + crashes


def _marks(text: str, signs: Container[Pattern]) -> list[Mark]:
    marks = headers.header_marks(text) if headers.SIGN in signs else []
    has_header = any(mark.dialect == "ipython" for mark in marks)
    if has_header or ipython.SIGN in signs:
        marks += ipython.frame_marks(text, has_header)
    if cpython.SIGN in signs:
        marks += cpython.frame_marks(text)
    marks += rich.frame_marks(text)
    marks.sort(key=lambda mark: mark.start)
    for mark, following in pairwise(marks):
        mark.limit = max(following.start, mark.end)
    if marks:
        marks[-1].limit = len(text)
    return marks


def _without_scraps(paste: Paste, stacks: list[Stack]) -> list[Stack]:
    """A title repeats the body, and loose frames are what trimming left of another traceback."""
    stacks = [stack for stack in stacks if stack.frames or stack.exception]
    whole = [
        stack for stack in stacks if stack.dialect != "fragment" and paste.part_at(stack.start) != "title"
    ]
    return whole or stacks


def _drop_middle(stacks: list[Stack], crashes: list[Stack]) -> bool:
    """Each reader keeps to the limit by itself. This keeps them to it together, Python's frames first."""
    allowed = MOST_FRAMES
    dropped = False
    for group in (stacks, crashes):
        excess = sum(len(stack.frames) or 1 for stack in group) - allowed
        dropped |= excess > 0
        while excess > 0 and group:
            frames = group[len(group) // 2].frames
            if len(frames) > excess:
                start = (len(frames) - excess) // 2
                del frames[start : start + excess]
                excess = 0
            else:
                excess -= len(frames) or 1
                del group[len(group) // 2]
        allowed = -excess
    return dropped
