"""A pipeline's one clone, and the record that is kept beside it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from codex_kitchen import paths
from codex_kitchen.config.settings import Settings
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.git.remotes import Repository, aimed_at
from codex_kitchen.git.runners import Runner
from codex_kitchen.git.source import as_origin, main_remote, remote_settings
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.private_copies import PACKAGE_FOLDERS

# The commit that the work started from, and the newest that also exists outside the clone.
START = "refs/kitchen/start"
SAVED = "refs/kitchen/saved"
# The base branch on the remote, as last fetched.
BASE = "refs/kitchen/base"
_RECORD = "clone.json"


class Record(BaseModel):
    """Written last, so a clone that has one is complete."""

    version: Literal[1] = 1
    # The top of the user's working tree. None if the source is a URL or a bare repository.
    source: Path | None
    # The project's place inside the repository.
    subfolder: str
    has_remote: bool
    # Then its address is kept out of the clone, where agents could read it.
    remote_has_login: bool = False
    github: Repository | None
    # Where its pull request goes, if that is not the repository which it pushes to.
    upstream: Repository | None = None
    # Whether the issues are those of a fork's parent.
    follows_parent: bool = False
    base_branch: str
    # The unmerged branch that the work builds on, if any.
    stacked_on: str = ""
    # The title and description of the existing pull request that it works on, if any.
    pull_request: str = ""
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
    def checkout(self) -> Checkout:
        return Checkout(self.tree, self.run)

    @property
    def git_dir(self) -> Path:
        return self.checkout.git_dir

    @property
    def git(self) -> Git:
        return self.checkout.git

    @property
    def user_git(self) -> Git:
        """Git with the user's own settings."""
        source = self.record.source
        return Git(self.run, source if source and source.is_dir() else self.folder)

    async def online(self, *, in_tree: bool = False) -> Git:
        """Git with the user's ways to log in. It runs in the tree only to write there."""
        user, record = self.user_git, self.record
        settings = [*await user.transport()]
        if record.source and record.remote_has_login:
            for key, value in as_origin(
                await remote_settings(user, user.cwd, await main_remote(user))
            ):
                is_anothers = record.pull_request and key.endswith("url")
                settings.append(
                    (
                        key,
                        aimed_at(value, record.github) if is_anothers and record.github else value,
                    )
                )
        return (self.git if in_tree else self.checkout.git_outside).sealed(settings)

    async def remote_head(self) -> str:
        """The commit of its branch on the remote, or empty."""
        ref = f"refs/heads/{await self.branch()}"
        lines = (await (await self.online())("ls-remote", "origin", ref)).splitlines()
        return next((line.split()[0] for line in lines if line.endswith(f"\t{ref}")), "")

    async def pushed_commit(self) -> str:
        return await self.git.commit_at(SAVED)

    async def base_commit(self) -> str:
        """The newest commit of the base that the work has. Its changes are measured from there."""
        return await self.git.ask("merge-base", BASE, "HEAD") or self.record.start

    async def branch(self) -> str:
        ref = await self.git.ask("symbolic-ref", "--quiet", "HEAD")
        if not ref:
            raise StepFailed("The work has no branch. Put `create_and_publish_branch` before this.")
        return ref.removeprefix("refs/heads/")

    async def replace_links(self, settings: Settings) -> None:
        """Migrates a clone that 0.1.0 made, whose packages are links into the user's tree."""
        if self.checkout.record_file("furnishings").exists():
            return
        # It listed each folder of links here, from the top.
        for line in self.checkout.exclude_file.read_text("utf-8", "replace").splitlines():
            lent = self.tree / re.sub(r"\\(.)", r"\1", line).lstrip("/")
            is_inside = lent.parent.resolve().is_relative_to(self.tree.resolve())
            if line[:1] == "/" and lent.name in PACKAGE_FOLDERS and is_inside:
                paths.delete(lent)
        record = self.record
        await setup_script.furnish(self.checkout, record.source, record.subfolder, settings)
