"""The landmarks of a traceback, which the dialects find and `assembly` puts together."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from triage.tracebacks.stack import StackFrame

MOST_FRAMES = 4000


@dataclass(slots=True)
class Mark:
    """A frame's heading or, without a frame, a traceback's header."""

    dialect: str
    start: int
    end: int
    frame: StackFrame | None = None
    exception: str | None = None
    """IPython names the exception in the header."""
    limit: int = 0
    """Where the next mark starts."""


def from_both_ends(matches: Iterator[re.Match[str]]) -> list[re.Match[str]]:
    """Keeps a few more than the limit, so that the caller can tell that it was passed."""
    half = MOST_FRAMES // 2 + 1
    first = list(islice(matches, half))
    return first if len(first) < half else first + list(deque(matches, half))
