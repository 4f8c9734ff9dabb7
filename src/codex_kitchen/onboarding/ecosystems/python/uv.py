"""uv."""

import os
import shlex
from pathlib import Path

from codex_kitchen.onboarding.ecosystems.python import needs, runners
from codex_kitchen.onboarding.folder import Folder, Table, read_text, strings, table
from codex_kitchen.onboarding.hosts import hosts_after, hosts_in
from codex_kitchen.onboarding.proposal import Proposal

_INDEX_VARIABLES = ("UV_INDEX", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL")


def propose(folder: Folder) -> list[Proposal]:
    if not folder.has("pyproject.toml"):
        return []
    root = next((up for up in folder.parents() if folder.is_member_of(up, _members(up))), folder)
    project = table(folder.toml("pyproject.toml"), "project")
    if not root.has("uv.lock") and not (_settings(root) and (project or _members(root))):
        return []

    wanted = needs.find_needs(folder, locked=True)
    sync = ["uv", "sync"]
    if root.commits("uv.lock"):
        sync.append("--locked")
    if _members(folder):
        sync.append("--all-packages")
    if needs.tests_with_all_extras(folder) and "conflicts" not in _settings(root):
        sync.append("--all-extras")
    else:
        sync += [f"--extra={name}" for name in wanted.extras]
    sync += [f"--group={name}" for name in wanted.groups if name != "dev"]

    setup = [shlex.join(sync)]
    is_locked = 'name = "pytest"' in root.text("uv.lock")
    if runners.uses_pytest(folder) and not wanted.brings_pytest and not is_locked:
        setup.append("uv pip install pytest")
    setup += [f"uv run {command}" for command in wanted.preparation]

    run = ["uv", "run"]
    if needs.compiles_extensions(folder) and "name" in project:
        run.append(f"--reinstall-package={project['name']}")
    base = Proposal("uv", tuple(setup), _hosts(root), prefix=f"{shlex.join(run)} ")
    return runners.with_tests(base, folder, f"{base.prefix}python")


def _settings(folder: Folder) -> Table:
    return table(folder.toml("pyproject.toml"), "tool", "uv") | folder.toml("uv.toml")


def _members(folder: Folder) -> list[str]:
    return strings(table(_settings(folder), "workspace").get("members"))


def _hosts(root: Folder) -> frozenset[str]:
    settings = _settings(root)
    indexes = [settings.get(key) for key in ("index-url", "extra-index-url", "sources")]
    listed = settings.get("index")
    if isinstance(listed, list):
        indexes += [table(index).get("url") for index in listed]
    user_folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return (
        hosts_after(r"\b(url|registry|git) = ", root.text("uv.lock"))
        | hosts_after(r"^\s*(url|(extra-)?index-url)\b", read_text(user_folder / "uv/uv.toml"))
        | hosts_in(strings(indexes))
        | hosts_in(os.environ.get(name, "") for name in _INDEX_VARIABLES)
    )
