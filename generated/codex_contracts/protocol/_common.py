# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)

AbsolutePathBuf: TypeAlias = str
"""A path that is guaranteed to be absolute and normalized (though it is not guaranteed to be canonicalized or exist on the filesystem).

IMPORTANT: When deserializing an `AbsolutePathBuf`, a base path must be set using [AbsolutePathBufGuard::new]. If no base path is set, the deserialization will fail unless the path being deserialized is already absolute."""


class ActivePermissionProfile(ProtocolModel):
    extends: str | None = None
    """Parent profile identifier from the selected permissions profile's `extends` setting, when present."""
    id: str
    """Identifier from `default_permissions` or the implicit built-in default, such as `:workspace` or a user-defined `[permissions.<id>]` profile."""


AdditionalContextKind: TypeAlias = OpenEnum[Literal["untrusted", "application"]]


class AdditionalContextEntry(ProtocolModel):
    kind: AdditionalContextKind
    name: str | None = None
    """Optional name for untrusted context, used to label its tool output.

    Only in Codex 0.177.4."""
    value: str


AgentMessageDelivery: TypeAlias = OpenEnum[Literal["async"]]
"""Only in Codex 0.177.4."""


AgentPath: TypeAlias = str


AllowDenyRequirement: TypeAlias = OpenEnum[Literal["allow", "deny"]]
"""Only in Codex 0.177.4."""


AppToolApproval: TypeAlias = OpenEnum[Literal["auto", "prompt", "writes", "approve"]]


ApprovalsReviewer: TypeAlias = OpenEnum[Literal["user", "auto_review", "guardian_subagent"]]
"""Configures who approval requests are routed to for review. Examples include sandbox escapes, blocked network access, MCP approval prompts, and ARC escalations. Eligible OpenAI sessions default to `auto_review`. `user` requests manual review. `auto_review` uses a carefully prompted subagent to gather relevant context and apply a risk-based decision framework before approving or denying the request. The legacy value `guardian_subagent` is accepted for compatibility."""


class AskForApprovalGranularDetails(ProtocolModel):
    mcp_elicitations: Annotated[bool, Field(alias="mcp_elicitations")]
    request_permissions: Annotated[bool, Field(alias="request_permissions")] = False
    rules: bool
    sandbox_approval: Annotated[bool, Field(alias="sandbox_approval")]
    skill_approval: Annotated[bool, Field(alias="skill_approval")] = False


class AskForApprovalGranular(ProtocolModel):
    granular: AskForApprovalGranularDetails


class UnknownAskForApproval(ProtocolModel):
    """A variant of AskForApproval that no pinned release has. All of its content is kept."""


AskForApproval: TypeAlias = Annotated[
    OpenEnum[Literal["untrusted", "on-request", "never"]]
    | AskForApprovalGranular
    | UnknownAskForApproval,
    OpenUnion(keys=("granular",)),
]


BedrockProviderId: TypeAlias = OpenEnum[Literal["amazon-bedrock", "amazon-bedrock-runtime"]]
"""Only in Codex 0.177.4."""


CollabAgentStatus: TypeAlias = OpenEnum[
    Literal["pendingInit", "running", "interrupted", "completed", "errored", "shutdown", "notFound"]
]


CollabAgentTool: TypeAlias = OpenEnum[
    Literal[
        "spawnAgent",
        "sendInput",
        "resumeAgent",
        "wait",
        "closeAgent",
        "sendMessage",
        "followupTask",
        "interruptAgent",
        "listAgents",
    ]
]
"""- `sendMessage`: Only in Codex 0.177.4.
- `followupTask`: Only in Codex 0.177.4.
- `interruptAgent`: Only in Codex 0.177.4.
- `listAgents`: Only in Codex 0.177.4."""


CollabAgentToolCallStatus: TypeAlias = OpenEnum[
    Literal["inProgress", "completed", "failed", "interrupted"]
]
"""- `interrupted`: Only in Codex 0.177.4."""


ModeKind: TypeAlias = OpenEnum[Literal["plan", "default"]]
"""Initial collaboration mode to use when the TUI starts."""


ReasoningEffort: TypeAlias = Annotated[str, Field(min_length=1)]
"""A non-empty reasoning effort value advertised by the model."""


