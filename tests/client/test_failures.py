"""Each pinned Codex words a failure in its own way, and the caller gets the same kind."""

import base64
import json
import os
import time
from dataclasses import replace
from pathlib import Path

import pytest

from codex_kitchen import Codex
from codex_kitchen.client.usage import RateLimits
from codex_kitchen.testing import Reply, fail, run, say
from tests import releases
from tests.client.support import configure, ordinary

NOT_IN_THE_PLAN = Reply(status=429, error={"type": "usage_not_included"})
ENDINGS = [
    (fail("rate_limit"), "rate_limit", 429, "429"),
    (fail("usage_limit"), "usage_limit", None, "usage limit"),
    (fail("quota"), "quota", None, "add credit"),
    (NOT_IN_THE_PLAN, "quota", None, "change the plan"),
    (fail("payment_required"), "quota", 402, "add credit"),
    (fail("server_error"), "outage", None, "high demand"),
    (fail("unavailable"), "outage", 503, "Down for now"),
    (fail(408), "outage", 408, "408"),
    (say("Half") + fail("disconnect"), "outage", None, "disconnected"),
    (fail("unauthorized"), "unauthorized", 401, "codex login"),
    (fail("forbidden"), "forbidden", 403, "may use the model"),
    (fail(404), "model_unavailable", 404, "another model"),
    (fail("context_limit"), "context_limit", None, "context window"),
    (say("Half") + fail("content_filter"), "content_filter", None, "content filter"),
    (fail("refusal"), "refusal", None, "refusal"),
    (Reply(cut_short_by="max_output_tokens"), None, None, "max_output_tokens"),
    (fail(400), None, None, "The request failed"),
]


def failure(codex, model, *replies):
    model.queue(*replies)
    with ordinary("CODEX_TURN_FAILED") as raised:
        codex.start_thread().run("Go")
    return raised.value


def test_each_ending_has_its_kind_its_status_and_a_remedy(codex, model):
    for reply, kind, status, words in ENDINGS:
        error = failure(codex, model, reply)
        assert (error.kind, error.http_status, error.resets_at) == (kind, status, None), error
        assert words in error.message
    assert failure(codex, model, fail("model_not_found")).kind == "model_unavailable"


def test_a_refusal_after_some_work_is_not_answered_by_an_earlier_remark(codex, model):
    error = failure(codex, model, say("I will look.") + run("true"), fail("refusal"))
    assert (error.kind, error.usage.total_tokens) == ("refusal", 200)
    model.queue(run("true"), say(""))
    assert codex.start_thread().run("Go").text == ""


def test_a_usage_limit_ends_when_its_full_windows_have_reset(codex, model):
    hour, week = int(time.time()) + 3600, int(time.time()) + 500_000
    limit = fail("usage_limit", resets_at=hour)
    assert failure(codex, model, limit.with_rate_limit(40, week, "secondary")).resets_at == hour
    assert failure(codex, model, limit.with_rate_limit(100, week, "secondary")).resets_at == week


def test_a_window_outlasts_an_update_that_leaves_it_out(codex, model):
    hour = int(time.time()) + 3600
    error = failure(codex, model, run("true").with_rate_limit(100, hour), fail("usage_limit"))
    assert (error.kind, error.resets_at) == ("usage_limit", hour)
    assert failure(codex, model, fail("quota")).resets_at is None
    spent = {"x-codex-rate-limit-reached-type": "workspace_member_credits_depleted"}
    error = failure(codex, model, fail("usage_limit", resets_at=hour).with_headers(spent))
    assert (error.kind, error.resets_at) == ("quota", None)


def test_a_reset_that_is_told_only_in_words_is_read_to_the_minute(codex, model):
    for seconds in (90, 13 * 3600, 40 * 24 * 3600):
        reset = int(time.time()) + seconds
        limit = replace(fail("usage_limit", resets_at=reset), headers={})
        assert reset < failure(codex, model, limit).resets_at <= reset + 60


@pytest.mark.parametrize(
    "update",
    [
        None,
        {"rateLimits": 5},
        {"rateLimits": {"primary": {"usedPercent": "all"}}},
        {"rateLimits": {"primary": {"usedPercent": 100, "resetsAt": None}}},
        {"rateLimits": {"primary": {"usedPercent": 100, "resetsAt": 1000}}},
    ],
)
def test_an_update_that_is_misshapen_or_long_past_gives_no_reset(update):
    limits = RateLimits()
    limits.merge(update)
    assert limits.resets_at is None


def test_a_reroute_and_cached_tokens_are_on_the_result(codex, model):
    model.queue(run("true").rerouted_to("gpt-5.2"), say("A", cached_tokens=50))
    thread = codex.start_thread()
    result = thread.run("Go")
    assert [each[:2] for each in result.reroutes] == [("gpt-5.5", "gpt-5.2")]
    assert result.usage.cached_input_tokens == 50
    assert thread.run("Again").reroutes == ()
    error = failure(codex, model, fail("refusal").rerouted_to("gpt-5.2"))
    assert error.reroutes[0].to_model == "gpt-5.2"


def test_a_thread_with_no_turn_was_never_stored(codex):
    with ordinary("CODEX_RPC_ERROR") as raised:
        codex.resume_thread(codex.start_thread().id)
    assert raised.value.kind == "no_stored_thread"


@pytest.mark.parametrize(
    ("config", "kind"),
    [
        ("oops = = 1", "config"),
        ('model_reasoning_summary = "breif"', "config"),
        ('mcp_servers.broken = { command = "false", required = true }', "mcp_server"),
    ],
)
def test_a_fault_in_codexs_config_says_where_to_mend_it(codex, model, config, kind):
    configure(model, config)
    with ordinary("CODEX_RPC_ERROR", match="Codex's config.toml") as raised:
        codex.start_thread()
    assert raised.value.kind == kind


def add_to_the_provider(line):
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    config.write_text(f"{config.read_text()}{line}\n")


def test_a_missing_key_is_unauthorized(codex, model):
    add_to_the_provider('env_key = "NO_SUCH_KEY"')
    error = failure(codex, model)
    assert (error.kind, "NO_SUCH_KEY" in error.message) == ("unauthorized", True)


def test_an_account_that_cannot_be_read(model, repo, no_calling_out):
    """Only the newest pin asks the network."""
    account = {"chatgpt_plan_type": "plus", "chatgpt_account_id": "a", "chatgpt_user_id": "u"}
    claims = {"exp": int(time.time()) + 86400, "https://api.openai.com/auth": account}
    token = f"e30.{base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().strip('=')}.x"
    tokens = {"id_token": token, "access_token": token, "refresh_token": "x", "account_id": "a"}
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    login = {"auth_mode": "chatgpt", "tokens": tokens, "last_refresh": now}
    Path(os.environ["CODEX_HOME"], "auth.json").write_text(json.dumps(login))
    add_to_the_provider("requires_openai_auth = true")
    with (
        Codex(releases.binary(releases.NEWEST)) as codex,
        ordinary("CODEX_RPC_ERROR", match="codex login") as raised,
    ):
        codex.start_thread()
    assert raised.value.kind == "account"
