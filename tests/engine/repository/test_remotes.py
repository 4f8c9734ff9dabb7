import asyncio
import os
import socketserver
import threading

import pytest

from codex_kitchen.faults import PassingFault
from codex_kitchen.git.command import Git
from codex_kitchen.git.remotes import find_on_github, parse_address
from codex_kitchen.git.runners import directly
from tests.engine.repository.repositories import git, write


@pytest.mark.parametrize(
    "url",
    [
        "https://github.com/acme/my.app",
        "https://user:to@ken@www.GitHub.com/acme/my.app.git/",
        "git@github.com:acme/my.app.git",
        "github.com:/acme/my.app",
        "ssh://git@ssh.github.com:443/acme/my.app.git",
    ],
)
def test_spellings_of_one_repository(url):
    assert parse_address(url).repository == ("github.com", "acme/my.app")


@pytest.mark.parametrize("url", ["acme/app", "file:///acme/app", "https://x/a/b/c", "-oX:a/b"])
def test_addresses_that_name_no_repository(url):
    assert parse_address(url) is None


def test_which_hosts_are_github(repository, tmp_path, monkeypatch):
    alias = '#!/bin/sh\n[ "$*" = "-G work" ] && echo hostname code.localhost'
    write(tmp_path, {"gh/hosts.yml": "code.localhost:\n  user: me\n", "bin/ssh": alias})
    write(tmp_path, {"gh/config.yml": "version: 1\n"})
    monkeypatch.setenv("GH_CONFIG_DIR", str(tmp_path / "gh"))
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    git(repository, "config", "url.https://code.localhost/.insteadOf", "short:")

    def find(url):
        return asyncio.run(find_on_github(Git(directly, repository), url))

    for url in ("https://code.localhost/acme/app", "git@work:acme/app.git", "short:acme/app"):
        assert find(url) == ("code.localhost", "acme/app")
    assert find("git@gitlab.localhost:acme/app.git") is None


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_dropped_connection_is_worth_another_try(scheme, tmp_path):
    class HangUp(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(9999)

    with socketserver.TCPServer(("127.0.0.1", 0), HangUp) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        url = f"{scheme}://127.0.0.1:{server.server_address[1]}/app.git"
        with pytest.raises(PassingFault):
            asyncio.run(Git(directly, tmp_path, env={"no_proxy": "127.0.0.1"})("ls-remote", url))
