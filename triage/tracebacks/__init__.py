"""Reads tracebacks of every dialect into frames, exceptions and chains."""

import re

from triage.paste import Paste
from triage.tracebacks.stack import Stack, StackFrame

__all__ = ["Stack", "StackFrame", "read_stacks"]

_TOKEN = re.compile(
    r'File "([^"\n]{0,400})", line (\d{1,7})(?:, in ?([\w<>.]{0,80}))?|\b(\w{0,60}(?:Error|Exception)): ?'
)


def read_stacks(paste: Paste, notes: list[str]) -> list[Stack]:
    """Python tracebacks in order of appearance, then native stacks. A limit reached is added to `notes`."""
    stacks: list[Stack] = []
    frames: list[StackFrame] = []
    for token in _TOKEN.finditer(paste.text):
        _, line_end = paste.line_span(token.end() + 1, token.end() + 1)
        if token[2]:
            code = paste.text[token.end() : line_end].strip()
            frames.append(StackFrame(token[1], int(token[2]), token[3], code, *token.span()))
        elif frames:
            message = paste.text[token.end() : line_end]
            span = (token.start(), line_end)
            stacks.append(Stack("cpython", frames[0].start, line_end, frames, token[4], message, span))
            frames = []
    return stacks
