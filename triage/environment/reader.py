"""Reads the machine from a post."""

from triage.paste import Paste
from triage.report import Environment
from triage.scan import Hits, Pattern
from triage.tracebacks import Stack

PATTERNS: tuple[Pattern, ...] = ()


def read_environment(paste: Paste, hits: Hits, stacks: list[Stack]) -> Environment:
    return Environment()
