import json

import pytest

from tests.support.logs import CPU_ONLY, OUT_OF_MEMORY, QUESTION
from triage import diagnose


@pytest.fixture
def comment_on(cli, repo, monkeypatch, tmp_path):
    """What the Action says on a new issue."""

    def act(body):
        issue = repo.open_issue(body)
        (tmp_path / "event.json").write_text(json.dumps(issue.payload()))
        monkeypatch.setenv("GITHUB_EVENT_NAME", "issues")
        monkeypatch.setenv("GITHUB_EVENT_PATH", str(tmp_path / "event.json"))
        assert cli("action").status == 0
        return issue.comments[0]["body"]

    return act


def test_answered_reports_come_first(comment_on, repo):
    _, discussed, dropped, closed, fixed = (repo.open_issue(CPU_ONLY) for _ in range(5))
    repo.open_issue(OUT_OF_MEMORY, state="closed")
    discussed.comment("Try the other wheel.", by="maintainer")
    dropped.state = closed.state = fixed.state = "closed"
    dropped.overrides["state_reason"] = "not_planned"
    fixed.mention_in_pull(40, "Fixes #5")
    assert "the same as #5, fixed in #40; #4 (closed); #2." in comment_on(CPU_ONLY.replace("project", "lab"))


@pytest.mark.parametrize(
    ("pull", "named"),
    [
        ({"body": "closes: #1."}, True),
        ({"body": "Linked by hand", "merged_at": "2024-05-01T09:59:58Z"}, True),
        ({"body": "See #1"}, False),
        ({"body": "Fixes #12, see #1"}, False),
        ({"body": "Fixes #1", "merged_at": None}, False),
        ({"body": "Fixes #1", "repository": "someone/fork"}, False),
    ],
)
def test_only_the_pull_request_that_closed_it_is_named(comment_on, repo, pull, named):
    old = repo.open_issue(CPU_ONLY, state="closed", overrides={"closed_at": "2024-05-01T10:00:00Z"})
    old.mention_in_pull(9, **pull)
    assert ("#1, fixed in #9." if named else "#1 (closed).") in comment_on(CPU_ONLY)


def test_an_old_report_is_found_by_its_label(comment_on, repo):
    repo.open_issue(CPU_ONLY).label(f"triage:{diagnose(CPU_ONLY).cause}")
    for _ in range(300):
        repo.open_issue(QUESTION)
    assert "the same as #1." in comment_on(CPU_ONLY)


def test_a_failed_search_does_not_cost_the_comment(comment_on, github, repo):
    repo.open_issue(CPU_ONLY)
    github.fail("GET", "/issues$")
    body = comment_on(CPU_ONLY)
    assert "Cause" in body and "Reported before" not in body
