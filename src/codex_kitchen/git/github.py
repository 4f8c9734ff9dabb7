"""One repository's part of GitHub's REST and GraphQL APIs, through `gh api`."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, Self

from codex_kitchen.faults import PassingFault, SetupFault, StepFailed
from codex_kitchen.git.remotes import Repository
from codex_kitchen.git.runners import NOT_INSTALLED, Runner
from codex_kitchen.recipes.routing import Ending

_PAGE_SIZE = 100
_NO_LOGIN = 4
_RESPONSE = re.compile(r"HTTP/\S+ (\d{3})(.*?\n)\r?\n(.*)", re.DOTALL)
_HEADER = re.compile(r"^([\w-]+): *(.*?)\r?$", re.MULTILINE)


class Missing(SetupFault):
    """It is not there, or this login may not see it. GitHub does not say which."""


class Refused(SetupFault):
    """GitHub has understood, and will not do it."""


class Answer(NamedTuple):
    # By their names in lower case.
    headers: Mapping[str, str]
    text: str


@dataclass(frozen=True)
class GitHub:
    run: Runner
    repository: Repository
    # From `connect`: GitHub's description of the repository, and a classic token's scopes.
    about: Mapping[str, Any] = field(default_factory=dict)
    scopes: list[str] | None = None

    @classmethod
    async def connect(cls, run: Runner, repository: Repository) -> Self:
        """Proves the login, and follows a repository that has been renamed."""
        try:
            answer = await cls(run, repository).fetch("GET", "")
        except Missing:
            raise Missing(
                f"{repository.host} has no repository {repository.name} that `gh` may see. "
                "Check the remote's address, and `gh auth status`."
            ) from None
        about, listed = json.loads(answer.text), answer.headers.get("x-oauth-scopes")
        scopes = None if listed is None else listed.replace(",", " ").split()
        return cls(run, repository._replace(name=about["full_name"]), about, scopes)

    @property
    def owner(self) -> str:
        return self.repository.name.partition("/")[0]

    async def parent(self) -> Self:
        """The repository that this one is a fork of, or else this one."""
        if not (parent := self.about.get("parent")):
            return self
        return await self.connect(self.run, self.repository._replace(name=parent["full_name"]))

    async def request(self, method: str, path: str, body: object = None) -> Any:
        return json.loads((await self.fetch(method, path, body)).text or "null")

    async def fetch(self, method: str, path: str, body: object = None) -> Answer:
        return await self._send(method, f"repos/{self.repository.name}/{path}".rstrip("/"), body)

    async def graphql(self, query: str, **variables: object) -> Any:
        answer = await self._send("POST", "graphql", {"query": query, "variables": variables})
        content = json.loads(answer.text)
        if not (errors := content.get("errors")):
            return content["data"]
        message = f"{self.repository.host} refused a request: {errors[0]['message'][:500]}"
        if errors[0].get("type") in ("RATE_LIMITED", "RATE_LIMIT"):
            raise PassingFault(message, Ending.RATE_LIMIT, _seconds_to_wait(answer.headers))
        # Its own faults, such as a timeout, have no type and no place in the query.
        if not errors[0].keys() & {"type", "locations", "path"}:
            raise PassingFault(message)
        raise Refused(message)

    async def every(self, path: str) -> list[Any]:
        items: list[Any] = []
        joiner = "&" if "?" in path else "?"
        for number in count(1):
            page = await self.request("GET", f"{path}{joiner}per_page={_PAGE_SIZE}&page={number}")
            items += page
            if len(page) < _PAGE_SIZE:
                break
        return items

    async def delete(self, path: str) -> None:
        with suppress(Missing):
            await self.request("DELETE", path)

    async def _send(self, method: str, endpoint: str, body: object) -> Answer:
        host = self.repository.host
        argv = ["gh", "api", "--include", "--hostname", host, "--method", method, endpoint]
        # As JSON on standard input, no text can be taken for an option, a file or a placeholder.
        argv += [] if body is None else ["--input", "-"]
        output = await self.run(argv, {}, b"" if body is None else json.dumps(body).encode())
        if output.exit_code == NOT_INSTALLED:
            raise SetupFault(f"Working with {host} needs `gh`. Install it: https://cli.github.com")

        response = _RESPONSE.match(output.stdout.decode(errors="replace"))
        digits, head, text = response.groups() if response else ("0", "", "")
        status, headers = int(digits), {name.lower(): v for name, v in _HEADER.findall(head)}
        # GraphQL tells of its errors under a 200, for which `gh` exits with 1.
        has_errors = endpoint == "graphql" and status == 200 and text.rstrip().endswith("}")
        if response and (output.exit_code == 0 or has_errors):
            return Answer(headers, text)
        if output.exit_code == _NO_LOGIN or status == 401:
            raise SetupFault(f"`gh` is not logged in. Run `gh auth login --hostname {host}`.")
        raise _fault(
            status, f"{method} {endpoint} on {host} failed: {output.complaint}", headers, text
        )


def _fault(status: int, message: str, headers: Mapping[str, str], text: str) -> StepFailed:
    if status in (404, 410):
        return Missing(message)
    if status == 429 or (status == 403 and "rate limit" in text):
        return PassingFault(message, Ending.RATE_LIMIT, _seconds_to_wait(headers))
    if not 400 <= status < 500:
        return PassingFault(message)
    if status == 403:
        return Refused(f"{message} `gh auth status` shows the login, which needs that right.")
    return Refused(f"{message} {text[:500]}" if status == 422 else message)


def _seconds_to_wait(headers: Mapping[str, str]) -> float:
    """As GitHub's guide to its rate limits asks."""
    numbers = {name: int(value) for name, value in headers.items() if value.isdecimal()}
    if "retry-after" in numbers:
        return numbers["retry-after"]
    if numbers.get("x-ratelimit-remaining") == 0:
        return max(numbers.get("x-ratelimit-reset", 0) - time.time(), 0)
    return 60
