"""`bring_in_changes`: what others have pushed meanwhile, to the branch and to its base."""

from codex_contracts import tools as t
from codex_kitchen.engine.tools import stacks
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
    if await update.is_gone():
        return await _result(clone, "gone")
    conflicts = await update.unfinished_conflicts()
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

    async def is_gone(self) -> bool:
        if not (notes := self.notes):
            return False
        pull = await notes.github(self.call).request("GET", f"pulls/{notes.number}")
        if notes.base != pull["base"]["ref"]:
            notes.base, notes.since = pull["base"]["ref"], 0
            notes.save(self.call)
        return pull["state"] != "open" or not await self.clone.remote_head()

    async def unfinished_conflicts(self) -> list[str]:
        if theirs := merging.other_parent(self.checkout):
            if conflicts := await merging.conflicts(self.checkout):
                if theirs == await self.clone.git.commit_at(_THEIRS):
                    await self._build_on(theirs)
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
        conflicts = []
        if head == pushed or await merging.is_ancestor(git, head, theirs):
            await local_copy.move_branch(await clone.online(in_tree=True), theirs)
            merging.conclude(self.checkout)
        elif await self._is_rewritten(theirs):
            conflicts = await self._redo_on(theirs, pushed)
        elif not await merging.is_ancestor(git, theirs, head):
            conflicts = await self._merge(theirs, "Merge what others have pushed")
        if conflicts:
            await self._build_on(theirs)
        else:
            await git("update-ref", SAVED, theirs)
        return conflicts

    async def _is_rewritten(self, theirs: str) -> bool:
        pushed = await self.clone.pushed_commit()
        return bool(pushed) and not await merging.is_ancestor(self.clone.git, pushed, theirs)

    async def _redo_on(self, theirs: str, pushed: str) -> list[str]:
        """Only the work since our last push is ours. A merge would undo their purge."""
        git = await self.clone.online(in_tree=True)
        message = await git("log", "--first-parent", "--reverse", "--format=%B", f"{pushed}..HEAD")
        if conflicts := await merging.begin(self.checkout, git, theirs, since=pushed):
            return conflicts
        terms = await commit_terms(self.call, self.clone)
        await commits.commit_paths(self.checkout, [], message, terms, onto=theirs)
        return []

    async def _build_on(self, theirs: str) -> None:
        """Give the commit that resolves the conflicts its right parents. Safe to repeat."""
        if await self._is_rewritten(theirs):
            await self.clone.git("update-ref", "HEAD", theirs)
        await self.clone.git("update-ref", SAVED, theirs)

    async def base(self, even_if_clean: bool) -> list[str]:
        git, call = await self.clone.online(), self.call
        has_moved = await stacks.leave_merged_branch(call, self.clone, self.notes)
        name = self.notes.base if self.notes else self.clone.record.base_branch
        await cloning.fetch_base(git, self.clone.record.upstream, name)
        theirs = await git("rev-parse", BASE)
        if await merging.is_ancestor(git, theirs, "HEAD"):
            return []
        clean_merges = call.notes.get(_CLEAN_MERGES) or 0
        is_due = not self.notes and clean_merges < _MOST_CLEAN_MERGES
        is_wanted = even_if_clean or has_moved or is_due
        conflicts = await self._merge(theirs, f"Merge branch '{name}'", if_clean=is_wanted)
        if not conflicts:
            call.notes.set(_CLEAN_MERGES, clean_merges + 1)
        return conflicts

    async def _merge(self, theirs: str, message: str, *, if_clean: bool = True) -> list[str]:
        git = await self.clone.online(in_tree=True)
        if conflicts := await merging.begin(self.checkout, git, theirs):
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
