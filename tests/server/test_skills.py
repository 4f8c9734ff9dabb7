"""`run_skill`, on real Codex."""

from pathlib import Path

import pytest

from codex_kitchen.testing import hang, run, say
from tests.command_line import config, recipe, wait_for, write

WITH_SKILLS = """\
ingredients: {audit: {default: "true"}, extras: {default: "true"}}
steps:
  ask: {action: confirm, on_success: tidy}
  tidy: {tool: run_skill, with: {skill_command: /tidy}, on_success: again}
  again: {tool: run_skill, with: {skill_command: /tidy}, skip_when_false: inputs.audit, on_success: audit}
  audit:
    tool: run_skill
    sandbox: read-only
    with: {skill_command: /audit}
    skip_when_false: inputs.audit
    on_success: extras
  extras: {sub_recipe: extras, gate: extras, on_success: done}
  done: {action: stop}
"""  # noqa: E501


@pytest.fixture
def chef(client, model):
    for name in ("tidy", "audit", "garnish"):
        text = f"---\nname: {name}\ndescription: A chore.\n---\nThe words of {name}."
        write(f".agents/skills/{name}/SKILL.md", text)
    step = "{tool: run_skill, with: {skill_command: /garnish}, on_success: done}"
    recipe(f"steps: {{garnish: {step}, done: {{action: stop}}}}", "extras")
    client("open_kitchen", name=recipe(WITH_SKILLS))
    return client


def by_hand(chef, command, **arguments):
    return chef("run_skill", skill_command=command, wait_seconds=60, **arguments)


def test_the_skill_gets_the_models_words_as_text(release, chef, model):
    words = 'it\'s ${{ inputs.base_branch }} {{AUTOSKILLIT_TEMP}} "é"\n- $(x)'
    model.queue(run("touch made"), say("All tidy."))

    result = by_hand(chef, f"/plugin:tidy {words}", inputs={"depth": 3, "note": words})

    assert (result["status"], result["message"]) == ("succeeded", "All tidy.")
    assert Path("made").exists()
    told = model.requests[0].text
    assert "The words of tidy." in told
    assert told.count(words) == 2
    assert 'name="depth">\n3\n' in told


@pytest.mark.parametrize(("command", "arguments"), [("/audit", {}), ("/tidy", {"read_only": True})])
def test_by_hand_a_skill_gets_no_looser_sandbox(chef, model, command, arguments):
    model.queue(run("touch made"), say("Tried."))
    assert by_hand(chef, command, **arguments)["status"] == "succeeded"
    assert not Path("made").exists()
    for loosening in ("sandbox", "network", "approval_policy"):
        result = chef.fails("run_skill", skill_command=command, **{loosening: "x"})
        assert f"There is no argument '{loosening}'" in result["error"]
    chef.fails("run_skill", skill_command=command, inputs={"cwd": "/"})


@pytest.mark.parametrize("lock_for", ["", "later", "started"])
def test_a_locked_off_skill_is_denied_whatever_the_call_claims(chef, model, lock_for):
    chef("run_pipeline", pipeline_id="started")
    chef("lock_ingredients", locked={"audit": False}, pipeline_id=lock_for)
    chef("open_kitchen", name="gated")
    for claim in ("audit", "", None, "false", "tidy", "nonsense"):
        for pipeline_id in ("", lock_for):
            arguments = {"step_name": claim, "pipeline_id": pipeline_id}
            result = chef.fails("run_skill", skill_command="$any:audit", **arguments)
            assert result["stage"] == "locked_step"
            assert 'lock_ingredients(unlock=["audit"])' in result.text
    chef.fails("run_skill", skill_command="/audit", step_name=False)
    chef.fails("run_skill", skill_command="/audit", pipeline_id="made-up")
    assert model.requests == []
    chef("lock_ingredients", unlock=["audit"], pipeline_id=lock_for)
    assert by_hand(chef, "/audit")["status"] == "succeeded"


def test_opening_a_new_kitchen_is_no_way_round_a_pipelines_lock(chef):
    chef("lock_ingredients", locked={"audit": False})
    chef("run_pipeline")
    chef("close_kitchen")
    chef("open_kitchen")
    assert chef.fails("run_skill", skill_command="/audit")["stage"] == "locked_step"


def test_a_shared_skill_runs_for_the_step_that_is_not_locked_off(chef):
    chef("lock_ingredients", locked={"audit": False, "extras": False})
    for command, claim in (("/tidy", ""), ("/tidy", "again"), ("/garnish", "garnish")):
        result = chef.fails("run_skill", skill_command=command, step_name=claim)
        assert result["stage"] == "locked_step"
    assert by_hand(chef, "/tidy", step_name="tidy")["status"] == "succeeded"


def test_a_repeated_call_waits_on_the_skill_that_is_running(chef, model):
    model.queue(hang())
    first, second = (chef("run_skill", skill_command="/tidy", wait_seconds=0) for _ in range(2))
    assert first["pipeline_id"] == second["pipeline_id"]
    assert "Nothing was started" in second["warnings"][0]
    wait_for(lambda: model.requests)
    other = by_hand(chef, "/tidy", read_only=True)
    assert (other["status"], other["warnings"]) == ("succeeded", [])
    assert chef("cancel_pipeline", pipeline_id=first["pipeline_id"])["status"] == "cancelled"


def test_an_unknown_skill_gets_the_nearest_name(chef):
    assert "Did you mean `tidy`?" in chef.fails("run_skill", skill_command="/tidi").text
    assert "Write `/name arguments`" in chef.fails("run_skill", skill_command="rm -rf x").text


def test_the_manual_diagnostics_are_handed_the_journal(opened, model):
    started = opened.finish()["pipeline_id"]
    model.queue(say("Healthy."))
    assert by_hand(opened, "/analyze-pipeline-health")["message"] == "Healthy."
    assert f"Pipeline {started}, of the recipe gated: succeeded" in model.requests[0].text


def test_editing_the_config_makes_the_bundled_diagnostics_really_run(client, model):
    config("test_check: {command: 'true'}")
    model.script = lambda request: say("Healthy.") if "pipeline-health" in request.text else hang()
    client("open_kitchen", name="implementation", overrides={"task": "Greet"})
    client("run_pipeline", wait_seconds=0)
    config("test_check: {command: 'true'}\ndiagnostics: {post_run_analysis: true}")

    client("open_kitchen")
    result = client("cancel_pipeline", wait_seconds=60)

    assert (result["status"], result["context"]["health"]) == ("cancelled", "Healthy.")
    assert result["message"].endswith("Diagnostics:\nHealthy.")
