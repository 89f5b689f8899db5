from contextlib import ExitStack

import pytest

from tests.support.fixtures import github  # noqa: F401
from tests.support.postgres import Postgres, server_binaries
from tests.support.processes import NO_WRITE_LIMITS, Server


@pytest.fixture(scope="session")
def postgres():
    binaries = server_binaries()
    if binaries is None:
        pytest.skip("PostgreSQL's server programs are not installed")
    with Postgres(binaries) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/triage.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def serve(github, tmp_path):  # noqa: F811
    """Starts a `triage serve` with these further settings, and points the stand-in's deliveries at it."""
    with ExitStack() as running:

        def start(**settings):
            environment = github.app_environment(tmp_path) | NO_WRITE_LIMITS | settings
            server = running.enter_context(Server("serve", tmp_path, environment))
            github.hooks.port = server.port
            return server.start()

        yield start
