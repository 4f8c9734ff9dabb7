import pytest

from codex_kitchen.engine.tools.branches import branch_name
from codex_kitchen.engine.tools.unsaved import unsaved_work
from codex_kitchen.faults import PassingFault, SetupFault, StepFailed
from tests.engine.repository.repositories import branches, commit, git, write


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("7 Add a --version flag", "kitchen-7-add-a-version-flag-abc123"),
        ("Café ../.lock @{x} $(y)", "kitchen-cafe-lock-x-y-abc123"),
        ("修复", "kitchen-abc123"),
        ("word " * 99, f"kitchen-{'word-' * 8}abc123"),
        ("Make pluralize handle internationalization", "kitchen-make-pluralize-handle-abc123"),
        (f"{'a' * 38} b c", f"kitchen-{'a' * 38}-b-abc123"),
        ("a" * 50, f"kitchen-{'a' * 40}-abc123"),
    ],
)
def test_branch_names(title, name):
    assert branch_name("kitchen-", title, "abc123def") == name


def test_a_pull_request_is_opened_once(github, pipeline):
    run = pipeline().begin(open_pr="true")
    assert run.create_and_publish_branch(title="Other")["branch"] == run.branch
    head = run.edit({"new.txt": "x"})["commit"]
    run.push_to_remote()
    text = {"title": "@/file {owner}\n" + "t" * 300, "body": "$(x) " * 20_000, "closes": "7"}
    assert run.open_pull_request(**text) == run.open_pull_request(**text)

    (pull,) = github.pulls
    assert (pull["head"], pull["base"]) == (run.branch, "main")
    assert pull["title"].startswith("@/file {owner} ttt")
    assert pull["body"].startswith("Closes #7\n\n$(x) $(x)")
    assert run.end(succeeded=True) == ""
    assert git(github.remote, "rev-parse", run.branch) == head
    assert unsaved_work(run.folder) == ""


def test_githubs_reason_for_refusing_a_pull_request_is_shown(github, pipeline):
    with pytest.raises(StepFailed, match="No commits between") as failure:
        pipeline().begin(open_pr="true").open_pull_request(title="Nothing")
    assert not isinstance(failure.value, PassingFault)


def test_an_empty_branch_is_deleted_and_the_work_is_kept(github, pipeline):
    run = pipeline().begin(open_pr="true")
    run.edit({"new.txt": "x"})
    assert branches(github.remote) == [run.branch, "main"]
    message = run.end()
    assert f"Deleted the empty branch `{run.branch}`" in message
    assert f"1 commit(s), is kept in {run.tree}" in message
    assert branches(github.remote) == ["main"]
    assert run.holdings.all() == []


def test_someone_elses_commit_is_neither_overwritten_nor_deleted(repository, github, pipeline):
    run = pipeline().begin(open_pr="true")
    theirs = commit(repository, {"theirs.txt": "x"})
    git(repository, "push", "origin", f"main:{run.branch}")
    run.edit({"ours.txt": "x"})
    with pytest.raises(StepFailed, match="rejected"):
        run.push_to_remote()
    assert "stays on the remote" in run.end()
    assert git(github.remote, "rev-parse", run.branch) == theirs
    assert unsaved_work(run.folder) == "1 commit(s)"


def test_a_branch_that_cannot_be_deleted_stays_held(github, pipeline):
    run = pipeline().begin(open_pr="true")
    write(github.remote, {"hooks/pre-receive": "#!/bin/sh\necho Protected by a rule; exit 1"})
    with pytest.raises(StepFailed, match="Protected by a rule"):
        run.end()
    (github.remote / "hooks/pre-receive").unlink()
    assert "Deleted the empty branch" in run.end()


def test_unpushed_commits_are_never_published(repository, github, pipeline):
    commit(repository, {"private.txt": "x"})
    run = pipeline().begin(open_pr="false")
    with pytest.raises(StepFailed, match="a push would publish them"):
        run.push_to_remote()
    assert branches(github.remote) == ["main"]
    git(repository, "push", "origin", "main")
    assert run.push_to_remote()["published"]


def test_a_remote_with_another_name_and_a_relative_path(repository, pipeline, tmp_path):
    git(repository, "clone", "--bare", ".", tmp_path / "backup.git")
    git(repository, "remote", "add", "my.backup", "../backup.git")
    run = pipeline().begin(open_pr="true")
    assert branches(tmp_path / "backup.git") == ["main"]
    run.push_to_remote()
    assert branches(tmp_path / "backup.git") == [run.branch, "main"]


def test_with_no_remote_the_branch_is_left_in_the_repository(repository, pipeline):
    run = pipeline().begin(open_pr="true")
    run.edit({"new.txt": "x"})
    with pytest.raises(StepFailed, match="no remote"):
        run.push_to_remote()
    with pytest.raises(StepFailed, match="no GitHub remote"):
        run.open_pull_request(title="Greet")
    assert run.deliver_branch() == run.deliver_branch()
    assert branches(repository) == [run.branch, "main"]


def test_a_rehearsal_reaches_neither_the_remote_nor_github(github, pipeline):
    url = github.add_issue(7)
    run = pipeline(rehearsal=True).begin(open_pr="true")
    run.edit({"new.txt": "x"})
    results = [
        run.claim_and_resolve_issue(issue_url=url),
        run.create_and_publish_branch(),
        run.push_to_remote(),
        run.open_pull_request(title="Greet"),
        run.deliver_branch(),
    ]
    assert all("rehearsal" in result["note"] for result in results)
    assert run.end() == ""
    assert (github.requests, branches(github.remote)) == ([], ["main"])


def test_a_branch_that_the_user_has_taken_up_is_kept_and_can_make_room(repository, pipeline):
    run = pipeline().begin()
    assert "has no new commits" in run.deliver_branch()["note"]
    git(repository, "switch", "--quiet", run.branch)
    commit(repository, {"mine.txt": "x"})
    run.edit({"new.txt": "x"})
    with pytest.raises(SetupFault, match=f"git branch -m {run.branch} {run.branch}-mine"):
        run.deliver_branch()
    git(repository, "branch", "-m", run.branch, f"{run.branch}-mine")
    assert "no new commits" not in run.deliver_branch()["note"]
    assert (repository / "mine.txt").exists()
