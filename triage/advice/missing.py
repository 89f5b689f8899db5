"""Asks for what would change the diagnosis or the fix, and for nothing that the post shows."""

import re

from triage.advice import shell
from triage.advice.choice import choose, driver_matters
from triage.catalogue.schema import Signature
from triage.environment.conditions import Captures, value_of
from triage.environment.deduction import build_knows_gpu, build_supports_gpu, driver_of
from triage.environment.installed import listed_capabilities
from triage.environment.situation import Clue, Situation
from triage.environment.workload import framework_shown
from triage.report import Missing

_WHY = {
    "os": "The fix differs between Linux, Windows and macOS.",
    "python": "The Python version limits which releases can be installed.",
    "torch": "The fix depends on the PyTorch release.",
    "cuda_build": "The CUDA that PyTorch was built for decides which cards and drivers it works with.",
    "cuda_toolkit": "Extensions compile only with a toolkit that matches PyTorch's CUDA.",
    "driver": "The driver limits which CUDA builds can run.",
    "gpu": "The GPU model decides which builds have code for it.",
}
_PLATFORM = 'python -c "import platform as p; print(p.platform(), p.python_version())"'
_PRINTED_BY = {
    "os": _PLATFORM,
    "python": _PLATFORM,
    "cuda_build": 'python -c "import torch; print(torch.__version__, torch.version.cuda)"',
    "cuda_toolkit": "nvcc --version",
    "driver": "nvidia-smi",
    "gpu": "nvidia-smi",
}
_NVIDIA_ONLY = ("cuda_build", "cuda_toolkit", "driver")
_TORCH_WILL_NOT_IMPORT: tuple[Clue, ...] = (
    ("import torch", r"import torch file \""),
    ("no module named 'torch'", "no module"),
)
_MARKDOWN_IMAGE = r"!\[[^\]\n]{0,200}\]\("
_SPEAKS_OF_AN_ERROR = (
    r"error|exception|traceback|crash|\bfail|\bdies\b|(?:n't|not) (?:run|work|start|install)"
    r"|报错|错误|出错|的错|失败"
)
_SHOWS_AN_ERROR: tuple[Clue, ...] = (
    ("error: ", r"\werror: \S{1,40} \S"),
    ("exception: ", r"\wexception: \S"),
)


def missing_facts(signature: Signature | None, situation: Situation, captures: Captures) -> list[Missing]:
    """`signature` is the leading finding's, if there is one."""
    if signature is None:
        return _missing_log(situation)
    facts = [fact for fact in signature.needs if _would_decide(fact, signature, situation, captures)]
    commands = _commands(facts, situation) if facts else {}
    return [
        Missing(
            fact=fact,
            why=_WHY.get(fact) or f"The fix depends on the release of {fact.removeprefix('package.')}.",
            command=commands.get(fact),
        )
        for fact in facts
    ]


def _missing_log(situation: Situation) -> list[Missing]:
    python_stacks = [stack for stack in situation.stacks if not stack.native]
    if python_stacks and all(stack.exception is None for stack in python_stacks):
        if python_stacks[-1].dialect == "faulthandler":
            return []
        return [
            Missing(fact="traceback", why="The traceback stops before its last line, which names the error.")
        ]
    if situation.stacks or not any(map(_has_image, situation.paste.parts.values())):
        return []
    shown = situation.find(*_SHOWS_AN_ERROR)
    if shown and situation.paste.part_at(shown.start()) != "title":
        return []
    if re.search(_SPEAKS_OF_AN_ERROR, situation.paste.flat[:5000].lower()):
        why = "The error seems to be only in an image. As text it can be read, searched and diagnosed."
        return [Missing(fact="log", why=why)]
    return []


def _has_image(text: str) -> bool:
    """One character is found far faster than two."""
    return bool("!" in text and re.search(_MARKDOWN_IMAGE, text)) or ("<" in text and "<img " in text)


def _would_decide(fact: str, signature: Signature, situation: Situation, captures: Captures) -> bool:
    if value_of(fact, situation, captures) is not None:
        return False
    other_vendor = situation.gpu_vendor not in ("nvidia", None) or situation.os == "macos"
    if fact == "gpu":
        return situation.capability is None and situation.os != "macos"
    if fact in _NVIDIA_ONLY and other_vendor:
        return False
    if fact in ("torch", "cuda_build") and framework_shown(situation) not in ("torch", None):
        return False
    if fact == "cuda_build":
        told = listed_capabilities(situation)[0] or situation.find(("not compiled with cuda", "not compiled"))
        return not told and False not in (
            build_supports_gpu(situation).answer,
            build_knows_gpu(situation).answer,
        )
    if fact == "driver":
        return driver_of(situation) is None and _driver_decides(signature, situation)
    return not (fact == "os" and situation.runs_isaac_gym and situation.stacks)


def _driver_decides(signature: Signature, situation: Situation) -> bool:
    computed = {fix.computed for fix in signature.fixes}
    if "torch-build" not in computed or "driver-update" in computed:
        return True
    choice = choose(situation)
    return choice is not None and driver_matters(choice.build, situation)


def _commands(facts: list[str], situation: Situation) -> dict[str, str]:
    """As few commands as will print them all."""
    can_import = not situation.find(*_TORCH_WILL_NOT_IMPORT)
    by_pip = [fact for fact in facts if fact.startswith("package.") or fact == "torch"]
    commands = _PRINTED_BY | dict.fromkeys(by_pip, _pip_show(by_pip))
    if situation.gpu_vendor == "amd":
        commands["gpu"] = "rocm-smi --showproductname"
    if not can_import:
        commands["cuda_build"] = commands.get("torch", _pip_show(["torch"]))
    elif "cuda_build" in facts:
        commands["torch"] = commands["cuda_build"]
    about_torch = situation.torch or {"torch", "cuda_build"} & set(facts)
    if can_import and about_torch and len({commands[fact] for fact in facts if fact in _WHY}) > 1:
        commands |= dict.fromkeys(_WHY, "python -m torch.utils.collect_env")
    return {fact: shell.as_typed(command, situation) for fact, command in commands.items()}


def _pip_show(facts: list[str]) -> str:
    return " ".join(["python -m pip show", *(fact.removeprefix("package.") for fact in facts)])
