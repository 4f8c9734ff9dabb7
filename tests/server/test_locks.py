import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from codex_kitchen import paths
from codex_kitchen.engine.pipelines import Pipelines
from tests.command_line import config, kitchen, recipe
from tests.server.clients import GATED, Local, Served


def test_a_lock_steers_the_steps_that_a_pipeline_has_not_reached(opened):
    started = opened.start()

    result = opened("lock_ingredients", locked={"early": True, "polish": True, "audit": False})

    effects = {step["name"]: step["effect"] for step in result["steps"]}
    assert effects == {"first": "enabled", "polish": "enabled", "audit": "skipped"}
    assert result["already_past"] == [f"first (in {started})"]
    assert "too late" in result["warnings"][0]
    assert opened.finish().ran() == ["gate", "polish", "done"]


def test_a_lock_for_one_pipeline_waits_for_it_and_reaches_no_other(opened):
    result = opened("lock_ingredients", locked={"polish": True, "task": "Mop"}, pipeline_id="a")
    assert {"name": "done", "effect": "reads_it"} in result["steps"]
    assert "No pipeline a has started" in result["next_step"]
    finished = opened.finish("a")
    assert finished["message"] == "Did Mop on main"
    assert "`task` is locked to 'Mop', so the override" in finished["warnings"][0]
    assert "polish" not in opened.finish("b").ran()


def test_the_latest_instruction_wins(opened):
    opened("lock_ingredients", locked={"polish": True}, pipeline_id="a")
    opened("lock_ingredients", locked={"polish": False, "audit": False})
    result = opened("lock_ingredients", unlock=["audit", "early"], pipeline_id="a")
    assert result["locked"] == {"polish": "false", "audit": "false"}
    stays, was_not = result["warnings"]
    assert "`audit` stays locked for the kitchen" in stays
    assert "`early` was not locked" in was_not
    assert opened("lock_ingredients", unlock=["audit"])["steps"] == [
        {"name": "audit", "effect": "enabled"}
    ]
    assert opened.finish("a").ran() == ["gate", "audit", "done"]


def test_a_pipelines_lock_outlives_its_kitchen_until_any_server_lifts_it(opened, project):
    opened("lock_ingredients", locked={"polish": True, "audit": False})
    started = opened.start()
    assert started in opened("close_kitchen")["warnings"][0]

    other = Local(project)
    assert other("lock_ingredients", unlock=["audit"], pipeline_id=started)["locked"] == {
        "polish": "true"
    }
    other("open_kitchen", name="gated")
    (warning,) = other("lock_ingredients", locked={"polish": False})["warnings"]
    assert f"did not start {started}" in warning
    assert other.finish(started).ran() == ["gate", "polish", "audit", "done"]
    assert "has ended" in other("lock_ingredients", unlock=["polish"], pipeline_id=started).text


@pytest.mark.parametrize(
    "arguments",
    [
        {"locked": {"polish": "perhaps", "audit": False}},
        {"locked": {"task": "", "audit": False}},
        {"locked": {"source_dir": "/", "audit": False}},
        {"locked": {"audit": False}, "unlock": ["audit"]},
        {"locked": {"audit": None}},
        {"locked": {"audit": False}, "pipeline_id": "../x"},
    ],
    ids=str,
)
def test_one_bad_part_changes_no_lock(opened, arguments):
    assert opened.fails("lock_ingredients", **arguments)["stage"] == "arguments"
    assert opened("lock_ingredients")["locked"] == {}


def test_a_lock_stores_no_known_secret(opened, monkeypatch):
    monkeypatch.setenv("DEPLOY_TOKEN", secret := "made-up-0123456789")
    refusal = opened.fails("lock_ingredients", locked={"task": f"Deploy with {secret}"})
    assert "DEPLOY_TOKEN" in str(refusal) and secret not in str(refusal)
    assert opened("lock_ingredients")["locked"] == {}


def test_a_lock_that_cannot_be_written_says_to_stop(opened):
    file = paths.state_folder() / "journal.sqlite3"
    file.rename(file.with_name("aside"))
    file.mkdir()

    result = opened.fails("lock_ingredients", locked={"audit": False})

    assert result["stage"] == "lock_write"
    assert "not being enforced: stop, and report it" in result["user_visible_message"]
    assert "continue" not in result.text.lower()
    file.rmdir()


