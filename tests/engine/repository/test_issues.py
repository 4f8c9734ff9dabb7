import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from codex_kitchen.engine.tools.issues import MAX_DISCUSSION
from codex_kitchen.faults import PassingFault, StepFailed
from tests.engine.repository.repositories import git
from tests.github import HOST, NAME, URL


@pytest.fixture
def cloned(github, pipeline):
    github.add_issue(7)

    def make(**options):
        run = pipeline(**options)
        run.bootstrap_clone()
        return run

    return make


def test_a_claim_is_made_once_and_released(github, cloned, monkeypatch):
    monkeypatch.setenv("CODEX_KITCHEN_GITHUB__CLAIM_LABEL", "bot/at work?")
    github.add_issue(7, "It's $(broken)", None, labels=[{"name": "bug"}])
    github.add_comment(7, "Me too", user=None, author_association="NONE")
    run = cloned()
    first = run.claim_and_resolve_issue(issue_url=f"{URL}/issues/7", task="Be brief")
    assert run.claim_and_resolve_issue(issue_url="7", task="Be brief") == first
    assert first["request"] == (
        "Be brief\n\n# Issue 7, by owner (role in the repository: owner): It's $(broken)\n\n"
        "## Comment by ghost (role in the repository: none)\n\nMe too"
    )
    assert (github.labels(7), len(github.comments[7])) == (["bug", "bot/at work?"], 2)

    monkeypatch.setenv("CODEX_KITCHEN_GITHUB__CLAIM_LABEL", "changed-since")
    assert run.end() == f"Released the claim on {URL}/issues/7."
    assert (github.labels(7), len(github.comments[7])) == (["bug"], 1)


def test_an_issue_as_people_type_it(github, cloned):
    run = cloned()
    for typed in (
        " #7 ",
        f"{NAME}#7",
        f"{HOST}/ACME/App/issues/7/",
        f"{URL}/issues/7#issuecomment-1",
    ):
        assert run.claim_and_resolve_issue(issue_url=typed)["issue_number"] == "7"
    assert run.claim_and_resolve_issue(task=f"{URL}/issues/7")["claimed"]
    assert not run.claim_and_resolve_issue(task="7")["claimed"]
    assert [run.release_issue()["released"] for _ in range(2)] == [True, False]
    assert github.labels(7) == github.comments[7] == []


def test_issues_that_are_refused_are_left_as_they_were(github, cloned):
    github.add_issue(1, state="closed")
    github.add_issue(2, pull_request={})
    github.add_issue(3, labels=[{"name": "In-Progress"}])
    github.add_issue(4, repository_url=f"http://api.{HOST}/repos/acme/moved")
    run = cloned()
    for reference, message in {
        "1": "is closed",
        f"{URL}/pull/2": "is a pull request",
        "3": "is labelled `in-progress`",
        "4": "not an issue of",
        "5": "has no issue 5",
        "acme/other#7": "not an issue of",
        f"https://other.localhost/{NAME}/issues/7": "not an issue of",
        "--help": "names no issue",
    }.items():
        with pytest.raises(StepFailed, match=message):
            run.claim_and_resolve_issue(issue_url=reference)
    assert run.end() == ""
    assert {method for method, _ in github.requests} == {"GET"}


def test_an_issue_needs_a_github_remote(pipeline):
    with pytest.raises(StepFailed, match="no GitHub remote"):
        pipeline().begin().claim_and_resolve_issue(issue_url="7")


def test_a_renamed_repository_is_followed(repository, github, cloned):
    git(repository, "remote", "set-url", "origin", f"git@{HOST}:acme/old.git")
    github.intercept = lambda _, path: path == "/repos/acme/old" and (200, {"full_name": NAME})
    assert cloned().claim_and_resolve_issue(issue_url=f"{URL}/issues/7")["claimed"]


def test_a_long_discussion_is_paged_and_cut_and_hides_no_claim(github, cloned):
    for n in range(230):
        github.add_comment(7, f"Remark {n}. " + "x" * 500)
    request = cloned().claim_and_resolve_issue(issue_url="7")["request"]
    assert "Say hello." in request
    assert "Remark 229." in request
    assert "comments are left out" in request
    assert len(request) < MAX_DISCUSSION + 1000

    loser = cloned()
    with pytest.raises(StepFailed, match="Another run has claimed this issue"):
        loser.claim_and_resolve_issue(issue_url="7")
    loser.end()
    assert github.labels(7) == ["in-progress"]


def test_of_two_machines_that_claim_at_once_one_wins(github, cloned):
    both_have_looked = threading.Barrier(2, timeout=20)

    def hold_back(method, path):
        if method == "POST" and path.endswith("comments"):
            both_have_looked.wait()

    runs = [cloned(), cloned()]
    github.intercept = hold_back
    with ThreadPoolExecutor() as pool:
        tries = [pool.submit(run.claim_and_resolve_issue, issue_url="7") for run in runs]
    (loser,) = (run for run, tried in zip(runs, tries, strict=True) if tried.exception())
    assert loser.end() == ""
    (claim,) = github.comments[7]
    assert loser.folder.name not in claim["body"]
    assert github.labels(7) == ["in-progress"]


def test_a_claim_cut_short_is_held_then_finished_or_released(github, cloned):
    machine = {}
    run, other = cloned(machine=machine), cloned(machine=machine)
    github.intercept = lambda method, _: method == "POST" and (502, {"message": "Bad Gateway"})
    with pytest.raises(PassingFault):
        run.claim_and_resolve_issue(issue_url="7")
    with pytest.raises(StepFailed, match="codex-kitchen cancel run-1"):
        other.claim_and_resolve_issue(issue_url="7")

    limited = 403, {"message": "API rate limit exceeded"}
    github.intercept = lambda _, path: "labels" in path and limited
    with pytest.raises(PassingFault, match="rate limit"):
        run.claim_and_resolve_issue(issue_url="7")
    with pytest.raises(StepFailed, match="rate limit"):
        run.end()
    assert len(github.comments[7]) == 1
    github.intercept = lambda *_: None
    assert "Released the claim" in run.end()
    assert github.labels(7) == github.comments[7] == []


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ([("Retry-After", "120")], 120),
        ([("X-RateLimit-Remaining", "0"), ("X-RateLimit-Reset", "1900")], 900),
        ([("X-RateLimit-Remaining", "12"), ("X-RateLimit-Reset", "1900")], 60),
    ],
)
def test_a_rate_limit_says_how_long_to_wait(headers, seconds, github, cloned, monkeypatch):
    run = cloned()
    monkeypatch.setattr("codex_kitchen.git.github.time.time", lambda: 1000)
    github.intercept = lambda *_: (403, {"message": "API rate limit exceeded"}, *headers)
    with pytest.raises(PassingFault) as fault:
        run.claim_and_resolve_issue(issue_url="7")
    assert fault.value.wait == seconds
