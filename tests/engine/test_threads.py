"""`thread: NAME`, on real Codex."""

import json
import os
import re
import shutil
from pathlib import Path

import psutil
import pytest

from codex_kitchen.testing import fail, hang, run, say
from tests.command_line import as_json, processes_in, recipe, start, wait_for, write

REQUEST, PLAN = "Fold the towels. " * 20, "First the blue ones. " * 20
PLANNED = say({"verdict": "ready", "plan": PLAN, "summary": ""})
EDITED = say({"verdict": "done", "plan": "", "summary": "Folded."})
TWO_STEPS = """
    ingredients: {task: {}}
    steps:
      plan:
        tool: run_skill
        thread: author
        sandbox: read-only
        with: {prompt: Plan it, request: "${{ inputs.task }}"}
        outputs: {verdict: [ready], plan: string}
        capture: {plan: "${{ result.plan }}"}
        on_success: %s
      ask: {action: confirm, message: "Go on?", on_success: build}
      build: {sub_recipe: inner}
"""
INNER = """
    ingredients: {task: {}}
    steps:
      edit:
        tool: run_skill
        thread: author
        with: {prompt: Edit it, request: "${{ inputs.task }}", plan: "${{ context.plan }}"}
        outputs: {verdict: [done], summary: string}
        capture: {summary: "${{ result.summary }}"}
"""


