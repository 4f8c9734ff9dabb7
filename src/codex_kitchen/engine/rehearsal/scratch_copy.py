"""A run with a scripted model, on a scratch copy, that cannot reach anything real."""

import os
import shutil
from pathlib import Path
from typing import Self

from codex_kitchen import redaction
from codex_kitchen.config.settings import Settings
from codex_kitchen.engine.rehearsal.script_file import Script
from codex_kitchen.faults import Paused, StepFailed
from codex_kitchen.git import local_copy
from codex_kitchen.git.command import Git
from codex_kitchen.git.runners import directly
from codex_kitchen.testing import ScriptedModel
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.checkout import Checkout

MOST_BYTES = 2 * 1024**3
MOST_FILES = 200_000


class Rehearsal:
    def __init__(
        self, folder: Path, project: Path, source: Path, script: Script, copies: dict[Path, Path]
    ) -> None:
        self._folder = folder.resolve()
        self._copies = copies
        self.project = self.confine(project)
        self.source = self.confine(source)
        self.real_project, self.originals = project, tuple(copies)
        self._model = ScriptedModel(script=script)
        self.environment = {
            "CODEX_HOME": str(self._model.write_codex_home(folder / "codex-home")),
            # Even a remote on this machine is out of reach.
            "GIT_ALLOW_PROTOCOL": "none",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    @classmethod
    async def begin(
        cls,
        folder: Path,
        project: Path,
        source: Path,
        script: Script,
        state_folder: Path,
        settings: Settings,
    ) -> Self:
        """`folder` is the pipeline's own."""
        copies: dict[Path, Path] = {}
        try:
            for wanted in (project, source):
                if not wanted.is_dir():
                    raise StepFailed(f"{wanted} is no folder on this machine.")
                root = await _repository_root(wanted) or wanted.resolve()
                if not any(root.is_relative_to(other) for other in copies):
                    copies[root] = folder.resolve() / f"scratch-{len(copies)}" / root.name
                    await _copy_once(root, copies[root], wanted, state_folder.resolve(), settings)
        except (StepFailed, OSError) as error:
            raise Paused("setup", f"No scratch copy could be made: {error}") from error
        return cls(folder, project, source, script, copies)

    def confine(self, folder: Path) -> Path:
        """A real folder's place in the scratch copy."""
        folder = Path(os.path.realpath(folder))
        if folder.is_relative_to(self._folder):
            return folder
        for original, copy in self._copies.items():
            if folder.is_relative_to(original):
                return copy / folder.relative_to(original)
        raise StepFailed(f"A rehearsal cannot work in {folder}, which is outside the project.")

    def writable_from(self, cwd: Path) -> list[Path]:
        """For a command that outside a rehearsal has no sandbox, and so may commit."""
        repositories = [f for f in (cwd, *cwd.parents) if f.is_relative_to(self._folder)]
        roots = {*self._copies.values(), *(f for f in repositories if (f / ".git").exists())}
        return [*roots, *(root / ".git" for root in roots if (root / ".git").is_dir())]

    def close(self) -> None:
        self._model.close()


async def _repository_root(folder: Path) -> Path | None:
    top = await Git(directly, folder).ask("rev-parse", "--show-toplevel")
    return Path(top).resolve() if top else None


async def _copy_once(
    original: Path, copy: Path, project: Path, state_folder: Path, settings: Settings
) -> None:
    finished = copy.parent.with_suffix(".copied")
    if finished.exists():
        return
    shutil.rmtree(copy.parent, ignore_errors=True)
    copy.mkdir(parents=True)
    if not (original / ".git").exists():
        _copy_files([original], original, copy, state_folder)
    else:
        theirs, ours = Git(directly, original), Git(directly, copy)
        await _copy_repository(theirs, ours)
        listed = await theirs.entries(
            "ls-files", "-z", "--cached", "--others", "--exclude-standard"
        )
        _copy_files(
            [original / name for name in dict.fromkeys(listed)], original, copy, state_folder
        )
        subfolder = "/".join(project.resolve().relative_to(original).parts)
        await setup_script.furnish(Checkout(copy, directly), original, subfolder, settings)
    finished.touch()


async def _copy_repository(theirs: Git, ours: Git) -> None:
    """Its history and its HEAD. A worktree's `.git` is only a pointer to the real repository."""
    refs = ("refs/heads/", "refs/tags/", "refs/remotes/")
    await local_copy.copy_history(theirs, ours.cwd, {folder: folder for folder in refs})
    if branch := await theirs.ask("symbolic-ref", "--quiet", "HEAD"):
        await ours("symbolic-ref", "HEAD", branch)
    else:
        await ours("update-ref", "--no-deref", "HEAD", await theirs.commit_at("HEAD"))
    kept = r"^(user\.(name|email)|remote\..*\.(url|fetch)|branch\..*\.(remote|merge))$"
    settings = await theirs.attempt("config", "--local", "-z", "--get-regexp", kept)
    for setting in filter(None, settings.text.split("\0")):
        await ours("config", "--add", "--", *redaction.without_logins(setting).split("\n", 1))
    await ours.attempt("reset", "--quiet")  # Fills the index, unless there is no commit yet.


def _copy_files(paths: list[Path], original: Path, copy: Path, state_folder: Path) -> None:
    """Measures first, so that a folder which is too large is refused at once."""
    files, size = [], 0
    for path in paths:
        if path.is_symlink() or path.is_file():
            files.append(path)
            size += path.lstat().st_size
        elif path.is_dir() and path.name != ".git" and path != state_folder:
            files.append(path)
            paths += path.iterdir()
        if size > MOST_BYTES or len(files) > MOST_FILES:
            raise StepFailed(
                f"{original} holds more than {MOST_BYTES >> 30} GiB or {MOST_FILES:,} files. "
                "Run from the project's own folder, or have git ignore what is large."
            )
    for path in files:
        target = copy / path.relative_to(original)
        target.parent.mkdir(parents=True, exist_ok=True)
        if path.is_symlink() or path.is_file():
            shutil.copy2(path, target, follow_symlinks=False)
        else:
            target.mkdir(exist_ok=True)
