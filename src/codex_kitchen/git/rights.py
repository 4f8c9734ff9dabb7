"""Whether GitHub would take a branch and its pull request, found out before any work is done."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from codex_kitchen.faults import SetupFault
from codex_kitchen.git.github import GitHub, Missing, Refused

# Rules that stop a new branch, or a push to it.
_BLOCKING = {
    "creation": "forbids making it",
    "update": "forbids pushing to it",
    "pull_request": "takes changes to it only by pull request",
    "required_status_checks": "takes only commits whose checks have passed elsewhere",
}
_MERGE_SETTINGS = {
    "merge": "allow_merge_commit",
    "squash": "allow_squash_merge",
    "rebase": "allow_rebase_merge",
}
_PREFIX = "Set `github.branch_prefix` to one that the ruleset allows."
_SIGN = "Set `commit.gpgsign` and a signing key in your git config."


def lacks(github: GitHub, right: str) -> bool:
    """An app's token, as in Actions, shows no rights at all, so nothing is known of it."""
    rights = github.about.get("permissions") or {}
    return bool(rights.get("pull")) and not (rights.get(right) or rights.get("push"))


def check_login(
    ours: GitHub, home: GitHub, merge_method: str, *, as_maintainer: bool = False
) -> None:
    """`ours` is pushed to, and `home` gets the pull request.

    A maintainer may push to a pull request's branch without any right to the fork that has it.
    """
    for github in (ours, home):
        if github.about.get("archived"):
            raise SetupFault(f"{github.repository.name} is archived, and takes no changes.")
    host, name = ours.repository
    if lacks(ours, "push") and not as_maintainer:
        raise SetupFault(
            f"You may not push to {name}. Fork it with `gh repo fork --remote`, or pass "
            "`-i open_pr=false` for a local branch."
        )
    enough = {"repo"} if home.about.get("private") else {"repo", "public_repo"}
    if home.scopes is not None and enough.isdisjoint(home.scopes):
        raise SetupFault(f"The login lacks a scope. Run `gh auth refresh -h {host} -s repo`.")
    if merge_method in _MERGE_SETTINGS:
        if lacks(home, "push"):
            raise SetupFault(f"You may not merge in {home.repository.name}. Unset `github.merge`.")
        if home.about.get(_MERGE_SETTINGS[merge_method]) is False:
            raise SetupFault(
                f"{home.repository.name} does not allow the merge method `{merge_method}`. "
                "Set `github.merge` to one that it does."
            )


async def rules_of(github: GitHub, branch: str) -> list[Any]:
    """Empty where there are no rulesets, as on some plans and on older servers."""
    try:
        return await github.every(f"rules/branches/{quote(branch, safe='')}")
    except Missing, Refused:
        return []


async def check_rulesets(
    github: GitHub, branch: str, *, is_pushed_to: bool, signs: bool, email: str
) -> None:
    """For a branch that we push to, or else for the one that our commits are merged into."""
    for rule in await rules_of(github, branch):
        objection = _objection(rule, branch, is_pushed_to, signs, email)
        if objection and not await _may_bypass(github, rule):
            where = f"A ruleset of {github.repository.name}, for the branch `{branch}`,"
            raise SetupFault(f"{where} {objection}")


def _objection(rule: Any, branch: str, is_pushed_to: bool, signs: bool, email: str) -> str:
    kind, parameters = rule["type"], rule.get("parameters") or {}
    if kind == "required_signatures" and not signs:
        return f"wants signed commits. {_SIGN}"
    if kind.endswith("_email_pattern") and not _fits(parameters, email):
        return f"does not accept the address {email}. Set `user.email` in your git config."
    if is_pushed_to and kind in _BLOCKING:
        return f"{_BLOCKING[kind]}. {_PREFIX}"
    if is_pushed_to and kind == "branch_name_pattern" and not _fits(parameters, branch):
        return f"has the pattern `{parameters['pattern']}` for names. {_PREFIX}"
    return ""


def _fits(parameters: Mapping[str, Any], text: str) -> bool:
    pattern = parameters.get("pattern", "")
    literal = re.escape(pattern)
    expressions = {"starts_with": f"^{literal}", "ends_with": f"{literal}$", "contains": literal}
    try:
        found = re.search(expressions.get(parameters.get("operator", ""), pattern), text)
    except re.error:  # GitHub's dialect is RE2's, so the push must tell.
        return True
    return bool(found) != bool(parameters.get("negate"))


async def _may_bypass(github: GitHub, rule: Any) -> bool:
    if "ruleset_id" in rule:
        with suppress(Missing, Refused):
            ruleset = await github.request("GET", f"rulesets/{rule['ruleset_id']}")
            return ruleset.get("current_user_can_bypass") in ("always", "exempt")
    return False
