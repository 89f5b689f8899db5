"""A short key that reports of one failure share."""

import hashlib
import re

from triage.catalogue.ranking import Ranked
from triage.environment.situation import Situation


def fingerprint(situation: Situation, leader: Ranked | None) -> str | None:
    """None where the post shows no failure. `leader` is the finding named as the cause, if any."""
    stacks = [stack for stack in situation.stacks if stack.exception]
    if not stacks and not leader:
        return None
    parts = [leader.match.id if leader else ""]
    if stacks:
        stack = stacks[0]
        parts += [stack.exception or "", re.sub(r"\S*[\d/\\]\S*", "", stack.message[:80])]
        parts += [(frame.function or "").strip("_<>") for frame in stack.frames[-3:]]
    return f"1:{hashlib.sha256(' '.join(parts).encode()).hexdigest()[:16]}"
