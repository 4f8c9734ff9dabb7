# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    ActivePermissionProfile,
    ApprovalsReviewer,
    AskForApproval,
    CollaborationMode,
    LegacyAppPathString,
    MultiAgentMode,
    Personality,
    ReasoningEffort,
    RequestId,
    SandboxMode,
    SortDirection,
    ThreadSource,
    TurnItemsView,
    TurnStatus,
)
from codex_contracts.protocol._runtime import TAG, Omittable, ProtocolModel
from codex_contracts.protocol._shared_response_item import ResponseItem
from codex_contracts.protocol._shared_sandbox_policy import SandboxPolicy
from codex_contracts.protocol._shared_thread import Thread
from codex_contracts.protocol._shared_thread_metadata_entry import ThreadMetadataEntry
from codex_contracts.protocol._shared_turn import ThreadItem, Turn, TurnError


class ThreadForkParams(ProtocolModel):
    """There are two ways to fork a thread: 1. By thread_id: load the thread from disk by thread_id and fork it into a new thread. 2. By path: load the thread from disk by path and fork it into a new thread.

    If using a non-empty path, the thread_id param will be ignored. Empty string path values are treated as absent.

    Prefer using thread_id whenever possible."""

    approval_policy: AskForApproval | None = None
    approvals_reviewer: ApprovalsReviewer | None = None
    """Override where approval requests are routed for review on this thread and subsequent turns."""
    attach_to_source: Omittable[bool] = None
    """Persist the fork as an attached thread of its resolved source, hidden from ordinary lists. The source cannot be deleted while attached threads exist. Requires a paginated source and local storage; incompatible with ephemeral and deferGoalContinuation. Omitted or false creates an ordinary fork.

    Only in Codex 0.177.4."""
    base_instructions: str | None = None
    before_turn_id: str | None = None
    """Optional turn id to fork before, excluding that turn and all later turns. Cannot be combined with `last_turn_id`."""
    config: dict[str, Any] | None = None
    cwd: str | None = None
    defer_goal_continuation: Omittable[bool] = None
    """When true, carry the source thread's current goal into the fork without starting its initial automatic continuation. The next explicit turn owns the goal lifecycle, and normal automatic continuation resumes after it."""
    developer_instructions: str | None = None
    ephemeral: Omittable[bool] = None
    exclude_turns: Omittable[bool] = None
    """When true, return only thread metadata and live fork state without populating `thread.turns`. This is useful when the client plans to call `thread/turns/list` immediately after forking. Full-history hydration is deprecated for paginated threads; use this with `thread/turns/list` and `thread/items/list` instead."""
    experimental_disable_prediction_mcp: Omittable[bool] = None
    """Disable MCP servers in prediction mode when the inherited window uses incremental tools on Responses Lite. Requires `experimentalPredictionMode: true`.

    Only in Codex 0.177.4."""
    experimental_prediction_mode: Omittable[bool] = None
    """Start from the loaded parent's effective config, tools, environments, and persisted history to maximize prompt-cache reuse. Requires a loaded, persisted parent and `ephemeral: true`. Enables `features.reasoning_effort_override` on the fork. Only `config.thread_unload_delay_secs` may override the inherited config. Cannot be combined with `path`, `lastTurnId`, or `beforeTurnId`.

    Only in Codex 0.177.4."""
    last_turn_id: str | None = None
    """Optional last turn id to fork through, inclusive.

    When specified, turns after `last_turn_id` are omitted from the fork. The referenced turn cannot be in progress."""
    model: str | None = None
    """Configuration overrides for the forked thread, if any."""
    model_provider: str | None = None
    path: str | None = None
    """[UNSTABLE] Specify the rollout path to fork from. If specified, the thread_id param will be ignored."""
    permissions: str | None = None
    """Named profile id for the forked thread. Cannot be combined with `sandbox`."""
    runtime_workspace_roots: list[AbsolutePathBuf] | None = None
    """Replace the thread's runtime workspace roots. Paths must be absolute."""
    sandbox: SandboxMode | None = None
    service_tier: str | None = None
    thread_id: str
    thread_source: ThreadSource | None = None
    """Optional client-supplied analytics source classification for this forked thread."""
    use_search_mcp: bool | None = None
    """Select MCP with true or native web search with false. If Apps is unavailable or managed settings require standalone search, Core uses native routing, including its existing hosted fallback. Omit to use existing routing.

    Only in Codex 0.177.4."""


class ClientRequestThreadFork(ProtocolModel):
    id: RequestId
    method: Literal["thread/fork"] = TAG
    params: ThreadForkParams


