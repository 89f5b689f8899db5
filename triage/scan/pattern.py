"""A regular expression with the literals that gate it."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TypeAlias

from triage.scan.literals import confirming_literals, fold, required_literals

Match: TypeAlias = re.Match[str]
Finder: TypeAlias = Callable[..., Match | None]
"""Takes the text and, optionally, where to start and where to end."""


class Pattern:
    """Ignores case (`(?-i:...)` turns that off), and is compiled on first use.

    Case, `\\w`, `\\d` and `\\b` know ASCII alone, since Chinese prose touches a word with no space between.
    A match is sought from `before` characters ahead of a literal to `after` characters past it.
    An `anchored` pattern is tried only where a literal starts, which is much cheaper.
    """

    def __init__(
        self,
        source: str,
        literals: Iterable[str] | None = None,
        *,
        before: int = 200,
        after: int = 300,
        anchored: bool = False,
    ) -> None:
        self.source = source
        self.literals = required_literals(source) if literals is None else tuple(literals)
        self.before = before
        self.after = after
        self.anchored = anchored

    @cached_property
    def match(self) -> Finder:
        return self._finder("match")

    @cached_property
    def fullmatch(self) -> Finder:
        return self._finder("fullmatch")

    @cached_property
    def search(self) -> Finder:
        return self._finder("search")

    def may_match(self, text: str, start: int, end: int) -> bool:
        """Whether a window that holds a literal is worth searching."""
        return True

    def _finder(self, method: str) -> Finder:
        find: Finder = getattr(re.compile(self.source, re.IGNORECASE | re.ASCII), method)
        return find

    def __repr__(self) -> str:
        return f"Pattern({self.source!r})"


def any_of(*texts: str) -> Pattern:
    return Pattern("|".join(map(re.escape, texts)), texts, anchored=True)


class SignaturePattern(Pattern):
    """Runs on `regex`, which is slower to call than `re` but can be stopped.

    `timeout`, in seconds, is for patterns that someone else wrote.
    """

    def __init__(
        self,
        source: str,
        literals: Iterable[str] | None = None,
        confirming: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> None:
        super().__init__(source, literals)
        self._given = confirming
        self._timeout = timeout

    def may_match(self, text: str, start: int, end: int) -> bool:
        """Most hits are for another message with words in common. This spares compiling for them."""
        return not self._confirming or any(map(fold(text[start:end]).__contains__, self._confirming))

    @cached_property
    def _confirming(self) -> list[bytes]:
        return list(map(fold, confirming_literals(self.source) if self._given is None else self._given))

    def _finder(self, method: str) -> Finder:
        import regex

        find: Finder = getattr(regex.compile(self.source, regex.IGNORECASE | regex.ASCII), method)
        return partial(find, timeout=self._timeout) if self._timeout else find
