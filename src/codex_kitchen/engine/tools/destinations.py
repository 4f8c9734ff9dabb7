"""Where a run's work starts and where it goes, and whether it would be taken there."""

import re
from typing import Any, NamedTuple

from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.merge_requests import merge_method
from codex_kitchen.faults import SetupFault, StepFailed
from codex_kitchen.git import rights
from codex_kitchen.git.github import GitHub, Missing
from codex_kitchen.git.remotes import Repository, plain_host
from codex_kitchen.git.source import Source
from codex_kitchen.values import brief

_PULL = re.compile(
    r"(?:(?:https?://)?(?P<host>[\w.-]+)/(?P<in>[\w.-]+/[\w.-]+)/pull/"
    r"|(?P<short>[\w.-]+/[\w.-]+)#|#?)(?P<number>[0-9]+)(?:[/?#]\S*)?"
)


class Destination(NamedTuple):
    # The repository that is pushed to, and the one that has the issues and the pull requests.
    ours: GitHub
    home: GitHub
    # An existing pull request, as the REST API gives it.
    pull: Any = None

    @property
    def upstream(self) -> Repository | None:
        return None if self.home.repository == self.ours.repository else self.home.repository


async def find(call: ToolCall, source: Source, remote: Repository, pull: str) -> Destination:
    ours = await GitHub.connect(call.runner, remote)
    home = await ours.parent() if await source.follows_parent() else ours
    if pull:
        return await _of_pull_request(ours, home, pull, merge_method(call))
    rights.check_login(ours, home, merge_method(call))
    return Destination(ours, home)


async def check_rulesets(
    destination: Destination, branch: str, base: str, *, signs: bool, email: str
) -> None:
    await rights.check_rulesets(
        destination.ours, branch, is_pushed_to=True, signs=signs, email=email
    )
    await rights.check_rulesets(
        destination.home, base, is_pushed_to=False, signs=signs, email=email
    )


async def _of_pull_request(ours: GitHub, home: GitHub, reference: str, method: str) -> Destination:
    if not (named := _PULL.fullmatch(reference)):
        raise StepFailed(f"{brief(reference)} names no pull request. Give its URL or its number.")
    name = (named["in"] or named["short"] or home.repository.name).lower()
    known = {each.repository.name.lower(): each for each in (ours, home)}
    if (
        name not in known
        or plain_host(named["host"] or home.repository.host) != home.repository.host
    ):
        raise StepFailed(
            f"{reference} is not of {home.repository.name}. Run this in a clone of its own."
        )
    home = known[name]
    try:
        pull = await home.request("GET", f"pulls/{named['number']}")
    except Missing:
        raise StepFailed(f"{home.repository.name} has no pull request {named['number']}.") from None
    if pull["state"] != "open" or not pull["head"]["repo"]:
        raise StepFailed(f"{pull['html_url']} is closed, or its fork is gone.")

    head = await GitHub.connect(
        home.run, home.repository._replace(name=pull["head"]["repo"]["full_name"])
    )
    as_maintainer = pull["maintainer_can_modify"] and not rights.lacks(home, "push")
    if rights.lacks(head, "push") and not as_maintainer:
        raise SetupFault(
            f"You may not push to the branch of {pull['html_url']}. Ask its author to allow edits "
            "by maintainers."
        )
    rights.check_login(head, home, method, as_maintainer=as_maintainer)
    return Destination(head, home, pull)
