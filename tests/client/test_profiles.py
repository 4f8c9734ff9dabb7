"""The user's rules and denials, and profiles that a caller defines, on each pinned Codex."""

import os
from pathlib import Path

import pytest

from codex_contracts import protocol as p
from codex_kitchen import Codex
from codex_kitchen.testing import run
from tests import releases
from tests.bundles import program
from tests.client.support import configure, contained, ordinary

ESCALATED = {"sandbox_permissions": "require_escalated", "justification": "Please"}
APPROVING = {
    "item_command_execution_request_approval": lambda _: p.CommandExecutionRequestApprovalResponse(
        decision="accept"
    )
}


def save_rule():
    (rules := Path(os.environ["CODEX_HOME"], "rules")).mkdir()
    (rules / "default.rules").write_text('prefix_rule(pattern=["touch"], decision="allow")\n')


@pytest.fixture
def secret(model, tmp_path):
    """A file in a folder that the user's default profile denies, by way of its parent profile."""
    (folder := tmp_path / "private").mkdir()
    (folder / "key").write_text("made-up-secret")
    configure(
        model,
        f"""default_permissions = "mine"
        permissions.mine.extends = "base"
        permissions.base = {{ extends = ":workspace", filesystem = {{ "{folder}" = "deny" }} }}""",
    )
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    config.write_text(config.read_text().replace('sandbox_mode = "workspace-write"\n', ""))
    return folder / "key"


def test_a_command_that_a_saved_rule_allows_stays_inside(codex, model, repo):
    save_rule()
    model.queue(run("touch made"))
    thread = codex.start_thread()
    thread.run("Go")
    assert not (repo / "made").exists()
    model.queue(run("touch made"))
    codex.resume_thread(thread.id, sandbox="workspace-write").run("Go", effort="low")
    assert (repo / "made").exists()


@pytest.mark.parametrize("sandbox", ["read-only", "workspace-write"])
def test_the_users_denials_are_kept(secret, codex, model, sandbox):
    model.queue(run(f"cat README.md {secret}"))
    codex.start_thread(sandbox=sandbox).run("Go", effort="low")
    [output] = model.requests[-1].tool_outputs
    assert "A project." in output
    assert "made-up-secret" not in output


def test_writable_roots_and_the_network_carry_over_to_the_profile(codex, model, tmp_path):
    save_rule()
    (more := tmp_path / "more").mkdir()
    no_temp = {
        f"sandbox_workspace_write.exclude_{k}": True for k in ("slash_tmp", "tmpdir_env_var")
    }
    model.queue(run(f"mkdir {more}/made {tmp_path}/outside"))
    thread = codex.start_thread(
        sandbox="workspace-write", writable_roots=[more], network=True, config=no_temp
    )
    thread.run("Go", effort="low")
    assert thread.attachment.sandbox.network_access
    assert ((more / "made").exists(), (tmp_path / "outside").exists()) == (True, False)


def run_approved(model, command):
    model.queue(run(command, **ESCALATED))
    with Codex(handlers=APPROVING) as codex:
        codex.start_thread(approval_policy="on-request").run("Go")
    return model.requests[-1].tool_outputs[0]


def test_an_approved_command_leaves_a_plain_sandbox(release, model, repo):
    run_approved(model, "mkdir made")
    assert (repo / "made").exists()


def test_an_approved_command_cannot_read_what_is_denied(secret, release, model, repo):
    output = run_approved(model, f"cat README.md {secret}; mkdir made")
    assert "A project." in output
    assert "made-up-secret" not in output
    assert (repo / "made").exists() == (release != releases.OLDEST)


def hearing(release, tmp_path, substitution):
    """Real Codex, with what it is told changed."""
    script = f"""perl -pe '$| = 1; {substitution}' | {releases.binary(release)} "$@" """
    return Codex(program(tmp_path / "codex", script))


@pytest.mark.parametrize(
    "drift",
    [
        's/":workspace"/":read-only"/',
        's/"enabled":false/"enabled":true/',
        's/share":"read"/share":"write"/',
    ],
    ids=["parent", "network", "writable folder"],
)
def test_a_defined_profile_that_codex_reports_otherwise_contains(
    release, model, repo, tmp_path, drift
):
    profile = {
        "extends": ":workspace",
        "filesystem": {"/usr/share": "read"},
        "network": {"enabled": False},
    }
    options = {"permissions": "own", "config": {"permissions.own": profile}}
    with Codex() as codex:
        codex.start_thread(**options)
    with hearing(release, tmp_path, drift) as codex, contained("CODEX_THREAD_POLICY_MISMATCH"):
        codex.start_thread(**options)
    assert model.requests == []


def test_a_thread_whose_proxy_is_not_in_force_gets_no_turn(release, model, repo, tmp_path):
    profile = {"extends": ":workspace", "network": {"enabled": True}}
    config = {"permissions.own": profile, "features.network_proxy": True}
    with Codex() as codex:
        codex.start_thread(permissions="own", config=config)
    with (
        hearing(release, tmp_path, 's/network_proxy":true/network_proxy":false/') as codex,
        ordinary("CODEX_INVALID_REQUEST", match="proxy is not in force"),
    ):
        codex.start_thread(permissions="own", config=config)
    assert model.requests == []


@pytest.mark.parametrize("variable", ["OPENAI_API_KEY", "CODEX_API_KEY"])
def test_a_key_in_the_environment_is_named_with_how_to_use_it(release, model, repo, variable):
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    config.write_text(config.read_text() + "requires_openai_auth = true\n")
    remedy = f"printenv {variable} . codex login --with-api-key"
    with (
        Codex(env={variable: "made-up-key"}) as codex,
        ordinary("CODEX_NOT_LOGGED_IN", match=remedy) as raised,
    ):
        codex.start_thread()
    assert "made-up-key" not in str(raised.value)
