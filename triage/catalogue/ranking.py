"""Ranks causes over their symptoms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from triage.catalogue.index import Index
from triage.catalogue.matching import CONFIDENCES, Matched, same_error
from triage.catalogue.places import Places, Voice
from triage.catalogue.trust import trust
from triage.report import Confidence
from triage.scan import Hits

_KINDS = ("echo", "symptom", "generic", "cause")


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
    if not matches:
        return []
    ranked = []
    for match in matches:
        chain = [match, *(other for other in matches if other.id in index.consequences(match.id))]
        confidence, doubt = trust(chain, matches, places, hits)
        item = Ranked(match, confidence, doubt=doubt)
        item.merits = _merits(item, chain, index, places)
        ranked.append(item)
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


def _merits(item: Ranked, chain: list[Matched], index: Index, places: Places) -> dict[str, int]:
    """In order of weight. Nothing here depends on the order of files, or on position in the log."""
    match = item.match
    title = places.paste.parts.get("title", "").lower()
    voices = {sighting.place.voice for other in chain for sighting in other.sightings}
    best = match.sightings[0].place
    return {
        "is not in doubt": item.confidence != "possible",
        "is more than an echo": match.signature.kind != "echo",
        "accounts for the error in the title": Voice.TITLE in voices,
        "accounts for a traceback's error": Voice.RAISED in voices,
        "rests on program output": max(voices) >= Voice.OUTPUT,
        "is a more specific kind of signature": _KINDS.index(match.signature.kind),
        "shares the title's subject": sum(word in title for word in re.findall(r"[a-z]{4,}", match.id)),
        "is more certain": CONFIDENCES.index(item.confidence),
        "explains more of the log": sum(other.signature.kind != "generic" for other in chain),
        "is the repository's own": match.id in index.foreign,
        "matched more text": best.end - best.start,
    }


def _yields(item: Ranked, other: Ranked, index: Index) -> Literal["symptom", "refined"] | None:
    if other.confidence == "possible" and item.confidence != "possible":
        return None
    mine, theirs = item.match, other.match
    if theirs.id in index.consequences(mine.id):
        return None
    shared = _shared_errors(mine, theirs)
    if mine.id in index.consequences(theirs.id):
        return "refined" if all(shared) else "symptom"
    if mine.signature.kind == "echo" and theirs.signature.kind != "echo":
        return "refined" if all(shared) else "symptom"
    outranked = theirs.signature.kind == "cause" and (
        mine.signature.kind == "generic" or (theirs.id in index.foreign and mine.id not in index.foreign)
    )
    return "refined" if outranked and next(shared) else None


def _shared_errors(mine: Matched, theirs: Matched) -> Iterator[bool]:
    """For each of my sightings, whether their own text lies in the same error."""
    own_text = [sighting.place for sighting in theirs.sightings if not sighting.borrowed]
    stacks = {id(place.stack) for place in own_text}
    loose = [place for place in own_text if not place.stack]
    for place in (sighting.place for sighting in mine.sightings):
        yield id(place.stack) in stacks if place.stack else any(same_error(place, other) for other in loose)
