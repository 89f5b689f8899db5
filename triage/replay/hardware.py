"""Which torch build suits which run."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from triage.replay.protocol import Build, Gpu


@dataclass(frozen=True)
class Requirement:
    description: str
    met_by: Callable[[Build, Gpu | None], bool]


def release(version: str) -> tuple[int, ...]:
    """(2, 7, 1) for `2.7.1+cu128`."""
    numbers = re.match(r"[0-9]{1,4}(\.[0-9]{1,4}){0,2}", version)
    return tuple(map(int, numbers[0].split("."))) if numbers else ()


def distance(version: str, wanted: str | None) -> tuple[int, ...]:
    """Orders releases: the nearest first, and the newer of two that are as near."""
    have = (*release(version), 0, 0, 0)[:3]
    want = release(wanted) if wanted else have
    # Torch 2.0 followed 1.13.
    minors = abs((have[0] - want[0]) * 14 + have[1] - want[1])
    patches = abs(have[2] - want[2]) if len(want) == 3 and not minors else 0
    return (minors, patches, *(-number for number in have))


def capabilities(build: Build, kind: str) -> list[int]:
    """Those for which the build has machine code (`sm`) or PTX (`compute`)."""
    found = (re.fullmatch(rf"{kind}_([0-9]{{2,3}})[a-z]?", name) for name in build.architectures)
    return [int(match[1]) for match in found if match]


def covers(build: Build, gpu: Gpu | None) -> bool:
    """Machine code serves later cards of its own generation; PTX serves every later card."""
    return gpu is not None and (
        any(sm <= gpu.capability and sm // 10 == gpu.capability // 10 for sm in capabilities(build, "sm"))
        or any(ptx <= gpu.capability for ptx in capabilities(build, "compute"))
    )


ANY_BUILD = Requirement("torch", lambda build, gpu: True)
CPU_ONLY = Requirement("a CPU-only build of torch", lambda build, gpu: not (build.cuda or build.rocm))
WORKING_CUDA = Requirement("a GPU with a CUDA build of torch that supports it", covers)
