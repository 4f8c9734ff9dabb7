"""The journal under a full disk, a bad folder, many writers and other versions."""

import json
import resource
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

from codex_kitchen import paths
from tests.command_line import as_json, kitchen, recipe, start

LOOP = """
    steps:
      again:
        constant: %s
        capture_list: {all: "${{ result.value }}"}
        max_visits: 60
        on_success: again
        on_exhausted: done
      done: {action: stop, outcome: success}
"""


def test_a_full_disk_pauses_the_run_and_the_journal_still_opens(repo):
    def fill_at_a_megabyte():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    name = recipe(LOOP % ("x" * 5000))
    full = kitchen("run", name, "--id", "p", status=3, preexec_fn=fill_at_a_megabyte)
    assert "Free some space" in full.stdout
    assert 0 < len(as_json("status", "p")["steps"]) < 60
    assert len(as_json("resume", "p")["context"]["all"]) == 60


def test_a_state_folder_that_cannot_be_made_is_named(repo, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(repo / "README.md"))
    refusal = kitchen("run", recipe(LOOP % "x"), status=1).stderr
    assert "README.md/codex-kitchen" in refusal
    assert "XDG_STATE_HOME" in refusal


def test_many_processes_share_a_new_private_journal(repo):
    name = recipe(LOOP % "x")
    runners = [start("run", name, "--json") for _ in range(6)]
    pipelines = [json.loads(runner.communicate()[0]) for runner in runners]
    assert [len(pipeline["context"]["all"]) for pipeline in pipelines] == [60] * 6
    assert len(as_json("status")["pipelines"]) == 6
    assert stat.S_IMODE(paths.state_folder().stat().st_mode) == 0o700


def test_a_later_or_damaged_journal_is_refused_and_left_alone(repo):
    kitchen("status", status=0)
    file = paths.state_folder() / "journal.sqlite3"
    with closing(sqlite3.connect(file)) as journal:
        journal.execute("PRAGMA user_version = 99")
    assert "later codex-kitchen" in kitchen("status", status=1).stderr
    file.write_text("No database. " * 100)
    assert "move it aside" in kitchen("status", status=1).stderr
    assert Path(file).read_text() == "No database. " * 100
