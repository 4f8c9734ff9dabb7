"""One repository's part of GitHub's REST API, through `gh api`."""

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from codex_kitchen.faults import PassingFault, SetupFault, StepFailed
from codex_kitchen.git.remotes import Repository
from codex_kitchen.git.runners import NOT_INSTALLED, Runner

_PAGE_SIZE = 100
_NO_LOGIN = 4
_RESPONSE = re.compile(r"HTTP/\S+ (\d{3})(.*?\n)\r?\n(.*)", re.DOTALL)
_NUMBER_HEADER = re.compile(r"^([\w-]+): (\d+)\s*$", re.MULTILINE)


class Missing(StepFailed):
    """It is not there, or this login may not see it. GitHub does not say which."""


@dataclass(frozen=True)
class GitHub:
    run: Runner
    repository: Repository

    @classmethod
    async def connect(cls, run: Runner, repository: Repository) -> Self:
        """Proves the login, and follows a repository that has been renamed."""
        try:
            about = await cls(run, repository).request("GET", "")
        except Missing:
            raise Missing(
                f"{repository.host} has no repository {repository.name} that `gh` may see. "
                "Check the remote's address, and `gh auth status`."
            ) from None
        return cls(run, repository._replace(name=about["full_name"]))

    async def request(self, method: str, path: str, body: object = None) -> Any:
        host, name = self.repository
        endpoint = f"repos/{name}/{path}".rstrip("/")
        argv = ["gh", "api", "--include", "--hostname", host, "--method", method, endpoint]
        # As JSON on standard input, no text can be taken for an option, a file or a placeholder.
        argv += [] if body is None else ["--input", "-"]
        stdin = b"" if body is None else json.dumps(body).encode()
        output = await self.run(argv, {}, stdin)

        if output.exit_code == NOT_INSTALLED:
            raise SetupFault(f"Working with {host} needs `gh`. Install it: https://cli.github.com")
        response = _RESPONSE.match(output.stdout.decode(errors="replace"))
        digits, headers, text = response.groups() if response else ("0", "", "")
        status = int(digits)
        if output.exit_code == 0 and response:
            return json.loads(text or "null")
        if output.exit_code == _NO_LOGIN or status == 401:
            raise SetupFault(f"`gh` is not logged in. Run `gh auth login --hostname {host}`.")
        message = f"{method} {endpoint} on {host} failed: {output.complaint}"
        if status in (404, 410):
            raise Missing(message)
        if status == 429 or (status == 403 and "rate limit" in text):
            raise PassingFault(message, wait=_seconds_to_wait(headers))
        if not 400 <= status < 500:
            raise PassingFault(message)
        raise StepFailed(f"{message} {text[:500]}" if status == 422 else message)

    async def every(self, path: str) -> list[Any]:
        items: list[Any] = []
        for number in count(1):
            page = await self.request("GET", f"{path}?per_page={_PAGE_SIZE}&page={number}")
            items += page
            if len(page) < _PAGE_SIZE:
                break
        return items

    async def delete(self, path: str) -> None:
        with suppress(Missing):
            await self.request("DELETE", path)


def _seconds_to_wait(headers: str) -> float:
    """As GitHub's guide to its rate limits asks."""
    numbers = {name: int(value) for name, value in _NUMBER_HEADER.findall(headers.lower())}
    if "retry-after" in numbers:
        return numbers["retry-after"]
    if numbers.get("x-ratelimit-remaining") == 0:
        return max(numbers.get("x-ratelimit-reset", 0) - time.time(), 0)
    return 60
