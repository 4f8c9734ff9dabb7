import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from codex_contracts.tools import TOOLS as DECLARED
from codex_kitchen.faults import StepFailed
from tests.engine.repository.repositories import (
    branches,
    commit,
    git,
    new_repository,
    untouchable,
    write,
)


def test_every_git_tool_can_be_repeated():
    assert all(tool.safe_to_repeat for tool in DECLARED.values() if tool.uses_git)


def test_the_work_starts_from_the_base_branch_and_leaves_the_user_alone(
    repository, pipeline, monkeypatch
):
    base = git(repository, "rev-parse", "main")
    git(repository, "switch", "-qc", "mine")
    commit(repository, {"mine.txt": "x"})
    write(repository, {"app.txt": "unsaved"})
    before = untouchable(repository)
    run = pipeline()
    with monkeypatch.context() as as_in_a_hook:
        as_in_a_hook.setenv("GIT_DIR", str(repository / ".git"))
        as_in_a_hook.setenv("GIT_INDEX_FILE", str(repository / ".git/index"))
        result = run.bootstrap_clone()
        run.begin().edit({"new.txt": "x"})
        run.deliver_branch()

    assert result["base_sha"] == base
    assert "your uncommitted changes" in result["note"]
    assert git(repository, "ls-tree", "--name-only", run.branch).split() == ["app.txt", "new.txt"]
    assert untouchable(repository) == before


def test_a_finished_clone_is_kept_and_a_half_made_one_is_made_again(pipeline):
    run = pipeline()
    write(run.folder, {"clone/.git/half": ""})
    first = run.bootstrap_clone()
    write(Path(first["work_dir"]), {"work.txt": "x"})
    assert run.bootstrap_clone() == first
    assert sorted(p.name for p in Path(first["work_dir"]).glob("*.txt")) == ["app.txt", "work.txt"]


def test_a_pull_request_starts_from_the_remote_and_a_local_branch_from_here(
    repository, github, pipeline
):
    theirs = commit(repository, {"theirs.txt": "x"})
    git(repository, "push", "-q", "origin", "main")
    git(repository, "reset", "-q", "--hard", "HEAD~")
    ours = commit(repository, {"unpushed.txt": "x"})

    remote = pipeline().bootstrap_clone(open_pr="true")
    assert (remote["base_sha"], remote["publish"]) == (theirs, True)
    assert "1 unpushed commit" in remote["note"]
    local = pipeline().bootstrap_clone(open_pr="false")
    assert (local["base_sha"], local["publish"], local["note"]) == (ours, False, "")


@pytest.mark.parametrize(
    "layout", ["shallow", "partial", "sparse", "borrowing", "worktree", "only-remote-base"]
)
def test_other_kinds_of_checkout(layout, repository, pipeline, tmp_path):
    base = commit(repository, {"app.txt": "two\n", "lib/deep.txt": "deep"})
    git(repository, "switch", "-qc", "other")
    commit(repository, {"app.txt": "three\n"})
    git(repository, "config", "uploadpack.allowFilter", "true")
    user, url = tmp_path / "checkout", repository.as_uri()
    how = {
        "shallow": ["clone", "--depth=1", "-b", "main", url, user],
        "partial": ["clone", "--filter=blob:none", url, user],
        "sparse": ["clone", "--filter=blob:none", "--sparse", "--depth=1", "-b", "main", url, user],
        "borrowing": ["clone", "--shared", repository, user],
        "worktree": ["worktree", "add", "--detach", user],
        "only-remote-base": ["clone", repository, user],
    }
    git(repository, *how[layout])
    run = pipeline(source_dir=str(user)).begin()
    assert (run.tree / "app.txt").read_text() == "two\n"
    assert (run.tree / "lib/deep.txt").read_text() == "deep"
    head = run.edit({"new.txt": "x"})["commit"]
    run.deliver_branch()
    assert git(user, "rev-list", "-2", run.branch).split() == [head, base]


def test_the_user_is_told_that_lfs_files_are_not_fetched(repository, pipeline):
    commit(repository, {".gitattributes": "*.bin filter=lfs", "model.bin": "a pointer"})
    assert "Git LFS" in pipeline().bootstrap_clone()["note"]


