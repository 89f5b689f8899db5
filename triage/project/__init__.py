"""What a repository pins, and which modules are its own."""

import re
from dataclasses import dataclass, field


def canonical(distribution: str) -> str:
    return re.sub(r"[-_.]{1,9}", "-", distribution).lower()


@dataclass(frozen=True)
class Project:
    pins: dict[str, str] = field(default_factory=dict)
    modules: frozenset[str] = frozenset()

    def owns(self, module: str) -> bool:
        return module.partition(".")[0].lower() in self.modules

    def confines(self, distribution: str, wanted: str) -> bool:
        return False
