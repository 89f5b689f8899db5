"""Turns runs into a verdict. The triggers' output is diagnosed by the same engine as the report."""

from typing import Literal

from triage.engine import diagnose
from triage.environment.compat.versions import numbers
from triage.render.replay import system_name
from triage.render.text import one_line
from triage.replay.experiments import experiment_of
from triage.replay.experiments.base import Experiment, Outcome, Trial, either
from triage.replay.protocol import Plan, Result, Run
from triage.report import Environment, Fact, Report
from triage.verdict import Bench, Replay, Step, Verdict

_MISHAPS = {
    "failed": "failed with another error",
    "crashed": "crashed",
    "timed-out": "ran out of time",
    "over-limit": "went over a limit",
}


def judge(report: Report, plan: Plan, result: Result) -> Report:
    """A copy of a fresh diagnosis with its `replay`, and with the confidence that follows."""
    judged = report.model_copy(deep=True)
    replay = judged.replay = assess(plan, result, report.environment)
    if replay.scope != "facts" or replay.worker is None or judged.cause is None:
        return judged
    finding = judged.findings[0]
    if replay.verdict == "reproduced" and finding.confidence == "likely":
        finding.confidence, replay.confidence = "certain", "raised"
    # Another release may allow what the reporter's refuses.
    elif replay.verdict == "not-reproduced" and _is_release(report.environment.torch, replay.worker.torch):
        replay.confidence = "lowered"
        if finding.confidence == "certain":
            finding.confidence = "likely"
        else:
            finding.confidence, judged.cause, judged.worth_comment = "possible", None, False
    return judged


def assess(plan: Plan, result: Result, reporter: Environment) -> Replay:
    experiment = experiment_of(plan)
    if result.stand_in:
        experiment = experiment.stand_in() or experiment
    trials = _trials(experiment, result)
    control, triggers = trials[0], [trial for trial in trials if trial.arm.role == "trigger"]
    build = next((trial.run.build for trial in (*triggers, control) if trial.run.build), None)
    if result.machine is None or build is None or _nothing_to_judge(control, triggers):
        said = next((trial.run.output for trial in trials if trial.run.status == "not-run"), None)
        reason = result.unavailable or said or "the worker ran nothing"
        return Replay(verdict="unavailable", reason=one_line(reason, 300), experiment=experiment.name)

    matching = [t for t in triggers if t.run.status == "failed" and experiment.fails_as_reported(t)]
    outcome = Outcome(trials, matching, _is_release(reporter.torch, build.torch), result.machine)
    scope = experiment.scope(outcome)
    verdict, reason = _verdict(experiment, outcome, triggers)
    gpu = result.machine.gpus[0].name if result.machine.gpus and experiment.needs().gpus else None
    bench = Bench(os=result.machine.os, torch=build.torch, gpu=gpu, driver=gpu and result.machine.driver)
    return Replay(
        verdict="inconclusive" if scope == "stand-in" else verdict,
        scope=scope,
        reason=reason,
        experiment=experiment.name,
        fix=_fix(trials),
        steps=[_step(trial, trial in matching) for trial in trials],
        worker=bench,
        differences=_differences(reporter, bench),
    )


def _trials(experiment: Experiment, result: Result) -> list[Trial]:
    runs = {run.arm: run for run in result.runs}
    paired = [(arm, runs.get(arm.name, Run(arm=arm.name, status="not-run"))) for arm in experiment.arms()]
    return [Trial(arm, run, diagnose(run.output)) for arm, run in paired]


def _nothing_to_judge(control: Trial, triggers: list[Trial]) -> bool:
    return control.run.status in ("passed", "not-run") and all(t.run.status == "not-run" for t in triggers)


def _verdict(experiment: Experiment, outcome: Outcome, triggers: list[Trial]) -> tuple[Verdict, str]:
    control = outcome.trials[0].run.status
    if control != "passed":
        mishap = "failed" if control == "failed" else _MISHAPS.get(control, "was not run")
        return "inconclusive", f"the control, which should pass, {mishap}"
    if outcome.matching:
        return "reproduced", experiment.conclusion(outcome)
    for trial in triggers:
        if trial.run.status != "passed":
            return "inconclusive", f"{trial.arm.action} {_MISHAPS.get(trial.run.status, 'was not run')}"
    return "not-reproduced", f"{either([trial.arm.action for trial in triggers])} gave no error"


def _fix(trials: list[Trial]) -> Literal["passed", "failed", "not-run"]:
    fix = next((trial for trial in trials if trial.arm.role == "fix"), None)
    if fix is None or fix.run.status == "not-run":
        return "not-run"
    worked = fix.raised_in(fix.arm.blames) if fix.arm.blames else fix.run.status == "passed"
    return "passed" if worked else "failed"


def _step(trial: Trial, as_reported: bool) -> Step:
    arm, run = trial.arm, trial.run
    message = None
    if run.status in ("not-run", "over-limit"):
        message = run.output.strip().rpartition("\n")[2]
    elif run.status == "failed" and trial.report.tracebacks:
        error = trial.report.tracebacks[-1]
        message = f"{error.exception}: {error.message}"
        if arm.blames and trial.raised_in(arm.blames):
            message = f"now at the call that is at fault, with {message}"
    return Step(
        name=arm.name,
        role=arm.role,
        action=arm.action,
        status=run.status,
        as_reported=as_reported,
        torch=run.build.torch if run.build else None,
        message=one_line(message, 160) if message else None,
    )


def _is_release(reported: Fact | None, version: str) -> bool:
    """The report leaves one minor release open, and this is it."""
    if reported is None:
        return False
    return {numbers(one)[:2] for one in reported.candidates or [reported.value]} == {numbers(version)[:2]}


def _differences(reporter: Environment, bench: Bench) -> list[str]:
    def told(fact: Fact, words: str) -> str:
        return f"{words} (inferred)" if fact.basis == "inferred" else words

    differences = []
    if reporter.torch is None:
        differences.append("it does not show its torch release")
    elif not _is_release(reporter.torch, bench.torch):
        differences.append(told(reporter.torch, f"torch {reporter.torch.value}"))
    if reporter.os and reporter.os.value != bench.os:
        differences.append(told(reporter.os, system_name(reporter.os.value)))
    if bench.gpu and reporter.gpu and reporter.gpu.value.lower() not in bench.gpu.lower():
        differences.append(told(reporter.gpu, reporter.gpu.value))
    if bench.driver and reporter.driver and reporter.driver.value != bench.driver:
        differences.append(told(reporter.driver, f"driver {reporter.driver.value}"))
    return differences
