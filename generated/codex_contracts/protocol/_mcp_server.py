# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import RequestId
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
    refuses,
)
from codex_contracts.protocol._shared_mcp_elicitation_titled_multi_select_enum_schema import (
    McpElicitationLegacyTitledEnumSchema,
    McpElicitationTitledMultiSelectEnumSchema,
    McpElicitationTitledSingleSelectEnumSchema,
    McpElicitationUntitledMultiSelectEnumSchema,
    McpElicitationUntitledSingleSelectEnumSchema,
)


class McpServerEventStreamStartParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    arguments: Any
    name: str
    server: str
    subscription_id: str
    thread_id: str


class ClientRequestMcpServerEventStreamStart(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["mcpServer/event/stream/start"] = TAG
    params: McpServerEventStreamStartParams


class McpServerEventStreamStopParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    subscription_id: str


class ClientRequestMcpServerEventStreamStop(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["mcpServer/event/stream/stop"] = TAG
    params: McpServerEventStreamStopParams


McpServerOauthClientRegistration: TypeAlias = OpenEnum[Literal["auto", "cimd", "dcr"]]
"""Only in Codex 0.177.4."""


class McpServerOauthLoginParams(ProtocolModel):
    client_registration: McpServerOauthClientRegistration | None = None
    """Registration strategy for this login only; omission selects automatic discovery.

    Only in Codex 0.177.4."""
    environment_id: str | None = None
    """Exact registration scope; omission preserves legacy name-only selection.

    Only in Codex 0.177.4."""
    name: str
    scopes: list[str] | None = None
    thread_id: str | None = None
    timeout_secs: int | None = None


class ClientRequestMcpServerOauthLogin(ProtocolModel):
    id: RequestId
    method: Literal["mcpServer/oauth/login"] = TAG
    params: McpServerOauthLoginParams


class McpResourceReadTarget(ProtocolModel):
    """Only in Codex 0.177.4."""

    connector_id: str
    link_id: str | None
    """Null explicitly requests no-auth access, subject to the app's resource policy."""


class McpResourceReadParams(ProtocolModel):
    meta: Annotated[dict[str, Any] | None, Field(alias="_meta")] = None
    """Additional MCP request metadata. Account and turn routing keys are reserved.

    Only in Codex 0.177.4."""
    connector_id: str | None = None
    """Only in Codex 0.177.4."""
    environment_id: str | None = None
    """Exact registration scope; omission preserves legacy name-only selection.

    Only in Codex 0.177.4."""
    origin_call_id: str | None = None
    """Originating MCP tool call used to select the resource's app.

    Only in Codex 0.177.4."""
    server: str
    target: McpResourceReadTarget | None = None
    """Explicit hosted app/account. Omit to retain legacy resource discovery.

    Only in Codex 0.177.4."""
    thread_id: str | None = None
    uri: str


class ClientRequestMcpServerResourceRead(ProtocolModel):
    id: RequestId
    method: Literal["mcpServer/resource/read"] = TAG
    params: McpResourceReadParams


class McpServerToolCallParams(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    arguments: Any = None
    environment_id: str | None = None
    """Exact registration scope; omission preserves legacy name-only selection.

    Only in Codex 0.177.4."""
    server: str
    thread_id: str
    tool: str


class ClientRequestMcpServerToolCall(ProtocolModel):
    id: RequestId
    method: Literal["mcpServer/tool/call"] = TAG
    params: McpServerToolCallParams


class McpElicitationBooleanSchema(ProtocolModel):
    default: bool | None = None
    description: str | None = None
    title: str | None = None
    type: Literal["boolean"] = TAG


class McpElicitationNumberSchema(ProtocolModel):
    default: int | float | None = None
    description: str | None = None
    maximum: int | float | None = None
    minimum: int | float | None = None
    title: str | None = None
    type: Literal["number", "integer"]


McpElicitationObjectType: TypeAlias = OpenEnum[Literal["object"]]


McpElicitationStringFormat: TypeAlias = OpenEnum[Literal["email", "uri", "date", "date-time"]]


class McpElicitationStringSchema(ProtocolModel):
    default: str | None = None
    description: str | None = None
    format: McpElicitationStringFormat | None = None
    max_length: Annotated[int | None, Field(ge=0)] = None
    min_length: Annotated[int | None, Field(ge=0)] = None
    title: str | None = None
    type: Literal["string"] = TAG

    _distinct = refuses("enum", "enumNames", "oneOf")


class UnknownMcpElicitationPrimitiveSchema(ProtocolModel):
    """A variant of McpElicitationPrimitiveSchema that no pinned release has. All of its content is kept."""

    default: Any = None
    description: Any = None
    title: Any = None
    type: UnknownTag


McpElicitationPrimitiveSchema: TypeAlias = Annotated[
    McpElicitationUntitledSingleSelectEnumSchema
    | McpElicitationTitledSingleSelectEnumSchema
    | McpElicitationUntitledMultiSelectEnumSchema
    | McpElicitationTitledMultiSelectEnumSchema
    | McpElicitationLegacyTitledEnumSchema
    | McpElicitationStringSchema
    | McpElicitationNumberSchema
    | McpElicitationBooleanSchema
    | UnknownMcpElicitationPrimitiveSchema,
    OpenUnion(tag="type"),
]


class McpElicitationSchema(ProtocolModel):
    """Typed form schema for MCP `elicitation/create` requests.

    This matches the `requestedSchema` shape from the MCP 2025-11-25 `ElicitRequestFormParams` schema."""

    schema_: Annotated[str | None, Field(alias="$schema")] = None
    properties: dict[str, McpElicitationPrimitiveSchema]
    required: list[str] | None = None
    type: McpElicitationObjectType


class ResourceContentBlob(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    blob: str
    mime_type: str | None = None
    uri: str
    """The URI of this resource."""


class ResourceContentText(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    mime_type: str | None = None
    text: str
    uri: str
    """The URI of this resource."""


class UnknownResourceContent(ProtocolModel):
    """A variant of ResourceContent that no pinned release has. All of its content is kept."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    mime_type: Any = None
    uri: Any = None


ResourceContent: TypeAlias = Annotated[
    ResourceContentText | ResourceContentBlob | UnknownResourceContent,
    OpenUnion(keys=("blob", "text")),
]
"""Contents returned when reading a resource from an MCP server."""


class McpResourceReadResponse(ProtocolModel):
    contents: list[ResourceContent]
    origin_call_id: str | None = None
    """Originating call when the server applied app-specific resource scoping.

    Only in Codex 0.177.4."""


McpServerElicitationAction: TypeAlias = OpenEnum[Literal["accept", "decline", "cancel"]]


class McpServerElicitationRequestParamsForm(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment.

    Only in Codex 0.177.4."""
    message: str
    mode: Literal["form"] = TAG
    requested_schema: McpElicitationSchema
    server_name: str
    thread_id: str
    turn_id: str | None = None
    """Active Codex turn when this elicitation was observed, if app-server could correlate one.

    This is nullable because MCP models elicitation as a standalone server-to-client request identified by the MCP server request id. It may be triggered during a turn, but turn context is app-server correlation rather than part of the protocol identity of the elicitation itself."""


class McpServerElicitationRequestParamsOpenaiForm(ProtocolModel):
    """Only in Codex 0.177.4."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment."""
    message: str
    mode: Literal["openaiForm"] = TAG
    requested_schema: Any
    server_name: str
    thread_id: str
    turn_id: str | None = None
    """Active Codex turn when this elicitation was observed, if app-server could correlate one.

    This is nullable because MCP models elicitation as a standalone server-to-client request identified by the MCP server request id. It may be triggered during a turn, but turn context is app-server correlation rather than part of the protocol identity of the elicitation itself."""


class McpServerElicitationRequestParamsOpenaiSlashForm(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment.

    Only in Codex 0.177.4."""
    message: str
    mode: Literal["openai/form"] = TAG
    requested_schema: Any
    server_name: str
    thread_id: str
    turn_id: str | None = None
    """Active Codex turn when this elicitation was observed, if app-server could correlate one.

    This is nullable because MCP models elicitation as a standalone server-to-client request identified by the MCP server request id. It may be triggered during a turn, but turn context is app-server correlation rather than part of the protocol identity of the elicitation itself."""


class McpServerElicitationRequestParamsOpenaiUserVerification(ProtocolModel):
    """A device-authenticated approval; accepted responses contain the proof in `content`.

    Only in Codex 0.177.4."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    challenge: str
    description: str
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment."""
    mode: Literal["openai/userVerification"] = TAG
    server_name: str
    thread_id: str
    title: str
    turn_id: str | None = None
    """Active Codex turn when this elicitation was observed, if app-server could correlate one.

    This is nullable because MCP models elicitation as a standalone server-to-client request identified by the MCP server request id. It may be triggered during a turn, but turn context is app-server correlation rather than part of the protocol identity of the elicitation itself."""


class McpServerElicitationRequestParamsUrl(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    elicitation_id: str
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment.

    Only in Codex 0.177.4."""
    message: str
    mode: Literal["url"] = TAG
    server_name: str
    thread_id: str
    turn_id: str | None = None
    """Active Codex turn when this elicitation was observed, if app-server could correlate one.

    This is nullable because MCP models elicitation as a standalone server-to-client request identified by the MCP server request id. It may be triggered during a turn, but turn context is app-server correlation rather than part of the protocol identity of the elicitation itself."""
    url: str


class UnknownMcpServerElicitationRequestParams(ProtocolModel):
    """A variant of McpServerElicitationRequestParams that no pinned release has. All of its content is kept."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    environment_id: Any = None
    mode: UnknownTag
    server_name: Any = None
    thread_id: Any = None
    turn_id: Any = None


McpServerElicitationRequestParams: TypeAlias = Annotated[
    McpServerElicitationRequestParamsOpenaiUserVerification
    | McpServerElicitationRequestParamsForm
    | McpServerElicitationRequestParamsOpenaiSlashForm
    | McpServerElicitationRequestParamsOpenaiForm
    | McpServerElicitationRequestParamsUrl
    | UnknownMcpServerElicitationRequestParams,
    OpenUnion(tag="mode"),
]


class McpServerElicitationRequestResponse(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    """Optional client metadata for form-mode action handling."""
    action: McpServerElicitationAction
    content: Any = None
    """Structured user input for accepted elicitations, mirroring RMCP `CreateElicitationResult`.

    This is nullable because decline/cancel responses have no content."""


class McpServerEventNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    method: str
    params: Any


class McpServerEventStreamNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    notification: McpServerEventNotification
    subscription_id: str


class McpServerEventStreamStartResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class McpServerEventStreamStopResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class McpServerOauthLoginCompletedNotification(ProtocolModel):
    error: str | None = None
    login_id: str | None = None
    """Identifies the explicit login attempt. Older servers omit this field.

    Only in Codex 0.177.4."""
    name: str
    success: bool
    thread_id: str | None = None


class McpServerOauthLoginResponse(ProtocolModel):
    authorization_url: str
    login_id: str | None = None
    """Identifies this login attempt across the response and completion notification. Older servers omit this field; current servers always return it.

    Only in Codex 0.177.4."""


class McpServerToolCallResponse(ProtocolModel):
    meta: Annotated[Any, Field(alias="_meta")] = None
    content: list[Any]
    is_error: bool | None = None
    structured_content: Any = None


class ServerNotificationMcpServerEventStreamNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["mcpServer/event/stream/notification"] = TAG
    params: McpServerEventStreamNotification


class ServerNotificationMcpServerOauthLoginCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["mcpServer/oauthLogin/completed"] = TAG
    params: McpServerOauthLoginCompletedNotification


class ServerRequestMcpServerElicitationRequest(ProtocolModel):
    """Request input for an MCP server elicitation."""

    id: RequestId
    method: Literal["mcpServer/elicitation/request"] = TAG
    params: McpServerElicitationRequestParams
