"""`bootstrap_clone`: the checks that come before any token is spent, and the clone."""

import secrets
from pathlib import Path

from codex_contracts import tools as t
from codex_kitchen import paths
from codex_kitchen.engine.requirements import LOGIN_IN_SOURCE
from codex_kitchen.engine.tools.interface import Holding, ToolCall
from codex_kitchen.faults import SetupFault, StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.git.github import GitHub
from codex_kitchen.git.remotes import find_on_github, is_url
from codex_kitchen.git.source import Source, check_branch_name
from codex_kitchen.redaction import has_login
from codex_kitchen.workspace import cloning
from codex_kitchen.workspace.clone import START, Clone, Record

CLONE = "clone"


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
    if has_login(source.location):
        raise SetupFault(LOGIN_IN_SOURCE)
    await check_branch_name(source.git, base)
    remote = [] if call.rehearsal and source.top else await source.remote()
    url = next((value for key, value in remote if key == "url"), "")
    github = await find_on_github(source.git, url) if url and not call.rehearsal else None
    # A pull request starts from the remote's branch, or it would publish unpushed commits.
    from_remote = source.top is None
    if github and open_pr:
        await GitHub.connect(call.runner, github)
        from_remote = True
    checkout = await cloning.make_clone(
        source,
        tree,
        base,
        call.settings,
        remote=remote or [("url", source.location)],
        author=await _author(call, source),
        from_remote=from_remote,
        offline=bool(call.rehearsal),
    )
    git = checkout.git
    record = Record(
        source=source.top,
        subfolder=source.subfolder,
        has_remote=bool(url),
        remote_has_login=cloning.holds_login(remote),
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
