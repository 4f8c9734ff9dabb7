# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal, TypeAlias

from codex_contracts.protocol._common import RequestId
from codex_contracts.protocol._runtime import TAG, OpenEnum, ProtocolModel


class UserVerificationCancelParams(ProtocolModel):
    """Cancels a native verification RPC issued on this connection, not an elicitation. Use a fresh request ID for each operation and a distinct ID for this cancellation RPC.

    Only in Codex 0.177.4."""

    request_id: RequestId


class ClientRequestUserVerificationCancel(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["userVerification/cancel"] = TAG
    params: UserVerificationCancelParams


class UserVerificationDeleteParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class ClientRequestUserVerificationDelete(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["userVerification/delete"] = TAG
    params: UserVerificationDeleteParams


class UserVerificationEnrollParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class ClientRequestUserVerificationEnroll(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["userVerification/enroll"] = TAG
    params: UserVerificationEnrollParams


class UserVerificationStatusParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class ClientRequestUserVerificationStatus(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["userVerification/status"] = TAG
    params: UserVerificationStatusParams


class UserVerificationVerifyParams(ProtocolModel):
    """Local signing primitive, independent of any pending elicitation.

    Only in Codex 0.177.4."""

    challenge: str
    """Unpadded base64url encoding of 1–4096 challenge bytes."""
    description: str
    """Additional display context; at most 4096 UTF-8 bytes."""
    title: str
    """Display context already approved by the UI; 1–256 UTF-8 bytes."""


class ClientRequestUserVerificationVerify(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["userVerification/verify"] = TAG
    params: UserVerificationVerifyParams


UserVerificationBiometricType: TypeAlias = OpenEnum[Literal["fingerprint"]]
"""Only in Codex 0.177.4."""


class UserVerificationCancelResponse(ProtocolModel):
    """Acknowledges the cancellation signal; native work may still be finishing. Unknown or finished requests are a no-op, and completed effects are not rolled back.

    Only in Codex 0.177.4."""


class UserVerificationDeleteResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class UserVerificationEnrollResponse(ProtocolModel):
    """Public metadata for a created or reused local credential. The caller completes backend registration; this response does not establish server enrollment. Older app-servers omit the metadata fields; callers must check both before registration.

    Only in Codex 0.177.4."""

    algorithm: str | None = None
    credential_id: str
    public_key: str | None = None
    """Unpadded base64url of the SubjectPublicKeyInfo DER encoding."""


class UserVerificationProof(ProtocolModel):
    """A signature over the exact decoded challenge. The verifier validates and consumes it.

    Only in Codex 0.177.4."""

    credential_id: str
    signature: str
    """Unpadded base64url DER ECDSA signature using P-256 and SHA-256."""


UserVerificationUnavailableReason: TypeAlias = OpenEnum[
    Literal["credentialMissing", "biometricsUnavailable", "providerUnavailable"]
]
"""Only in Codex 0.177.4."""


class UserVerificationStatusResponse(ProtocolModel):
    """Local readiness only; this neither prompts nor queries server registration.

    Only in Codex 0.177.4."""

    credential_id: str | None = None
    unavailable_message: str | None = None
    unavailable_reason: UserVerificationUnavailableReason | None = None


class UserVerificationVerifyResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    biometric_type: UserVerificationBiometricType | None = None
    """Native-reported authentication method for this signature. Older servers omit it. This is approval context, not part of the signed proof."""
    proof: UserVerificationProof
