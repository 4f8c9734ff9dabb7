# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Any, Literal

from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel
from codex_contracts.protocol._values import AbsolutePathBuf, RequestId


class ClientInfo(ProtocolModel):
    name: str
    title: str | None = None
    version: str


class ClientNotificationInitialized(ProtocolModel):
    method: Literal["initialized"] = TAG


class InitializeCapabilities(ProtocolModel):
    """Client-declared capabilities negotiated during initialize."""

    experimental_api: bool = False
    """Opt into receiving experimental API methods and fields."""
    explicit_gateway_oauth: Omittable[bool] = None
    """Use explicit gateway OAuth login instead of automatic browser authorization. Applies to this app-server's gateway runtime; later connections cannot undo it.

    Only in Codex 0.177.4."""
    extensions: dict[str, Any] | None = None
    """MCP extension settings declared by the app-server client.

    Only in Codex 0.177.4."""
    mcp_server_openai_form_elicitation: Omittable[bool] = None
    """Legacy opt-in for the `openai/form` MCP extension.

    New clients should declare `openai/form` in [`Self::extensions`]."""
    opt_out_notification_methods: list[str] | None = None
    """Exact notification method names that should be suppressed for this connection (for example `thread/started`)."""
    request_attestation: bool = False
    """Opt into `attestation/generate` requests for upstream `x-oai-attestation`."""
    required_human_approval: Omittable[bool] = None
    """Present `humanCommand` approvals to a person and return only a one-time decision. Requires `experimentalApi`. Pending requests can be replayed to compatible clients.

    Only in Codex 0.177.4."""


class InitializeParams(ProtocolModel):
    capabilities: InitializeCapabilities | None = None
    client_info: ClientInfo


class ClientRequestInitialize(ProtocolModel):
    id: RequestId
    method: Literal["initialize"] = TAG
    params: InitializeParams


class InitializeResponse(ProtocolModel):
    codex_home: AbsolutePathBuf
    """Absolute path to the server's $CODEX_HOME directory."""
    platform_family: str
    """Platform family for the running app-server target, for example `"unix"` or `"windows"`."""
    platform_os: str
    """Operating system for the running app-server target, for example `"macos"`, `"linux"`, or `"windows"`."""
    user_agent: str
