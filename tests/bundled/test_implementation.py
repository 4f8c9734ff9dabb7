"""The whole recipe: real Codex, real git, and real gh against the stand-in."""

import json
import os
import re
import venv
from pathlib import Path

import pytest

from tests.engine.repository.repositories import branches, commit, git, untouchable, write

RUN = ("run", "implementation")
PLAN, IMPLEMENT, REVIEW, AUDIT = (
    "make-plan",
    "implement-plan",
    "review-change",
    "audit-implementation",
)
DIAGNOSE = "analyze-pipeline-health"
OBJECTION = {"verdict": "request_changes", "findings": ["app.txt:2 is rude"]}


def nothing_is_held(github):
    return (github.labels(7), github.comments[7], branches(github.remote)) == ([], [], ["main"])


def test_an_issue_becomes_a_pull_request(release, kitchen, agents, github, repository, tmp_path):
    text = f"It's `touch {tmp_path}/ran` $(touch {tmp_path}/ran) ${{{{ inputs.task }}}}"
    url = github.add_issue(7, f"--force {text}", text)
    write(repository, {"app.txt": "my own edit\n"})
    before = untouchable(repository)
    agents.will(IMPLEMENT, shell="echo hello >>app.txt; git commit -am Mine")
    agents.will(REVIEW, shell="touch by-reviewer")

    result = kitchen(*RUN, "-i", f"issue_url={url}")

    (pull,) = github.pulls
    assert agents.used == [PLAN, IMPLEMENT, REVIEW, AUDIT, "describe-change"]
    assert pull["html_url"] in result["message"]
    assert "uncommitted changes" in result["message"]
    evidence = result["context"]["evidence"]
    assert git(github.remote, "rev-parse", "--short=12", pull["head"]) in evidence
    assert evidence in result["message"]
    assert pull["title"] == "Greet the user"
    assert pull["body"].startswith("Closes #7\n\nIt says hello.\n\n")
    assert f"## Evidence\n\n{evidence}" in pull["body"]
    log = git(github.remote, "log", "--format=%s", "--name-only", f"main..{pull['head']}")
    assert log == "Edit the app\n\napp.txt"
    assert text in agents.told(PLAN)[0]
    assert "+hello" in agents.told(REVIEW)[0]
    assert not (Path(result["context"]["work_dir"]) / "by-reviewer").exists()
    assert not (tmp_path / "ran").exists()
    assert github.labels(7) == github.comments[7] == []
    assert untouchable(repository) == before
    assert branches(repository) == ["main"]


def test_every_repair_is_tested_and_reviewed_again(kitchen, agents, repository):
    agents.will(IMPLEMENT, shell="echo broken >app.txt")
    agents.will("resolve-failures", shell="echo hello >app.txt")
    agents.will(REVIEW, **OBJECTION)
    agents.will("resolve-findings", shell="echo broken again >app.txt")
    agents.will("resolve-failures", shell="echo good day >app.txt")
    agents.will(AUDIT, verdict="incomplete", gaps=["No docs"])
    agents.will("resolve-findings", shell="echo Greets. >README")

    result = kitchen(*RUN, "Greet the user")

    assert agents.used == [
        *(PLAN, IMPLEMENT, "resolve-failures", REVIEW),
        *("resolve-findings", "resolve-failures", REVIEW, AUDIT),
        *("resolve-findings", REVIEW, AUDIT),
    ]
    assert "app.txt:broken again" in agents.told("resolve-failures")[1]
    assert "is rude" in agents.told("resolve-findings")[0]
    assert "No docs" in agents.told("resolve-findings")[1]
    branch = result["context"]["branch"]
    assert f"Left the branch `{branch}` in {repository}. It has no GitHub" in result["message"]
    assert git(repository, "ls-tree", "--name-only", branch).split() == ["README", "app.txt"]
    assert git(repository, "show", f"{branch}:app.txt") == "good day"


