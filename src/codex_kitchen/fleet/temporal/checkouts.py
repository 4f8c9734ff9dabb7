"""Carrying a project to a worker, by way of its git remote."""

import os
import shutil
import tempfile
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.config.settings import Settings, load_settings, project_config_file
from codex_kitchen.errors import BadInput
from codex_kitchen.fleet.temporal.workflow import Checkout
from codex_kitchen.git.command import Git
from codex_kitchen.git.remotes import is_url, parse_address
from codex_kitchen.git.runners import directly
from codex_kitchen.git.source import main_remote, remote_settings
from codex_kitchen.redaction import without_logins
from codex_kitchen.workspace.checkout import Checkout as OwnCheckout
from codex_kitchen.workspace.provenance import Provenance


async def of_project(project: Path) -> Checkout:
    git = Git(directly, project)
    if not (url := await _remote_url(git)):
        return Checkout()
    branch = await git.ask("symbolic-ref", "--quiet", "--short", "HEAD")
    is_pushed = branch and await git.commit_at(f"refs/remotes/{await main_remote(git)}/{branch}")
    return Checkout(url, branch if is_pushed else "", await git("rev-parse", "--show-prefix"))


async def pushed_settings(project: Path, checkout: Checkout) -> Settings | None:
    """What a worker that is set up like this machine would read. None if that is not known."""
    git, pushed = Git(directly, project), b""
    if checkout.url:
        ref = f"refs/remotes/{await main_remote(git)}/{checkout.branch or 'HEAD'}"
        if not await git.commit_at(ref):
            return None
        pushed = (await git.attempt("show", f"{ref}:./{project_config_file(Path())}")).stdout
    with tempfile.TemporaryDirectory() as folder:
        if pushed:
            (file := project_config_file(Path(folder))).parent.mkdir(parents=True)
            file.write_bytes(pushed)
        try:
            return load_settings(Path(folder))
        except BadInput:  # It may be a link. If it is broken, a worker says so.
            return None


async def has_unpushed_work(project: Path) -> bool:
    git = Git(directly, project)
    return bool(
        await git.ask("status", "--porcelain", "--untracked-files=no")
        or await git.ask("status", "--porcelain", "--", ".codex", ".agents")
        or await git.ask("rev-list", "-1", "HEAD", "--not", "--remotes")
    )


async def portable_source(given: str, project: Path, checkout: Checkout) -> str:
    """An entry's `source_dir`, as it means the same on a worker. Empty if none could reach it."""
    folder = Path(os.path.realpath(project / os.path.expanduser(given)))  # noqa: PTH111
    if is_url(given) and not os.path.isdir(folder):  # noqa: PTH112
        return without_logins(given)
    git = Git(directly, folder)
    top = await git.ask("rev-parse", "--show-toplevel")
    if checkout.url and top == await Git(directly, project).ask("rev-parse", "--show-toplevel"):
        return os.path.relpath(folder, project)
    if await git.ask("rev-parse", "--is-bare-repository") == "true":
        return folder.as_uri()
    if top == str(folder) and (url := await _remote_url(git)):
        return url if is_url(url) else Path(url).as_uri()
    return ""


def repository_at(url: str) -> str:
    return "/".join(address.repository) if (address := parse_address(url)) else url


async def clone(checkout: Checkout, folder: Path) -> Path:
    """Gives the project's folder. Raises `StepFailed`."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if checkout.url:
        branch = [f"--branch={checkout.branch}"] if checkout.branch else []
        options = ("--quiet", "--recurse-submodules", *branch)
        await Git(directly, folder)("clone", *options, "--", checkout.url, ".")
    if not (folder / checkout.subfolder).is_dir():
        raise BadInput(f"{checkout.url} has no folder {checkout.subfolder}. Commit and push it.")
    return folder / checkout.subfolder


async def delete_if_untouched(folder: Path) -> None:
    # A submodule's settings are within an agent's reach, so git must not look into one.
    if not (folder / ".git").is_dir() or (folder / ".git/modules").exists():
        return
    git = Git(directly, folder).sealed()
    files = await git.attempt("status", "--porcelain", "-z", "--ignored", "--ignore-submodules")
    commits = await git.attempt("rev-list", "-1", "--all", "--not", "--remotes")
    changes = os.fsdecode(files.stdout).split("\0")[:-1]
    if files.exit_code or commits.exit_code or commits.stdout:
        return
    only_ignored = all(change.startswith("!! ") for change in changes)
    if only_ignored and not await Provenance(OwnCheckout(folder, directly)).ignored_work():
        paths.delete(folder)


async def _remote_url(git: Git) -> str:
    if not (top := await git.ask("rev-parse", "--show-toplevel")):
        return ""
    settings = await remote_settings(git, Path(top), await main_remote(git))
    url = next((value for key, value in settings if key == "url"), "")
    return without_logins(url) if is_url(url) else url and os.path.normpath(url)
