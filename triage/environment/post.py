"""A post as the rules see it: which stretches are the reporter's own account of their machine."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property

from triage.environment.clues import Clue, Weight
from triage.environment.wording import weigh
from triage.paste import BREAK, Paste
from triage.scan import Hits, Match, Pattern
from triage.tracebacks import Stack

# The heading of a turn, in a thread that was copied whole.
TURN = Pattern(
    r"\[(?P<who>reporter|author|maintainer|commenter|contributor)\](?![(:])"
    r"|(?<![\w-])(?P<who>[\w-]{1,39}) commented (?:on \w{3,9} \d|(?:\d{1,2}|an?) \w{3,7} ago|yesterday|last )",
    ["[reporter]", "[author]", "[maintainer]", "[commenter]", "[contributor]", " commented "],
    before=40,
    after=60,
)
_OTHER_ROLES = ("maintainer", "commenter", "contributor")


class _Spans:
    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._spans = sorted(spans)

    def __contains__(self, offset: int) -> bool:
        index = bisect_right(self._spans, (offset + 1, 0))
        return index > 0 and offset < self._spans[index - 1][1]


class Post:
    def __init__(self, paste: Paste, hits: Hits, stacks: list[Stack]) -> None:
        self.paste = paste
        self.stacks = stacks
        self.replies = _Spans(self._replies(hits.matches(TURN)))
        """What other people wrote."""

    @cached_property
    def source(self) -> _Spans:
        """Code that a traceback quotes."""
        return _Spans(span for stack in self.stacks for span in stack.source_spans)

    @cached_property
    def _frames(self) -> _Spans:
        return _Spans((frame.start, frame.end) for stack in self.stacks for frame in stack.frames)

    def weigh_path(self, match: Match) -> Weight:
        return Weight.FRAME if match.end() - 1 in self._frames else Weight.TRACE

    def weigh_words(self, start: int, end: int) -> Weight | None:
        if start in self.source:
            return None
        weight = weigh(self.paste.text, start, end)
        # A title is short because it is a title, not because it is an entry in a list.
        return Weight.MENTION if weight is Weight.FIELD and self.paste.part_at(start) == "title" else weight

    def _replies(self, turns: list[Match]) -> Iterable[tuple[int, int]]:
        reporter = next((turn["who"] for turn in turns if turn["who"] not in _OTHER_ROLES), None)
        for turn, following in zip(turns, [*turns[1:], None], strict=False):
            if turn["who"] != reporter:
                end = following.start() if following else len(self.paste.text)
                yield turn.start(), self._end_of_part(turn.start(), end)

    def _end_of_part(self, start: int, limit: int) -> int:
        part, position = self.paste.part_at(start), start
        while (position := self.paste.text.find(BREAK, position + 1, limit)) >= 0:
            if self.paste.part_at(position + 2) != part:
                return position
        return limit


Reader = Callable[[Match, Post], Iterable[Clue]]
Rules = dict[Pattern, Reader]
