"""One repository's part of GitHub's REST API, through `gh api`."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from codex_kitchen.engine.repository.programs import NOT_INSTALLED, in_step
from codex_kitchen.engine.repository.remotes import Repository
from codex_kitchen.engine.tool import PassingFault, StepFailed, ToolCall

_PAGE_SIZE = 100
_NO_LOGIN = 4
_RESPONSE = re.compile(r"HTTP/\S+ (\d{3}).*?\n\r?\n(.*)", re.DOTALL)


class Missing(StepFailed):
    """It is not there, or this login may not see it. GitHub does not say which."""


@dataclass(frozen=True)
class GitHub:
    call: ToolCall
    repository: Repository

    @classmethod
    async def connect(cls, call: ToolCall, repository: Repository) -> Self:
        """Proves the login, and follows a repository that has been renamed."""
        try:
            about = await cls(call, repository).request("GET", "")
        except Missing:
            raise Missing(
                f"{repository.host} has no repository {repository.name} that `gh` may see. "
                "Check the remote's address, and `gh auth status`."
            ) from None
        return cls(call, repository._replace(name=about["full_name"]))

    async def request(self, method: str, path: str, body: object = None) -> Any:
        host, name = self.repository
        endpoint = f"repos/{name}/{path}".rstrip("/")
        argv = ["gh", "api", "--include", "--hostname", host, "--method", method, endpoint]
        # As JSON on standard input, no text can be taken for an option, a file or a placeholder.
        argv += [] if body is None else ["--input", "-"]
        stdin = b"" if body is None else json.dumps(body).encode()
        output = await in_step(self.call)(argv, {}, stdin)

        if output.exit_code == NOT_INSTALLED:
            raise StepFailed(f"Working with {host} needs `gh`. Install it: https://cli.github.com")
        response = _RESPONSE.match(output.stdout.decode(errors="replace"))
        status, text = (int(response[1]), response[2]) if response else (0, "")
        if output.exit_code == 0 and response:
            return json.loads(text or "null")
        if output.exit_code == _NO_LOGIN or status == 401:
            raise StepFailed(f"`gh` is not logged in. Run `gh auth login --hostname {host}`.")
        message = f"{method} {endpoint} on {host} failed: {output.complaint}"
        if status in (404, 410):
            raise Missing(message)
        if not 400 <= status < 500 or status == 429 or "rate limit" in text:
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
