# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, ProtocolModel
from codex_contracts.protocol._values import ModeKind, ReasoningEffort, RequestId


class CollaborationModeListParams(ProtocolModel):
    """EXPERIMENTAL - list collaboration mode presets."""


class ClientRequestCollaborationModeList(ProtocolModel):
    """Lists collaboration mode presets."""

    id: RequestId
    method: Literal["collaborationMode/list"] = TAG
    params: CollaborationModeListParams


class CollaborationModeMask(ProtocolModel):
    """EXPERIMENTAL - collaboration mode preset metadata for clients."""

    mode: ModeKind | None = None
    model: str | None = None
    name: str
    reasoning_effort: Annotated[ReasoningEffort | None, Field(alias="reasoning_effort")] = None


class CollaborationModeListResponse(ProtocolModel):
    """EXPERIMENTAL - collaboration mode presets response."""

    data: list[CollaborationModeMask]
