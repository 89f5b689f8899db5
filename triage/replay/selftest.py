"""Runs every kernel that this machine can, and records what they printed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from triage.errors import TriageError
from triage.replay.experiments import EXPERIMENTS, plan_of
from triage.replay.judging import assess
from triage.replay.protocol import Plan, Result
from triage.report import Environment
from triage.verdict import Replay


class Recording(BaseModel):
    """A fixture: real output, with the machine and the builds that gave it."""

    format: Literal[1] = 1
    plan: Plan
    result: Result


@dataclass(frozen=True)
class Check:
    label: str
    recording: Recording
    replay: Replay

    @property
    def outcome(self) -> Literal["ok", "FAILED", "not run"]:
        if self.replay.verdict == "unavailable" or self.recording.result.stand_in:
            return "not run"
        steps = self.replay.steps
        sound = steps[0].as_expected and any(step.as_expected for step in steps if step.role == "trigger")
        rest = [step for step in steps if step.role in ("fix", "observation") and step.status != "not-run"]
        return "ok" if sound and all(step.as_expected for step in rest) else "FAILED"

    @property
    def note(self) -> str:
        if self.recording.result.stand_in:
            return f"only its stand-in, {self.replay.experiment}, can run here"
        if self.outcome == "not run":
            return self.replay.reason
        return f"{self.replay.reason}; fix {self.replay.fix.replace('-', ' ')}"

    def save(self, folder: Path) -> None:
        """Under a folder that names the hardware and the build, where something ran."""
        bench = self.replay.worker
        if bench is None or self.outcome == "not run":
            return
        hardware = re.sub(
            r"[^a-z0-9.+]+", "-", f"{bench.os} {bench.gpu or 'cpu'} torch {bench.torch}".lower()
        )
        # Kept apart from the fixtures, but kept: it is what the kernel's author needs.
        path = folder / hardware / f"{self.label}{'.failed' if self.outcome == 'FAILED' else ''}.json"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(self.recording.model_dump_json(indent=1) + "\n", encoding="utf-8")
        except OSError as error:
            raise TriageError(f"cannot write {path}: {error.strerror}") from error


def example_plans() -> dict[str, Plan]:
    return {
        name + (f"-{number}" if number > 1 else ""): plan_of(kind.model_validate(facts))
        for name, kind in EXPERIMENTS.items()
        for number, facts in enumerate(kind.examples, 1)
    }


def check(label: str, recording: Recording) -> Check:
    return Check(label, recording, assess(recording.plan, recording.result, Environment()))


def self_test(run: Callable[[Plan], Result]) -> Iterator[Check]:
    for label, plan in example_plans().items():
        yield check(label, Recording(plan=plan, result=run(plan)))
