"""Runs plans on this machine: one at a time on each GPU, and one at a time on the CPU."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

from triage.errors import TriageError
from triage.render.replay import system_name
from triage.replay.experiments import experiment_of
from triage.replay.experiments.base import Arm, Experiment
from triage.replay.experiments.memory import written_size
from triage.replay.hardware import distance
from triage.replay.probe import Interpreter, Inventory
from triage.replay.protocol import Gpu, Machine, Plan, Result, Run
from triage.replay.sandbox import Limits, run_script
from triage.replay.script import script

_CPU = -1
_CPU_LIMITS = Limits()
# The CUDA libraries alone take gigabytes, in each process of a kernel.
_GPU_LIMITS = Limits(memory=16 * 2**30)
_LEAST_FREE_MEMORY = 2**30
_CACHED_RESULTS = 256


class Busy(TriageError):
    """The plan's turn did not come in time."""


class _Unavailable(Exception):
    """Says what this machine lacks."""


@dataclass(frozen=True)
class _Placement:
    experiment: Experiment
    slots: list[int]
    """Every GPU that would do, or the CPU."""
    count: int


class Runner:
    def __init__(self, inventory: Inventory, patience: float = 30) -> None:
        self.inventory = inventory
        self._patience = patience
        self._taken: set[int] = set()
        self._change = threading.Condition()
        self._cache: dict[str, Result] = {}

    def run(self, plan: Plan) -> Result:
        """Raises InputError for a plan out of bounds, and Busy."""
        experiment = experiment_of(plan)
        try:
            placement = self._place_or_stand_in(experiment)
        except _Unavailable as lack:
            return Result(unavailable=str(lack))
        # Reporters on different releases share a result when they would get the same interpreters.
        chosen = self._interpreters(placement.experiment, placement.slots[0], plan.torch)
        key = f"{experiment!r} {[one and one.python for one in chosen]}"
        if cached := self._cache.get(key):
            return cached
        with self._turn(placement) as slots:
            if cached := self._cache.get(key):
                return cached
            if psutil.virtual_memory().available < _LEAST_FREE_MEMORY:
                return Result(unavailable="the machine has too little free memory")
            runs = self._run_arms(placement.experiment, slots, plan.torch)
            gpus = [self.inventory.gpus[slot] for slot in slots if slot != _CPU]
            machine = Machine(os=self.inventory.os, driver=self.inventory.driver, gpus=gpus)
            result = Result(machine=machine, runs=runs, stand_in=placement.experiment is not experiment)
            self._remember(key, result)
        return result

    def _place_or_stand_in(self, experiment: Experiment) -> _Placement:
        try:
            return self._place(experiment)
        except _Unavailable as lack:
            stand_in = experiment.stand_in()
            if stand_in is None:
                raise
            try:
                return self._place(stand_in)
            except _Unavailable:
                raise lack from None

    def _place(self, experiment: Experiment) -> _Placement:
        needs, gpus = experiment.needs(), self.inventory.gpus
        if needs.os not in (None, self.inventory.os):
            raise _Unavailable(
                f"this experiment needs {system_name(needs.os)}, not {system_name(self.inventory.os)}"
            )
        if not self.inventory.interpreters:
            raise _Unavailable("no interpreter with a working torch was found")
        if len(gpus) < needs.gpus:
            wanted = "an NVIDIA GPU" if needs.gpus == 1 else f"{needs.gpus} NVIDIA GPUs"
            raise _Unavailable(f"this experiment needs {wanted}, and torch found {len(gpus) or 'none'}")
        slots = [slot for slot, gpu in enumerate(gpus) if gpu.memory >= needs.gpu_memory]
        if len(slots) < needs.gpus:
            raise _Unavailable(f"this experiment needs {written_size(needs.gpu_memory)} of GPU memory")
        count = max(needs.gpus, 1)
        slots = slots if needs.gpus else [_CPU]
        for arm in experiment.arms():
            requirement = experiment.build_for(arm)
            if arm.role in ("control", "trigger"):
                slots = [slot for slot in slots if self._suited(experiment, arm, slot)]
                if len(slots) < count:
                    raise _Unavailable(f"this experiment needs {requirement.description}")
            elif requirement.uses_gpu and not needs.gpus:
                # Only the fix wants a GPU: take one if there is one.
                slots = [slot for slot in range(len(gpus)) if self._suited(experiment, arm, slot)] or slots
        return _Placement(experiment, slots, count)

    def _suited(self, experiment: Experiment, arm: Arm, slot: int) -> list[Interpreter]:
        gpu: Gpu | None = None if slot == _CPU else self.inventory.gpus[slot]
        return [
            one for one in self.inventory.interpreters if experiment.build_for(arm).met_by(one.build, gpu)
        ]

    def _interpreters(self, experiment: Experiment, slot: int, torch: str | None) -> list[Interpreter | None]:
        """For each arm, the suitable one that is nearest to the reporter's release."""
        return [
            min(
                self._suited(experiment, arm, slot),
                key=lambda one: distance(one.build.torch, torch),
                default=None,
            )
            for arm in experiment.arms()
        ]

    @contextmanager
    def _turn(self, placement: _Placement) -> Iterator[list[int]]:
        def free() -> list[int]:
            return [slot for slot in placement.slots if slot not in self._taken]

        with self._change:
            if not self._change.wait_for(lambda: len(free()) >= placement.count, self._patience):
                raise Busy("the worker is busy")
            slots = free()[: placement.count]
            self._taken.update(slots)
        try:
            yield slots
        finally:
            with self._change:
                self._taken.difference_update(slots)
                self._change.notify_all()

    def _run_arms(self, experiment: Experiment, slots: list[int], torch: str | None) -> list[Run]:
        runs: list[Run] = []
        limits = _CPU_LIMITS if slots == [_CPU] else _GPU_LIMITS
        settings = {"CUDA_VISIBLE_DEVICES": _visible_devices(slots)}
        for arm, chosen in zip(
            experiment.arms(), self._interpreters(experiment, slots[0], torch), strict=True
        ):
            if runs and runs[0].status != "passed":
                break
            if arm.role not in ("control", "trigger") and not any(run.status == "failed" for run in runs):
                break
            if chosen is None:
                lack = f"it needs {experiment.build_for(arm).description}"
                runs.append(Run(arm=arm.name, status="not-run", output=lack))
                continue
            finished = run_script(chosen.python, script(experiment, arm), arm.role, limits, settings)
            output = finished.output
            for neutral, folder in chosen.folders.items():
                output = output.replace(folder, neutral)
            runs.append(Run(arm=arm.name, status=finished.status, output=output, build=chosen.build))
        return runs

    def _remember(self, key: str, result: Result) -> None:
        # A failed control, a timeout or a lack of memory may be the moment's, and deserves another try.
        settled = all(run.status in ("passed", "failed") for run in result.runs if run.build)
        if settled and result.runs[0].status == "passed":
            with self._change:
                self._cache[key] = result
                if len(self._cache) > _CACHED_RESULTS:
                    del self._cache[next(iter(self._cache))]


def _visible_devices(slots: list[int]) -> str:
    """A slot counts among the GPUs that we were given, and a child needs the machine's own name for it."""
    if slots == [_CPU]:
        return "-1"
    given = os.environ.get("CUDA_VISIBLE_DEVICES")
    return ",".join(given.split(",")[slot].strip() if given else str(slot) for slot in slots)
