"""The set-up, the private copies and the package caches."""

import io
import os
import subprocess
import venv
import zipfile

import pytest

from codex_kitchen.faults import SetupFault, StepFailed
from tests.engine.repository.repositories import commit, git, untouchable, write
from tests.releases import ROOT
from tests.workspace.support import PYTHON, Bench, serving


def committed(bench):
    return git(bench.tree, "ls-tree", "-r", "--name-only", "HEAD").split("\n")


def test_the_set_up_makes_what_no_commit_holds_and_none_of_it_is_committed(release, bench):
    commit(bench.project, {".gitignore": "_version.py\n", "lock": "old\n"})
    setup = "echo 1 >_version.py\nmkdir dist; touch dist/a new.lock; echo new >lock\necho Built."
    bench.configure(
        workspace={"setup": setup}, test_check={"command": "cat _version.py dist/a new.lock"}
    )
    assert bench.begin().set_up_workspace()["stdout"] == "Built.\n"
    assert bench.set_up_workspace()["stdout"] == ""
    assert bench.test()["passed"]
    bench.discard_test_artifacts()
    bench.edit({"app.txt": "two\n"})
    assert git(bench.tree, "diff", "--name-only", "HEAD~", "HEAD") == "app.txt"
    assert bench.test()["passed"]
    proved = bench.prove()
    assert (proved["error"], proved["only_in_clone"]) == ("", [])


def test_a_recipe_with_no_set_up_step_still_gets_it(bench):
    bench.configure(workspace={"setup": "touch ready"}, test_check={"command": "test -e ready"})
    assert bench.begin().test()["passed"]


def test_a_failed_set_up_quotes_its_cause_and_keeps_its_output(bench):
    setup = "echo 'error: no such package' >&2; false && true\necho Too far."
    bench.configure(workspace={"setup": setup}).begin()
    with pytest.raises(
        SetupFault, match=r"status 1\.\nerror: no such package\n.*doctor"
    ) as failure:
        bench.set_up_workspace()
    assert failure.value.result["stdout"] == ""


def test_copied_files_arrive_and_are_never_committed(release, bench):
    commit(bench.project, {".gitignore": ".env\n*.mo\n", "locale/de/app.po": "x"})
    files = {".env": "API_SECRET=made-up-secret\n", "locale/de/app.mo": "x", "unasked.mo": "x"}
    write(bench.project, files)
    bench.configure(
        workspace={"copy": [".env", "locale/**/*.mo", "absent"]},
        test_check={"command": "cat .env locale/de/app.mo; test ! -e unasked.mo"},
    )
    assert bench.begin().set_up_workspace()["note"].startswith("Nothing matches absent")
    assert bench.test()["stdout"] == "API_SECRET=[redacted]\nx"

    write(bench.tree, {".gitignore": "!.env\n"})
    bench.commit_changes(message="Ignore nothing", keep=".env\nlocale")
    assert committed(bench) == [".gitignore", "app.txt", "locale/de/app.po"]
    assert bench.prove()["error"] == ""
    with pytest.raises(StepFailed, match=r"'leak\.txt' holds the value of API_SECRET"):
        bench.edit({"leak.txt": "made-up-secret"})


@pytest.mark.parametrize("entry", ["../elsewhere", "/etc/hostname", "~/.npmrc"])
def test_nothing_is_copied_from_outside_the_repository(entry, bench):
    with pytest.raises(SetupFault, match="outside the repository"):
        bench.configure(workspace={"copy": entry}).begin()


@pytest.mark.parametrize("is_link", [False, True])
def test_nothing_in_a_clone_leads_to_the_users_files(is_link, bench, tmp_path):
    theirs = bench.project
    commit(theirs, {".gitignore": ".venv\nnode_modules\n", "package.json": "{}"})
    venv.create(tmp_path / "kept" if is_link else theirs / ".venv", symlinks=True)
    if is_link:
        (theirs / ".venv").symlink_to(tmp_path / "kept")
    write(next(theirs.glob(".venv/lib/*/site-packages")), {"library/__init__.py": "N = 7"})
    write(theirs, {"node_modules/left/index.js": "x"})
    (theirs / "node_modules/app").symlink_to(theirs)
    before = untouchable(theirs), next(theirs.glob(".venv/lib/*/*/library/*.py")).read_text()

    bench.begin()
    vandal = "find .venv/lib node_modules/left node_modules/app/app.txt -type f -exec tee {} +"
    subprocess.run(vandal, shell=True, cwd=bench.tree, input=b"spoilt", check=True)
    activated = ". .venv/bin/activate; python -c 'import sys; print(sys.prefix)'"
    prefix = subprocess.check_output(["bash", "-c", activated], cwd=bench.tree, text=True)

    assert prefix == f"{bench.tree}/.venv\n"
    assert (
        untouchable(theirs),
        next(theirs.glob(".venv/lib/*/*/library/*.py")).read_text(),
    ) == before


