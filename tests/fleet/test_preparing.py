"""What a worker finds out before it claims a dispatch."""

import asyncio
from types import SimpleNamespace

import pytest

from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet.temporal import checkouts, preparing
from codex_kitchen.fleet.temporal.workflow import Assignment, Checkout
from codex_kitchen.recipes.reading.loading import load_recipe, snapshot
from codex_kitchen.recipes.reading.recipe_files import find_recipe_or_path
from tests.command_line import config, recipe, write
from tests.engine.repository.repositories import commit, git
from tests.fleet.support import TESTS


@pytest.fixture
def assignment(repo, model):
    """Its tests need a `.venv`, which the project has and git ignores."""
    git(repo, "remote", "add", "origin", repo)
    write(repo / ".venv/bin/check", f"cd {repo}")
    config("test_check: {command: .venv/bin/check}")
    commit(repo, {".gitignore": ".venv\n"})
    git(repo, "add", "-A")
    git(repo, "commit", "-qm", "Configure", "--allow-empty")
    tests = load_recipe(find_recipe_or_path(recipe(TESTS), repo), repo)
    return Assignment(30, "begin", snapshot(tests), {"task": "a"}, Checkout(str(repo)))


def test_a_clone_borrows_its_dependencies_and_is_still_deleted(assignment, repo, tmp_path):
    with pytest.raises(BadInput, match="no git checkout with a remote"):
        asyncio.run(preparing.lenders_in([tmp_path / "nowhere"]))
    preparer = preparing.Preparer(asyncio.run(preparing.lenders_in([repo / ".codex"])), None)
    clone = asyncio.run(preparer.order("a", assignment, tmp_path / "clone")).project
    assert (clone / ".venv/bin/check").read_text() == f"cd {clone}"

    asyncio.run(checkouts.delete_if_untouched(clone))
    assert not clone.exists() and (repo / ".venv/bin/check").exists()


def test_a_fault_is_looked_into_ever_less_often(assignment, tmp_path, monkeypatch):
    preparer, clock = preparing.Preparer({}, None), SimpleNamespace()
    monkeypatch.setattr(preparing, "time", clock)

    async def main():
        for second in range(400):
            clock.monotonic = second.__float__
            with pytest.raises(KitchenError, match=r"needs `\.venv`.*--lend"):
                await preparer.order("a", assignment, tmp_path / "clones" / str(second))

    asyncio.run(main())
    cloned_at = sorted(int(each.name) for each in (tmp_path / "clones").iterdir())
    assert cloned_at == [0, 2, 6, 14, 30, 62, 126, 246, 366]


@pytest.mark.parametrize(
    ("command", "files", "missing"),
    [
        (".venv/bin/python -m pytest -q", [], ".venv"),
        ("CI=1 ./api/venv/bin/pytest", [], "./api/venv"),
        ("source .venv/bin/activate && pytest", [], ".venv"),
        (".venv/bin/python -m pytest -q", [".venv/bin/python"], ""),
        ("python3 -m venv .venv && .venv/bin/python t.py", [], ""),
        ("/opt/venv/bin/pytest", [], ""),
        ("npm run test", ["web/package.json"], "node_modules"),
        ("npm ci && npm test", ["web/package.json"], ""),
        ("yarn test", ["web/package.json", ".pnp.cjs"], ""),
    ],
)
def test_only_a_plain_lack_of_dependencies_counts(tmp_path, command, files, missing):
    for file in files:
        write(tmp_path / file, '{"devDependencies": {"vitest": "1"}}')
    folder = tmp_path / "web" if "web/package.json" in files else tmp_path
    assert preparing.lacking(command, folder, tmp_path) == missing
