"""Work as people have it: by label, in a text file, in order, and in the background."""

import json
import os
import signal

import pytest

from tests.bundled.conftest import agents, kitchen  # noqa: F401
from tests.command_line import as_json, recipe, wait_for, write
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import git
from tests.fleet.support import ERRAND, desk, errands, mark, ran, statuses, unmark, until_begun

IMPLEMENT = "implement-plan"


def listed(*entries):
    return write(desk() / "tasks.yaml", json.dumps(entries, indent=1))


def files_of(folder, branch):
    return git(folder, "ls-tree", "--name-only", branch).split()


def test_a_label_gives_the_open_issues_that_have_it(kitchen, github):  # noqa: F811
    ready = {"labels": [{"name": "for the kitchen"}]}
    github.add_issue(1, "Wave", **ready)
    github.add_issue(2, "Unlabelled")
    github.add_issue(3, "Closed", state="closed", **ready)
    github.add_issue(4, "A pull request", pull_request={}, **ready)
    command = "fleet", "implementation", "--label", "for the kitchen", "-i", "until=opened"

    assert "Issue 1: succeeded" in kitchen.text(*command)
    github.add_issue(5, "Bow", **ready)
    assert statuses(kitchen(*command)) == ["succeeded"] * 2
    assert [pull["body"].partition("\n")[0] for pull in github.pulls] == ["Closes #1", "Closes #5"]


def test_an_entry_starts_from_the_branch_of_the_one_that_it_comes_after(
    kitchen,  # noqa: F811
    agents,  # noqa: F811
    repository,  # noqa: F811
):
    agents.will(IMPLEMENT, shell="touch first")
    agents.will(IMPLEMENT, shell="touch second")
    tasks = listed({"task": "Second", "after": "one"}, {"task": "First", "id": "one"})
    second, first = kitchen("fleet", "implementation", tasks)["dispatches"]
    assert files_of(repository, first["context"]["branch"]) == ["app.txt", "first"]
    assert files_of(repository, second["context"]["branch"]) == ["app.txt", "first", "second"]


@pytest.mark.parametrize("since", ["open", "merged", "closed"])
def test_its_pull_request_is_stacked_unless_that_one_has_been_merged_since(
    kitchen,  # noqa: F811
    agents,  # noqa: F811
    github,  # noqa: F811
    since,
):
    agents.will(IMPLEMENT, shell="touch first")
    first, second = {"task": "First", "id": "one"}, {"task": "Second", "after": ["one"]}
    command = "fleet", "implementation", listed(first), "-i", "until=opened"
    kitchen(*command)
    (below,) = github.pulls
    if since != "open":
        below["state"] = "closed"
    if since == "merged":
        below["merged_head"] = git(github.remote, "rev-parse", below["head"])
        git(github.remote, "branch", "--move", "--force", below["head"], "main")
    listed(first, second)

    fleet = kitchen(*command, exits=3 if since == "closed" else 0)

    if since == "closed":
        assert "closed unmerged" in fleet["dispatches"][1]["message"]
        return
    above = github.pulls[1]
    assert above["base"] == (below["head"] if since == "open" else "main")
    assert "first" in files_of(github.remote, above["head"])


BRANCHING = """
    ingredients: {task: {required: true}, start_from: {}, merged: {}}
    steps:
      work:
        constant: x
        capture: {branch: "${{ inputs.task }}", merged: "${{ inputs.merged }}"}
        on_success: done
      done: {action: stop, message: "from ${{ inputs.start_from }}"}
"""


def test_of_several_it_is_stacked_on_the_one_that_has_the_others_work(repo):
    tasks = listed(
        {"task": "a", "id": "a"},
        {"task": "b", "id": "b", "after": "a"},
        {"task": "c", "id": "c", "merged": "true"},
        {"task": "d", "id": "d"},
        {"task": "into-a", "id": "into-a", "after": "a", "merged": "true"},
        {"task": "chained", "after": ["a", "b", "c"]},
        {"task": "above", "after": "into-a"},
        {"task": "forked", "after": ["b", "d"]},
    )
    *_, chained, above, forked = as_json("fleet", recipe(BRANCHING), tasks, status=3)["dispatches"]
    assert (chained["message"], above["message"]) == ("from b", "from a")
    assert (forked["status"], "only one" in forked["message"]) == ("pending", True)


def test_what_comes_after_a_failure_is_held_back_until_that_is_mended(repo):
    mark("fail-a")
    entries = {"task": "c", "after": "b"}, {"task": "b", "id": "b", "after": "a"}
    command = "fleet", recipe(ERRAND), listed(*entries, {"task": "a", "id": "a"}, "d")
    fleet = as_json(*command, status=1)
    assert (statuses(fleet), ran()) == (["pending", "pending", "failed", "succeeded"], ["a", "d"])
    assert [each["message"] for each in fleet["dispatches"][:2]] == [
        "Held back. It comes after 'b', which has not begun.",
        "Held back. It comes after 'a', which has failed.",
    ]
    unmark("fail-a")
    began = [each["started_at"] for each in as_json(*command, "--retry-failed")["dispatches"]]
    assert began[2] < began[1] < began[0]


def test_a_detached_fleet_goes_on_alone_and_resume_all_restarts_it(repo):
    mark("hold-a")
    safe = ERRAND.replace("tool: run_cmd", "tool: run_cmd\n        safe_to_repeat: true")
    command = *errands("a", "b", text=safe), "--parallel", 1
    started = as_json(*command, "--detach")
    until_begun("a")
    assert "running already" in as_json(*command, "--detach", status=2)["error"]
    assert as_json("resume", "--all")["fleets"] == []

    def standing():
        return as_json("status", started["fleet_id"])

    os.kill(started["process_id"], signal.SIGTERM)
    wait_for(lambda: not standing()["running"])
    unmark("hold-a")
    assert as_json("resume", "--all")["fleets"] == [started["fleet_id"]]
    wait_for(lambda: not standing()["running"])
    assert standing()["counts"] == {"succeeded": 2}
    assert as_json("resume", "--all") == {"resumed": [], "fleets": [], "left": {}}
