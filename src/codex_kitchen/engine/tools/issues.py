"""Reading a GitHub issue, and claiming it so that no other run works on it.

GitHub has no lock, and adding a label succeeds for everyone. But comments are ordered: each run
posts one and reads them back, and the earliest claim wins. The label is for people.
"""

import re
from typing import Any
from urllib.parse import quote, urlencode

from codex_contracts import tools as t
from codex_kitchen import redaction
from codex_kitchen.engine.tools.interface import Holding, PipelineContext, ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.faults import StepFailed
from codex_kitchen.git import rights
from codex_kitchen.git.github import GitHub, Missing
from codex_kitchen.git.remotes import Repository, plain_host
from codex_kitchen.values import brief, shortened
from codex_kitchen.workspace.clone import Clone, Record

CLAIM = "claim"
MAX_DISCUSSION = 60_000

_MARK = "<!-- codex-kitchen claim v1 "
_ROLES = ("OWNER", "MEMBER", "COLLABORATOR")
_QUESTION_MARK = "<!-- codex-kitchen question v1 "
# GitHub takes 65,536 characters in a comment.
_LONGEST_QUESTION = 30_000
_URL = re.compile(
    r"(?:https?://)?(?P<host>[\w.-]+)/(?P<name>[\w.-]+/[\w.-]+)/(?:issues|pull)/(?P<number>[0-9]+)"
    r"(?:[/?#]\S*)?"
)
_SHORT = re.compile(r"(?:(?P<name>[\w.-]+/[\w.-]+)#|#?)(?P<number>[0-9]+)")


async def claim_and_resolve_issue(
    call: ToolCall, arguments: t.ClaimAndResolveIssueArguments
) -> t.ClaimAndResolveIssueResult:
    reference, task = arguments.issue_url.strip(), arguments.task.strip()
    if not reference and _URL.fullmatch(task):
        reference, task = task, ""
    if not reference:
        return _unclaimed(task.partition("\n")[0], task)
    if call.rehearsal:
        note = f"This was a rehearsal, so the issue {reference} was neither read nor claimed."
        return _unclaimed(reference, f"{note}\n\n{task}", note)
    clone = Clone.of(call.folder, call.runner)
    github, issue = await _find(call, clone.record, reference)
    comments = await github.every(f"issues/{issue['number']}/comments")
    await _refuse_if_done(call, clone, github, issue)
    await _claim(call, github, issue, comments, clone.record.token)
    return {
        "claimed": True,
        "issue_number": str(issue["number"]),
        "title": f"{issue['number']} {issue['title']}",
        "request": _request(issue, comments, task),
        "note": "",
    }


def _unclaimed(title: str, request: str, note: str = "") -> t.ClaimAndResolveIssueResult:
    return {"claimed": False, "issue_number": "", "title": title, "request": request, "note": note}


async def _find(call: ToolCall, record: Record, reference: str) -> tuple[GitHub, Any]:
    named = _URL.fullmatch(reference) or _SHORT.fullmatch(reference)
    if not named:
        raise StepFailed(f"{brief(reference)} names no issue. Give its URL or its number.")
    if (ours := record.github) is None:
        raise StepFailed("The repository has no GitHub remote. Give the issue's text as the task.")
    github = await GitHub.connect(call.runner, ours)
    # A fork's issues are upstream, unless the user names one of the fork's own.
    is_upstream = record.follows_parent and (named["name"] or "").lower() != ours.name.lower()
    if is_upstream and (parent := await github.parent()) is not github:
        github, ours = parent, parent.repository
    foreign = StepFailed(
        f"{reference} is not an issue of {ours.host}/{ours.name}, which is being worked on. "
        "Run this in the issue's own repository, or give its text as the task."
    )
    names = (ours.name.lower(), github.repository.name.lower())
    host = plain_host(named.groupdict().get("host", ours.host))
    if host != ours.host or (named["name"] or ours.name).lower() not in names:
        raise foreign
    try:
        issue = await github.request("GET", f"issues/{named['number']}")
    except Missing:
        raise StepFailed(f"{ours.name} has no issue {named['number']}. Check the number.") from None
    # GitHub redirects to an issue that has been transferred.
    if not issue["repository_url"].lower().endswith(f"/{names[1]}"):
        raise foreign
    if "pull_request" in issue:
        raise StepFailed(f"{issue['html_url']} is a pull request. Give an issue.")
    if issue["state"] != "open":
        raise StepFailed(f"{issue['html_url']} is closed. Reopen it to have it worked on.")
    return github, issue


async def _refuse_if_done(call: ToolCall, clone: Clone, github: GitHub, issue: Any) -> None:
    """An earlier run's claim ended with that run, and its pull request may still be open."""
    assert clone.record.github
    git, prefix = await clone.online(), call.settings.config.github.branch_prefix
    owner = clone.record.github.name.partition("/")[0] if clone.record.upstream else github.owner
    branches = await git.ask("ls-remote", "origin", f"refs/heads/{prefix}{issue['number']}-*")
    own = await git.ask("symbolic-ref", "--quiet", "--short", "HEAD")
    for branch in set(re.findall(r"refs/heads/(\S+)", branches)) - {own}:
        query = urlencode({"head": f"{owner}:{branch}", "state": "open"})
        for pull in await github.request("GET", f"pulls?{query}"):
            if re.match(rf"Closes #{issue['number']}\b", pull["body"] or ""):
                raise StepFailed(
                    f"{pull['html_url']} is open for this issue. Close it to have the work redone."
                )


