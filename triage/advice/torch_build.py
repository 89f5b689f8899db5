"""The `torch-build` and `torch-companions` fixes."""

from triage.advice import shell
from triage.advice.choice import Choice, choose, driver_matters, pythons_of
from triage.advice.drivers import how_to_update
from triage.advice.limits import limits_on
from triage.advice.python_release import new_environment
from triage.environment.compat.builds import Build, companion, releases, releases_like
from triage.environment.compat.gpus import first_cuda, known_as, least_driver, sm
from triage.environment.compat.pythons import known_pythons
from triage.environment.compat.versions import dotted
from triage.environment.conditions import Captures
from triage.environment.deduction import build_knows_gpu, build_supports_gpu, driver_of, driver_supports_build
from triage.environment.installed import framework, installed_build
from triage.environment.situation import Clue, Situation
from triage.report import Fix

_INDEX = "https://download.pytorch.org/whl"
_SELECTOR = "https://pytorch.org/get-started/locally/"
_COMPANIONS = ("torchvision", "torchaudio")
# Before this release torchaudio had one build for every CUDA.
_AUDIO_TAGGED_FROM = (1, 10)
_FROM_CONDA: tuple[Clue, ...] = (
    ("conda install", r"conda install [^&;]{0,60}?\bpytorch\b(?!-l|3d)"),
    ("conda-bld/pytorch", "conda-bld"),
    ("pytorch ", r"\bpytorch [\d.]{3,8} py3\.\d{1,2}_c"),
    ("cpuonly", "cpuonly"),
)
_CARD_REFUSED: tuple[Clue, ...] = (
    ("no kernel image", "no kernel image"),
    ("gpu-architecture", "gpu-architecture"),
    ("invalid device function", "invalid device"),
)


def torch_build(situation: Situation, captures: Captures) -> list[Fix]:
    if framework(situation) != "torch":
        return _tensorflow(situation) if framework(situation) == "tensorflow" else []
    if text := _beyond_the_tables(situation):
        return [Fix(text=text)]
    if _already_fits(situation):
        return []
    if situation.capability is None and situation.find(*_CARD_REFUSED):
        return [_by_generation(situation)]
    choice = choose(situation)
    if choice is None:
        return [
            Fix(
                text=f"No PyTorch build that can still be installed has code for {_card(situation)}. Run on "
                "the CPU, or use a newer card."
            )
        ]
    if choice.needs_python:
        return _other_python(choice, situation)
    if choice.needs_driver:
        return [_newer_driver(choice.build, situation), install_fix(choice, situation, "Then install")]
    return [install_fix(choice, situation)]


def install_fix(choice: Choice, situation: Situation, opening: str = "Install") -> Fix:
    build = choice.build
    name = f"PyTorch {dotted(build.release)} for CUDA {dotted(build.cuda)}"
    stays = any(build.release[: len(version)] == version[:3] for version in situation.torch)
    same = (
        " (the same release, in another build)"
        if stays and len({v[:2] for v in situation.torch}) == 1
        else ""
    )
    if situation.capability:
        sentences = [f"{opening} {name}{same}, which has code for {_card(situation)}."]
    else:
        oldest, newest = known_as(build.capabilities[0]), known_as(build.capabilities[-1])
        sentences = [f"{opening} {name}{same}, which runs on NVIDIA cards from the {oldest} to the {newest}."]
    needs = []
    if not (situation.python or stays or choice.needs_python):
        pythons = pythons_of(build)
        needs.append(f"Python {dotted(pythons[0])} to {dotted(pythons[-1])}")
    if driver_of(situation) is None and driver_matters(build, situation):
        needs.append(f"driver {least_driver(build.cuda)} or newer")
    if needs:
        sentences.append(f"It needs {' and '.join(needs)}.")
    for limit in choice.broken[:1]:
        consequence = (
            "that pin is the cause and has to change" if limit.is_pin else "it may need an upgrade too"
        )
        sentences.append(f"No release that works on this machine is allowed where {limit}, so {consequence}.")
    return Fix(text=" ".join(sentences), command=_command(build, situation))


