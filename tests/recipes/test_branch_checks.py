"""What validation refuses of steps that run at once."""

import json

import pytest

from codex_kitchen.recipes.reading.loading import validate_recipe
from tests.command_line import write

COMMAND = {"tool": "run_cmd", "with": {"cmd": "true"}}


def agent(cwd="", **keys):
    return {"tool": "run_skill", "with": {"prompt": "Go", "cwd": cwd}, **keys}


def both(a, b):
    return {"both": {"parallel": ["a", "b"]}, "a": a, "b": b}


def each(step, **keys):
    return {"each": step | {"for_each": ["x", "y"]} | keys}


def inner(**given):
    return {"sub_recipe": "inner", "with": given}


INNER = {
    "ingredients": {"where": {}},
    "steps": {"edit": agent("${{ inputs.where }}", capture={"verdict": "x"})},
}


@pytest.mark.parametrize(
    ("steps", "rules"),
    [
        (both(COMMAND, COMMAND), []),
        (both(agent("one"), agent("two")), []),
        (both(agent(), agent(sandbox="read-only")), []),
        (both(agent(), agent()), ["shared-folder"]),
        (both(agent("one/"), agent("./one/inside")), ["shared-folder"]),
        (both(agent("${{ inputs.source_dir }}"), agent("one")), ["shared-folder"]),
        (both(agent(), {"tool": "test_check"}), ["shared-folder"]),
        (both(agent("one"), inner(where="one")), ["shared-folder"]),
        (both(agent("one"), inner(where="two")), []),
        (both({"tool": "bootstrap_clone"}, {"tool": "deliver_branch"}), ["shared-folder"]),
        (both(*[COMMAND | {"capture": {"x": "1"}}] * 2), ["shared-capture"]),
        (both(COMMAND | {"capture_list": {"verdict": "1"}}, inner()), ["shared-capture"]),
        (both(COMMAND, {"action": "stop"}), ["bad-branch"]),
        (both(COMMAND, {"parallel": ["both"]}), ["bad-branch", "bad-branch"]),
        (both(COMMAND, COMMAND | {"on_success": "a"}), ["unused-route"]),
        ({"both": {"parallel": ["a", "a"]}, "a": COMMAND}, ["bad-branch"]),
        ({"both": {"parallel": []}}, ["bad-branch"]),
        ({"both": {"parallel": ["inner", "innre"]}}, ["bad-branch"]),
        (each(agent()), []),
        (each(agent(), max_parallel=2), ["shared-folder"]),
        (each(agent("work/${{ item }}"), max_parallel=2), []),
        (each(inner(where="${{ item }}"), max_parallel=2), []),
        (each(inner(where="one"), max_parallel=2), ["shared-folder"]),
        (each(COMMAND, capture={"x": "1"}), ["shared-capture"]),
        (both(agent("one", thread="t"), agent("two", thread="t")), ["shared-thread"]),
        (both(agent("one", thread="t"), agent("two", thread="u")), []),
        (each(agent("${{ item }}", thread="t"), max_parallel=2), ["shared-thread"]),
        (each(agent(thread="t")), []),
        ({"a": agent(thread="${{ inputs.task }}")}, ["bad-name"]),
        ({"a": COMMAND | {"thread": "t"}}, ["misplaced-key"]),
        (each(COMMAND, max_parallel=0), ["bad-value"]),
        (each(COMMAND, for_each="${{ item }}"), ["unknown-reference"]),
        (
            each(COMMAND, on_result=[{"when": "result.stdout", "route": "each"}]),
            ["unknown-reference"],
        ),
        (each({"action": "confirm"}), ["misplaced-key"]),
        ({"a": COMMAND | {"max_parallel": 2}}, ["misplaced-key"]),
        ({"a": {"constant": "${{ item }}"}}, ["unknown-reference"]),
    ],
)
def test_findings(tmp_path, steps, rules):
    write(tmp_path / "inner.yaml", json.dumps(INNER))
    file = write(tmp_path / "r.yaml", json.dumps({"steps": steps}, indent=1))
    assert [finding.rule for finding in validate_recipe(file, tmp_path)] == rules


def test_a_misspelt_branch_is_given_the_nearest_step(tmp_path):
    steps = {"both": {"parallel": ["lnit"]}, "lint": COMMAND}
    file = write(tmp_path / "r.yaml", json.dumps({"steps": steps}))
    (error,) = (each for each in validate_recipe(file, tmp_path) if each.severity == "error")
    assert (error.message, error.suggestion) == (
        "There is no step or recipe `lnit`.",
        "Did you mean `lint`?",
    )