def test_a_rejected_review_frees_everything_before_the_diagnostics(kitchen, agents, github, model):
    kitchen.configure(review={"local_review_rounds": 1}, diagnostics={"post_run_analysis": True})
    github.add_issue(7)
    agents.will(REVIEW, **OBJECTION)
    agents.will(REVIEW, **OBJECTION)
    free = []
    model.script = lambda request: free.append(nothing_is_held(github)) or agents(request)

    result = kitchen(*RUN, "-i", "issue_url=7", exits=1)

    assert agents.used == [PLAN, IMPLEMENT, REVIEW, "resolve-findings", REVIEW, DIAGNOSE]
    assert free[-2:] == [False, True]
    assert github.pulls == []
    clone = Path(result["context"]["work_dir"])
    assert "is rude" in result["message"]
    assert f"is kept in {clone}" in result["message"]
    assert git(clone, "show", "HEAD:app.txt") == "one\nhello"
    assert "fix_review" in agents.told(DIAGNOSE)[0]
    assert "1 commit(s)" in kitchen.text("prune")
    assert clone.exists()


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"shell": "echo broken >app.txt"}, "The tests still fail"),
        ({"shell": "", "summary": "It already does."}, "No file has changed.*It already does"),
        ({"verdict": "stuck", "summary": "No key."}, "No key.*1 uncommitted file"),
    ],
)
def test_unfinished_work_is_never_a_success(answer, message, kitchen, agents, repository):
    agents.will(IMPLEMENT, **answer)
    result = kitchen(*RUN, "Greet", "-i", "test_fix_attempts=1", exits=1)
    assert re.search(message, result["message"], re.DOTALL)
    assert REVIEW not in agents.used
    assert branches(repository) == ["main"]


def test_config_sets_the_base_the_challenge_the_review_and_the_diagnostics(
    kitchen, agents, github, repository
):
    git(repository, "switch", "-c", "develop")
    develop = commit(repository, {"app.txt": "on develop\n"})
    git(repository, "push", "origin", "develop")
    git(repository, "switch", "main")
    kitchen.configure(
        branching={"default_base_branch": "develop"},
        plan={"adversarial_review_level": "full"},
        review={"local_review_rounds": 0},
        diagnostics={"post_run_analysis": True},
    )
    agents.will("challenge-plan", objections=["Too loud"])
    agents.will(PLAN)
    agents.will(PLAN, plan="Whisper it.")

    kitchen(*RUN, "Greet", "-i", "audit_impl=false")

    assert agents.used == [PLAN, "challenge-plan", PLAN, IMPLEMENT, "describe-change", DIAGNOSE]
    assert "Too loud" in agents.told(PLAN)[1]
    assert "Whisper it." in agents.told(IMPLEMENT)[0]
    (pull,) = github.pulls
    assert (pull["base"], git(github.remote, "rev-parse", f"{pull['head']}~")) == (
        "develop",
        develop,
    )


@pytest.mark.parametrize(("level", "challenge"), [("auto", ["challenge-plan"]), ("none", [])])
def test_a_risky_plan(level, challenge, kitchen, agents):
    kitchen.configure(plan={"adversarial_review_level": level})
    agents.will(PLAN, risk="high")
    agents.will(PLAN, verdict="blocked", plan="Which greeting?")
    agents.will("review-approach", advice=["Use the helper"])
    result = kitchen(*RUN, "Greet", "-i", "review_approach=true", exits=1)
    assert agents.used == [PLAN, "review-approach", *challenge, PLAN]
    assert "Which greeting?" in result["message"] and result["needs_answer"]
    shown = kitchen.text("status", result["pipeline_id"])
    assert "stopped, and needs your answer" in shown and "ask_the_issue" not in shown
    assert "needs your answer" in kitchen("prune")["kept"][result["pipeline_id"]]


@pytest.mark.parametrize("place", ["my app/.venv", "elsewhere"])
def test_with_an_environment_activated_the_clones_code_is_tested(
    place, kitchen, agents, repository, tmp_path, monkeypatch
):
    commit(repository, {"src/app.py": "WORKS = True\n"})
    venv.create(tmp_path / place, symlinks=True)
    editable = json.dumps({"url": repository.as_uri(), "dir_info": {"editable": True}})
    install = {"app.pth": f"{repository}/src", "app-1.dist-info/direct_url.json": editable}
    write(next((tmp_path / place).glob("lib/*/site-packages")), install)
    monkeypatch.setenv("PATH", f"{tmp_path / place}/bin:{os.environ['PATH']}")
    kitchen.configure(test_check={"command": "python3 -c 'import app; assert app.WORKS'"})
    agents.will(IMPLEMENT, shell="echo WORKS = 0 >src/app.py")

    result = kitchen(*RUN, "Break it", "-i", "test_fix_attempts=0", exits=1)

    assert result["context"]["baseline_status"] == "0"
    assert "AssertionError" in result["message"]


def test_open_pr_false_leaves_a_branch_and_github_alone(kitchen, github, repository):
    result = kitchen(*RUN, "Greet", "-i", "open_pr=false")
    assert branches(repository) == [result["context"]["branch"], "main"]
    assert (github.requests, branches(github.remote)) == ([], ["main"])
    kitchen.text("prune")
    assert not Path(result["context"]["work_dir"]).exists()


