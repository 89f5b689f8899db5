"""`triage cases`"""

import argparse
import json

from triage.github.cases import wrong_cases
from triage.github.login import connect


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", metavar="OWNER/REPO")


def run(arguments: argparse.Namespace) -> int:
    for case in wrong_cases(connect(arguments.repository)):
        print(json.dumps(case))
    return 0
