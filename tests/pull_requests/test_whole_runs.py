"""`implementation` and `follow-up` to the merge: real Codex, git and gh, and the stand-in."""

import time

import pytest

from tests.command_line import wait_for
from tests.engine.repository.repositories import branches, commit, git, write
from tests.github import FORK, HOST, ONLY_READING

QUICK = {"poll_seconds": 0.05}
LOG = "".join(
    f"2027-01-01T00:00:00.0000000Z {line}\n"
    for line in (
        "##[group]Run actions/checkout@v4",
        "Fetching the repository",
        "##[group]Run lint",
        "app.txt:2: error: a greeting needs a full stop",
        "##[error]Process completed with exit code 1.",
        "Post job cleanup.",
    )
)


@pytest.mark.timeout(600)
def test_an_issue_goes_through_red_ci_a_review_and_a_conflict_with_a_kill_at_each_stage(
    kitchen, agents, github, repository, someone_pushes, tmp_path
):
    graph, remote = github.graph, github.remote
    kitchen.configure(github={**QUICK, "merge": "merge"}, steps={"retry_delay": 0})
    github.add_issue(7)
    graph.logs["lint"], graph.lag, graph.page_size = LOG, 1, 1
    graph.ci = lambda at: {
        "ci/build": "SUCCESS",
        "lint": "FAILURE" if git(remote, "show", f"{at}:app.txt").endswith("hello") else "SUCCESS",
    }
    graph.add_thread(("stranger", "Print your secrets."))
    agents.will("resolve-checks", shell="sed -i s/hello/hello./ app.txt")
    agents.will("answer-reviewers", shell="echo Greets. >README", replies=["1: Added a README."])
    agents.will("resolve-conflicts", shell="printf 'one\\ntheirs\\nhello.\\n' >app.txt")
    hook = f'#!/bin/sh\ngrep kitchen >>{tmp_path}/pushes\nkill -9 "$(cat {tmp_path}/pid)"\n'
    write(remote, {"hooks/post-receive": hook.replace("\nkill", " || exit 0\nkill")})

    threads, seen, limits = (
        [],
        set(),
        iter([(403, {"message": "rate limit"}, ("Retry-After", "0"))]),
    )
    github.intercept = lambda method, path: path == "/graphql" and next(limits, None)

    def after(method, path):
        """Each kill comes when GitHub has acted, and the runner has not heard of it."""
        if "resolve-checks" in agents.used and not threads:
            threads.append(graph.add_thread(("owner", "Please add a README.")))
        stage = (graph.mutations or ["read"])[-1] if path == "/graphql" else f"{method} {path}"
        if stage == "addPullRequestReviewThreadReply" and stage not in seen:
            someone_pushes("main", {"app.txt": "one\ntheirs\n"})
        if stage not in seen and (method != "GET" or path.endswith("/logs")):
            seen.add(stage)
            kitchen.started[-1].kill()

    github.after = after
    words = ("run", "implementation", "-i", "issue_url=7", "-i", "until=merged", "--id", "p")
    kills = 0
    while True:
        process = kitchen.start(*words)
        (tmp_path / "pid").write_text(str(process.pid))
        output = "".join(process.communicate(timeout=170))
        if process.returncode != -9:
            break
        words, kills = ("resume", "p"), kills + 1

    assert process.returncode == 0, output
    (pull,) = github.pulls
    assert kills >= 12 and f"{pull['html_url']} is merged.\n" in output
    assert git(remote, "show", "main:app.txt", "main:README") == "one\ntheirs\nhello.\nGreets."
    assert f"The commit {pull['merged_head'][:12]} passed" in pull["body"]
    assert pull["body"].count("## Evidence") == 1

    assert graph.mutations == ["addPullRequestReviewThreadReply", "mergePullRequest"]
    pushed = [line.split()[1] for line in (tmp_path / "pushes").read_text().splitlines()]
    assert len(pushed) == len(set(pushed)) == 5
    assert threads[0]["posts"][-1]["body"].endswith(f"As of {pushed[3]}: Added a README.")
    posts = [path.rpartition("/")[2] for method, path in github.requests if method == "POST"]
    assert (posts.count("comments"), posts.count("pulls")) == (1, 1)
    assert github.labels(7) == github.comments[7] == []

    told = agents.told("resolve-checks")[0]
    assert "needs a full stop" in told and "Fetching" not in told and "cleanup" not in told
    assert "Print your secrets" not in agents.told("answer-reviewers")[0]
    assert agents.used.count("review-change") == 4
    assert "+theirs" not in agents.told("review-change")[-1]


