"""A logout, a killed or frozen Codex, a laptop's sleep and a full disk quarantine nothing."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from codex_kitchen import paths
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.testing import hang, say
from tests.command_line import (
    as_json,
    config,
    kitchen,
    path_of,
    processes_in,
    recipe,
    start,
    wait_for,
)

TESTING = """
    steps:
      test: {tool: test_check, on_success: done, on_failure: repair}
      repair: {action: stop, message: The tests were taken to have failed.}
      done: {action: stop}
"""
# Only its first run is slow.
TESTS = "test -e again || { touch again; sleep 60; }"
THINKING = "steps: {think: {tool: run_skill, idle_output_timeout: 3, with: {prompt: Think}}}"


@pytest.fixture(autouse=True)
def project(repo, model, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_STEPS__RETRY_DELAY", "0.01")
    config(f"test_check: {{command: '{TESTS}'}}")
    yield
    assert (Quarantine().in_force(), processes_in(repo)) == (None, [])


def send(number, processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def below(runner):
    return psutil.Process(runner.pid).children(recursive=True)


def codexes(runner):
    return [each for each in below(runner) if each.name().startswith("codex")]


@pytest.mark.parametrize("lag", [0, 0.3])
def test_a_logout_during_the_tests_is_a_pause(release, lag):
    with start("run", recipe(TESTING), "--id", "p") as runner:
        wait_for(Path("again").exists)
        send(signal.SIGTERM, below(runner))
        time.sleep(lag)  # Its children may be the first to hear.
        runner.terminate()
        runner.communicate()
    assert (runner.returncode, as_json("status", "p")["paused_for"]) == (3, "interrupt")
    assert path_of(as_json("resume", "p")) == [("test", "succeeded"), ("done", "succeeded")]


def test_a_logout_that_reaches_a_command_first_does_not_fail_it():
    name = recipe(f"steps: {{a: {{tool: run_cmd, with: {{cmd: '{TESTS}'}}}}}}")
    with start("run", name, "--id", "p") as runner:
        wait_for(Path("again").exists)
        send(signal.SIGTERM, below(runner))
        time.sleep(0.3)
        runner.terminate()
        runner.communicate()
    assert path_of(as_json("status", "p")) == [("a", "interrupted")]


def test_codex_being_killed_in_the_tests_is_no_failure_of_theirs(release):
    with start("run", recipe(TESTING), "--id", "p") as runner:
        wait_for(Path("again").exists)
        send(signal.SIGKILL, codexes(runner))
        runner.communicate()
    assert path_of(as_json("status", "p")) == [("test", "succeeded"), ("done", "succeeded")]


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP])
def test_an_agent_whose_codex_is_killed_or_frozen_is_recovered(model, monkeypatch, number):
    monkeypatch.setenv("CODEX_KITCHEN_CODEX__REQUEST_TIMEOUT", "4")
    model.queue(hang())
    with start("run", recipe(THINKING), "--id", "p") as runner:
        wait_for(lambda: model.requests)
        send(number, codexes(runner))
        runner.communicate()
    assert runner.returncode == 0
    assert len({request.thread for request in model.requests}) == 1


def test_time_that_the_runner_is_stopped_is_not_charged():
    config("test_check: {command: touch begun; until test -e go; do sleep 0.05; done, timeout: 4}")
    with start("run", recipe(TESTING), "--id", "p") as runner:
        wait_for(Path("begun").exists)
        everything = [psutil.Process(runner.pid), *below(runner)]
        send(signal.SIGSTOP, everything)
        time.sleep(4.5)
        Path("go").touch()
        send(signal.SIGCONT, everything)
        runner.communicate()
    pipeline = as_json("status", "p")
    assert path_of(pipeline) == [("test", "succeeded"), ("done", "succeeded")]
    assert pipeline["steps"][0]["seconds"] < 4.5


# From its nth checkpoint on, SQLite refuses every write, as it does on a full disk.
DISK_FILLS = """
import itertools, sqlite3, sys
from codex_kitchen.cli import main
from codex_kitchen.engine.journal.database import Database
n, execute, checkpoints = int(sys.argv.pop(1)), Database.execute, itertools.count()
def failing(self, statement, *rest):
    if statement.startswith("INSERT INTO checkpoints") and next(checkpoints) == n:
        Database.is_full = True
    if hasattr(Database, "is_full") and statement.startswith(("INSERT", "UPDATE", "REPLACE")):
        raise self._explain(sqlite3.OperationalError("database or disk is full"))
    return execute(self, statement, *rest)
Database.execute = failing
main()
"""


@pytest.mark.parametrize("checkpoint", range(4))
def test_a_disk_that_fills_just_before_a_checkpoint_is_a_pause(model, checkpoint):
    model.script = lambda _: say("Done.")
    words = [str(checkpoint), "run", recipe(THINKING), "--id", "p"]
    done = subprocess.run(
        [sys.executable, "-c", DISK_FILLS, *words], capture_output=True, text=True
    )
    assert (done.returncode, "Free some space" in done.stdout) == (3, True), done.stderr
    assert as_json("resume", "p")["status"] == "succeeded"


def test_a_required_mcp_server_that_hangs_pauses_with_its_name():
    with Path(os.environ["CODEX_HOME"], "config.toml").open("a") as theirs:
        theirs.write('[mcp_servers.slow]\ncommand = "sleep"\nargs = ["100"]\n')
        theirs.write("required = true\nstartup_timeout_sec = 1\n")
    config("codex: {mcp_servers: [slow]}")
    paused = as_json("run", recipe(THINKING), status=3)
    assert (paused["paused_for"], "slow" in paused["message"]) == ("setup", True)


def test_a_run_whose_recipe_no_longer_validates_gives_back_what_it_holds():
    text = "steps: {clone: {tool: bootstrap_clone, on_success: ask}, ask: {action: confirm}}"
    assert as_json("run", recipe(text), "--id", "p", status=3)["holdings"]
    with closing(sqlite3.connect(paths.state_folder() / "journal.sqlite3")) as sql, sql:
        sql.execute("UPDATE recipes SET snapshot = replace(snapshot, 'action:', 'gone:')")
    assert "gone" in kitchen("resume", "p", status=2).stderr

    pipeline = as_json("cancel", "p")

    assert (pipeline["status"], pipeline["holdings"]) == ("cancelled", [])
    assert "No `finally` step could run" in pipeline["message"]
