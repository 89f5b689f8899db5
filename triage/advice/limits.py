"""What the repository, and the frameworks that the post runs, require of a package or of Python."""

from typing import Any, NamedTuple

from triage.environment.compat import table
from triage.environment.compat.versions import Version, dotted, within
from triage.environment.situation import Situation, version_of
from triage.project.requirement import admits, overlap


class Limit(NamedTuple):
    package: str
    specifier: str
    owner: str
    """A framework's name, or the repository's file."""
    is_pin: bool = False

    def __str__(self) -> str:
        """A clause for the middle of a sentence."""
        requirement = f"`{self.package}{self.specifier}`"
        return (
            f"this repository pins {requirement} in `{self.owner}`"
            if self.is_pin
            else f"{self.owner} needs {requirement}"
        )

    def admits(self, version: Version) -> bool:
        """For a series such as 3.10, whether it admits any release of it."""
        if len(version) < 3:
            return overlap(self.specifier, f"=={dotted(version)}.*")
        return admits(self.specifier, dotted(version))


def limits_on(package: str, situation: Situation) -> list[Limit]:
    """The repository's pin comes first."""
    pin = situation.pin(package)
    limits = [Limit(package, pin.specifier, pin.file, is_pin=True)] if pin else []
    for entry in frameworks(situation):
        if package in entry["needs"]:
            limits.append(Limit(package, entry["needs"][package], entry["name"]))
    return limits


def frameworks(situation: Situation) -> list[dict[str, Any]]:
    """The rows of the table that describe what the post runs."""
    return [entry for entry in table("limits")["frameworks"] if _runs(entry, situation)]


def _runs(entry: dict[str, Any], situation: Situation) -> bool:
    package = entry["package"]
    if package == "isaacgym":
        return situation.runs_isaac_gym
    if version := version_of(situation.environment.packages.get(package)):
        return bool(within(version, entry["release"]))
    # Each Isaac Sim runs on one Python only, so the Python tells the release.
    if package == "isaacsim" and situation.python and situation.runs_isaac_sim:
        return entry["needs"]["python"] == f"=={dotted(situation.python)}.*" and "torch" in entry["needs"]
    return False
