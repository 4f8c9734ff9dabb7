# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


class ClientRequestMemoryReset(ProtocolModel):
    id: RequestId
    method: Literal["memory/reset"] = TAG
    params: None = None


class MemoryStatusParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    min_consolidated_threads: Annotated[int | None, Field(ge=0)] = None
    """Required distinct consolidated threads. Defaults to 20; supported range is 1..=4096."""


class ClientRequestMemoryStatus(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["memory/status"] = TAG
    params: MemoryStatusParams


class MemoryResetResponse(ProtocolModel):
    pass


class MemoryStatusResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    v2_consolidated_threads: Annotated[int, Field(ge=0)]
    v2_ready: bool
