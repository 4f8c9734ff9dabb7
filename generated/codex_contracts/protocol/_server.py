# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


class ServerDiagnosticsParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class ClientRequestServerDiagnostics(ProtocolModel):
    """Read content-free, process-local diagnostics.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["server/diagnostics"] = TAG
    params: ServerDiagnosticsParams


class ServerDiagnosticsGauge(ProtocolModel):
    """Only in Codex 0.177.4."""

    name: str
    value: Annotated[int, Field(ge=0)]


class ServerDiagnosticsProcess(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: Annotated[int, Field(ge=0)]
    physical_footprint_bytes: Annotated[int | None, Field(ge=0)] = None
    resident_memory_bytes: Annotated[int | None, Field(ge=0)] = None


class ServerDiagnosticsResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    gauges: list[ServerDiagnosticsGauge]
    process: ServerDiagnosticsProcess