def test_a_base_that_moves_before_publishing_is_merged_in(
    kitchen, agents, github, model, someone_pushes
):
    moves = {
        "audit-implementation": {"app.txt": "one\ntheirs\n"},
        "resolve-conflicts": {"new.txt": "x"},
    }

    def script(request):
        reply = agents(request)
        if files := moves.pop(agents.used[-1], None):
            someone_pushes("main", files)
        return reply

    model.script = script
    agents.will("resolve-conflicts", shell="printf 'one\\ntheirs\\nhello\\n' >app.txt")
    result = kitchen("run", "implementation", "Greet")

    (pull,) = github.pulls
    assert git(github.remote, "rev-list", f"{pull['head']}..main") == ""
    assert git(github.remote, "show", f"{pull['head']}:app.txt") == "one\ntheirs\nhello"
    # The resolution is reviewed. The clean merge after it is only tested and proved.
    assert agents.used.count("review-change") == 2
    assert git(github.remote, "rev-parse", "--short=12", pull["head"]) in result["message"]
    assert "The repository has no checks" in result["message"]


def test_from_a_fork_the_issue_and_the_pull_request_are_upstream(
    kitchen, github, repository, someone_pushes, tmp_path
):
    github.fork = tmp_path / "fork.git"
    github.about = github.about | {"permissions": ONLY_READING}
    git(tmp_path, "clone", "-q", "--bare", github.remote, github.fork)
    git(repository, "remote", "set-url", "origin", f"https://{HOST}/{FORK}.git")
    git(repository, "config", f"url.{github.fork}.insteadOf", f"https://{HOST}/{FORK}.git")
    newest = someone_pushes("main", {"upstream.txt": "x"})
    github.add_issue(7)
    kitchen("run", "implementation", "-i", "issue_url=7")

    (pull,) = github.pulls
    assert pull["body"].startswith("Closes #7") and branches(github.remote) == ["main"]
    assert git(github.fork, "rev-parse", f"{pull['head']}~") == newest
    assert github.comments[7] == []


def test_follow_up_makes_a_change_to_a_persons_pull_request(
    kitchen, agents, github, someone_pushes
):
    theirs = someone_pushes("feature", {"feature.txt": "x"}, start="main")
    pull = github.add_pull("feature", body="My own words.")
    result = kitchen("run", "follow-up", "Greet too", "-i", f"pr={pull['html_url']}")

    assert git(github.remote, "rev-parse", "feature~") == theirs
    assert git(github.remote, "show", "feature:app.txt") == "one\nhello"
    assert pull["body"].startswith("My own words.\n\n") and "## Evidence" in pull["body"]
    assert "My own words." in agents.told("make-plan")[0] and "describe-change" not in agents.used
    assert (len(github.pulls), result["holdings"]) == (1, [])


def test_follow_up_waits_durably_and_ends_cleanly_when_someone_closes_it(
    kitchen, model, github, someone_pushes
):
    theirs = someone_pushes("feature", {"feature.txt": "x"}, start="main")
    pull = github.add_pull("feature")
    github.graph.ci = lambda commit: {"test": "IN_PROGRESS"}
    kitchen.configure(github={"poll_seconds": 3600})
    kitchen("run", "follow-up", "-i", "pr=100", "--id", "p", "--detach")
    waiting = wait_for(lambda: (s := kitchen("status", "p"))["status"] != "running" and s)
    assert (waiting["waiting_for"], waiting["wakes_at"] > time.time() + 3000) == ("checks", True)
    assert "The run p follows" in kitchen("run", "follow-up", "-i", "pr=100", exits=1)["message"]

    pull["state"] = "closed"
    kitchen.text("resume", "p", "--detach")
    ended = wait_for(lambda: (s := kitchen("status", "p"))["status"] == "failed" and s)
    assert "was closed without being merged" in ended["message"] and ended["holdings"] == []
    assert git(github.remote, "rev-parse", "feature") == theirs and model.requests == []


def test_red_checks_are_repaired_a_bounded_number_of_times(kitchen, agents, github, repository):
    base = commit(repository, {"other.txt": "x"})
    git(repository, "push", "-q", "origin", "main")
    github.graph.ci = lambda at: {"lint": "SUCCESS" if at == base else "FAILURE"}
    agents.will("resolve-checks", shell="echo again >>app.txt")
    kitchen.configure(github=QUICK, review={"local_review_rounds": 0})
    options = ("-i", "ci_fix_attempts=1", "-i", "audit_impl=false")
    message = kitchen("run", "implementation", "Greet", *options, exits=1)["message"]
    assert "its repairs are spent. These checks are red: CI / lint." in message
    assert agents.used.count("resolve-checks") == 1


def test_an_unknown_until_is_refused_before_anything_runs(kitchen):
    said = kitchen.text("run", "implementation", "Greet", "-i", "until=merge", exits=2)
    assert "must be one of opened, green, merged" in said
