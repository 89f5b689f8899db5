"""Finds every pattern's literals in one pass, then matches in windows round them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ahocorasick_rs import BytesAhoCorasick

from triage.scan.literals import fold
from triage.scan.pattern import Match, Pattern

_KEPT_FROM_EACH_END = 40
# Where hundreds of literals hit, as in no real log, they share this many, down to a few each.
_KEPT_IN_ALL = 6000
_FEWEST_KEPT = 4
_CHUNK = 1 << 18
_WIDER = 400


class Hits(dict[Pattern, list[int]]):
    """Where each pattern may match in one text, in order."""

    def __init__(self, text: str, kept: int) -> None:
        self.text = text
        self.kept = kept
        """How many hits were kept from each end, of a literal that floods the text."""
        self.timed_out: list[Pattern] = []
        self._matches: dict[Pattern, list[Match]] = {}

    def matches(self, pattern: Pattern) -> list[Match]:
        """The pattern's matches, in order and not overlapping."""
        if pattern not in self:
            return []
        if pattern not in self._matches:
            try:
                self._matches[pattern] = self._match_at(pattern) if pattern.anchored else self._match(pattern)
            except TimeoutError:
                self._matches[pattern] = []
                self.timed_out.append(pattern)
        return self._matches[pattern]

    def _match_at(self, pattern: Pattern) -> list[Match]:
        found: list[Match] = []
        match_at, position = pattern.match, 0
        for place in self[pattern]:
            if place >= position and (match := match_at(self.text, place)):
                found.append(match)
                position = match.end()
        return found

    def _match(self, pattern: Pattern) -> list[Match]:
        found = []
        text, position = self.text, 0
        for start, end in _windows(self[pattern], pattern):
            position = max(position, start)
            if not pattern.may_match(text, position, end):
                continue
            while position < end and (match := pattern.search(text, position, end)):
                # The window's edge acts as the end of the text, and would cut `1.13` to `1.1` or
                # hide what a look-ahead forbids.
                if end < len(text):
                    wider = pattern.search(text, match.start(), end + _WIDER)
                    if not wider or wider.start() >= end:
                        break
                    match = wider
                found.append(match)
                position = max(match.end(), position + 1)
        return found


def _windows(places: list[int], pattern: Pattern) -> Iterator[tuple[int, int]]:
    start, end = places[0] - pattern.before, places[0] + pattern.after
    for place in places:
        if place - pattern.before > end:
            yield start, end
            start = place - pattern.before
        end = place + pattern.after
    yield start, end


class Scanner:
    def __init__(self, patterns: Iterable[Pattern]) -> None:
        gated: dict[bytes, list[Pattern]] = defaultdict(list)
        for pattern in patterns:
            for literal in set(map(fold, pattern.literals)):
                gated[literal].append(pattern)
        self._patterns = list(gated.values())
        self._overlap = max(map(len, gated), default=0)
        self._automaton = BytesAhoCorasick(list(gated))

    def scan(self, text: str) -> Hits:
        by_literal: dict[int, list[int]] = defaultdict(list)
        kept = _KEPT_FROM_EACH_END
        for base in range(0, len(text), _CHUNK):
            chunk = fold(text[base : base + _CHUNK + self._overlap])
            found = self._automaton.find_matches_as_indexes(chunk, overlapping=True)
            for literal, start, _ in found:
                if start < _CHUNK:
                    by_literal[literal].append(base + start)
            if found and (base or len(found) > 2 * kept):
                kept = min(kept, max(_KEPT_IN_ALL // (len(by_literal) + 1), _FEWEST_KEPT))
                for starts in by_literal.values():
                    del starts[kept:-kept]
        hits = Hits(text, kept)
        for literal, starts in by_literal.items():
            for pattern in self._patterns[literal]:
                hits[pattern] = sorted(hits[pattern] + starts) if pattern in hits else starts
        return hits
