# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal

from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel


class StrictReviewRequiredNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    started_at_ms: int
    """Unix timestamp (in milliseconds) when this review started."""
    thread_id: str
    turn_id: str


class ServerNotificationAutoApprovalReviewStrictReviewRequired(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["autoApprovalReview/strictReviewRequired"] = TAG
    params: StrictReviewRequiredNotification