class ThreadResumeInitialTurnsPageParams(ProtocolModel):
    items_view: TurnItemsView | None = None
    """How much item detail to include for each returned turn; defaults to summary."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional turn page size."""
    sort_direction: SortDirection | None = None
    """Optional turn pagination direction; defaults to descending."""


class ThreadResumeParams(ProtocolModel):
    """There are three ways to resume a thread: 1. By thread_id: load the thread from disk by thread_id and resume it. 2. By history: instantiate the thread from memory and resume it. 3. By path: load the thread from disk by path and resume it.

    For non-running threads, the precedence is: history > non-empty path > thread_id. If using history or a non-empty path for a non-running thread, the thread_id param will be ignored.

    If thread_id identifies a running thread, app-server rejoins that thread and treats a non-empty path as a consistency check against the active rollout path. Empty string path values are treated as absent.

    Prefer using thread_id whenever possible."""

    approval_policy: AskForApproval | None = None
    approvals_reviewer: ApprovalsReviewer | None = None
    """Override where approval requests are routed for review on this thread and subsequent turns."""
    base_instructions: str | None = None
    config: dict[str, Any] | None = None
    cwd: str | None = None
    developer_instructions: str | None = None
    exclude_turns: Omittable[bool] = None
    """When true, return only thread metadata and live-resume state without populating `thread.turns`. This is useful when the client plans to call `thread/turns/list` immediately after resuming. Full-history hydration is deprecated for paginated threads; use this with `thread/turns/list` and `thread/items/list` instead."""
    history: list[ResponseItem] | None = None
    """[UNSTABLE] FOR CODEX CLOUD - DO NOT USE. If specified, the thread will be resumed with the provided history instead of loaded from disk."""
    initial_turns_page: ThreadResumeInitialTurnsPageParams | None = None
    """When present, include a `thread/turns/list` page in the resume response so clients can bootstrap recent turns without a second request."""
    model: str | None = None
    """Configuration overrides for the resumed thread, if any."""
    model_provider: str | None = None
    path: str | None = None
    """[UNSTABLE] Specify the rollout path to resume from. If specified for a non-running thread, the thread_id param will be ignored. If thread_id identifies a running thread, the path must match the active rollout path."""
    permissions: str | None = None
    """Named profile id for the resumed thread. Cannot be combined with `sandbox`."""
    personality: Personality | None = None
    """@deprecated `friendly` and `pragmatic` no longer select a style. Changing this does not rewrite the thread's existing instructions."""
    runtime_workspace_roots: list[AbsolutePathBuf] | None = None
    """Replace the thread's runtime workspace roots. Paths must be absolute."""
    sandbox: SandboxMode | None = None
    service_tier: str | None = None
    thread_id: str
    use_search_mcp: bool | None = None
    """Select MCP with true or native web search with false. If Apps is unavailable or managed settings require standalone search, Core uses native routing, including its existing hosted fallback. Omit to use existing routing.

    Only in Codex 0.177.4."""


class ClientRequestThreadResume(ProtocolModel):
    id: RequestId
    method: Literal["thread/resume"] = TAG
    params: ThreadResumeParams


class ThreadTurnsListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last turn."""
    items_view: TurnItemsView | None = None
    """How much item detail to include for each returned turn; defaults to summary. With experimental API enabled, summary turns can also carry saved metadata."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional turn page size."""
    sort_direction: SortDirection | None = None
    """Optional turn pagination direction; defaults to descending."""
    thread_id: str


class ClientRequestThreadTurnsList(ProtocolModel):
    id: RequestId
    method: Literal["thread/turns/list"] = TAG
    params: ThreadTurnsListParams


class ThreadForkResponse(ProtocolModel):
    active_permission_profile: ActivePermissionProfile | None = None
    """Named or implicit built-in profile that produced the active permissions, when known."""
    approval_policy: AskForApproval
    approvals_reviewer: ApprovalsReviewer
    """Reviewer currently used for approval requests on this thread."""
    cwd: AbsolutePathBuf
    disabled_plugin_ids: list[str] = []
    """Saved list of disabled plugin IDs. Does not yet filter plugin capabilities.

    Only in Codex 0.177.4."""
    instruction_sources: list[LegacyAppPathString] = []
    """Environment-native paths to instruction source files currently loaded for this thread."""
    model: str
    model_provider: str
    multi_agent_mode: MultiAgentMode = "explicitRequestOnly"
    """@deprecated Always `explicitRequestOnly`. Use `reasoningEffort` for Ultra behavior."""
    reasoning_effort: ReasoningEffort | None = None
    runtime_workspace_roots: list[AbsolutePathBuf] = []
    """Thread-scoped runtime workspace roots used to materialize `:workspace_roots`."""
    sandbox: SandboxPolicy
    """Legacy sandbox policy retained for compatibility. Experimental clients should prefer `activePermissionProfile` for profile provenance."""
    service_tier: str | None = None
    thread: Thread