async def _claim(
    call: ToolCall, github: GitHub, issue: Any, comments: list[Any], token: str
) -> None:
    url, path = issue["html_url"], f"issues/{issue['number']}"
    label, claims = call.settings.config.github.claim_label, _claims(comments, token)
    posted = any(_is_ours(claim, token) for claim in claims)
    if claims and not posted:
        raise _taken(claims[0], label)
    if not posted and label.lower() in (each["name"].lower() for each in issue["labels"]):
        raise StepFailed(f"{url} is labelled `{label}`. Remove that if nobody is working on it.")

    details = {**github.repository._asdict(), "path": path, "label": label, "token": token}
    holding = Holding(CLAIM, url, f"the claim on {url}", details)
    if other := call.holdings.take(holding):
        raise StepFailed(
            f"The run {other} has claimed {url}. `codex-kitchen cancel {other}` frees it."
        )
    if not posted:
        body = f"{_MARK}{token} -->\nClaimed by the codex-kitchen run `{call.pipeline_id}`."
        ours = await github.request("POST", f"{path}/comments", {"body": body})
        claims = _claims([ours, *await github.every(f"{path}/comments")], token)
    if not _is_ours(claims[0], token):
        await release_claim(holding, call, succeeded=False)
        call.holdings.drop(holding)
        raise _taken(claims[0], label)
    if not rights.lacks(github, "triage"):  # From a fork, the comment must do.
        await github.request("POST", f"{path}/labels", {"labels": [label]})


def _claims(comments: list[Any], token: str) -> list[Any]:
    """Anyone can write the mark, so only our own login and people with a role count.

    Our own claim shows what that login is. An app's token cannot ask for it.
    """
    marked = (comment for comment in comments if comment["body"].startswith(_MARK))
    claims = sorted(marked, key=lambda claim: claim["id"])
    login = next((_login(claim) for claim in claims if _is_ours(claim, token)), None)
    return [c for c in claims if c["author_association"] in _ROLES or _login(c) == login]


def _is_ours(claim: Any, token: str) -> bool:
    return bool(claim["body"].startswith(f"{_MARK}{token} "))


def _taken(claim: Any, label: str) -> StepFailed:
    return StepFailed(
        f"Another run has claimed this issue: {claim['html_url']} names it. Cancel that run. "
        f"If it is gone, delete that comment and remove the label `{label}`."
    )


async def release_claim(holding: Holding, call: PipelineContext, succeeded: bool) -> str:
    host, name, path, label, token = (
        holding.details[key] for key in ("host", "name", "path", "label", "token")
    )
    github = await GitHub.connect(call.runner, Repository(host, name))
    try:
        claims = _claims(await github.every(f"{path}/comments"), token)
    except Missing:
        return ""
    ours = [claim for claim in claims if _is_ours(claim, token)]
    # The comment goes last, since it is what shows that the label is ours to remove.
    if ours and ours[0] is claims[0] and not rights.lacks(github, "triage"):
        await github.delete(f"{path}/labels/{quote(label, safe='')}")
    for claim in ours:
        await github.delete(f"issues/comments/{claim['id']}")
    return f"Released the claim on {holding.key}." if ours and not succeeded else ""


async def release_issue(call: ToolCall, arguments: t.ReleaseIssueArguments) -> t.ReleaseIssueResult:
    claims = [holding for holding in call.holdings.all() if holding.kind == CLAIM]
    for holding in claims:
        await release_claim(holding, call, succeeded=True)
        call.holdings.drop(holding)
    return {"released": bool(claims)}


async def ask_on_issue(call: ToolCall, arguments: t.AskOnIssueArguments) -> t.AskOnIssueResult:
    claim = next((holding for holding in call.holdings.all() if holding.kind == CLAIM), None)
    if claim is None:
        return {"url": "", "note": ""}
    host, name, path, token = (claim.details[key] for key in ("host", "name", "path", "token"))
    github = await GitHub.connect(call.runner, Repository(host, name))
    # By this mark, a second attempt after a crash finds the first one's comment.
    mark = f"{_QUESTION_MARK}{token} {call.step.number} -->"
    comments = await github.every(f"{path}/comments")
    posted = next((comment for comment in comments if comment["body"].startswith(mark)), None)
    if posted is None:
        question = redaction.redacted(arguments.question, known_secrets(call))
        opening = f"The codex-kitchen run `{call.pipeline_id}` needs an answer. Its agent writes:"
        body = f"{mark}\n{opening}\n\n{shortened(question.strip(), _LONGEST_QUESTION)}"
        posted = await github.request("POST", f"{path}/comments", {"body": body})
    return {"url": posted["html_url"], "note": f"Asked at {posted['html_url']}"}


def _request(issue: Any, comments: list[Any], task: str) -> str:
    """The task, the issue, and as many of the newest comments as fit."""
    said = [
        f"## Comment {_by(c)}\n\n{c['body']}" for c in comments if not c["body"].startswith(_MARK)
    ]
    kept: list[str] = []
    room = MAX_DISCUSSION
    for comment in reversed(said):
        if len(comment) <= room:
            kept.append(comment)
            room -= len(comment)
    omitted = f"({len(said) - len(kept)} comments are left out for length.)"
    parts = (
        task,
        f"# Issue {issue['number']}, {_by(issue)}: {issue['title']}",
        issue["body"],
        omitted if len(kept) < len(said) else "",
        *reversed(kept),
    )
    return "\n\n".join(filter(None, parts))


def _by(post: Any) -> str:
    return f"by {_login(post)} (role in the repository: {post['author_association'].lower()})"


def _login(post: Any) -> str:
    # A deleted account has no user.
    return str((post["user"] or {}).get("login", "ghost"))
