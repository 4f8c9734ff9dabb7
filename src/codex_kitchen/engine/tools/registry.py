"""What the engine takes from this package."""

from codex_kitchen.engine.tools import bootstrap, branches, changes, issues, unsaved
from codex_kitchen.engine.tools.interface import Holding, Tool, ToolCall
from codex_kitchen.engine.tools.unsaved import unsaved_work

__all__ = ["TOOLS", "release", "unsaved_work"]

TOOLS: dict[str, Tool] = {
    "bootstrap_clone": bootstrap.bootstrap_clone,
    "claim_and_resolve_issue": issues.claim_and_resolve_issue,
    "release_issue": issues.release_issue,
    "create_and_publish_branch": branches.create_and_publish_branch,
    "commit_changes": changes.commit_changes,
    "discard_test_artifacts": changes.discard_test_artifacts,
    "read_diff": changes.read_diff,
    "read_local_diff": changes.read_local_diff,
    "push_to_remote": branches.push_to_remote,
    "open_pull_request": branches.open_pull_request,
    "deliver_branch": branches.deliver_branch,
}

_RELEASES = {
    bootstrap.CLONE: unsaved.say_where_work_is,
    branches.BRANCH: branches.release_branch,
    issues.CLAIM: issues.release_claim,
}


async def release(holding: Holding, call: ToolCall, succeeded: bool) -> str:
    """Give a holding back, and return a sentence for the final message, or "".

    If this raises `StepFailed`, the holding stays, to be tried again.
    """
    sentence = await _RELEASES[holding.kind](holding, call, succeeded)
    call.holdings.drop(holding)
    return sentence
