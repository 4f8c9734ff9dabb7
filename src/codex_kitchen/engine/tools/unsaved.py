"""What exists in a pipeline's clone and nowhere else."""

import asyncio
import shlex
from pathlib import Path

from codex_kitchen.engine.tools.interface import Holding, PipelineContext
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.git.runners import directly
from codex_kitchen.workspace.clone import Clone
from codex_kitchen.workspace.provenance import Provenance


def unsaved_work(folder: Path) -> str:
    """What deleting a pipeline's folder would lose, as in "2 commit(s)". Empty if nothing.

    It runs an event loop of its own, so call it from outside one.
    """
    try:
        clone = Clone.find(folder, directly)
        return asyncio.run(_unsaved(clone)) if clone else ""
    except StepFailed as error:
        return f"a clone that cannot be read ({error})"


async def say_where_work_is(holding: Holding, call: PipelineContext, succeeded: bool) -> str:
    clone = Clone.find(call.folder, call.runner)
    if clone is None or not (unsaved := await _unsaved(clone)):
        return ""
    kept = f"The work so far, {unsaved}, is kept in {clone.tree}."
    branch = await clone.git.ask("symbolic-ref", "--quiet", "--short", "HEAD")
    if not branch or not await _unsaved_commits(clone):
        return kept
    fetch = shlex.join(["git", "fetch", str(clone.tree), f"{branch}:{branch}"])
    return f"{kept} `{fetch}` copies its commits to your repository."


async def _unsaved(clone: Clone) -> str:
    if clone.record.rehearsal or not clone.tree.exists():
        return ""
    provenance = Provenance(clone.checkout)
    work = await provenance.work()
    counts = {
        "commit(s)": len(await _unsaved_commits(clone)),
        "uncommitted file(s)": len({*work.new, *work.changed, *await clone.checkout.staged()}),
        "ignored file(s) that an agent wrote": len(await provenance.ignored_work()),
    }
    return " and ".join(f"{count} {what}" for what, count in counts.items() if count)


async def _unsaved_commits(clone: Clone) -> list[str]:
    elsewhere = ("--remotes", "--tags", "--glob=refs/kitchen")
    commits = (await clone.git("rev-list", "--all", "--not", *elsewhere)).split()
    return [] if commits and await _user_has_fetched(clone, commits) else commits


async def _user_has_fetched(clone: Clone, commits: list[str]) -> bool:
    source = clone.record.source
    if source is None or not source.is_dir():
        return False
    unreachable = await Git(clone.run, source).attempt("rev-list", *commits, "--not", "--all")
    return unreachable.exit_code == 0 and not unreachable.text