class TurnsPage(ProtocolModel):
    backwards_cursor: str | None = None
    data: list[Turn]
    next_cursor: str | None = None


class ThreadResumeResponse(ProtocolModel):
    active_permission_profile: ActivePermissionProfile | None = None
    """Named or implicit built-in profile that produced the active permissions, when known."""
    approval_policy: AskForApproval
    approvals_reviewer: ApprovalsReviewer
    """Reviewer currently used for approval requests on this thread."""
    collaboration_mode: CollaborationMode | None = None
    """Effective collaboration mode. Absent when resuming from an older server.

    Only in Codex 0.177.4."""
    cwd: AbsolutePathBuf
    disabled_plugin_ids: list[str] = []
    """Saved list of disabled plugin IDs. Does not yet filter plugin capabilities.

    Only in Codex 0.177.4."""
    initial_turns_page: TurnsPage | None = None
    """`thread/turns/list` page returned when requested by `initialTurnsPage`."""
    instruction_sources: list[LegacyAppPathString] = []
    """Environment-native paths to instruction source files currently loaded for this thread."""
    items_backwards_cursor: str | None = None
    """Opaque cursor for hydrating paginated items backwards.

    Pass this as `cursor` to `thread/items/list` with `sortDirection: "desc"`. The first page includes the item identified by the cursor."""
    model: str
    model_provider: str
    multi_agent_mode: MultiAgentMode = "explicitRequestOnly"
    """@deprecated Always `explicitRequestOnly`. Use `reasoningEffort` for Ultra behavior."""
    reasoning_effort: ReasoningEffort | None = None
    runtime_workspace_roots: list[AbsolutePathBuf] = []
    """Thread-scoped runtime workspace roots used to materialize `:workspace_roots`."""
    sandbox: SandboxPolicy
    """Legacy sandbox policy retained for compatibility. Experimental clients should prefer `activePermissionProfile` for profile provenance."""
    service_tier: str | None = None
    thread: Thread
    turns_backwards_cursor: str | None = None
    """Opaque cursor for hydrating paginated turns backwards.

    Pass this as `cursor` to `thread/turns/list` with `sortDirection: "desc"`. The first page includes the turn identified by the cursor."""


class ThreadTurnMetadataPage(ProtocolModel):
    """A page of facts. Multiple entries can refer to the same original item.

    Only in Codex 0.177.4."""

    data: list[ThreadMetadataEntry]
    next_cursor: str | None = None
    """Continue with `thread/metadata/list` in the same scope. Null marks the end."""


class ThreadTurnsListTurn(ProtocolModel):
    client_turn_id: str | None = None
    """Opaque identifier supplied by the caller when starting this turn, if any.

    Only in Codex 0.177.4."""
    completed_at: int | None = None
    """Unix timestamp (in seconds) when the turn completed."""
    duration_ms: int | None = None
    """Duration between turn start and completion in milliseconds, if known."""
    error: TurnError | None = None
    """Error associated with a failed or interrupted turn."""
    id: str
    """Identifier for this turn. Codex-generated turn IDs are UUIDv7."""
    items: list[ThreadItem]
    """Thread items currently included in this turn payload."""
    items_view: TurnItemsView = "full"
    """Describes how much of `items` has been loaded for this turn."""
    metadata: ThreadTurnMetadataPage | None = None
    """First page of metadata for this turn. Null means metadata is unavailable. An empty page with no continuation means extraction found no records. Continue via `thread/metadata/list` with this turn ID and the page's cursor.

    Only in Codex 0.177.4."""
    root_turn_id: str | None = None
    """ID of the first turn in the chain of work that led to this turn. Pass this as `rootTurnId` when starting work on behalf of this turn. May be null in older history or a `review/start` response.

    Only in Codex 0.177.4."""
    started_at: int | None = None
    """Unix timestamp (in seconds) when the turn started."""
    status: TurnStatus


class ThreadTurnsListResponse(ProtocolModel):
    backwards_cursor: str | None = None
    """Opaque cursor to pass as `cursor` when reversing `sortDirection`. This is only populated when the page contains at least one turn. Use it with the opposite `sortDirection` to include the anchor turn again and catch updates to that turn."""
    data: list[ThreadTurnsListTurn]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last turn. if None, there are no more turns to return."""
