import pytest

from codex_kitchen.faults import Waiting
from tests.bundled.conftest import agents, kitchen  # noqa: F401
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import commit, git
from tests.workspace.conftest import bench  # noqa: F401

WORKFLOW = ".github/workflows/ci.yml"


@pytest.fixture
def opened(github, bench):  # noqa: F811
    """A run whose pull request is open."""

    def make(**settings):
        bench.configure(test_check={"command": "true"}, github=settings)
        bench.begin("true").edit({"app.txt": "two\n"})
        bench.push_to_remote()
        bench.open_pull_request(title="Two")
        return bench

    return make


def look(run, until="green"):
    """Twice if need be, since green counts only once it has been seen twice."""
    try:
        return run.watch_pull_request(until=until)
    except Waiting:
        return run.watch_pull_request(until=until)


@pytest.fixture
def someone_pushes(github, tmp_path):  # noqa: F811
    """Commits these files on that branch of the remote, and gives the commit."""
    theirs = tmp_path / "theirs"

    def push(branch, files, start=None):
        if not theirs.exists():
            git(tmp_path, "clone", "-q", github.remote, theirs)
        git(theirs, "fetch", "-q")
        git(theirs, "checkout", "-qB", branch, f"origin/{start or branch}")
        made = commit(theirs, files)
        git(theirs, "push", "-qf", "origin", branch)
        return made

    return push
