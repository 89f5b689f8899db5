"""Fixtures for a conftest.py to import."""

import os
from collections.abc import Iterator

import pytest

from tests.support.github import FakeGitHub
from tests.support.processes import NO_WRITE_LIMITS, is_setting


@pytest.fixture
def github(monkeypatch: pytest.MonkeyPatch) -> Iterator[FakeGitHub]:
    """The stand-in, with the environment pointing at it and at nothing else."""
    for name in filter(is_setting, list(os.environ)):
        monkeypatch.delenv(name)
    with FakeGitHub() as fake:
        for name, value in {"GITHUB_API_URL": fake.url, **NO_WRITE_LIMITS}.items():
            monkeypatch.setenv(name, value)
        yield fake
