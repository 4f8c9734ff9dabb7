"""Every test has a home, a config and a state folder of its own."""

import gc
import os
import signal
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from codex_kitchen.testing import ScriptedModel
from tests import releases

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# The schemas and API descriptions are millions of objects, which each full collection would walk.
gc.set_threshold(100_000, 50, 100)
# A shell's `&` has Ctrl-C ignored, and nohup a hang-up. The tests' programs would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_xdist_auto_num_workers():
    """More than the cores, since many tests wait for another process."""
    return min((os.cpu_count() or 1) + 3, 12)


def pytest_itemcollected(item):
    if {"model", "release"} & set(item.fixturenames):
        item.add_marker("codex")


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in [name for name in os.environ if name.startswith(("CODEX_", "GH_", "GITHUB_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / ".config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(home / ".local/state"))
    return home


@pytest.fixture
def model(isolated, monkeypatch):
    """A scripted model, which the user's Codex config names. Codex is the newest pin."""
    with ScriptedModel() as model:
        # Codex would unpack its own skills into every test's home.
        home = model.write_codex_home(isolated / ".codex", "skills.bundled.enabled = false")
        monkeypatch.setenv("CODEX_HOME", str(home))
        if "CODEX_KITCHEN_CODEX" not in os.environ:
            monkeypatch.setenv("CODEX_KITCHEN_CODEX", str(releases.binary(releases.NEWEST)))
        yield model


@pytest.fixture(params=releases.PINS)
def release(request, monkeypatch):
    """Runs the test on each pinned Codex."""
    monkeypatch.setenv("CODEX_KITCHEN_CODEX", str(releases.binary(request.param)))
    return request.param


@pytest.fixture
def repo(tmp_path, monkeypatch) -> Path:
    """The current folder: a git repository with one commit."""
    folder = tmp_path / "repo"
    folder.mkdir()
    (folder / "README.md").write_text("A project.\n")
    for command in (
        "init -q -b main",
        "config user.name Tester",
        "config user.email tester@example.com",
        "add .",
        "commit -q -m Start",
    ):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def no_calling_out(model, monkeypatch):
    """For a Codex on its own defaults. The scripted model refuses to be a proxy."""
    for name in ("HTTPS_PROXY", "https_proxy"):
        monkeypatch.setenv(name, model.url)
