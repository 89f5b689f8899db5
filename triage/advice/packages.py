"""Install commands that respect the pins and the reporter's Python, and the `install-module` fix."""

import re
from dataclasses import dataclass, replace

from triage.advice import shell
from triage.advice.choice import choose
from triage.advice.limits import limits_on
from triage.advice.torch_install import install_fix
from triage.environment.compat import table
from triage.environment.compat.pythons import pythons_for, releases_for
from triage.environment.compat.versions import dotted
from triage.environment.conditions import Captures
from triage.environment.situation import Situation, version_of
from triage.project.layout import Module
from triage.project.requirement import Requirement, admits, confines, overlap, parse_requirement
from triage.report import Fix

_UPGRADE = ("-U", "--upgrade")
_TAKES_A_VALUE = ("-e", "-r", "-f", "-i", "--no-binary", "--only-binary")
_PLAIN_PATH = re.compile(r"(?!-)[\w./-]{1,120}", re.ASCII)


@dataclass(slots=True)
class Offer:
    fix: Fix
    workable: bool = True
    """False for one that only says why it cannot be done here, which goes after the others."""


def pip_offer(text: str, arguments: list[str], situation: Situation) -> Offer | None:
    """None if the reporter has all of it already."""
    wanted = {
        index: requirement
        for index, argument in enumerate(arguments)
        if not (index and arguments[index - 1] in _TAKES_A_VALUE)
        and (requirement := parse_requirement(argument))
    }
    if len(wanted) == len(arguments) and all(_has(requirement, situation) for requirement in wanted.values()):
        return None
    upgrading = any(flag in arguments for flag in _UPGRADE)
    moving = {requirement.name for requirement in wanted.values()}
    arguments = list(arguments)
    for index, requirement in wanted.items():
        if obstacle := _obstacle(requirement, situation, upgrading=upgrading, moving=moving):
            return Offer(Fix(text=f"{shell.closed(text)} {obstacle}"), workable=False)
        if (narrowed := _within_pin(requirement, situation)) != requirement:
            arguments[index] = str(narrowed)
            text = f"{shell.closed(text)} This keeps to the repository's pin on `{requirement.name}`."
    if moving == {"torch"} and (fix := _with_cuda(text, next(iter(wanted.values())), situation)):
        return Offer(fix)
    command = shell.pip(situation, arguments)
    return Offer(Fix(text=text, command=command)) if shell.runs_here(command, situation) else None


def install_module(situation: Situation, captures: Captures) -> list[Fix]:
    name = str(captures.get("module", ""))
    top, imports = name.partition(".")[0], table("imports")
    if not top.isidentifier():
        return []
    if module := situation.own_module(name):
        # With a dot in the name, the package was found and only a part of it was not.
        return [_own(top, module, situation)] if name == top else []
    if source := imports["elsewhere"].get(name):
        return [Fix(text=f"Do not look for `{name}` on PyPI. It comes from {source[0]}: {source[1]}")]
    renamed = imports["renamed"].get(name)
    if renamed is None and name != top:
        return []
    requirement = parse_requirement(renamed or name)
    if requirement is None:
        return []
    systems = imports["only_on"].get(requirement.name)
    if systems and situation.os and situation.os not in systems:
        return [
            Fix(
                text=f"`{name}` has no release for {shell.SYSTEMS[situation.os]}; it needs "
                f"{shell.SYSTEMS[systems[0]]}."
            )
        ]
    if listed := _listed(requirement, situation):
        return [_from_project(name, listed, situation)]
    if renamed and requirement.name != name.lower().replace("_", "-"):
        offer = pip_offer(f"`{name}` is installed under another name.", [renamed], situation)
        return [offer.fix] if offer else []
    return []


def _has(requirement: Requirement, situation: Situation) -> bool:
    environment = situation.environment
    fact = environment.torch if requirement.name == "torch" else environment.packages.get(requirement.name)
    if (
        fact is None
        or fact.basis != "stated"
        or fact.conflicts
        or requirement.extras
        or not requirement.specifier
    ):
        return False
    version = version_of(fact)
    return len(version) > 2 and admits(requirement.specifier, dotted(version))


