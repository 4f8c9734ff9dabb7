# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, OpenEnum, ProtocolModel
from codex_contracts.protocol._values import RequestId

McpServerStatusDetail: TypeAlias = OpenEnum[Literal["full", "toolsAndAuthOnly"]]


class ListMcpServerStatusParams(ProtocolModel):
    connector_id: str | None = None
    """Return only tools whose `_meta.connector_id` or `_meta.connectorId` equals this ID. Selected servers with no matching tools still appear on the page.

    Only in Codex 0.177.4."""
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    detail: McpServerStatusDetail | None = None
    """Controls how much MCP inventory data to fetch for each server. Defaults to `Full` when omitted."""
    environment_id: str | None = None
    """Select this environment's registration. Requires `serverName` and `threadId`. When omitted, a named request uses the same server as older clients.

    Only in Codex 0.177.4."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a server-defined value."""
    server_name: str | None = None
    """Limit discovery to one server. With a thread ID, reuse that thread's MCP connection.

    Only in Codex 0.177.4."""
    thread_id: str | None = None


class ClientRequestMcpServerStatusList(ProtocolModel):
    id: RequestId
    method: Literal["mcpServerStatus/list"] = TAG
    params: ListMcpServerStatusParams


McpAuthStatus: TypeAlias = OpenEnum[
    Literal["unknown", "unsupported", "notLoggedIn", "bearerToken", "oAuth"]
]
"""- `unknown`: Only in Codex 0.177.4."""


McpServerConnectionStatus: TypeAlias = OpenEnum[
    Literal[
        "notStarted",
        "starting",
        "connected",
        "authenticationRequired",
        "failed",
        "cancelled",
        "disabled",
    ]
]
"""Only in Codex 0.177.4."""


class McpServerInfo(ProtocolModel):
    """Presentation metadata advertised by an initialized MCP server."""

    description: str | None = None
    icons: list[Any] | None = None
    name: str
    title: str | None = None
    version: str
    website_url: str | None = None


class Resource(ProtocolModel):
    """A known resource that the server is capable of reading."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    annotations: Any = None
    description: str | None = None
    icons: list[Any] | None = None
    mime_type: str | None = None
    name: str
    size: int | None = None
    title: str | None = None
    uri: str


class ResourceTemplate(ProtocolModel):
    """A template description for resources available on the server."""

    annotations: Any = None
    description: str | None = None
    mime_type: str | None = None
    name: str
    title: str | None = None
    uri_template: str


class Tool(ProtocolModel):
    """Definition for a tool the client can call."""

    meta: Annotated[Any, Field(alias="_meta")] = None
    annotations: Any = None
    description: str | None = None
    icons: list[Any] | None = None
    input_schema: Any
    name: str
    output_schema: Any = None
    title: str | None = None


class McpServerStatus(ProtocolModel):
    auth_status: McpAuthStatus
    environment_id: str | None = None
    """Environment that contributed this registration; null for a thread-wide server. Older servers omit this field.

    Only in Codex 0.177.4."""
    http_origin: str | None = None
    """HTTP origin of the effective configured endpoint, including plugin servers. Excludes credentials, path, query, and fragment; null for non-HTTP transports.

    Only in Codex 0.177.4."""
    http_url: str | None = None
    """Full configured HTTP endpoint URL, including any path and query. Null for stdio. Older servers omit this field.

    Only in Codex 0.177.4."""
    name: str
    plugin_id: str | None = None
    """Only in Codex 0.177.4."""
    resource_templates: list[ResourceTemplate]
    resources: list[Resource]
    runtime_status: McpServerConnectionStatus | None = None
    """Current thread-runtime connection state; null when unavailable or the configuration changed.

    Only in Codex 0.177.4."""
    server_capabilities: Any = None
    """Capabilities advertised by the initialized MCP server; null when unavailable.

    Only in Codex 0.177.4."""
    server_info: McpServerInfo | None = None
    tool_list_meta: Any = None
    """Opaque `_meta` from the first page of the corresponding MCP tool catalog. Null when unavailable.

    Only in Codex 0.177.4."""
    tools: dict[str, Tool]
    tools_error: str | None = None
    """Tool discovery failed and no catalog was returned. Null when a catalog is returned, including cached or empty catalogs.

    Only in Codex 0.177.4."""


class ListMcpServerStatusResponse(ProtocolModel):
    data: list[McpServerStatus]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""
