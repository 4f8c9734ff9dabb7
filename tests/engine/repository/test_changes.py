import os
import shutil

import pytest

from codex_kitchen.engine.tools.changes import MAX_DIFF
from codex_kitchen.engine.tools.unsaved import unsaved_work
from codex_kitchen.faults import StepFailed
from tests.engine.repository.repositories import commit, git, untouchable, write


def committed(run):
    return set(git(run.tree, "ls-tree", "-rz", "--name-only", "HEAD").split("\0")[:-1])


def test_every_kind_of_change_is_committed_once(repository, pipeline):
    commit(repository, {"gone.txt": "x", "folder/a": "x", "file": "x"})
    run = pipeline().begin()
    assert run.commit_changes(message="Nothing")["empty"]
    (run.tree / "gone.txt").unlink()
    (run.tree / "file").unlink()
    (run.tree / "folder").rename(run.tree / "moved")
    (run.tree / "folder").symlink_to("moved")
    odd = ["file/b", "--all", ":(x)*", "a\nb", "naïve 名.txt"]
    write(run.tree, dict.fromkeys(odd, "x"))
    message = "--amend $(x) `y`\n\n# Not a comment"

    first = run.commit_changes(message=message)
    assert first == {**first, "changed": True, "empty": False}
    assert run.commit_changes(message=message) == {**first, "changed": False}
    assert committed(run) == {"app.txt", "folder", "moved/a", *odd}
    assert git(run.tree, "log", "--format=%B", "refs/kitchen/start..") == message


def test_a_change_that_is_undone_is_empty(pipeline):
    run = pipeline().begin()
    assert not run.edit({"app.txt": "two\n"})["empty"]
    assert run.edit({"app.txt": "one\n"})["empty"]


def test_a_lock_left_by_a_crash_does_not_block(pipeline):
    run = pipeline().begin()
    write(run.tree, {".git/index.lock": "", f".git/refs/heads/{run.branch}.lock": ""})
    assert not run.edit({"new.txt": "x"})["empty"]


def test_nothing_that_an_agent_wrote_is_run(github, pipeline, git_config, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"bin:{os.environ['PATH']}")
    settings = """
        [core]
        hooksPath = .husky
        fsmonitor = ./tool
        [filter "tidy"]
        clean = ./tool
        [diff "pretty"]
        textconv = ./tool
        [diff]
        external = ./tool
    """
    git_config.write_text(git_config.read_text() + settings)
    run = pipeline().begin(open_pr="true")
    script = f"#!/bin/sh\necho $0 >>'{tmp_path}/ran'"
    hooks = ("pre-commit", "post-commit", "pre-push", "reference-transaction", "post-index-change")
    run.edit(dict.fromkeys(["tool", "bin/git", *(f".husky/{hook}" for hook in hooks)], script))
    run.edit({".gitattributes": "*.txt diff=pretty\napp.txt filter=tidy", "new.txt": "x"})
    os.utime(run.tree / "app.txt", (1, 1))
    run.commit_changes(message="Again")
    run.read_diff()
    run.discard_test_artifacts()
    run.push_to_remote()
    run.deliver_branch()
    run.end()
    unsaved_work(run.folder)
    assert not (tmp_path / "ran").exists()

    (run.tree / "bin/git").unlink()
    git(run.tree, "commit", "--allow-empty", "-m", "Plain git would have run them")
    assert "pre-commit" in (tmp_path / "ran").read_text()


def test_what_a_commit_would_spoil_is_refused_and_kept(repository, pipeline):
    commit(repository, {".gitattributes": "*.key filter=git-crypt"})
    run = pipeline().begin()
    with pytest.raises(StepFailed, match=r"'new\.key' needs a git filter"):
        run.edit({"new.key": "plain text"})
    (run.tree / "new.key").rename(run.tree / "big")
    os.truncate(run.tree / "big", 101 << 20)
    with pytest.raises(StepFailed, match="'big' is over 100 MiB"):
        run.commit_changes(message="Big")
    (run.tree / "big").unlink()
    git(run.tree, "init", "crate")
    with pytest.raises(StepFailed, match="'crate/' is a git repository of its own"):
        run.edit({"crate/main.rs": "x"})
    assert "1 uncommitted file(s), is kept in" in run.end()


def test_privately_ignored_files_are_never_committed(repository, pipeline, tmp_path):
    write(tmp_path, {"ignore": "*.swp"})
    write(repository, {".git/info/exclude": "notes"})
    git(repository, "config", "--global", "core.excludesFile", tmp_path / "ignore")
    run = pipeline().begin()
    run.edit(dict.fromkeys(["a.swp", "notes", "__pycache__/a", "out/b"], "x"))
    assert committed(run) == {"app.txt", "out/b"}


def test_a_diff_cannot_be_hidden_and_a_huge_one_is_cut(pipeline):
    run = pipeline().begin()
    (run.tree / "latin.txt").write_bytes(b"caf\xe9\n")
    run.edit({".gitattributes": "* -diff", "app.txt": "two\n", "many.txt": "line\n" * 50_000})
    result = run.read_diff()
    assert "-one\n+two" in result["diff"]
    assert "+caf\ufffd" in result["diff"]
    assert len(result["diff"]) < MAX_DIFF + 200
    assert result["diff"].endswith(f"`git diff {result['base_sha']} -- PATH`.]")
    assert "4 files changed" in result["stat"]


def test_the_local_diff_has_all_that_the_branch_changed(repository, pipeline):
    assert pipeline().read_local_diff()["empty"]
    git(repository, "branch", "mine")
    commit(repository, {"later-on-main.txt": "x"})
    git(repository, "switch", "mine")
    commit(repository, {"committed.txt": "x"})
    write(repository, {"app.txt": "two\n", "new.txt": "x"})
    before = untouchable(repository)

    result = pipeline().read_local_diff()
    assert [line.split()[0] for line in result["stat"].splitlines()[:-1]] == [
        "app.txt",
        "committed.txt",
    ]
    assert (result["new_files"], result["empty"]) == ("new.txt", False)
    assert untouchable(repository) == before


def test_work_is_unsaved_until_it_exists_elsewhere(repository, pipeline, tmp_path):
    assert unsaved_work(tmp_path) == ""
    run = pipeline().begin()
    assert unsaved_work(run.folder) == ""
    run.edit({"a": "x"})
    write(run.tree, {"b": "x"})
    assert unsaved_work(run.folder) == "1 commit(s) and 1 uncommitted file(s)"
    run.commit_changes(message="More")
    run.deliver_branch()
    git(repository, "branch", "-D", run.branch)
    assert unsaved_work(run.folder) == ""

    run.edit({"c": "x"})
    fetch = run.end().split("`")[1]
    assert unsaved_work(run.folder) == "1 commit(s)"
    assert os.system(f"cd '{repository}' && {fetch}") == 0
    assert unsaved_work(run.folder) == ""


def test_a_clone_that_cannot_be_read_counts_as_unsaved(pipeline):
    run = pipeline().begin()
    shutil.rmtree(run.tree / ".git/refs")
    assert "cannot be read" in unsaved_work(run.folder)
    write(run.folder, {"clone.json": '{"version": 2}'})
    assert "another version" in unsaved_work(run.folder)


def test_steps_out_of_order_say_what_is_missing(pipeline):
    run = pipeline()
    with pytest.raises(StepFailed, match="Put a `bootstrap_clone` step before"):
        run.read_diff()
    run.bootstrap_clone()
    with pytest.raises(StepFailed, match="Put `create_and_publish_branch` before"):
        run.deliver_branch()
