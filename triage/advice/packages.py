"""Install commands that respect the pins and the reporter's Python."""

import re
from typing import NamedTuple

from triage.advice import shell
from triage.advice.choice import choose
from triage.advice.limits import limits_on
from triage.advice.torch_install import install_fix
from triage.environment.compat import table
from triage.environment.compat.gpus import first_cuda
from triage.environment.compat.pythons import pythons_for, releases_for
from triage.environment.compat.versions import dotted
from triage.environment.situation import Situation, version_of
from triage.project.requirement import Requirement, admits, confines, overlap, parse_requirement
from triage.report import Fix

_UPGRADE = ("-U", "--upgrade")
_TAKES_A_VALUE = ("-e", "-r", "-f", "-i", "--no-binary", "--only-binary")


class Offer(NamedTuple):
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
        if len(arguments) == 1 and (pin := _older_pin(requirement, situation)):
            text = f"Install the release that this repository pins in `{pin.file}`."
            if installed_version(pin.name, situation) is None:
                text += f" If you have it already, the pin is the cause, and `{requirement}` works."
            return pip_offer(text, [str(pin)], situation)
        if pin := _too_new_pin(requirement, situation):
            text = f"{shell.closed(text)} The pin `{pin}` in `{pin.file}` is the cause, so change that too."
            continue
        if obstacle := _obstacle(requirement, situation, upgrading=upgrading, moving=moving):
            return Offer(Fix(text=f"{shell.closed(text)} {obstacle}"), workable=False)
        if (narrowed := _within_pin(requirement, situation)) != requirement:
            arguments[index] = str(narrowed)
            text = f"{shell.closed(text)} This keeps to the repository's pin on `{requirement.name}`."
    if moving == {"torch"} and len(arguments) == 1 and (fix := _with_cuda(text, wanted[0], situation)):
        return Offer(fix)
    command = _command(arguments, situation)
    return Offer(Fix(text=text, command=command)) if shell.runs_here(command, situation) else None


def back_to_pin(package: str, situation: Situation) -> Offer | None:
    """For a reporter whose release is not the one that the repository asks for."""
    pin, version = situation.pin(package), installed_version(package, situation)
    if not (pin and version and pin.from_index) or overlap(pin.specifier, f"=={version}.*"):
        return None
    text = (
        f"This repository pins `{pin}` in `{pin.file}`, and the post shows {version}. Install the pinned one."
    )
    return pip_offer(text, [str(pin)], situation)


def installed_version(package: str, situation: Situation) -> str | None:
    environment = situation.environment
    fact = environment.torch if package == "torch" else environment.packages.get(package)
    return (
        dotted(version_of(fact)) or None if fact and fact.basis == "stated" and not fact.conflicts else None
    )


def _older_pin(requirement: Requirement, situation: Situation) -> Requirement | None:
    """A fix that names one release means "go back", and a pin that lies further back does that too."""
    pin, exact = situation.pin(requirement.name), re.fullmatch(r"==([\d.]{1,20})", requirement.specifier)
    if not (pin and exact and confines(pin.specifier, f"<{exact[1]}")):
        return None
    version = installed_version(pin.name, situation)
    return None if version and overlap(pin.specifier, f"=={version}.*") else pin


def _too_new_pin(requirement: Requirement, situation: Situation) -> Requirement | None:
    """A pin on releases that all have the fault which the fix steps back from."""
    pin, span = situation.pin(requirement.name), releases_for(requirement.name, situation.python)
    if (
        pin is None
        or not requirement.specifier.startswith("<")
        or overlap(pin.specifier, requirement.specifier)
    ):
        return None
    return pin if span is None or overlap(span, requirement.specifier) else None


def _command(arguments: list[str], situation: Situation) -> str:
    """Some releases that projects still pin no longer build with today's tools."""
    requirement = parse_requirement(arguments[0]) if len(arguments) == 1 else None
    tools = table("limits")["build_tools"].get(requirement.name) if requirement else None
    if not (requirement and tools and confines(requirement.specifier, tools["release"])):
        return shell.pip(situation, arguments)
    steps = (tools["needs"], ["--no-build-isolation", *arguments])
    return "\n".join(shell.pip(situation, step) for step in steps)


def _has(requirement: Requirement, situation: Situation) -> bool:
    version = installed_version(requirement.name, situation)
    if version is None or requirement.extras or not requirement.specifier:
        return False
    return version.count(".") > 1 and admits(requirement.specifier, version)


def _obstacle(
    requirement: Requirement, situation: Situation, *, upgrading: bool, moving: set[str]
) -> str | None:
    name, specifier = requirement.name, requirement.specifier
    own = situation.project and situation.project.module(name)
    if own and own.certain and not specifier and not requirement.extras and not upgrading:
        return f"`{name}` is this repository itself, so install it as its README says."
    span = releases_for(name, situation.python)
    if span and not overlap(span, specifier):
        takes = ""
        if pythons := pythons_for(name, specifier):
            nearest, way = (pythons[0], "newer") if pythons[0] > situation.python else (pythons[-1], "older")
            takes = f"; it takes Python {dotted(nearest)} or {way}"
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
    wanted = requirement.specifier
    narrowing = [clause for clause in pin.specifier.split(",") if not confines(wanted, clause)]
    specifier = pin.specifier if inside else ",".join([*narrowing, wanted])
    span = releases_for(requirement.name, situation.python)
    return (
        requirement._replace(specifier=specifier) if span is None or overlap(span, specifier) else requirement
    )


def _with_cuda(text: str, requirement: Requirement, situation: Situation) -> Fix | None:
    """A plain install of torch is CPU-only on Windows, and on Linux may not suit the card or the driver."""
    if situation.gpu_vendor != "nvidia" or situation.is_arm or situation.os == "macos":
        return None
    if situation.gpu_model and not (situation.capability and first_cuda(situation.capability)):
        return None
    choice = choose(situation, requirement.specifier)
    if choice is None or choice.needs_python or choice.needs_driver:
        return None
    return install_fix(choice, situation, f"{shell.closed(text)} For this machine that is")
