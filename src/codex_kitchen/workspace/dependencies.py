"""Lending a clone the packages that the user has installed, which no commit holds.

A plain link to `.venv` or `node_modules` would test the wrong code: editable installs and
workspace packages lead back to the user's own files. So the outer folders are made anew, what
points into the user's tree is aimed at the clone, and only the packages are links.
"""

import os
import re
from fnmatch import fnmatch
from pathlib import Path

from codex_kitchen.git.command import Git
from codex_kitchen.workspace.clone import never_commit

LENT_FOLDERS = (".venv", "venv", "node_modules")
_MANIFESTS = ("*package.json", "*pyproject.toml", "*setup.py", "*requirements.txt")
_OUTER_FOLDERS = ("bin", ".bin", "lib", "lib64", "python3*", "pypy3*", "site-packages", "@*")
# Tools write to these, and the sandbox would not let them through a link.
_CACHES = ("__pycache__", ".cache", ".tmp", ".vite", ".vite-temp", ".vitest")
_LARGEST_SCRIPT = 1 << 20


async def lend_dependencies(git: Git, source: Path, subfolder: str) -> None:
    tree = git.cwd
    manifests = await git.entries("ls-files", "-z", "--", *_MANIFESTS)
    for folder in {Path(), Path(subfolder), *(Path(file).parent for file in manifests)}:
        for name in LENT_FOLDERS:
            theirs, ours = source / folder / name, tree / folder / name
            installed = theirs if name == "node_modules" else theirs / "bin"
            if installed.is_dir() and not os.path.lexists(ours):
                never_commit(tree, [str(folder / name)])
                _mirror(theirs, ours, source, tree)


def _mirror(theirs: Path, ours: Path, source: Path, tree: Path) -> None:
    mention = re.compile(re.escape(os.fsencode(source)) + rb"(?![\w.-])")
    ours.mkdir()
    for entry in theirs.iterdir():
        copy = ours / entry.name
        if entry.name in _CACHES:
            continue
        if entry.is_symlink():
            copy.symlink_to(_link_target(entry, source, tree))
        elif entry.is_dir() and any(fnmatch(entry.name, outer) for outer in _OUTER_FOLDERS):
            _mirror(entry, copy, source, tree)
        elif (text := _text_of(entry)) is not None:
            copy.write_bytes(mention.sub(lambda _: os.fsencode(tree), text))
            copy.chmod(entry.stat().st_mode)
        else:
            copy.symlink_to(entry)


def _link_target(link: Path, source: Path, tree: Path) -> Path:
    target = Path(os.path.normpath(link.parent / link.readlink()))
    return tree / target.relative_to(source) if target.is_relative_to(source) else target


def _text_of(path: Path) -> bytes | None:
    if not path.is_file() or path.stat().st_size > _LARGEST_SCRIPT:
        return None
    content = path.read_bytes()
    return None if b"\0" in content else content
