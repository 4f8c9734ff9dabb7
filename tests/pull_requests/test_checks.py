"""Which checks count, and which are waited for."""

import pytest

from codex_kitchen.faults import Paused, Waiting
from codex_kitchen.git import workflows
from tests.engine.repository.repositories import commit, git, write
from tests.pull_requests.conftest import WORKFLOW, look


@pytest.fixture
def jobs(github, repository, monkeypatch):
    """Sets checks that are all named `CI / test`: each a conclusion, workflow, run and attempt."""
    graph, base = github.graph, git(repository, "rev-parse", "main")
    plain_check, plain_route, listed = graph._check, github._route, {}

    def check(at, key, job):
        conclusion, workflow, run, attempt = job
        node = plain_check(at, key, conclusion) | {"name": "test"}
        node["checkSuite"]["workflowRun"]["databaseId"] = run
        node["checkSuite"]["workflowRun"]["workflow"]["databaseId"] = workflow
        listed[node["databaseId"]] = run, attempt
        return node

    def route(method, parts, query, body):
        if parts[:2] != ["actions", "runs"]:
            return plain_route(method, parts, query, body)
        newest = max(each for each in listed.values() if each[0] == int(parts[2]))
        return 200, {"jobs": [{"id": job} for job in listed if listed[job] == newest]}

    monkeypatch.setattr(graph, "_check", check)
    monkeypatch.setattr(github, "_route", route)

    def set_jobs(ours, on_base=()):
        graph.ci = lambda at: {str(n): job for n, job in enumerate(on_base if at == base else ours)}

    return set_jobs


RED = ("FAILURE", 1, 1, 1)


@pytest.mark.parametrize(
    ("later", "on_base", "state"),
    [
        pytest.param(("SUCCESS", 1, 1, 1), [], "red", id="a matrix"),
        pytest.param(("SUCCESS", 2, 2, 1), [], "red", id="another workflow"),
        pytest.param(("SKIPPED", 1, 2, 1), [], "red", id="skipped in a later run"),
        pytest.param(("SUCCESS", 1, 2, 1), [], "green", id="a later run"),
        pytest.param(("SUCCESS", 1, 1, 2), [], "green", id="a later attempt"),
        pytest.param(RED, [("SUCCESS", 1, 9, 1), ("FAILURE", 1, 9, 1)], "red", id="half the base"),
    ],
)
def test_a_red_job_counts_until_it_is_run_again(later, on_base, state, jobs, opened):
    jobs([RED, later], on_base)
    assert look(opened())["state"] == state


@pytest.mark.parametrize(
    ("triggers", "is_expected"),
    [
        ("on: push", True),
        ("\ufeffon:\r\n  pull_request:\r\n", True),
        ("on: [pull_request_target]", True),
        ("'on': {push: {paths: ['src/**']}}", True),
        ("on: {push: {branches: ['**']}}", True),
        ("on: {push: {branches: ['*']}}", False),
        ("on: {push: {branches-ignore: [main], tags: ['v*']}}", True),
        ("on: {push: {tags: ['v*']}, schedule: []}", False),
        ("on: {push: {tags-ignore: ['v*']}}", False),
        ("on: {pull_request: {types: [closed]}}", False),
        ("on: {pull_request: {branches: [main]}}", False),
        ("on: {pull_request: {branches: 'releases?/v[0-9]+.*'}}", True),
        ("on: {pull_request: {branches: ['release/**', '!**.x']}}", False),
        ("on: {pull_request: {branches-ignore: ['release/*']}}", False),
        ("on: {pull_request: {paths: ['*.py']}}", False),
        ("on: {pull_request: {paths: ['**/README.md']}}", True),
        (r"on: {pull_request: {paths: ['src/c\+\+.py']}}", True),
        ("on: {pull_request: {paths: ['**.py', '!src/**', 'src/c*']}}", True),
        ("on: {pull_request: {paths-ignore: ['**.md']}}", True),
        ("on: {pull_request: {paths-ignore: ['**.md', 'src/**']}}", False),
        ("on: {pull_request: {paths: ['[z-a]', '[', {}]}}", False),
        ("on: [", False),
    ],
)
def test_which_workflows_check_a_pull_request(triggers, is_expected, tmp_path):
    write(tmp_path, {WORKFLOW: triggers})
    change = workflows.Change("release/v10.x", "kitchen/greet", ["README.md", "src/c++.py"])
    assert workflows.would_check(tmp_path, change) == is_expected


def test_a_workflow_that_is_filtered_out_gets_only_a_short_wait(opened, repository):
    commit(repository, {WORKFLOW: "on: {pull_request: {paths: ['src/**']}}"})
    git(repository, "push", "-q", "origin", "main")
    bench = opened()
    with pytest.raises(Waiting, match="may yet start"):
        look(bench)
    bench.configure(github={"poll_seconds": 0.001})
    assert look(bench)["note"] == "The repository has no checks for it."


def test_checks_once_seen_are_expected_again_until_a_resume_does_without(opened, github):
    bench = opened(poll_seconds=0.001)
    first = git(bench.tree, "rev-parse", "HEAD")
    github.graph.ci = lambda at: {"test": "FAILURE"} if at == first else {}
    assert look(bench)["state"] == "red"
    bench.edit({"app.txt": "three\n"})
    bench.push_to_remote()
    with pytest.raises(Waiting, match="No check has started"):
        look(bench)
    bench.configure(github={"poll_seconds": 0.001, "checks_start_timeout": 0})
    with pytest.raises(Paused, match="goes on without checks"):
        look(bench)
    result = look(bench)
    assert result["state"] == "green" and result["note"].startswith("No checks ran")


def test_a_required_check_that_is_red_on_the_base_pauses_a_merge(opened, github):
    wanted = {
        "required_status_checks": [{"context": "docs"}],
        "strict_required_status_checks_policy": False,
    }
    github.rules["main"] = {"type": "required_status_checks", "parameters": wanted}
    github.graph.ci = lambda at: {"docs": "FAILURE", "lint": "FAILURE"}
    github.graph.needs_approval = github.graph.allows_auto_merge = True
    with pytest.raises(Paused, match=r"block the merge: CI / docs\."):
        look(opened(merge="merge"), "merged")
