"""Runs the failing programs in fixtures/tracebacks/programs, and saves what they print as fixtures.

The expected frames come from the traceback objects (see sitecustomize.py there), never from our readers.
Run this with a Python that has torch, on Linux with g++.
"""

import argparse
import importlib.util
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures" / "tracebacks"
# As long as the temporary folder that it replaces, so that boxes keep their shape.
HOME = "/home/researcher"
# Long enough for rich to fold its paths.
PROJECT = "experiments/locomotion/quadruped"

Records = list[dict[str, Any]]


@dataclass
class Run:
    name: str
    command: list[str]
    exceptions: list[str | None]
    as_printed: Callable[[Records], Records] = list
    """From the exceptions in the order that they were recorded, to what the tool chooses to print."""


def own_frames(records: Records) -> Records:
    """pytest and IPython leave their own frames out."""
    last = records[-1]
    return [{**last, "frames": [frame for frame in last["frames"] if "site-packages" not in frame[0]]}]


def folded(records: Records) -> Records:
    """The interpreter prints a repeated frame three times."""
    frames = [frame for _, same in groupby(records[0]["frames"]) for frame in list(same)[:3]]
    return [{**records[0], "frames": frames}]


def nested(records: Records) -> Records:
    worker, *_, caller = records
    return [{**worker, "frames": caller["frames"] + worker["frames"]}]


def summarised(records: Records) -> Records:
    """The worker's traceback, the launcher's, and the worker's again inside the launcher's summary."""
    in_summary, worker, launcher = records
    return [worker, launcher, in_summary]


def output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def free_port() -> str:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return str(server.getsockname()[1])


def runs(pythons: list[str], tools: str, old_ipython: str) -> Iterator[Run]:
    for python in pythons:
        version = output_of(python, "-c", "import sys; print('%d.%d' % sys.version_info[:2])")
        yield Run(f"cpython-{version}", [python, "train.py"], ["ValueError"])
    newest, this = pythons[-1], sys.executable
    yield Run("chained", [newest, "chained.py"], ["Empty", "ValueError", "RuntimeError"])
    yield Run("group", [newest, "group.py"], ["ExceptionGroup", "ValueError", "KeyError"])
    yield Run("syntax", [this, "syntax.py"], ["SyntaxError"])
    yield Run("recursion", [this, "recursion.py"], ["RecursionError"], folded)
    yield Run("ignored", [this, "ignored.py"], ["AttributeError", "AssertionError"])
    yield Run("faulthandler", [this, "abort.py"], [None])
    yield Run("multiprocessing", [this, "pool.py"], ["ValueError"] * 2)
    yield Run("futures", [newest, "futures.py"], ["ValueError"] * 2)
    yield Run("dataloader", [this, "loader.py"], ["ValueError"] * 2, lambda records: records[::-1])
    launch = [this, "-m", "torch.distributed.run", "--master-addr", "127.0.0.1", "--master-port", free_port()]
    yield Run(
        "torchrun", [*launch, "ranked.py"], ["ValueError", "ChildFailedError", "ValueError"], summarised
    )
    yield Run("ray", [tools, "remote.py"], ["ValueError"], nested)
    yield Run("hydra", [tools, "configured.py", "+size=-1"], ["ValueError"])
    yield Run("rich", [tools, "boxed.py", "100", "locals"], ["ValueError", "KeyError"])
    yield Run("rich-narrow", [tools, "boxed.py", "56"], ["ValueError", "KeyError"])
    for style in ("long", "short", "auto"):
        command = [tools, "-m", "pytest", "-q", f"--tb={style}", "check_agent.py"]
        yield Run(f"pytest-{style}", command, ["ValueError"], own_frames)
    for name, python in (("ipython-new", tools), ("ipython-old", old_ipython)):
        cell = "from agent import build\npolicy = build(-1)\nprint(policy)"
        yield Run(name, [python, "-m", "IPython", "--no-banner", "-c", cell], ["ValueError"], own_frames)


def neutral(text: str, home: Path) -> str:
    text = text.replace(str(home), HOME).replace(sys.executable, f"{HOME}/venv/bin/python")
    return re.sub(r"(?<![\w~])[/~][\w./-]*(?=/lib/python\d)", f"{HOME}/venv", text)


def printed(command: list[str], home: Path) -> str:
    environment = {
        "PATH": os.defpath,
        "HOME": str(home / "settings"),
        "LANG": "C.UTF-8",
        "COLUMNS": "100",
        "GLOO_SOCKET_IFNAME": "lo",
        "PYTHONPATH": str(home / PROJECT),
        "WITNESS": str(home / "witness.jsonl"),
    }
    result = subprocess.run(
        command, cwd=home / PROJECT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return neutral(result.stdout.decode(), home)


def capture(run: Run, home: Path) -> None:
    witness = home / "witness.jsonl"
    witness.write_text("")
    log = printed(run.command, home)
    lines = dict.fromkeys(neutral(witness.read_text(), home).splitlines())
    records = run.as_printed([json.loads(line) for line in lines])
    if [record["exception"] for record in records] != run.exceptions:
        raise SystemExit(f"{run.name} did not fail as planned: {records}\n{log}")
    (FIXTURES / f"{run.name}.log").write_text(log, encoding="utf-8")
    rows = ",\n".join(json.dumps(record) for record in records)
    (FIXTURES / f"{run.name}.json").write_text(f"[\n{rows}\n]\n", encoding="utf-8")


def capture_native(home: Path) -> None:
    spec = importlib.util.find_spec("torch")
    if not spec or not spec.origin:
        raise SystemExit("This Python has no torch.")
    torch, folder = Path(spec.origin).parent, home / PROJECT
    flags = ["-std=c++20", "-rdynamic", f"-I{torch}/include", f"-L{torch}/lib", f"-Wl,-rpath,{torch}/lib"]
    output_of("g++", str(folder / "crash.cpp"), *flags, "-lc10", "-o", str(folder / "crash"))
    (FIXTURES / "native-abort.log").write_text(printed(["./crash"], home), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", nargs="+", required=True, help="one for each release, oldest first")
    parser.add_argument("--tools", required=True, help="a Python with ray, hydra-core, rich, pytest, IPython")
    parser.add_argument("--old-ipython", required=True, help="a Python with IPython 7")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        home = Path(name)
        shutil.copytree(FIXTURES / "programs", home / PROJECT)
        for run in runs(arguments.python, arguments.tools, arguments.old_ipython):
            capture(run, home)
        capture_native(home)


if __name__ == "__main__":
    main()
