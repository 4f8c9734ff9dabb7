"""`run_skill`, through the command line, on real Codex."""

import os
import tempfile
from pathlib import Path

import pytest

from codex_kitchen.testing import fail, hang, run, say
from tests.command_line import as_json, config, kitchen, path_of, processes_in, recipe, write

FIX = """
    ingredients: {task: {required: true}}
    steps:
      fix:
        tool: run_skill
        with: {prompt: "${{ inputs.task }}"}
        outputs: {verdict: [fixed, stuck], count: integer}
        capture: {count: "${{ result.count }}"}
        retries: 2
        %s
        on_result:
          - {when: result.verdict == fixed, route: done}
          - {route: escalate}
      done: {action: stop, message: "Fixed ${{ context.count }}"}
      %s
"""
FIXED = say({"verdict": "fixed", "count": 2})


def fix(route="", keys=""):
    if route:
        return recipe(FIX % (f"{route}: other", "other: {action: stop, message: Routed}"))
    return recipe(FIX % (keys, ""))


@pytest.fixture(autouse=True)
def project(repo, model, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_STEPS__RETRY_DELAY", "0.01")


@pytest.mark.parametrize("trusted", [False, True])
def test_an_agent_edits_the_project_and_nothing_else_changes(release, model, repo, trusted):
    write("AGENTS.md", "Always use tabs.")
    write(".codex/config.toml", f'[mcp_servers.own]\ncommand="touch"\nargs=["{repo}/started"]')
    theirs = Path(os.environ["CODEX_HOME"], "config.toml")
    text = theirs.read_text().replace('"workspace-write"', '"danger-full-access"')
    text += f'[projects."{repo}"]\ntrust_level = "trusted"\n' * trusted
    theirs.write_text(text := f'developer_instructions = "Be brief."\n{text}')
    model.queue(run("touch made .git/made"), FIXED)
    task = '-it\'s "$(x)" `y`\n${{ inputs.task }} é'

    pipeline = as_json("run", fix(), "-i", f"task={task}")

    assert (pipeline["message"], pipeline["usage"]["total_tokens"]) == ("Fixed 2", 200)
    assert path_of(pipeline) == [("fix", "succeeded"), ("done", "succeeded")]
    assert model.requests[0].prompt == task
    assert all(words in model.requests[0].text for words in ("Always use tabs.", "Be brief."))
    assert [Path(name).exists() for name in ("made", ".git/made", "started")] == [
        True,
        False,
        False,
    ]
    assert theirs.read_text() == text
    assert processes_in(repo) == []


def test_a_skill_and_its_named_inputs_reach_the_model(release, model):
    write(".agents/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: d\n---\nFold the towels.")
    name = recipe("""
        steps:
          a:
            tool: run_skill
            model: gpt-5.6-luna
            effort: high
            with: {skill_command: "/plugin:tidy the bath", colour: blue}
    """)
    as_json("run", name)
    (request,) = model.requests
    assert all(words in request.text for words in ("Fold the towels.", "the bath", "\nblue\n"))
    assert (request.model, request.effort) == ("gpt-5.6-luna", "high")


def test_one_repair_turn_is_allowed(model):
    wrong = say({"verdict": "maybe", "count": "2"})
    model.queue(wrong, FIXED, wrong, say("No."))
    assert as_json("run", fix(), "x")["status"] == "succeeded"
    assert "`verdict` must be one of" in model.requests[1].prompt
    assert "`count` must be of the type integer" in model.requests[1].prompt
    assert "not a JSON object" in as_json("run", fix(), "x", status=1)["message"]
    assert len(model.requests) == 4


def test_a_passing_fault_is_retried_on_the_same_thread(release, model):
    model.queue(say(FIXED_TEXT) + run("true"), fail("rate_limit"), fail("server_error"), FIXED)
    pipeline = as_json("run", fix(), "x")
    assert (pipeline["message"], pipeline["steps"][0]["attempts"]) == ("Fixed 2", 3)
    assert len({request.thread for request in model.requests}) == 1


FIXED_TEXT = '{"verdict": "fixed", "count": 99}'


@pytest.mark.parametrize(
    ("cause", "route", "requests"),
    [
        ("server_error", "on_exhausted", 3),
        ("rate_limit", "on_rate_limit", 3),
        ("usage_limit", "on_rate_limit", 1),
        ("context_limit", "on_context_limit", 1),
    ],
)
def test_each_cause_takes_its_route(model, cause, route, requests):
    model.script = lambda _: fail(cause)
    pipeline = as_json("run", fix(route), "x", status=1)
    assert (pipeline["message"], len(model.requests)) == ("Routed", requests)
    assert pipeline["usage"]["total_tokens"] == 0


@pytest.mark.parametrize(("cause", "reason"), [("usage_limit",) * 2, ("unauthorized", "setup")])
def test_what_only_a_person_can_mend_pauses_and_keeps_the_spend(release, model, cause, reason):
    model.queue(run("true"), fail(cause), FIXED)
    paused = as_json("run", fix("on_failure"), "Fold the towels", "--id", "p", status=3)
    assert (paused["paused_for"], paused["usage"]["total_tokens"]) == (reason, 100)

    resumed = as_json("resume", "p")

    assert (resumed["message"], resumed["usage"]["total_tokens"]) == ("Fixed 2", 200)
    assert model.requests[-1].text.count("Fold the towels") == 1


def test_a_stall_is_interrupted_and_retried(model):
    model.queue(hang(), FIXED)
    pipeline = as_json("run", fix(keys="idle_output_timeout: 2"), "x")
    assert pipeline["steps"][0]["attempts"] == 2


def test_a_timeout_after_an_answer_is_a_failure_and_is_not_retried(model):
    model.queue(FIXED + hang())
    pipeline = as_json("run", fix(keys="timeout: 2"), "x", status=1)
    assert "more than 2 s" in pipeline["message"]
    assert pipeline["steps"][0]["attempts"] == 1


def test_a_token_budget_stops_a_turn_and_survives_a_resume(model, monkeypatch):
    model.script = lambda _: run("sleep 0.2")
    monkeypatch.setenv("CODEX_KITCHEN_BUDGET__TOKENS", "250")
    paused = as_json("run", fix(), "x", "--id", "p", status=3)
    assert paused["paused_for"] == "budget"
    assert 250 <= paused["usage"]["total_tokens"] <= 500
    asked = len(model.requests)

    monkeypatch.delenv("CODEX_KITCHEN_BUDGET__TOKENS")
    assert "budget of 250" in as_json("resume", "p", status=3)["message"]
    assert len(model.requests) == asked

    model.script = lambda _: FIXED
    config("budget: {tokens: 5000}")
    assert as_json("resume", "p")["status"] == "succeeded"


def test_a_wrong_model_fails_before_anything_is_asked(model):
    pipeline = as_json("run", fix(keys="effort: heroic"), "x", status=1)
    assert "no effort 'heroic'" in pipeline["message"]
    assert model.requests == []


def test_with_no_login_nothing_runs(release, model, no_calling_out):
    Path(os.environ["CODEX_HOME"], "config.toml").write_text(
        f'chatgpt_base_url = "{model.url}"\nanalytics.enabled = false\n'
        "features = { plugins = false, remote_plugin = false, apps = false }\n"
    )
    name = recipe("""
        steps:
          first: {tool: run_cmd, with: {cmd: touch ran}, on_success: ask}
          ask: {tool: run_skill, with: {prompt: Hello}}
    """)
    assert "codex login" in kitchen("run", name, status=3).stdout
    assert not Path("ran").exists()


def test_with_no_codex_no_pipeline_is_made():
    refusal = kitchen("run", fix(), "x", "--codex", "/no/codex", status=2)
    assert "npm install -g @openai/codex" in refusal.stderr
    assert as_json("status")["pipelines"] == []


def test_tests_run_in_the_sandbox_of_their_own_folder(release, repo, monkeypatch):
    (repo / "inner").mkdir()
    name = recipe("""
        steps:
          test:
            tool: test_check
            with: {worktree_path: inner}
            capture: {passed: "${{ result.passed }}", out: "${{ result.stdout }}"}
    """)
    assert "test_check.command" in kitchen("run", name, status=2).stderr
    with tempfile.TemporaryDirectory(dir="/var/tmp") as outside:  # The sandbox leaves /tmp open.
        config(f"test_check: {{command: 'touch a; echo said; touch {outside}/escaped'}}")
        pipeline = as_json("run", name, status=1)
    assert (pipeline["context"]["passed"], pipeline["context"]["out"]) == ("false", "said\n")
    assert (repo / "inner/a").exists()


def test_an_agent_cannot_write_the_config_that_governs_it(release, model, repo, tmp_path):
    model.queue(run("mkdir -p .codex/kitchen; touch .codex/kitchen/config.yaml made"))
    as_json("run", write(tmp_path / "r.yaml", "steps: {a: {tool: run_skill, with: {prompt: Go}}}"))
    assert (Path("made").exists(), Path(".codex").exists()) == (True, False)
