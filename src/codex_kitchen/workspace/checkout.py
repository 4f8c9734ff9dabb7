"""A working tree that we made: a run's clone, a proof, a rehearsal's copy or a worker's."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, Self

from codex_kitchen.git.command import Git
from codex_kitchen.git.runners import Runner
from codex_kitchen.workspace import records

# Tools make these by themselves, and not every project has git ignore them.
TOOL_CACHES = (
    "__pycache__",
    ".pytest_cache",
    ".mypy_cache",
    ".ruff_cache",
    ".hypothesis",
    ".coverage",
    ".nyc_output",
    ".DS_Store",
)


@dataclass
class Furnishings:
    """What a checkout has beyond its commit."""

    # The top of the user's working tree, from which files are brought. Empty if there is none.
    source: str = ""
    # The project's place in the tree.
    subfolder: str = ""
    # Paths from the top: what `workspace.copy` brought, and the folders of installed packages.
    copied: list[str] = field(default_factory=list)
    packages: list[str] = field(default_factory=list)
    # The set-up script that has succeeded here.
    set_up_by: str = ""
    version: Literal[1] = 1


class Uncommitted(NamedTuple):
    """Paths from the top. A repository inside this one is a new path that ends in a slash."""

    new: list[str]
    changed: list[str]


@dataclass(frozen=True)
class Checkout:
    tree: Path
    run: Runner

    @classmethod
    def around(cls, folder: Path, state_folder: Path, run: Runner) -> Self | None:
        """The one that this folder lies in. The outermost, since an agent could fake another."""
        folder, state_folder = folder.resolve(), state_folder.resolve()
        for tree in reversed((folder, *folder.parents)):
            if tree.is_relative_to(state_folder) and (tree / ".git").is_dir():
                return cls(tree, run)
        return None

    @property
    def git_dir(self) -> Path:
        return self.tree / ".git"

    @property
    def git(self) -> Git:
        return Git(self.run, self.tree, (f"--git-dir={self.git_dir}",)).sealed()

    @property
    def git_outside(self) -> Git:
        """Run outside the tree, where a helper or a signer finds no program of an agent's."""
        return Git(self.run, self.git_dir, (f"--git-dir={self.git_dir}",)).sealed()

    @property
    def exclude_file(self) -> Path:
        return self.git_dir / "info" / "exclude"

    def record_file(self, name: str) -> Path:
        """Under `.git`, which the sandbox keeps read-only."""
        return self.git_dir / "kitchen" / f"{name}.json"

    @property
    def furnishings(self) -> Furnishings:
        return records.read(self.record_file("furnishings"), Furnishings)

    def save(self, furnishings: Furnishings) -> None:
        records.write(self.record_file("furnishings"), furnishings)

    @property
    def source(self) -> Path | None:
        return Path(source) if (source := self.furnishings.source) else None

    @property
    def work_dir(self) -> Path:
        return self.tree / self.furnishings.subfolder

    def ignore(self, paths: Iterable[str]) -> None:
        """Have git ignore these paths from the top."""
        # A pattern cannot spell a line break, but `?` matches one.
        patterns = (re.sub(r"[\\*?\[ ]", r"\\\g<0>", path).replace("\n", "?") for path in paths)
        self.ignore_patterns(f"/{pattern}" for pattern in patterns)

    def ignore_patterns(self, patterns: Iterable[str]) -> None:
        self.exclude_file.parent.mkdir(exist_ok=True)
        self.exclude_file.touch()
        present = set(self.exclude_file.read_bytes().splitlines())
        lines = (line for line in map(os.fsencode, patterns) if line not in present)
        with self.exclude_file.open("ab") as excludes:
            excludes.writelines(line + b"\n" for line in lines)

    async def submodules(self) -> dict[str, Git]:
        """Those that are checked out, by their path from the top, the outer ones first.

        They are found from the read-only side: an agent can rewrite a submodule's `.git` file.
        """
        found = {}
        for index in self.git_dir.glob("modules/**/index"):
            if index.is_file() and index.with_name("config").is_file():
                git = Git(self.run, self.git_dir, (f"--git-dir={index.parent}",)).sealed()
                tree = os.path.normpath(index.parent / await git("config", "core.worktree"))
                found[os.path.relpath(tree, self.tree)] = git
        return dict(sorted(found.items()))

    async def uncommitted(self) -> Uncommitted:
        """In its submodules too. `git status` would run git there, on an agent's settings."""
        found = Uncommitted([], [])
        ignored = ["--exclude-standard"]
        if self.exclude_file.exists():
            ignored.append(f"--exclude-from={self.exclude_file}")
        submodules = await self.submodules()
        gits = {"": self.git} | {f"{path}/": git for path, git in submodules.items()}
        for prefix, git in gits.items():
            options = ignored if prefix else ignored[:1]
            for entry in await git.entries("ls-files", "-zt", "--modified", "--others", *options):
                tag, path = entry[0], prefix + entry[2:]
                if path not in submodules:
                    (found.new if tag == "?" else found.changed).append(path)
        return found

    async def staged(self) -> list[str]:
        """What a `git add`, or a commit that could not be signed, has left in the index."""
        return await self.git.entries("diff-index", "-z", "--cached", "--name-only", "HEAD", "--")

    async def ignored(self) -> list[str]:
        """A folder that is ignored as a whole is one entry, which ends in a slash."""
        return await ignored_in(self.git)


async def ignored_in(git: Git) -> list[str]:
    listed = await git.entries(
        "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"
    )
    outermost: list[str] = []
    for entry in sorted(listed):
        if not (outermost and outermost[-1].endswith("/") and entry.startswith(outermost[-1])):
            outermost.append(entry)
    return outermost
