"""`bring_in_changes`: what others have pushed meanwhile, to the branch and to its base."""

from codex_contracts import tools as t
from codex_kitchen.engine.tools.changes import commit_terms
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.faults import StepFailed
from codex_kitchen.git import local_copy
from codex_kitchen.workspace import cloning, commits, merging
from codex_kitchen.workspace.clone import BASE, SAVED, Clone
from codex_kitchen.workspace.provenance import Provenance

_Result = t.BringInChangesResult
_THEIRS = "refs/kitchen/theirs"
# A busy base moves faster than a commit can be proved. Past these, only a conflict is merged.
_MOST_CLEAN_MERGES = 2
_CLEAN_MERGES, _SINCE = "clean_merges_of_the_base", "bringing_in"


async def bring_in_changes(call: ToolCall, arguments: t.BringInChangesArguments) -> _Result:
    clone = Clone.of(call.folder, call.runner)
    if call.rehearsal or not clone.record.started_from_remote:
        return await _result(clone, "current")
    # Kept across a crash, or a merge that was already made would pass for no change.
    since = call.notes.get(_SINCE)
    if not since or since[0] != call.step.number:
        since = [call.step.number, await clone.git("rev-parse", "HEAD")]
        call.notes.set(_SINCE, since)

    update = _Update(call, clone)
    conflicts = await update.unfinished_conflicts()
    if not conflicts and update.notes and not await clone.remote_head():
        return await _result(clone, "gone")
    conflicts = conflicts or await update.branch() or await update.base(arguments.even_if_clean)
    if not conflicts and await clone.git("rev-parse", "HEAD") == since[1]:
        return await _result(clone, "current")
    if (clone.tree / ".gitmodules").exists():
        await cloning.follow_submodules(clone.checkout, await clone.user_git.transport())
    return await _result(
        clone,
        "conflicts" if conflicts else "merged",
        conflicts,
        merging.other_parent(clone.checkout),
    )


class _Update:
    def __init__(self, call: ToolCall, clone: Clone) -> None:
        self.call, self.clone, self.checkout = call, clone, clone.checkout
        self.notes = PullNotes.find(call)

    async def unfinished_conflicts(self) -> list[str]:
        if merging.other_parent(self.checkout):
            if conflicts := await merging.conflicts(self.checkout):
                return conflicts
            await merging.abandon(self.checkout)
        provenance = Provenance(self.checkout)
        await provenance.discard_leftovers()
        work = await provenance.work()
        if work.new or work.changed or await self.checkout.staged():
            raise StepFailed("The clone has uncommitted work. Put `commit_changes` before this.")
        return []

    async def branch(self) -> list[str]:
        git, clone = await self.clone.online(), self.clone
        remote, pushed = await clone.remote_head(), await clone.pushed_commit()
        if remote in ("", pushed):
            return []
        await git(*cloning.FETCH, "origin", f"+refs/heads/{await clone.branch()}:{_THEIRS}")
        theirs, head = (await git("rev-parse", _THEIRS, "HEAD")).split()
        is_rewritten = bool(pushed) and not await merging.is_ancestor(git, pushed, theirs)
        conflicts = []
        if head == pushed or await merging.is_ancestor(git, head, theirs):
            await local_copy.move_branch(await clone.online(in_tree=True), theirs)
            merging.conclude(self.checkout)
        elif is_rewritten or not await merging.is_ancestor(git, theirs, head):
            # If they have rewritten the branch, only what we did since our last push is ours.
            since = pushed if is_rewritten else ""
            conflicts = await self._merge(theirs, "Merge what others have pushed", since=since)
        await git("update-ref", SAVED, theirs)
        return conflicts

    async def base(self, even_if_clean: bool) -> list[str]:
        git, call = await self.clone.online(), self.call
        name = self.notes.base if self.notes else self.clone.record.base_branch
        await cloning.fetch_base(git, self.clone.record.upstream, name)
        theirs = await git("rev-parse", BASE)
        if await merging.is_ancestor(git, theirs, "HEAD"):
            return []
        clean_merges = call.notes.get(_CLEAN_MERGES) or 0
        is_wanted = even_if_clean or (not self.notes and clean_merges < _MOST_CLEAN_MERGES)
        conflicts = await self._merge(theirs, f"Merge branch '{name}'", if_clean=is_wanted)
        if not conflicts:
            call.notes.set(_CLEAN_MERGES, clean_merges + 1)
        return conflicts

    async def _merge(
        self, theirs: str, message: str, *, since: str = "", if_clean: bool = True
    ) -> list[str]:
        git = await self.clone.online(in_tree=True)
        if conflicts := await merging.begin(self.checkout, git, theirs, since):
            return conflicts
        if if_clean:
            terms = await commit_terms(self.call, self.clone)
            await commits.commit_paths(self.checkout, [], message, terms)
        else:
            await merging.abandon(self.checkout)
        return []


async def _result(
    clone: Clone, state: str, conflicts: list[str] | None = None, theirs: str = ""
) -> _Result:
    head = await clone.git("rev-parse", "HEAD")
    return {"state": state, "conflicts": conflicts or [], "their_commit": theirs, "commit": head}