def test_a_project_in_a_subfolder(repository, pipeline):
    commit(repository, {"services/api/main.txt": "x"})
    assert (pipeline(source_dir="services/api").begin().tree / "main.txt").exists()
    write(repository, {"new/file.txt": "x"})
    with pytest.raises(StepFailed, match="has no folder new/"):
        pipeline(source_dir="new").bootstrap_clone()


@pytest.mark.parametrize("spell", [str, Path.as_uri])
def test_a_remote_as_the_source_gets_the_branch_by_a_push(spell, repository, pipeline, tmp_path):
    remote = tmp_path / "bare.git"
    git(repository, "clone", "--bare", ".", remote)
    run = pipeline(source_dir=spell(remote)).begin()
    head = run.edit({"new.txt": "x"})["commit"]
    assert branches(remote) == ["main"]
    run.deliver_branch()
    assert run.end(succeeded=True) == ""
    assert git(remote, "rev-parse", run.branch) == head


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"base_branch": "develop"}, "no branch `develop`. It has main. Set `branching"),
        ({"base_branch": "main~0"}, "cannot be the name of a branch"),
        ({"base_branch": "--all"}, "no branch `--all`"),
        ({"source_dir": "nowhere"}, "no folder and no URL"),
        ({"source_dir": "--upload-pack=x"}, "no folder and no URL"),
        ({"source_dir": "../plain"}, "not a git repository"),
        ({"source_dir": "../empty"}, "Make a first commit"),
    ],
)
def test_bad_input_is_named(inputs, message, pipeline, tmp_path):
    (tmp_path / "plain").mkdir()
    git(tmp_path, "init", "empty")
    run = pipeline(**inputs)
    with pytest.raises(StepFailed, match=message):
        run.bootstrap_clone()
    assert run.end() == ""


def test_a_base_branch_that_the_remote_lacks(repository, github, pipeline):
    git(repository, "branch", "develop")
    with pytest.raises(StepFailed, match=r"acme/app\.git has no branch `develop`\. Push it"):
        pipeline(base_branch="develop").bootstrap_clone(open_pr="true")


def test_commits_carry_the_identity_that_the_user_has_in_that_repository(
    repository, pipeline, git_config
):
    git_config.write_text("[commit]\ngpgSign = true\n[gpg]\nprogram = false\n")
    with pytest.raises(StepFailed, match=r"git config --global user\.name"):
        pipeline().bootstrap_clone()
    assert pipeline(rehearsal=True).begin().edit({"new.txt": "x"})["commit"]

    git(repository, "config", "commit.gpgSign", "false")
    git(repository, "config", "user.name", "Zoë At Work")
    git(repository, "config", "user.email", "work@example.invalid")
    run = pipeline().begin()
    run.edit({"new.txt": "x"})
    assert git(run.tree, "log", "-1", "--format=%an %ce") == "Zoë At Work work@example.invalid"


