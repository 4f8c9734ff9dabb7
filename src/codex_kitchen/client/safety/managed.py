"""Working within the requirements that an administrator has set for Codex. No I/O.

Codex puts an allowed value in the place of a forbidden one, which would look like a departure.
So a default gives way to them here, and what the caller chose is refused before it is sent.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from codex_contracts import protocol as p
from codex_kitchen.client import diagnosis, wire
from codex_kitchen.client.errors import CodexError, Diagnosis

_AUTOMATIC = ("auto_review", "guardian_subagent")

# As the types of fields, the models would be loaded at once. An alias puts that off.
type ApprovalPolicy = p.AskForApproval
type _Limits = p.ConfigRequirements


class Approvals(NamedTuple):
    policy: ApprovalPolicy
    reviewer: str


@dataclass(frozen=True)
class Requirements:
    """`limits` is None where nobody manages Codex."""

    limits: _Limits | None = None

    @classmethod
    def read(cls, result: object) -> Requirements:
        """Few users have any, and their models take longer to load than a thread does to start."""
        if isinstance(result, dict) and result.get("requirements") is None:
            return cls()
        return cls(wire.decode_response("configRequirements/read", result).requirements)

    @property
    def allow_only_profiles(self) -> bool:
        return bool(self.limits and self.limits.allowed_permission_profiles is not None)

    def approvals(
        self,
        model: str,
        chosen_policy: p.AskForApproval | None,
        chosen_reviewer: str | None,
        configured_reviewer: str | None,
    ) -> Approvals:
        """What to ask for."""
        policy = chosen_policy or "never"
        reviewer = chosen_reviewer or configured_reviewer or "user"
        if not (limits := self.limits):
            return Approvals(policy, reviewer)
        policies, reviewers = limits.allowed_approval_policies, limits.allowed_approvals_reviewers
        if self.reviews_automatically(model):
            reviewers = ["auto_review"]
        # With nobody to approve, each request is declined, so this grants no more than "never".
        stands_in_for_never = not chosen_policy and not _allows(policies, policy)
        if stands_in_for_never and _allows(policies, "on-request"):
            policy, reviewer = "on-request", chosen_reviewer or "user"
        if not chosen_reviewer and reviewers and reviewer not in reviewers:
            reviewer = reviewers[0]
        _check("approval policy", policy, policies)
        _check("approvals reviewer", _current(reviewer), reviewers and [*map(_current, reviewers)])
        if stands_in_for_never and reviewer in _AUTOMATIC:
            raise _forbidden(
                "forbid the approval policy 'never', and the reviewer would be automatic. It could "
                "let a command out of the sandbox, which nobody chose"
            )
        return Approvals(policy, reviewer)

    def check(self, model: str, provider: str, sandbox: str | None, profile: str | None) -> None:
        """Refuse a provider, a sandbox mode or a permission profile that they forbid."""
        if not (limits := self.limits):
            return
        providers = [limits.model_provider] if limits.model_provider else None
        _check("provider", provider, providers or limits.allowed_model_providers)
        if sandbox:
            _check("sandbox", sandbox, limits.allowed_sandbox_modes)
        if (profiles := limits.allowed_permission_profiles) is not None:
            allowed = [name for name, is_allowed in profiles.items() if is_allowed]
            _check("permission profile", profile or "(none)", allowed)
        if self.reviews_automatically(model) and sandbox == "danger-full-access":
            raise _forbidden(f"forbid full access for {model}")

    def check_model(self, reviewer: str, model: str) -> None:
        """For a later turn. Codex would change the thread's reviewer along with its model."""
        if self.reviews_automatically(model) and reviewer not in _AUTOMATIC:
            raise _forbidden(
                f"give {model} an automatic reviewer, and this thread has none. Resume the thread "
                "with that model, if you want both"
            )

    def reviews_automatically(self, model: str) -> bool:
        auto_review = self.limits and self.limits.auto_review
        listed = (auto_review and auto_review.required_on_models) or ()
        # Codex takes "provider/model" for the model.
        return model in listed or model.partition("/")[2] in listed


def _current(reviewer: str) -> str:
    return "auto_review" if reviewer in _AUTOMATIC else reviewer


def _allows(allowed: Sequence[object] | None, value: object) -> bool:
    return allowed is None or value in allowed


def _check(what: str, value: object, allowed: Sequence[object] | None) -> None:
    if not _allows(allowed, value):
        raise _forbidden(f"forbid the {what} {value!r}, and allow only {allowed}")


def _forbidden(what_they_do: str) -> CodexError:
    cause = Diagnosis("requirements")
    message = diagnosis.with_remedy(f"The requirements set for this Codex {what_they_do}.", cause)
    return CodexError("CODEX_INVALID_REQUEST", message, cause)