def torch_companions(situation: Situation, captures: Captures) -> list[Fix]:
    package = str(captures.get("package", "")).lower()
    packages = [package] if package else [name for name in _COMPANIONS if _uses(name, situation)]
    matching = {release for version in situation.torch for release in releases_like(version)}
    torch = situation.environment.torch
    if not packages or not set(packages) <= set(_COMPANIONS) or torch is None:
        return []
    if (
        len({release[:2] for release in matching}) != 1
        or not torch.value[-1].isdigit()
        or "dev" in torch.value
    ):
        return []
    release = max(matching)
    pins = [f"{name}=={version}" for name in packages if (version := companion(name, release))]
    if len(pins) < len(packages) or release < (1, 10) or "a" in torch.value or situation.is_jetson:
        return []
    tag = situation.environment.cuda_build
    installed = installed_build(situation)
    pairs = " and ".join(pin.replace("==", " ") for pin in pins)
    text = f"PyTorch {dotted(release)} goes with {pairs}, from the same build."
    if installed and installed.exact and installed.builds:
        suffix = installed.builds[0].tag
    elif tag and tag.value == "cpu" and situation.os != "macos" and not situation.is_arm:
        suffix = "cpu"
    elif tag and situation.os != "macos":
        return [Fix(text=f"{text} Install it from the index that torch came from.")]
    else:
        if situation.os != "macos":
            text += " If torch came from PyTorch's own index, add the same `--index-url`."
        return [Fix(text=text, command=shell.pip(situation, [f"torch=={dotted(release)}", *pins]))]
    tagged = [f"{pin}+{suffix}" for pin in (f"torch=={dotted(release)}", *pins)]
    return [Fix(text=text, command=shell.pip(situation, [*tagged, "--index-url", f"{_INDEX}/{suffix}"]))]


def _beyond_the_tables(situation: Situation) -> str | None:
    """What to say of a machine for which the tables hold no CUDA build."""
    if situation.os == "macos" or situation.gpu_vendor == "apple":
        return (
            "PyTorch has no CUDA build for macOS, so reinstalling cannot help. Set the device to `cpu`, or to "
            "`mps` for the GPU of an Apple silicon Mac, wherever the code or its settings say `cuda`."
        )
    if situation.gpu_vendor == "amd":
        if situation.os == "windows":
            return (
                "An AMD card cannot run a CUDA build, and PyTorch's own ROCm builds are for Linux. Set the "
                "device to `cpu`, or see whether AMD's ROCm for Windows or WSL lists this card."
            )
        return f"An AMD card needs a ROCm build of PyTorch that lists it; choose ROCm at {_SELECTOR}"
    if situation.gpu_vendor == "intel":
        return "An Intel GPU cannot run a CUDA build. Set the device to `cpu`, or use PyTorch's `xpu` build."
    if situation.is_jetson:
        return (
            "The usual PyTorch wheels do not use a Jetson's GPU. Install NVIDIA's wheel for your JetPack "
            "release: https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform/"
        )
    if situation.is_arm:
        return f"Few PyTorch builds for Arm include CUDA. Take a CUDA 13 build from {_SELECTOR}, or NVIDIA's container."
    capability = situation.capability
    unknown_card = first_cuda(capability) is None and capability > (3,) if capability else situation.gpu_model
    if unknown_card:
        return f"Our tables do not list this card, so they cannot name a build. Choose one at {_SELECTOR}"
    if situation.python > max(known_pythons()) or min(situation.torch, default=())[:2] > releases()[-1][:2]:
        return f"This setup is newer than our tables. Uninstall torch, then take the command for your GPU from {_SELECTOR}"
    return None


def _already_fits(situation: Situation) -> bool:
    """Then the fault is in another package, and reinstalling torch would change nothing."""
    if build_supports_gpu(situation).answer is False or build_knows_gpu(situation).answer is False:
        return False
    installed = installed_build(situation)
    if not (installed and installed.exact) or situation.find(("not compiled with cuda", "not compiled")):
        return False
    if driver_of(situation):
        fits_driver = driver_supports_build(situation).answer
    else:
        fits_driver = not situation.find(("driver", r"driver[a-z ]{0,30} is (?:too old|insufficient)"))
    return bool(fits_driver and situation.capability and not situation.capability_warning)


def _by_generation(situation: Situation) -> Fix:
    return Fix(
        text="The right build depends on the card, which the post does not name. The RTX 30 series and A100 need "
        "one for CUDA 11.1 or newer, the RTX 40 series and H100 for 11.8, and the RTX 50 series for 12.8 (PyTorch "
        "2.7, Python 3.9). The GTX 10 series and P100 need CUDA 12.6 or older. The commands are at "
        "https://pytorch.org/get-started/previous-versions/"
    )


