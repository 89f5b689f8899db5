"""Puts headers and frames together into tracebacks."""

from triage.paste import BREAK
from triage.paste.prose import is_personal
from triage.tracebacks import cpython, ipython
from triage.tracebacks.exception_line import ExceptionLine, find_exception, raised_by
from triage.tracebacks.headers import announces_aside, announces_ignored
from triage.tracebacks.marks import Mark
from triage.tracebacks.message import message_end, shown_message
from triage.tracebacks.stack import Stack

_CODE_SPAN = {"cpython": cpython.code_span, "ipython": ipython.code_span}
_LONGEST_CODE = 400
_LONGEST_GAP = 2500


def assemble(text: str, marks: list[Mark]) -> list[Stack]:
    stacks: list[Stack] = []
    index = 0
    floor = 0
    while index < len(marks):
        first = marks[index]
        stack, index = _read_stack(text, marks, index)
        if not first.frame or _stands_without_header(text, stack, floor):
            stack.ignored = announces_ignored(text, floor, stack.start)
            stacks.append(stack)
        floor = marks[index - 1].end
    return stacks


def _stands_without_header(text: str, stack: Stack, floor: int) -> bool:
    if announces_aside(text, floor, stack.start):
        return False
    return stack.exception is not None or len(stack.frames) > 1


def _read_stack(text: str, marks: list[Mark], index: int) -> tuple[Stack, int]:
    """The traceback that starts at this mark, and the index of the first mark after it."""
    first = marks[index]
    stack = Stack(first.dialect, first.start, first.end)
    while True:
        mark = marks[index]
        index += 1
        gap = text[mark.end : min(mark.limit, mark.end + _LONGEST_GAP)]
        goes_on = index < len(marks) and marks[index].frame is not None and _is_within_traceback(gap, mark)
        error = None
        if not goes_on or ":" in gap or gap.count("\n") > 2:
            code_start = mark.end
            if mark.dialect != "cpython":
                code_start = _CODE_SPAN[mark.dialect](text, mark.end, mark.end + len(gap))[0]
            last = not goes_on or len(gap) > _LONGEST_CODE
            error = find_exception(text, code_start, mark.limit, first.exception, last)
        if mark.frame:
            _add_frame(
                text, stack, mark, error.start if error else mark.end + len(gap), goes_on or bool(error)
            )
        if error and error.name.startswith("RayTaskError") and goes_on:
            # Ray prints the worker's frames as the message, and then the exception that it re-raises.
            stack.dialect = "ray"
        elif error:
            _close(text, stack, error, mark.limit)
            return stack, index
        if not goes_on:
            _close_cut_off(text, stack, first)
            return stack, index


def _is_within_traceback(gap: str, mark: Mark) -> bool:
    if len(gap) >= _LONGEST_GAP:
        return False
    if BREAK in gap:
        return not mark.frame and not gap.strip(f"{BREAK} \n")
    return len(gap) < 100 or mark.dialect != "cpython" or not is_personal(gap[1:].partition("\n")[2])


def _add_frame(text: str, stack: Stack, mark: Mark, limit: int, bounded: bool) -> None:
    """`bounded` says that the traceback, and not whatever came after it, runs as far as `limit`."""
    frame = mark.frame
    assert frame
    start, end = _CODE_SPAN[mark.dialect](text, mark.end, limit)
    frame.code = text[start : min(end, start + _LONGEST_CODE)].partition(BREAK)[0].strip() or None
    end = start + len(frame.code or "")
    if mark.dialect != "cpython":
        stack.source_spans.append((mark.end, limit if bounded else end))
    elif frame.code:
        stack.source_spans.append((start, end))
    stack.frames.append(frame)
    stack.end = max(end, mark.end)


def _close(text: str, stack: Stack, error: ExceptionLine, limit: int) -> None:
    stack.exception = error.wrapped or error.name
    stack.end = message_end(text, error.end, limit) if error.has_message else error.end
    stack.message = shown_message(text[error.end : stack.end])
    stack.error_span = (error.start, stack.end)


def _close_cut_off(text: str, stack: Stack, header: Mark) -> None:
    code = stack.frames[-1].code if stack.frames else None
    raised = raised_by(code) if code else None
    if raised and header.exception in (None, raised[0]):
        stack.exception, stack.message = raised
        stack.error_span = (stack.end - len(code or ""), stack.end)
        stack.source_spans.pop()
    elif header.exception:
        stack.exception = header.exception
        stack.error_span = (header.start, text.index("Traceback", header.start))
