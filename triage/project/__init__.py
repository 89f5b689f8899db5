"""What a repository pins, and which modules are its own."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Project:
    pins: dict[str, str] = field(default_factory=dict)
    modules: frozenset[str] = frozenset()
