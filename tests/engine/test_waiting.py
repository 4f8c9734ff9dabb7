"""Faults that time mends, and those that a person mends, on real Codex."""

import base64
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from codex_kitchen import paths
from codex_kitchen.testing import fail, say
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

THINKING = """
    steps:
      first: {tool: run_cmd, with: {cmd: echo first >> ledger}, on_success: think}
      think: {tool: run_skill, retries: 1, with: {prompt: Think}, on_success: last}
      last: {tool: run_cmd, with: {cmd: 'echo "$SHOP_API_TOKEN" | wc -c >> ledger'}}
      tidy: {tool: run_cmd, with: {cmd: touch tidy}}
    finally: [tidy]
"""
SECRET = "made-up-0123456789abcdef"
AN_HOUR = 3600


@pytest.fixture(autouse=True)
def project(repo, model, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_STEPS__RETRY_DELAY", "0.01")
    monkeypatch.setenv("SHOP_API_TOKEN", SECRET)
    yield
    for pipeline in as_json("status")["pipelines"]:
        if pipeline["status"] in ("running", "waiting"):
            kitchen("cancel", pipeline["pipeline_id"])


def limit_that_resets_in(seconds):
    return fail("usage_limit", resets_at=int(time.time()) + seconds)


def sleeper(repo):
    """The one process that is left of a waiting run."""

    def found():
        processes = psutil.process_iter(["cmdline", "cwd"])
        ours = (each for each in processes if each.info["cwd"] == str(repo))
        return next((each for each in ours if "-IS" in (each.info["cmdline"] or ())), None)

    return wait_for(found)


def test_an_outage_that_outlasts_the_retries_is_waited_out(release, model):
    model.queue(*[fail("unavailable")] * 4)
    done = kitchen("run", recipe(THINKING), "--id", "p", status=0)
    assert "Waiting for an outage to end, until" in done.stderr
    assert len({request.thread for request in model.requests}) == 1
    assert Path("ledger").read_text().split()[0::2] == ["first"]


def test_what_a_command_left_running_lasts_through_a_long_retry(model, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_STEPS__RETRY_DELAY", "5.5")
    model.queue(fail("unavailable"))
    name = recipe("""
        steps:
          up: {tool: run_cmd, with: {cmd: "sleep 100 &>/dev/null & echo $! >pid"}, on_success: ask}
          ask: {tool: run_skill, with: {prompt: Think}, on_success: use}
          use: {tool: run_cmd, with: {cmd: "kill $(cat pid)"}}
    """)
    assert as_json("run", name)["steps"][1]["attempts"] == 2


def test_a_usage_limit_is_slept_through_in_little_memory_and_at_no_charge(model, repo):
    model.script = lambda _: say("Done.") if model.requests[1:] else limit_that_resets_in(12)
    with start("run", recipe(THINKING), "--id", "p", "--json", "--max-seconds", 9) as runner:
        asleep = sleeper(repo)
        waiting = as_json("status", "p")
        assert (waiting["status"], waiting["waiting_for"]) == ("waiting", "usage_limit")
        assert (asleep.pid, len(processes_in(repo))) == (runner.pid, 1)
        assert asleep.memory_info().rss <= 10 * 1024**2
        files = (path for path in paths.state_folder().rglob("*") if path.is_file())
        assert not any(SECRET.encode() in path.read_bytes() for path in files)
        output, progress = runner.communicate()

    pipeline = json.loads(output)
    assert (runner.returncode, pipeline["status"]) == (0, "succeeded")
    assert "Waiting for a usage limit to reset" in progress
    assert time.time() >= waiting["wakes_at"]
    assert pipeline["steps"][1]["attempts"] == 1
    # The variable came through the wait in the environment.
    assert Path("ledger").read_text().split() == ["first", str(len(SECRET) + 1)]


@pytest.fixture
def waiting(model, repo):
    model.queue(limit_that_resets_in(AN_HOUR))
    kitchen("run", recipe(THINKING), "--id", "p", "--detach", status=0)
    return sleeper(repo)


def test_status_says_what_it_waits_for_and_resume_tries_at_once(waiting):
    shown = kitchen("status", "p").stdout
    assert "It waits for a usage limit to reset, until" in shown
    assert AN_HOUR - 120 < as_json("status", "p")["wakes_at"] - time.time() < AN_HOUR + 1
    assert as_json("resume", "p")["status"] == "succeeded"


def test_a_waiting_run_can_be_cancelled(waiting, model):
    pipeline = as_json("cancel", "p")
    assert path_of(pipeline)[1:] == [("think", "cancelled"), ("tidy", "succeeded")]
    assert len(model.requests) == 1


def test_after_a_reboot_resume_all_restarts_what_needs_no_person(waiting):
    waiting.kill()
    kitchen("run", recipe("steps: {ask: {action: confirm}}", "ask"), "--id", "asks", status=3)
    assert as_json("status", "p")["paused_for"] == "crash"
    outcome = as_json("resume", "--all")
    assert (outcome["resumed"], list(outcome["left"])) == (["p"], ["asks"])
    wait_for(lambda: as_json("status", "p")["status"] == "succeeded")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_pauses_a_foreground_wait(model, repo, number):
    model.queue(limit_that_resets_in(AN_HOUR))
    with start("run", recipe(THINKING), "--id", "p") as runner:
        asleep = sleeper(repo)
        wait_for(lambda: asleep.status() == psutil.STATUS_SLEEPING)
        runner.send_signal(number)
        output, errors = runner.communicate()
    assert (runner.returncode, "Traceback" in errors) == (3, False)
    assert "codex-kitchen resume p" in output
    assert (len(model.requests), Path("tidy").exists()) == (1, False)


def test_no_wait_pauses_and_says_until_when(model):
    model.queue(limit_that_resets_in(AN_HOUR))
    paused = as_json("run", recipe(THINKING), "--id", "p", "--no-wait", status=3)
    assert (paused["paused_for"], paused["wakes_at"] > time.time()) == ("usage_limit", True)
    assert as_json("resume", "p")["status"] == "succeeded"


def test_the_sleeper_wakes_by_the_wall_clock_and_not_by_the_time_that_it_slept(tmp_path):
    jumping = f"""
import runpy, sys, time
real, readings = time.time, iter([0, 0, {AN_HOUR}])
time.time = lambda: real() + next(readings)
runpy.run_module("codex_kitchen.engine.sleeper", run_name="__main__")
"""
    with (tmp_path / "lease").open("w") as lease:
        numbers = lease.fileno(), os.fstat(lease.fileno()).st_mtime_ns, time.time() + AN_HOUR
        command = [sys.executable, "-c", jumping, *map(str, numbers), "/bin/echo", "awake"]
        said = subprocess.check_output(command, pass_fds=[lease.fileno()], timeout=60)
    assert said == b"awake\n"


@pytest.mark.parametrize(
    ("cause", "reason"),
    [
        ("payment_required", "usage_limit"),
        ("quota", "usage_limit"),
        ("forbidden", "setup"),
        ("model_not_found", "setup"),
    ],
)
def test_what_a_person_can_mend_pauses_and_is_not_tried_again(model, cause, reason):
    model.queue(fail(cause))
    paused = as_json("run", recipe(THINKING), "--id", "p", status=3)
    assert (paused["paused_for"], len(model.requests)) == (reason, 1)
    assert as_json("resume", "p")["status"] == "succeeded"


def test_a_typo_in_codexs_config_pauses_with_its_place(release, no_calling_out):
    theirs = Path(os.environ["CODEX_HOME"], "config.toml")
    sound = theirs.read_text()
    theirs.write_text(f"model = = 1\n{sound}")
    paused = as_json("run", recipe(THINKING), "--id", "p", status=3)
    assert (paused["paused_for"], "config.toml" in paused["message"]) == ("setup", True)
    theirs.write_text(sound)
    assert as_json("resume", "p")["status"] == "succeeded"


def test_an_account_that_cannot_be_read_pauses_with_the_remedy(model, no_calling_out):
    account = {"chatgpt_plan_type": "plus", "chatgpt_account_id": "a", "chatgpt_user_id": "u"}
    claims = {"exp": int(time.time()) + 86400, "https://api.openai.com/auth": account}
    token = f"e30.{base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().strip('=')}.x"
    tokens = {"id_token": token, "access_token": token, "refresh_token": "x", "account_id": "a"}
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    home = Path(os.environ["CODEX_HOME"])
    login = {"auth_mode": "chatgpt", "tokens": tokens, "last_refresh": now}
    (home / "auth.json").write_text(json.dumps(login))
    with (home / "config.toml").open("a") as theirs:
        theirs.write("requires_openai_auth = true\n")
    paused = as_json("run", recipe(THINKING), status=3)
    assert (paused["paused_for"], "codex login" in paused["message"]) == ("setup", True)


@pytest.mark.parametrize(("cause", "words"), [("content_filter", "filter"), ("refusal", "refus")])
def test_a_filter_or_a_refusal_is_a_failure_that_says_so(model, cause, words):
    model.queue(fail(cause))
    assert words in as_json("run", recipe(THINKING), status=1)["message"]
    assert len(model.requests) == 1


TWO_AGENTS = """
    steps:
      one: {tool: run_skill, with: {prompt: One}, on_success: ask}
      ask: {action: confirm, on_success: own}
      own: {tool: run_skill, model: gpt-5.2, with: {prompt: Own}, on_success: two}
      two: {tool: run_skill, with: {prompt: Two}}
"""


def test_a_run_keeps_its_model_and_effort_and_shows_a_reroute(release, model):
    model.queue(say("Done.").rerouted_to("gpt-5.2"))
    began = as_json("run", recipe(TWO_AGENTS), "--id", "p", status=3)
    theirs = Path(os.environ["CODEX_HOME"], "config.toml")
    changed = theirs.read_text().replace("gpt-5.5", "gpt-5.6-luna")
    theirs.write_text(f'model_reasoning_effort = "low"\n{changed}')
    config("codex: {model: gpt-5.6-luna}")

    kitchen("approve", "p", status=0)

    one, own, two = ((request.model, request.effort) for request in model.requests)
    assert one == two == (began["model"], began["effort"]) == ("gpt-5.5", "medium")
    assert own == ("gpt-5.2", "low")
    assert [(each["step"], each["to_model"]) for each in began["reroutes"]] == [(1, "gpt-5.2")]
    shown = kitchen("status", "p").stdout
    assert "gpt-5.5, at medium effort" in shown and "answered with gpt-5.2" in shown


def test_a_run_that_is_stuck_takes_the_model_that_the_config_now_names(model):
    model.queue(fail("quota"))
    kitchen("run", recipe(THINKING), "--id", "p", status=3)
    config("codex: {model: gpt-5.2}")
    assert as_json("resume", "p")["model"] == model.requests[-1].model == "gpt-5.2"
