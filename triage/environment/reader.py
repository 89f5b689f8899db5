"""Reads the machine from a post."""

from triage.environment import cuda, gpus, packages, systems
from triage.environment.clues import Clue, best_first, settle
from triage.environment.post import TURN, Post
from triage.paste import Paste
from triage.report import Environment, Fact
from triage.scan import Hits, Pattern
from triage.tracebacks import Stack

_RULES = systems.RULES | packages.RULES | cuda.RULES | gpus.RULES
_FIELDS = frozenset(Environment.model_fields)

PATTERNS: tuple[Pattern, ...] = (TURN, *_RULES)


def read_environment(paste: Paste, hits: Hits, stacks: list[Stack]) -> Environment:
    """`hits` must come from a scan of `paste.flat` that included `PATTERNS`."""
    post = Post(paste, hits, stacks)
    facts = {
        name: fact for name, clues in _gather(post, hits).items() if (fact := _settle(paste, name, clues))
    }
    return Environment(
        **{name: fact for name, fact in facts.items() if name in _FIELDS},
        packages={name: facts[name] for name in sorted(facts.keys() - _FIELDS)},
    )


def _gather(post: Post, hits: Hits) -> dict[str, list[Clue]]:
    clues: dict[str, list[Clue]] = {}
    for pattern, read in _RULES.items():
        if pattern in hits:
            for match in hits.matches(pattern):
                for clue in read(match, post):
                    if clue.start not in post.replies:
                        clues.setdefault(clue.fact, []).append(clue)
    return clues


def _settle(paste: Paste, name: str, clues: list[Clue]) -> Fact | None:
    if name == "os":
        return systems.settle_system(paste, clues)
    if name == "gpu":
        return gpus.settle_gpu(paste, clues)
    return settle(paste, best_first(clues))
