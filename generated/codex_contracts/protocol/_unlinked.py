# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    ApprovalsReviewer,
    AppToolApproval,
    GatewayOAuthStatus,
    RemoteControlDisableParams,
    RemoteControlEnableParams,
    TokenUsageBreakdown,
)
from codex_contracts.protocol._runtime import TAG, OpenEnum, OpenUnion, ProtocolModel, UnknownTag
from codex_contracts.protocol._shared_gateway_oauth_login_params import (
    AccountVoiceSettingsReadParams,
    GatewayOAuthLoginParams,
    GatewayOAuthReadParams,
    GatewayOAuthTarget,
    GetAccountRateLimitsParams,
    GetAccountTokenUsageParams,
)
from codex_contracts.protocol._shared_mcp_elicitation_titled_multi_select_enum_schema import (
    McpElicitationLegacyTitledEnumSchema,
    McpElicitationTitledMultiSelectEnumSchema,
    McpElicitationTitledSingleSelectEnumSchema,
    McpElicitationUntitledMultiSelectEnumSchema,
    McpElicitationUntitledSingleSelectEnumSchema,
)
from codex_contracts.protocol._shared_response_item import ResponseItem


class AppLinksConfig(ProtocolModel):
    """Account settings for a single app.

    Only in Codex 0.177.4."""


class AppToolsConfig(ProtocolModel):
    pass


ToolExposureSurface: TypeAlias = OpenEnum[Literal["code_mode", "deferred", "direct"]]
"""A model-facing surface on which a tool can be exposed.

Only in Codex 0.177.4.

- `code_mode`: Nested tools available to Code Mode scripts.
- `deferred`: Tools discovered later through tool search.
- `direct`: Tools present in the model's initial tool list."""


class AppConfig(ProtocolModel):
    approvals_reviewer: Annotated[ApprovalsReviewer | None, Field(alias="approvals_reviewer")] = (
        None
    )
    default_tools_approval_mode: Annotated[
        AppToolApproval | None, Field(alias="default_tools_approval_mode")
    ] = None
    default_tools_enabled: Annotated[bool | None, Field(alias="default_tools_enabled")] = None
    destructive_enabled: Annotated[bool | None, Field(alias="destructive_enabled")] = None
    enabled: bool = True
    links: AppLinksConfig | None = None
    """Per-account approval settings keyed by link ID.

    Only in Codex 0.177.4."""
    omit_tools_from: Annotated[list[ToolExposureSurface] | None, Field(alias="omit_tools_from")] = (
        None
    )
    """Additional model-facing surfaces omitted for this connector's tools.

    Only in Codex 0.177.4."""
    open_world_enabled: Annotated[bool | None, Field(alias="open_world_enabled")] = None
    tools: AppToolsConfig | None = None


class AppLinkConfig(ProtocolModel):
    """Approval settings for a connected account within an app.

    Only in Codex 0.177.4."""

    approvals_reviewer: Annotated[ApprovalsReviewer | None, Field(alias="approvals_reviewer")] = (
        None
    )
    default_tools_approval_mode: Annotated[
        AppToolApproval | None, Field(alias="default_tools_approval_mode")
    ] = None


class AppToolConfig(ProtocolModel):
    approval_mode: Annotated[AppToolApproval | None, Field(alias="approval_mode")] = None
    approvals_reviewer: Annotated[ApprovalsReviewer | None, Field(alias="approvals_reviewer")] = (
        None
    )
    """Only in Codex 0.177.4."""
    enabled: bool | None = None


McpElicitationArrayType: TypeAlias = OpenEnum[Literal["array"]]


McpElicitationBooleanType: TypeAlias = OpenEnum[Literal["boolean"]]


class UnknownMcpElicitationEnumSchema(ProtocolModel):
    """A variant of McpElicitationEnumSchema that no pinned release has. All of its content is kept."""

    default: Any = None
    description: Any = None
    title: Any = None
    type: UnknownTag


McpElicitationEnumSchema: TypeAlias = Annotated[
    McpElicitationUntitledSingleSelectEnumSchema
    | McpElicitationTitledSingleSelectEnumSchema
    | McpElicitationUntitledMultiSelectEnumSchema
    | McpElicitationTitledMultiSelectEnumSchema
    | McpElicitationLegacyTitledEnumSchema
    | UnknownMcpElicitationEnumSchema,
    OpenUnion(tag="type"),
]


class UnknownMcpElicitationMultiSelectEnumSchema(ProtocolModel):
    """A variant of McpElicitationMultiSelectEnumSchema that no pinned release has. All of its content is kept."""

    default: Any = None
    description: Any = None
    items: Any = None
    max_items: Any = None
    min_items: Any = None
    title: Any = None
    type: UnknownTag


McpElicitationMultiSelectEnumSchema: TypeAlias = Annotated[
    McpElicitationUntitledMultiSelectEnumSchema
    | McpElicitationTitledMultiSelectEnumSchema
    | UnknownMcpElicitationMultiSelectEnumSchema,
    OpenUnion(tag="type"),
]


McpElicitationNumberType: TypeAlias = OpenEnum[Literal["number", "integer"]]


class UnknownMcpElicitationSingleSelectEnumSchema(ProtocolModel):
    """A variant of McpElicitationSingleSelectEnumSchema that no pinned release has. All of its content is kept."""

    default: Any = None
    description: Any = None
    title: Any = None
    type: UnknownTag


