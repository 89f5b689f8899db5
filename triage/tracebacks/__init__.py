"""Reads tracebacks of every dialect into frames, exceptions and chains."""

from itertools import pairwise

from triage.paste import Paste
from triage.tracebacks import cpython, ipython
from triage.tracebacks.assembly import assemble
from triage.tracebacks.headers import announces_chain, header_marks
from triage.tracebacks.marks import MOST_FRAMES, Mark
from triage.tracebacks.stack import Stack, StackFrame

__all__ = ["Stack", "StackFrame", "read_stacks"]


def read_stacks(paste: Paste, notes: list[str]) -> list[Stack]:
    """Python tracebacks in order of appearance, then native stacks. A limit reached is added to `notes`."""
    text = paste.text
    stacks = assemble(text, _marks(text, notes))
    for index, (earlier, later) in enumerate(pairwise(stacks)):
        if announces_chain(text, earlier.start, later.start):
            later.follows = index
    return stacks


def _marks(text: str, notes: list[str]) -> list[Mark]:
    marks = header_marks(text) + cpython.frame_marks(text) + ipython.frame_marks(text)
    if not marks:
        return marks
    marks.sort(key=lambda mark: mark.start)
    for mark, following in pairwise(marks):
        mark.limit = max(following.start, mark.end)
    marks[-1].limit = len(text)
    if len(marks) > MOST_FRAMES:
        del marks[MOST_FRAMES // 2 : -MOST_FRAMES // 2]
        notes.append(f"The log has more than {MOST_FRAMES:,} frames. Those in the middle were not read.")
    return marks
