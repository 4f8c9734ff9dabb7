"""`open_pull_request`: its title, its description, and evidence that stays current."""

import re
from typing import Any
from urllib.parse import urlencode

from codex_contracts import tools as t
from codex_kitchen import redaction
from codex_kitchen.engine.tools import stacks
from codex_kitchen.engine.tools.bootstrap import follow
from codex_kitchen.engine.tools.branches import REHEARSED, branch_holding
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.engine.tools.pull_notes import PullNotes
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.github import GitHub
from codex_kitchen.workspace.clone import Clone

# GitHub's limits, less room for the line that closes the issue.
_MAX_TITLE, _MAX_BODY = 256, 65_000
_MAX_EVIDENCE = 30_000
_BEGIN, _END = "<!-- codex-kitchen evidence -->", "<!-- end of the evidence -->"


async def open_pull_request(
    call: ToolCall, arguments: t.OpenPullRequestArguments
) -> t.OpenPullRequestResult:
    clone = Clone.of(call.folder, call.runner)
    if call.rehearsal:
        return {"url": "", "number": "", "note": REHEARSED}
    if clone.record.github is None:
        raise StepFailed("The repository has no GitHub remote. Use `deliver_branch` instead.")
    secrets, branch = known_secrets(call), await clone.branch()
    arguments = t.OpenPullRequestArguments(
        *(redaction.redacted(each, secrets) for each in arguments)
    )
    ours = await GitHub.connect(call.runner, clone.record.github)
    home = (
        await GitHub.connect(call.runner, clone.record.upstream) if clone.record.upstream else ours
    )
    head = f"{ours.owner}:{branch}"

    if notes := PullNotes.find(call):
        pull = await home.request("GET", f"pulls/{notes.number}")
    elif opened := await home.request("GET", f"pulls?{urlencode({'head': head, 'state': 'all'})}"):
        pull = opened[0]
    else:
        await stacks.leave_merged_branch(call, clone, None)
        request = _request(arguments, branch) | {"base": clone.record.base_branch}
        pull = await home.request(
            "POST", "pulls", request | {"head": branch if home is ours else head}
        )
    if not notes:
        host, name = home.repository
        PullNotes(host, name, pull["number"], pull["html_url"], pull["base"]["ref"]).save(call)
    follow(call, pull["html_url"])
    call.holdings.drop(branch_holding(branch))
    await _renew_evidence(home, pull, arguments.evidence)

    note = f"{'Followed' if clone.record.pull_request else 'Opened'} {pull['html_url']}"
    if arguments.closes and pull["base"]["ref"] != home.about["default_branch"]:
        note += (
            f"\nIts base is not the default branch, so a merge will not close #{arguments.closes}."
        )
    return {"url": pull["html_url"], "number": str(pull["number"]), "note": note}


def _request(arguments: t.OpenPullRequestArguments, branch: str) -> dict[str, str]:
    body = _with_evidence(arguments.body.strip(), arguments.evidence)
    if arguments.closes:
        # First, where an unclosed code fence or comment in the body cannot swallow it.
        body = f"Closes #{arguments.closes}\n\n{body}"
    return {"title": " ".join(arguments.title.split())[:_MAX_TITLE] or branch, "body": body}


def _with_evidence(description: str, evidence: str) -> str:
    if not (section := _section(evidence)):
        return description[:_MAX_BODY]
    description = description.replace(_BEGIN, "")[: _MAX_BODY - len(section) - 100]
    # A model wrote the description, and an unclosed fence or tag in it would hide what follows.
    if re.search(r"```|~~~|<[!\w]", description):
        return f"{section}\n\n## Description\n\n{description}"
    return f"{description}\n\n{section}".strip()


def _section(evidence: str) -> str:
    text = evidence.strip()[:_MAX_EVIDENCE].replace(_END, "")
    return text and f"{_BEGIN}\n## Evidence\n\n{text}\n{_END}"


async def _renew_evidence(home: GitHub, pull: Any, evidence: str) -> None:
    """Only our own section changes, whatever people have written around it."""
    body, section = pull["body"] or "", _section(evidence)
    if not section or section in body.replace("\r\n", "\n") or pull["state"] != "open":
        return
    before, found, rest = body.partition(_BEGIN)
    after = rest.partition(_END)[2]
    renewed = f"{before}{section}{after}" if found else f"{body}\n\n{section}".strip()
    if len(renewed) <= _MAX_BODY:
        await home.request("PATCH", f"pulls/{pull['number']}", {"body": renewed})
