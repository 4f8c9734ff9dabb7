"""What became of the work, once its pull request has been closed or merged."""

from typing import Any

from codex_kitchen.faults import PassingFault, StepFailed
from codex_kitchen.workspace import cloning
from codex_kitchen.workspace.clone import Clone
from codex_kitchen.workspace.suite.history import History
from codex_kitchen.workspace.suite.outcomes import some


async def ending(clone: Clone, fields: dict[str, Any]) -> tuple[str, str]:
    """The state for `watch_pull_request`, and a note. `fields` are the pull request's."""
    url, last = fields["url"], fields["headRefOid"]
    left_out = await _commits_beyond(clone, last)
    if fields["state"] == "CLOSED":
        note = f"{url} was closed without being merged."
        return "closed", f"{note} It lacks these commits: {left_out}." if left_out else note
    if left_out:
        return "overtaken", f"{url} was merged at {last[:12]}, without these commits: {left_out}."
    note = f"{url} is merged."
    if last != History.of(clone.checkout).proved_commit:
        note += f" Its last commit, {last[:12]}, is not one that this run has proved."
    return "merged", note


async def _commits_beyond(clone: Clone, last: str) -> str:
    git = await clone.online()
    if not await clone.git.commit_at(last):  # Somebody else has pushed it.
        try:
            await git(*cloning.FETCH, "origin", last)
        except PassingFault:
            raise
        except StepFailed:  # Its fork is gone. It had at most what we pushed.
            last = await clone.pushed_commit() or clone.record.start
    commits = await git("log", "--first-parent", "--abbrev=12", "--format=%h (%s)", f"{last}..HEAD")
    return ", ".join(some(commits.splitlines(), 10))
