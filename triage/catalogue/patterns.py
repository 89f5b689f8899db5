"""What makes a pattern unfit for the scanner, as far as reading it can tell."""

import re
from collections.abc import Iterator
from typing import Any

from triage.scan.literals import SHORTEST_USEFUL, parse, required_literals

_COMMON = frozenset(
    {"error", "failed", "fail", "file", "line", "warning", "python", "exception", "cannot", "with", "from"}
    | {"import", "self", "true", "false", "none", "this", "that", "info", "return", "http", "https"}
)
_LONGEST = 2000
_MOST_REPEATS = 2000
_OPEN_ENDED = 100_000
_NEWER_SYNTAX = ("ATOMIC_GROUP", "POSSESSIVE_REPEAT")


def pattern_faults(source: str, *, scanned: bool) -> Iterator[str]:
    """`scanned` patterns are sought in the whole post, and so need a literal."""
    if len(source) > _LONGEST:
        yield f"the pattern is longer than {_LONGEST} characters"
        return
    try:
        tree = parse(source)
    except (re.error, OverflowError, RecursionError) as error:
        yield f"the pattern is not valid: {error}"
        return
    items = list(_walk(tree))
    if any(operator in _NEWER_SYNTAX for operator, _ in items):
        yield "atomic groups and possessive repeats are beyond Python 3.10's syntax"
    if _expansion(tree) > _MOST_REPEATS:
        yield f"the pattern demands more than {_MOST_REPEATS} repeats"
    repeats = [argument for operator, argument in items if operator.endswith("_REPEAT")]
    if any(most > 8 and _is_ambiguous(body) for _, most, body in repeats):
        yield "the pattern backtracks badly: it repeats a repeat, with no fixed text to separate the rounds"
    if sum(most > _OPEN_ENDED and body[0][0].name == "ANY" for _, most, body in repeats if body) > 1:
        yield "the pattern backtracks badly: bound each gap, as in .{0,80}"
    if any(operator == "LITERAL" and chr(argument) in "`\n" for operator, argument in _required_items(tree)):
        yield "the pattern can never match: repaired text has no backticks and no newlines"
    if scanned and not required_literals(source):
        yield "every alternative of the pattern needs some fixed text"


def weak_literal(source: str) -> str | None:
    """Fixed text that would run the pattern on nearly every post. It only costs time, so it may load."""
    weak = (
        text
        for text in required_literals(source)
        if len(text) < SHORTEST_USEFUL or text.strip(" :") in _COMMON
    )
    return next(weak, None)


def group_names(source: str) -> set[str]:
    return set(re.findall(r"\(\?P<(\w+)>", source))


def _bodies(operator: str, argument: Any) -> list[Any]:
    if operator == "BRANCH":
        return list(argument[1])
    if operator in ("SUBPATTERN", "ASSERT", "ASSERT_NOT") or operator.endswith("_REPEAT"):
        return [argument[-1]]
    return []


def _walk(items: Any) -> Iterator[tuple[str, Any]]:
    for operator, argument in items:
        yield operator.name, argument
        for body in _bodies(operator.name, argument):
            yield from _walk(body)


def _required_items(items: Any) -> Iterator[tuple[str, Any]]:
    for operator, argument in items:
        if operator.name == "SUBPATTERN":
            yield from _required_items(argument[-1])
        else:
            yield operator.name, argument


def _is_ambiguous(body: Any) -> bool:
    """Whether one round of a repeat can stretch, with nothing in it that must be there to end the round."""
    items = list(_required_items(body))
    stretches = any(name.endswith("_REPEAT") and argument[1] > argument[0] for name, argument in _walk(body))
    return stretches and not any(name in ("LITERAL", "IN", "BRANCH") for name, _ in items)


def _expansion(items: Any) -> int:
    """`regex` unrolls the least count of a repeat when it compiles, so nested counts multiply."""
    return sum(
        (max(argument[0], 1) if operator.name.endswith("_REPEAT") else 1)
        * max(sum(map(_expansion, _bodies(operator.name, argument))), 1)
        for operator, argument in items
    )
