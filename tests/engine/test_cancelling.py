"""A cancel, at each point of a pipeline's life."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.testing import hang
from tests.command_line import as_json, config, kitchen, path_of, recipe, start, wait_for
from tests.engine.test_recovery import DOOMED

ASK = {"action": "confirm"}


def logging(word, then="true"):
    return {"tool": "run_cmd", "with": {"cmd": f"echo {word} >>log; {then}"}}


def gated(word):
    return logging(word, "until [ -e go ]; do sleep 0.02; done")


def save(name="sample", *, last=(), **steps):
    return recipe(json.dumps({"steps": steps, "finally": list(last)}), name)


def logged():
    return Path("log").read_text().split() if Path("log").exists() else []


def ask_and_be_heard():
    with Pipelines() as pipelines:
        pipelines.ask("p", "cancel")
        wait_for(lambda: not pipelines.get("p").request)


def test_a_broken_config_does_not_stand_in_its_way(repo):
    kitchen("run", save(ask=ASK, tidy=logging("tidy"), last=["tidy"]), "--id", "p", status=3)
    config("budget: {tokns: 1}")
    assert (as_json("cancel", "p")["status"], logged()) == ("cancelled", ["tidy"])


def test_one_that_comes_while_the_runner_pauses_is_carried_out(repo):
    stubborn = logging("work", "trap '' TERM; echo armed >>log; sleep 30")
    name = save(work=stubborn, tidy=logging("tidy"), last=["tidy"])
    with start("run", name, "--id", "p") as runner, Pipelines() as pipelines:
        wait_for(lambda: "armed" in logged())
        runner.send_signal(signal.SIGTERM)
        pipelines.ask("p", "cancel")
        runner.communicate()
    assert (as_json("status", "p")["status"], logged()[-1]) == ("cancelled", "tidy")


def test_a_sub_recipes_clean_up_is_left_to_finish(repo):
    save("inner", end={"action": "stop"}, tidy=gated("tidy"), last=["tidy"])
    name = save(call={"sub_recipe": "inner", "on_success": "more"}, more=logging("more"))
    with start("run", name, "--id", "p"):
        wait_for(logged)
        ask_and_be_heard()
        Path("go").touch()
    path = [("call", "cancelled"), ("end", "succeeded"), ("tidy", "succeeded")]
    assert path_of(as_json("status", "p")) == path


def test_a_second_one_stops_an_agent_in_finally_and_no_command(repo, model):
    model.queue(hang())
    agent = {"tool": "run_skill", "with": {"prompt": "Diagnose"}}
    name = save(ask=ASK, tidy=gated("tidy"), agent=agent, last=["tidy", "agent"])
    kitchen("run", name, "--id", "p", status=3)
    with start("cancel", "p"):
        wait_for(logged)
        ask_and_be_heard()
        Path("go").touch()
        wait_for(lambda: model.requests)
        pipeline = as_json("cancel", "p")
    assert path_of(pipeline)[1:] == [("tidy", "succeeded"), ("agent", "cancelled")]


def test_nobody_is_asked_to_confirm_anything_afterwards(repo):
    save("inner", ask=ASK)
    kitchen(
        "run", save(ask=ASK, tidy={"sub_recipe": "inner"}, last=["tidy"]), "--id", "p", status=3
    )
    assert as_json("cancel", "p")["status"] == "cancelled"


def test_a_last_step_that_is_also_in_finally_does_not_run_a_third_time(repo):
    tidy = logging("tidy", "[ $(wc -l <log) = 1 ] || sleep 30")
    with start("run", save(tidy=tidy, last=["tidy"]), "--id", "p"):
        wait_for(lambda: len(logged()) == 2)
        pipeline = as_json("cancel", "p", "--skip-step")
    assert (pipeline["status"], len(logged())) == ("succeeded", 2)


@pytest.mark.parametrize("safe", [True, False])
def test_it_finishes_the_clean_up_that_a_dead_runner_had_begun(repo, safe):
    save("inner", first=gated("first") | {"safe_to_repeat": safe})
    tidy = {"tidy": {"sub_recipe": "inner"}, "more": logging("more")}
    with start("run", save(end={"action": "stop"}, **tidy, last=tidy), "--id", "p") as runner:
        wait_for(logged)
        runner.kill()
    Path("go").touch()
    pipeline = as_json("cancel", "p")
    assert (pipeline["status"], logged()) == ("succeeded", ["first"] * (1 + safe) + ["more"])
    assert ("nobody knows" in pipeline["message"]) != safe


@pytest.mark.parametrize("writes", range(1, 44, 6))
def test_a_kill_in_the_middle_repeats_no_clean_up(repo, writes):
    save("inner", ask=ASK, inner=logging("inner"), last=["inner"])
    name = save(call={"sub_recipe": "inner"}, a=logging("a"), b=logging("b"), last=["a", "b"])
    kitchen("run", name, "--id", "p", status=3)
    subprocess.run([sys.executable, "-c", DOOMED, "write", str(writes), "cancel", "p"])

    pipeline = as_json("cancel", "p")

    assert pipeline["status"] == "cancelled"
    lost = pipeline["message"].count("cut off")
    assert logged() == [word for word in ("inner", "a", "b") if word in logged()]
    assert len(logged()) >= 3 - lost >= 2
