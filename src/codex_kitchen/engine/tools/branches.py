"""The tools that name the work and hand it over: as a branch, a push or a pull request."""

import re
import unicodedata
from urllib.parse import urlencode

from codex_contracts import tools as t
from codex_kitchen import redaction
from codex_kitchen.engine.tools.interface import Holding, PipelineContext, ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.engine.tools.verification import require_proof
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.git.github import GitHub
from codex_kitchen.workspace.clone import SAVED, START, Clone

BRANCH = "branch"

_REHEARSED = "This was a rehearsal, so nothing was pushed and GitHub was not touched."
# GitHub's limits, less room for the line that closes the issue.
_MAX_TITLE, _MAX_BODY = 256, 65_000
_MAX_EVIDENCE = 30_000


def branch_name(title: str, token: str) -> str:
    """It has no slash, since `kitchen/x` could not exist beside a branch named `kitchen`."""
    letters = unicodedata.normalize("NFKD", title[:200]).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", letters.lower())
    slug = "-".join(words)[:40].strip("-")
    return "-".join(filter(None, ("kitchen", slug, token[:6])))


async def create_and_publish_branch(
    call: ToolCall, arguments: t.CreateAndPublishBranchArguments
) -> t.CreateAndPublishBranchResult:
    clone = Clone.of(call.folder, call.runner)
    if not await clone.git.ask("symbolic-ref", "--quiet", "HEAD"):
        ref = f"refs/heads/{branch_name(arguments.title, clone.record.token)}"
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
        return {"branch": branch, "published": False, "note": _REHEARSED}
    if not clone.record.has_remote:
        raise StepFailed("There is no remote named `origin`. Add one, or use `deliver_branch`.")
    git = await clone.online()
    if not clone.record.started_from_remote:
        await _refuse_unpushed_start(git, clone.record.base_branch)
    call.holdings.take(_holding(branch))
    await git("push", "--quiet", "origin", f"refs/heads/{branch}:refs/heads/{branch}")
    await clone.git("update-ref", SAVED, "HEAD")
    return {"branch": branch, "published": True, "note": f"Pushed the branch `{branch}`."}


async def _refuse_unpushed_start(git: Git, base: str) -> None:
    await git(
        "fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "origin", f"refs/heads/{base}"
    )
    if await git("rev-list", "--max-count=1", f"FETCH_HEAD..{START}"):
        raise StepFailed(
            f"The work started from commits of your `{base}` that are not on the remote, and a "
            "push would publish them. Push them first if you mean to."
        )


def _holding(branch: str) -> Holding:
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
    if source is None:
        return {
            "branch": branch,
            "note": (await push_to_remote(call, t.PushToRemoteArguments()))["note"],
        }
    if not source.is_dir():
        raise StepFailed(f"{source} is gone, so the branch cannot be left there.")
    await require_proof(call, clone)
    user, ref = Git(clone.run, source), f"refs/heads/{branch}"
    only_the_branch = (
        "--no-tags",
        "--no-prune",
        "--no-recurse-submodules",
        "--no-write-fetch-head",
    )
    fetched = await user.output("fetch", *only_the_branch, str(clone.git_dir), f"{ref}:{ref}")
    # Between shallow repositories, git can turn a ref down and still exit with 0.
    if await user.commit_at(ref) != await clone.git.commit_at(ref):
        raise StepFailed(f"{source} did not take the branch: {fetched.complaint}")
    await clone.git("update-ref", SAVED, "HEAD")
    if call.rehearsal:
        return {"branch": branch, "note": f"Left the branch `{branch}` in a copy. {_REHEARSED}"}
    why = "" if clone.record.github else " It has no GitHub remote, so there is no pull request."
    return {"branch": branch, "note": f"Left the branch `{branch}` in {source}.{why}"}


async def open_pull_request(
    call: ToolCall, arguments: t.OpenPullRequestArguments
) -> t.OpenPullRequestResult:
    clone = Clone.of(call.folder, call.runner)
    if call.rehearsal:
        return {"url": "", "number": "", "note": _REHEARSED}
    if clone.record.github is None:
        raise StepFailed("The repository has no GitHub remote. Use `deliver_branch` instead.")
    github, branch = await GitHub.connect(call.runner, clone.record.github), await clone.branch()
    owner = github.repository.name.partition("/")[0]
    query = urlencode({"head": f"{owner}:{branch}", "state": "all"})
    if opened := await github.request("GET", f"pulls?{query}"):
        pull = opened[0]
    else:
        body = _with_evidence(arguments.body.strip(), arguments.evidence.strip()[:_MAX_EVIDENCE])
        if issue := arguments.closes:
            # First, where an unclosed code fence or comment in the body cannot swallow it.
            body = f"Closes #{issue}\n\n{body}"
        title = " ".join(arguments.title.split())[:_MAX_TITLE] or branch
        request = {"title": title, "body": body, "head": branch, "base": clone.record.base_branch}
        pull = await github.request(
            "POST", "pulls", redaction.redacted_data(request, known_secrets(call))
        )
    call.holdings.drop(_holding(branch))
    return {
        "url": pull["html_url"],
        "number": str(pull["number"]),
        "note": f"Opened {pull['html_url']}",
    }


def _with_evidence(description: str, evidence: str) -> str:
    if not evidence:
        return description[:_MAX_BODY]
    parts = [description[: _MAX_BODY - len(evidence) - 100], f"## Evidence\n\n{evidence}"]
    # A model wrote the description, and an unclosed fence or tag in it would hide what follows.
    if re.search(r"```|~~~|<[!\w]", description):
        parts = [parts[1], f"## Description\n\n{parts[0]}"]
    return "\n\n".join(filter(None, parts))
