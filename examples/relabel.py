"""A maintainer's own relabeling script: marks the open issues that are about a GPU set-up.

    GITHUB_TOKEN=... python examples/relabel.py OWNER/REPO [--apply]

It gives the label "gpu setup", which the repository must have. For a journal and undo, use `triage relabel`.
"""

import os
import sys

from github import Auth, Github

import triage

LABEL = "gpu setup"
CAUSES = ("cuda.arch-unsupported", "cuda.driver-too-old", "cuda.no-device", "torch.cpu-only-build")

github = Github(
    auth=Auth.Token(os.environ["GITHUB_TOKEN"]),
    base_url=os.environ.get("GITHUB_API_URL", "https://api.github.com"),
    per_page=100,
    seconds_between_writes=7.2,  # GitHub allows 500 writes an hour
)
for issue in github.get_repo(sys.argv[1]).get_issues(state="open"):
    if "/pull/" in issue.html_url or LABEL in (label.name for label in issue.labels):
        continue
    report = triage.diagnose(issue.body or "", title=issue.title)
    if report.cause in CAUSES:
        print(f"#{issue.number}: {report.cause} ({report.findings[0].confidence})")
        if "--apply" in sys.argv:
            issue.add_to_labels(LABEL)
