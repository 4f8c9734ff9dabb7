"""Killing, interrupting and cancelling a runner."""

import json
import os
import random
import re
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.testing import hang, run, say
from tests import releases
from tests.command_line import (
    as_json,
    kitchen,
    path_of,
    processes_in,
    recipe,
    start,
    wait_for,
    write,
)

SLOW = """
    steps:
      first: {tool: run_cmd, with: {cmd: echo first >> ledger}, on_success: slow}
      slow:
        tool: run_cmd
        with: {cmd: "echo slow >> ledger; test -e again || { touch again; sleep 60; }"}
        safe_to_repeat: %s
        on_success: done
        on_failure: escalate
      done: {action: stop}
      tidy: {tool: run_cmd, with: {cmd: "echo ${{ context.outcome }} >> ledger"}}
    finally: [tidy]
"""


def ledger():
    return Path("ledger").read_text().split() if Path("ledger").exists() else []


def cut_off(number=signal.SIGKILL, safe=False):
    runner = start("run", recipe(SLOW % safe), "--id", "p")
    wait_for(Path("again").exists)
    runner.send_signal(number)
    runner.communicate()
    return runner.returncode


@pytest.mark.parametrize(
    ("choice", "status", "then"),
    [
        ("--rerun", 0, ["slow", "succeeded"]),
        ("--assume-succeeded", 0, ["succeeded"]),
        ("--assume-failed", 1, ["failed"]),
    ],
)
def test_a_command_of_unknown_outcome_waits_for_a_person(repo, choice, status, then):
    cut_off()
    dead = as_json("status", "p")
    assert (dead["status"], path_of(dead)[-1]) == ("paused", ("slow", "interrupted"))
    assert choice in kitchen("resume", "p", status=3).stdout
    assert (ledger(), processes_in(repo)) == (["first", "slow"], [])

    kitchen("resume", "p", choice, status=status)

    assert ledger() == ["first", "slow", *then]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_pauses_and_a_safe_step_repeats_by_itself(repo, number):
    assert cut_off(number, safe=True) == 3
    assert processes_in(repo) == []
    kitchen("resume", "p", status=0)
    assert ledger() == ["first", "slow", "slow", "succeeded"]


def test_cancelling_a_dead_pipeline_cleans_up(repo):
    cut_off()
    assert path_of(as_json("cancel", "p"))[1:] == [("slow", "cancelled"), ("tidy", "succeeded")]
    assert (ledger(), processes_in(repo)) == (["first", "slow", "cancelled"], [])


def test_a_detached_pipeline_has_one_runner_and_can_be_cancelled(repo):
    assert as_json("run", recipe(SLOW % False), "--id", "p", "--detach")["status"] == "running"
    wait_for(Path("again").exists)
    assert "is running" in kitchen("resume", "p", status=2).stderr
    assert as_json("cancel", "p")["status"] == "cancelled"
    assert ledger() == ["first", "slow", "cancelled"]
    wait_for(lambda: not processes_in(repo))


def test_a_finally_step_that_hangs_can_be_skipped_and_the_outcome_is_kept(repo):
    name = recipe("""
        steps:
          done: {action: stop}
          stuck: {tool: run_cmd, with: {cmd: touch begun; sleep 60}}
          tidy: {tool: run_cmd, with: {cmd: "true"}}
        finally: [stuck, tidy]
    """)
    kitchen("run", name, "--id", "p", "--detach", status=0)
    wait_for(Path("begun").exists)
    pipeline = as_json("cancel", "p", "--skip-step")
    assert pipeline["status"] == "succeeded"
    assert path_of(pipeline)[1:] == [("stuck", "cancelled"), ("tidy", "succeeded")]


def test_a_second_cancel_leaves_the_clean_up_alone(repo):
    name = recipe("""
        steps:
          ask: {action: confirm}
          tidy: {tool: run_cmd, with: {cmd: touch begun; sleep 1.5}}
        finally: [tidy]
    """)
    kitchen("run", name, "--id", "p", status=3)
    first = start("cancel", "p")
    wait_for(Path("begun").exists)
    assert path_of(as_json("cancel", "p")) == [("ask", "cancelled"), ("tidy", "succeeded")]
    first.communicate()


AGENT = """
    steps:
      work: {tool: run_skill, sandbox: danger-full-access, with: {prompt: Fold the towels}}
      think: {tool: run_skill, with: {prompt: Reflect}}
      tidy: {tool: run_cmd, with: {cmd: touch tidy}}
    finally: [think, tidy]
"""


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_an_agent_goes_on_with_its_own_thread(release, model, repo, number):
    model.queue(run("touch begun; trap '' HUP TERM; sleep 60"))
    runner = start("run", recipe(AGENT), "--id", "p")
    wait_for(Path("begun").exists)
    runner.send_signal(number)
    runner.communicate()

    assert as_json("resume", "p")["status"] == "succeeded"

    before, after, _ = model.requests
    assert (after.thread, after.text.count("Fold the towels")) == (before.thread, 1)
    assert processes_in(repo) == []


def test_a_skill_that_codex_was_killed_before_storing_is_given_again(release, model, repo):
    write(".agents/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: d\n---\nFold the towels.")
    name = recipe("steps: {a: {tool: run_skill, with: {skill_command: /tidy}}}")
    model.queue(hang())
    with start("run", name, "--id", "p") as runner:
        wait_for(lambda: model.requests)
        runner.kill()
    wait_for(lambda: not processes_in(repo))
    (rollout,) = Path(os.environ["CODEX_HOME"]).glob("sessions/**/*.jsonl")
    rollout.write_text(rollout.read_text().replace("Fold the towels.", "Lost in the kill"))

    kitchen("resume", "p", status=0)

    assert "Fold the towels." in model.requests[-1].text


