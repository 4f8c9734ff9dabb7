"""A pipeline's one clone, and the record that is kept beside it."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from codex_kitchen import paths
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.git.remotes import Repository
from codex_kitchen.git.runners import Runner

# The commit that the work started from, and the newest that also exists outside the clone.
START = "refs/kitchen/start"
SAVED = "refs/kitchen/saved"
_RECORD = "clone.json"


class Record(BaseModel):
    """Written last, so a clone that has one is complete."""

    version: Literal[1] = 1
    # The top of the user's working tree. None if the source is a URL or a bare repository.
    source: Path | None
    # The project's place inside the repository.
    subfolder: str
    has_remote: bool
    github: Repository | None
    base_branch: str
    start: str
    started_from_remote: bool
    # Tells this run from one with the same id on another machine.
    token: str
    rehearsal: bool
    note: str

    def save(self, folder: Path) -> None:
        paths.replace_file(folder / _RECORD, self.model_dump_json())


@dataclass(frozen=True)
class Clone:
    folder: Path
    record: Record
    run: Runner

    @classmethod
    def find(cls, folder: Path, run: Runner) -> Self | None:
        try:
            return cls(folder, Record.model_validate_json((folder / _RECORD).read_bytes()), run)
        except FileNotFoundError:
            return None
        except ValidationError:
            message = f"{folder / _RECORD} is damaged, or is from another version of codex-kitchen."
            raise StepFailed(f"{message} Any work is in {folder / paths.CLONE}.") from None

    @classmethod
    def of(cls, folder: Path, run: Runner) -> Self:
        clone = cls.find(folder, run)
        if clone is None:
            raise StepFailed("There is no clone yet. Put a `bootstrap_clone` step before this one.")
        # A pipeline has one runner, so any lock here was left by a git that was killed.
        for pattern in ("*.lock", "refs/**/*.lock", "modules/**/index.lock"):
            for lock in clone.git_dir.glob(pattern):
                lock.unlink()
        return clone

    @property
    def tree(self) -> Path:
        return self.folder / paths.CLONE

    @property
    def git_dir(self) -> Path:
        return self.tree / ".git"

    @property
    def artifacts_file(self) -> Path:
        """A pattern for each file that the tests have made."""
        return self.git_dir / "info" / "test-artifacts"

    @property
    def git(self) -> Git:
        return Git(self.run, self.tree, (f"--git-dir={self.git_dir}",)).sealed()

    @property
    def submodule_gits(self) -> list[Git]:
        """Found from the read-only side: an agent can rewrite a submodule's own `.git` file."""
        indexes = (path for path in self.git_dir.glob("modules/**/index") if path.is_file())
        homes = (index.parent for index in indexes if index.with_name("config").is_file())
        return [Git(self.run, self.folder, (f"--git-dir={home}",)).sealed() for home in homes]

    async def online(self) -> Git:
        """Git with the user's ways to log in, run outside the tree, where no helper is found."""
        source = self.record.source
        user = Git(self.run, source if source and source.is_dir() else self.folder)
        git = Git(self.run, self.folder, (f"--git-dir={self.git_dir}",))
        return git.sealed(await user.transport())

    async def branch(self) -> str:
        ref = await self.git.ask("symbolic-ref", "--quiet", "HEAD")
        if not ref:
            raise StepFailed("The work has no branch. Put `create_and_publish_branch` before this.")
        return ref.removeprefix("refs/heads/")

    async def uncommitted(self, git: Git | None = None) -> list[str]:
        """Changed and new files. `git status` would run git in submodules, on their settings."""
        ignored = ("--exclude-standard", f"--exclude-from={exclude_file(self.tree)}")
        return await (git or self.git).entries("ls-files", "-z", "--modified", "--others", *ignored)

    async def uncommitted_in_submodules(self) -> list[str]:
        return [path for git in self.submodule_gits for path in await self.uncommitted(git)]


def exclude_file(tree: Path) -> Path:
    return tree / ".git" / "info" / "exclude"


def never_commit(tree: Path, files: Iterable[str], also_into: Path | None = None) -> None:
    # A pattern cannot spell a line break, but `?` matches one.
    patterns = (re.sub(r"[\\*?\[ ]", r"\\\g<0>", file).replace("\n", "?") for file in files)
    lines = [os.fsencode(f"/{pattern}\n") for pattern in patterns]
    for file in filter(None, (also_into, exclude_file(tree))):
        with file.open("ab") as excludes:
            excludes.writelines(lines)
