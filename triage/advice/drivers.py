"""The `driver-update` fix."""

from triage.advice.limits import frameworks
from triage.environment.compat.gpus import last_driver, least_driver
from triage.environment.compat.versions import dotted
from triage.environment.conditions import Captures
from triage.environment.deduction import driver_of
from triage.environment.installed import installed_build
from triage.environment.situation import Situation
from triage.report import Fix

_DOWNLOADS = "https://www.nvidia.com/drivers"


def driver_update(situation: Situation, captures: Captures) -> list[Fix]:
    if situation.gpu_vendor not in ("nvidia", None) or situation.os == "macos":
        return []
    driver, installed = driver_of(situation), installed_build(situation)
    for entry in frameworks(situation):
        if "driver" in entry and driver and (driver.branch or 0) >= entry["driver"]["broken_from"]:
            text = (
                f"Driver {driver.branch} is too new for {entry['name']}. Go back to the "
                f"{entry['driver']['validated']} series, which NVIDIA validated it on{_where(situation)}."
            )
            return [Fix(text=text)]
    if situation.os_is("colab", "kaggle"):
        return []
    if situation.is_jetson:
        return [
            Fix(text="A Jetson's driver is part of JetPack: upgrade that, or use packages built for yours.")
        ]
    cuda = min(installed.cudas) if installed else ()
    least = least_driver(cuda)
    if installed is None or least is None or (driver and driver.runs(cuda)):
        return [how_to_update("", None, situation)]
    last = last_driver(situation.capability) if situation.capability else None
    if last and last < least:
        text = (
            f"A newer driver cannot help: this card's last is {last}, and CUDA {dotted(cuda)} needs {least}."
        )
        return [Fix(text=text)]
    # With no driver shown, the fault may lie with a package that is newer than torch.
    return [how_to_update("", least if driver else None, situation)]


def how_to_update(opening: str, least: int | None, situation: Situation) -> Fix:
    target = f" to {least} or newer" if least else ""
    for entry in frameworks(situation):
        if "driver" in entry:
            target = (
                f" to the {entry['driver']['validated']} series ({entry['name']} crashes on much newer ones)"
            )
    text = f"{opening} Update the NVIDIA driver{target}{_where(situation)}, and restart.".lstrip()
    if situation.os_is("ubuntu") and not (situation.os_is("wsl") or situation.in_container):
        return Fix(
            text=f"{text} This lists those that Ubuntu has for the card:", command="ubuntu-drivers devices"
        )
    if situation.os == "windows" or situation.os_is("wsl"):
        text += f" Drivers are at {_DOWNLOADS}"
    return Fix(text=text)


def _where(situation: Situation) -> str:
    if situation.os_is("wsl"):
        return " (on Windows: WSL uses that driver and must not get one of its own)"
    return " (on the host: a container uses that driver)" if situation.in_container else ""
