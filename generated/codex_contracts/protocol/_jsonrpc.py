# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, TypeAlias

from codex_contracts.protocol._common import RequestId, W3cTraceContext
from codex_contracts.protocol._runtime import OpenUnion, ProtocolModel, UnknownTag


class JSONRPCErrorError(ProtocolModel):
    code: int
    data: Any = None
    message: str


class JSONRPCError(ProtocolModel):
    """A response to a request that indicates an error occurred."""

    error: JSONRPCErrorError
    id: RequestId


class JSONRPCNotification(ProtocolModel):
    """A notification which does not expect a response."""

    method: str
    params: Any = None


class JSONRPCRequest(ProtocolModel):
    """A request that expects a response."""

    id: RequestId
    method: str
    params: Any = None
    trace: W3cTraceContext | None = None
    """Optional W3C Trace Context for distributed tracing."""


class JSONRPCResponse(ProtocolModel):
    """A successful (non-error) response to a request."""

    id: RequestId
    result: Any


class UnknownJSONRPCMessage(ProtocolModel):
    """A variant of JSONRPCMessage that no pinned release has. All of its content is kept."""


JSONRPCMessage: TypeAlias = Annotated[
    JSONRPCRequest | JSONRPCNotification | JSONRPCResponse | JSONRPCError | UnknownJSONRPCMessage,
    OpenUnion(keys=("error", "id", "method", "result")),
]
"""Refers to any valid JSON-RPC object that can be decoded off the wire, or encoded to be sent."""


class UnknownClientNotification(ProtocolModel):
    """A variant of ClientNotification that no pinned release has. All of its content is kept."""

    method: UnknownTag


class UnknownClientRequest(ProtocolModel):
    """A variant of ClientRequest that no pinned release has. All of its content is kept."""

    id: Any = None
    method: UnknownTag
    params: Any = None


class UnknownServerNotification(ProtocolModel):
    """A variant of ServerNotification that no pinned release has. All of its content is kept."""

    emitted_at_ms: Any = None
    method: UnknownTag
    params: Any = None


class UnknownServerRequest(ProtocolModel):
    """A variant of ServerRequest that no pinned release has. All of its content is kept."""

    id: Any = None
    method: UnknownTag
    params: Any = None
