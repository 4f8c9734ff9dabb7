import json
import os
import sys

import pytest
import typer
from typer.testing import CliRunner

from codex_kitchen import CodexError
from codex_kitchen.cli.commands.check import check
from codex_kitchen.client.safety.quarantine import Quarantine
from tests import releases
from tests.bundles import program


def invoke(*arguments):
    app = typer.Typer()
    app.command()(check)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_an_unpinned_release_is_summarised_and_a_quarantine_shown_apart():
    Quarantine().record(CodexError("CODEX_THREAD_SETTINGS_MISMATCH", "It ran on gpt-5.5."))
    result = invoke("--json", "--codex", releases.binary(releases.UNPINNED))
    report = json.loads(result.stdout)
    assert (result.exit_code, report["gate"], report["pinned"]) == (0, "CONTINUE", False)
    assert f"from {releases.OLDEST} to {releases.UNPINNED}" in report["changes"]
    assert all(report["raw_schema"]["resume"].values())
    assert report["production_validation"]["resumed"]["passed"]
    assert report["quarantined"]
    assert "gpt-5.5" not in result.stdout
    assert "It ran on gpt-5.5." in result.stderr


def test_a_program_that_is_not_codex_stops(tmp_path):
    Quarantine().record(CodexError("CODEX_PROTOCOL_ERROR", "Earlier."))
    result = invoke("--codex", program(tmp_path / "codex", "read line; exit 1"))
    assert result.exit_code == 1
    for part in ("Gate: STOP", "no readable schemas", "failed: CODEX_EXITED", "Earlier."):
        assert part in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses bubblewrap")
def test_a_sandbox_that_cannot_start_stops_with_the_remedy(release, tmp_path, monkeypatch):
    [real] = releases.binary(release).parents[1].rglob("bwrap")
    script = f"""
        case "$1" in --help|--version) exec {real} "$@";; esac
        echo "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1
    """
    program(tmp_path / "bwrap", script)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    result = invoke()
    assert result.exit_code == 1
    for part in ("starts              failed", "not tried", "Gate: STOP", "bubblewrap"):
        assert part in result.stdout


def test_a_missing_binary_is_bad_input():
    result = invoke("--json", "--codex", "/no/such/codex")
    assert (result.exit_code, json.loads(result.stdout)["gate"]) == (2, "STOP")
