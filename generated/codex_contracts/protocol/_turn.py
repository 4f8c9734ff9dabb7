# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Any, Literal, TypeAlias

from codex_contracts.protocol._common import (
    AdditionalContextEntry,
    ApprovalsReviewer,
    ReasoningEffort,
    ReasoningSummary,
    RequestId,
    TurnEnvironmentParams,
)
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel
from codex_contracts.protocol._shared_user_input import UserInput


class TurnSettingsUpdateParams(ProtocolModel):
    """Experimental settings changes for one running turn, not future turns. Unsupported fields are rejected rather than silently ignored. Any live task kind may accept publication. Child sessions and consumers of frozen initial settings are unchanged.

    Only in Codex 0.177.4."""

    approvals_reviewer: ApprovalsReviewer | None = None
    """Changes the active turn's reviewer without changing future thread settings. Already captured steps and pending approvals retain their original reviewer."""
    effort: ReasoningEffort | None = None
    """Omission or `null` leaves the effort unchanged."""
    environments: list[TurnEnvironmentParams] | None = None
    """Replace the environments for subsequent steps of this turn, not future turns. Omitted/null preserves the selection; [] clears it. An already-started step is unchanged."""
    model: str | None = None
    """Omission or `null` leaves the model unchanged."""
    service_tier: str | None = None
    """`null` clears the requested tier; omission leaves it unchanged."""
    summary: ReasoningSummary | None = None
    """Omission or `null` leaves the summary preference unchanged."""
    thread_id: str
    turn_id: str


class ClientRequestTurnSettingsUpdate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["turn/settings/update"] = TAG
    params: TurnSettingsUpdateParams


class TurnSteerParams(ProtocolModel):
    additional_context: dict[str, AdditionalContextEntry] | None = None
    """Client-provided context fragments keyed by an opaque source identifier. Omit this field or pass `null` to keep the current set. Pass a map to replace the set when the input is delivered, or `{}` to clear it. Clearing the set leaves previously recorded messages in the conversation history."""
    client_user_message_id: str | None = None
    expected_turn_id: str
    """Required active turn id precondition. The request fails when it does not match the currently active turn."""
    input: list[UserInput]
    responsesapi_client_metadata: dict[str, str] | None = None
    """Optional metadata to enrich Codex's ResponsesAPI turn metadata. Replaces unprotected client-provided entries when supplied; an empty map clears them.

    Entries are flattened into the JSON string sent as `client_metadata["x-codex-turn-metadata"]` on ResponsesAPI HTTP and websocket requests.

    They are not sent as top-level ResponsesAPI `client_metadata` keys, and reserved keys such as `session_id`, `thread_id`, `turn_id`, and `window_id` cannot be overridden."""
    responsesapi_client_metadata_patch: dict[str, str] | None = None
    """Merge entries into the ResponsesAPI turn metadata without removing existing entries. Applied after `responsesapiClientMetadata` if both are provided; reserved keys remain protected.

    Only in Codex 0.177.4."""
    thread_id: str


class ClientRequestTurnSteer(ProtocolModel):
    id: RequestId
    method: Literal["turn/steer"] = TAG
    params: TurnSteerParams


class TurnModerationMetadataNotification(ProtocolModel):
    metadata: Any
    thread_id: str
    turn_id: str


class ServerNotificationTurnModerationMetadata(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["turn/moderationMetadata"] = TAG
    params: TurnModerationMetadataNotification


TurnPlanStepStatus: TypeAlias = OpenEnum[Literal["pending", "inProgress", "completed"]]


class TurnPlanStep(ProtocolModel):
    status: TurnPlanStepStatus
    step: str


class TurnPlanUpdatedNotification(ProtocolModel):
    explanation: str | None = None
    plan: list[TurnPlanStep]
    thread_id: str
    turn_id: str


class ServerNotificationTurnPlanUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["turn/plan/updated"] = TAG
    params: TurnPlanUpdatedNotification


TurnSettingsUpdateStatus: TypeAlias = OpenEnum[Literal["applied", "targetUnavailable"]]
"""Only in Codex 0.177.4.

- `applied`: Published for subsequent captures, even if the values were unchanged. Already captured steps are unchanged; a later inference is not guaranteed.
- `targetUnavailable`: No matching live task remained available for publication."""


class TurnSettingsUpdateResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    status: TurnSettingsUpdateStatus


class TurnSteerResponse(ProtocolModel):
    turn_id: str
