"""Runs triage or its checks from a clone, after setting up `.venv` if need be.

python scripts/dev.py triage ARGUMENTS...
python scripts/dev.py test [PYTEST ARGUMENTS...]
python scripts/dev.py lint
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_TASKS = {
    "triage": [["triage"]],
    "test": [["pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadfile"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]],
}


def install(extras: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    done = VENV / f"installed-{wanted}{extras}"
    if done.exists():
        return
    print(f"Installing rl-triage{extras} into {VENV}", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, check=True, stdout=sys.stderr)
    done.touch()


def main(task: str = "", *arguments: str) -> int:
    if task not in _TASKS:
        print(__doc__, file=sys.stderr)
        return 2
    install("" if task == "triage" else "[dev]")
    for command in _TASKS[task]:
        folder = None if task == "triage" else ROOT
        if status := subprocess.call([str(PYTHON), "-m", *command, *arguments], cwd=folder):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