def test_a_quarantine_pauses_and_rules_out_only_the_agent_in_finally(model, repo):
    model.queue(hang())
    runner = start("run", recipe(AGENT), "--id", "p")
    wait_for(lambda: model.requests)
    runner.kill()
    runner.communicate()
    Quarantine().record(CodexError("CODEX_PROTOCOL_ERROR", "Codex babbled."))

    paused = as_json("resume", "p", status=3)
    assert (paused["paused_for"], "Codex babbled." in paused["message"]) == ("quarantine", True)

    cancelled = as_json("cancel", "p")
    assert path_of(cancelled) == [("work", "cancelled"), ("think", "failed"), ("tidy", "succeeded")]
    assert len(model.requests) == 1


def test_a_run_that_ends_under_a_quarantine_says_so(model, repo):
    name = recipe("""
        steps:
          think: {tool: run_skill, with: {prompt: Think}, on_success: last}
          last: {tool: run_cmd, with: {cmd: "touch begun; until test -e go; do sleep 0.02; done"}}
    """)
    with start("run", name) as runner:
        wait_for(Path("begun").exists)
        Quarantine().record(CodexError("CODEX_PROTOCOL_ERROR", "Codex babbled."))
        Path("go").touch()
        assert "quarantined" in runner.communicate()[0]
    assert runner.returncode == 0


GAUNTLET = """
    steps:
      a: {tool: run_cmd, with: {cmd: sleep 0.02; echo a >> ledger}, on_success: agent}
      agent:
        tool: run_skill
        with: {prompt: Fold the towels}
        outputs: {count: integer}
        capture_list: {counts: "${{ result.count }}"}
        max_visits: 2
        on_success: call
        on_exhausted: fork
      call: {sub_recipe: inner, for_each: [m, n], max_parallel: 2, on_success: agent}
      fork: {parallel: [b, each, reader], on_success: done}
      b: {tool: run_cmd, with: {cmd: echo b >> ledger; sleep 0.02}}
      each:
        tool: run_cmd
        for_each: [x, y, z]
        max_parallel: 2
        with: {cmd: "sleep 0.01; echo ${{ item }} >> ledger"}
        capture_list: {items: "${{ item }}"}
      reader: {tool: run_skill, sandbox: read-only, with: {prompt: Fold the towels}}
      done: {action: stop, outcome: success}
      c: {tool: run_cmd, with: {cmd: echo c >> ledger}}
    finally: [c]
"""
INNER = """
    steps: {mark: {constant: "${{ item }}", capture_list: {marks: "${{ result.value }}"}}}
"""
# A little fewer than a run of it makes.
WRITES = 130
# Kills itself just before its nth write to the journal, or n milliseconds after its first.
DOOMED = """
import itertools, os, sys, threading
from codex_kitchen.cli import main
from codex_kitchen.engine.journal.database import Database
how, n = sys.argv.pop(1), int(sys.argv.pop(1))
execute, writes = Database.execute, itertools.count()
def counted(self, statement, *rest):
    if statement.startswith(("BEGIN I", "COMMIT")):
        write = next(writes)
        if (how, write) == ("write", n):
            os.kill(os.getpid(), 9)
        if (how, write) == ("time", 1):
            timer = threading.Timer(n / 1000, os.kill, (os.getpid(), 9))
            timer.daemon = True
            timer.start()
    return execute(self, statement, *rest)
Database.execute = counted
main()
"""


# `make soak` raises the number to 200.
@pytest.mark.parametrize("seed", range(int(os.environ.get("KILL_POINTS", 8))))
def test_a_kill_at_any_point_loses_nothing_and_repeats_nothing(model, repo, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setenv("CODEX_KITCHEN_CODEX", str(releases.binary(chance.choice(releases.PINS))))
    model.script = lambda asked: say({"count": 7}) if asked.tool_outputs else run("sleep 0.02")
    recipe(INNER, "inner")
    point = (
        ("time", chance.randrange(1500))
        if seed % 4 == 3
        else ("write", chance.randrange(2, WRITES))
    )
    command = [sys.executable, "-c", DOOMED, *map(str, point), "run", recipe(GAUNTLET), "--id", "p"]
    died = subprocess.run(command, capture_output=True).returncode
    assert died == -signal.SIGKILL or (point[0], died) == ("time", 0)
    kept = [s for s in as_json("status", "p")["steps"] if s["status"] in ("succeeded", "failed")]

    pipeline = json.loads(kitchen("resume", "p", "--json").stdout)
    while pipeline["paused_for"] == "unknown_outcome":
        name, item = re.search(r"`(\w+)`(?: for '(\w)')?", pipeline["message"]).groups()
        choice = "--assume-succeeded" if (item or name) in ledger() else "--rerun"
        pipeline = json.loads(kitchen("resume", "p", choice, "--json").stdout)

    assert pipeline["status"] == "succeeded"
    assert (ledger()[0], sorted(ledger()[1:-1]), ledger()[-1]) == ("a", list("bxyz"), "c")
    outer = " ".join(step["name"] for step in pipeline["steps"] if not step["parent"])
    assert outer == "a agent call agent call agent fork done c"
    inner = Counter(step["name"] for step in pipeline["steps"] if step["parent"])
    assert inner == {"call": 4, "mark": 4, "b": 1, "each": 4, "reader": 1}
    assert all(step in pipeline["steps"] for step in kept)
    lists = [pipeline["context"][name] for name in ("counts", "marks", "items")]
    assert lists == [["7"] * 2, list("mnmn"), list("xyz")]
    assert len({request.thread for request in model.requests}) == 3
    assert all(request.text.count("Fold the towels") == 1 for request in model.requests)
    assert processes_in(repo) == []
