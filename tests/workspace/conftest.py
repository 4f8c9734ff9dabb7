import pytest

from tests.bundled.conftest import agents, kitchen  # noqa: F401
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.workspace.support import Bench


@pytest.fixture
def bench(repository, model):  # noqa: F811
    return Bench(repository)
