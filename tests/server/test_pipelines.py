import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from codex_kitchen import paths
from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.server import reporting
from tests.command_line import as_json, recipe, wait_for
from tests.server.clients import Local, Served

ASKS = """\
steps:
  ask: {action: confirm, message: Ship it?, on_success: done, on_failure: escalate}
  done: {action: stop}
"""


def pipelines():
    with Pipelines() as pipelines:
        return [row.id for row in pipelines.listed()]


def kill_runner(pipeline_id):
    for process in psutil.process_iter(["cmdline"]):
        if {str(paths.state_folder()), pipeline_id} <= set(process.info["cmdline"] or ()):
            process.kill()
    wait_for(lambda: as_json("status", pipeline_id)["status"] == "paused")


def test_a_repeated_call_never_starts_a_duplicate(opened):
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda _: opened("run_pipeline", wait_seconds=0), range(4))
    (started,) = {result["pipeline_id"] for result in results}
    assert opened.finish()["status"] == "succeeded"
    opened("open_kitchen", name="gated", overrides={"task": "Tidy up"})
    again = opened("run_pipeline")
    assert (again["pipeline_id"], again["warnings"], pipelines()) == (started, [], [started])


def test_another_task_after_the_end_is_another_pipeline(opened):
    first = opened.finish()
    opened("open_kitchen", overrides={"task": "Mop"})
    assert opened.finish()["message"] == "Did Mop on main"
    (warning,) = opened("run_pipeline", pipeline_id=first["pipeline_id"])["warnings"]
    assert "Nothing was started" in warning
    assert "with another `task`" in warning


def test_what_a_new_order_keeps_from_the_last_is_pointed_out(opened):
    opened("open_kitchen", overrides={"polish": True})
    opened.finish()
    (warning,) = opened("open_kitchen", overrides={"task": "Mop"})["warnings"]
    assert "`polish` is still 'true'" in warning


def test_an_old_result_does_not_pass_for_that_of_a_later_lock(opened):
    opened.finish()
    opened("lock_ingredients", locked={"task": "Mop"})
    assert "Nothing was started" in opened("run_pipeline")["warnings"][0]


def test_a_new_id_for_the_same_work_starts_it_and_says_so(opened):
    opened.start("a")
    result = opened("run_pipeline", pipeline_id="b", wait_seconds=0)
    assert "a has the same work in hand" in result["warnings"][0]
    assert pipelines() == ["a", "b"]
    assert "unfinished too: a" in opened("pipeline_status")["warnings"][0]
    assert "`pipeline_id`: a, b" in opened.fails("cancel_pipeline")["user_visible_message"]


def test_a_pipeline_outlives_its_server_and_a_new_one_finds_it(project):
    with Served("--structured", start_new_session=True) as server:
        server("open_kitchen", name="gated", overrides={"task": "Tidy up"})
        started = server.start()
        os.killpg(server.process.pid, signal.SIGKILL)

    client = Local(project)
    assert client("pipeline_status")["pipeline_id"] == started
    opened = client("open_kitchen", name="gated", overrides={"task": "Tidy up"})
    assert f"{started} (running)" in opened["next_step"]
    assert "Nothing was started" in client("run_pipeline", wait_seconds=0)["warnings"][0]
    client("lock_ingredients", locked={"polish": True})

    result = client.finish()
    assert (result["status"], pipelines()) == ("succeeded", [started])
    assert "polish" in result.ran()


def test_a_missing_ingredient_says_how_to_give_it(client):
    assert "overrides for `task`" in client("open_kitchen", name="gated")["next_step"]
    assert "Call open_kitchen with it in `overrides`" in client.fails("run_pipeline").text
    assert pipelines() == []


@pytest.mark.parametrize(("approve", "status"), [(True, "succeeded"), (False, "failed")])
def test_a_confirm_step_waits_for_its_answer(client, approve, status):
    client("open_kitchen", name=recipe(ASKS))
    paused = client("run_pipeline")
    assert (paused["paused_for"], paused["message"]) == ("confirm", "Ship it?")
    assert "answer_pipeline" in paused["next_step"]
    assert "not resumed" in client("run_pipeline", resume=True)["warnings"][0]

    assert client("answer_pipeline", approve=approve)["status"] == status

    assert "not waiting" in client.fails("answer_pipeline", approve=True)["error"]


def test_a_paused_pipeline_goes_on_only_with_resume(client):
    text = Path(".codex/kitchen/recipes/gated.yaml").read_text()
    name = recipe(text.replace("tool: run_cmd", "tool: run_cmd\n    safe_to_repeat: true"))
    client("open_kitchen", name=name, overrides={"task": "x"})
    kill_runner(client.start())

    paused = client.finish()

    assert (paused["status"], paused["paused_for"]) == ("paused", "crash")
    assert "resume=true" in paused["next_step"]
    assert client("run_pipeline", resume=True)["status"] == "succeeded"


def test_a_model_cannot_replay_a_command_whose_outcome_is_unknown(opened):
    started = opened.start()
    kill_runner(started)
    for _ in range(2):
        result = opened("run_pipeline", resume=True)
        assert result["paused_for"] == "unknown_outcome"
        assert f"`codex-kitchen resume {started}`" in result["next_step"]
    assert Path("began").read_text() == "x\n"
    assert opened("cancel_pipeline")["status"] == "cancelled"


def test_resuming_what_does_not_exist_starts_nothing(opened):
    assert "no pipeline" in opened.fails("run_pipeline", pipeline_id="x", resume=True)["error"]
    assert pipelines() == []


def test_cancel_ends_a_running_pipeline_and_guesses_none(opened, project):
    started = opened.start()
    assert started in Local(project).fails("cancel_pipeline")["user_visible_message"]
    assert opened("cancel_pipeline")["status"] == "cancelled"
    assert "already ended" in opened("cancel_pipeline", pipeline_id=started)["warnings"][0]


def test_a_wait_is_cut_short_of_codexs_timeout(opened, monkeypatch):
    monkeypatch.setattr(reporting, "LONGEST_WAIT", 0.1)
    result = opened("run_pipeline", wait_seconds=3600)
    assert result["status"] == "running"
    assert "at most" in result["warnings"][0]


def test_a_wait_holds_up_no_other_call_nor_the_servers_exit(project):
    with Served("--structured") as server:
        server("open_kitchen", name="gated", overrides={"task": "x"})
        server.start()
        wait = {"name": "run_pipeline", "arguments": {"wait_seconds": 200}}
        server.send("tools/call", id=2, params=wait)
        assert server("lock_ingredients", locked={"polish": True})["locked"] == {"polish": "true"}
    assert server.process.returncode == 0
    assert [*(paths.state_folder() / "kitchens").iterdir()] == []