def _obstacle(
    requirement: Requirement, situation: Situation, *, upgrading: bool, moving: set[str]
) -> str | None:
    name, specifier = requirement.name, requirement.specifier
    own = situation.project and situation.project.module(name)
    if own and own.certain and not specifier and not requirement.extras and not upgrading:
        return f"`{name}` is this repository itself, so install it as its README says."
    span = releases_for(name, situation.python)
    if span and not overlap(span, specifier):
        pythons = pythons_for(name, specifier)
        too_old = not pythons or pythons[0] > situation.python
        edge = (
            f"{dotted(pythons[0])} or newer"
            if too_old and pythons
            else f"{dotted(pythons[-1])} or older"
            if pythons
            else ""
        )
        takes = f"; it takes Python {edge}" if edge else ""
        return f"But `{requirement}` has no wheel for Python {dotted(situation.python)}{takes}."
    for limit in limits_on(name, situation):
        frozen = upgrading and not specifier and limit.is_pin and re.fullmatch(r"==[^,*]+", limit.specifier)
        if limit.is_pin and (frozen or not overlap(limit.specifier, specifier)):
            return (
                f"But {limit}, which rules that out. If nothing else helps, that pin is the cause and has "
                "to change."
            )
        if len(moving) == 1 and not overlap(limit.specifier, specifier):
            return f"But {limit}, which rules that out."
    return None


def _within_pin(requirement: Requirement, situation: Situation) -> Requirement:
    pin = situation.pin(requirement.name)
    if pin is None or not requirement.from_index or confines(requirement.specifier, pin.specifier):
        return requirement
    inside = confines(pin.specifier, requirement.specifier)
    specifier = pin.specifier if inside else f"{pin.specifier},{requirement.specifier}"
    span = releases_for(requirement.name, situation.python)
    return (
        replace(requirement, specifier=specifier) if span is None or overlap(span, specifier) else requirement
    )


def _with_cuda(text: str, requirement: Requirement, situation: Situation) -> Fix | None:
    """A plain install of torch is CPU-only on Windows, and on Linux may not suit the card or the driver."""
    if (
        situation.gpu_vendor != "nvidia"
        or situation.is_arm
        or situation.os == "macos"
        or not requirement.specifier
    ):
        return None
    choice = choose(situation, requirement.specifier)
    if choice is None or choice.needs_python or choice.needs_driver:
        return None
    return install_fix(choice, situation, f"{shell.closed(text)} For this machine that is")


def _listed(requirement: Requirement, situation: Situation) -> Requirement | None:
    if situation.project is None:
        return None
    # Any of OpenCV's four distributions gives `cv2`.
    names = [
        requirement.name,
        f"{requirement.name}-headless",
        requirement.name.replace("opencv", "opencv-contrib"),
    ]
    entries = (situation.project.listed(name, dotted(situation.python), situation.os) for name in names)
    return next(filter(None, entries), None)


def _from_project(module: str, listed: Requirement, situation: Situation) -> Fix:
    if listed.optional:
        text = f"`{module}` is among this repository's optional requirements, in `{listed.file}`."
    else:
        text = (
            f"This repository lists `{listed.name}` in `{listed.file}`, so this Python lacks its "
            "requirements."
        )
    span = releases_for(listed.name, situation.python)
    if span and not overlap(span, listed.specifier):
        return Fix(
            text=f"{text} Its pin is the cause: `{listed}` has no wheel for Python "
            f"{dotted(situation.python)}."
        )
    if listed.from_index and "+" not in listed.specifier:
        return Fix(text=text, command=shell.pip(situation, [str(listed)]))
    if listed.file.endswith((".yml", ".yaml")):
        return Fix(text=text, command=shell.conda(situation, ["env", "update", "-f", listed.file]))
    if listed.file.endswith(".txt"):
        return Fix(text=text, command=shell.pip(situation, ["-r", listed.file]))
    return Fix(text=f"{text} Install it from the source given there.")


def _own(name: str, module: Module, situation: Situation) -> Fix:
    text = f"`{name}` is part of this repository, so there is nothing to fetch from PyPI."
    if module.installed_by and _PLAIN_PATH.fullmatch(module.installed_by):
        folder = module.installed_by if module.installed_by == "." else f"./{module.installed_by}"
        return Fix(text=f"{text} From the top of your clone:", command=shell.pip(situation, ["-e", folder]))
    if module.root and _PLAIN_PATH.fullmatch(module.root):
        text += " Run from the top of your clone, with its folder on Python's path."
        return shell.env_fix(text, {"PYTHONPATH": module.root}, situation) or Fix(text=text)
    return Fix(text=f"{text} Install your clone as the README says, or run from its top folder.")
