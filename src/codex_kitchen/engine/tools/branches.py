"""The tools that name the work and hand it over: as a branch, or by a push."""

import re
import shlex
import unicodedata

from codex_contracts import tools as t
from codex_kitchen.engine.tools.interface import Holding, PipelineContext, ToolCall
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.engine.tools.verification import require_proof
from codex_kitchen.faults import PassingFault, SetupFault, StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.workspace.clone import SAVED, START, Clone

BRANCH = "branch"

REHEARSED = "This was a rehearsal, so nothing was pushed and GitHub was not touched."
_LONGEST_SLUG = 40
_BEHIND = ("(fetch first)", "(non-fast-forward)")


def branch_name(prefix: str, title: str, token: str) -> str:
    letters = unicodedata.normalize("NFKD", title[:200]).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", letters.lower())
    slug = "-".join(words)
    if len(slug) > _LONGEST_SLUG:
        slug = slug[: _LONGEST_SLUG + 1].rpartition("-")[0] or slug[:_LONGEST_SLUG]
    return prefix + "-".join(filter(None, (slug, token[:6])))


async def create_and_publish_branch(
    call: ToolCall, arguments: t.CreateAndPublishBranchArguments
) -> t.CreateAndPublishBranchResult:
    clone = Clone.of(call.folder, call.runner)
    if not await clone.git.ask("symbolic-ref", "--quiet", "HEAD"):
        prefix = call.settings.config.github.branch_prefix
        ref = f"refs/heads/{branch_name(prefix, arguments.title, clone.record.token)}"
        await clone.git("update-ref", ref, "HEAD")
        await clone.git("symbolic-ref", "HEAD", ref)
    if not arguments.publish:
        return {"branch": await clone.branch(), "published": False, "note": ""}
    return await push_to_remote(call, t.PushToRemoteArguments())


async def push_to_remote(
    call: ToolCall, arguments: t.PushToRemoteArguments
) -> t.PushToRemoteResult:
    clone = Clone.of(call.folder, call.runner)
    branch = await clone.branch()
    await require_proof(call, clone)
    if call.rehearsal:
        return {"branch": branch, "published": False, "note": REHEARSED}
    if not clone.record.has_remote:
        raise StepFailed("There is no remote named `origin`. Add one, or use `deliver_branch`.")
    git = await clone.online()
    if not clone.record.started_from_remote:
        await _refuse_unpushed_start(git, clone.record.base_branch)
    # Once it has a pull request it is no longer ours to delete.
    if not PullNotes.find(call):
        call.holdings.take(branch_holding(branch))
    if not await push(git, f"refs/heads/{branch}:refs/heads/{branch}"):
        note = f"Somebody else has pushed to `{branch}`, so the push was rejected."
        if arguments.unless_behind:
            return {"branch": branch, "published": False, "note": note}
        raise SetupFault(f"{note} `bring_in_changes` merges their commits.")
    await clone.git("update-ref", SAVED, "HEAD")
    return {"branch": branch, "published": True, "note": f"Pushed the branch `{branch}`."}


async def push(git: Git, refs: str, *options: str) -> bool:
    """Never by force. False if the remote's branch has commits that ours lacks."""
    try:
        await git("push", "--quiet", *options, "origin", refs)
    except PassingFault:
        raise
    except StepFailed as error:
        if any(reason in str(error) for reason in _BEHIND):
            return False
        remedy = "Check your right to push, and the repository's rules."
        if "`workflow` scope" in str(error):
            remedy = "The change touches a workflow. Run `gh auth refresh -s workflow`."
        raise SetupFault(f"{error}\n{remedy}") from error
    return True


async def _refuse_unpushed_start(git: Git, base: str) -> None:
    await git(
        "fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "origin", f"refs/heads/{base}"
    )
    if await git("rev-list", "--max-count=1", f"FETCH_HEAD..{START}"):
        raise StepFailed(
            f"The work started from commits of your `{base}` that are not on the remote, and a "
            "push would publish them. Push them first if you mean to."
        )


def branch_holding(branch: str) -> Holding:
    return Holding(BRANCH, branch, f"the branch `{branch}` on the remote", {})


async def release_branch(holding: Holding, call: PipelineContext, succeeded: bool) -> str:
    """Delete the published branch if it has no commits of its own."""
    clone, ref = Clone.of(call.folder, call.runner), f"refs/heads/{holding.key}"
    git = await clone.online()
    found = await git("ls-remote", "origin", ref)
    if not found:
        return ""
    if not found.startswith(clone.record.start):
        return (
            "" if succeeded else f"The branch `{holding.key}` has commits, and stays on the remote."
        )
    # The lease makes the remote refuse if someone has pushed to it since that look.
    await git(
        "push", "--quiet", f"--force-with-lease={ref}:{clone.record.start}", "origin", f":{ref}"
    )
    return f"Deleted the empty branch `{holding.key}` from the remote."


async def deliver_branch(
    call: ToolCall, arguments: t.DeliverBranchArguments
) -> t.DeliverBranchResult:
    clone = Clone.of(call.folder, call.runner)
    source, branch = clone.record.source, await clone.branch()
    ours = f"refs/heads/{branch}"
    if clone.record.pull_request:
        # Its author chose that name, and the user may have a branch of the same, such as `main`.
        prefix = call.settings.config.github.branch_prefix
        branch = branch_name(prefix, f"follow-up {branch}", clone.record.token)
    elif source is None:
        pushed = await push_to_remote(call, t.PushToRemoteArguments())
        return {"branch": branch, "note": pushed["note"]}
    if source and not source.is_dir():
        raise StepFailed(f"{source} is gone, so the branch cannot be left there.")
    await require_proof(call, clone)
    ref = f"refs/heads/{branch}"
    if source is None:
        if not await push(await clone.online(), f"{ours}:{ref}"):
            raise SetupFault(f"Somebody else has pushed to `{branch}`, so the push was rejected.")
        await clone.git("update-ref", SAVED, "HEAD")
        return {"branch": branch, "note": f"Pushed the branch `{branch}`."}
    user = Git(clone.run, source)
    only_the_branch = (
        "--no-tags",
        "--no-prune",
        "--no-recurse-submodules",
        "--no-write-fetch-head",
    )
    has_a_copy = await user.commit_at(ref)  # As after the `git fetch` that a failed run suggests.
    git = user.attempt if has_a_copy else user.output
    fetched = await git("fetch", *only_the_branch, str(clone.git_dir), f"{ours}:{ref}")
    # Between shallow repositories, git can turn a ref down and still exit with 0.
    if await user.commit_at(ref) != await clone.git.commit_at(ours):
        refusal = f"{source} did not take the branch: {fetched.complaint}"
        if has_a_copy:
            rename = shlex.join(["git", "branch", "-m", branch, f"{branch}-mine"])
            raise SetupFault(
                f"{refusal}\nIf your `{branch}` is checked out or has commits of its own, "
                f"`{rename}` keeps it and makes room."
            )
        raise StepFailed(refusal)
    await clone.git("update-ref", SAVED, "HEAD")
    is_empty = await user.commit_at(ref) == clone.record.start
    left = f"Left the branch `{branch}`{', which has no new commits,' if is_empty else ''} in"
    if call.rehearsal:
        return {"branch": branch, "note": f"{left} a copy. {REHEARSED}"}
    why = "" if clone.record.github else " It has no GitHub remote, so there is no pull request."
    return {"branch": branch, "note": f"{left} {source}.{why}"}
