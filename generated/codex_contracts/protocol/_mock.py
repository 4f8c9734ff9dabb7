# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


class MockExperimentalMethodParams(ProtocolModel):
    value: str | None = None
    """Test-only payload field."""


class ClientRequestMockExperimentalMethod(ProtocolModel):
    """Test-only method used to validate experimental gating."""

    id: RequestId
    method: Literal["mock/experimentalMethod"] = TAG
    params: MockExperimentalMethodParams


class MockExperimentalMethodResponse(ProtocolModel):
    echoed: str | None = None
    """Echoes the input `value`."""
