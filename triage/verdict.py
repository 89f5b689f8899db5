"""What a replay found, as it appears in a report."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Verdict = Literal["reproduced", "not-reproduced", "inconclusive", "unavailable"]
Scope = Literal["facts", "mechanism", "stand-in"]
Role = Literal["control", "trigger", "fix", "observation"]
Status = Literal["passed", "failed", "crashed", "timed-out", "over-limit", "not-run"]


class _Deferred(BaseModel):
    # Most reports have no replay, and start-up should not pay for one.
    model_config = ConfigDict(defer_build=True)


class Step(_Deferred):
    """One run of the kernel."""

    name: str
    role: Role
    action: str
    status: Status
    """How the process ended. A trigger that does its job has `failed`."""
    as_expected: bool = False
    """A control passed, a trigger failed as the report did, or a fix did what it should."""
    torch: str | None = None
    message: str | None = None
    """The error that it ended with, or why it was not run."""


class Bench(_Deferred):
    """Where the trigger ran."""

    os: str
    torch: str
    gpu: str | None = None
    driver: str | None = None


class Replay(_Deferred):
    verdict: Verdict
    scope: Scope | None = None
    """`facts`: the report's values decided the outcome. `mechanism`: the fault was planted.
    `stand-in`: something else took the place of the software that failed."""
    reason: str
    experiment: str | None = None
    fix: Literal["passed", "failed", "not-run"] = "not-run"
    steps: list[Step] = Field(default_factory=list)
    worker: Bench | None = None
    differences: list[str] = Field(default_factory=list)
    """How the worker differs from the reporter's machine."""
    confidence: Literal["raised", "lowered", "unchanged"] = "unchanged"
