"""The repository that the user named. Everything here only reads it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from codex_kitchen.faults import StepFailed
from codex_kitchen.git.command import Config, Git
from codex_kitchen.git.remotes import is_url
from codex_kitchen.git.runners import Runner
from codex_kitchen.values import brief

_SET_BASE = "Set `branching.default_base_branch` in the config; `codex-kitchen init` proposes one."


@dataclass(frozen=True)
class Source:
    # Git with the user's own settings.
    git: Git
    # What to clone.
    location: str
    # The top of the working tree. None for a URL or a bare repository, which is its own remote.
    top: Path | None = None
    subfolder: str = ""
    remote_name: str = ""

    @classmethod
    async def of(cls, run: Runner, project: Path, source_dir: str) -> Self:
        given = source_dir.strip()
        nowhere = Git(run, Path("/"))
        await nowhere.check_version()
        folder = project / os.path.expanduser(given)  # noqa: PTH111
        if not os.path.isdir(folder):  # noqa: PTH112
            if not is_url(given):
                raise StepFailed(f"`source_dir` is {brief(given)}, which is no folder and no URL.")
            return cls(nowhere, given)
        git = Git(run, folder)
        bare = await git.attempt("rev-parse", "--is-bare-repository")
        if bare.exit_code:
            raise StepFailed(
                f"{folder} is not a git repository that can be used ({bare.complaint}). "
                "Run this inside one, or name one as `source_dir`."
            )
        if bare.text == "true":
            return cls(git, str(folder))
        top = Path(await git("rev-parse", "--show-toplevel"))
        subfolder = await git("rev-parse", "--show-prefix")
        return cls(Git(run, top), str(top), top, subfolder, await main_remote(git))

    async def remote(self) -> Config:
        """The remote's settings, without their `remote.NAME.`. Empty if there is no remote."""
        if self.top is None:
            return [("url", self.location)]
        return await remote_settings(self.git, self.top, self.remote_name)

    async def follows_parent(self) -> bool:
        """`gh repo set-default` marks a fork that has become a project of its own."""
        return await self.git.ask("config", f"remote.{self.remote_name}.gh-resolved") != "base"

    async def local_base(self, base: str) -> str:
        """The ref of the base branch: the user's own, else their copy of the remote's."""
        await check_branch_name(self.git, base)
        for ref in (f"refs/heads/{base}", f"refs/remotes/{self.remote_name}/{base}"):
            if await self.git.commit_at(ref):
                return ref
        names = await self.git(
            "for-each-ref", "--count=10", "--format=%(refname:short)", "refs/heads"
        )
        if not names:
            raise StepFailed(f"{self.location} has no commits on a branch. Make a first commit.")
        raise no_base_branch(self.location, base, f"It has {', '.join(names.split())}. ")

    async def identity(self) -> tuple[str, str] | None:
        """The name and address under which the user commits here."""
        author = await self.git.having("-c", "user.useConfigOnly=true").ask(
            "var", "GIT_AUTHOR_IDENT"
        )
        parts = re.match(r"(.+) <(.*)>", author)
        return (parts[1], parts[2]) if parts else None

    async def private_ignores(self) -> bytes:
        """The user's ignore rules that no commit holds."""
        files = (
            await self.git.ask("config", "--type=path", "core.excludesFile"),
            await self.git.ask("rev-parse", "--git-path", "info/exclude") if self.top else "",
        )
        found = (self.git.cwd / file for file in files if file)
        return b"".join(path.read_bytes() + b"\n" for path in found if path.is_file())

    async def is_dirty(self) -> bool:
        status = ("status", "--porcelain", "--untracked-files=no", "--ignore-submodules")
        return bool(self.top and await self.git.ask(*status))


async def main_remote(git: Git) -> str:
    """The one that the user pushes to: `remote.pushDefault`, `origin`, the only one, or none."""
    names = (await git.ask("remote")).split()
    if len(names) > 1 and (chosen := await git.ask("config", "remote.pushDefault")) in names:
        return chosen
    return "origin" if "origin" in names else names[0] if len(names) == 1 else ""


async def remote_settings(git: Git, top: Path, remote: str) -> Config:
    """Without their `remote.NAME.`, and with a relative path taken from `top`."""
    settings = []
    for key, value in await git.config(r"^remote\..*\.(url|pushurl|promisor|partial.*)$"):
        name, _, setting = key.removeprefix("remote.").rpartition(".")
        if name == remote:
            is_path = setting.endswith("url") and not is_url(value) and value[:1] != "~"
            settings.append((setting, str(top / value) if is_path else value))
    return settings


def as_origin(remote: Config) -> Config:
    return [(f"remote.origin.{key}", value) for key, value in remote]


async def check_branch_name(git: Git, base: str) -> None:
    if not await git.ask("check-ref-format", "--normalize", f"refs/heads/{base}"):
        raise StepFailed(f"{brief(base)} cannot be the name of a branch. {_SET_BASE}")


def no_base_branch(where: str, base: str, detail: str = "") -> StepFailed:
    return StepFailed(f"{where} has no branch `{base}`. {detail}{_SET_BASE}")
