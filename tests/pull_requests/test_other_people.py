"""What others do to a pull request, its branch and its issue while a run is at work."""

from pathlib import Path

import pytest

from codex_kitchen.faults import Paused, SetupFault, StepFailed, Waiting
from tests.engine.repository.repositories import branches, git
from tests.pull_requests.conftest import look
from tests.workspace.support import Bench


def test_a_follow_up_never_moves_a_branch_of_the_users(github, bench, repository, someone_pushes):
    someone_pushes("feature", {"feature.txt": "x"}, start="main")
    github.add_pull("feature")
    git(repository, "branch", "feature", "main")
    cloned = bench.configure(test_check={"command": "true"}).bootstrap_clone(pull_request="100")
    bench.tree = Path(cloned["work_dir"])
    bench.edit({"app.txt": "two\n"})
    left = bench.deliver_branch()["branch"]
    assert git(repository, "rev-parse", "feature") == git(repository, "rev-parse", "main")
    assert git(repository, "show", f"{left}:app.txt") == "two"


def test_a_follow_up_checks_the_login_first(github, bench, someone_pushes):
    someone_pushes("feature", {"feature.txt": "x"}, start="main")
    github.add_pull("feature")
    github.about = github.about | {"allow_squash_merge": False}
    with pytest.raises(SetupFault, match="does not allow the merge method"):
        bench.configure(github={"merge": "squash"}).bootstrap_clone(pull_request="100")


@pytest.mark.parametrize("state", ["closed", "overtaken"])
def test_a_pull_request_that_ends_during_a_repair_is_left_alone(state, opened, github):
    bench = opened()
    github.graph.add_thread(("owner", "Rename it."))
    assert look(bench, "merged")["state"] == "remarks"
    github.pulls[0]["state"] = "closed"
    if state == "overtaken":
        github.graph.merge(github.pulls[0])
    assert bench.answer_reviews(otherwise="Done.")["count"] == 0
    bench.edit({"app.txt": "three\n"})
    assert bench.bring_in_changes()["state"] == "gone"
    result = look(bench, "merged")
    assert result["state"] == state
    assert f"commits: {git(bench.tree, 'rev-parse', '--short=12', 'HEAD')}" in result["note"]


def test_a_merge_with_a_further_commit_on_top_has_lost_nothing(opened, github, someone_pushes):
    bench = opened()
    someone_pushes(bench.branch, {"theirs.txt": "x"})
    github.graph.merge(github.pulls[0])
    result = look(bench, "merged")
    assert result["state"] == "merged" and "not one that this run has proved" in result["note"]


@pytest.fixture
def stacked(github, repository, model, someone_pushes):
    someone_pushes("below", {"below.txt": "x"}, start="main")
    github.add_pull("below")
    bench = Bench(repository).configure(test_check={"command": "true"}, github={"merge": "merge"})
    bench.bootstrap_clone(open_pr="true", start_from="below")
    bench.begin("true").edit({"app.txt": "two\n"})
    bench.push_to_remote()
    return bench


def test_a_stacked_pull_request_follows_the_one_below(stacked, github):
    stacked.open_pull_request(title="Two")
    below, ours = github.pulls
    with pytest.raises(Waiting, match="not merged yet"):
        look(stacked, "merged")
    below["state"] = "closed"
    with pytest.raises(Paused, match="pull/100, which was closed without being merged"):
        look(stacked, "merged")
    github.graph.merge(below)
    assert look(stacked, "merged")["state"] == "outdated" and ours["base"] == "main"
    assert look(stacked, "merged")["state"] == "ready"


@pytest.mark.parametrize("updates_first", [False, True])
def test_the_branch_below_may_be_deleted_before_ours_is_opened(updates_first, stacked, github):
    github.graph.merge(github.pulls[0])
    git(github.remote, "branch", "-D", "below")
    if updates_first:
        assert stacked.bring_in_changes()["state"] == "merged"
    stacked.open_pull_request(title="Two")
    assert github.pulls[1]["base"] == "main" and "below" not in branches(github.remote)


@pytest.mark.parametrize(("name", "inner"), [("", "1. x\n2. y"), ("Remark ", "1: x\n2: y\n3: z")])
def test_a_list_in_a_reply_stays_in_its_thread(name, inner, opened, github):
    bench = opened()
    threads = [github.graph.add_thread(("owner", text)) for text in ("Why?", "Rename it.")]
    look(bench, "merged")
    bench.answer_reviews(replies=f"{name}1: Reasons:\n{inner}\n{name}2: Renamed.")
    said = [thread["posts"][-1]["body"].partition(": ")[2] for thread in threads]
    assert said == [f"Reasons:\n{inner}", "Renamed."]


@pytest.mark.parametrize("status", ["DIRTY", "BEHIND"])
def test_a_stale_word_that_it_is_outdated_is_waited_out(status, opened, github, monkeypatch):
    bench = opened()
    monkeypatch.setattr(github.graph, "_status", lambda pull: status)
    with pytest.raises(Waiting, match="yet to see that it is up to date"):
        look(bench, "merged")


def test_a_strangers_claim_blocks_nothing_but_one_of_our_login_does(github, bench, monkeypatch):
    mark, add_comment = "<!-- codex-kitchen claim v1 other -->", github.add_comment
    without_role = {"author_association": "NONE"}
    monkeypatch.setattr(github, "add_comment", lambda *a: add_comment(*a, **without_role))
    for number, login in ((7, "stranger"), (8, "owner")):
        github.add_issue(number)
        add_comment(number, mark, user={"login": login}, **without_role)
    bench.bootstrap_clone(open_pr="true")
    assert bench.claim_and_resolve_issue(issue_url="7")["claimed"]
    with pytest.raises(StepFailed, match="Another run has claimed"):
        bench.claim_and_resolve_issue(issue_url="8")
    bench.release_issue()
    assert github.labels(7) == [] and len(github.comments[7]) == len(github.comments[8]) == 1


@pytest.mark.parametrize("conflicts", [False, True])
def test_history_that_a_person_purged_does_not_come_back(conflicts, opened, github, someone_pushes):
    bench = opened()
    files = {"app.txt": "purged\n"} | ({"both.txt": "theirs\n"} if conflicts else {})
    theirs = someone_pushes(bench.branch, files, start="main")
    bench.edit({"ours.txt": "x", "both.txt": "ours\n"})
    if conflicts:
        for _ in range(2):
            assert bench.bring_in_changes()["conflicts"] == ["both.txt"]
        bench.edit({"both.txt": "ours\n"})
    else:
        assert bench.bring_in_changes()["state"] == "merged"
    assert bench.bring_in_changes()["state"] == "current"
    bench.push_to_remote()
    assert git(github.remote, "rev-parse", f"{bench.branch}^@") == theirs
    shown = [git(github.remote, "show", f"{bench.branch}:{n}.txt") for n in ("app", "ours", "both")]
    assert shown == ["purged", "x", "ours"]
