"""Puts headers and frames together into tracebacks."""

from triage.paste import BREAK
from triage.paste.prose import is_personal
from triage.tracebacks import cpython, ipython, rich
from triage.tracebacks.exception_line import ExceptionLine, exception_above, find_exception, raised_by
from triage.tracebacks.headers import announces_aside
from triage.tracebacks.marks import Mark
from triage.tracebacks.message import message_end, shown_message
from triage.tracebacks.stack import Stack

_CODE_SPAN = {"cpython": cpython.code_span, "ipython": ipython.code_span, "rich": rich.code_span}
_LONGEST_GAP = 20_000
_LONGEST_INTERRUPTION = 2500
_LONGEST_CODE = 400


def assemble(text: str, marks: list[Mark]) -> list[Stack]:
    stacks: list[Stack] = []
    index = floor = 0
    while index < len(marks):
        first = marks[index]
        stack, index = _read_stack(text, marks, index)
        if not first.frame:
            stacks.append(stack)
        elif announces_aside(text, floor, stack.start):
            if stacks:
                _absorb_aside(stacks[-1], stack)
        else:
            _read_upwards(text, stack, max(floor, stacks[-1].end if stacks else 0))
            if stack.exception:
                stacks.append(stack)
            elif len(stack.frames) > 1:
                stack.dialect = "fragment"
                stacks.append(stack)
        floor = marks[index - 1].end
    return stacks


def _absorb_aside(stack: Stack, aside: Stack) -> None:
    """TensorFlow and TorchScript put frames inside a message, and what went wrong only after them."""
    stack.source_spans += aside.source_spans
    if aside.exception and aside.message and stack.message.endswith((":", "interpreter.")):
        stack.message += f" {aside.exception}: {aside.message}"


def _read_stack(text: str, marks: list[Mark], index: int) -> tuple[Stack, int]:
    """The traceback that starts at this mark, and the index of the first mark after it."""
    first = marks[index]
    stack = Stack(first.dialect, first.start, first.end)
    wrapped = None
    while True:
        mark = marks[index]
        index += 1
        gap = text[mark.end : min(mark.limit, mark.end + _LONGEST_GAP)]
        goes_on = index < len(marks) and marks[index].frame is not None and _is_within_traceback(gap, mark)
        error = _exception_after(text, mark, gap, first.exception, goes_on)
        if mark.frame:
            _add_frame(
                text, stack, mark, error.start if error else mark.end + len(gap), goes_on or bool(error)
            )
        if error and error.name == "RayTaskError" and goes_on:
            # Ray prints the worker's frames as the message, and then the exception that it re-raises.
            stack.dialect = "ray"
            first.exception, wrapped = None, error.wrapped
        elif error:
            _close(text, stack, error, mark.limit)
            return stack, index
        elif not goes_on:
            _close_cut_off(text, stack, first)
            stack.exception = stack.exception or wrapped
            return stack, index


def _exception_after(
    text: str, mark: Mark, gap: str, named: str | None, goes_on: bool
) -> ExceptionLine | None:
    if goes_on and ":" not in gap and "Error" not in gap and "Interrupt" not in gap:
        return None
    start, end = mark.end, mark.end + len(gap)
    if mark.dialect == "rich" and (below := rich.box_end(text, start, end)):
        return find_exception(text, below, mark.limit, None, last=True)
    if mark.dialect == "cpython" or not mark.frame:
        return find_exception(text, start, mark.limit, named, last=not goes_on or len(gap) > _LONGEST_CODE)
    error = find_exception(
        text, _CODE_SPAN[mark.dialect](text, start, end)[0], mark.limit, named, not goes_on
    )
    # An excerpt's later lines may name any exception, and in a flattened log nothing else sets them apart.
    if error and goes_on and error.name not in (named, "RayTaskError") and text[error.start - 1] != "\n":
        return None
    return error


def _is_within_traceback(gap: str, mark: Mark) -> bool:
    if len(gap) >= _LONGEST_GAP:
        return False
    if BREAK in gap:
        return not mark.frame and not gap.strip(f"{BREAK} \n")
    if mark.dialect != "cpython" or 1 < gap.count("\n") < 4:
        return True
    return len(gap) < _LONGEST_INTERRUPTION and not is_personal(gap[1:].partition("\n")[2])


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
        stack.source_spans.append(cpython.statement_span(text, start, end, limit if bounded else end))
    stack.frames.append(frame)
    stack.end = max(end, mark.end)


def _close(text: str, stack: Stack, error: ExceptionLine, limit: int) -> None:
    end = message_end(text, error.end, limit) if error.has_message else error.end
    stack.exception = error.wrapped or error.name
    stack.message = shown_message(text[error.end : end])
    stack.error_span = (error.start, end)
    stack.end = max(stack.end, end)


def _close_cut_off(text: str, stack: Stack, header: Mark) -> None:
    code = stack.frames[-1].code if stack.frames else None
    raised = raised_by(code) if code else None
    if raised and header.exception in (None, raised[0]):
        stack.exception, stack.message = raised
        start = stack.end - len(code or "")
        stack.error_span = (start, stack.end)
        quoted, _ = stack.source_spans.pop()
        if quoted < start:
            stack.source_spans.append((quoted, start))
    elif header.exception:
        stack.exception = header.exception
        stack.error_span = (header.start, header.end)


def _read_upwards(text: str, stack: Stack, floor: int) -> None:
    """Debuggers and error trackers print the exception first, and then the innermost frame."""
    found = exception_above(text, floor, stack.start)
    if not found:
        return
    error, from_debugger = found
    outermost_last = (
        stack.frames[-1].function in ("<module>", None) and stack.frames[0].function != "<module>"
    )
    if from_debugger or (outermost_last and not stack.exception):
        stack.frames.reverse()
    if not stack.exception or (from_debugger and stack.exception != error.name):
        _close(text, stack, error, stack.start)
        stack.start = error.start
