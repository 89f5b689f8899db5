"""Patterns that are compiled on first use. One log needs few of them, and all would slow every start."""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str) -> None:
        self.pattern = source

    def __getattr__(self, name: str) -> object:
        value: object = getattr(re.compile(self.pattern), name)
        setattr(self, name, value)
        return value


def lazy(source: str) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _LazyPattern(source))
