# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import OpenEnum

AbsolutePathBuf: TypeAlias = str
"""A path that is guaranteed to be absolute and normalized (though it is not guaranteed to be canonicalized or exist on the filesystem).

IMPORTANT: When deserializing an `AbsolutePathBuf`, a base path must be set using [AbsolutePathBufGuard::new]. If no base path is set, the deserialization will fail unless the path being deserialized is already absolute."""


AdditionalContextKind: TypeAlias = OpenEnum[Literal["untrusted", "application"]]


AgentMessageDelivery: TypeAlias = OpenEnum[Literal["async"]]
"""Only in Codex 0.177.4."""


AgentPath: TypeAlias = str


AllowDenyRequirement: TypeAlias = OpenEnum[Literal["allow", "deny"]]
"""Only in Codex 0.177.4."""


AppToolApproval: TypeAlias = OpenEnum[Literal["auto", "prompt", "writes", "approve"]]


ApprovalsReviewer: TypeAlias = OpenEnum[Literal["user", "auto_review", "guardian_subagent"]]
"""Configures who approval requests are routed to for review. Examples include sandbox escapes, blocked network access, MCP approval prompts, and ARC escalations. Eligible OpenAI sessions default to `auto_review`. `user` requests manual review. `auto_review` uses a carefully prompted subagent to gather relevant context and apply a risk-based decision framework before approving or denying the request. The legacy value `guardian_subagent` is accepted for compatibility."""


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


CommandExecutionSource: TypeAlias = OpenEnum[
    Literal["agent", "userShell", "unifiedExecStartup", "unifiedExecInteraction"]
]


CommandExecutionStatus: TypeAlias = OpenEnum[
    Literal["inProgress", "completed", "failed", "declined"]
]


CyberAccessProgram: TypeAlias = OpenEnum[Literal["standard", "daybreakBlue", "daybreakRed"]]
"""Requested cyber treatment for an OpenAI model turn. Authorization and model-tier restrictions remain server-owned.

Only in Codex 0.177.4."""


DynamicToolCallStatus: TypeAlias = OpenEnum[Literal["inProgress", "completed", "failed"]]


ForcedLoginMethod: TypeAlias = OpenEnum[Literal["chatgpt", "api"]]


FuzzyFileSearchMatchType: TypeAlias = OpenEnum[Literal["file", "directory"]]


FuzzyFileSearchResultIndicesItem: TypeAlias = Annotated[int, Field(ge=0)]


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


HookSource: TypeAlias = OpenEnum[
    Literal[
        "system",
        "user",
        "project",
        "mdm",
        "sessionFlags",
        "plugin",
        "cloudRequirements",
        "cloudManagedConfig",
        "legacyManagedConfigFile",
        "legacyManagedConfigMdm",
        "unknown",
    ]
]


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


ModeKind: TypeAlias = OpenEnum[Literal["plan", "default"]]
"""Initial collaboration mode to use when the TUI starts."""


NetworkAccess: TypeAlias = OpenEnum[Literal["restricted", "enabled"]]


NetworkPolicyRuleAction: TypeAlias = OpenEnum[Literal["allow", "deny"]]


NonSteerableTurnKind: TypeAlias = OpenEnum[Literal["review", "compact"]]


PatchApplyStatus: TypeAlias = OpenEnum[Literal["inProgress", "completed", "failed", "declined"]]


Personality: TypeAlias = OpenEnum[Literal["none", "friendly", "pragmatic"]]
"""Deprecated: `friendly` and `pragmatic` no longer select a style."""


ReasoningEffort: TypeAlias = Annotated[str, Field(min_length=1)]
"""A non-empty reasoning effort value advertised by the model."""


ReasoningSummary: TypeAlias = OpenEnum[Literal["auto", "concise", "detailed", "none"]]
"""A summary of the reasoning performed by the model. This can be useful for debugging and understanding the model's reasoning process. See https://platform.openai.com/docs/guides/reasoning?api-mode=responses#reasoning-summaries

- `none`: Option to disable reasoning summaries."""


RequestId: TypeAlias = str | int


SandboxMode: TypeAlias = OpenEnum[Literal["read-only", "workspace-write", "danger-full-access"]]


SortDirection: TypeAlias = OpenEnum[Literal["asc", "desc"]]


SubAgentActivityKind: TypeAlias = OpenEnum[
    Literal["started", "interacted", "interrupted", "completed"]
]
"""- `completed`: Only in Codex 0.177.4."""


ThreadActiveFlag: TypeAlias = OpenEnum[Literal["waitingOnApproval", "waitingOnUserInput"]]


ThreadHistoryMode: TypeAlias = OpenEnum[Literal["legacy", "paginated"]]


ThreadId: TypeAlias = str


ThreadSource: TypeAlias = str


TrustedContacts: TypeAlias = OpenEnum[Literal["check", "skip"]]
"""Only in Codex 0.177.4."""


TurnItemsView: TypeAlias = OpenEnum[Literal["notLoaded", "summary", "full"]]
"""- `notLoaded`: `items` was not loaded for this turn. The field is intentionally empty.
- `summary`: `items` contains only a display summary for this turn.
- `full`: `items` contains every ThreadItem available from persisted app-server history for this turn."""


TurnStatus: TypeAlias = OpenEnum[Literal["completed", "interrupted", "failed", "inProgress"]]


WebSearchMode: TypeAlias = OpenEnum[Literal["disabled", "cached", "indexed", "live"]]
