"""Times `triage report` on an export, and on many copies of it, and gives each run's peak memory.

python scripts/bench_backlog.py ISSUES.jsonl.gz [--copies 10]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from triage.batch import read_rows


def measure(export: Path, page: Path) -> str:
    started, peak, cpu = time.monotonic(), 0, 0.0
    command = [sys.executable, "-m", "triage", "report", str(export), "-o", str(page)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak, cpu = max(peak, process.memory_info().rss), sum(process.cpu_times()[:2])
        time.sleep(0.02)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed")
    wall, size = time.monotonic() - started, page.stat().st_size
    return f"{wall:.1f} s ({cpu:.1f} s of CPU), {peak / 1e6:.0f} MB, a page of {size / 1e3:,.0f} kB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("issues", type=Path)
    parser.add_argument("--copies", type=int, default=10)
    arguments = parser.parse_args()
    rows = [row.data for row in read_rows(str(arguments.issues))]
    with tempfile.TemporaryDirectory() as folder:
        copies, page = Path(folder, "copies.jsonl"), Path(folder, "page.html")
        print(f"{len(rows):,} issues: {measure(arguments.issues, page)}", flush=True)
        with copies.open("w") as file:
            for number, row in enumerate(rows * arguments.copies, 1):
                print(json.dumps({**row, "html_url": f"https://git.example/a/b/issues/{number}"}), file=file)
        print(f"{len(rows) * arguments.copies:,} issues: {measure(copies, page)}")


if __name__ == "__main__":
    main()
