"""The replay workers that the environment names."""

import os

from triage.replay import WorkerClient


def configured_workers() -> list[WorkerClient]:
    urls = os.environ.get("TRIAGE_WORKER_URLS", "").replace(",", " ").split()
    return [WorkerClient(url, os.environ.get("TRIAGE_WORKER_TOKEN", "")) for url in urls]
