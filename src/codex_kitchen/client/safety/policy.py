"""What a thread may do, as its caller asked, and whether Codex agrees. No I/O."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.managed import ApprovalPolicy


class Sandbox(NamedTuple):
    type: str
    network: object = False
    writable_roots: frozenset[str] = frozenset()

    @classmethod
    def reported(cls, policy: p.SandboxPolicy) -> Sandbox:
        network = getattr(policy, "network_access", False)
        return cls(policy.type, network, frozenset(getattr(policy, "writable_roots", ())))

    def __repr__(self) -> str:
        roots = f", also writing to {sorted(self.writable_roots)}" if self.writable_roots else ""
        return f"{self.type}{' with the network' if self.network else ''}{roots}"


@dataclass(frozen=True)
class Policy:
    provider: str
    approval_policy: ApprovalPolicy
    reviewer: str
    # With a profile alone, the sandbox is learnt from the attachment.
    sandbox: Sandbox | None
    profile: str | None
    # The working folder comes first.
    roots: tuple[str, ...]
    # Whether Codex may start turns by itself, towards a goal. It does not report this.
    goals: bool = False
    # The profile itself, if the caller defined it in the request.
    definition: Mapping[str, Any] | None = None

    def check_attachment(
        self, response: p.ThreadStartResponse | p.ThreadResumeResponse | p.ThreadForkResponse
    ) -> Policy:
        """Check it, and give the policy that the thread must keep from now on."""
        self.check(response, response.sandbox)
        _expect(
            "workspace roots", sorted(self.roots), sorted(response.runtime_workspace_roots or ())
        )
        sandbox = Sandbox.reported(response.sandbox)
        if self.definition and response.active_permission_profile:
            self._check_definition(self.definition, response.active_permission_profile, sandbox)
        return replace(self, sandbox=sandbox)

    def _check_definition(
        self, asked: Mapping[str, Any], profile: p.ActivePermissionProfile, sandbox: Sandbox
    ) -> None:
        """Codex reports a profile only in outline, so the outline must allow no more than it."""
        _expect("parent profile", asked.get("extends"), profile.extends)
        if asked.get("extends") not in (":read-only", ":workspace"):
            return  # It inherits what only the user's config knows.
        entries = (asked.get("filesystem") or {}).items()
        writable = [path for path, access in entries if access == "write"]
        if sandbox.type not in ("readOnly", "workspaceWrite"):
            _expect("sandbox", "a restricted one", sandbox)
        _expect("network", bool((asked.get("network") or {}).get("enabled")), sandbox.network)
        if all(path.startswith("/") for path in writable):
            unasked = sandbox.writable_roots.difference(writable, self.roots)
            _expect("further writable folders", [], sorted(unasked))

    def check(
        self,
        reported: p.ThreadSettings
        | p.ThreadStartResponse
        | p.ThreadResumeResponse
        | p.ThreadForkResponse,
        sandbox: p.SandboxPolicy,
    ) -> None:
        profile = reported.active_permission_profile
        _expect("provider", self.provider, reported.model_provider)
        _expect("approval policy", _plain(self.approval_policy), _plain(reported.approval_policy))
        _expect(
            "approvals reviewer", _current(self.reviewer), _current(reported.approvals_reviewer)
        )
        _expect("permission profile", self.profile, profile.id if profile else None)
        if self.sandbox:
            _expect("sandbox", self.sandbox, Sandbox.reported(sandbox))


def _plain(policy: p.AskForApproval) -> object:
    """With its defaults spelt out, and without the switches that only a later Codex knows."""
    if not isinstance(policy, p.AskForApprovalGranular):
        return policy
    return policy.granular.model_dump(exclude=set(policy.granular.model_extra or ()))


def _current(reviewer: str) -> str:
    """Codex accepts the old name of this reviewer, and answers with the new."""
    return "auto_review" if reviewer == "guardian_subagent" else reviewer


def _expect(what: str, asked: object, reported: object) -> None:
    if asked != reported:
        message = f"Codex reports the {what} {reported!r}, where {asked!r} was asked for."
        raise CodexError("CODEX_THREAD_POLICY_MISMATCH", message)
