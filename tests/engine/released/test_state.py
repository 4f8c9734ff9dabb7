"""What release 0.1.0 stored opens whole, and goes on. See freeze.py for how it was made."""

import fcntl
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.lease import Lease
from codex_kitchen.testing import say
from tests.command_line import as_json, kitchen, path_of
from tests.engine.released.freeze import ARCHIVE, ENVIRONMENT, TOP
from tests.engine.repository.repositories import git

STATE = Path(ENVIRONMENT["XDG_STATE_HOME"], "codex-kitchen")
JOURNAL = STATE / "journal.sqlite3"
OK = "succeeded"


@pytest.fixture(autouse=True)
def unpacked(model, monkeypatch):
    with ExitStack() as stack:
        # The folder above, since a lock file would stay and belong to one user.
        stack.callback(os.close, turn := os.open(TOP.parent, os.O_RDONLY))
        fcntl.flock(turn, fcntl.LOCK_EX)
        shutil.rmtree(TOP, ignore_errors=True)
        with tarfile.open(ARCHIVE) as archive:
            archive.extractall(TOP, filter="tar")
        for name, value in ENVIRONMENT.items():
            monkeypatch.setenv(name, value)
        model.write_codex_home(Path(ENVIRONMENT["CODEX_HOME"]))
        monkeypatch.chdir(TOP / "project")
        Path("ledger").write_text("")
        yield
        monkeypatch.chdir("/")
        shutil.rmtree(TOP)


def ledger():
    return Path("ledger").read_text().split()


def stored(query, file=JOURNAL):
    with closing(sqlite3.connect(file)) as sql:
        return sql.execute(query).fetchall()


def test_every_pipeline_step_capture_result_and_holding_is_still_there(tmp_path):
    old = {
        "pipelines": stored("SELECT id, message, usage FROM pipelines WHERE status != 'running'"),
        "steps": stored("SELECT pipeline_id, number, name, attempts, tokens, thread_id FROM steps"),
        "captures": stored("SELECT * FROM captures"),
        "results": stored("SELECT * FROM results"),
        "holdings": stored("SELECT pipeline_id, description FROM holdings"),
    }
    assert stored("PRAGMA user_version") == [(1,)] and all(old.values())

    with Pipelines() as pipelines:
        new = {row.id: pipelines.describe(row.id) for row in pipelines.listed()}
        for name, number, result in old["results"]:
            assert pipelines.result(name, number) == json.loads(result)

    assert list(new)[:5] == ["finished", "failed", "asking", "tidying", "agent"]
    for name, message, usage in old["pipelines"]:
        assert new[name]["message"] == message
        assert json.loads(usage).items() <= new[name]["usage"].items()
    fields = ("number", "name", "attempts", "total_tokens", "thread_id")
    steps = [(n, *map(step.get, fields)) for n, each in new.items() for step in each["steps"]]
    assert sorted(steps) == sorted(old["steps"])
    captures = {
        (n, key): value for n, each in new.items() for key, value in each["context"].items()
    }
    assert captures == {(n, key): json.loads(value) for n, key, value in old["captures"]}
    assert [(n, held) for n, each in new.items() for held in each["holdings"]] == old["holdings"]
    for name in ("finished", "agent"):
        kitchen("report", name, "-o", tmp_path / "report.html", status=0)

    with Pipelines(tmp_path / "fresh"):
        schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
        columns = (
            "SELECT m.name, c.* FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 2"
        )
        fresh = tmp_path / "fresh/journal.sqlite3"
        assert dict(stored(schema)).keys() == dict(stored(schema, fresh)).keys()
        assert stored(columns) == stored(columns, fresh)


def test_a_finished_one_stays_so_and_a_failed_one_can_be_retried():
    assert as_json("resume", "finished")["message"] == "Did finished."
    assert as_json("cancel", "failed")["status"] == "failed"
    Path("fail-failed").unlink()
    assert (as_json("retry", "failed")["message"], ledger()) == ("Did failed.", [])


