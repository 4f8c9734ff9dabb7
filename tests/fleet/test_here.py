"""Fleets on one machine, through the command line."""

import json
import os
import re
import shutil
import signal
import sqlite3
import threading
from contextlib import closing

from codex_contracts.results import Fleet, Pipeline
from codex_kitchen import paths
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.testing import fail, say
from tests.command_line import as_json, config, kitchen, processes_in, start, wait_for, write
from tests.fleet.support import (
    AGENT,
    ERRAND,
    ERRAND_THEN_AGENT,
    QUESTION,
    answer_once_a_has_begun,
    errands,
    ids,
    ledger,
    mark,
    outcome,
    ran,
    statuses,
    unmark,
    until_begun,
    until_told_to_stop_spending,
)


def test_fifty_dispatches_run_eight_at_a_time_on_real_codex(repo, model):
    first_eight = threading.Barrier(8, timeout=100)

    def echo(request):
        if request in model.requests[:8]:
            first_eight.wait()
        return say(request.prompt)

    model.script = echo
    tasks = [f"task-{number}" for number in range(50)]

    fleet = as_json(*errands(*tasks, text=AGENT), "--parallel", 8)

    assert statuses(fleet) == ["succeeded"] * 50
    assert len(set(ids(fleet))) == len({request.thread for request in model.requests}) == 50
    answers = [dispatch["context"]["answer"] for dispatch in fleet["dispatches"]]
    assert answers == [f"{task} true {name}" for task, name in zip(tasks, ids(fleet), strict=True)]
    assert (len(model.requests), fleet["usage"]["total_tokens"]) == (50, 5000)
    spans = [(d["started_at"], d["started_at"] + d["seconds"]) for d in fleet["dispatches"]]
    assert max(sum(a <= moment < b for a, b in spans) for moment, _ in spans) == 8
    logs = paths.state_folder().glob("pipelines/*/runner.log")
    assert [log.read_text() for log in logs] == [""] * 50
    with closing(sqlite3.connect(paths.state_folder() / "journal.sqlite3")) as journal:
        assert journal.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert fleet.keys() == Fleet.__required_keys__
    assert fleet["dispatches"][0].keys() == Pipeline.__required_keys__
    assert fleet["dispatches"][0] == as_json("status", ids(fleet)[0])


def test_a_failure_stops_nothing_and_is_tried_again_only_when_asked(repo):
    mark("fail-a")
    command = *errands("a", "b", "c"), "--parallel", 1
    first = as_json(*command, status=1)
    assert statuses(first) == ["failed", "succeeded", "succeeded"]
    assert ledger() == [*zip("abc", ids(first), strict=True)]
    unmark("fail-a")

    text = kitchen(*command, status=1).stdout
    assert "Line 2: succeeded\n  Did b." in text
    assert text.index("Line 1: failed") > text.index("Line 3: succeeded")
    assert "1 failed, 2 succeeded" in text and "--retry-failed" in text
    assert ran() == ["a", "b", "c"]

    second = as_json(*command, "--retry-failed")
    assert ids(second) == ids(first)
    assert as_json(*command) == second
    assert ran() == ["a", "a", "b", "c"]


def test_a_failure_is_started_anew_once_its_recipe_has_been_edited(repo):
    mark("fail-a")
    (first,) = ids(as_json(*errands("a"), status=1))
    mended = errands("a", text=ERRAND.replace("test ! -e", "test -e"))
    assert ids(as_json(*mended, "--retry-failed")) == [f"{first}-try2"]


def test_a_list_that_is_reordered_and_added_to_runs_only_what_is_new(repo):
    a, b = ids(as_json(*errands("a", "b")))
    later = ids(as_json(*errands("c", "b", "a", "b")))
    assert (later[1:3], ran()) == ([b, a], ["a", "b", "b", "c"])
    assert ids(as_json(*errands("a"), "--name", "again")) != [a]
    assert ran().count("a") == 2


def test_one_bad_entry_and_nothing_starts(repo):
    refusal = as_json(*errands("a", "", "c"), status=2)
    assert [(each["line"], each["rule"]) for each in refusal["findings"]] == [(2, "bad-entry")]
    assert as_json("status")["pipelines"] == []


def test_ctrl_c_pauses_all_and_a_cut_off_command_then_waits_for_a_person(repo):
    mark("hold-a")
    command = *errands("a", "b"), "--parallel", 1
    process = start(*command, "--json")
    until_begun("a")
    process.send_signal(signal.SIGINT)
    fleet = outcome(process, 3)
    assert statuses(fleet) == ["interrupt", "pending"]
    wait_for(lambda: not processes_in(repo), seconds=10)
    unmark("hold-a")

    assert statuses(as_json(*command, status=3)) == ["unknown_outcome", "succeeded"]
    text = kitchen(*command, "--retry-failed", "--retry-lost", status=3).stdout
    assert f"codex-kitchen resume {ids(fleet)[0]} --rerun" in text
    assert ran() == ["a", "b"]


def test_a_confirm_is_left_to_a_person_and_holds_up_no_other(repo):
    command = *errands("a", "b", text=QUESTION), "--parallel", 1
    fleet = as_json(*command, status=3)
    assert statuses(fleet) == ["confirm", "confirm"]
    kitchen("approve", ids(fleet)[1], status=0)
    assert statuses(as_json(*command, status=3)) == ["confirm", "succeeded"]
    kitchen("cancel", ids(fleet)[0], status=0)
    assert statuses(as_json(*command, "--retry-failed", status=1)) == ["cancelled", "succeeded"]


