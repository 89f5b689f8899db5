"""Chooses the lines that a finding quotes."""

import re

from triage.catalogue.matching import Matched
from triage.catalogue.places import Place, Places
from triage.report import Evidence
from triage.scan.scanner import KEPT_FROM_EACH_END

_MOST_QUOTATIONS = 3


def evidence_for(match: Matched, places: Places) -> list[Evidence]:
    """The strongest quotations. Those that differ only in their numbers fold into one, with a count."""
    flat = places.paste.flat
    best = match.sightings[0]
    others = [s.place for s in match.sightings[1:] if not (s.borrowed or s.place.voice.is_retold)]
    repeats: dict[str, dict[int, Place]] = {}
    for place in (best.place, *best.supporting, *others):
        repeats.setdefault(_wording(flat[place.start : place.end]), {}).setdefault(place.start, place)
    evidence: list[Evidence] = []
    quoted: list[tuple[int, int]] = []
    for wording, same in repeats.items():
        first = next(iter(same.values()))
        start, end = places.quotation(first)
        if any((low < end and start < high) or wording in _wording(flat[low:high]) for low, high in quoted):
            continue
        count = len(same)
        if count >= KEPT_FROM_EACH_END:
            # The scanner keeps only the first and last hits of a line that floods the log.
            count = max(count, flat.count(flat[first.start : first.end]))
        quoted.append((start, end))
        evidence.append(places.paste.evidence(start, end, count))
        if len(evidence) == _MOST_QUOTATIONS:
            break
    return evidence


def _wording(text: str) -> str:
    return re.sub(r"\d+", "0", text)
