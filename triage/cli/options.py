"""Options and progress that several commands share."""

import argparse
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from triage.catalogue.catalogue import Catalogue
from triage.project import Project
from triage.render.text import one_line

T = TypeVar("T")


def add_signatures(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--signatures",
        metavar="DIR",
        action="append",
        default=[],
        help="a folder of your own signatures, which can also replace or disable built-in ones",
    )


def add_project(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--project", metavar="DIR", help="a repository whose pins the advice should respect")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", metavar="N", type=_job_count, default=1, help="processes to use (default 1)"
    )


def catalogue_of(arguments: argparse.Namespace) -> Catalogue:
    catalogue = Catalogue.builtin()
    for folder in arguments.signatures:
        catalogue = catalogue.with_folder(folder)
    return catalogue


def project_of(arguments: argparse.Namespace) -> Project | None:
    if not arguments.project:
        return None
    project = Project.from_directory(arguments.project)
    for problem in project.unreadable:
        print(f"triage: warning: {one_line(problem)}", file=sys.stderr)
    return project


def with_progress(items: Iterable[T]) -> Iterator[T]:
    """Counts on standard error: in place on a terminal, else a line now and then."""
    live = sys.stderr.isatty() and not sys.stdout.isatty()
    started = shown = time.monotonic()
    count = 0
    for count, item in enumerate(items, 1):
        yield item
        if (now := time.monotonic()) - shown > (0.2 if live else 5):
            shown = now
            rate = count / (now - started)
            print(f"{count:,} issues, {rate:,.0f} a second ", end="\r" if live else "\n", file=sys.stderr)
    total = f"{count:,} {'issue' if count == 1 else 'issues'} in {time.monotonic() - started:.1f} s"
    print(total.ljust(40 if live else 0), file=sys.stderr)


def _job_count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 60):
        raise argparse.ArgumentTypeError("takes a whole number from 1 to 60")
    return int(text)