def test_two_copies_at_once_and_a_killed_one_run_nothing_twice(repo, desk):
    mark("hold-a", "hold-b")
    _, name, tasks = command = errands("a", "b", "c", "d")
    first = start(*command, "--parallel", 1)
    until_begun("a")
    assert "running already" in kitchen(*command, status=2).stderr
    copy = start("fleet", name, shutil.copy(tasks, desk / "copy.yaml"), "--json")
    until_begun("b", "c", "d")
    first.kill()
    first.communicate()
    again = start(*command, "--json")
    unmark("hold-a", "hold-b")

    assert outcome(copy, 0) == outcome(again, 0)
    assert ran() == ["a", "b", "c", "d"]


def test_a_usage_limit_stops_the_fleet_until_it_is_run_again(repo, model):
    model.queue(fail("usage_limit"))
    command = *errands("a", "b", text=AGENT), "--parallel", 1
    fleet = as_json(*command, status=3)
    assert (statuses(fleet), len(model.requests)) == (["usage_limit", "pending"], 1)
    assert ids(fleet)[0] in fleet["message"]
    assert statuses(as_json(*command)) == ["succeeded"] * 2
    assert model.requests[0].thread == model.requests[1].thread


def test_a_quarantine_stops_the_fleet(repo):
    mark("hold-a")
    process = start(*errands("a", "b"), "--parallel", 1, "--json")
    until_begun("a")
    Quarantine().record(CodexError("CODEX_PROCESSES_SURVIVED", "Something survived."))
    unmark("hold-a")
    fleet = outcome(process, 3)
    assert statuses(fleet) == ["succeeded", "pending"]
    assert "Something survived." in fleet["message"]


def test_a_config_that_breaks_meanwhile_stops_the_fleet(repo):
    mark("hold-a")
    process = start(*errands("a", "b"), "--parallel", 1, "--json")
    until_begun("a")
    config("budget: [")
    unmark("hold-a")
    fleet = outcome(process, 3)
    assert statuses(fleet) == ["succeeded", "pending"]
    assert "config.yaml" in fleet["message"]


def test_the_budget_is_shared_and_kept_and_cuts_no_command_off(repo, model):
    mark("hold-a")
    model.script = answer_once_a_has_begun
    command = *errands("a", "b", "c", text=ERRAND_THEN_AGENT), "--parallel", 2
    process = start(*command, "--max-tokens", 100, "--json")
    until_told_to_stop_spending("a")
    unmark("hold-a")
    fleet = outcome(process, 3)
    assert statuses(fleet) == ["budget", "succeeded", "pending"]
    assert "spent its 100 tokens" in fleet["message"]
    assert [step["status"] for step in fleet["dispatches"][0]["steps"]] == ["succeeded"]

    assert as_json(*command, status=3) == fleet

    # Taking entries off the list refunds nothing, and hides nothing that is unfinished.
    shorter = errands("c", text=ERRAND_THEN_AGENT)
    edited = as_json(*shorter, status=3)
    assert (statuses(edited), edited["usage"]) == (["pending"], fleet["usage"])
    assert edited["unlisted"] == fleet["dispatches"][:1]
    assert f"`codex-kitchen cancel {ids(fleet)[0]}`" in kitchen(*shorter, status=3).stdout

    whole = as_json(*errands("a", "b", "c", text=ERRAND_THEN_AGENT), "--max-tokens", 0)
    assert (whole["usage"]["total_tokens"], whole["unlisted"]) == (300, [])
    assert ran() == ["a", "b", "c"]


def test_a_rehearsal_is_scripted_and_does_not_count_as_the_work(repo, model, desk):
    script = write(desk / "script.yaml", "steps: {think: [say: As rehearsed.]}")
    command = errands("a", text=AGENT)
    (rehearsed,) = as_json(*command, "--rehearse", script)["dispatches"]
    assert (rehearsed["rehearsal"], rehearsed["context"]["answer"]) == (True, "As rehearsed.")
    assert not model.requests
    (real,) = as_json(*command)["dispatches"]
    assert (real["rehearsal"], real["context"]["answer"]) == (False, "Done.")


def test_agents_that_would_edit_one_working_tree_take_turns(repo, model):
    writer = AGENT.replace("read-only", "workspace-write")
    process = start(*errands("a", "b", text=writer), "--json")
    assert "one at a time" in process.stderr.readline()
    first, second = outcome(process, 0)["dispatches"]
    assert first["started_at"] + first["seconds"] < second["started_at"]


def test_a_terminal_gets_a_live_table_in_which_an_entry_stays_text(repo):
    mark("hold-[red]a\x1b[2J")
    screen, terminal = os.openpty()
    command = *errands("[red]a\x1b[2J", "b"), "--parallel", 1, "--json"
    process = start(*command, stderr=terminal, env={**os.environ, "TERM": "xterm"})
    shown = b""
    while not re.search(rb"1 pending, 1 running.*  work  .*line 1: \[red\]a", shown, re.S):
        shown += os.read(screen, 4096)
    unmark("hold-[red]a\x1b[2J")
    assert statuses(json.loads(process.communicate()[0])) == ["succeeded"] * 2
    assert b"\x1b[2J" not in shown
    os.close(screen)
    os.close(terminal)
