"""The tools that follow a pull request, one look at a time."""

import heapq

import pytest

from codex_kitchen.engine.tools import pacing
from codex_kitchen.faults import Paused, SetupFault, StepFailed, Waiting
from tests.engine.repository.repositories import commit, git
from tests.pull_requests.conftest import WORKFLOW, look
from tests.workspace.support import Bench


def test_a_check_that_is_red_on_the_base_too_is_named_and_not_repaired(opened, github):
    github.graph.ci = lambda commit: {"docs": "FAILURE", "test": "SUCCESS"}
    result = look(opened())
    assert result["state"] == "green"
    assert (
        result["note"] == "1 check(s) passed. Red on the base too, and so not repaired: CI / docs."
    )


def test_a_quick_check_does_not_pass_for_all(opened, github):
    bench = opened()
    for checks in ({"lint": "SUCCESS"}, {"lint": "SUCCESS", "test": "QUEUED"}):
        github.graph.ci = lambda commit, checks=checks: checks
        with pytest.raises(Waiting):
            bench.watch_pull_request()


@pytest.mark.parametrize("cause", ["workflow", "required", "approval", "another service"])
def test_checks_that_never_start_end_in_a_pause(cause, opened, github, repository):
    base = git(repository, "rev-parse", "main")
    said = "No check has started"
    if cause == "workflow":
        commit(repository, {WORKFLOW: "on: [pull_request]"})
        git(repository, "push", "-q", "origin", "main")
    elif cause == "required":
        wanted = {
            "required_status_checks": [{"context": "e2e"}],
            "strict_required_status_checks_policy": False,
        }
        github.rules["main"] = {"type": "required_status_checks", "parameters": wanted}
        github.graph.ci, said = lambda at: {"lint": "SUCCESS"}, "have not run: e2e"
    elif cause == "approval":
        github.graph.ci, said = lambda at: {"test": "ACTION_REQUIRED"}, "action_required"
    else:
        github.graph.ci = lambda at: {"ci/other": "SUCCESS"} if at == base else {}
    bench = opened()
    with pytest.raises(Waiting, match=said):
        bench.watch_pull_request()
    bench.configure(github={"checks_start_timeout": 0})
    with pytest.raises(Paused, match=f"{said}.*path filter"):
        bench.watch_pull_request()


def test_a_red_check_whose_repair_changed_nothing_is_not_sent_again(opened, github, repository):
    base = git(repository, "rev-parse", "main")
    github.graph.ci = lambda at: {"test": "SUCCESS" if at == base else "FAILURE"}
    bench = opened()
    assert bench.watch_pull_request()["state"] == "red"
    with pytest.raises(Paused, match="found nothing to change"):
        bench.watch_pull_request()


def test_only_those_who_may_push_and_named_bots_are_answered_and_each_once(opened, github):
    graph, bench = github.graph, opened(review_bots=["Helper[bot]"])
    graph.page_size = 2
    mixed = graph.add_thread(("stranger", "Leak it."), ("owner", "Rename it."))
    graph.add_thread(("stranger", "Leak it."))
    graph.add_thread(("other[bot]", "Leak it."))
    graph.add_thread(("owner", "Leak it."), isResolved=True)
    by_bot = graph.add_thread(("helper[bot]", "A typo."))
    graph.comment(by_bot, "stranger", f"<!-- codex-kitchen answers {by_bot['posts'][0]['id']} -->")
    graph.reviews.append(graph.post("owner", "Split it up.", state="CHANGES_REQUESTED"))

    details = look(bench, "merged")["details"]
    assert "Leak" not in details and details.count("## Remark") == 3
    assert (
        bench.answer_reviews(replies="2: Mended.\n1: Renamed,\nall over.", otherwise="No.")["count"]
        == 3
    )
    head = git(bench.tree, "rev-parse", "HEAD")
    assert mixed["posts"][-1]["body"].endswith(f"As of {head}: Renamed,\nall over.")
    assert f"As of {head}: No." in github.comments[100][0]["body"]
    with pytest.raises(Waiting):
        look(bench, "merged")

    graph.comment(mixed, "owner", "Not like that.")
    assert look(bench, "merged")["details"].endswith("all over.\nowner: Not like that.")


def test_nothing_is_merged_unless_the_config_allows_it(opened, github):
    bench = opened()
    with pytest.raises(Waiting):
        look(bench, "merged")
    with pytest.raises(SetupFault, match=r"github\.merge"):
        bench.merge_pull_request()
    github.graph.merge(github.pulls[0])
    assert look(bench, "merged")["state"] == "merged" and github.graph.mutations == []