@pytest.mark.parametrize("token", ["", "expired"])
def test_a_missing_login_matters_only_for_a_pull_request(token, github, pipeline, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", token)
    with pytest.raises(StepFailed, match=r"gh auth login --hostname github\.localhost"):
        pipeline().bootstrap_clone(open_pr="true")
    assert pipeline().bootstrap_clone(open_pr="false")["on_github"]


def test_missing_or_old_programs_are_named(github, pipeline, tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    for name in ("sh", "env", "git"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with pytest.raises(StepFailed, match="needs `gh`"):
        pipeline().bootstrap_clone(open_pr="true")
    (tmp_path / "bin/git").unlink()
    write(tmp_path, {"bin/git": "#!/bin/sh\necho git version 2.31.9"})
    with pytest.raises(StepFailed, match=r"needs git 2\.32"):
        pipeline().bootstrap_clone()


def test_a_remote_that_wants_a_password_is_never_asked_about(pipeline, tmp_path, monkeypatch):
    class WantsPassword(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="git"')
            self.end_headers()

    write(tmp_path, {"ask": f"#!/bin/sh\ntouch '{tmp_path}/asked'"})
    monkeypatch.setenv("GIT_ASKPASS", str(tmp_path / "ask"))
    monkeypatch.setenv("SSH_ASKPASS", str(tmp_path / "ask"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), WantsPassword) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://s3cret@127.0.0.1:{server.server_port}/app.git"
        with pytest.raises(StepFailed, match="terminal prompts disabled") as failure:
            pipeline(source_dir=url).bootstrap_clone()
        server.shutdown()
    assert "s3cret" not in str(failure.value)
    assert not (tmp_path / "asked").exists()


def test_a_virtual_environment_is_copied_and_imports_the_clones_code(repository, pipeline):
    commit(repository, {"src/app.py": "WHO = 'user'"})
    subprocess.run(
        [sys.executable, "-m", "venv", "--without-pip", repository / ".venv"], check=True
    )
    packages = next(repository.glob(".venv/lib/*/site-packages"))
    write(packages, {"_app.pth": f"{repository}/src\n", "library/__init__.py": "N = 7"})
    script = f'#!/bin/sh\n"{repository}/.venv/bin/python" -c "$1"'
    write(repository, {".venv/bin/tool": script})

    run = pipeline().begin()
    run.edit({"src/app.py": "WHO = 'clone'"})
    code = "import app, library; print(app.WHO, library.N)"
    assert subprocess.check_output([run.tree / ".venv/bin/tool", code]) == b"clone 7\n"
    run.discard_test_artifacts()
    assert git(run.tree, "ls-files") == "app.txt\nsrc/app.py"
    assert (run.tree / ".venv/bin/tool").exists()


def test_node_modules_are_copied_and_workspace_links_stay_in_the_clone(repository, pipeline):
    commit(repository, {".gitignore": "node_modules/\n", "ui/package.json": "{}", "ui/a.js": "old"})
    files = ("node_modules/left/index.js", "node_modules/.cache/x", "ui/node_modules/pad/index.js")
    write(repository, dict.fromkeys(files, "installed"))
    (repository / "node_modules/@acme").mkdir()
    (repository / "node_modules/@acme/ui").symlink_to("../../ui")

    run = pipeline().begin()
    run.edit({"ui/a.js": "new"})
    assert (run.tree / "node_modules/@acme/ui/a.js").read_text() == "new"
    assert [(run.tree / file).exists() for file in files] == [True, True, True]


def test_submodules_are_checked_out_and_cannot_be_changed(
    repository, pipeline, git_config, tmp_path
):
    git(tmp_path, "config", "--global", "protocol.file.allow", "always")
    new_repository(tmp_path / "library", {"lib.txt": "one"})
    git(repository, "submodule", "add", "../library", "vendor/lib")
    git(repository, "submodule", "add", "../library", "unused")
    commit(repository, {"app.txt": "two"})
    git(repository, "submodule", "deinit", "-f", "unused")

    run = pipeline().begin()
    assert (run.tree / "vendor/lib/lib.txt").exists()
    assert not (run.tree / "unused/lib.txt").exists()
    with pytest.raises(StepFailed, match=r"'vendor/lib/lib\.txt' lies in a submodule"):
        run.edit({"vendor/lib/lib.txt": "two"})
    assert not run.edit({"app.txt": "three", "vendor/lib/lib.txt": "one"})["empty"]

    # The submodule's `.git` is a file in the tree, so it can be aimed at other settings.
    own = new_repository(run.tree / "__pycache__", {"lib.txt": "one"})
    git(own, "config", "filter.mark.clean", f"touch '{tmp_path}/ran'; cat")
    write(own, {".git/info/attributes": "* filter=mark"})
    git(own, "fetch", tmp_path / "library")
    git(own, "reset", "--soft", "FETCH_HEAD")
    write(run.tree, {"vendor/lib/.git": f"gitdir: {own}/.git"})
    run.edit({"app.txt": "four"})
    run.read_diff()
    run.end()
    assert not (tmp_path / "ran").exists()
    git(run.tree, "add", "--all")
    assert (tmp_path / "ran").exists()
