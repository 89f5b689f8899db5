"""Finds out what this machine can run. Torch is imported only in child processes."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from triage.errors import InputError
from triage.replay.protocol import Build, Gpu, Machine
from triage.replay.sandbox import Limits, run_script
from triage.replay.script import KERNELS

# A first import of a CUDA build reads gigabytes.
_PROBE_LIMITS = Limits(seconds=180, memory=16 * 2**30)


class Interpreter(BaseModel):
    python: str = ""
    build: Build
    gpus: list[Gpu] = []
    folders: dict[str, str] = {}
    """Its own paths, under the neutral names that replace them in a run's output."""


@dataclass
class Inventory:
    os: str
    interpreters: list[Interpreter]
    driver: str | None = None
    problems: list[str] = field(default_factory=list)
    """For the operator: these name paths."""

    @property
    def gpus(self) -> list[Gpu]:
        """In the order of CUDA's own numbers."""
        return next((one.gpus for one in self.interpreters if one.gpus), [])

    def machine(self) -> Machine:
        builds = [one.build for one in self.interpreters]
        return Machine(os=self.os, driver=self.driver, gpus=self.gpus, builds=builds)


def probe(pythons: Sequence[str]) -> Inventory:
    """Of these interpreters, or of the one that runs us."""
    inventory = Inventory({"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform), [])
    source = (KERNELS / "probe.py").read_text(encoding="utf-8")
    for python in dict.fromkeys([locate(one) for one in pythons or [sys.executable]]):
        finished = run_script(python, source, "", _PROBE_LIMITS, {})
        answer = finished.output.partition("\nprobe:")[2].partition("\n")[0]
        if finished.status == "passed" and answer:
            inventory.interpreters.append(Interpreter.model_validate_json(answer))
            inventory.interpreters[-1].python = python
        else:
            last_line = finished.output.strip().rpartition("\n")[2]
            inventory.problems.append(f"{python} cannot run torch: {last_line or finished.status}")
    inventory.driver = _driver() if inventory.gpus else None
    return inventory


def locate(python: str) -> str:
    found = shutil.which(Path(python).expanduser() if python.startswith("~") else python)
    if found is None:
        raise InputError(f"--python {python} is not a program; give an interpreter, such as venv/bin/python")
    # Not resolved: behind its symbolic link, a virtual environment's Python has no torch.
    return os.fspath(Path(found).absolute())


def _driver() -> str | None:
    query = ["nvidia-smi", "--query-gpu=driver_version", "--format=csv,noheader"]
    try:
        answer = subprocess.run(query, capture_output=True, text=True, timeout=20, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    return next(iter(answer.stdout.split()), None)
