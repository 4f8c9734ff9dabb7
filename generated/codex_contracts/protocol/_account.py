# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from codex_contracts.protocol._common import (
    BedrockProviderId,
    GatewayOAuthStatus,
    PlanType,
    RateLimitSnapshot,
    RequestId,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_gateway_oauth_login_params import (
    AccountVoiceSettingsReadParams,
    GatewayOAuthLoginParams,
    GatewayOAuthReadParams,
    GetAccountRateLimitsParams,
    GetAccountTokenUsageParams,
)

DesktopOnboardingEntrypoint: TypeAlias = OpenEnum[Literal["life_sciences"]]
"""Only in Codex 0.177.4."""


class AccountLoginCompletedNotification(ProtocolModel):
    error: str | None = None
    login_id: str | None = None
    onboarding_entrypoint: DesktopOnboardingEntrypoint | None = None
    """Only in Codex 0.177.4."""
    success: bool


class AccountSecuritySetupAction(ProtocolModel):
    """Only in Codex 0.177.4."""

    label: str
    url: str


class AccountSecuritySetupNotice(ProtocolModel):
    """Only in Codex 0.177.4."""

    account_id: str
    action: AccountSecuritySetupAction
    description: str
    title: str
    user_id: str


class AccountTokenUsageDailyBucket(ProtocolModel):
    start_date: str
    tokens: int


class AccountTokenUsageSummary(ProtocolModel):
    current_streak_days: int | None = None
    lifetime_tokens: int | None = None
    longest_running_turn_sec: int | None = None
    longest_streak_days: int | None = None
    peak_daily_tokens: int | None = None


AccountUpdateReason: TypeAlias = OpenEnum[Literal["workspaceRoutingReady", "unknown"]]
"""Only in Codex 0.177.4."""


AuthMode: TypeAlias = OpenEnum[
    Literal[
        "apikey",
        "chatgpt",
        "chatgptAuthTokens",
        "headers",
        "agentIdentity",
        "personalAccessToken",
        "bedrockApiKey",
        "bedrockAccessKeys",
    ]
]
"""Authentication mode for OpenAI-backed providers.

- `apikey`: OpenAI API key provided by the caller and stored by Codex.
- `chatgpt`: ChatGPT OAuth managed by Codex (tokens persisted and refreshed by Codex).
- `chatgptAuthTokens`: [UNSTABLE] FOR OPENAI INTERNAL USE ONLY - DO NOT USE. ChatGPT auth tokens are supplied by an external host app and are only stored in memory. Token refresh must be handled by the external host app.
- `headers`: Backend auth supplied as request headers.
- `agentIdentity`: Programmatic Codex auth backed by a registered Agent Identity.
- `personalAccessToken`: Programmatic Codex auth backed by a personal access token.
- `bedrockApiKey`: Amazon Bedrock bearer token managed by Codex.
- `bedrockAccessKeys`: Amazon Bedrock AWS access keys managed by Codex. Only in Codex 0.177.4."""


class AccountUpdatedNotification(ProtocolModel):
    auth_mode: AuthMode | None = None
    plan_type: PlanType | None = None
    reason: AccountUpdateReason | None = None
    """Set when initial routing discovery completes for the same authenticated owner.

    Only in Codex 0.177.4."""


class AccountVoiceOption(ProtocolModel):
    """Only in Codex 0.177.4."""

    accent: str | None = None
    description: str | None = None
    name: str
    preview_url: str | None = None
    voice: str


class AccountVoiceSettingsReadResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    selected: str
    voices: list[AccountVoiceOption]


class AccountVoiceSettingsWriteParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    voice: str


class AccountVoiceSettingsWriteResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


AddCreditsNudgeCreditType: TypeAlias = OpenEnum[Literal["credits", "usage_limit"]]


AddCreditsNudgeEmailStatus: TypeAlias = OpenEnum[Literal["sent", "cooldown_active"]]


AwsCredentialType: TypeAlias = OpenEnum[Literal["accessKeys", "bedrockApiKey"]]
"""Only in Codex 0.177.4."""


class BedrockAwsProfile(ProtocolModel):
    """Only in Codex 0.177.4."""

    name: str
    region: str | None = None


class BedrockCheckGovCloudRequirementsParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class BedrockCheckGovCloudRequirementsResponse(ProtocolModel):
    """Advisory check of the current Bedrock configuration after login or setup.

    Only in Codex 0.177.4."""

    is_gov_cloud: bool
    """Whether the active Bedrock authentication resolves to a GovCloud region."""
    should_warn: bool
    """Whether GovCloud is selected and the managed requirements miss the baseline. A false value is not a general certification of the network configuration."""


class BedrockDiscoverParams(ProtocolModel):
    """Only in Codex 0.177.4."""


class BedrockEnvironmentCredential(ProtocolModel):
    """Only in Codex 0.177.4."""

    region: str | None = None
    type: AwsCredentialType


class BedrockDiscoverResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    environment_credentials: list[BedrockEnvironmentCredential]
    profiles: list[BedrockAwsProfile]


class BedrockSetupParamsEnvironment(ProtocolModel):
    provider_id: BedrockProviderId | None = None
    """Defaults to Amazon Bedrock Mantle when omitted."""
    region: str
    type: Literal["environment"] = TAG


class BedrockSetupParamsProfile(ProtocolModel):
    profile: str
    provider_id: BedrockProviderId | None = None
    """Defaults to Amazon Bedrock Mantle when omitted."""
    region: str
    type: Literal["profile"] = TAG


class UnknownBedrockSetupParams(ProtocolModel):
    """A variant of BedrockSetupParams that no pinned release has. All of its content is kept."""

    provider_id: Any = None
    region: Any = None
    type: UnknownTag


BedrockSetupParams: TypeAlias = Annotated[
    BedrockSetupParamsProfile | BedrockSetupParamsEnvironment | UnknownBedrockSetupParams,
    OpenUnion(tag="type"),
]
"""Only in Codex 0.177.4."""


class BedrockSetupResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class CancelLoginAccountParams(ProtocolModel):
    login_id: str


CancelLoginAccountStatus: TypeAlias = OpenEnum[Literal["canceled", "notFound"]]


class CancelLoginAccountResponse(ProtocolModel):
    status: CancelLoginAccountStatus


ChatgptAuthTokensRefreshReason: TypeAlias = OpenEnum[Literal["unauthorized"]]
"""- `unauthorized`: Codex attempted a backend request and received `401 Unauthorized`."""


class ChatgptAuthTokensRefreshParams(ProtocolModel):
    previous_account_id: str | None = None
    """Workspace/account identifier that Codex was previously using.

    Clients that manage multiple accounts/workspaces can use this as a hint to refresh the token for the correct workspace.

    This may be `null` when the prior auth state did not include a workspace identifier (`chatgpt_account_id`)."""
    reason: ChatgptAuthTokensRefreshReason


class ChatgptAuthTokensRefreshResponse(ProtocolModel):
    access_token: str
    chatgpt_account_id: str
    chatgpt_plan_type: str | None = None


