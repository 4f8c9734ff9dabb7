"""What a model names stays inside the project and its clones."""

from pathlib import Path

import pytest

from codex_kitchen import paths
from tests.command_line import as_json, recipe, start, wait_for, write
from tests.server.clients import GATED, Local

IN_A_FOLDER = """\
ingredients: {folder: {default: .}}
steps:
  gate:
    tool: run_cmd
    with: {cmd: "touch began; until [ -e go ]; do sleep 0.02; done"}
    on_success: mark
  mark: {tool: run_cmd, with: {cmd: touch mark, cwd: "${{ inputs.folder }}"}, on_success: done}
  done: {action: stop}
"""


@pytest.fixture
def outside(project):
    folder = project.parent / "outside"
    write(folder / "other.yaml", GATED)
    (project / "link").symlink_to(folder)
    return folder


@pytest.mark.parametrize("tool", ["get_recipe", "validate_recipe", "open_kitchen", "load_recipe"])
def test_a_recipes_name_is_never_a_path(client, outside, tool):
    for name in (f"{outside}/other.yaml", "../../../../outside/other", "link/other", "gated\0"):
        assert "There is no recipe named" in client.fails(tool, name=name)["error"]


@pytest.mark.parametrize("pipeline_id", ["../x", "/tmp/x", ".", "a/b", "-x", "a\0", "x" * 200])
def test_a_pipelines_id_is_never_a_path(opened, pipeline_id):
    for tool in ("run_pipeline", "pipeline_status", "cancel_pipeline", "lock_ingredients"):
        opened.fails(tool, pipeline_id=pipeline_id)
    assert not (paths.state_folder() / "pipelines").exists()


def test_another_projects_pipeline_is_out_of_reach(opened, outside):
    started = opened.start()
    write(outside / ".codex/kitchen/recipes/gated.yaml", GATED)
    stranger = Local(outside)
    assert started not in stranger("open_kitchen", name="gated", overrides={"task": "x"}).text
    for tool in ("run_pipeline", "pipeline_status", "cancel_pipeline", "lock_ingredients"):
        stranger.fails(tool, pipeline_id=started)
    stranger.fails("run_skill", skill_command="/make-plan", pipeline_id=started)
    assert opened.finish()["status"] == "succeeded"


def test_a_folder_must_lie_inside_the_project(opened, outside):
    elsewhere = ["..", "/", "link", str(outside), "README.md", "absent", "a\0", "host:repo", "~"]
    for folder in [*elsewhere, ".git", ".codex/kitchen", str(paths.state_folder())]:
        for tool, key in (("open_kitchen", "overrides"), ("lock_ingredients", "locked")):
            assert "`source_dir`" in opened.fails(tool, **{key: {"source_dir": folder}})["error"]
        assert "folder" in opened.fails("run_skill", skill_command="/make-plan", cwd=folder).text


def test_a_folder_that_has_become_a_link_is_refused(opened, outside):
    Path("sub").mkdir()
    opened("open_kitchen", overrides={"source_dir": "sub"})
    Path("sub").rmdir()
    Path("sub").symlink_to(outside)
    assert "not a folder inside" in opened.fails("run_pipeline")["error"]


@pytest.mark.parametrize(("folder", "allowed"), [("sub", True), ("link", False), (".git", False)])
def test_an_ingredient_used_as_a_cwd_reaches_no_further(client, outside, folder, allowed):
    Path("sub").mkdir()
    client("open_kitchen", name=recipe(IN_A_FOLDER), overrides={"folder": folder})
    assert client.finish()["status"] == ("succeeded" if allowed else "failed")
    assert Path(folder, "mark").exists() == allowed


def test_a_person_may_choose_any_folder_but_a_models_lock_may_not(client, outside):
    with start("run", recipe(IN_A_FOLDER), "--id", "theirs"):
        wait_for(Path("began").exists)
        client("lock_ingredients", locked={"folder": str(outside)}, pipeline_id="theirs")
        assert client.finish("theirs")["status"] == "failed"
    assert not (outside / "mark").exists()
    as_json("run", "sample", "-i", f"folder={outside}")
    assert (outside / "mark").exists()
