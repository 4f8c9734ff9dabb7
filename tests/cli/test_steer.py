"""`steer`, on real Codex."""

import os
from pathlib import Path

import pytest

from codex_kitchen.testing import run, say
from tests.command_line import as_json, kitchen, recipe, start, wait_for

WAIT = run("touch began; until [ -e go ]; do sleep 0.02; done")
TWO_AGENTS = """
    steps:
      first: {tool: run_skill, with: {prompt: One}, on_success: second}
      second: {tool: run_skill, with: {prompt: Two}}
"""
ASKS_FIRST = """
    steps:
      ask: {action: confirm, message: "Go?", on_success: first}
      first: {tool: run_skill, with: {prompt: One}, on_success: second}
      second: {tool: run_skill, with: {prompt: Two}}
"""


def counts(model, remark):
    return [request.text.count(remark) for request in model.requests]


def test_a_running_agent_reads_it_once_and_the_next_does_not(release, model, repo):
    model.queue(WAIT, say("One done."), say("Two done."))
    runner = start("run", recipe(TWO_AGENTS), "--id", "p")
    wait_for(Path("began").exists)

    assert "running agent of `first`" in kitchen("steer", "p", "Use tabs", status=0).stdout

    Path("go").touch()
    assert runner.wait() == 0
    assert counts(model, "Use tabs") == [0, 1, 0]
    assert "« You: Use tabs\n" in kitchen("logs", "p", "--step", "first").stdout
    assert as_json("status", "p")["unread_remarks"] == []


def test_with_no_agent_running_it_is_kept_for_the_next(model, repo):
    model.script = lambda _: say("Done.")
    kitchen("run", recipe(ASKS_FIRST), "--id", "p", status=3)

    steered = as_json("steer", "p", "Use tabs")

    assert (steered["given_to"], steered["message"][:28]) == ([], "Kept for the next agent step")
    assert as_json("status", "p")["unread_remarks"] == ["Use tabs"]
    kitchen("approve", "p", status=0)
    assert counts(model, "Use tabs") == [1, 0]


def test_one_that_codex_took_is_not_lost_when_the_turn_stops(release, model, repo):
    # A command holds the remark back. Codex 0.177.4 would cut a response short to read it.
    model.queue(WAIT, say("One done."), say("Two done."))
    runner = start("run", recipe(TWO_AGENTS), "--id", "p")
    wait_for(Path("began").exists)
    assert as_json("steer", "p", "Use tabs")["given_to"] == ["first"]
    runner.terminate()
    assert runner.wait() == 3

    kitchen("resume", "p", status=0)

    assert counts(model, "Use tabs") == [0, 1, 0]
    assert kitchen("logs", "p").stdout.count("Use tabs") == 1


def test_a_step_that_goes_on_with_a_shared_thread_counts_as_running(model, repo):
    model.queue(say("One done."), WAIT, say("Two done."))
    name = recipe(TWO_AGENTS.replace("tool: run_skill", "tool: run_skill, thread: author"))
    runner = start("run", name, "--id", "p")
    wait_for(Path("began").exists)
    assert as_json("steer", "p", "Use tabs")["given_to"] == ["second"]
    Path("go").touch()
    assert (runner.wait(), counts(model, "Use tabs")) == (0, [0, 0, 1])


def test_agents_that_run_at_once_all_get_it(model, repo):
    wait = run("until [ -e go ]; do sleep 0.02; done")
    model.script = lambda request: say("Done.") if request.tool_outputs else wait
    name = recipe("""
        steps:
          both: {parallel: [left, right]}
          left: {tool: run_skill, with: {prompt: Left}, sandbox: read-only}
          right: {tool: run_skill, with: {prompt: Right}, sandbox: read-only}
    """)
    runner = start("run", name, "--id", "p")
    wait_for(lambda: len(model.requests) == 2)
    assert as_json("steer", "p", "Use tabs")["given_to"] == ["left", "right"]
    Path("go").touch()
    assert runner.wait() == 0
    assert counts(model, "Use tabs") == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("remark", "words"),
    [(" ", "is empty"), ("x" * 10_001, "10,000 characters"), ("made-up-0123456789", "MY_TOKEN")],
    ids=["empty", "long", "secret"],
)
def test_a_bad_remark_is_refused(model, repo, remark, words):
    kitchen("run", recipe(ASKS_FIRST), "--id", "p", status=3)
    env = os.environ | {"MY_TOKEN": "made-up-0123456789"}
    assert words in kitchen("steer", "p", remark, status=2, env=env).stderr


def test_a_remark_that_nobody_could_read_is_refused(model, repo):
    kitchen("run", recipe(ASKS_FIRST), "--id", "p", status=3)
    kitchen("cancel", "p", status=0)
    assert "retry p --hint" in kitchen("steer", "p", "Hello", status=2).stderr
    kitchen("run", recipe("steps: {ask: {action: confirm, message: Go}}"), "--id", "q", status=3)
    assert "has no agent step" in kitchen("steer", "q", "Hello", status=2).stderr
