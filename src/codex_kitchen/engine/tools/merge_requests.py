"""Asking GitHub to merge the proved commit, taking that back, and answering reviewers."""

import re
import time

from codex_contracts import tools as t
from codex_kitchen import redaction
from codex_kitchen.engine.tools.interface import Holding, PipelineContext, ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.engine.tools.verification import prove_commit
from codex_kitchen.faults import SetupFault, StepFailed
from codex_kitchen.git import pull_requests
from codex_kitchen.git.github import Refused
from codex_kitchen.git.pull_requests import PullRequest
from codex_kitchen.workspace.clone import Clone

MERGE = "merge"
_LONGEST_REPLY = 10_000


def merge_method(call: PipelineContext) -> str:
    """Empty if the config does not allow a merge. No recipe and no model can say otherwise."""
    method = call.settings.config.github.merge
    return "" if method == "never" else method


async def merge_pull_request(
    call: ToolCall, arguments: t.MergePullRequestArguments
) -> t.MergePullRequestResult:
    if not (method := merge_method(call)):
        raise SetupFault("The config does not allow merging. Set `github.merge` to a method.")
    notes, commit = (
        PullNotes.of(call),
        (await prove_commit(call, t.ProveCommitArguments()))["commit"],
    )
    github = notes.github(call)
    pull = await pull_requests.read(github, notes.number, commit)
    if pull.fields["state"] != "OPEN" or pull.fields["headRefOid"] != commit:
        return {"note": ""}
    if not pull.merge_is_arranged:
        name, fields = _way_to_merge(pull, method)
        # GitHub refuses if the head is by then another commit than the proved one.
        fields |= {"pullRequestId": pull.fields["id"], "expectedHeadOid": commit}
        call.holdings.take(_holding(notes))
        try:
            await pull_requests.mutate(github, name, fields)
        except Refused:
            now = await pull_requests.read(github, notes.number, commit)
            if _standing(now) == _standing(pull):
                raise
            return {"note": ""}  # It has changed meanwhile, and the next look tells how.
    notes.merge_asked_at = time.time()
    notes.save(call)
    return {"note": f"Asked GitHub to merge {commit[:12]}."}


def _way_to_merge(pull: PullRequest, method: str) -> tuple[str, dict[str, str]]:
    """GitHub takes auto-merge only while something still blocks the merge."""
    if pull.fields["mergeStateStatus"] == "BLOCKED" and pull.auto_merge_is_allowed:
        return "enablePullRequestAutoMerge", {"mergeMethod": method.upper()}
    if pull.fields["isMergeQueueEnabled"]:
        return "enqueuePullRequest", {}
    return "mergePullRequest", {"mergeMethod": method.upper()}


def _standing(pull: PullRequest) -> list[object]:
    return [
        pull.merge_is_arranged,
        *map(pull.fields.get, ("state", "headRefOid", "mergeStateStatus")),
    ]


def _holding(notes: PullNotes) -> Holding:
    return Holding(MERGE, notes.url, f"its request to merge {notes.url}", {})


async def withdraw_merge(call: PipelineContext, notes: PullNotes) -> None:
    """Auto-merge outlasts a push, and would then merge a commit that nobody has proved."""
    if (holding := _holding(notes)) in call.holdings.all():
        await release_merge(holding, call, succeeded=False)
        call.holdings.drop(holding)
    notes.merge_asked_at = 0


async def release_merge(holding: Holding, call: PipelineContext, succeeded: bool) -> str:
    """A recipe that ends well with a merge arranged means it to happen."""
    if succeeded:
        return ""
    notes = PullNotes.of(call)
    github = notes.github(call)
    pull = await pull_requests.read(github, notes.number, "HEAD")
    if pull.fields["state"] == "MERGED":
        return f"{notes.url} has been merged."
    if pull.fields["isInMergeQueue"]:
        await pull_requests.mutate(github, "dequeuePullRequest", {"id": pull.fields["id"]})
    elif pull.fields["autoMergeRequest"]:
        fields = {"pullRequestId": pull.fields["id"]}
        await pull_requests.mutate(github, "disablePullRequestAutoMerge", fields)
    return f"Took back the request to merge {notes.url}." if pull.merge_is_arranged else ""


async def answer_reviews(
    call: ToolCall, arguments: t.AnswerReviewsArguments
) -> t.AnswerReviewsResult:
    notes = PullNotes.find(call)
    if not (notes and notes.remarks):
        return {"count": 0}
    clone = Clone.of(call.folder, call.runner)
    commit = await clone.git("rev-parse", "HEAD")
    if await clone.pushed_commit() != commit:
        raise StepFailed("A reply names the commit, so put `push_to_remote` before this step.")
    github, bots = notes.github(call), call.settings.names("github.review_bots")
    # Read afresh, so that none is answered twice, even after a crash.
    pull = await pull_requests.read(github, notes.number, commit, reviews=True, bots=bots)
    is_open = pull.fields["state"] == "OPEN"
    waiting = {remark.last_comment_id: remark for remark in pull.remarks if is_open}
    replies = _by_number(arguments.replies, len(notes.remarks))
    count = 0
    for number, comment_id in enumerate(notes.remarks, 1):
        if remark := waiting.get(comment_id):
            said = redaction.redacted(
                replies.get(number) or arguments.otherwise, known_secrets(call)
            )
            text = f"As of {commit}: {said[:_LONGEST_REPLY]}"
            await pull_requests.answer(github, notes.number, remark, text)
            count += 1
    notes.remarks = []
    notes.save(call)
    return {"count": count}


def _by_number(replies: str, count: int) -> dict[int, str]:
    """Each remark's reply starts once. Any other numbered line is part of a reply's text."""
    starts = {}
    for number in range(1, count + 1):
        in_full = re.search(rf"^Remark {number}:\s", replies, re.MULTILINE)
        if start := in_full or re.search(rf"^{number}:\s", replies, re.MULTILINE):
            starts[number] = start
    bounds = [*(start.start() for start in starts.values()), len(replies)]
    return {
        number: replies[start.end() : min(at for at in bounds if at > start.start())].strip()
        for number, start in starts.items()
    }