def test_the_links_in_a_released_clone_become_copies(bench):
    write(bench.project, {".venv/bin/check": "#!/bin/sh\necho copied", ".gitignore": ".venv"})
    bench.configure(test_check={"command": ".venv/bin/check"}).begin()
    subprocess.run("rm -r .git/kitchen .venv/bin/check", shell=True, cwd=bench.tree, check=True)
    (bench.tree / ".venv/bin/check").symlink_to(bench.project / ".venv/bin/check")
    assert bench.test()["stdout"] == "copied\n"


def test_a_project_in_a_monorepo_can_write_at_its_top(release, repository, model):
    commit(repository, {"services/api/main.txt": "x"})
    bench = Bench(repository / "services/api")
    (bench.project / ".git/info/exclude").unlink()
    os.removedirs(bench.project / ".git/info")
    checks = "test -e main.txt -a -e ../../installed; ! touch ../../.git/x"
    bench.configure(workspace={"setup": "touch ../../installed"}, test_check={"command": checks})
    assert bench.start()["passed"]


def wheel_of(name):
    about = f"{name}-1.0.dist-info"
    files = {
        f"{name}.py": "WORD = 'hello'\n",
        f"{about}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/RECORD": "",
    }
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return content.getvalue()


def test_an_agent_adds_a_package_and_its_lock_file_is_committed(
    release, kitchen, agents, repository, monkeypatch
):
    # Loopback is private to the sandbox, so a host on it is reached only through the proxy.
    uv = f"env -u NO_PROXY -u no_proxy {(ROOT / '.tools/uv/bin/uv').resolve()}"
    monkeypatch.setenv("UV_PYTHON", PYTHON)
    wheel = "greeting-1.0-py3-none-any.whl"
    index = {
        "/greeting/": f'<a href="/{wheel}">{wheel}</a>'.encode(),
        f"/{wheel}": wheel_of("greeting"),
    }
    with serving(index) as (port, asked):
        manifest = f"""
            [project]
            name = "app"
            version = "1"
            requires-python = ">=3.11"
            [[tool.uv.index]]
            url = "http://127.0.0.1:{port}/"
            default = true
        """
        write(repository, {"pyproject.toml": manifest, "app.py": ""})
        subprocess.run(f"{uv} lock -q", shell=True, cwd=repository, check=True)
        commit(repository, {"Makefile": f"test:\n\t{uv} run python app.py\n"})
        kitchen.configure(
            workspace={"setup": f"{uv} sync --locked", "hosts": ["127.0.0.1"]},
            test_check={"command": "make test"},
        )
        work = f"{uv} add greeting && echo import greeting >app.py && make test && echo it passes"
        agents.will("implement-plan", shell=work)
        branch = kitchen("run", "implementation", "Greet")["context"]["branch"]

    assert "it passes\n" in agents.told("implement-plan")[0]
    assert "To add a package, declare it in" in agents.told("implement-plan")[0]
    changed = git(repository, "diff", "--name-only", "main", branch).split()
    assert changed == ["app.py", "pyproject.toml", "uv.lock"]
    assert f"/{wheel}" in asked


def test_a_cache_stays_warm_between_runs_and_a_proof_has_its_own(bench):
    setup = 'mkdir -p "$UV_CACHE_DIR"; echo x >>"$UV_CACHE_DIR/runs"'
    sections = {
        "workspace": {"setup": setup},
        "test_check": {"command": 'cat "$UV_CACHE_DIR/runs"'},
    }
    bench.configure(**sections).start()
    second = Bench(bench.project, "second")
    assert second.start()["stdout"] == "x\nx\n"
    assert second.prove()["stdout"] == "x\n"
