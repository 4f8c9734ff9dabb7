# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, OpenEnum, ProtocolModel
from codex_contracts.protocol._values import RequestId


class ExperimentalFeatureEnablementSetParams(ProtocolModel):
    enablement: dict[str, bool]
    """Process-wide runtime feature enablement keyed by canonical feature name.

    Only named features are updated. Omitted features are left unchanged. Send an empty map for a no-op."""


class ClientRequestExperimentalFeatureEnablementSet(ProtocolModel):
    id: RequestId
    method: Literal["experimentalFeature/enablement/set"] = TAG
    params: ExperimentalFeatureEnablementSetParams


class ExperimentalFeatureListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    thread_id: str | None = None
    """Optional loaded thread id. Pass this when showing feature state for an existing thread so enablement is computed from that thread's refreshed config, including project-local config for the thread's cwd."""


class ClientRequestExperimentalFeatureList(ProtocolModel):
    id: RequestId
    method: Literal["experimentalFeature/list"] = TAG
    params: ExperimentalFeatureListParams


ExperimentalFeatureStage: TypeAlias = OpenEnum[
    Literal["beta", "underDevelopment", "stable", "deprecated", "removed"]
]
"""- `beta`: Feature is available for user testing and feedback.
- `underDevelopment`: Feature is still being built and not ready for broad use.
- `stable`: Feature is production-ready.
- `deprecated`: Feature is deprecated and should be avoided.
- `removed`: Feature flag is retained only for backwards compatibility."""


class ExperimentalFeature(ProtocolModel):
    announcement: str | None = None
    """Announcement copy shown to users when the feature is introduced. Null when this feature is not in beta."""
    default_enabled: bool
    """Whether this feature is enabled by default."""
    description: str | None = None
    """Short summary describing what the feature does. Null when this feature is not in beta."""
    display_name: str | None = None
    """User-facing display name shown in the experimental features UI. Null when this feature is not in beta."""
    enabled: bool
    """Whether this feature is currently enabled in the loaded config."""
    name: str
    """Stable key used in config.toml and CLI flag toggles."""
    stage: ExperimentalFeatureStage
    """Lifecycle stage of this feature flag."""


class ExperimentalFeatureEnablementSetResponse(ProtocolModel):
    enablement: dict[str, bool]
    """Feature enablement entries updated by this request."""


class ExperimentalFeatureListResponse(ProtocolModel):
    data: list[ExperimentalFeature]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""