def _other_python(choice: Choice, situation: Situation) -> list[Fix]:
    pythons = pythons_of(choice.build)
    stuck = f"No official PyTorch build for Python {dotted(situation.python)} has code for {_card(situation)}"
    limits = limits_on("python", situation)
    if situation.runs_isaac_gym and not any(python <= (3, 8) for python in pythons):
        return _stuck_with_isaac_gym(situation)
    allowed = [python for python in pythons if all(limit.admits(python) for limit in limits)]
    target = min(allowed or pythons, key=lambda python: abs(python[1] - 11))
    text = f"{stuck}."
    if not allowed:
        blocker = next(limit for limit in limits if not limit.admits(target))
        text += f" That is the cause where {blocker}, which has to change."
    fixes = [new_environment(f"{text} Make an environment with Python {dotted(target)}.", target, situation)]
    if choice.needs_driver:
        fixes.append(_newer_driver(choice.build, situation))
    return [*fixes, install_fix(choice, situation, "In that environment, install")]


def _stuck_with_isaac_gym(situation: Situation) -> list[Fix]:
    return [
        Fix(
            text=f"No official PyTorch build can fix this: Isaac Gym stops at Python 3.8, and the builds for "
            f"{_card(situation)} need 3.9 or newer. The surest way out is an older card (RTX 40 series, A100), "
            "or moving the task to Isaac Lab."
        ),
        Fix(
            text="To keep both, build PyTorch 2.4.1 from source for Python 3.8 against CUDA 12.8. It needs a few "
            "patches, and one report confirms it: https://github.com/escontra/gauss_gym/issues/13"
        ),
    ]


def _newer_driver(build: Build, situation: Situation) -> Fix:
    text = f"The NVIDIA driver is too old for any PyTorch build that suits {_card(situation)}."
    return how_to_update(text, least_driver(build.cuda), situation)


def _tensorflow(situation: Situation) -> list[Fix]:
    installed = installed_build(situation)
    if build_supports_gpu(situation).answer is not False or installed is None or situation.capability is None:
        return []
    if situation.capability >= (10,):
        return [Fix(text="Use the newest TensorFlow, or NVIDIA's TensorFlow container, on Linux or WSL.")]
    if situation.capability < (8,):
        return [Fix(text="Use TensorFlow 1.13 or newer, which is built for CUDA 10.")]
    text = "Use TensorFlow 2.4 or newer, which is built for CUDA 11"
    text += "; 2.10 is the last with GPU support on Windows itself." if situation.os == "windows" else "."
    version_1 = "TensorFlow 1 code runs on this card with NVIDIA's build of 1.15, for Linux and WSL"
    return [Fix(text=text), Fix(text=f"{version_1}: https://github.com/NVIDIA/tensorflow")]


def _command(build: Build, situation: Situation) -> str:
    versions = {"torch": dotted(build.release)}
    for name in _COMPANIONS:
        version = companion(name, build.release)
        if (
            version
            and _uses(name, situation)
            and (name != "torchaudio" or build.release >= _AUDIO_TAGGED_FROM)
        ):
            versions[name] = version
    from_conda = situation.in_conda and situation.find(*_FROM_CONDA)
    if from_conda and build.on_conda:
        pins = [f"{'pytorch' if name == 'torch' else name}=={version}" for name, version in versions.items()]
        runtime = "pytorch-cuda" if build.release >= (1, 13) else "cudatoolkit"
        install = shell.conda(
            situation, ["install", *pins, f"{runtime}={dotted(build.cuda)}", "-c", "pytorch", "-c", "nvidia"]
        )
        holds_it_back = situation.find(("cpuonly", "cpuonly"))
        return f"{shell.conda(situation, ['remove', 'cpuonly'])}\n{install}" if holds_it_back else install
    # With the tag in the pin, pip cannot keep another build of the same release.
    pins = [f"{name}=={version}+{build.tag}" for name, version in versions.items()]
    install = shell.pip(situation, [*pins, "--index-url", f"{_INDEX}/{build.tag}"])
    return f"{shell.conda(situation, ['remove', '--force', 'pytorch'])}\n{install}" if from_conda else install


def _uses(package: str, situation: Situation) -> bool:
    if package == "torchvision" and (situation.runs_isaac_gym or situation.runs_isaac_sim):
        return True
    return bool(
        situation.find((package, package)) or (situation.project and situation.project.listed(package))
    )


def _card(situation: Situation) -> str:
    if situation.gpu_model:
        return f"the {situation.gpu_model}"
    return f"this GPU ({sm(situation.capability)})" if situation.capability else "an NVIDIA GPU"
