"""The ignored files that the user's tree has, and a fresh checkout lacks."""

import glob
import os
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from codex_kitchen.git.command import Git
from codex_kitchen.workspace.checkout import TOOL_CACHES, Checkout, ignored_in
from codex_kitchen.workspace.private_copies import PACKAGE_FOLDERS

# What tools keep for themselves. No test reads these.
_OF_TOOLS = (
    *TOOL_CACHES,
    *PACKAGE_FOLDERS,
    *(".codex", ".idea", ".vscode", ".tox", ".nox", ".eslintcache", "coverage", "htmlcov"),
    *("*.egg-info", "*.pyc", "*.swp", "*.o"),
)
_MARKS_OF_TOOLS = ("CACHEDIR.TAG", "pyvenv.cfg", "CMakeCache.txt")
# So many with one ending are given as a pattern.
_MANY = 4


async def missing_from(checkout: Checkout) -> list[str]:
    """As entries of `workspace.copy`. In a monorepo, other projects' files are left out."""
    if checkout.source is None:
        return []
    project = checkout.source / checkout.furnishings.subfolder
    missing = []
    for entry in await ignored_in(Git(checkout.run, checkout.source)):
        theirs = checkout.source / entry
        is_near = theirs.is_relative_to(project) or project.is_relative_to(theirs.parent)
        if (
            is_near
            and not os.path.lexists(checkout.tree / entry)
            and not _is_a_tools(entry, theirs)
        ):
            missing.append(os.path.relpath(theirs, project))
    return as_patterns(missing)


def as_patterns(names: list[str]) -> list[str]:
    by_ending = defaultdict(list)
    for name in names:
        by_ending[PurePosixPath(name).suffix].append(name)
    entries = []
    for ending, alike in by_ending.items():
        if ending and len(alike) >= _MANY and not any(name.startswith("../") for name in alike):
            folder = glob.escape(os.path.commonpath(alike))
            entries.append(str(PurePosixPath(folder, "**", f"*{glob.escape(ending)}")))
        else:
            entries += alike
    return sorted(entries)


def _is_a_tools(entry: str, theirs: Path) -> bool:
    parts = PurePosixPath(entry).parts
    if any(fnmatchcase(part, pattern) for part in parts for pattern in _OF_TOOLS):
        return True
    return any(os.path.lexists(theirs / mark) for mark in _MARKS_OF_TOOLS)