def test_a_rehearsal_touches_nothing_real(kitchen, model, github, repository, tmp_path):
    script = "steps: {implement: [{run: echo hello >>app.txt}, {say: {summary: Greeted}}]}"
    write(tmp_path, {"script.yaml": script})
    before = untouchable(repository)

    result = kitchen(*RUN, "-i", "issue_url=7", "--rehearse", tmp_path / "script.yaml")

    assert "This was a rehearsal" in result["message"]
    assert "+hello" in result["context"]["diff"]
    assert model.requests == github.requests == []
    assert branches(repository) == branches(github.remote) == ["main"]
    assert untouchable(repository) == before


def test_faults_in_the_setup_cost_no_tokens(kitchen, model, github, monkeypatch):
    github.add_issue(7)
    assert "`task` and `issue_url` is required" in kitchen.text(*RUN, exits=2)
    kitchen.configure(test_check={})
    assert "test_check.command" in kitchen.text(*RUN, "Greet", exits=2)
    kitchen.configure(test_check={"command": "pytets"})
    assert (
        "pytets: command not found"
        in kitchen(*RUN, "-i", "issue_url=7", "--id", "p", exits=3)["message"]
    )
    kitchen.text("cancel", "p")
    kitchen.configure(branching={"default_base_branch": "trunk"})
    assert "no branch `trunk`" in kitchen(*RUN, "Greet", exits=1)["message"]
    monkeypatch.delenv("GH_TOKEN")
    assert "gh auth login" in kitchen(*RUN, "Greet", exits=3)["message"]
    assert model.requests == []
    assert nothing_is_held(github)


@pytest.fixture
def implementing(kitchen, agents, github):
    """The process of the run `first`, which holds issue 7 and has begun to edit."""
    github.add_issue(7)
    agents.will(IMPLEMENT, hangs=True)
    process = kitchen.start(*RUN, "-i", "issue_url=7", "--id", "first")
    assert agents.hanging.wait(60)
    assert github.labels(7) == ["in-progress"]
    assert len(branches(github.remote)) == 2
    return process


def test_a_claimed_issue_is_refused_until_its_run_is_cancelled(implementing, kitchen, github):
    assert "has claimed" in kitchen(*RUN, "-i", "issue_url=7", exits=1)["message"]
    assert github.labels(7) == ["in-progress"]
    kitchen.text("cancel", "first")
    implementing.communicate(timeout=60)
    result = kitchen("status", "first")
    assert result["status"] == "cancelled"
    assert "1 uncommitted file(s), is kept in" in result["message"]
    assert nothing_is_held(github)


def test_a_dead_run_shows_what_it_holds_and_cancel_frees_it(implementing, kitchen, github):
    implementing.kill()
    implementing.wait()
    shown = kitchen.text("status", "first")
    assert "the claim on" in shown
    assert "the branch `kitchen-7-add-a-greeting" in shown
    kitchen.text("cancel", "first")
    assert nothing_is_held(github)


def test_a_crashed_run_resumes_where_it_was(implementing, kitchen, agents, github):
    implementing.kill()
    implementing.wait()
    assert kitchen("resume", "first")["status"] == "succeeded"
    assert agents.used == [PLAN, IMPLEMENT, REVIEW, AUDIT, "describe-change"]
    (pull,) = github.pulls
    assert git(github.remote, "show", f"{pull['head']}:app.txt") == "one\nhello"
    assert github.requests.count(("POST", "/repos/acme/app/issues/7/comments")) == 1


def test_an_outage_pauses_finished_work_and_an_issue_is_not_done_twice(kitchen, agents, github):
    url = github.add_issue(7)
    kitchen.configure(steps={"retry_delay": 0})
    github.intercept = lambda method, path: path.endswith("/pulls") and (503, {})
    paused = kitchen(*RUN, "-i", "issue_url=7", "--id", "p", "--no-wait", exits=3)
    assert (paused["waiting_for"], github.labels(7)) == ("outage", ["in-progress"])

    hiccups = iter([(503, {})])
    github.intercept = lambda method, path: method == "DELETE" and next(hiccups, None)
    assert (kitchen("resume", "p")["holdings"], github.labels(7)) == ([], [])

    spent = len(agents.used)
    assert "is open for this issue" in kitchen(*RUN, "-i", f"issue_url={url}", exits=1)["message"]
    assert (len(agents.used), len(github.pulls)) == (spent, 1)
