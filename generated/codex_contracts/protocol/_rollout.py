# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import RequestId


class ClientRequestRolloutCompress(ProtocolModel):
    """Start a best-effort background compression pass for cold local rollouts.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["rollout/compress"] = TAG
    params: None = None


class RolloutCompressResponse(ProtocolModel):
    """Acknowledges the compression trigger, not completion. Existing maintenance locks and cooldowns can cause the background pass to skip without doing work.

    Only in Codex 0.177.4."""
