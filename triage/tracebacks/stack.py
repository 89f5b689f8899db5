"""A traceback as the engine holds it. Offsets are into the paste's clean text."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class StackFrame:
    file: str
    line: int | None
    function: str | None
    code: str | None
    start: int
    end: int
    """The span of the frame's heading: file, line and function, without the code."""


@dataclass(slots=True)
class Stack:
    dialect: str
    start: int
    end: int
    frames: list[StackFrame] = field(default_factory=list)
    """Outermost first."""
    exception: str | None = None
    """The last dotted part of the class's name."""
    message: str = ""
    error_span: tuple[int, int] | None = None
    """From the exception's name to the end of its message; the `raise` line if the paste stops there."""
    source_spans: list[tuple[int, int]] = field(default_factory=list)
    """Code that the traceback quotes, in order. A message in there was never raised."""
    follows: int | None = None
    """The index, among Python tracebacks, of the one that this is chained to."""
    ignored: bool = False
    """Printed under "Exception ignored in", or by an exit handler."""
    native: bool = False
    """A C++ stack or a crash reporter's, not a Python traceback."""
