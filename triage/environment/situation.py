"""All that is known about one report when signatures are judged and advice is written."""

from dataclasses import dataclass

from triage.paste import Paste
from triage.project import Project
from triage.report import Environment
from triage.tracebacks import Stack


@dataclass
class Situation:
    paste: Paste
    stacks: list[Stack]
    environment: Environment
    project: Project | None
