"""Whenever a model's value does not win, the model is told so, and what to do."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from codex_contracts.ingredients import REGISTRY, SERVER_AUTHORITATIVE_INGREDIENTS
from codex_kitchen import paths
from codex_kitchen.server import serving
from codex_kitchen.server.tools import TOOLS
from tests.command_line import as_json, config, kitchen, recipe, write
from tests.recipes.schema_copy import SchemaCopy
from tests.releases import ROOT
from tests.server.clients import GATED, Local, Served

KEYS = sorted(SERVER_AUTHORITATIVE_INGREDIENTS)
DISPATCH = "set by the dispatch runtime; not user-configurable"


@pytest.mark.parametrize("surface", ["first open", "recall", "load_recipe", "no recipe"])
@pytest.mark.parametrize("key", KEYS)
def test_an_override_warns_and_the_server_wins(client, key, surface):
    if surface in ("recall", "load_recipe"):
        client("open_kitchen", name="gated")
    tool = "load_recipe" if surface == "load_recipe" else "open_kitchen"
    name = None if surface == "no recipe" else "gated"

    result = client(tool, name=name, overrides={key: "mine"})

    entry = REGISTRY[key]
    (warning,) = result["warnings"]
    assert result.text.startswith(f"warnings:\n- {warning}")
    assert result["ingredients"][key] == entry.default
    for words in (f"`{key}` is server-authoritative", "ignored", f"is {entry.default!r}, from"):
        assert words in warning
    if entry.config:
        assert re.search(f"set {entry.config} in .* call open_kitchen again", warning)
    else:
        assert DISPATCH in warning
        assert "config" not in warning.replace(DISPATCH, "")


@pytest.mark.parametrize("key", KEYS)
def test_a_lock_is_refused_whole(opened, key):
    opened("lock_ingredients", locked={"audit": False})

    result = opened.fails("lock_ingredients", locked={"polish": True, key: 1}, unlock=["audit"])

    assert "server-authoritative" in result["error"]
    assert key in result["error"]
    assert result["retriable"] is False
    entry, message = REGISTRY[key], result["user_visible_message"]
    in_order = ["The running pipeline is not affected: continue", entry.config or DISPATCH]
    in_order += ["open_kitchen picks the value up"] * bool(entry.config)
    in_order += filter(None, [entry.manual_alternative])
    assert re.search(".*".join(map(re.escape, in_order)), message)
    assert message in result.text
    assert opened("lock_ingredients")["locked"] == {"audit": "false"}


def test_a_warning_names_the_file_that_won(client):
    config("review: {}\nbranching:\n  default_base_branch: develop")
    result = client("open_kitchen", name="gated", overrides={"base_branch": "x"})
    assert re.search(r"'develop', from \S+/config.yaml:3", result["warnings"][0])


def test_an_unknown_key_gets_the_nearest_name(client):
    (warning,) = client("open_kitchen", name="gated", overrides={"polsh": True})["warnings"]
    assert "Did you mean `polish`?" in warning
    result = client("lock_ingredients", locked={"adit": False})
    assert "Did you mean `audit`?" in result["warnings"][0]
    assert result["locked"] == {}


def test_a_null_override_changes_nothing_and_says_so(opened):
    result = opened("open_kitchen", overrides={"task": None, "base_branch": None, "polish": True})
    assert (result["ingredients"]["task"], result["ingredients"]["polish"]) == ("Tidy up", "true")
    assert re.search("server-authoritative.*'task' was null", " ".join(result["warnings"]))


def test_an_override_with_no_recipe_is_not_dropped_in_silence(client):
    assert "ignored" in client("open_kitchen", overrides={"task": "x"})["warnings"][0]


def test_the_keys_that_a_caller_may_set_draw_no_warning(client, project):
    (project / "sub").mkdir()
    given = {"source_dir": "sub", "backend_supports_git_write": True, "polish": 1}
    result = client("open_kitchen", name="gated", overrides=given)
    assert result["warnings"] == []
    expected = {"source_dir": f"{project}/sub", "backend_supports_git_write": "true", "polish": "1"}
    assert expected.items() <= result["ingredients"].items()
    assert client("lock_ingredients", locked={"backend_supports_git_write": 0})["warnings"] == []


def test_overrides_persist_for_their_recipe(opened):
    assert "task" not in opened("open_kitchen", name="review")["ingredients"].values()
    assert opened("open_kitchen", name="gated")["ingredients"]["task"] == "Tidy up"
    assert opened("load_recipe", name="gated")["ingredients"]["task"] == "Tidy up"


def test_locks_survive_a_recall_and_go_with_the_kitchen(opened):
    opened("lock_ingredients", locked={"polish": True})

    recall = opened("open_kitchen", name="gated", overrides={"polish": False})

    assert (recall["ingredients"]["polish"], recall["locked"]) == ("true", ["polish"])
    assert 'lock_ingredients(unlock=["polish"])' in recall["warnings"][0]
    assert "guidance" not in recall
    opened("close_kitchen")
    fresh = opened("open_kitchen", name="gated")
    assert (fresh["ingredients"]["polish"], fresh["ingredients"]["task"]) == ("false", "")
    assert "guidance" in fresh


@pytest.mark.parametrize("server", ["the same", "a new one"])
def test_editing_the_config_and_opening_again_reaches_a_running_pipeline(opened, project, server):
    started = opened.start()
    if server == "a new one":
        opened("close_kitchen")
        opened = Local(project)
    config("diagnostics: {post_run_analysis: true}\nbranching: {default_base_branch: next}")

    recall = opened("open_kitchen", name="gated")

    (warning,) = recall["warnings"]
    assert f"too late for the running pipeline {started}, which keeps 'main'" in warning
    result = opened.finish(started)
    assert "diagnose" in result.ran()
    assert result["message"] == "Did Tidy up on main"


def test_a_recall_reaches_a_pipeline_from_the_command_line_but_for_its_variables(opened):
    env = os.environ | {"CODEX_KITCHEN_REVIEW__LOCAL_REVIEW_ROUNDS": "5"}
    kitchen("run", "gated", "x", "--id", "p", "--detach", status=0, env=env)
    config("diagnostics: {post_run_analysis: true}\nreview: {local_review_rounds: 1}")

    (warning,) = opened("open_kitchen")["warnings"]

    assert "p keeps its own review.local_review_rounds" in warning
    assert "diagnose" in opened.finish("p").ran()
    assert as_json("status", "p")["ingredients"]["local_review_rounds"] == "5"


def test_a_recall_passes_on_the_rest_of_the_config_too(client, model):
    config("test_check: {command: echo old}")
    test = 'audit: {tool: test_check, capture: {said: "${{ result.stdout }}"},'
    name = recipe(GATED.replace("audit: {constant: x,", test))
    client("open_kitchen", name=name, overrides={"task": "x"})
    client.start()
    config("test_check: {command: echo new}")
    client("open_kitchen")
    assert client.finish()["context"]["said"] == "new\n"


def test_an_override_that_comes_too_late_says_so(opened):
    opened.start()
    (warning,) = opened("open_kitchen", overrides={"polish": True})["warnings"]
    assert "too late" in warning
    assert "lock_ingredients" in warning
    assert "polish" not in opened.finish().ran()


def test_a_broken_config_is_reported_and_costs_no_lock(opened):
    opened("lock_ingredients", locked={"polish": True})
    config("review: {local_review_rounds: many}")
    assert "config.yaml:1" in opened.fails("open_kitchen").text
    config("")
    assert opened("open_kitchen")["locked"] == ["polish"]


def test_hidden_ingredients_are_shown_and_explained(client):
    for name in ("gated", "implementation"):
        content = client("open_kitchen", name=name)["content"]
        assert re.search("post_run_diagnostics.*authority: config", content)
        assert "`authority: config` marks an ingredient that the server sets" in content


def test_a_dispatch_can_read_but_not_open_or_steer(client, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_DISPATCH_ID", "d-7")
    values = client("load_recipe", name="gated", overrides={"dispatch_id": "x"})["ingredients"]
    assert (values["is_fleet_dispatch"], values["dispatch_id"]) == ("true", "d-7")
    for tool in ("open_kitchen", "lock_ingredients", "run_pipeline", "cancel_pipeline"):
        assert "A fleet dispatch cannot open a kitchen" in client.fails(tool)["error"]


def carve_out(guidance):
    return re.search(
        r"## INGREDIENT LOCKING\n(.*)### When to call lock_ingredients", guidance, re.S
    )[1]


def test_the_guidance_has_every_key_inside_its_locking_section(client):
    served = client("open_kitchen")["guidance"]
    assert served == serving.guidance()
    for text in (served, (paths.BUNDLED / "sous-chef/SKILL.md").read_text()):
        section = carve_out(text)
        assert "\n## " not in section
        for key in KEYS:
            assert f"- `{key}`: " in section
        assert "advisory: tell the user in a sentence, and continue" in section


def test_the_tools_descriptions_state_the_exception():
    listings = {name: tool.listing(structured=False) for name, tool in TOOLS.items()}
    texts = [listings["lock_ingredients"].description]
    for name in ("open_kitchen", "load_recipe"):
        texts.append(listings[name].input_schema["properties"]["overrides"]["description"])
    assert all(key in text for key in KEYS for text in texts)


def test_a_seventh_key_needs_no_other_edit(project, tmp_path):
    copy = tmp_path / "copy"
    entry = {"description": "How loud.", "config": "output.volume", "type": "integer", "default": 4}
    SchemaCopy(copy).put(
        "ingredients", "ingredients.loudness", entry | {"server_authoritative": True}
    )
    for folder in ("src", "generated"):
        ignore = shutil.ignore_patterns("pins")
        shutil.copytree(ROOT / folder, copy / folder, dirs_exist_ok=True, ignore=ignore)
    generate = [sys.executable, "-m", "codegen", "ingredients", "config", "--root", copy]
    subprocess.run(generate, cwd=ROOT, check=True)
    write(".codex/kitchen/config.yaml", "output: {volume: 11}")
    env = os.environ | {"PYTHONPATH": f"{copy}/src:{copy}/generated"}

    with Served("--structured", env=env) as server:
        opened = server("open_kitchen", name="gated", overrides={"loudness": 1})
        refusal = server.fails("lock_ingredients", locked={"loudness": 1})
        tools = {tool["name"]: tool for tool in server.request("tools/list")["tools"]}

    assert opened["ingredients"]["loudness"] == "11"
    assert "set output.volume in" in opened["warnings"][0]
    assert "controlled by config output.volume" in refusal["user_visible_message"]
    assert "`loudness`: requires config change: output.volume" in carve_out(opened["guidance"])
    for name in ("open_kitchen", "load_recipe", "lock_ingredients"):
        assert "loudness" in tools[name]["description"]
