"""`triage serve`"""

import argparse

from webhook.service import serve


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    parser.epilog = (
        "Settings come from the environment: see docs/operating.md, and check them with `triage doctor`."
    )


def run(arguments: argparse.Namespace) -> int:
    serve(arguments.host, arguments.port)
