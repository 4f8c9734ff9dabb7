# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel
from codex_contracts.protocol._values import CyberAccessProgram, ReasoningEffort, RequestId


class ModelListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    include_hidden: bool | None = None
    """When true, include models that are hidden from the default picker list."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    model_provider: str | None = None
    """List models for this configured provider instead of the app-server default.

    Only in Codex 0.177.4."""


class ClientRequestModelList(ProtocolModel):
    id: RequestId
    method: Literal["model/list"] = TAG
    params: ModelListParams


DaybreakAvailability: TypeAlias = OpenEnum[
    Literal["available", "enrollmentRequired", "unavailableForModel", "default"]
]
"""Server-resolved Daybreak availability for this caller and model.

Only in Codex 0.177.4."""


InputModality: TypeAlias = OpenEnum[Literal["text", "image", "audio"]]
"""Canonical user-input modality tags advertised by a model.

- `text`: Plain text turns and tool payloads.
- `image`: Image attachments included in user turns.
- `audio`: Audio attachments included in user turns."""


class ModelAccessPrograms(ProtocolModel):
    """Caller-specific access programs and Daybreak availability from model discovery.

    Only in Codex 0.177.4."""

    cyber: list[CyberAccessProgram]
    """Accepted explicit selections."""
    daybreak_availability: DaybreakAvailability = "default"
    """Server-resolved Daybreak availability for this caller and model."""


class ModelAvailabilityNux(ProtocolModel):
    message: str


class ModelServiceTier(ProtocolModel):
    description: str
    id: str
    name: str


class ModelUpgradeInfo(ProtocolModel):
    migration_markdown: str | None = None
    model: str
    model_link: str | None = None
    retirement_at: int | None = None
    """Informational Unix timestamp for this upgrade's scheduled retirement, if known.

    Only in Codex 0.177.4."""
    upgrade_copy: str | None = None


MultiAgentVersion: TypeAlias = OpenEnum[Literal["disabled", "v1", "v2"]]
"""Multi-agent runtime supported by a model.

Only in Codex 0.177.4."""


class ReasoningEffortOption(ProtocolModel):
    description: str
    reasoning_effort: ReasoningEffort


class Model(ProtocolModel):
    additional_speed_tiers: list[str] = []
    """Deprecated: use `serviceTiers` instead."""
    availability_nux: ModelAvailabilityNux | None = None
    available_access_programs: ModelAccessPrograms | None = None
    """Null when the catalog does not provide access-program metadata.

    Only in Codex 0.177.4."""
    default_reasoning_effort: ReasoningEffort
    default_service_tier: str | None = None
    """Catalog default service tier id for this model, when one is configured."""
    description: str
    display_name: str
    hidden: bool
    id: str
    input_modalities: list[InputModality] = ["text", "image"]
    is_default: bool
    model: str
    model_specialty: str | None = None
    """Only in Codex 0.177.4."""
    multi_agent_version: MultiAgentVersion | None = None
    """Multi-agent runtime declared by this model, when available.

    Only in Codex 0.177.4."""
    service_tiers: list[ModelServiceTier] = []
    supported_reasoning_efforts: list[ReasoningEffortOption]
    supports_personality: bool = False
    """@deprecated Always false; models no longer support personality selection."""
    upgrade: str | None = None
    upgrade_info: ModelUpgradeInfo | None = None


class ModelListResponse(ProtocolModel):
    data: list[Model]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


ModelRerouteReason: TypeAlias = OpenEnum[Literal["highRiskCyberActivity"]]


class ModelReroutedNotification(ProtocolModel):
    from_model: str
    reason: ModelRerouteReason
    thread_id: str
    to_model: str
    turn_id: str


class ModelSafetyBufferingUpdatedNotification(ProtocolModel):
    faster_model: str | None = None
    model: str
    reasons: list[str]
    show_buffering_ui: bool
    thread_id: str
    turn_id: str
    use_cases: list[str]


ModelVerification: TypeAlias = OpenEnum[Literal["trustedAccessForCyber"]]


class ModelVerificationNotification(ProtocolModel):
    thread_id: str
    turn_id: str
    verifications: list[ModelVerification]


class ServerNotificationModelRerouted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["model/rerouted"] = TAG
    params: ModelReroutedNotification


class ServerNotificationModelSafetyBufferingUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["model/safetyBuffering/updated"] = TAG
    params: ModelSafetyBufferingUpdatedNotification


class ServerNotificationModelVerification(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["model/verification"] = TAG
    params: ModelVerificationNotification
