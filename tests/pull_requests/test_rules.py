"""Rights, rulesets, scopes and signatures, all found out before the claim and before any token."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from codex_kitchen.faults import SetupFault
from codex_kitchen.git.remotes import Repository, aimed_at
from tests import github_descriptions
from tests.engine.repository.repositories import branches, git, write
from tests.github import ONLY_READING

EMAIL = "user@example.invalid"
NAMED = {
    "type": "branch_name_pattern",
    "parameters": {"operator": "starts_with", "pattern": "bot/"},
}


def test_someone_who_cannot_push_leaves_no_trace_on_the_issue(kitchen, github, model):
    github.add_issue(7)
    github.about = github.about | {"permissions": ONLY_READING}
    paused = kitchen("run", "implementation", "-i", "issue_url=7", exits=3)
    assert "You may not push to acme/app" in paused["message"]
    assert [method for method, _ in github.requests if method != "GET"] == model.requests == []


@pytest.mark.parametrize(
    ("state", "said"),
    [
        ({"about": {"archived": True}}, "is archived"),
        ({"about": {"allow_squash_merge": False}}, "does not allow the merge method `squash`"),
        ({"scopes": "gist, read:org"}, "gh auth refresh"),
        ({"rules": {".*": {"type": "creation"}}}, "forbids making it"),
        ({"rules": {".*": NAMED}}, r"`bot/` for names\. Set `github\.branch_prefix`"),
        ({"rules": {"main": {"type": "required_signatures"}}}, "wants signed commits"),
    ],
)
def test_what_github_would_refuse_is_found_first(state, said, github, bench):
    for name, value in state.items():
        setattr(github, name, github.about | value if name == "about" else value)
    with pytest.raises(SetupFault, match=said):
        bench.configure(github={"merge": "squash"}).bootstrap_clone(open_pr="true")


def test_a_prefix_or_a_bypass_satisfies_a_ruleset(github, bench):
    github.rules = {"[^m].*": NAMED, "bot/.*": {"type": "creation"}}
    github.may_bypass = True
    bench.configure(github={"branch_prefix": "bot/"}).begin("true")
    assert branches(github.remote)[0].startswith("bot/greet-")


def test_a_rejected_push_says_what_to_do(github, bench):
    bench.begin("true").edit({"new.txt": "x"})
    refusal = "refusing to allow an OAuth App to update workflow without `workflow` scope"
    write(github.remote, {"hooks/pre-receive": f"#!/bin/sh\necho '{refusal}'; exit 1"})
    with pytest.raises(SetupFault, match="gh auth refresh -s workflow"):
        bench.push_to_remote()


def test_a_login_in_the_remotes_address_still_pushes(repository, bench, tmp_path):
    url, remote = "https://me:made-up-login@git.example/app.git", tmp_path / "remote.git"
    git(repository, "clone", "-q", "--bare", ".", remote)
    git(repository, "remote", "add", "origin", url)
    git(repository, "config", f"url.{remote}.insteadOf", url)
    bench.begin().edit({"new.txt": "x"})
    bench.push_to_remote()
    assert bench.branch in branches(remote)
    assert "made-up" not in (bench.tree / ".git/config").read_text()


@pytest.mark.parametrize("passphrase", ["", "made-up"])
@pytest.mark.parametrize("kind", ["ssh", "openpgp"])
def test_commits_are_signed_and_nothing_is_asked(kind, passphrase, repository, bench, monkeypatch):
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    # A socket's path must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory() as home:
        monkeypatch.setenv("GNUPGHOME", home)
        asking = {
            "ask": f"#!/bin/sh\ntouch {home}/asked",
            "gpg-agent.conf": f"pinentry-program {home}/ask",
        }
        write(Path(home), asking)
        monkeypatch.setenv("SSH_ASKPASS", f"{home}/ask")
        make_key = f"ssh-keygen -qt ed25519 -N '{passphrase}' -f {home}/key"
        if kind == "openpgp":
            make_key = f"gpg --batch --passphrase '{passphrase}' --quick-gen-key {EMAIL} ed25519"
        subprocess.run(make_key, shell=True, check=True, capture_output=True)
        key = f"{home}/key" if kind == "ssh" else EMAIL
        for setting in (("commit.gpgsign", "yes"), ("gpg.format", kind), ("user.signingkey", key)):
            git(repository, "config", *setting)
        try:
            if passphrase:
                with pytest.raises(SetupFault, match="Unlock the key"):
                    bench.begin()
            else:
                bench.begin().edit({"new.txt": "x"})
                assert "\ngpgsig -----BEGIN" in git(bench.tree, "cat-file", "commit", "HEAD")
            assert not Path(home, "asked").exists()
        finally:
            subprocess.run(["gpgconf", "--kill", "gpg-agent"], check=True)


@pytest.mark.parametrize(
    "url",
    [
        "git@work:%s.git",
        "https://github.com/%s",
        "https://me:x@github.com/%s.git/",
        "ssh://git@ssh.github.com:443/%s",
    ],
)
def test_upstream_is_reached_in_the_same_way_as_the_fork(url):
    assert aimed_at(url % "me/my.app", Repository("github.com", "acme/app")) == url % "acme/app"


@pytest.mark.parametrize(
    "request_",
    [
        ("GET", "/repos/a/b/pullz", {}, None),
        ("GET", "/repos/a/b/pulls", {"haed": "x"}, None),
        ("POST", "/repos/a/b/pulls", {}, {"head": "x"}),
        ("POST", "/repos/a/b/pulls", {}, {"head": "x", "base": "y", "titel": "z"}),
    ],
)
def test_the_descriptions_refuse_a_wrong_request(request_):
    with pytest.raises(Exception, match=r"has no|takes no|required"):
        github_descriptions.check_request(*request_)