class ClientRequestAccountBedrockCheckGovCloudRequirements(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/bedrock/checkGovCloudRequirements"] = TAG
    params: BedrockCheckGovCloudRequirementsParams


class ClientRequestAccountBedrockDiscover(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/bedrock/discover"] = TAG
    params: BedrockDiscoverParams


class ClientRequestAccountBedrockSetup(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/bedrock/setup"] = TAG
    params: BedrockSetupParams


class ClientRequestAccountGatewayOAuthCancel(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/gatewayOAuth/cancel"] = TAG
    params: None = None


class ClientRequestAccountGatewayOAuthLogin(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/gatewayOAuth/login"] = TAG
    params: GatewayOAuthLoginParams | None = None


class ClientRequestAccountGatewayOAuthRead(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/gatewayOAuth/read"] = TAG
    params: GatewayOAuthReadParams | None = None


class GcpSetupParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    credential_file: str | None = None
    """Absolute path to a credential file on the app-server host. Omit or pass `null` to clear the active user configuration's override and use ADC. If another configuration layer would still supply a credential file, setup fails without saving changes."""
    location: str | None = None
    """Vertex AI location. Omission or null selects `global`."""
    project_id: str


class ClientRequestAccountGcpSetup(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/gcp/setup"] = TAG
    params: GcpSetupParams


class ClientRequestAccountLoginCancel(ProtocolModel):
    id: RequestId
    method: Literal["account/login/cancel"] = TAG
    params: CancelLoginAccountParams


class LoginAccountParamsAmazonBedrock(ProtocolModel):
    """[UNSTABLE] Managed Amazon Bedrock login is experimental."""

    api_key: str
    provider_id: BedrockProviderId | None = None
    """Defaults to Amazon Bedrock Mantle when omitted.

    Only in Codex 0.177.4."""
    region: str
    type: Literal["amazonBedrock"] = TAG


class LoginAccountParamsAmazonBedrockAccessKeys(ProtocolModel):
    """[UNSTABLE] Managed Amazon Bedrock AWS access key login is experimental.

    Only in Codex 0.177.4."""

    access_key_id: str
    provider_id: BedrockProviderId | None = None
    """Defaults to Amazon Bedrock Mantle when omitted."""
    region: str
    secret_access_key: str
    session_token: str | None = None
    type: Literal["amazonBedrockAccessKeys"] = TAG


class LoginAccountParamsApiKey(ProtocolModel):
    api_key: str
    type: Literal["apiKey"] = TAG


LoginAppBrand: TypeAlias = OpenEnum[Literal["codex", "chatgpt"]]


class LoginAccountParamsChatgpt(ProtocolModel):
    app_brand: LoginAppBrand | None = None
    codex_streamlined_login: Omittable[bool] = None
    type: Literal["chatgpt"] = TAG
    use_hosted_login_success_page: Omittable[bool] = None


class LoginAccountParamsChatgptAuthTokens(ProtocolModel):
    """[UNSTABLE] FOR OPENAI INTERNAL USE ONLY - DO NOT USE. The access token must contain the same scopes that Codex-managed ChatGPT auth tokens have."""

    access_token: str
    """Access token (JWT) supplied by the client. This token is used for backend API requests and email extraction."""
    chatgpt_account_id: str
    """Workspace/account identifier supplied by the client."""
    chatgpt_plan_type: str | None = None
    """Optional plan type supplied by the client.

    When `null`, Codex attempts to derive the plan type from access-token claims. If unavailable, the plan defaults to `unknown`."""
    type: Literal["chatgptAuthTokens"] = TAG


class LoginAccountParamsChatgptDeviceCode(ProtocolModel):
    type: Literal["chatgptDeviceCode"] = TAG


class UnknownLoginAccountParams(ProtocolModel):
    """A variant of LoginAccountParams that no pinned release has. All of its content is kept."""

    type: UnknownTag


LoginAccountParams: TypeAlias = Annotated[
    LoginAccountParamsApiKey
    | LoginAccountParamsChatgpt
    | LoginAccountParamsChatgptDeviceCode
    | LoginAccountParamsChatgptAuthTokens
    | LoginAccountParamsAmazonBedrock
    | LoginAccountParamsAmazonBedrockAccessKeys
    | UnknownLoginAccountParams,
    OpenUnion(tag="type"),
]


class ClientRequestAccountLoginStart(ProtocolModel):
    id: RequestId
    method: Literal["account/login/start"] = TAG
    params: LoginAccountParams


class ClientRequestAccountLogout(ProtocolModel):
    id: RequestId
    method: Literal["account/logout"] = TAG
    params: None = None


class ConsumeAccountRateLimitResetCreditParams(ProtocolModel):
    credit_id: str | None = None
    """Opaque reset-credit identifier to redeem. When omitted, the backend selects the next available credit."""
    idempotency_key: str
    """Identifies one logical reset attempt. A UUID is recommended; reuse the same value when retrying that attempt."""


class ClientRequestAccountRateLimitResetCreditConsume(ProtocolModel):
    id: RequestId
    method: Literal["account/rateLimitResetCredit/consume"] = TAG
    params: ConsumeAccountRateLimitResetCreditParams


class ClientRequestAccountRateLimitsRead(ProtocolModel):
    id: RequestId
    method: Literal["account/rateLimits/read"] = TAG
    params: GetAccountRateLimitsParams | None = None


class ClientRequestAccountSecuritySetupRead(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/securitySetup/read"] = TAG
    params: None = None


class SendAddCreditsNudgeEmailParams(ProtocolModel):
    credit_type: AddCreditsNudgeCreditType


class ClientRequestAccountSendAddCreditsNudgeEmail(ProtocolModel):
    id: RequestId
    method: Literal["account/sendAddCreditsNudgeEmail"] = TAG
    params: SendAddCreditsNudgeEmailParams


class ClientRequestAccountUsageRead(ProtocolModel):
    id: RequestId
    method: Literal["account/usage/read"] = TAG
    params: GetAccountTokenUsageParams | None = None


class ClientRequestAccountVoiceSettingsRead(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/voiceSettings/read"] = TAG
    params: AccountVoiceSettingsReadParams | None = None


class ClientRequestAccountVoiceSettingsWrite(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["account/voiceSettings/write"] = TAG
    params: AccountVoiceSettingsWriteParams


class ClientRequestAccountWorkspaceMessagesRead(ProtocolModel):
    id: RequestId
    method: Literal["account/workspaceMessages/read"] = TAG
    params: None = None


ConsumeAccountRateLimitResetCreditOutcome: TypeAlias = OpenEnum[
    Literal["reset", "nothingToReset", "noCredit", "alreadyRedeemed"]
]
"""- `reset`: A reset credit was consumed and the eligible rate-limit windows were reset.
- `nothingToReset`: No current rate-limit window is eligible for a reset.
- `noCredit`: The account has no earned reset credits available.
- `alreadyRedeemed`: The same idempotency key already completed a reset successfully."""


class ConsumeAccountRateLimitResetCreditResponse(ProtocolModel):
    outcome: ConsumeAccountRateLimitResetCreditOutcome


class GatewayOAuthCancelResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class GatewayOAuthChangedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    auth_url: str | None = None
    """Authorization handoff, sent only to the connection that started login."""
    error: str | None = None
    login_id: str | None = None
    """Identifies the completed device login attempt."""
    provider_id: str
    status: GatewayOAuthStatus


class GatewayOAuthPrompt(ProtocolModel):
    """Only in Codex 0.177.4."""

    login_id: str
    user_code: str
    verification_url: str


class GatewayOAuthLoginResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    prompt: GatewayOAuthPrompt | None = None


class GatewayOAuthReadResponse(ProtocolModel):
    """Current effective gateway policy and credential readiness; never contains credentials.

    Only in Codex 0.177.4."""

    error: str | None = None
    provider_id: str
    provider_name: str
    required: bool
    """Whether the selected provider uses gateway OAuth, even when already signed in."""
    status: GatewayOAuthStatus | None = None
    """Null when the effective provider does not use gateway OAuth."""
    supports_device_auth: bool = False
    """Whether the administrator configured a device authorization endpoint."""


class GcpSetupResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


RateLimitResetCreditStatus: TypeAlias = OpenEnum[
    Literal["available", "redeeming", "redeemed", "unknown"]
]


RateLimitResetType: TypeAlias = OpenEnum[Literal["codexRateLimits", "unknown"]]


class RateLimitResetCredit(ProtocolModel):
    description: str | None = None
    """Backend-provided display description for this credit, or `null` when unavailable."""
    expires_at: int | None = None
    """Unix timestamp in seconds when the credit expires, or `null` if it does not expire."""
    granted_at: int
    """Unix timestamp in seconds when the credit was granted."""
    id: str
    """Opaque backend identifier for this reset credit."""
    reset_type: RateLimitResetType
    status: RateLimitResetCreditStatus
    title: str | None = None
    """Backend-provided display title for this credit, or `null` when unavailable."""


class RateLimitResetCreditsSummary(ProtocolModel):
    available_count: int
    credits: list[RateLimitResetCredit] | None = None
    """Detail rows for available reset credits, when the backend provides them.

    `null` means only `availableCount` is known, while an empty array means details were fetched and no available credits were returned. The backend may cap this list, so its length can be less than `availableCount`."""


class GetAccountRateLimitsResponse(ProtocolModel):
    account_id: str | None = None
    """Account associated with this usage snapshot, when supplied by the backend.

    Only in Codex 0.177.4."""
    ordinary_usage_allowed: bool | None = None
    """Backend permission for ordinary included usage, validated against the active account. Null means unavailable; clients must not infer recovery from percentages or reset times.

    Only in Codex 0.177.4."""
    rate_limit_reset_credits: RateLimitResetCreditsSummary | None = None
    rate_limit_upsell: Any = None
    """Optional backend-owned banner from the same usage read. Its nested keys retain the backend's snake_case contract; an absent banner leaves the client's existing UI unchanged.

    Only in Codex 0.177.4."""
    rate_limits: RateLimitSnapshot
    """Backward-compatible single-bucket view; mirrors the historical payload."""
    rate_limits_by_limit_id: dict[str, RateLimitSnapshot] | None = None
    """Multi-bucket view keyed by metered `limit_id` (for example, `codex`)."""


class GetAccountSecuritySetupResponse(ProtocolModel):
    """Optional security reminder bound to the account that fetched it. Unavailable or ineligible accounts return no notice; this read never changes account security.

    Only in Codex 0.177.4."""

    notice: AccountSecuritySetupNotice | None = None


class ThreadUsageBreakdownGroup(ProtocolModel):
    """Only in Codex 0.177.4."""

    cached_input_tokens: int | None = None
    estimated_usage_credits_micros: int
    input_tokens: int | None = None
    model: str | None = None
    net_new_input_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_effort: str | None = None
    speed: str | None = None
    total_tokens: int | None = None


class ThreadUsage(ProtocolModel):
    """Only in Codex 0.177.4."""

    estimated_usage_credits_micros: int
    estimated_usage_usd_micros: int | None = None
    groups: list[ThreadUsageBreakdownGroup]
    native_usage_usd_micros: int | None = None
    """Native dollar usage, independent of credit estimates. None means unknown, not zero."""
    thread_id: str


class GetAccountTokenUsageResponse(ProtocolModel):
    daily_usage_buckets: list[AccountTokenUsageDailyBucket] | None = None
    summary: AccountTokenUsageSummary
    thread_usage: ThreadUsage | None = None
    """Estimated usage when a thread was requested and its billing route is available.

    Only in Codex 0.177.4."""


WorkspaceMessageType: TypeAlias = OpenEnum[Literal["headline", "announcement", "unknown"]]


class WorkspaceMessage(ProtocolModel):
    archived_at: int | None = None
    """Unix timestamp (in seconds) when the message was archived."""
    created_at: int | None = None
    """Unix timestamp (in seconds) when the message was created."""
    message_body: str
    message_id: str
    message_type: WorkspaceMessageType


class GetWorkspaceMessagesResponse(ProtocolModel):
    feature_enabled: bool
    """Whether the workspace-message backend route is available for this client."""
    messages: list[WorkspaceMessage]
    """Active workspace messages returned by the backend."""


class LoginAccountResponseAmazonBedrock(ProtocolModel):
    type: Literal["amazonBedrock"] = TAG


class LoginAccountResponseApiKey(ProtocolModel):
    type: Literal["apiKey"] = TAG


class LoginAccountResponseChatgpt(ProtocolModel):
    auth_url: str
    """URL the client should open in a browser to initiate the OAuth flow."""
    login_id: str
    type: Literal["chatgpt"] = TAG


class LoginAccountResponseChatgptAuthTokens(ProtocolModel):
    type: Literal["chatgptAuthTokens"] = TAG


class LoginAccountResponseChatgptDeviceCode(ProtocolModel):
    login_id: str
    type: Literal["chatgptDeviceCode"] = TAG
    user_code: str
    """One-time code the user must enter after signing in."""
    verification_url: str
    """URL the client should open in a browser to complete device code authorization."""


class UnknownLoginAccountResponse(ProtocolModel):
    """A variant of LoginAccountResponse that no pinned release has. All of its content is kept."""

    type: UnknownTag


LoginAccountResponse: TypeAlias = Annotated[
    LoginAccountResponseApiKey
    | LoginAccountResponseChatgpt
    | LoginAccountResponseChatgptDeviceCode
    | LoginAccountResponseChatgptAuthTokens
    | LoginAccountResponseAmazonBedrock
    | UnknownLoginAccountResponse,
    OpenUnion(tag="type"),
]


class LogoutAccountResponse(ProtocolModel):
    pass


class SendAddCreditsNudgeEmailResponse(ProtocolModel):
    status: AddCreditsNudgeEmailStatus


class ServerNotificationAccountGatewayOAuthChanged(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["account/gatewayOAuth/changed"] = TAG
    params: GatewayOAuthChangedNotification


class ServerNotificationAccountLoginCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["account/login/completed"] = TAG
    params: AccountLoginCompletedNotification


class ServerNotificationAccountUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["account/updated"] = TAG
    params: AccountUpdatedNotification


class ServerRequestAccountChatgptAuthTokensRefresh(ProtocolModel):
    id: RequestId
    method: Literal["account/chatgptAuthTokens/refresh"] = TAG
    params: ChatgptAuthTokensRefreshParams
