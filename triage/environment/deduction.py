"""Whether the installed build fits the GPU and the driver, and the chain of facts that says so."""

import re
from dataclasses import dataclass, field

from triage.environment.compat import table
from triage.environment.compat.builds import Build, builds_of, releases_like, runs_on
from triage.environment.compat.gpus import capability_from_sm, first_cuda, least_driver, sm
from triage.environment.compat.versions import Version, agreed, dotted, numbers, within
from triage.environment.situation import Situation, version_of
from triage.report import Evidence, Fact

_LISTED = (
    "supports cuda capabilities",
    r"supports cuda capabilities((?: (?:sm|compute)_\d{2,3}[a-z]?){1,30})",
)
# TensorFlow logs each CUDA library that it loads, and the file's name carries the release.
_LOADED = (
    (
        "successfully opened",
        r"successfully opened (?:dynamic|cuda) library libcu(?:dart|blas)\.so\.(\d{1,2}\.\d)",
    ),
    ("successfully opened", r"successfully opened (?:dynamic|cuda) library cu(?:dart|blas)64_(\d{2,3})\.dll"),
)


@dataclass(slots=True)
class Deduction:
    answer: bool | None = None
    chain: str | None = None
    """Where the answer is no: a sentence that gives the steps."""
    evidence: list[Evidence] = field(default_factory=list)


@dataclass(slots=True)
class _Installed:
    """The build that runs: its name for a sentence, and the newest CUDA that it can be made for."""

    name: str
    cudas: list[Version]
    builds: list[Build]
    evidence: list[Evidence]
    exact: bool
    """The CUDA release was shown, and is not just one of those that the release came in."""


def build_supports_gpu(situation: Situation) -> Deduction:
    capability = situation.capability
    if capability is None:
        return Deduction()
    gpu, shown = _gpu(situation, capability)
    if listed := situation.find(_LISTED):
        compiled = sorted(map(capability_from_sm, re.findall(r"sm_(\d+)", listed[1])))
        if compiled and not runs_on(compiled, capability):
            chain = f"{gpu}, and the installed PyTorch has code only for {_span(compiled)}."
            return Deduction(False, chain, [*shown, situation.paste.evidence(*listed.span())])
    installed = _installed(situation)
    needed = first_cuda((capability[0], 0)) or first_cuda(capability)
    if installed is None or needed is None or first_cuda(capability) is None:
        return Deduction()
    evidence = shown + installed.evidence
    if max(installed.cudas) < needed:
        chain = f"{gpu}, which needs a build for CUDA {dotted(needed)} or newer, and {_made_for(installed)}."
        return Deduction(False, chain, evidence)
    answer = agreed(runs_on(build.capabilities, capability) for build in installed.builds)
    if answer is not False:
        return Deduction(answer, None, evidence)
    compiled = sorted({each for build in installed.builds for each in build.capabilities})
    return Deduction(False, f"{gpu}, and {installed.name} has code only for {_span(compiled)}.", evidence)


def build_knows_gpu(situation: Situation) -> Deduction:
    """Whether the build's CUDA can compile for the card, as kernels made at run time need."""
    capability = situation.capability
    needed = first_cuda(capability) if capability else None
    if not (capability and needed and (installed := _installed(situation))):
        return Deduction()
    gpu, shown = _gpu(situation, capability)
    answer = agreed(cuda >= needed for cuda in installed.cudas)
    chain = f"{gpu}, which CUDA knows only from {dotted(needed)} on, and {_made_for(installed)}."
    return Deduction(answer, chain if answer is False else None, shown + installed.evidence)


def driver_supports_build(situation: Situation) -> Deduction:
    limit = driver_limit(situation)
    if limit is None or (installed := _installed(situation)) is None:
        return Deduction()
    answer = agreed(limit.runs(cuda) for cuda in installed.cudas)
    oldest = min(installed.cudas)
    made = f"{'is' if installed.exact else 'was only'} built for CUDA {dotted(oldest)}"
    chain = (
        f"{installed.name[0].upper()}{installed.name[1:]} {made}{'' if installed.exact else ' or newer'}, "
        f"which needs driver {least_driver(oldest)} or newer, and this machine has {limit.name}."
    )
    return Deduction(answer, chain if answer is False else None, installed.evidence + limit.evidence)


@dataclass(slots=True)
class DriverLimit:
    name: str
    evidence: list[Evidence]
    branch: int | None = None
    cuda: Version = ()

    def runs(self, cuda: Version) -> bool | None:
        if self.branch is None:
            # From CUDA 11 on, a driver runs every minor release of its own major one.
            return cuda[0] <= self.cuda[0] if cuda[0] >= 11 else cuda <= self.cuda
        least = least_driver(cuda)
        return None if least is None else self.branch >= least


