"""A fleet waits as one and carries on, and goes on with what failed: here, and on Temporal."""

import os
import time

import pytest

from codex_kitchen.testing import fail, say
from tests.command_line import as_json, start, write
from tests.fleet.support import (
    AGENT,
    ERRAND,
    ERRAND_THEN_AGENT,
    desk,
    errands,
    ids,
    ledger,
    mark,
    outcome,
    ran,
    statuses,
    unmark,
    until_begun,
)


@pytest.fixture(params=["here", "on Temporal"])
def flags(request, repo, model, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_STEPS__RETRY_DELAY", "0.01")
    if request.param == "here":
        return "--parallel", 2
    cluster = request.getfixturevalue("cluster")
    cluster.worker("one", parallel=2)
    return *cluster.flags, "--parallel", 2


def test_while_one_waits_for_a_usage_limit_no_other_begins(flags, model):
    """`b` ends during the wait, and so frees a place that `c` must not take."""
    resets_at = []

    def answer(request):
        if not resets_at:
            resets_at.append(int(time.time()) + 9)
            return fail("usage_limit", resets_at=resets_at[0])
        return say("Done.")

    model.script = answer
    mark("hold-a", "hold-b", "fail-b")
    fleet = start(*errands("a", "b", "c", text=ERRAND_THEN_AGENT), *flags, "--json")
    until_begun("a", "b")
    unmark("hold-a")
    while not resets_at or time.time() < resets_at[0] - 5:
        time.sleep(0.05)
    unmark("hold-b")
    time.sleep(max(resets_at[0] - 1 - time.time(), 0))
    assert ran() == ["a", "b"]
    assert statuses(outcome(fleet, 1)) == ["succeeded", "failed", "succeeded"]


def test_with_no_wait_it_pauses_and_the_same_command_goes_on(flags, model):
    model.queue(fail("usage_limit", resets_at=int(time.time()) + 3600))
    command = *errands("a", "b", text=AGENT), *flags, "--parallel", 1
    fleet = as_json(*command, "--no-wait", status=3)
    assert [each["status"] for each in fleet["dispatches"]] == ["paused", "pending"]
    assert "would have to wait" in fleet["message"]
    assert statuses(as_json(*command)) == ["succeeded"] * 2


def test_retry_failed_goes_on_in_the_same_pipeline(flags):
    mark("fail-a")
    first = as_json(*errands("a"), *flags, status=1)
    unmark("fail-a")
    second = as_json(*errands("a"), *flags, "--retry-failed")
    assert ids(second) == ids(first) and ledger() == [("a", ids(first)[0])] * 2
    assert [step["status"] for step in second["dispatches"][0]["steps"][:2]] == [
        "failed",
        "succeeded",
    ]


# In every process of the test, `read_journal` stands for a tool that polls a pull request.
POLLING_TOOL = """
import os, sys, time
if "codex_kitchen.engine.detached" in sys.orig_argv:
    from codex_kitchen.engine.tools import commands
    from codex_kitchen.faults import Paused, Waiting

    async def poll(call, arguments):
        if os.path.exists(os.environ["DESK"] + "/stuck"):
            raise Paused("setup", "Its checks never started.")
        if not os.path.exists(os.environ["DESK"] + "/green"):
            raise Waiting("checks", time.time() + 3, "The checks are running.")
        return {"text": ""}

    commands.read_journal = poll
"""
ERRAND_THEN_CHECKS = ERRAND.replace("on_success: done", "on_success: checks") + (
    "      checks: {tool: read_journal, on_success: done}\n"
)


@pytest.fixture
def polling(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(desk()), prepend=os.pathsep)
    write(desk() / "sitecustomize.py", POLLING_TOOL)


def test_one_that_waits_for_its_checks_gives_up_its_place(polling, flags):
    fleet = start(*errands("a", "b", "c", text=ERRAND_THEN_CHECKS), *flags, "--json")
    until_begun("a", "b", "c")
    mark("green")
    assert statuses(outcome(fleet, 0)) == ["succeeded"] * 3
    assert ran() == ["a", "b", "c"]


def test_a_pull_request_that_needs_a_person_stops_no_other_entry(polling, repo):
    mark("stuck")
    opening = "capture: {pr_url: https://example.com/pull/1}\n        on_failure:"
    text = ERRAND_THEN_CHECKS.replace("on_failure:", opening)
    fleet = as_json(*errands("a", "b", text=text), "--parallel", 1, status=3)
    assert statuses(fleet) == ["setup", "setup"]
