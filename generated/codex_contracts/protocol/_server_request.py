# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel
from codex_contracts.protocol._values import RequestId


class ServerRequestResolvedNotification(ProtocolModel):
    request_id: RequestId
    thread_id: str


class ServerNotificationServerRequestResolved(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["serverRequest/resolved"] = TAG
    params: ServerRequestResolvedNotification
