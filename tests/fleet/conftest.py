import os
import subprocess

import pytest

from codex_kitchen.processes import ProcessTree
from tests.command_line import wait_for
from tests.engine.repository.repositories import git
from tests.fleet.temporal_server import Cluster, free_port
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
    program, port, home = needed("temporal"), free_port(), tmp_path_factory.mktemp("temporal")
    command = [program, "server", "start-dev", "--headless", "--ip=127.0.0.1", f"--port={port}"]
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(
            [*command, "--namespace=team"], env={"HOME": str(home)}, stdout=log, stderr=log
        )

    def is_up():
        assert server.poll() is None, (home / "log").read_text()
        return f":{port}" in (home / "log").read_text()

    with server:
        try:
            wait_for(is_up)
            yield f"127.0.0.1:{port}"
        finally:
            server.kill()


@pytest.fixture
def cluster(temporal, repo, tmp_path):
    """The project has a remote, and the test a queue of its own."""
    git(repo, "clone", "-q", "--bare", ".", tmp_path / "remote.git")
    git(repo, "remote", "add", "origin", tmp_path / "remote.git")
    git(repo, "fetch", "-q")
    return Cluster(temporal, tmp_path)