class Settings(ProtocolModel):
    """Settings for a collaboration mode."""

    developer_instructions: Annotated[str | None, Field(alias="developer_instructions")] = None
    model: str
    reasoning_effort: Annotated[ReasoningEffort | None, Field(alias="reasoning_effort")] = None


class CollaborationMode(ProtocolModel):
    """Collaboration mode for a Codex session."""

    mode: ModeKind
    settings: Settings


CommandExecutionSource: TypeAlias = OpenEnum[
    Literal["agent", "userShell", "unifiedExecStartup", "unifiedExecInteraction"]
]


CommandExecutionStatus: TypeAlias = OpenEnum[
    Literal["inProgress", "completed", "failed", "declined"]
]


class CreditsSnapshot(ProtocolModel):
    balance: str | None = None
    has_credits: bool
    unlimited: bool


CyberAccessProgram: TypeAlias = OpenEnum[Literal["standard", "daybreakBlue", "daybreakRed"]]
"""Requested cyber treatment for an OpenAI model turn. Authorization and model-tier restrictions remain server-owned.

Only in Codex 0.177.4."""


DynamicToolCallStatus: TypeAlias = OpenEnum[Literal["inProgress", "completed", "failed"]]


ForcedLoginMethod: TypeAlias = OpenEnum[Literal["chatgpt", "api"]]


GatewayOAuthStatus: TypeAlias = OpenEnum[Literal["notReady", "started", "succeeded", "failed"]]
"""Only in Codex 0.177.4."""


GuardianRiskLevel: TypeAlias = OpenEnum[Literal["low", "medium", "high", "critical"]]
"""[UNSTABLE] Risk level assigned by approval auto-review."""


GuardianUserAuthorization: TypeAlias = OpenEnum[Literal["unknown", "low", "medium", "high"]]
"""[UNSTABLE] Authorization level assigned by approval auto-review."""


HelplineSubject: TypeAlias = OpenEnum[Literal["answer", "prompt"]]
"""Only in Codex 0.177.4."""


HookEventName: TypeAlias = OpenEnum[
    Literal[
        "preModelRequest",
        "postModelRequest",
        "preToolUse",
        "permissionRequest",
        "postToolUse",
        "preCompact",
        "postCompact",
        "sessionStart",
        "sessionEnd",
        "userPromptSubmit",
        "subagentStart",
        "subagentStop",
        "stop",
        "interrupt",
    ]
]
"""- `preModelRequest`: Only in Codex 0.177.4.
- `postModelRequest`: Only in Codex 0.177.4.
- `interrupt`: Only in Codex 0.177.4."""


ImageDetail: TypeAlias = OpenEnum[Literal["auto", "low", "high", "original"]]


LegacyAppPathString: TypeAlias = str


LocalShellStatus: TypeAlias = OpenEnum[Literal["completed", "in_progress", "incomplete"]]


McpAppDisplayMode: TypeAlias = OpenEnum[Literal["inline", "fullscreen"]]
"""Only in Codex 0.177.4."""


McpElicitationStringType: TypeAlias = OpenEnum[Literal["string"]]


McpToolCallStatus: TypeAlias = OpenEnum[Literal["inProgress", "completed", "failed"]]


MessagePhase: TypeAlias = OpenEnum[Literal["commentary", "partial_answer", "final_answer"]]
"""Classifies assistant text as commentary, a partial answer, or a terminal answer.

Providers do not emit this consistently, so callers must treat `None` as "phase unknown" and keep compatibility behavior for legacy models.

- `commentary`: Mid-turn assistant text (for example preamble/progress narration). Additional tool calls or assistant output may follow before turn completion.
- `partial_answer`: Stable answer text that may be followed by more assistant output or tools. Only in Codex 0.177.4.
- `final_answer`: The assistant's declared terminal answer text for the current turn."""


class MultiAgentModeCustom(ProtocolModel):
    custom: str


class UnknownMultiAgentMode(ProtocolModel):
    """A variant of MultiAgentMode that no pinned release has. All of its content is kept."""


