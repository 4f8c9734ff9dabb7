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
    root = next((up for up in folder.parents() if _belongs(folder, up)), folder)
    project = table(folder.toml("pyproject.toml"), "project")
    if not root.has("uv.lock") and not (_settings(root) and (project or _members(root))):
        return []

    wanted = needs.find_needs(folder, locked=True)
    uses_pytest = runners.uses_pytest(folder)
    # In a member, uv installs only what that one declares. Many leave pytest to the root.
    is_whole = _members(folder) or (root is not folder and uses_pytest and not wanted.brings_pytest)
    all_wanted = [wanted]
    if is_whole:
        all_wanted += [needs.find_needs(each, locked=True) for each in _combinable(root)]
    extras = dict.fromkeys(name for each in all_wanted for name in each.extras)
    groups = dict.fromkeys(name for each in all_wanted for name in each.groups)

    sync = ["uv", "sync"]
    if root.commits("uv.lock"):
        sync.append("--locked")
    if is_whole:
        sync.append("--all-packages")
    if needs.tests_with_all_extras(folder) and "conflicts" not in _settings(root):
        sync.append("--all-extras")
    else:
        sync += [f"--extra={name}" for name in extras]
    sync += [f"--group={name}" for name in groups if name != "dev"]

    setup = [shlex.join(sync)]
    is_locked = 'name = "pytest"' in root.text("uv.lock")
    if uses_pytest and not is_locked and not any(each.brings_pytest for each in all_wanted):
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


def _belongs(folder: Folder, root: Folder) -> bool:
    excluded = strings(table(_settings(root), "workspace").get("exclude"))
    return folder.is_member_of(root, _members(root)) and not folder.is_member_of(root, excluded)


def _combinable(root: Folder) -> list[Folder]:
    """The packages whose extras and groups can be installed together."""
    if "conflicts" in _settings(root):
        return [root]
    members = root.members(_members(root), "pyproject.toml")
    return [root, *(member for member in members if _belongs(member, root))]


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
