"""Times a real `triage serve`: from a delivery to its comment when idle, and to its 202 under load.

Everything runs on loopback against the tests' stand-in for GitHub, so run it from a clone with the dev
extra: python -m scripts.bench_webhook [--postgresql]. It exits with 1 if a target is missed.
"""

import argparse
import json
import multiprocessing
import os
import signal
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

from tests.support.github import FakeGitHub
from tests.support.logs import CPU_ONLY, OUT_OF_MEMORY
from tests.support.postgres import Postgres, server_binaries
from tests.support.processes import NO_WRITE_LIMITS, Server, until

RATE = 50
REPOSITORIES = 10
Request = tuple[bytes, dict[str, str]]


def seconds_to_comment(github: FakeGitHub, server: Server, repository: str) -> float:
    issue = github.repo(repository).open_issue(CPU_ONLY)
    sent = time.monotonic()
    github.hooks.deliver(issue.payload())
    until(lambda: issue.comments)
    server.settle()
    return next(call.at for call in reversed(github.writes) if call.path.endswith("/comments")) - sent


def seconds_to_answers(port: int, requests: list[Request]) -> list[float]:
    """Timed from when each was due, so that a stall counts against every delivery that it holds up."""

    def send(request: Request, due: float) -> float:
        with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
            connection.request("POST", "/webhook", *request)
            stored = connection.getresponse().status == 202
        return time.monotonic() - due if stored else float("inf")

    start, answers = time.monotonic(), []
    with ThreadPoolExecutor(32) as senders:
        for number, request in enumerate(requests):
            due = start + number / RATE
            time.sleep(max(0, due - time.monotonic()))
            answers.append(senders.submit(send, request, due))
    return sorted(answer.result() for answer in answers)


def new_issues(github: FakeGitHub, count: int) -> list[Request]:
    # GitHub's events carry some 10 KB of fields that we do not read.
    padding = {f"unread_url_{n}": "x" * 80 for n in range(100)}
    issues = (github.repo(f"lab/gym{n % REPOSITORIES}").open_issue(OUT_OF_MEMORY) for n in range(count))
    bodies = (json.dumps(issue.payload() | padding).encode() for issue in issues)
    return [(body, github.hooks.headers(body)) for body in bodies]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="of load")
    parser.add_argument("--postgresql", action="store_true", help="on a private cluster")
    arguments = parser.parse_args()
    # So that the servers are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} at the start")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        github = stack.enter_context(FakeGitHub())
        # With the limits on, most jobs would only wait, and the machine would have less to do.
        settings = github.app_environment(folder) | NO_WRITE_LIMITS
        if arguments.postgresql:
            binaries = server_binaries() or parser.error("PostgreSQL's server programs are not installed")
            settings["TRIAGE_DATABASE_URL"] = stack.enter_context(Postgres(binaries)).new_database()
        server = stack.enter_context(Server("serve", folder, settings)).start()
        github.hooks.port = server.port

        idle = [seconds_to_comment(github, server, f"lab/gym{n % REPOSITORIES}") for n in range(20)]
        print(f"Idle, to the comment: median {statistics.median(idle):.2f} s, most {max(idle):.2f} s of 20")

        # From a process of its own, or the stand-in's threads would be timed too.
        sender = stack.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        requests, started = new_issues(github, RATE * arguments.seconds), time.monotonic()
        answers = sender.submit(seconds_to_answers, server.port, requests).result()
        p50, p99, most = (1000 * answers[int(share * (len(answers) - 1))] for share in (0.5, 0.99, 1))
        print(f"{RATE} a second, to the 202: p50 {p50:.1f} ms, p99 {p99:.1f} ms, most {most:.1f} ms")
        issues = [issue for repo in github.repos.values() for issue in repo.issues.values()]
        until(lambda: all(issue.labels for issue in issues), 400)
        print(f"All {len(requests)} were answered on GitHub after {time.monotonic() - started:.0f} s")
    return 0 if p99 <= 50 and max(idle) <= 1 else 1


if __name__ == "__main__":
    sys.exit(main())