McpElicitationSingleSelectEnumSchema: TypeAlias = Annotated[
    McpElicitationUntitledSingleSelectEnumSchema
    | McpElicitationTitledSingleSelectEnumSchema
    | UnknownMcpElicitationSingleSelectEnumSchema,
    OpenUnion(tag="type"),
]


class ModelProviderErrorModelProviderMismatch(ProtocolModel):
    current_model_provider: str
    model_provider: str
    type: Literal["modelProviderMismatch"] = TAG


class ModelProviderErrorModelProviderNotConfigured(ProtocolModel):
    model_provider: str
    type: Literal["modelProviderNotConfigured"] = TAG


class ModelProviderErrorModelProviderPolicyConflict(ProtocolModel):
    model_provider: str
    required_model_provider: str
    type: Literal["modelProviderPolicyConflict"] = TAG


class UnknownModelProviderError(ProtocolModel):
    """A variant of ModelProviderError that no pinned release has. All of its content is kept."""

    model_provider: Any = None
    type: UnknownTag


ModelProviderError: TypeAlias = Annotated[
    ModelProviderErrorModelProviderMismatch
    | ModelProviderErrorModelProviderNotConfigured
    | ModelProviderErrorModelProviderPolicyConflict
    | UnknownModelProviderError,
    OpenUnion(tag="type"),
]
"""Structured JSON-RPC error data. Unknown errors must retain the client's normal fallback.

Only in Codex 0.177.4."""


NullableAccountVoiceSettingsReadParams: TypeAlias = AccountVoiceSettingsReadParams | None
"""Only in Codex 0.177.4."""


NullableGatewayOAuthLoginParams: TypeAlias = GatewayOAuthLoginParams | None
"""Only in Codex 0.177.4."""


NullableGatewayOAuthReadParams: TypeAlias = GatewayOAuthReadParams | None
"""Only in Codex 0.177.4."""


NullableGetAccountRateLimitsParams: TypeAlias = GetAccountRateLimitsParams | None
"""Only in Codex 0.177.4."""


NullableGetAccountTokenUsageParams: TypeAlias = GetAccountTokenUsageParams | None
"""Only in Codex 0.177.4."""


NullableRemoteControlDisableParams: TypeAlias = RemoteControlDisableParams | None


NullableRemoteControlEnableParams: TypeAlias = RemoteControlEnableParams | None


class ResponseUsageMetadata(ProtocolModel):
    """Usage metadata reported for one upstream response.

    Only in Codex 0.177.4."""

    amount: str | None = None
    metadata: Any = None


class RawResponseCompletedNotification(ProtocolModel):
    """Internal-only notification containing the exact usage from one upstream Responses API completion."""

    response_id: str
    thread_id: str
    turn_id: str
    usage: TokenUsageBreakdown | None = None
    usage_metadata: ResponseUsageMetadata | None = None
    """Only in Codex 0.177.4."""


class RawResponseItemCompletedNotification(ProtocolModel):
    item: ResponseItem
    thread_id: str
    turn_id: str


class StartupGatewayOAuthChangedNotification(ProtocolModel):
    """Browser handoff on the dedicated `--startup-oauth` connection.

    Only in Codex 0.177.4."""

    auth_url: str
    status: GatewayOAuthStatus
    target: GatewayOAuthTarget


class UnknownUserVerificationErrorDetails(ProtocolModel):
    """A variant of UserVerificationErrorDetails that no pinned release has. All of its content is kept."""

    reason: UnknownTag
    type: Any = None


UserVerificationCancellationReason: TypeAlias = OpenEnum[Literal["userCancelled", "interrupted"]]
"""Only in Codex 0.177.4."""


class UserVerificationErrorDetailsAuthenticationFailed(ProtocolModel):
    reason: Literal["authenticationFailed", "timeout", "providerError", "serviceError"]
    type: OpenEnum[Literal["failed"]]


class UserVerificationErrorDetailsCredentialMissing(ProtocolModel):
    reason: Literal["credentialMissing", "biometricsUnavailable", "providerUnavailable"]
    type: OpenEnum[Literal["unavailable"]]


class UserVerificationErrorDetailsInvalidParams(ProtocolModel):
    reason: Literal["invalidParams"] = TAG
    type: OpenEnum[Literal["invalidRequest"]]


class UserVerificationErrorDetailsUserCancelled(ProtocolModel):
    reason: Literal["userCancelled", "interrupted"]
    type: OpenEnum[Literal["cancelled"]]


UserVerificationErrorDetails: TypeAlias = Annotated[
    UserVerificationErrorDetailsInvalidParams
    | UserVerificationErrorDetailsCredentialMissing
    | UserVerificationErrorDetailsUserCancelled
    | UserVerificationErrorDetailsAuthenticationFailed
    | UnknownUserVerificationErrorDetails,
    OpenUnion(tag="reason"),
]
"""Closed error categories; native diagnostic payloads must not cross this boundary.

Only in Codex 0.177.4."""


UserVerificationFailureReason: TypeAlias = OpenEnum[
    Literal["authenticationFailed", "timeout", "providerError", "serviceError"]
]
"""Only in Codex 0.177.4."""


UserVerificationInvalidRequestReason: TypeAlias = OpenEnum[Literal["invalidParams"]]
"""Only in Codex 0.177.4."""


class UserVerificationRpcError(ProtocolModel):
    """The error object inside the normal JSON-RPC envelope.

    Only in Codex 0.177.4."""

    code: int
    data: UserVerificationErrorDetails
    message: str
