"""Work that builds on another's unmerged branch, and where it goes once that one is merged."""

from typing import Any
from urllib.parse import urlencode

from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.faults import Paused
from codex_kitchen.git import pull_requests
from codex_kitchen.git.github import GitHub
from codex_kitchen.workspace.clone import Clone


async def leave_merged_branch(call: ToolCall, clone: Clone, notes: PullNotes | None) -> bool:
    """Aim at the base of the pull request below, if that is merged. Gives whether it was.

    GitHub does so only for a pull request that is open when the branch below is deleted.
    """
    record = clone.record
    base = notes.base if notes else record.base_branch
    if base != record.stacked_on or record.github is None or record.upstream:
        return False
    github = await GitHub.connect(call.runner, record.github) if not notes else notes.github(call)
    final_base, passed = call.inputs["base_branch"], set()
    pulls: list[Any] = []
    while base != final_base and base not in passed:
        passed.add(base)
        query = urlencode({"head": f"{github.owner}:{base}", "state": "all"})
        pulls = await github.request("GET", f"pulls?{query}")
        base = await _merged_into(github, clone, base, pulls) or base
    if base == record.stacked_on:
        return False

    if notes:
        await github.request("PATCH", f"pulls/{notes.number}", {"base": base})
        notes.base, notes.since = base, 0
        notes.save(call)
    is_still_stacked = base != final_base and any(pull["state"] == "open" for pull in pulls)
    record.base_branch, record.stacked_on = base, base if is_still_stacked else ""
    record.save(call.folder)
    return True


async def _merged_into(github: GitHub, clone: Clone, branch: str, pulls: list[Any]) -> str:
    """Empty while the branch is still being worked on."""
    if not pulls or any(pull["state"] == "open" for pull in pulls):
        return ""
    newest = max(pull["number"] for pull in pulls)
    below = (await pull_requests.read(github, newest, "HEAD")).fields
    tip = await (await clone.online())("ls-remote", "origin", f"refs/heads/{branch}")
    if tip and not tip.startswith(below["headRefOid"]):  # It lives on, as a `develop` does.
        return ""
    if below["state"] != "MERGED":
        raise Paused(
            "setup",
            f"The work builds on {below['url']}, which was closed without being merged. "
            "Reopen that and resume, or cancel this run.",
        )
    return str(below["baseRefName"])
