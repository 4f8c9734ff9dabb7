# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._values import AbsolutePathBuf, HookEventName, HookSource, RequestId


class HooksListParams(ProtocolModel):
    cwds: Omittable[list[str]] = None
    """Working directories to inspect when no thread is specified. An empty list uses the session cwd."""
    thread_id: str | None = None
    """List a loaded thread's hooks, including its selected environments. Omit `cwds` in this mode.

    Only in Codex 0.177.4."""


class ClientRequestHooksList(ProtocolModel):
    id: RequestId
    method: Literal["hooks/list"] = TAG
    params: HooksListParams


class HookErrorInfo(ProtocolModel):
    message: str
    path: str


HookTrustStatus: TypeAlias = OpenEnum[Literal["managed", "untrusted", "trusted", "modified"]]


class HookMetadataAgent(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    command: str | None = None
    """Only in Codex 0.145.0."""
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements.

    Only in Codex 0.177.4."""
    event_name: HookEventName
    handler_type: Literal["agent"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    trust_status: HookTrustStatus


class HookMetadataCommand(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    async_: bool = False
    """Only in Codex 0.177.4."""
    command: str | None = None
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements.

    Only in Codex 0.177.4."""
    event_name: HookEventName
    handler_type: Literal["command"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    trust_status: HookTrustStatus


class HookMetadataMcpTool(ProtocolModel):
    """Only in Codex 0.177.4."""

    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements."""
    event_name: HookEventName
    handler_type: Literal["mcpTool"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    server: str
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    tool: str
    trust_status: HookTrustStatus


class HookMetadataPrompt(ProtocolModel):
    additional_context_limit: Annotated[int | None, Field(ge=0)] = None
    """Configured `additionalContext` spill threshold. `null` uses 2,500 approximate tokens. Only command hooks support `0` (no spill) or values above 10,000."""
    command: str | None = None
    """Only in Codex 0.145.0."""
    current_hash: str
    display_order: int
    enabled: bool
    environment_id: str | None = None
    """The owning execution environment, if this hook came from its requirements.

    Only in Codex 0.177.4."""
    event_name: HookEventName
    handler_type: Literal["prompt"] = TAG
    is_managed: bool
    key: str
    matcher: str | None = None
    plugin_id: str | None = None
    source: HookSource
    source_path: AbsolutePathBuf
    status_message: str | None = None
    timeout_sec: Annotated[int, Field(ge=0)]
    trust_status: HookTrustStatus


class UnknownHookMetadata(ProtocolModel):
    """A variant of HookMetadata that no pinned release has. All of its content is kept."""

    additional_context_limit: Any = None
    current_hash: Any = None
    display_order: Any = None
    enabled: Any = None
    environment_id: Any = None
    event_name: Any = None
    handler_type: UnknownTag
    is_managed: Any = None
    key: Any = None
    matcher: Any = None
    plugin_id: Any = None
    source: Any = None
    source_path: Any = None
    status_message: Any = None
    timeout_sec: Any = None
    trust_status: Any = None


HookMetadata: TypeAlias = Annotated[
    HookMetadataCommand
    | HookMetadataMcpTool
    | HookMetadataPrompt
    | HookMetadataAgent
    | UnknownHookMetadata,
    OpenUnion(tag="handler_type"),
]


class HooksListEntry(ProtocolModel):
    cwd: str
    errors: list[HookErrorInfo]
    hooks: list[HookMetadata]
    warnings: list[str]


class HooksListResponse(ProtocolModel):
    data: list[HooksListEntry]
