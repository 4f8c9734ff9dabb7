"""What progress and `status` show to a person."""

import re

import pytest

from codex_kitchen.documents.findings import did_you_mean
from tests.command_line import as_json, kitchen, recipe, write

BUILD = """
    steps:
      choose: {action: route, on_success: polish}
      polish: {tool: run_cmd, with: {cmd: "true"}, skip_when_false: inputs.post_run_diagnostics,
               on_success: tidy}
      tidy: {tool: read_journal, on_success: compile}
      compile: {tool: run_cmd, with: {cmd: "true"}, on_success: opened}
      opened:
        constant: https://example.com/pull/7
        capture: {pr_url: "${{ result.value }}"}
        on_success: ask
      ask: {action: confirm, message: "Merge?"}
"""


@pytest.fixture
def staged(repo):
    recipe(BUILD, "inner")
    return recipe("ingredients: {task: {}}\nsteps: {build: {sub_recipe: inner}}")


def shown(text):
    return re.findall(r"[✓✗?-] ([\w/]+)  ", text.replace("\n", "  \n"))


def test_progress_leads_with_the_task_and_leaves_routine_out(staged):
    done = kitchen("run", staged, "Add a flag\nin detail", "--id", "p", status=3)
    assert done.stderr.splitlines()[:3] == ["Add a flag", "Pipeline p", "build:"]
    assert shown(done.stderr) == ["compile"]
    assert "Pull request: https://example.com/pull/7" in done.stdout

    verbose = kitchen("run", staged, "Add a flag", "-v", status=3)
    names = ["choose", "polish", "tidy", "compile", "opened"]
    assert shown(verbose.stderr) == [f"inner/{name}" for name in names]


def test_status_leads_with_what_a_person_asks_first(staged):
    kitchen("run", staged, "Add a flag", "--id", "p", status=3)

    text = kitchen("status", "p").stdout

    title, state, stage, pull_request = text.splitlines()[:4]
    assert (title, stage) == ("Add a flag", "Stage: build: ask")
    assert re.fullmatch(r"p is paused \(.*s, 0 tokens\)\.", state)
    assert pull_request == "Pull request: https://example.com/pull/7"
    assert shown(text) == ["compile", "ask"]
    assert "inner/polish" in shown(kitchen("status", "p", "-v").stdout)
    row = re.split(r"  +", kitchen("status").stdout.splitlines()[1])
    assert row[:4] == ["p", "paused", "Add a flag", "build: ask, needs your answer"]
    assert row[-1] == "https://example.com/pull/7"


def test_stages_that_share_a_sub_recipe_are_told_apart(repo):
    recipe("steps: {test: {tool: run_cmd, with: {cmd: 'true'}}}", "checks")
    recipe("steps: {again: {sub_recipe: checks}}", "delivery")
    name = recipe("""
        steps:
          verify: {sub_recipe: checks, on_success: deliver}
          deliver: {sub_recipe: delivery}
    """)
    lines = kitchen("run", name, status=0).stderr.splitlines()[1:]
    assert [line[:8].strip() for line in lines] == ["verify:", "✓ test", "deliver:", "✓ test"]


def test_a_routine_step_shows_when_it_fails(repo):
    name = recipe("steps: {look: {tool: read_local_diff}}")
    done = kitchen("run", name, "-i", "source_dir=/", "--id", "p")
    assert shown(done.stderr) == shown(kitchen("status", "p").stdout) == ["look"]


def test_a_fleet_is_listed_and_its_entries_go_by_their_tasks(repo):
    name = recipe("""
        ingredients: {task: {}}
        steps: {work: {tool: run_cmd, with: {cmd: "[ ${{ inputs.task }} = Easy ]"}}}
    """)
    kitchen("fleet", name, write("tasks.yaml", "[{task: Easy}, {task: Hard}]"), status=1)

    (fleet,) = as_json("status")["fleets"]

    assert (fleet["counts"], fleet["running"]) == ({"succeeded": 1, "failed": 1}, False)
    assert "tasks.yaml  1 failed, 1 succeeded" in kitchen("status").stdout
    rows = kitchen("status", fleet["fleet_id"], status=0).stdout.splitlines()[-2:]
    assert [row.split()[:2] for row in rows] == [["Easy", "succeeded"], ["Hard", "failed"]]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("reveiw", "review"),
        ("implement", "implementation"),
        ("fixtests", "fix-tests"),
        ("documentation", ""),
        ("run-tests", ""),
        ("close_pr", ""),
    ],
)
def test_a_suggestion_is_offered_only_when_it_is_near(typed, meant):
    offered = did_you_mean(typed, ["review", "implementation", "fix-tests", "open_pr"])
    assert offered == (meant and f"Did you mean `{meant}`?")


def test_so_it_is_with_commands_and_options():
    def first_line(*words):
        return kitchen(*words, status=2).stderr.splitlines()[0]

    assert first_line("lgos") == "No such command 'lgos'. Did you mean `logs`?"
    assert first_line("status", "--follow") == "No such option: --follow"


def test_a_far_ingredient_gets_the_list_and_no_guess(staged):
    error = kitchen("run", staged, "-i", "colour=red", status=2).stderr
    assert "Did you mean" not in error and "`task`" in error
