import json

import pytest

from tests.support.fixtures import github  # noqa: F401


@pytest.fixture
def repo(github, monkeypatch, tmp_path):  # noqa: F811
    """A repository on the stand-in, with a maintainer's token set and an empty working folder."""
    for name, value in github.token_environment().items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)
    return github.repo()


@pytest.fixture
def relabel(cli, repo):
    """The rows of a run that succeeds, by issue number."""

    def run(*options):
        result = cli("relabel", repo.name, "--json", *options)
        assert result.status == 0, result.err
        return {row["number"]: row for row in map(json.loads, result.out.splitlines())}

    return run
