import pytest

from codex_kitchen.engine.pipelines import Pipelines
from tests.command_line import processes_in, recipe, wait_for
from tests.server.clients import GATED, Local


@pytest.fixture
def project(repo):
    """With the recipe `gated`. Whatever a test leaves running is cancelled."""
    recipe(GATED, "gated")
    yield repo
    with Pipelines() as pipelines:
        for row in pipelines.listed():
            pipelines.ask(row.id, "cancel")
    wait_for(lambda: not processes_in(repo))


@pytest.fixture
def client(project):
    return Local(project)


@pytest.fixture
def opened(client):
    client("open_kitchen", name="gated", overrides={"task": "Tidy up"})
    return client
