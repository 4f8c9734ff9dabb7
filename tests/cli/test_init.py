import json
import re

import pytest

from codex_kitchen.cli.commands.init import init, propose_base_branch, propose_test_command
from codex_kitchen.config.settings import load_settings
from codex_kitchen.errors import KitchenError
from tests.engine.repository.conftest import git_config, repository  # noqa: F401
from tests.engine.repository.repositories import git, write


@pytest.fixture
def here(repository, monkeypatch):  # noqa: F811
    monkeypatch.chdir(repository)
    return repository


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"Makefile": "all:\r\ntest: all\r\n", "Cargo.toml": ""}, "make test"),
        ({"Makefile": "test := 1\n", "Cargo.toml": ""}, "cargo test --offline"),
        ({"package.json": '\ufeff{"scripts": {"test": "jest"}}', "yarn.lock": ""}, "yarn run test"),
        ({"package.json": r'{"scripts": {"test": "echo \"Error: no test specified\""}}'}, ""),
        ({"tests/test_a.py": "", ".venv/bin/python": ""}, ".venv/bin/python -m pytest -q"),
        ({"pyproject.toml": "pytest", "src/a.py": ""}, "PYTHONPATH=src python3 -m pytest -q"),
        ({"tests/test_a.py": "import unittest"}, "python3 -m unittest discover -s tests"),
        ({"pyproject.toml": ""}, ""),
    ],
)
def test_the_proposed_test_command(files, command, tmp_path):
    write(tmp_path, files)
    assert propose_test_command(tmp_path) == command


def test_the_proposed_base_branch(here, tmp_path):
    git(here, "branch", "-m", "release/1")
    assert propose_base_branch(here) == "release/1"
    git(here, "branch", "master")
    assert propose_base_branch(here) == "master"
    git(here, "clone", ".", tmp_path / "copy")
    git(tmp_path / "copy", "switch", "master")
    assert propose_base_branch(tmp_path / "copy") == "release/1"
    assert propose_base_branch(tmp_path) == "main"


def test_the_config_reads_back_as_given_and_names_its_schema(here):
    command = "pytest -k 'a: b' \"$X\" # é 🙂\n\ttrue"
    init(test_command=command, base_branch="1.10")
    settings = load_settings(here)
    assert (settings.test_command, settings.value("branching.default_base_branch")) == (
        command,
        "1.10",
    )
    config = here / ".codex/kitchen/config.yaml"
    schema = config.parent / re.search(r"\$schema=(.*)", config.read_text())[1]
    assert "test_check" in json.loads(schema.read_text())["properties"]


def test_a_config_is_never_overwritten(here, capsys):
    write(here, {".codex/kitchen/config.yaml": "mine: [", "go.mod": ""})
    init()
    assert (here / ".codex/kitchen/config.yaml").read_text() == "mine: ["
    assert re.search(r"(?s)is unchanged.*go test", capsys.readouterr().out)


def test_with_no_tests_the_user_is_told(here, capsys):
    init()
    assert load_settings(here).test_command == ""
    assert "No tests were found" in capsys.readouterr().out


def test_a_folder_that_cannot_be_written(here):
    write(here, {".codex": "a file"})
    with pytest.raises(KitchenError, match=r"Cannot write .*\.codex"):
        init()
