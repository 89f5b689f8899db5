"""Tests a diagnosis by experiment: `plan_for` a report, run the plan, and `judge` the result."""

from triage.replay.client import WorkerClient, WorkerDown, WorkerRefused, run_on_workers
from triage.replay.experiments import EXPERIMENTS, plan_for
from triage.replay.judging import judge
from triage.replay.protocol import Machine, Plan, Result

__all__ = [
    "EXPERIMENTS",
    "Machine",
    "Plan",
    "Result",
    "WorkerClient",
    "WorkerDown",
    "WorkerRefused",
    "judge",
    "plan_for",
    "run_on_workers",
]
