import os
from itertools import count

import pytest

from tests.engine.repository.repositories import IDENTITY, Pipeline, new_repository, put_on_github
from tests.github import GitHub


@pytest.fixture(autouse=True)
def git_config(tmp_path, monkeypatch):
    """The user's global git config, with none of this machine's settings or logins."""
    for name in list(os.environ):
        if name.startswith(("GIT_", "GH_", "GITHUB_")):
            monkeypatch.delenv(name)
    file = tmp_path / "gitconfig"
    file.write_text(IDENTITY)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(file))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return file


@pytest.fixture
def repository(tmp_path, git_config):
    return new_repository(tmp_path / "my app", {"app.txt": "one\n"})


@pytest.fixture
def github(repository, tmp_path, monkeypatch):
    put_on_github(repository, tmp_path / "remote.git")
    with GitHub(tmp_path / "remote.git") as stand_in:
        for name, value in stand_in.env.items():
            monkeypatch.setenv(name, value)
        yield stand_in


@pytest.fixture
def pipeline(repository, tmp_path):
    """Makes pipelines, each on a machine of its own unless they are given the same `machine`."""
    numbers = count(1)
    return lambda **options: Pipeline(repository, tmp_path / f"run-{next(numbers)}", **options)
