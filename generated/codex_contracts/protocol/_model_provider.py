# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from codex_contracts.protocol._common import BedrockProviderId, RequestId
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)


class AuthRecoveryNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    message: str
    provider: str
    thread_id: str
    turn_id: str


class ModelProviderCapabilitiesReadParams(ProtocolModel):
    pass


class ClientRequestModelProviderCapabilitiesRead(ProtocolModel):
    id: RequestId
    method: Literal["modelProvider/capabilities/read"] = TAG
    params: ModelProviderCapabilitiesReadParams


class ProviderSettingsPatchBedrock(ProtocolModel):
    """AWS configuration fields for built-in Bedrock providers."""

    profile: str | None = None
    provider_id: BedrockProviderId
    region: str | None = None
    type: Literal["bedrock"] = TAG


class ProviderSettingsPatchCustomGateway(ProtocolModel):
    base_url: str | None = None
    env_key: str | None = None
    name: Omittable[str] = None
    provider_id: str | None = None
    """Omit or pass null to allocate a new custom provider ID."""
    type: Literal["customGateway"] = TAG


GcpProviderId: TypeAlias = OpenEnum[Literal["gcp"]]
"""Only in Codex 0.177.4."""


class ProviderSettingsPatchGcp(ProtocolModel):
    """GCP configuration fields. Credential-file paths refer to the app-server host."""

    credential_file: str | None = None
    location: str | None = None
    project_id: str | None = None
    provider_id: GcpProviderId
    type: Literal["gcp"] = TAG


class UnknownProviderSettingsPatch(ProtocolModel):
    """A variant of ProviderSettingsPatch that no pinned release has. All of its content is kept."""

    provider_id: Any = None
    type: UnknownTag


ProviderSettingsPatch: TypeAlias = Annotated[
    ProviderSettingsPatchCustomGateway
    | ProviderSettingsPatchBedrock
    | ProviderSettingsPatchGcp
    | UnknownProviderSettingsPatch,
    OpenUnion(tag="type"),
]
"""Omitted patch fields preserve their values. Explicit null clears a nullable field.

Only in Codex 0.177.4."""


class ModelProviderConfigWriteParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    settings: ProviderSettingsPatch


class ClientRequestModelProviderConfigWrite(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["modelProvider/config/write"] = TAG
    params: ModelProviderConfigWriteParams


class ModelProviderDefaultSetParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    provider_id: str
    """Configured provider to use by default for new threads and unscoped model lists."""


class ClientRequestModelProviderDefaultSet(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["modelProvider/default/set"] = TAG
    params: ModelProviderDefaultSetParams


class ModelProviderListParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class ClientRequestModelProviderList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["modelProvider/list"] = TAG
    params: ModelProviderListParams


class GatewayAuthEnvironmentVariable(ProtocolModel):
    env_key: str
    mode: Literal["environmentVariable"] = TAG


class GatewayAuthExternallyConfigured(ProtocolModel):
    """Authentication is configured outside the gateway form. Preserve it on edits."""

    env_key: str | None = None
    mode: Literal["externallyConfigured"] = TAG


class GatewayAuthNone(ProtocolModel):
    mode: Literal["none"] = TAG


class UnknownGatewayAuth(ProtocolModel):
    """A variant of GatewayAuth that no pinned release has. All of its content is kept."""

    mode: UnknownTag


GatewayAuth: TypeAlias = Annotated[
    GatewayAuthNone
    | GatewayAuthEnvironmentVariable
    | GatewayAuthExternallyConfigured
    | UnknownGatewayAuth,
    OpenUnion(tag="mode"),
]
"""Only in Codex 0.177.4."""


class ModelProviderCapabilitiesReadResponse(ProtocolModel):
    image_generation: bool
    namespace_tools: Omittable[bool] = None
    """Only in Codex 0.145.0."""
    web_search: bool


class ProviderSettingsBedrock(ProtocolModel):
    profile: str | None = None
    region: str | None = None
    type: Literal["bedrock"] = TAG


class ProviderSettingsCustomGateway(ProtocolModel):
    auth: GatewayAuth
    type: Literal["customGateway"] = TAG


class ProviderSettingsGcp(ProtocolModel):
    credential_file: str | None = None
    """Path on the app-server host, without credential-file contents."""
    location: str | None = None
    project_id: str | None = None
    type: Literal["gcp"] = TAG


class ProviderSettingsOpenai(ProtocolModel):
    type: Literal["openai"] = TAG


class UnknownProviderSettings(ProtocolModel):
    """A variant of ProviderSettings that no pinned release has. All of its content is kept."""

    type: UnknownTag


ProviderSettings: TypeAlias = Annotated[
    ProviderSettingsOpenai
    | ProviderSettingsCustomGateway
    | ProviderSettingsBedrock
    | ProviderSettingsGcp
    | UnknownProviderSettings,
    OpenUnion(tag="type"),
]
"""Only in Codex 0.177.4."""


class ModelProviderSummary(ProtocolModel):
    """Only in Codex 0.177.4."""

    base_url: str | None = None
    """Null when the endpoint is absent or cannot be safely displayed."""
    can_edit: bool
    """Whether a supported configuration field can be edited in the active user layer."""
    id: str
    name: str
    settings: ProviderSettings


class ModelProviderConfigWriteResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    provider: ModelProviderSummary


class ModelProviderListResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    can_change_default: bool
    data: list[ModelProviderSummary]
    default_provider_id: str


class ServerNotificationModelProviderAuthRecoveryCompleted(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["modelProvider/authRecoveryCompleted"] = TAG
    params: AuthRecoveryNotification


class ServerNotificationModelProviderAuthRecoveryStarted(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["modelProvider/authRecoveryStarted"] = TAG
    params: AuthRecoveryNotification
