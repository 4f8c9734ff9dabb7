"""Which repository on GitHub, if any, a remote's address names."""

import os
import re
from typing import NamedTuple

from codex_kitchen.git.command import Git

_URL = re.compile(r"(?P<scheme>[\w+]+)://(?:[^/]*@)?(?P<host>\w[\w.-]*)(?::\d*)?/(?P<path>.*)")
_SCP = re.compile(r"(?:[^/:@]+@)?(?P<host>\w[\w.-]*):(?!//)(?P<path>.*)")
_NAME = re.compile(r"/?([\w.-]+/[\w.-]+?)(?:\.git)?/*")


class Repository(NamedTuple):
    host: str
    # "owner/name"
    name: str


class Address(NamedTuple):
    repository: Repository
    over_ssh: bool


def is_url(text: str) -> bool:
    return "://" in text or bool(_SCP.fullmatch(text))


def parse_address(url: str) -> Address | None:
    parts = _URL.fullmatch(url) or _SCP.fullmatch(url)
    if not parts or not (name := _NAME.fullmatch(parts["path"])):
        return None
    over_ssh = "ssh" in parts.groupdict().get("scheme", "ssh")
    return Address(Repository(plain_host(parts["host"]), name[1]), over_ssh)


def plain_host(host: str) -> str:
    host = host.lower()
    return "github.com" if host in ("www.github.com", "ssh.github.com") else host


async def find_on_github(git: Git, url: str) -> Repository | None:
    """Sees through `url.*.insteadOf` and the aliases of SSH. It connects to nothing."""
    for spelling in dict.fromkeys((url, await git.ask("ls-remote", "--get-url", "--", url))):
        if address := parse_address(spelling):
            repository = address.repository
            if await _is_github(git, repository.host):
                return repository
            host = await _behind_alias(git, repository.host) if address.over_ssh else ""
            if host and await _is_github(git, host):
                return repository._replace(host=host)
    return None


async def _is_github(git: Git, host: str) -> bool:
    if host in ("github.com", os.environ.get("GH_HOST", "").lower()) or host.endswith(".ghe.com"):
        return True
    # An enterprise server can have any name. It counts if `gh` has a login for it.
    user = await git.run(["gh", "config", "get", "--host", host, "user"], {}, b"")
    return user.exit_code == 0 and bool(user.text)


async def _behind_alias(git: Git, alias: str) -> str:
    settings = await git.run(["ssh", "-G", alias], {}, b"")
    host = re.search(r"^hostname (\S+)", settings.text, re.MULTILINE)
    return plain_host(host[1]) if host else ""


def aimed_at(url: str, repository: Repository) -> str:
    """The address of another repository on the same host, reached in the same way."""
    name = re.compile(r"(?<=[:/])[\w.-]+/[\w.-]+?(?=(\.git)?/*$)")
    return name.sub(repository.name, url, count=1)
