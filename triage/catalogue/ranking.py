"""Ranks causes over their symptoms, and decides how far each can be trusted."""

import re
from dataclasses import dataclass, field
from typing import Literal

from triage.catalogue import intent
from triage.catalogue.index import Index
from triage.catalogue.matching import CONFIDENCES, Matched, same_error
from triage.catalogue.places import Places, Voice
from triage.report import Confidence
from triage.scan import Hits
from triage.tracebacks import Stack

_KINDS = ("echo", "symptom", "generic", "cause")
_ANY_EXCEPTION = r"(?:Error|Exception): \S"
_ECHO_SEARCH = 1 << 20


@dataclass(slots=True)
class Ranked:
    match: Matched
    confidence: Confidence
    role: Literal["cause", "symptom", "other", "refined"] = "other"
    """`refined` lost to a more exact reading of the same error, and is not reported."""
    explained_by: str | None = None
    doubt: str | None = None
    """Why the confidence was lowered to `possible`."""
    merits: dict[str, int] = field(default_factory=dict)

    def advantage_over(self, other: "Ranked") -> str:
        ahead = (merit for merit, score in self.merits.items() if score > other.merits[merit])
        return next(ahead, "ties with it, and comes first by name")


def rank(matches: list[Matched], index: Index, places: Places, hits: Hits) -> list[Ranked]:
    """The leading finding first, then its symptoms, then the rest."""
    ranked = [Ranked(match, _confidence(match, matches, index)) for match in matches]
    if not ranked:
        return []
    for item in ranked:
        if item.confidence != "possible" and (doubt := _doubt(item.match, matches, index, places, hits)):
            item.confidence, item.doubt = "possible", doubt
        item.merits = _merits(item, matches, index)
    ranked.sort(key=lambda item: list(item.merits.values()), reverse=True)
    for item in ranked:
        for other in ranked:
            if other is not item and (role := _yields(item, other, index)):
                item.role, item.explained_by = role, other.match.id
                break
    leader = next((item for item in ranked if not item.explained_by), ranked[0])
    leader.role, leader.explained_by = "cause", None
    for item in ranked:
        if item.role == "symptom" and _yields(item, leader, index):
            item.explained_by = leader.match.id
    return sorted(ranked, key=lambda item: (item is not leader, item.explained_by != leader.match.id))


def _confidence(match: Matched, matches: list[Matched], index: Index) -> Confidence:
    best = match.sightings[0]
    # A person's retelling drops the context that would show a near miss, unless a traceback bears it out.
    unsupported = best.place.voice.is_retold and not any(map(_is_raised, _chain(match, matches, index)))
    return "likely" if unsupported and best.clause.confidence == "certain" else best.clause.confidence


def _chain(match: Matched, matches: list[Matched], index: Index) -> list[Matched]:
    """The match, and those that it explains."""
    return [match, *(other for other in matches if other.id in index.consequences(match.id))]


def _doubt(match: Matched, matches: list[Matched], index: Index, places: Places, hits: Hits) -> str | None:
    voices = {sighting.place.voice for sighting in match.sightings}
    if intent.describes_change(places.paste, hits):
        return "the post describes a change to the code, not a failure"
    if max(voices) < Voice.CLEANUP and intent.is_request(places.paste, hits):
        return "the post is a request, and shows no such failure"
    echoes = [other for other in matches if other.signature.kind == "echo"]
    if match.signature.kind == "echo":
        return "it only follows from another error in the post" if _has_other_error(echoes, places) else None
    if voices & {Voice.RAISED, Voice.TITLE}:
        return None
    # Too many things end in a catch-all or an echo for either to bear out a warning.
    telling = [
        other for other in _chain(match, matches, index) if other.signature.kind in ("cause", "symptom")
    ]
    if any(map(_is_raised, telling)) or any(s.supporting or s.clause.symptom for s in match.sightings):
        return None
    if Voice.OUTPUT in voices and match.signature.kind != "generic":
        return None
    unexplained = _unclaimed(echoes, places)
    return (
        f"it does not explain the {unexplained[0].exception} that the run ended with" if unexplained else None
    )


def _is_raised(match: Matched) -> bool:
    return any(sighting.place.voice == Voice.RAISED for sighting in match.sightings)


def _unclaimed(matches: list[Matched], places: Places) -> list[Stack]:
    """The tracebacks whose error none of these signatures speaks of."""
    claimed = {
        id(sighting.place.stack)
        for match in matches
        for sighting in match.sightings
        if match.signature.kind != "echo" or sighting.place.is_headline
    }
    return [
        stack
        for stack in places.stacks
        if stack.exception and not stack.ignored and not stack.native and id(stack) not in claimed
    ]


def _has_other_error(echoes: list[Matched], places: Places) -> bool:
    seen = [sighting.place for match in echoes for sighting in match.sightings]
    names = {name for place in seen if place.is_headline or not place.stack for name in place.exceptions}
    if any(stack.exception not in names for stack in _unclaimed(echoes, places)):
        return True
    for found in re.compile(_ANY_EXCEPTION).finditer(places.paste.flat, 0, _ECHO_SEARCH):
        place = places.at(*found.span())
        if place and place.voice == Voice.OUTPUT and place.exceptions and place.exceptions.isdisjoint(names):
            return True
    return False


def _merits(item: Ranked, matches: list[Matched], index: Index) -> dict[str, int]:
    """In order of weight. Nothing here depends on the order of files, or on position in the log."""
    match = item.match
    chain = _chain(match, matches, index)
    voices = {sighting.place.voice for other in chain for sighting in other.sightings}
    best = match.sightings[0].place
    return {
        "is not in doubt": item.confidence != "possible",
        "is more than an echo": match.signature.kind != "echo",
        "accounts for the error in the title": Voice.TITLE in voices,
        "accounts for a traceback's error": Voice.RAISED in voices,
        "rests on program output": max(voices) >= Voice.OUTPUT,
        "is a more specific kind of signature": _KINDS.index(match.signature.kind),
        "is more certain": CONFIDENCES.index(item.confidence),
        "explains more of the log": len(chain),
        "is the repository's own": match.id in index.foreign,
        "matched more text": best.end - best.start,
    }


def _yields(item: Ranked, other: Ranked, index: Index) -> Literal["symptom", "refined"] | None:
    if other.confidence == "possible" and item.confidence != "possible":
        return None
    mine, theirs = item.match, other.match
    if theirs.id in index.consequences(mine.id):
        return None
    own_text = [sighting.place for sighting in theirs.sightings if not sighting.borrowed]
    shared = [any(same_error(sighting.place, place) for place in own_text) for sighting in mine.sightings]
    if mine.id in index.consequences(theirs.id):
        return "refined" if all(shared) else "symptom"
    if mine.signature.kind == "echo" and theirs.signature.kind != "echo":
        return "refined" if all(shared) else "symptom"
    outranked = theirs.signature.kind == "cause" and (
        mine.signature.kind == "generic" or (theirs.id in index.foreign and mine.id not in index.foreign)
    )
    return "refined" if outranked and shared[0] else None