MultiAgentMode: TypeAlias = Annotated[
    OpenEnum[Literal["explicitRequestOnly", "proactive"]]
    | MultiAgentModeCustom
    | UnknownMultiAgentMode,
    OpenUnion(keys=("custom",)),
]
"""Controls the effective multi-agent delegation instructions for a turn. `custom` means the configured mode hint defines the policy instead of a built-in policy."""


NetworkAccess: TypeAlias = OpenEnum[Literal["restricted", "enabled"]]


NetworkPolicyRuleAction: TypeAlias = OpenEnum[Literal["allow", "deny"]]


class NetworkPolicyAmendment(ProtocolModel):
    action: NetworkPolicyRuleAction
    host: str


NonSteerableTurnKind: TypeAlias = OpenEnum[Literal["review", "compact"]]


PatchApplyStatus: TypeAlias = OpenEnum[Literal["inProgress", "completed", "failed", "declined"]]


Personality: TypeAlias = OpenEnum[Literal["none", "friendly", "pragmatic"]]
"""Deprecated: `friendly` and `pragmatic` no longer select a style."""


PlanType: TypeAlias = OpenEnum[
    Literal[
        "free",
        "go",
        "plus",
        "pro",
        "prolite",
        "promax",
        "team",
        "self_serve_business_prolite",
        "self_serve_business_usage_based",
        "business",
        "ent26",
        "hc_consumption",
        "law",
        "finserv",
        "enterprise_cbp_automation",
        "enterprise_cbp_usage_based",
        "enterprise",
        "edu",
        "edu_plus",
        "edu_pro",
        "sci",
        "sci_plus",
        "unknown",
    ]
]
"""- `promax`: Only in Codex 0.177.4.
- `self_serve_business_prolite`: Only in Codex 0.177.4.
- `ent26`: Only in Codex 0.177.4.
- `hc_consumption`: Only in Codex 0.177.4.
- `law`: Only in Codex 0.177.4.
- `finserv`: Only in Codex 0.177.4.
- `enterprise_cbp_automation`: Only in Codex 0.177.4.
- `edu_plus`: Only in Codex 0.177.4.
- `edu_pro`: Only in Codex 0.177.4.
- `sci`: Only in Codex 0.177.4.
- `sci_plus`: Only in Codex 0.177.4."""


RateLimitReachedType: TypeAlias = OpenEnum[
    Literal[
        "rate_limit_reached",
        "workspace_owner_credits_depleted",
        "workspace_member_credits_depleted",
        "workspace_owner_usage_limit_reached",
        "workspace_member_usage_limit_reached",
    ]
]


class RateLimitWindow(ProtocolModel):
    resets_at: int | None = None
    used_percent: int
    window_duration_mins: int | None = None


SpendControlUnit: TypeAlias = OpenEnum[Literal["credit", "usd"]]
"""Only in Codex 0.177.4."""


class SpendControlLimitSnapshot(ProtocolModel):
    limit: str
    """Decimal amount, or "unlimited" when the provider has no spend cap."""
    remaining_percent: int
    """For an unlimited cap this is 100 for compatibility. Ignore it for display and warnings."""
    resets_at: int
    unit: SpendControlUnit = "credit"
    """Unit of `used` and any numeric `limit`. Older servers omit this for credits.

    Only in Codex 0.177.4."""
    used: str


class RateLimitSnapshot(ProtocolModel):
    credits: CreditsSnapshot | None = None
    individual_limit: SpendControlLimitSnapshot | None = None
    limit_id: str | None = None
    limit_name: str | None = None
    normal_model_slug: str | None = None
    """Normal model whose display name and reasoning options describe this quota alias.

    Only in Codex 0.177.4."""
    plan_type: PlanType | None = None
    primary: RateLimitWindow | None = None
    rate_limit_reached_type: RateLimitReachedType | None = None
    secondary: RateLimitWindow | None = None
    spend_control_reached: bool | None = None
    """Backend-reported spend-control state. `None` is unavailable, not a sparse-update recovery."""


ReasoningSummary: TypeAlias = OpenEnum[Literal["auto", "concise", "detailed", "none"]]
"""A summary of the reasoning performed by the model. This can be useful for debugging and understanding the model's reasoning process. See https://platform.openai.com/docs/guides/reasoning?api-mode=responses#reasoning-summaries

- `none`: Option to disable reasoning summaries."""


