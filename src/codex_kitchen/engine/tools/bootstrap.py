"""`bootstrap_clone`: the checks that come before any token is spent, and the clone."""

import secrets
import shutil
from dataclasses import replace
from pathlib import Path

from codex_contracts import tools as t
from codex_kitchen import paths
from codex_kitchen.engine.tools.interface import Holding, ToolCall
from codex_kitchen.faults import SetupFault, StepFailed
from codex_kitchen.git.command import Config, Git
from codex_kitchen.git.github import GitHub
from codex_kitchen.git.remotes import find_on_github, is_url
from codex_kitchen.git.runners import without_credentials
from codex_kitchen.git.source import Source, check_branch_name, no_base_branch
from codex_kitchen.workspace.clone import START, Clone, Record, exclude_file
from codex_kitchen.workspace.dependencies import lend_dependencies

CLONE = "clone"

_CACHES = b"""\
__pycache__/
.pytest_cache/
.mypy_cache/
.ruff_cache/
.hypothesis/
.coverage
.nyc_output/
.DS_Store
"""
_FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--update-shallow")


async def bootstrap_clone(
    call: ToolCall, arguments: t.BootstrapCloneArguments
) -> t.BootstrapCloneResult:
    tree = call.folder / paths.CLONE
    call.holdings.take(Holding(CLONE, str(tree), f"its work in {tree}", {}))
    clone = Clone.find(call.folder, call.runner)
    record = clone.record if clone else await _make(call, tree, arguments.open_pr)
    on_github = record.github is not None
    return {
        "work_dir": str(tree / record.subfolder),
        "base_sha": record.start,
        "on_github": on_github,
        "publish": on_github and arguments.open_pr,
        "note": record.note,
    }


async def _make(call: ToolCall, tree: Path, open_pr: bool) -> Record:
    source, base = (
        await Source.of(call.runner, call.project, call.inputs["source_dir"]),
        call.inputs["base_branch"],
    )
    if call.rehearsal and is_url(source.location):
        raise StepFailed("A rehearsal stays offline. Give a folder as `source_dir`.")
    await check_branch_name(source.git, base)
    remote = [] if call.rehearsal and source.top else await source.remote()
    url = next((value for key, value in remote if key == "url"), "")
    github = await find_on_github(source.git, url) if url and not call.rehearsal else None
    # A pull request starts from the remote's branch, or it would publish unpushed commits.
    from_remote = source.top is None
    if github and open_pr:
        await GitHub.connect(call.runner, github)
        from_remote = True
    ref = f"refs/heads/{base}" if from_remote else await source.local_base(base)
    author = await _author(call, source)

    if tree.exists():
        shutil.rmtree(tree)
    git = await _clone(source, tree, remote or [("url", source.location)], author)
    if from_remote:
        if not await git("ls-remote", "origin", ref):
            raise no_base_branch(without_credentials(url), base, "Push it if it is new. ")
        await git(*_FETCH, "origin", f"{ref}:{START}")
    else:
        await replace(source.git, cwd=tree)(*_FETCH, "source", f"{ref}:{START}")
    await git("checkout", "--quiet", "--force", "--detach", START)
    if not (tree / source.subfolder).is_dir():
        raise StepFailed(f"The branch `{base}` has no folder {source.subfolder}. Commit it there.")
    await _check_out_submodules(git, source, offline=bool(call.rehearsal))
    if source.top:
        await lend_dependencies(git, source.top, source.subfolder)

    record = Record(
        source=source.top,
        subfolder=source.subfolder,
        has_remote=bool(url),
        github=github,
        base_branch=base,
        start=await git("rev-parse", START),
        started_from_remote=from_remote,
        token=secrets.token_hex(8),
        rehearsal=bool(call.rehearsal),
        note=await _what_is_left_out(git, source, base),
    )
    record.save(call.folder)
    return record


async def _author(call: ToolCall, source: Source) -> tuple[str, str]:
    if author := await source.identity():
        return author
    if call.rehearsal:
        return "codex-kitchen", "rehearsal@localhost"
    raise SetupFault(
        "Git does not know whose name to put on the commits. "
        "Run `git config --global user.name NAME` and `git config --global user.email ADDRESS`."
    )


async def _clone(source: Source, tree: Path, remote: Config, author: tuple[str, str]) -> Git:
    """A clone with no files yet, whose `origin` is the user's remote."""
    settings = [
        *((f"remote.origin.{key}", value) for key, value in remote),
        *zip(("user.name", "user.email"), author, strict=True),
    ]
    options = ("--quiet", "--no-checkout", "--template=", "--origin=source")
    await source.git("clone", *options, "--", source.location, str(tree))
    git = Git(source.git.run, tree).sealed(await source.git.transport())
    for key, value in settings:
        await git("config", "--add", "--", key, value)
    exclude_file(tree).parent.mkdir(exist_ok=True)
    exclude_file(tree).write_bytes(_CACHES + await source.private_ignores())
    # Else a `-diff` in a `.gitattributes` would hide a change from its reviewers.
    exclude_file(tree).with_name("attributes").write_text("* !diff\n")
    return git


async def _check_out_submodules(git: Git, source: Source, offline: bool) -> None:
    """Those that the user has checked out. The rest may be ones that they cannot read."""
    top = source.top
    wanted = [p for p in await git.submodules() if top is None or (top / p / ".git").exists()]
    if wanted and not offline:
        update = ("submodule", "--quiet", "update", "--init", "--recursive", "--checkout")
        await git.having("--literal-pathspecs")(*update, "--", *wanted)


async def _what_is_left_out(git: Git, source: Source, base: str) -> str:
    notes = []
    ahead = await git.ask("rev-list", "--count", f"{START}..refs/remotes/source/{base}")
    if ahead not in ("", "0"):
        notes.append(f"The work does not include the {ahead} unpushed commit(s) on your `{base}`.")
    if await source.is_dirty():
        notes.append("The work does not include your uncommitted changes.")
    if await git("ls-files", "--", ":(attr:filter=lfs)"):
        notes.append("Files in Git LFS were only pointers while it was done.")
    return " ".join(notes)
