"""IPython, Jupyter and Colab: a heading, then numbered lines with an arrow at the one that failed."""

import re
from bisect import bisect_left

from triage.tracebacks.marks import Mark, from_both_ends
from triage.tracebacks.stack import StackFrame

_ARROW = re.compile(r"-> (?<![^\s-]-> )(\d{1,6})(?!\S)")
_FUNCTION = r"(?P<function><[\w :]{1,40}>|[\w.<>]{1,200})"
_HEADINGS = (
    (
        "File ",
        rf"File (?P<file>[^\s\"](?:[^\s:]|:(?!\d)| (?!File )){{0,300}}):(?P<line>\d{{1,6}})(?:, in {_FUNCTION}?|(?!\S))",
    ),
    ("Cell In", rf"(?P<file>Cell In ?\[\d{{0,6}}\]),? line (?P<line>\d{{1,6}})(?:, in {_FUNCTION})?"),
    ("Input In", rf"(?P<file>Input In \[\d{{0,6}}\])(?P<line>), in {_FUNCTION}?"),
)
_NEW_HEADINGS = [(sign, re.compile(pattern)) for sign, pattern in _HEADINGS]
# Before version 8 the heading opens with the path, so it is found by its middle.
_OLD_HEADING = re.compile(
    r" in(?:(?<=\.py in)|(?<=\.py[cx] in)|(?<=\.px[id] in)|(?<=\.so in)|(?<=\.ipynb in)|(?<=> in))"
    rf"(?: {_FUNCTION}(?=\(|(?<=>))| ?(?=\()|(?=\s(?:-{{1,6}}> )?\d))"
)
_PSEUDO_FILE = re.compile(r"(?:<[\w -]{1,60}>|<__array_function__ internals>)$")
_PATH_START = re.compile(r"[/~]|[A-Za-z]:\\")
_LONGEST_EXCERPT = 1500


def frame_marks(text: str) -> list[Mark]:
    arrows = from_both_ends(_ARROW.finditer(text))
    if not arrows:
        return []
    frames = [_old_frame(text, found) for found in from_both_ends(_OLD_HEADING.finditer(text))]
    for sign, pattern in _NEW_HEADINGS:
        if sign in text:
            frames += [
                StackFrame(
                    found["file"], int(found["line"] or 0) or None, found["function"], None, *found.span()
                )
                for found in from_both_ends(pattern.finditer(text))
            ]
    frames.sort(key=lambda frame: frame.start)
    starts = [frame.start for frame in frames]
    pointed = False
    for arrow in arrows:
        index = bisect_left(starts, arrow.start()) - 1
        if index >= 0 and _points_into(text, arrow, frames[index]):
            frames[index].line = int(arrow[1])
            pointed = True
        elif text.endswith("--", 0, arrow.start()) and _is_numbered(text, arrow):
            # Markdown ate the whole of `<ipython-input-1> in <module>`.
            start = arrow.start() - 3 + text.startswith((" ", "\n"), arrow.start() - 3)
            frames.append(StackFrame("", int(arrow[1]), None, None, start, start))
            pointed = True
    return [Mark("ipython", frame.start, frame.end, frame) for frame in frames] if pointed else []


def _points_into(text: str, arrow: re.Match[str], frame: StackFrame) -> bool:
    return (
        arrow.start() - frame.end < _LONGEST_EXCERPT
        and frame.line in (None, int(arrow[1]))
        and _ARROW.search(text, frame.end, arrow.end()) is not None
    )


def _is_numbered(text: str, arrow: re.Match[str]) -> bool:
    """Whether this is IPython's arrow, which with its number is always seven characters wide."""
    start = arrow.end() - 7
    return start >= 0 and text[start] == "-" and not text[start - 1 : start].strip()


def _old_frame(text: str, heading: re.Match[str]) -> StackFrame:
    end = heading.start()
    before = text[max(end - 300, 0) : end].rpartition("\n")[2]
    if before.endswith(">") and (pseudo := _PSEUDO_FILE.search(before[-70:])):
        file = pseudo[0]
    elif _PATH_START.match(before) and " in " not in before:
        file = before
    else:
        file = before.rpartition(" ")[2]
    return StackFrame(file, None, heading["function"], None, end - len(file), heading.end())


def code_span(text: str, start: int, end: int) -> tuple[int, int]:
    """The line that the arrow points at, or an empty span."""
    arrow = _ARROW.search(text, start, end)
    return numbered_line(text, arrow, end) if arrow else (start, start)


def numbered_line(text: str, number: re.Match[str], end: int) -> tuple[int, int]:
    """The code after a line number, up to the next."""
    start = min(number.end() + 1, end)
    line = text[start:end].partition("\n")[0]
    following = f"{line} ".find(f" {int(number[1]) + 1} ")
    return start, start + (len(line) if following < 0 else following)
