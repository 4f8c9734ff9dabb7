import pytest

from tests.bundled.conftest import agents, kitchen  # noqa: F401
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import commit, git
from tests.workspace.conftest import bench  # noqa: F401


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
