# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from codex_contracts.protocol._runtime import TAG, Omittable, OpenUnion, ProtocolModel, UnknownTag


class AccountVoiceSettingsReadParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    spoken_language: str | None = None


class GatewayOAuthTargetConfigServer(ProtocolModel):
    kind: Literal["configServer"] = TAG


class UnknownGatewayOAuthTarget(ProtocolModel):
    """A variant of GatewayOAuthTarget that no pinned release has. All of its content is kept."""

    kind: UnknownTag


GatewayOAuthTarget: TypeAlias = Annotated[
    GatewayOAuthTargetConfigServer | UnknownGatewayOAuthTarget, OpenUnion(tag="kind")
]
"""An explicit service to authorize instead of the selected model provider.

Only in Codex 0.177.4."""


class GatewayOAuthLoginParams(ProtocolModel):
    """Authorize a configured service without changing the selected model provider.

    Only in Codex 0.177.4."""

    device_auth: Omittable[bool] = None
    """Select device authorization when the server advertises support for it."""
    model_provider: str | None = None
    """Defaults to the current provider when omitted."""
    target: GatewayOAuthTarget | None = None
    """Available only on `--startup-oauth`. Mutually exclusive with `modelProvider`."""


class GatewayOAuthReadParams(ProtocolModel):
    """Read credential readiness for a configured provider without starting browser login.

    Only in Codex 0.177.4."""

    model_provider: str | None = None
    """Defaults to the current provider when omitted."""


class GetAccountRateLimitsParams(ProtocolModel):
    """Provider selection and client capabilities for an account rate-limit read.

    Only in Codex 0.177.4."""

    exclude_reset_credit_details: Omittable[bool] = None
    """Skip the separate reset-credit detail lookup for background usage polls. The usage response still includes the available count; omitted/false preserves detailed reads."""
    supports_luna_reserve: Omittable[bool] = None
    """The client supports automatic Luna Reserve fallback. For eligible ChatGPT CLI users, allow the backend to record experiment exposure after ordinary usage is blocked."""
    thread_id: str | None = None
    """Use the loaded thread's provider for this account-wide read. Omit for the default provider."""


class GetAccountTokenUsageParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    thread_id: str | None = None
    """When present, read estimated usage for this thread instead of account-wide token activity."""
