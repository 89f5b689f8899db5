"""Which signatures explain which."""

from collections.abc import Collection, Mapping


def parents(signature_id: str) -> list[str]:
    parts = signature_id.split(".")
    return [".".join(parts[:length]) for length in range(len(parts) - 1, 1, -1)]


def satisfies(cause: str, label: str) -> bool:
    """A child id satisfies its parent."""
    return f"{cause}.".startswith(f"{label}.")


def explained_by(signature_id: str, explains: Mapping[str, Collection[str]]) -> frozenset[str]:
    """All that follows from a signature, however indirectly. A child takes its parent's place."""
    found: set[str] = set()
    waiting = [signature_id]
    while waiting:
        current = waiting.pop()
        fresh = {*explains.get(current, ()), *parents(current)} - found
        found |= fresh
        waiting += fresh
    return frozenset(found)