@pytest.mark.parametrize(("command", "status"), [("approve", OK), ("cancel", "cancelled")])
def test_one_at_a_confirm_in_a_sub_recipe(command, status):
    assert as_json("resume", "asking", status=3)["message"] == "Ship towels?"
    pipeline = as_json(command, "asking")
    assert (pipeline["status"], ledger()) == (status, [f"inner-{status}", f"outer-{status}"])
    assert (pipeline["message"] == "Shipped towels") == (status == OK)


@pytest.mark.parametrize("command", ["resume", "cancel"])
def test_one_that_was_killed_in_finally(command):
    pipeline = as_json(command, "tidying")
    assert path_of(pipeline) == [(name, OK) for name in ("done", "first", "slow", "last")]
    assert (pipeline["message"], ledger()) == ("Tidied", ["last-succeeded"])


def agreeable(request):
    stand_ins = {"string": "Greet", "array": []}
    fields = request.output_schema["properties"].items()
    return say({name: f["enum"][0] if "enum" in f else stand_ins[f["type"]] for name, f in fields})


def test_one_that_was_killed_in_an_agent_step_goes_on_in_its_thread_and_its_linked_clone(model):
    assert any(path.is_symlink() for path in (STATE / "pipelines/agent/clone").rglob("*"))
    thread = as_json("status", "agent")["steps"][-1]["thread_id"]
    model.script = agreeable

    pipeline = as_json("resume", "agent")

    assert model.requests[0].thread == thread
    assert git(".", "show", f"{pipeline['context']['branch']}:app.txt") == "one\nhello"
    assert [step["name"] for step in pipeline["steps"]].count("plan") == 1
    assert pipeline["holdings"] == []


def test_one_that_was_killed_in_an_agent_step_can_be_cancelled(model):
    pipeline = as_json("cancel", "agent")
    assert (pipeline["status"], pipeline["holdings"], model.requests) == ("cancelled", [], [])
    assert "1 uncommitted file(s), is kept in" in pipeline["message"]


def test_a_half_done_fleet_goes_on_or_is_cancelled():
    Path("fail-b").unlink()
    paused = as_json("status")["pipelines"][-1]["pipeline_id"]
    fleet = as_json("fleet", "errand", "tasks.yaml", "--retry-failed")
    assert [each["message"] for each in fleet["dispatches"]] == [f"Did {n}." for n in "abcd"]
    assert (fleet["dispatches"][2]["pipeline_id"], ledger()) == (paused, ["d"])


def test_a_half_done_fleets_dispatch_can_be_cancelled():
    paused = as_json("status")["pipelines"][-1]["pipeline_id"]
    assert as_json("cancel", paused)["status"] == "cancelled"


@pytest.mark.parametrize("older", ["runner", "fleet"])
def test_no_migration_starts_while_an_older_program_lives(older):
    if older == "runner":
        alive = Lease.take(STATE / "pipelines/tidying")
    else:
        alive = closing(sqlite3.connect(JOURNAL))
        alive.thing.execute("SELECT 1 FROM pipelines").fetchall()
    with alive:
        assert as_json("status", "asking")["paused_for"] == "confirm"
        refusal = kitchen("approve", "asking", status=1).stderr
        assert "an earlier codex-kitchen" in refusal and "space" not in refusal
        assert (stored("PRAGMA user_version"), ledger()) == ([(1,)], [])
    kitchen("approve", "asking", status=0)
    assert stored("PRAGMA user_version") == [(2,)]


KILLED_HALFWAY = """
import os
from codex_kitchen.engine.journal.migrations import upgrading
from codex_kitchen.engine.pipelines import Pipelines
migrate = upgrading._MIGRATIONS[1]
upgrading._MIGRATIONS[1] = lambda *arguments: migrate(*arguments) or os.kill(os.getpid(), 9)
Pipelines()
"""


def test_a_migration_that_is_killed_changes_nothing():
    before = stored("SELECT * FROM pipelines")
    assert subprocess.run([sys.executable, "-c", KILLED_HALFWAY]).returncode == -9
    assert (stored("PRAGMA user_version"), stored("SELECT * FROM pipelines")) == ([(1,)], before)
    kitchen("approve", "asking", status=0)
