"""The manifest flow, with this test as the browser."""

import html
import json
import re
import shlex
import subprocess
import sys

import pytest
import requests

from tests.support.github import APP_ID, APP_LOGIN


def test_registering_saves_settings_that_log_in(github, tmp_path, set_environment, cli):
    github.repo()
    command = [sys.executable, "-m", "triage", "register", "https://triage.example/", "--org", "lab"]
    with subprocess.Popen([*command, "--folder", tmp_path], stderr=subprocess.PIPE, text=True) as process:
        try:
            process.stderr.readline()
            page = requests.get(process.stderr.readline().strip(), timeout=30).text
            action, manifest = map(html.unescape, re.findall('(?:action|value)="([^"]*)"', page))
            address, state = action.split("?state=")
            manifest = json.loads(manifest)
            assert address == f"{github.web}/organizations/lab/settings/apps/new"
            assert manifest["hook_attributes"] == {"url": "https://triage.example/webhook"}
            github.permissions, github.events = manifest["default_permissions"], manifest["default_events"]
            for sent, status in (("forged", 403), (state, 200)):
                back = requests.get(manifest["redirect_url"], {"code": "granted", "state": sent}, timeout=30)
                assert back.status_code == status
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert {(tmp_path / name).stat().st_mode & 0o777 for name in ("triage.env", "triage.pem")} == {0o600}
    saved = dict(word.split("=", 1) for word in shlex.split((tmp_path / "triage.env").read_text()))
    assert saved["TRIAGE_APP_ID"] == APP_ID
    set_environment(saved | {"TRIAGE_DATABASE_URL": f"sqlite:///{tmp_path}/triage.sqlite"})
    checked = cli("doctor", "--repo", "lab/gym")
    assert checked.status == 0 and APP_LOGIN in checked.out


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("http://localhost:8000", "public"),
        ("triage.example", "https://"),
        ("https://triage.example", "exists"),
    ],
)
def test_what_would_lose_the_key_is_refused_first(github, tmp_path, cli, url, said):
    (tmp_path / "triage.pem").write_text("an earlier key")
    run = cli("register", url, "--folder", tmp_path)
    assert run.status == 2 and said in run.err
