import pytest

from codex_kitchen import Codex
from codex_kitchen.client.safety.quarantine import Quarantine
from tests.client.fake import FakeCodex


@pytest.fixture
def fake(tmp_path, monkeypatch):
    """A scripted app-server, which is what `Codex()` launches."""
    fake = FakeCodex(tmp_path)
    monkeypatch.setenv("CODEX_KITCHEN_CODEX", str(fake.binary))
    monkeypatch.chdir(tmp_path)
    yield fake
    fake.close()


@pytest.fixture
def client(fake):
    """A client of the scripted app-server."""
    with Codex() as codex:
        yield codex


@pytest.fixture
def codex(release, model, repo):
    """A client of each pinned Codex. Nothing that it does may cause a quarantine."""
    with Codex() as codex:
        yield codex
    assert Quarantine().in_force() is None
