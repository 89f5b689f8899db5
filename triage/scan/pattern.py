"""A regular expression with the literals that gate it."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeAlias

import regex

from triage.scan.literals import required_literals

Match: TypeAlias = "regex.Match[str]"


class Pattern:
    """Ignores case (`(?-i:...)` turns that off), and is compiled on first use.

    A match is sought from `before` characters ahead of a literal to `after` characters past it.
    An `anchored` pattern is tried only where a literal starts, which is much cheaper.
    `timeout`, in seconds, is for patterns that someone else wrote.
    """

    def __init__(
        self,
        source: str,
        literals: Iterable[str] | None = None,
        *,
        before: int = 200,
        after: int = 300,
        anchored: bool = False,
        timeout: float | None = None,
    ) -> None:
        self.source = source
        self.literals = required_literals(source) if literals is None else tuple(literals)
        self.before = before
        self.after = after
        self.anchored = anchored
        self.timeout = timeout

    @cached_property
    def compiled(self) -> "regex.Pattern[str]":
        return regex.compile(self.source, regex.IGNORECASE)

    def __repr__(self) -> str:
        return f"Pattern({self.source!r})"
