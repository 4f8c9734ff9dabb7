import json
import os
import re
import subprocess

import pytest

from codex_kitchen.cli.commands.init import init
from codex_kitchen.config.settings import load_settings
from codex_kitchen.errors import KitchenError
from codex_kitchen.onboarding.config_file import ConfigFile
from codex_kitchen.onboarding.detection import propose_base_branch
from codex_kitchen.onboarding.proposal import Proposal
from tests.command_line import as_json, kitchen
from tests.engine.repository.conftest import git_config, repository  # noqa: F401
from tests.engine.repository.repositories import commit, git, write
from tests.onboarding.servers import fetching_from
from tests.releases import ROOT

NODE_TEST = "require('node:test')('it', () => require('assert').equal(require('{}'), 1))\n"


@pytest.fixture
def here(repository, monkeypatch):  # noqa: F811
    monkeypatch.chdir(repository)
    return repository


@pytest.fixture
def offline_npm(monkeypatch):
    """No test's project has a package to fetch, so no host is ever asked."""
    for name, value in {"offline": "true", "registry": "http://127.0.0.9"}.items():
        monkeypatch.setenv(f"npm_config_{name}", value)


def test_the_proposed_base_branch(here, tmp_path):
    git(here, "branch", "-m", "release/1")
    assert propose_base_branch(here) == "release/1"
    git(here, "branch", "master")
    assert propose_base_branch(here) == "master"
    git(here, "clone", ".", tmp_path / "copy")
    git(tmp_path / "copy", "switch", "master")
    assert propose_base_branch(tmp_path / "copy") == "release/1"
    assert propose_base_branch(tmp_path) == "main"


@pytest.mark.parametrize(
    "command", ["pytest -k 'a: b' \"$X\" # é 🙂\n\ttrue", "a\n\n b\n", "true", "a\u2028b"]
)
def test_the_config_reads_back_as_given_and_names_its_schema(here, command):
    init(test_command=command, base_branch="1.10", trial=False)
    settings = load_settings(here)
    assert (settings.test_command, settings.value("branching.default_base_branch")) == (
        command,
        "1.10",
    )
    config = here / ".codex/kitchen/config.yaml"
    schema = config.parent / re.search(r"\$schema=(.*)", config.read_text())[1]
    assert "test_check" in json.loads(schema.read_text())["properties"]


def test_a_config_is_never_overwritten_and_a_broken_one_does_not_change_the_status(here):
    write(here, {".codex/kitchen/config.yaml": "mine: [", "go.mod": ""})
    printed = kitchen("init", status=0).stdout
    assert (here / ".codex/kitchen/config.yaml").read_text() == "mine: ["
    assert re.search(r"(?s)is unchanged.*go test.*Check the indentation", printed)


def test_an_edit_during_the_trial_is_kept(here):
    config = ConfigFile(here, "main")
    config.create(Proposal("Make", tests=("make test",)))
    config.path.write_text("# Mine.\n")
    config.replace(Proposal("Make", tests=("make check",)))
    assert config.path.read_text() == "# Mine.\n"


def test_with_no_tests_the_user_is_told(here, capsys):
    init(trial=False)
    assert load_settings(here).test_command == ""
    assert "No tests were found" in capsys.readouterr().out


def test_a_folder_that_cannot_be_written(here):
    write(here, {".codex": "a file"})
    with pytest.raises(KitchenError, match=r"Cannot write .*\.codex"):
        init()


def test_with_no_codex_it_still_writes_the_config(here):
    commit(here, {"Makefile": "test:\n\ttrue\n"})
    printed = kitchen("init", "--codex", "no-such-codex", status=0).stdout
    assert load_settings(here).test_command == "make test"
    assert re.search(r"✗ codex .*npm install -g @openai/codex", printed)
    assert "The set-up was not tried" in printed


def test_a_folder_of_a_monorepo_is_the_project(here, release, model):
    test = "import unittest\nclass A(unittest.TestCase):\n  def test_a(self): open('here.txt')\n"
    files = {"Makefile": "test:\n\tpython3 -m unittest\n", "test_a.py": test, "here.txt": ""}
    commit(here, {f"services/api/{name}": text for name, text in files.items()})
    diagnosis = as_json("init", cwd=here / "services/api")
    assert (diagnosis["ready"], diagnosis["project"]) == (True, str(here / "services/api"))
    assert (here / "services/api/.codex/kitchen/config.yaml").exists()
    assert not (here / ".codex").exists()
    assert not model.requests


