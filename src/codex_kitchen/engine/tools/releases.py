"""Giving back what a pipeline holds."""

from codex_kitchen.engine.tools import bootstrap, branches, issues, merge_requests, unsaved
from codex_kitchen.engine.tools.interface import Holding, PipelineContext

_RELEASES = {
    bootstrap.CLONE: unsaved.say_where_work_is,
    branches.BRANCH: branches.release_branch,
    issues.CLAIM: issues.release_claim,
    merge_requests.MERGE: merge_requests.release_merge,
}


async def release(holding: Holding, call: PipelineContext, succeeded: bool) -> str:
    """Give a holding back, and return a sentence for the final message, or "".

    If this raises `StepFailed`, the holding stays, to be tried again.
    """
    # Some holdings exist only in the journal, and have nothing to undo.
    undo = _RELEASES.get(holding.kind)
    sentence = await undo(holding, call, succeeded) if undo else ""
    call.holdings.drop(holding)
    return sentence
