"""Giving back what a pipeline holds."""

from codex_kitchen.engine.tools import bootstrap, branches, issues, unsaved
from codex_kitchen.engine.tools.interface import Holding, PipelineContext

_RELEASES = {
    bootstrap.CLONE: unsaved.say_where_work_is,
    branches.BRANCH: branches.release_branch,
    issues.CLAIM: issues.release_claim,
}


async def release(holding: Holding, call: PipelineContext, succeeded: bool) -> str:
    """Give a holding back, and return a sentence for the final message, or "".

    If this raises `StepFailed`, the holding stays, to be tried again.
    """
    sentence = await _RELEASES[holding.kind](holding, call, succeeded)
    call.holdings.drop(holding)
    return sentence
