"""`implementation` with a person in the loop, after a failure, and inside another recipe."""

import threading
from pathlib import Path

import pytest

from tests.engine.repository.repositories import branches, git, write

RUN = ("run", "implementation", "--id", "p")
PLAN, IMPLEMENT, REPAIR = "make-plan", "implement-plan", "resolve-failures"
REVIEW, AUDIT = "review-change", "audit-implementation"


def test_a_plan_is_shown_revised_when_rejected_and_carried_out_when_approved(kitchen, agents):
    agents.will(PLAN, plan="Use A.")
    agents.will(PLAN, plan="Use B, then.")
    assert "Use A." in kitchen(*RUN, "Greet", "-i", "approve_plan=true", exits=3)["message"]

    asked_again = kitchen("reject", "p", "use B instead", exits=3)
    assert (asked_again["paused_for"], agents.used) == ("confirm", [PLAN, PLAN])
    assert "use B instead" in agents.told(PLAN)[1] and "Use B, then." in asked_again["message"]

    kitchen("approve", "p", "Keep it short")
    for skill in (IMPLEMENT, AUDIT):
        assert all(words in agents.told(skill)[0] for words in ("Use B, then.", "Keep it short"))


def test_a_plan_that_is_rejected_without_a_word_ends_the_run(kitchen, agents):
    kitchen(*RUN, "Greet", "-i", "approve_plan=true", exits=3)
    assert "The plan was rejected" in kitchen("reject", "p", exits=1)["message"]
    assert agents.used == [PLAN]


def test_the_planners_question_is_posted_and_its_answer_is_read(kitchen, agents, github):
    github.add_issue(7)
    agents.will(PLAN, verdict="blocked", plan="Which greeting?")
    failed = kitchen(*RUN, "-i", "issue_url=7", exits=1)
    (question,) = github.comments[7]
    assert question["body"].endswith("Which greeting?") and github.labels(7) == []
    assert question["html_url"] in failed["message"]
    assert "retry p --from claim" in failed["message"]

    github.add_comment(7, "Say good day.")
    retried = kitchen("retry", "p", "--from", "claim")
    assert failed["needs_answer"] and "needs_answer" not in retried["context"]
    assert "Say good day." in agents.told(PLAN)[1]


def test_a_retry_keeps_the_work_takes_the_claim_again_and_gives_the_hint(
    kitchen, agents, github, model
):
    github.add_issue(7)
    agents.will(IMPLEMENT, shell="echo broken >app.txt; echo kept >work.txt")
    agents.will(REPAIR, shell="echo still broken >app.txt")
    shown = kitchen.text(*RUN, "-i", "issue_url=7", "-i", "test_fix_attempts=1", exits=1)
    assert "codex-kitchen retry p" in shown and github.labels(7) == []
    failed = kitchen("status", "p")
    clone = Path(failed["context"]["work_dir"])
    assert failed["steps"][-1]["commit"] == git(clone, "rev-parse", "HEAD")
    write(clone, {"mended.txt": "by hand\n"})
    agents.will(REPAIR, shell="echo hello >app.txt")
    labels = []
    model.script = lambda request: labels.append(github.labels(7)) or agents(request)

    pipeline = kitchen("retry", "p", "--hint", "Just write hello.")

    assert agents.used[:5] == [PLAN, IMPLEMENT, REPAIR, REPAIR, REVIEW]
    assert ["Just write hello." in text for text in agents.told(REPAIR)] == [False, True]
    assert "still broken" in agents.told(REPAIR)[1]
    assert labels[0] == ["in-progress"] and github.labels(7) == []
    (pull,) = github.pulls
    files = git(github.remote, "ls-tree", "--name-only", pull["head"]).split()
    assert files == ["app.txt", "mended.txt", "work.txt"]
    assert pipeline["steps"][: len(failed["steps"])] == failed["steps"]


def test_a_retry_pauses_while_another_has_the_claim_and_is_refused_once_pruned(
    kitchen, agents, github
):
    github.add_issue(7)
    agents.will(IMPLEMENT, verdict="stuck")
    kitchen(*RUN, "-i", "issue_url=7", exits=1)
    github.issues[7]["labels"] = [{"name": "in-progress"}]
    assert "is labelled" in kitchen("retry", "p", exits=3)["message"]
    assert agents.used == [PLAN, IMPLEMENT]

    kitchen("cancel", "p")
    kitchen("prune", "p", "--discard-work")
    assert "have been deleted" in kitchen("retry", "p", exits=2)["error"]


def test_as_a_sub_recipe_it_is_retried_inside_and_its_pull_request_is_named(
    kitchen, agents, github, repository
):
    outer = """{"steps": {
        "work": {"sub_recipe": "implementation", "with": {"task": "Greet"}, "on_success": "done"},
        "done": {"action": "stop", "message": "All done."}}}"""
    write(repository, {".codex/kitchen/recipes/outer.yaml": outer})
    agents.will(IMPLEMENT, verdict="stuck")
    agents.will(IMPLEMENT, shell="")
    kitchen("run", "outer", "--id", "p", exits=1)

    pipeline = kitchen("retry", "p")

    assert agents.used[:4] == [PLAN, IMPLEMENT, IMPLEMENT, REVIEW]
    assert pipeline["message"].startswith("All done.")
    assert github.pulls[0]["html_url"] in pipeline["message"]


@pytest.mark.parametrize("slow_write", ["/comments", "/labels", "/pulls"])
def test_a_write_to_github_that_a_cancel_overtakes_is_undone_or_named(kitchen, github, slow_write):
    is_writing, may_finish = threading.Event(), threading.Event()

    def be_slow(method, path):
        if method == "POST" and path.endswith(slow_write):
            is_writing.set()
            may_finish.wait(60)

    github.add_issue(7)
    github.intercept = be_slow
    runner = kitchen.start(*RUN, "-i", "issue_url=7")
    assert is_writing.wait(60)
    cancel = kitchen.start("cancel", "p")
    assert "cleaning up" in cancel.stderr.readline()
    may_finish.set()
    runner.communicate(timeout=60)

    pipeline = kitchen("status", "p")
    assert (pipeline["status"], github.labels(7), github.comments[7]) == ("cancelled", [], [])
    if slow_write == "/pulls":
        assert github.pulls[0]["html_url"] in pipeline["message"]
    else:
        assert branches(github.remote) == ["main"]