@pytest.fixture(autouse=True)
def project(repo, model, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_STEPS__RETRY_DELAY", "0.01")


def two_steps(*, pausing=False):
    recipe(INNER, "inner")
    text = TWO_STEPS % ("ask" if pausing else "build")
    if not pausing:
        text = "\n".join(line for line in text.splitlines() if "confirm" not in line)
    return recipe(text)


def threads(model):
    """Of each request, numbered in the order that they first appear."""
    order = list(dict.fromkeys(request.thread for request in model.requests))
    return [order.index(request.thread) for request in model.requests]


def test_a_thread_goes_on_in_another_sandbox_and_each_request_extends_the_last(release, model):
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    before = config.read_text()
    model.queue(run("touch early"), PLANNED, run("touch late"), EDITED)

    pipeline = as_json("run", two_steps(), REQUEST)

    assert (pipeline["context"]["summary"], threads(model)) == ("Folded.", [0] * 4)
    assert (Path("early").exists(), Path("late").exists()) == (False, True)
    planning, editing = model.requests[1].body, model.requests[2].body
    assert editing["input"][: len(planning["input"])] == planning["input"]
    for part in ("instructions", "tools", "text"):
        assert editing.get(part) == planning.get(part)
    told = model.requests[-1].text
    assert (told.count(REQUEST.strip()), told.count(PLAN.strip())) == (1, 1)
    assert '"plan" is the same as "plan" in your answer to step "plan"' in model.requests[2].prompt
    assert config.read_text() == before


def test_an_answer_is_held_to_its_own_steps_choices(model):
    model.queue(PLANNED, PLANNED, EDITED)
    assert as_json("run", two_steps(), REQUEST)["context"]["summary"] == "Folded."
    assert '`verdict` must be one of ["done"]' in model.requests[2].prompt


@pytest.mark.parametrize("is_lost", [False, True])
def test_after_a_pause_it_goes_on_or_else_starts_afresh_with_a_briefing(release, model, is_lost):
    model.queue(PLANNED, EDITED)
    as_json("run", two_steps(pausing=True), REQUEST, "--id", "p", status=3)
    if is_lost:
        shutil.rmtree(Path(os.environ["CODEX_HOME"], "sessions"))

    assert as_json("approve", "p")["context"]["summary"] == "Folded."

    assert threads(model) == [0, int(is_lost)]
    prompt = model.requests[1].prompt
    assert [REQUEST.strip() in prompt, "earlier_answers" in prompt] == [is_lost] * 2


def test_a_step_that_is_killed_on_a_thread_left_attached_is_not_asked_twice(model):
    model.queue(say("First."), hang())
    Path("go").touch()
    with start("run", recipe(BETWEEN), "--id", "p") as runner:
        wait_for(lambda: len(model.requests) == 2)
        runner.kill()
    as_json("resume", "p")
    assert (threads(model), model.requests[-1].text.count("\nTwo")) == ([0] * 3, 1)


def test_a_killed_step_goes_on_and_is_not_asked_twice(release, model):
    model.queue(PLANNED, hang(), EDITED)
    with start("run", two_steps(), REQUEST, "--id", "p") as runner:
        wait_for(lambda: len(model.requests) == 2)
        runner.kill()
    assert as_json("resume", "p")["context"]["summary"] == "Folded."
    assert threads(model) == [0] * 3
    assert "interrupted" in model.requests[2].prompt
    assert model.requests[2].text.count("Edit it") == 1


SAME_OUTPUTS = """
    steps:
      a: {<<: &agent {tool: run_skill, thread: t}, with: {prompt: One}, on_success: b}
      b: {<<: *agent, with: {skill_command: /tidy}, capture: {said: "${{ result.text }}"}}
"""


def test_an_earlier_steps_answer_is_not_taken_for_that_of_a_step_that_was_never_sent(
    release, model
):
    skill = write(".agents/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: d\n---\nFold.")
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    before = config.read_text()
    config.write_text(f'{before}[[skills.config]]\npath = "{skill.resolve()}"\nenabled = false\n')
    model.queue(say("First."), say("Second."))
    as_json("run", recipe(SAME_OUTPUTS), "--id", "p", status=None)
    assert len(model.requests) == 1
    config.write_text(before)
    go_on = "resume" if as_json("status", "p", status=None)["status"] == "paused" else "retry"
    assert as_json(go_on, "p")["context"]["said"] == "Second."
    assert threads(model) == [0, 0]


def test_a_thread_that_is_filling_up_makes_way(release, model):
    model.queue(say({"verdict": "ready", "plan": PLAN}, tokens=200_000), EDITED)
    as_json("run", two_steps(), REQUEST)
    assert threads(model) == [0, 1]
    assert all(words in model.requests[1].prompt for words in (REQUEST.strip(), "take over"))


def test_a_step_that_runs_out_of_inherited_context_gets_a_thread_of_its_own(release, model):
    model.queue(PLANNED, fail("context_limit"), EDITED)
    assert as_json("run", two_steps(), REQUEST)["context"]["summary"] == "Folded."
    assert threads(model) == [0, 0, 1]
    model.queue(PLANNED, fail("context_limit"), fail("context_limit"))
    assert "context window" in as_json("run", two_steps(), REQUEST, status=1)["message"]


LOOP = """
    steps:
      again:
        tool: run_skill
        thread: t
        sandbox: %s
        with: {skill_command: /tidy}
        outputs: {finished: boolean}
        on_result: [{when: result.finished, route: done}, {route: again}]
      done: {action: stop}
"""


@pytest.mark.parametrize(
    ("sandbox", "expected"), [("workspace-write", [0, 0, 1, 1]), ("read-only", [0] * 4)]
)
def test_a_repair_that_has_failed_twice_starts_afresh(model, sandbox, expected):
    write(".agents/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: d\n---\nFold them.")
    model.queue(*(say({"finished": number == 3}) for number in range(4)))
    as_json("run", recipe(LOOP % sandbox))
    assert threads(model) == expected
    assert [request.text.count("Fold them.") for request in model.requests] == [1] * 4


BETWEEN = """
    steps:
      a: {<<: &agent {tool: run_skill, thread: t}, with: {prompt: One}, on_success: ask}
      ask:
        tool: run_cmd
        with: {cmd: "touch waiting; until [ -e go ]; do sleep 0.02; done"}
        on_success: b
      b: {<<: *agent, with: {prompt: Two}}
"""


@pytest.mark.parametrize("is_killed", [False, True])
def test_between_its_steps_a_thread_runs_nothing_and_its_codex_may_die(
    release, model, repo, is_killed
):
    model.queue(run("sleep 600", yield_time_ms=250))
    with start("run", recipe(BETWEEN), "--json") as runner:
        wait_for(Path("waiting").exists)
        wait_for(lambda: ["sleep", "600"] not in processes_in(repo))
        for process in psutil.Process(runner.pid).children() if is_killed else ():
            if "app-server" in process.cmdline():
                process.kill()
                process.wait(30)
        Path("go").touch()
        pipeline = json.loads(runner.stdout.read())
    assert (pipeline["status"], threads(model)) == ("succeeded", [0] * 3)
    assert model.requests[-1].text.count("\nTwo") == 1


def test_threads_keep_apart_and_outlast_branches(release, model):
    name = recipe("""
        steps:
          first: {parallel: [a, b], on_success: second}
          second: {parallel: [d, c], on_success: items}
          a: &author {tool: run_skill, sandbox: read-only, thread: author, with: {prompt: Blue}}
          b: &reviewer {<<: *author, thread: reviewer, with: {prompt: Green}}
          c: *author
          d: *reviewer
          items: {<<: *author, for_each: [x, y, z], sandbox: workspace-write}
    """)
    as_json("run", name)
    last = {request.thread: request.text for request in model.requests}
    counts = sorted((text.count("Blue"), text.count("Green")) for text in last.values())
    assert counts == [(0, 2), (5, 0)]


def test_a_rehearsal_finds_each_step_on_a_shared_thread():
    script = write(
        "script.yaml",
        """
        steps:
          plan: [{run: "true"}, {say: {plan: Fold}}]
          edit: [{fail: server_error}, {run: "touch made"}, {say: {summary: Folded}}]
        """,
    )
    pipeline = as_json("run", two_steps(), "x", "--rehearse", script)
    assert (pipeline["context"]["plan"], pipeline["context"]["summary"]) == ("Fold", "Folded")
    assert pipeline["usage"]["total_tokens"] == 400


def test_totals_and_budgets_leave_cached_input_out(release, model):
    model.queue(say({"verdict": "ready", "plan": ""}, tokens=1000, cached_tokens=750), EDITED)
    pipeline = as_json("run", two_steps(), "x", "--max-tokens", 500)
    usage = pipeline["usage"]
    assert (usage["total_tokens"], usage["cached_input_tokens"]) == (350, 750)
    assert pipeline["steps"][0]["total_tokens"] == 250


def test_a_remark_reaches_the_thread_that_takes_over_from_the_one_that_read_it(engine, model):
    model.queue(PLANNED, fail("context_limit"), EDITED)
    as_json("run", two_steps(pausing=True), REQUEST, "--id", "p", status=3)
    engine.pipelines.steer("p", "Leave the red ones.")
    engine.resume("p", answer=True)
    assert threads(model) == [0, 0, 1]
    assert "Leave the red ones." in model.requests[2].prompt


def test_a_pointer_names_one_step_though_a_sub_recipe_counts_its_visits_anew(engine, model):
    step = {"tool": "run_skill", "thread": "one", "with": {"prompt": "Read", "text": "${{ item }}"}}
    recipe(json.dumps({"steps": {"read": step}}), "inner")
    each = {"sub_recipe": "inner", "for_each": [REQUEST, PLAN, REQUEST]}
    engine.run(json.dumps({"steps": {"each": each}}))
    first, second, third = (request.prompt for request in model.requests)
    (place,) = re.findall(r'same as the input "text" of (.*)\.', third)
    assert place in first and place not in second