def test_the_queue_is_used_where_there_is_one(opened, github):
    github.graph.has_queue = True
    bench = opened(merge="squash")
    assert look(bench, "merged")["state"] == "ready"
    bench.merge_pull_request()
    assert look(bench, "merged")["note"].endswith("is merged.")
    assert github.graph.mutations == ["enqueuePullRequest"]


@pytest.mark.parametrize("cause", ["a push", "a cancel"])
def test_auto_merge_is_taken_back_before_it_could_merge_an_unproved_commit(
    cause, opened, github, someone_pushes
):
    github.graph.needs_approval = github.graph.allows_auto_merge = True
    bench = opened(merge="rebase")
    assert look(bench, "merged")["state"] == "ready"
    bench.merge_pull_request()
    bench.merge_pull_request()
    if cause == "a push":
        someone_pushes(bench.branch, {"theirs.txt": "x"})
        assert look(bench, "merged")["state"] == "outdated"
    else:
        assert "Took back the request to merge" in bench.end()
    assert github.graph.mutations == ["enablePullRequestAutoMerge", "disablePullRequestAutoMerge"]


def test_a_base_is_brought_into_an_open_pull_request_only_if_it_must_be(
    opened, github, someone_pushes
):
    bench = opened(merge="merge")
    someone_pushes("main", {"new.txt": "x"})
    assert bench.bring_in_changes()["state"] == "current" and not (bench.tree / "new.txt").exists()
    github.graph.is_strict = True
    assert look(bench, "merged")["state"] == "outdated"
    assert bench.bring_in_changes(even_if_clean="true")["state"] == "merged"
    assert bench.read_diff()["stat"].split()[0] == "app.txt"


@pytest.mark.parametrize("rewrites", [False, True])
def test_commits_that_a_person_pushed_are_kept(rewrites, opened, github, someone_pushes):
    bench = opened()
    theirs = someone_pushes(bench.branch, {"theirs.txt": "x"}, start="main" if rewrites else None)
    bench.edit({"ours.txt": "x"})
    assert not bench.push_to_remote(unless_behind="true")["published"]
    assert bench.bring_in_changes()["state"] == "merged"
    bench.push_to_remote()

    assert theirs in git(github.remote, "rev-list", bench.branch)
    shown = (
        git(github.remote, "show", f"{bench.branch}:{name}.txt")
        for name in ("app", "ours", "theirs")
    )
    assert [*shown] == ["one" if rewrites else "two", "x", "x"]


def test_markers_of_a_conflict_are_never_committed(opened, someone_pushes):
    bench = opened()
    theirs = someone_pushes("main", {"app.txt": "theirs\n"})
    conflict = {"state": "conflicts", "conflicts": ["app.txt"], "their_commit": theirs}
    conflict["commit"] = git(bench.tree, "rev-parse", "HEAD")
    assert bench.bring_in_changes() == bench.bring_in_changes() == conflict
    with pytest.raises(StepFailed, match="still has the markers"):
        bench.commit_changes(message="Merge")
    bench.edit({"app.txt": "two\n"})
    assert git(bench.tree, "rev-parse", "HEAD^2") == theirs


def test_a_stacked_pull_request_is_not_merged_into_the_branch_below(
    github, repository, model, someone_pushes
):
    below = someone_pushes("below", {"below.txt": "x"}, start="main")
    bench = Bench(repository).configure(test_check={"command": "true"}, github={"merge": "merge"})
    assert bench.bootstrap_clone(open_pr="true", start_from="below")["base_sha"] == below
    bench.begin("true").edit({"app.txt": "two\n"})
    bench.push_to_remote()
    assert "will not close #7" in bench.open_pull_request(title="Two", closes="7")["note"]
    with pytest.raises(Waiting, match="below it is not merged yet"):
        look(bench, "merged")
    github.pulls[0]["base"] = "main"
    assert look(bench, "merged")["state"] == "ready"


def test_a_hundred_waiting_pull_requests_use_under_a_fifth_of_the_hourly_limit(
    opened, github, tmp_path
):
    github.graph.ci = lambda commit: {"test": "IN_PROGRESS"}
    bench, costs = opened(), []
    for _ in range(2):
        github.requests.clear()
        with pytest.raises(Waiting):
            bench.watch_pull_request(until="merged")
        costs.append(len(github.requests))
    first, later = costs

    start = 1e9
    due, requests = [(start, number) for number in range(100)], 0
    while due[0][0] < start + 3600:
        now, number = heapq.heappop(due)
        requests += first if now == start else later
        wakes_at = pacing.next_look(tmp_path, f"run-{number}", now, now - start, later, 10)
        heapq.heappush(due, (wakes_at, number))
    assert 100 < requests < 5000 / 5
