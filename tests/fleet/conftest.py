import os

import pytest

from codex_kitchen.processes import ProcessTree
from tests.engine.repository.repositories import git
from tests.fleet.temporal_server import Cluster, serving
from tests.programs import needed


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """Where dispatches leave their traces. What still runs after a test is ended by its mark."""
    folder = tmp_path / "desk"
    folder.mkdir()
    (folder / "ledger").touch()
    monkeypatch.setenv("DESK", str(folder))
    for name in [name for name in os.environ if name.startswith("TEMPORAL_")]:
        monkeypatch.delenv(name)
    tree = ProcessTree(f"FLEET_TEST_{os.urandom(8).hex()}")
    monkeypatch.setenv(tree.variable, "1")
    yield folder
    tree.end()


@pytest.fixture(scope="session")
def temporal(tmp_path_factory):
    """The address of a real Temporal server on loopback."""
    program, home = needed("temporal"), tmp_path_factory.mktemp("temporal")
    # It picks its ports before it binds them, and crashes if another process is quicker.
    for _ in range(3):
        with serving(program, home) as address:
            if address:
                yield address
                return
    pytest.fail((home / "log").read_text())


@pytest.fixture
def cluster(temporal, repo, tmp_path):
    """The project has a remote, and the test a queue of its own."""
    git(repo, "clone", "-q", "--bare", ".", tmp_path / "remote.git")
    git(repo, "remote", "add", "origin", tmp_path / "remote.git")
    git(repo, "fetch", "-q")
    return Cluster(temporal, tmp_path)
