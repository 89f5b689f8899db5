"""Which CUDA build of PyTorch or TensorFlow the failing process ran."""

import re
from typing import NamedTuple

from triage.environment.compat import table
from triage.environment.compat.builds import Build, builds_of, releases_like
from triage.environment.compat.gpus import capability_from_sm
from triage.environment.compat.versions import Version, dotted, numbers, within
from triage.environment.situation import Clue, Situation, version_of
from triage.report import Evidence, Fact

_LISTED: Clue = (
    "supports cuda capabilities",
    r"supports cuda capabilities((?: (?:sm|compute)_\d{2,3}[a-z]?){1,30}) ?(?:\.|if you)",
)
# TensorFlow logs each CUDA library that it loads, and the file's name carries the release.
_LOADED: Clue = (
    "successfully opened",
    r"opened (?:dynamic|cuda) library "
    r"(?:libcu(?:dart|blas)\.so\.(\d{1,2}\.\d)|cu(?:dart|blas)64_(\d{2,3})\.dll)",
)
_TENSORFLOW_FAILED: tuple[Clue, ...] = (
    ("failed to run cublas routine", "failed to run cublas"),
    ("launch failed", r"blas \w{1,20} launch failed"),
    ("errors_impl", r"errors_impl\.\w{1,30}error"),
)
_OTHER_FRAMEWORKS = ("jax", "mxnet", "paddle", "chainer", "cupy", "ggml", "theano")


class Installed(NamedTuple):
    name: str
    """For the middle of a sentence."""
    cudas: list[Version]
    """Every CUDA release that it may be built for."""
    builds: list[Build]
    """The official PyTorch builds that it may be; none for a nightly, a source build or TensorFlow."""
    evidence: list[Evidence]
    exact: bool = True
    """False if `cudas` are merely all that the release came in."""


def installed_build(situation: Situation) -> Installed | None:
    name = framework(situation)
    if (
        name not in ("torch", "tensorflow")
        or situation.os == "macos"
        or situation.gpu_vendor not in ("nvidia", None)
    ):
        return None
    return _tensorflow(situation) if name == "tensorflow" else _torch(situation)


def framework(situation: Situation) -> str:
    """Whose GPU code failed. Logs mention several, so the innermost frames decide."""
    for stack in situation.stacks[:20]:
        for frame in stack.frames[:-6:-1]:
            # An environment or a home folder may be named after another framework.
            path = frame.file.rpartition("-packages")[2]
            if found := re.search(r"^[/\\](torch|tensorflow|jax)(?:_core|lib)?[/\\]", path):
                return found[1]
    if situation.find(*_TENSORFLOW_FAILED):
        return "tensorflow"
    environment = situation.environment
    if environment.torch or environment.cuda_build or situation.find(("torch", "torch")):
        return "torch"
    if _tensorflow_fact(situation) or situation.find(_LOADED):
        return "tensorflow"
    return next((name for name in _OTHER_FRAMEWORKS if situation.find((name, rf"\b{name}"))), "torch")


def listed_capabilities(situation: Situation) -> tuple[list[Version], list[Evidence]]:
    """What PyTorch's own warning says that the build has code for."""
    if listed := situation.find(_LISTED):
        compiled = sorted(map(capability_from_sm, re.findall(r"sm_(\d{2,3})", listed[1])))
        return compiled, [situation.paste.evidence(listed.start(), listed.end(1))]
    return [], []


def quoted(fact: Fact | None) -> list[Evidence]:
    return fact.evidence[:1] if fact else []


def _torch(situation: Situation) -> Installed | None:
    torch, tag = situation.environment.torch, situation.environment.cuda_build
    if tag and len(version_of(tag)) < 2:
        return None
    builds = official_builds(situation)
    name = "the installed PyTorch"
    if torch:
        name = f"PyTorch {torch.value}{' (inferred)' if torch.basis == 'inferred' else ''}"
    toolkit = _old_toolkit(situation)
    if not tag and toolkit and (not torch or any(build.cuda == version_of(toolkit) for build in builds)):
        tag, name = toolkit, f"{name}, going by the CUDA version given,"
    if tag:
        cuda = version_of(tag)[:2]
        return Installed(
            name, [cuda], [build for build in builds if build.cuda == cuda], quoted(torch) + quoted(tag)
        )
    cudas = sorted({build.cuda for build in builds})
    return Installed(name, cudas, builds, quoted(torch), exact=False) if cudas else None


def official_builds(situation: Situation) -> list[Build]:
    """Of the releases that it may be; none if one of them is a nightly or newer than the table."""
    torch = situation.environment.torch
    like = [releases_like(version) if len(version) > 1 else [] for version in situation.torch]
    if torch is None or not all(like) or situation.is_arm or re.search(r"\d\.?[a-z]", torch.value):
        return []
    releases = sorted({release for releases in like for release in releases})
    return [
        build
        for release in releases
        for build in builds_of(release)
        if situation.os in (None, "macos", build.os)
    ]


def _old_toolkit(situation: Situation) -> Fact | None:
    """Until CUDA 11, "CUDA 10.0" in a post nearly always meant the build's. What nvcc prints never does."""
    toolkit = situation.environment.cuda_toolkit
    if toolkit is None or not (8, 0) <= version_of(toolkit) < (11,) or len(version_of(toolkit)) != 2:
        return None
    from_nvcc = situation.find(
        ("nvcc", "nvcc"), ("compilation tools", "tools"), ("cuda runtime version", "cuda")
    )
    return None if from_nvcc or situation.python > (3, 8) else toolkit


def _tensorflow(situation: Situation) -> Installed | None:
    name = "the installed TensorFlow"
    if loaded := situation.find(_LOADED):
        cuda = numbers(loaded[1]) if loaded[1] else divmod(int(loaded[2]), 10)
        # Every CUDA 11 names its runtime 11.0.
        if cuda < (11,):
            return Installed(name, [cuda], [], [situation.paste.evidence(*loaded.span())])
    fact = _tensorflow_fact(situation)
    # NVIDIA builds TensorFlow 1.15 for newer CUDA.
    if loaded or situation.find(("nvidia-tensorflow", "nvidia-"), ("+nv", r"\d\+nv")):
        return None
    version = version_of(fact)
    for wanted, release in table("limits")["tensorflow_cuda"].items():
        if len(version) > 1 and within(version, wanted):
            return Installed(f"TensorFlow {dotted(version)}", [numbers(release)], [], quoted(fact))
    if fact is None and (toolkit := _old_toolkit(situation)):
        return Installed(
            f"{name}, going by the CUDA version given,", [version_of(toolkit)], [], quoted(toolkit)
        )
    return None


def _tensorflow_fact(situation: Situation) -> Fact | None:
    packages = situation.environment.packages
    return packages.get("tensorflow-gpu") or packages.get("tensorflow")
