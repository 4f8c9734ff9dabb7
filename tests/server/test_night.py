"""Waits, retries, remarks and the model, as a model that steers sees them."""

import time

from codex_kitchen.testing import fail, say
from tests.command_line import recipe

THINKING = "steps: {think: {tool: run_skill, sandbox: read-only, with: {prompt: Think}}}"
ASKING = """
    steps:
      ask: {action: confirm, capture: {remark: "${{ result.text }}"}, on_failure: ask}
"""


def test_a_wait_is_reported_at_once_and_resume_ends_it(client, model):
    model.queue(fail("usage_limit", resets_at=int(time.time()) + 3600))
    model.queue(say("Done.").rerouted_to("gpt-5.2"))
    client("open_kitchen", name=recipe(THINKING))

    waiting = client("run_pipeline", wait_seconds=170)

    assert (waiting["status"], waiting["waiting_for"]) == ("waiting", "usage_limit")
    assert 3400 < waiting["wakes_in_seconds"] < 3620 and "wakes_at: " in waiting.text
    done = client("run_pipeline", resume=True, wait_seconds=60)
    assert (done["status"], done["model"]) == ("succeeded", "gpt-5.5 medium")
    assert "rerouted_to:\n- gpt-5.2" in done.text


def test_a_failure_is_retried_with_a_hint_and_only_when_asked(client, model):
    model.queue(fail("content_filter"))
    client("open_kitchen", name=recipe(THINKING))
    failed = client("run_pipeline", wait_seconds=60)
    assert (failed["status"], "retry=true" in failed["next_step"]) == ("failed", True)
    assert "retry=true" in client.fails("run_pipeline", hint="Gently")["error"]
    assert "`think`" in client.fails("run_pipeline", retry=True, from_step="thnik")["error"]

    assert (
        client("run_pipeline", retry=True, hint="Gently", wait_seconds=60)["status"] == "succeeded"
    )

    assert "Gently" in model.requests[1].prompt
    assert "nothing was retried" in client("run_pipeline", retry=True)["warnings"][0]
    assert len(model.requests) == 2


def test_an_answer_carries_the_users_words(client):
    client("open_kitchen", name=recipe(ASKING))
    client("run_pipeline", wait_seconds=60)
    asked_again = client("answer_pipeline", approve=False, message="Use B.", wait_seconds=60)
    assert (asked_again["paused_for"], asked_again["context"]["remark"]) == ("confirm", "Use B.")
