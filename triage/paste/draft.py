"""Text under repair, which remembers where each character came from."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, chain

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""Replace `[start:end]` with the string."""

_START = array("i", [0])
_SPACES = re.compile("  +")


class _Step:
    """Maps offsets after one repair to offsets before it. Filled only as far as someone asks."""

    __slots__ = ("_after", "_anchors", "_before")

    def __init__(self, anchors: Iterator[tuple[int, int]]) -> None:
        self._anchors = anchors
        self._after = _START[:]
        self._before = _START[:]

    def origin(self, offset: int) -> int:
        after, before = self._after, self._before
        if after[-1] <= offset:
            for new, old in self._anchors:
                after.append(new)
                before.append(old)
                if new > offset:
                    break
        index = bisect_right(after, offset) - 1
        return before[index] + offset - after[index]


def _anchors(edits: Iterable[Edit]) -> Iterator[tuple[int, int]]:
    shift = 0
    for start, end, replacement in edits:
        shift += len(replacement) - (end - start)
        yield end + shift, end


def _packed(anchors: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The same, held in an eighth of the memory that a list takes."""
    numbers = iter(array("i", chain.from_iterable(anchors)))
    return zip(numbers, numbers, strict=True)


def _replacement_anchors(text: str, old: str, new: str) -> Iterator[tuple[int, int]]:
    gaps = array("i", map(len, text.split(old)[:-1]))
    after, before = (accumulate(map(len(side).__add__, gaps)) for side in (new, old))
    yield from zip(after, before, strict=True)


def _whitespace_anchors(text: str) -> Iterator[tuple[int, int]]:
    removed = len(text) - len(text.lstrip())
    yield 0, removed
    for match in _SPACES.finditer(text.replace("\n", " "), removed):
        start, end = match.span()
        removed += end - start - 1
        yield end - removed, end


class Draft:
    """A repair that keeps the length may assign to `text`; any other goes through a method."""

    __slots__ = ("_steps", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self._steps: list[_Step] = []

    def substitute(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> None:
        before = self.text
        self.text, count = pattern.subn(replacement, before)
        if count:
            edits = (
                (*match.span(), replacement if isinstance(replacement, str) else replacement(match))
                for match in pattern.finditer(before)
            )
            self._steps.append(_Step(_anchors(edits)))

    def replace(self, old: str, new: str) -> None:
        before = self.text
        if old in before:
            self.text = before.replace(old, new)
            self._steps.append(_Step(_replacement_anchors(before, old, new)))

    def edit(self, edits: list[Edit]) -> None:
        """Applies edits that are in order and do not overlap."""
        if not edits:
            return
        pieces = []
        position = 0
        for start, end, replacement in edits:
            pieces += [self.text[position:start], replacement]
            position = end
        self.text = "".join(pieces) + self.text[position:]
        self._steps.append(_Step(_packed(_anchors(edits))))

    def rearrange(self, spans: list[Span]) -> None:
        """Rebuilds the text from these spans of it, each on a line of its own."""
        lines = [self.text[start:end] for start, end in spans]
        starts = accumulate((len(line) + 1 for line in lines), initial=0)
        self.text = "\n".join(lines)
        self._steps.append(_Step(_packed(zip(starts, (start for start, _ in spans), strict=False))))

    def squeeze_whitespace(self) -> None:
        """Leaves one character of each run: a newline if it held one, else a space. Knows no other kind."""
        before = self.text
        text = "\n".join(filter(None, map(str.strip, before.split("\n"))))
        self.text = _SPACES.sub(" ", text) if "  " in text else text
        if len(self.text) != len(before):
            self._steps.append(_Step(_whitespace_anchors(before)))

    def origin(self, offset: int) -> int:
        for step in reversed(self._steps):
            offset = step.origin(offset)
        return offset
