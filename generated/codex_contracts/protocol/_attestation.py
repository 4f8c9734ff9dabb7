# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


class AttestationGenerateParams(ProtocolModel):
    pass


class AttestationGenerateResponse(ProtocolModel):
    token: str
    """Opaque client attestation token."""


class ServerRequestAttestationGenerate(ProtocolModel):
    """Generate a fresh upstream attestation result on demand."""

    id: RequestId
    method: Literal["attestation/generate"] = TAG
    params: AttestationGenerateParams