def test_two_kitchens_do_not_leak_into_each_other(opened, project):
    other = Local(project)
    other("open_kitchen", name="gated", overrides={"task": "Tidy up"})
    first, second = opened.start(), other.start()
    assert first != second

    assert opened("lock_ingredients", locked={"polish": True})["warnings"] == []
    other("lock_ingredients", locked={"audit": False})
    other("close_kitchen")

    assert opened("open_kitchen")["locked"] == ["polish"]
    assert opened.finish(first).ran() == ["gate", "polish", "audit", "done"]
    assert opened.finish(second).ran() == ["gate", "done"]


def test_concurrent_locks_lose_no_update(project):
    keys = [f"key{number}" for number in range(40)]
    recipe(
        f"ingredients: { {key: {} for key in keys} }\nsteps: {{ask: {{action: confirm}}}}", "wide"
    )
    clients = [Local(project) for _ in range(4)]
    clients[0]("open_kitchen", name="wide")
    clients[0]("run_pipeline", pipeline_id="p")

    def lock(number):
        clients[number % 4]("lock_ingredients", locked={keys[number]: number}, pipeline_id="p")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lock, range(40)))

    expected = {key: str(number) for number, key in enumerate(keys)}
    assert clients[1]("lock_ingredients", pipeline_id="p")["locked"] == expected


def test_a_killed_servers_locks_are_swept_up(project):
    with Served("--structured") as server:
        server("open_kitchen", name="gated")
        server("lock_ingredients", locked={"polish": True})
        server.process.kill()
    (dead,) = (paths.state_folder() / "kitchens").iterdir()

    assert Local(project)("open_kitchen", name="gated")["locked"] == []

    with Pipelines() as pipelines:
        assert (pipelines.locks.get(dead.name, ""), dead.exists()) == ({}, False)


def test_a_lock_follows_a_value_into_a_sub_recipe_that_is_under_way(client):
    recipe(GATED, "inner")
    handed = {"task": "x", "audit": "${{ inputs.check }}", "polish": "true"}
    steps = {"call": {"sub_recipe": "inner", "with": handed}}
    ingredients = {"check": {"default": "true"}}
    client("open_kitchen", name=recipe(json.dumps({"ingredients": ingredients, "steps": steps})))
    client.start()

    result = client("lock_ingredients", locked={"check": False, "polish": False})

    effects = {step["name"]: step["effect"] for step in result["steps"]}
    assert effects == {"call": "reads_it", "inner/audit": "skipped"}
    assert "`call` gives its sub-recipe a `polish` of its own" in result["warnings"][0]
    assert client.finish().ran() == ["call", "inner/gate", "inner/polish", "inner/done"]


def test_a_lock_says_that_it_misses_a_pipeline_from_the_command_line(opened):
    kitchen("run", "gated", "x", "--id", "theirs", "--detach", status=0)
    (warning,) = opened("lock_ingredients", locked={"audit": False})["warnings"]
    assert "did not start theirs" in warning


def test_a_lock_does_not_claim_a_step_that_something_else_keeps_off(client):
    recipe(GATED, "inner")
    steps = {"call": {"sub_recipe": "inner", "gate": "on", "with": {"task": "x"}}}
    client("open_kitchen", name=recipe(json.dumps({"ingredients": {"on": {}}, "steps": steps})))
    result = client("lock_ingredients", locked={"polish": True})
    assert result["steps"] == [{"name": "inner/polish", "effect": "skipped"}]
    assert "stays skipped" in result["warnings"][0]
    client("lock_ingredients", locked={"on": True, "audit": False})
    unlocked = client("lock_ingredients", unlock=["audit"])
    assert unlocked["steps"] == [{"name": "inner/audit", "effect": "enabled"}]


@pytest.mark.parametrize("pipeline_id", ["", "started"])
def test_a_step_with_a_second_guard_in_the_config_is_reported_as_it_will_go(client, pipeline_id):
    guard = "skip_when_false: inputs.post_run_diagnostics"
    name = recipe(GATED.replace(guard, f"{guard}, skip_when_true: inputs.early"))
    client("open_kitchen", name=name, overrides={"task": "x"})
    client.start("started")
    config("diagnostics: {post_run_analysis: true}")
    client("open_kitchen")
    result = client("lock_ingredients", locked={"early": False}, pipeline_id=pipeline_id)
    assert {"name": "diagnose", "effect": "enabled"} in result["steps"]
    assert "diagnose" in client.finish().ran()