RemoteControlConnectionStatus: TypeAlias = OpenEnum[
    Literal["disabled", "connecting", "connected", "errored"]
]


class RemoteControlDisableParams(ProtocolModel):
    ephemeral: Omittable[bool] = None


class RemoteControlEnableParams(ProtocolModel):
    ephemeral: Omittable[bool] = None


RequestId: TypeAlias = str | int


SandboxMode: TypeAlias = OpenEnum[Literal["read-only", "workspace-write", "danger-full-access"]]


class SkillInterface(ProtocolModel):
    brand_color: str | None = None
    default_prompt: str | None = None
    display_name: str | None = None
    icon_large: AbsolutePathBuf | None = None
    icon_large_url: str | None = None
    """Remote large icon URL from the plugin catalog.

    Only in Codex 0.177.4."""
    icon_small: AbsolutePathBuf | None = None
    icon_small_url: str | None = None
    """Remote small icon URL from the plugin catalog.

    Only in Codex 0.177.4."""
    short_description: str | None = None


SortDirection: TypeAlias = OpenEnum[Literal["asc", "desc"]]


SubAgentActivityKind: TypeAlias = OpenEnum[
    Literal["started", "interacted", "interrupted", "completed"]
]
"""- `completed`: Only in Codex 0.177.4."""


ThreadActiveFlag: TypeAlias = OpenEnum[Literal["waitingOnApproval", "waitingOnUserInput"]]


class ThreadEnvironment(ProtocolModel):
    """An environment selected by a loaded thread, independent of connection status.

    Only in Codex 0.177.4."""

    cwd: LegacyAppPathString
    environment_id: str
    runtime_workspace_roots: list[LegacyAppPathString]


ThreadHistoryMode: TypeAlias = OpenEnum[Literal["legacy", "paginated"]]


ThreadId: TypeAlias = str


class ThreadUnreadPositionThreadStart(ProtocolModel):
    """Explicitly marked unread, including when the thread has no turns."""

    type: Literal["threadStart"] = TAG


class ThreadUnreadPositionTurn(ProtocolModel):
    """The earliest completed result needing attention."""

    turn_id: str
    type: Literal["turn"] = TAG


class UnknownThreadUnreadPosition(ProtocolModel):
    """A variant of ThreadUnreadPosition that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadUnreadPosition: TypeAlias = Annotated[
    ThreadUnreadPositionThreadStart | ThreadUnreadPositionTurn | UnknownThreadUnreadPosition,
    OpenUnion(tag="type"),
]
"""Only in Codex 0.177.4."""


class ThreadReadState(ProtocolModel):
    """The first unread position in a durable local thread. A null position means read. The opaque revision guards edits against activity or marks the caller has not seen.

    Only in Codex 0.177.4."""

    first_unread: ThreadUnreadPosition | None = None
    revision: str


ThreadSource: TypeAlias = str


class TokenUsageBreakdown(ProtocolModel):
    cache_write_input_tokens: int = 0
    cached_input_tokens: int
    input_tokens: int
    output_tokens: int
    reasoning_output_tokens: int
    total_tokens: int


TrustedContacts: TypeAlias = OpenEnum[Literal["check", "skip"]]
"""Only in Codex 0.177.4."""


class TurnEnvironmentParams(ProtocolModel):
    cwd: LegacyAppPathString
    environment_id: str
    runtime_workspace_roots: list[LegacyAppPathString] | None = None
    """Environment-native runtime workspace roots. Omitted defaults to `cwd`."""


TurnItemsView: TypeAlias = OpenEnum[Literal["notLoaded", "summary", "full"]]
"""- `notLoaded`: `items` was not loaded for this turn. The field is intentionally empty.
- `summary`: `items` contains only a display summary for this turn.
- `full`: `items` contains every ThreadItem available from persisted app-server history for this turn."""


TurnStatus: TypeAlias = OpenEnum[Literal["completed", "interrupted", "failed", "inProgress"]]


class W3cTraceContext(ProtocolModel):
    traceparent: str | None = None
    tracestate: str | None = None


WebSearchMode: TypeAlias = OpenEnum[Literal["disabled", "cached", "indexed", "live"]]