def driver_limit(situation: Situation) -> DriverLimit | None:
    driver, ceiling = situation.environment.driver, situation.environment.cuda_driver
    if found := situation.find(("is too old", r"is too old \(found version (\d{4,5})\)")):
        cuda = (int(found[1]) // 1000, int(found[1]) % 1000 // 10)
        quoted = [situation.paste.evidence(*found.span())]
        return DriverLimit(f"a driver for CUDA {dotted(cuda)}", quoted, cuda=cuda)
    if driver and (version := numbers(driver.value)) and version[0] >= 300:
        return DriverLimit(f"driver {version[0]}", driver.evidence[:1], branch=version[0])
    if ceiling and len(cuda_shown := numbers(ceiling.value)) > 1:
        return DriverLimit(
            f"a driver for CUDA {dotted(cuda_shown[:2])}", ceiling.evidence[:1], cuda=cuda_shown[:2]
        )
    return None


def _gpu(situation: Situation, capability: Version) -> tuple[str, list[Evidence]]:
    gpu, warning = situation.environment.gpu, situation.capability_warning
    evidence = [situation.paste.evidence(*warning.span())] if warning else _quoted(gpu)
    return f"{f'The {gpu.value}' if gpu else 'This GPU'} is {sm(capability)}", evidence


def _installed(situation: Situation) -> _Installed | None:
    files = [frame.file for stack in situation.stacks[:20] for frame in stack.frames[-3:]]
    in_tensorflow = any("tensorflow" in file for file in files) or situation.find(
        ("stream_executor/cuda", "stream_executor")
    )
    if any("jax" in file for file in files):
        return None
    if in_tensorflow and not any(re.search(r"[/\\]torch[/\\]", file) for file in files):
        return _tensorflow(situation)
    if situation.environment.torch or situation.environment.cuda_build:
        return _torch(situation)
    return _tensorflow(situation)


def _torch(situation: Situation) -> _Installed | None:
    torch, tag = situation.environment.torch, situation.environment.cuda_build
    cuda = version_of(tag)[:2]
    if tag and len(cuda) < 2:
        return None
    like = [releases_like(version) for version in situation.torch]
    official = all(like) and not situation.is_arm and not (torch and re.search("[a-z]{1,3}\\d", torch.value))
    builds = [
        build
        for release in {release for releases in like for release in releases if official}
        for build in builds_of(release)
        if situation.os in (None, build.os) and cuda in ((), build.cuda)
    ]
    name = "the installed PyTorch"
    if torch:
        name = f"PyTorch {torch.value}{' (inferred from the traceback)' if torch.basis == 'inferred' else ''}"
    cudas = [cuda] if cuda else sorted({build.cuda for build in builds})
    return _Installed(name, cudas, builds, _quoted(torch) + _quoted(tag), bool(cuda)) if cudas else None


def _tensorflow(situation: Situation) -> _Installed | None:
    if loaded := situation.find(*_LOADED):
        cuda = numbers(loaded[1]) if "." in loaded[1] else divmod(int(loaded[1]), 10)
        # Every CUDA 11 names its runtime 11.0.
        if cuda < (11,):
            quoted = [situation.paste.evidence(*loaded.span())]
            return _Installed("the installed TensorFlow", [cuda], [], quoted, exact=True)
    packages = situation.environment.packages
    fact = packages.get("tensorflow-gpu") or packages.get("tensorflow")
    # NVIDIA keeps TensorFlow 1.15 alive on newer CUDA.
    if fact is None or situation.find(("nvidia-tensorflow", "nvidia-"), ("+nv", r"\d\+nv")):
        return None
    for wanted, release in table("limits")["tensorflow_cuda"].items():
        if len(version := version_of(fact)) > 1 and within(version, wanted):
            return _Installed(
                f"TensorFlow {dotted(version)}", [numbers(release)], [], _quoted(fact), exact=True
            )
    return None


def _made_for(installed: _Installed) -> str:
    newest = dotted(max(installed.cudas))
    if installed.exact:
        return f"{installed.name} is built for CUDA {newest}"
    return f"{installed.name} has no official build beyond CUDA {newest}"


def _span(capabilities: list[Version]) -> str:
    return sm(capabilities[0]) + (f" to {sm(capabilities[-1])}" if len(capabilities) > 1 else "")


def _quoted(fact: Fact | None) -> list[Evidence]:
    return fact.evidence[:1] if fact else []
