# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


class CurrentTimeReadParams(ProtocolModel):
    """Only in Codex 0.145.0."""

    thread_id: str


class CurrentTimeReadResponse(ProtocolModel):
    """Only in Codex 0.145.0."""

    current_time_at: int
    """Current time as whole Unix seconds."""


class ServerRequestCurrentTimeRead(ProtocolModel):
    """Read the current time from an external clock owned by the client.

    Only in Codex 0.145.0."""

    id: RequestId
    method: Literal["currentTime/read"] = TAG
    params: CurrentTimeReadParams