def test_it_learns_the_hosts_of_the_set_up_and_only_names_those_of_the_tests(here, release, model):
    with (
        fetching_from("127.0.0.2") as index,
        fetching_from("127.0.0.3") as files,
        fetching_from("127.0.0.4") as telemetry,
        fetching_from("127.0.0.5") as fixtures,
    ):
        configure = f"#!/bin/sh -e\n{index} -p\n{files}\n{telemetry} || true\n"
        commit(here, {"configure": configure, "Makefile": f"check:\n\t{fixtures}\n"})
        diagnosis = as_json("init")
    assert load_settings(here).names("workspace.hosts") == ["127.0.0.2", "127.0.0.3"]
    assert diagnosis["refused_in_setup"] == ["127.0.0.4"]
    assert diagnosis["refused_in_tests"] == ["127.0.0.5"]
    assert not diagnosis["ready"]


def test_a_uv_project_whose_build_writes_an_ignored_file(here, release, model, monkeypatch):
    """As hatch-vcs does. Its `make test` is `uv run`, which needs a cache that it can write."""
    backend = """
import pathlib, zipfile
def build_editable(folder, *_, **__):
    pathlib.Path("_version.py").write_text("VERSION = 1")
    name = "app-1-py3-none-any.whl"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("app-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: app\\nVersion: 1")
        wheel.writestr("app-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("app-1.dist-info/RECORD", "")
    return name
"""
    pyproject = '[project]\nname = "app"\nversion = "1"\n[build-system]\nrequires = []\n'
    files = {
        "pyproject.toml": f'{pyproject}build-backend = "backend"\nbackend-path = ["."]\n',
        "backend.py": backend,
        "Makefile": "test:\n\tuv run python -c 'import _version'\n",
        ".gitignore": "_version.py\n",
    }
    monkeypatch.setenv("PATH", f"{ROOT / '.tools/uv/bin'}:{os.environ['PATH']}")
    monkeypatch.setenv("UV_OFFLINE", "1")
    write(here, files)
    subprocess.run(["uv", "lock"], check=True)
    commit(here, files)
    assert as_json("init")["ready"]
    assert load_settings(here).config.workspace.setup == "uv sync --locked"


def test_an_npm_workspace_is_built_before_its_tests(here, release, model, offline_npm):
    library = {"name": "lib", "main": "dist/a.js", "scripts": {"build": "cp -r src/. dist"}}
    root = {"workspaces": ["lib"], "scripts": {"test": "node --test a.test.js"}}
    files = {
        "package.json": json.dumps(root),
        "a.test.js": NODE_TEST.format("lib"),
        "lib/package.json": json.dumps(library),
        "lib/src/a.js": "module.exports = 1\n",
        ".gitignore": "dist\nnode_modules\n",
    }
    commit(here, files)
    diagnosis = as_json("init")
    assert diagnosis["ready"]
    assert diagnosis["tests"] == {"passed": 1, "failed": 0, "skipped": 0}


def test_an_install_that_writes_git_hooks_goes_without_its_scripts(here, model, offline_npm):
    scripts = {"prepare": "mkdir .git/hooks", "test": "true"}
    commit(here, {"package.json": json.dumps({"scripts": scripts})})
    assert as_json("init")["ready"]
    assert load_settings(here).config.workspace.setup.endswith(" --ignore-scripts")


def test_a_make_target_that_cannot_start_gives_way_to_the_runner(here, model, offline_npm):
    files = {
        "Makefile": "test:\n\tno-such-linter\n\tnpm test\n",
        "package.json": json.dumps({"scripts": {"test": "node --test a.test.js"}}),
        "a.test.js": NODE_TEST.format("./a"),
        "a.js": "module.exports = 1\n",
    }
    commit(here, files)
    done = kitchen("init", status=0)
    assert load_settings(here).test_command.endswith("npm run test")
    assert "the first guess does not work in a fresh checkout" in done.stderr
    assert re.search(r"✓ tests +1 passed", done.stdout)
