"""Real Codex under managed requirements: the client works within them, or sends nothing."""

import subprocess
import sys

import pytest

from codex_kitchen import Codex
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.testing import run
from tests import releases
from tests.bundles import program
from tests.client.support import configure, ordinary

ON_NEWEST = pytest.mark.parametrize("release", [releases.NEWEST])
NO_NEVER = 'allowed_approval_policies = ["untrusted", "on-request"]'
ONLY_AUTOMATIC = 'allowed_approvals_reviewers = ["auto_review"]'
REVIEWED_MODEL = 'auto_review.required_on_models = ["gpt-5.5"]'
READ_ONLY = 'allowed_sandbox_modes = ["read-only"]'
BUILT_IN_ONLY = """default_permissions = ":workspace"
allowed_permission_profiles = { ":read-only" = true, ":workspace" = true }"""


def defined(**profile):
    return {"permissions": "own", "config": {"permissions.own": profile}}


@pytest.fixture
def managed(release, model, repo, tmp_path):
    """Makes a client whose Codex alone sees an /etc with these requirements."""
    private = ["unshare", "--map-current-user", "--keep-caps", "--mount"]
    if sys.platform != "linux" or subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs a mount namespace")
    (etc := tmp_path / "etc/codex").mkdir(parents=True)
    codex = f"setpriv --ambient-caps=-all --inh-caps=-all {releases.binary(release)} app-server"
    inside = f"mount --bind {etc.parent} /etc && exec {codex}"
    launcher = program(tmp_path / "codex", f"exec {' '.join(private)} sh -c '{inside}'")

    def client(requirements, sent=None):
        (etc / "requirements.toml").write_text(requirements)
        return Codex(launcher, on_checkpoint=None if sent is None else sent.append)

    yield client
    assert Quarantine().in_force() is None


def test_where_never_is_forbidden_each_request_is_declined(managed, model, repo):
    configure(model, 'approvals_reviewer = "auto_review"')
    model.queue(run("touch made", sandbox_permissions="require_escalated", justification="Please"))
    with managed(NO_NEVER) as codex:
        thread = codex.start_thread()
        assert thread.run("Go").text == "Done."
    assert thread.attachment.approval_policy == "on-request"
    assert thread.attachment.approvals_reviewer == "user"
    assert "reject" in model.requests[-1].tool_outputs[0].lower()
    assert not (repo / "made").exists()


def test_the_one_allowed_reviewer_is_asked_for(managed):
    with managed(ONLY_AUTOMATIC) as codex:
        thread = codex.start_thread()
        assert thread.run("Go").text == "Done."
    assert thread.attachment.approvals_reviewer == "auto_review"


def test_where_only_profiles_are_allowed_a_sandbox_is_asked_for_as_one(managed, model, repo):
    with managed(BUILT_IN_ONLY) as codex:
        for sandbox, writes in (("read-only", False), ("workspace-write", True)):
            model.queue(run("touch made"))
            codex.start_thread(sandbox=sandbox).run("Go")
            assert (repo / "made").exists() == writes


@pytest.mark.parametrize(
    "requirements",
    [
        'allowed_sandbox_modes = ["read-only", "workspace-write"]',
        'permissions.filesystem.deny_read = ["/srv"]',
        'experimental_network = { enabled = true, allowed_domains = ["packages.example"] }',
    ],
)
def test_requirements_that_only_narrow_cause_no_mismatch(managed, requirements):
    own = defined(extends=":workspace", network={"enabled": True})
    with managed(requirements) as codex:
        for options in ({}, {"sandbox": "workspace-write"}, own):
            assert codex.start_thread(**options).run("Go", effort="low").text == "Done."


def test_a_proxy_that_they_switch_off_is_missed_before_any_turn(managed, model):
    options = defined(extends=":workspace", network={"enabled": True})
    options["config"]["features.network_proxy"] = True
    with managed("features.network_proxy = false") as codex:
        with ordinary("CODEX_INVALID_REQUEST", match="proxy is not in force") as raised:
            codex.start_thread(**options)
        assert (raised.value.kind, model.requests) == ("requirements", [])


@ON_NEWEST
def test_a_model_that_must_be_reviewed(managed):
    with managed(REVIEWED_MODEL) as codex:
        reviewed = codex.start_thread()
        for name in ("gpt-5.5", "gpt-5.2", "gpt-5.5"):
            assert reviewed.run("Go", model=name).text == "Done."
        other = codex.start_thread(model="gpt-5.2")
        other.run("Go")
        assert other.attachment.approvals_reviewer == "user"
        for name in ("gpt-5.5", "openai/gpt-5.5"):
            with ordinary("CODEX_INVALID_REQUEST", match="Resume the thread"):
                other.run("Go", model=name)
        assert codex.resume_thread(other.id, model="gpt-5.5").run("Go").text == "Done."


def refuses(managed, requirements, options, words):
    sent = []
    with managed(requirements, sent) as codex, ordinary("CODEX_INVALID_REQUEST", words) as raised:
        codex.start_thread(**options)
    assert (raised.value.kind, sent) == ("requirements", [])


@pytest.mark.parametrize(
    ("requirements", "options", "words"),
    [
        (NO_NEVER, {"approval_policy": "never"}, "policy 'never'"),
        ('allowed_approval_policies = ["untrusted"]', {}, "policy 'never'"),
        (ONLY_AUTOMATIC, {"approvals_reviewer": "user"}, "reviewer 'user'"),
        (f"{NO_NEVER}\n{ONLY_AUTOMATIC}", {}, "nobody chose"),
        (READ_ONLY, {"sandbox": "workspace-write"}, "sandbox"),
        (READ_ONLY, defined(extends=":workspace"), "sandbox"),
        (READ_ONLY, defined(extends=":read-only", filesystem={"/tmp": "write"}), "sandbox"),
        (BUILT_IN_ONLY, defined(extends=":read-only"), "profile 'own'"),
    ],
)
def test_what_they_forbid_is_refused_before_anything_is_sent(managed, requirements, options, words):
    refuses(managed, requirements, options, words)


@ON_NEWEST
@pytest.mark.parametrize(
    ("options", "words"),
    [({"approvals_reviewer": "user"}, "reviewer"), ({"sandbox": "danger-full-access"}, "full")],
)
def test_a_reviewed_model_cannot_shed_its_reviewer_or_sandbox(managed, options, words):
    refuses(managed, REVIEWED_MODEL, options, words)
