# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    ApprovalsReviewer,
    AskForApproval,
    CollaborationMode,
    GuardianRiskLevel,
    GuardianUserAuthorization,
    LegacyAppPathString,
    MultiAgentMode,
    Personality,
    ReasoningEffort,
    ReasoningSummary,
    RequestId,
    SortDirection,
    ThreadReadState,
    ThreadSource,
    TurnEnvironmentParams,
    TurnStatus,
)
from codex_contracts.protocol._runtime import (
    TAG,
    Omittable,
    OpenEnum,
    OpenUnion,
    ProtocolModel,
    UnknownTag,
)
from codex_contracts.protocol._shared_response_item import ResponseItem
from codex_contracts.protocol._shared_sandbox_policy import SandboxPolicy
from codex_contracts.protocol._shared_thread import Thread
from codex_contracts.protocol._shared_thread_metadata_entry import ThreadMetadataEntry
from codex_contracts.protocol._shared_turn import ThreadItem, Turn, TurnError
from codex_contracts.protocol._shared_user_input import UserInput


class ThreadApproveGuardianDeniedActionParams(ProtocolModel):
    event: Any
    """Serialized `codex_protocol::protocol::GuardianAssessmentEvent`."""
    thread_id: str


class ClientRequestThreadApproveGuardianDeniedAction(ProtocolModel):
    id: RequestId
    method: Literal["thread/approveGuardianDeniedAction"] = TAG
    params: ThreadApproveGuardianDeniedActionParams


class ThreadArchiveParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadArchive(ProtocolModel):
    id: RequestId
    method: Literal["thread/archive"] = TAG
    params: ThreadArchiveParams


class ThreadAttachmentAddParams(ProtocolModel):
    """Parameters for creating or locating an attachment on its owning thread.

    Only in Codex 0.177.4."""

    attachment_type: str
    identity_key: str
    payload: Any
    thread_id: str


class ClientRequestThreadAttachmentAdd(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/attachment/add"] = TAG
    params: ThreadAttachmentAddParams


class ThreadAttachmentListParams(ProtocolModel):
    """Parameters for listing attachments from one thread.

    Only in Codex 0.177.4."""

    cursor: str | None = None
    limit: Annotated[int | None, Field(ge=0)] = None
    thread_id: str


class ClientRequestThreadAttachmentList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/attachment/list"] = TAG
    params: ThreadAttachmentListParams


class ThreadAttachmentOwnerListParams(ProtocolModel):
    """Parameters for reverse lookup by attachment identity within this server's store.

    Only in Codex 0.177.4."""

    archived: bool | None = None
    """Omitted or null returns all matches; false returns non-archived threads only."""
    attachment_type: str
    cursor: str | None = None
    identity_key: str
    limit: Annotated[int | None, Field(ge=0)] = None


class ClientRequestThreadAttachmentOwnerList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/attachmentOwner/list"] = TAG
    params: ThreadAttachmentOwnerListParams


class ThreadAttachmentRemoveParams(ProtocolModel):
    """Parameters for deleting an attachment by its stable thread-local identity.

    Only in Codex 0.177.4."""

    attachment_type: str
    identity_key: str
    thread_id: str


class ClientRequestThreadAttachmentRemove(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/attachment/remove"] = TAG
    params: ThreadAttachmentRemoveParams


class ThreadBackgroundTerminalsListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size."""
    thread_id: str


class ClientRequestThreadBackgroundTerminalsList(ProtocolModel):
    id: RequestId
    method: Literal["thread/backgroundTerminals/list"] = TAG
    params: ThreadBackgroundTerminalsListParams


class ThreadBackgroundTerminalsTerminateParams(ProtocolModel):
    process_id: str
    thread_id: str


class ClientRequestThreadBackgroundTerminalsTerminate(ProtocolModel):
    id: RequestId
    method: Literal["thread/backgroundTerminals/terminate"] = TAG
    params: ThreadBackgroundTerminalsTerminateParams


class ThreadCompactStartParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadCompactStart(ProtocolModel):
    id: RequestId
    method: Literal["thread/compact/start"] = TAG
    params: ThreadCompactStartParams


class ThreadDecrementElicitationParams(ProtocolModel):
    """Parameters for `thread/decrement_elicitation`."""

    thread_id: str
    """Thread whose out-of-band elicitation counter should be decremented."""


class ClientRequestThreadDecrementElicitation(ProtocolModel):
    """Decrement the thread-local out-of-band elicitation counter.

    When the count reaches zero, timeout accounting resumes for the thread."""

    id: RequestId
    method: Literal["thread/decrement_elicitation"] = TAG
    params: ThreadDecrementElicitationParams


class ThreadDeleteParams(ProtocolModel):
    saved_side_chat_ids: list[str] | None = None
    """Verified saved TUI side chats to include in the same deletion.

    Only in Codex 0.177.4."""
    thread_id: str


class ClientRequestThreadDelete(ProtocolModel):
    id: RequestId
    method: Literal["thread/delete"] = TAG
    params: ThreadDeleteParams


class ThreadEnvironmentAttachParams(ProtocolModel):
    """Add a prepared environment to a thread during the specified active turn.

    Only in Codex 0.177.4."""

    cwd: LegacyAppPathString
    environment_id: str
    thread_id: str
    turn_id: str


class ClientRequestThreadEnvironmentAttach(ProtocolModel):
    """Add a prepared environment to a thread with an active turn (stdio host only).

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/environment/attach"] = TAG
    params: ThreadEnvironmentAttachParams


ThreadGoalMutationOrigin: TypeAlias = OpenEnum[Literal["user", "automatic"]]
"""Distinguishes explicit user actions from automatic goal lifecycle mutations.

Only in Codex 0.177.4."""


class ThreadGoalClearParams(ProtocolModel):
    origin: ThreadGoalMutationOrigin | None = None
    """Missing provenance does not supply user authorization.

    Only in Codex 0.177.4."""
    thread_id: str


class ClientRequestThreadGoalClear(ProtocolModel):
    id: RequestId
    method: Literal["thread/goal/clear"] = TAG
    params: ThreadGoalClearParams


class ThreadGoalGetParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadGoalGet(ProtocolModel):
    id: RequestId
    method: Literal["thread/goal/get"] = TAG
    params: ThreadGoalGetParams


ThreadGoalStatus: TypeAlias = OpenEnum[
    Literal["active", "paused", "blocked", "usageLimited", "budgetLimited", "complete"]
]


class ThreadGoalSetParams(ProtocolModel):
    objective: str | None = None
    origin: ThreadGoalMutationOrigin | None = None
    """Missing provenance does not supply user authorization.

    Only in Codex 0.177.4."""
    status: ThreadGoalStatus | None = None
    thread_id: str
    token_budget: int | None = None


class ClientRequestThreadGoalSet(ProtocolModel):
    id: RequestId
    method: Literal["thread/goal/set"] = TAG
    params: ThreadGoalSetParams


class GuardianRootEvidenceMessageAssistant(ProtocolModel):
    role: Literal["assistant"] = TAG
    text: str


class GuardianRootEvidenceMessageUser(ProtocolModel):
    role: Literal["user"] = TAG
    text: str


class UnknownGuardianRootEvidenceMessage(ProtocolModel):
    """A variant of GuardianRootEvidenceMessage that no pinned release has. All of its content is kept."""

    role: UnknownTag
    text: Any = None


GuardianRootEvidenceMessage: TypeAlias = Annotated[
    GuardianRootEvidenceMessageUser
    | GuardianRootEvidenceMessageAssistant
    | UnknownGuardianRootEvidenceMessage,
    OpenUnion(tag="role"),
]
"""Only in Codex 0.177.4."""


class GuardianRootEvidence(ProtocolModel):
    """Parent evidence is scoped to this review. Inject the worker history with thread/inject_items.

    Only in Codex 0.177.4."""

    messages: list[GuardianRootEvidenceMessage]
    """Bounded parent messages in recorded order."""
    missing_assistant_context: bool
    missing_user_instructions: bool


class ThreadGuardianReviewParams(ProtocolModel):
    """Calling `thread/guardianReview` subscribes the connection to the thread. The subscription remains after the review completes, keeping the thread loaded until the client calls `thread/unsubscribe` or disconnects. Sequential calls on the same loaded thread can reuse Guardian history across direct reviews and live approvals. The reviewer keeps a separate conversation from the actor and follows the parent thread's normal persistence settings. A retry evaluates the supplied call again under the current policy.

    Only in Codex 0.177.4."""

    root_evidence: GuardianRootEvidence | None = None
    """Supply parent evidence for the injected worker history on an ephemeral thread."""
    thread_id: str
    tool_call: ResponseItem
    """A plaintext Responses API function_call or custom_tool_call to assess against the idle thread's history. The call is neither appended nor executed."""


class ClientRequestThreadGuardianReview(ProtocolModel):
    """Assess a supplied tool call against an idle thread's history without executing it.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/guardianReview"] = TAG
    params: ThreadGuardianReviewParams


class ThreadIncrementElicitationParams(ProtocolModel):
    """Parameters for `thread/increment_elicitation`."""

    thread_id: str
    """Thread whose out-of-band elicitation counter should be incremented."""


class ClientRequestThreadIncrementElicitation(ProtocolModel):
    """Increment the thread-local out-of-band elicitation counter.

    This is used by external helpers to pause timeout accounting while a user approval or other elicitation is pending outside the app-server request flow."""

    id: RequestId
    method: Literal["thread/increment_elicitation"] = TAG
    params: ThreadIncrementElicitationParams


class ThreadInjectItemsParams(ProtocolModel):
    items: list[Any]
    """Raw Responses API items to append to the thread's model-visible history."""
    thread_id: str


class ClientRequestThreadInjectItems(ProtocolModel):
    """Append raw Responses API items to the thread history without starting a user turn."""

    id: RequestId
    method: Literal["thread/inject_items"] = TAG
    params: ThreadInjectItemsParams


class ThreadItemOutputDeferral(ProtocolModel):
    """Only in Codex 0.177.4."""

    command_execution: Omittable[bool] = None
    """Defer nonempty output from successful commands."""
    mcp_tool_call: Omittable[bool] = None
    """Defer nonempty plain-text results from successful MCP tool calls."""


class ThreadItemsListAnchorItem(ProtocolModel):
    item_id: str
    type: Literal["item"] = TAG


class UnknownThreadItemsListAnchor(ProtocolModel):
    """A variant of ThreadItemsListAnchor that no pinned release has. All of its content is kept."""

    item_id: Any = None
    type: UnknownTag


ThreadItemsListAnchor: TypeAlias = Annotated[
    ThreadItemsListAnchorItem | UnknownThreadItemsListAnchor, OpenUnion(tag="type")
]
"""An exclusive item position within the requested visible turn.

Only in Codex 0.177.4."""


ThreadItemsListCursor: TypeAlias = str | ThreadItemsListAnchor
"""Starting position for an item-history page.

Only in Codex 0.177.4."""


class ThreadItemsListParams(ProtocolModel):
    cursor: ThreadItemsListCursor | str | None = None
    """Opaque continuation cursor or an exclusive item anchor in the requested visible turn. An item anchor requires a non-empty `turnId`; ascending (the default) returns items after it, and descending returns items before it. Continue with the returned string cursor."""
    defer_output: ThreadItemOutputDeferral | None = None
    """For a single turn, choose which saved outputs to fetch separately by item ID.

    Only in Codex 0.177.4."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional item page size."""
    sort_direction: SortDirection | None = None
    """Optional item pagination direction; defaults to ascending."""
    thread_id: str
    turn_id: str | None = None
    """Optional turn id to filter by. When omitted, returns items across the thread."""


class ClientRequestThreadItemsList(ProtocolModel):
    id: RequestId
    method: Literal["thread/items/list"] = TAG
    params: ThreadItemsListParams


class ThreadItemsReadParams(ProtocolModel):
    """EXPERIMENTAL - retrieve a bounded set of persisted items from one turn.

    Only in Codex 0.177.4."""

    item_ids: list[str]
    """Item IDs to retrieve. Supply 1 to 100 IDs."""
    thread_id: str
    turn_id: str


class ClientRequestThreadItemsRead(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/items/read"] = TAG
    params: ThreadItemsReadParams


ThreadListCwdFilter: TypeAlias = str | list[str]


ThreadSortKey: TypeAlias = OpenEnum[
    Literal["created_at", "updated_at", "recency_at", "section_position"]
]
"""- `section_position`: Only in Codex 0.177.4."""


ThreadSourceKind: TypeAlias = OpenEnum[
    Literal[
        "cli",
        "vscode",
        "exec",
        "appServer",
        "subAgent",
        "subAgentReview",
        "subAgentCompact",
        "subAgentThreadSpawn",
        "subAgentOther",
        "unknown",
    ]
]


class ThreadListParams(ProtocolModel):
    ancestor_thread_id: str | None = None
    """Optional ancestor thread filter. Returns spawned descendants at any depth, excluding the ancestor itself. Mutually exclusive with `parentThreadId`."""
    archived: bool | None = None
    """Optional archived filter; when set to true, only archived threads are returned. If false or null, only non-archived threads are returned."""
    attached_to_thread_id: str | None = None
    """Return only persistent threads attached to this thread, including empty threads. Mutually exclusive with parentThreadId and ancestorThreadId. Omitting this filter keeps attached threads hidden from ordinary listings.

    Only in Codex 0.177.4."""
    current_account_only: Omittable[bool] = None
    """Show local history visible to the current ChatGPT account. Defaults to false.

    Only in Codex 0.177.4."""
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    cwd: ThreadListCwdFilter | None = None
    """Optional cwd filter or filters; when set, only threads whose session cwd exactly matches one of these paths are returned."""
    excluded_thread_ids: list[str] | None = None
    """Thread IDs to exclude before applying the result limit. Up to 100 entries; invalid IDs or a larger list are rejected, never truncated. Send the same exclusions on each page. Omitted, null, or empty means no exclusions.

    Only in Codex 0.177.4."""
    include_attached_threads: Omittable[bool] = None
    """Include persistent threads attached to a parent when searching by title.

    Only in Codex 0.177.4."""
    included_thread_ids: list[str] | None = None
    """Restrict results to up to 100 thread IDs before pagination. Omit or send null for unrestricted results. An empty list matches nothing. Exclusions still apply. Repeat the same IDs on each page. The local store uses indexed metadata for this filter.

    Only in Codex 0.177.4."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    model_providers: list[str] | None = None
    """Optional provider filter; when set, only sessions recorded under these providers are returned. When present but empty, includes all providers."""
    originators: list[str] | None = None
    """Optional originator allowlist, matching any supplied value exactly. Supported by hosted backends only; the local app-server rejects a nonempty list. Omitted or empty lists leave originators unrestricted.

    Only in Codex 0.177.4."""
    parent_thread_id: str | None = None
    """Optional direct parent thread filter. Mutually exclusive with `ancestorThreadId`."""
    project_id: str | None = None
    """Omit to include every project, set to null for unassigned threads, or provide a project ID to return only threads in that project.

    Only in Codex 0.177.4."""
    search_term: str | None = None
    """Optional substring filter for the extracted thread title."""
    section_id: str | None = None
    """Omit to include every section, set to `null` for unsectioned threads, or provide a section ID to return only threads in that section.

    Only in Codex 0.177.4."""
    sort_direction: SortDirection | None = None
    """Optional sort direction; defaults to descending (newest first)."""
    sort_key: ThreadSortKey | None = None
    """Optional sort key; defaults to created_at."""
    source_kinds: list[ThreadSourceKind] | None = None
    """Optional source filter; when set, only sessions from these source kinds are returned. When omitted or empty, defaults to interactive sources."""
    use_state_db_only: Omittable[bool] = None
    """If true, the local store returns indexed metadata without scanning JSONL rollouts for repairs. Requests with `includedThreadIds` always use indexed metadata."""


class ClientRequestThreadList(ProtocolModel):
    id: RequestId
    method: Literal["thread/list"] = TAG
    params: ThreadListParams


class ThreadLoadedListParams(ProtocolModel):
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to no limit."""


class ClientRequestThreadLoadedList(ProtocolModel):
    id: RequestId
    method: Literal["thread/loaded/list"] = TAG
    params: ThreadLoadedListParams


ThreadMemoryMode: TypeAlias = OpenEnum[Literal["enabled", "disabled"]]


class ThreadMemoryModeSetParams(ProtocolModel):
    mode: ThreadMemoryMode
    thread_id: str


class ClientRequestThreadMemoryModeSet(ProtocolModel):
    id: RequestId
    method: Literal["thread/memoryMode/set"] = TAG
    params: ThreadMemoryModeSetParams


class ThreadMemoryReadParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    thread_id: str
    """The thread must already be started or resumed."""


class ClientRequestThreadMemoryRead(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/memory/read"] = TAG
    params: ThreadMemoryReadParams


class ThreadMetadataListParams(ProtocolModel):
    """List metadata records for a thread or a single visible turn.

    Only in Codex 0.177.4."""

    cursor: str | None = None
    """Continuation from this list or from the specified turn's summary metadata page."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Maximum number of records to return, defaulting to 128 and capped at 128."""
    thread_id: str
    turn_id: str | None = None
    """Scope the list to one turn. Repeat the same scope on subsequent pages."""


class ClientRequestThreadMetadataList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/metadata/list"] = TAG
    params: ThreadMetadataListParams


class ThreadMetadataGitInfoUpdateParams(ProtocolModel):
    branch: str | None = None
    """Omit to leave the stored branch unchanged, set to `null` to clear it, or provide a non-empty string to replace it."""
    origin_url: str | None = None
    """Omit to leave the stored origin URL unchanged, set to `null` to clear it, or provide a non-empty string to replace it."""
    sha: str | None = None
    """Omit to leave the stored commit unchanged, set to `null` to clear it, or provide a non-empty string to replace it."""


class ThreadMetadataUpdateParams(ProtocolModel):
    daybreak_enabled: bool | None = None
    """Save the client's Daybreak choice for this persistent thread. Omitted or null leaves it unchanged. This does not select a turn's `cyberAccessProgram` or grant access.

    Only in Codex 0.177.4."""
    git_info: ThreadMetadataGitInfoUpdateParams | None = None
    """Patch the stored Git metadata for this thread. Omit a field to leave it unchanged, set it to `null` to clear it, or provide a string to replace the stored value."""
    project_id: str | None = None
    """Omit to leave the project unchanged, use an empty string to clear it, or provide an existing project ID to assign it.

    Only in Codex 0.177.4."""
    thread_id: str


class ClientRequestThreadMetadataUpdate(ProtocolModel):
    id: RequestId
    method: Literal["thread/metadata/update"] = TAG
    params: ThreadMetadataUpdateParams


class ThreadSetNameParams(ProtocolModel):
    name: str
    thread_id: str


class ClientRequestThreadNameSet(ProtocolModel):
    id: RequestId
    method: Literal["thread/name/set"] = TAG
    params: ThreadSetNameParams


class ThreadPredictionRequestParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    source_turn_id: str
    thread_id: str


class ClientRequestThreadPredictionRequest(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/prediction/request"] = TAG
    params: ThreadPredictionRequestParams


class ThreadPrepareApprovedPlanParams(ProtocolModel):
    """Prepare an approved plan for the first turn of a fresh thread.

    Only in Codex 0.177.4."""

    attachment_path: str | None = None
    """Absolute path to the optional app-server copy of the plan."""
    markdown: str
    thread_id: str


class ClientRequestThreadPrepareApprovedPlan(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/prepareApprovedPlan"] = TAG
    params: ThreadPrepareApprovedPlanParams


class ThreadQueueAddParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    client_user_message_id: str
    input: list[UserInput]
    responsesapi_client_metadata: dict[str, str] | None = None
    """ResponsesAPI metadata captured from the client submitting this input."""
    thread_id: str


class ClientRequestThreadQueueAdd(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/queue/add"] = TAG
    params: ThreadQueueAddParams


class ThreadQueueDeleteParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    queued_submission_id: str
    thread_id: str


class ClientRequestThreadQueueDelete(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/queue/delete"] = TAG
    params: ThreadQueueDeleteParams


class ThreadQueueListParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to the standard thread-list page size."""
    thread_id: str


class ClientRequestThreadQueueList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/queue/list"] = TAG
    params: ThreadQueueListParams


class ThreadQueueReorderParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    queued_submission_ids: list[str]
    thread_id: str


class ClientRequestThreadQueueReorder(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/queue/reorder"] = TAG
    params: ThreadQueueReorderParams


class ThreadQueueStartParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    queued_submission_id: str | None = None
    thread_id: str


class ClientRequestThreadQueueStart(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/queue/start"] = TAG
    params: ThreadQueueStartParams


class ThreadQueueUpdateParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    input: list[UserInput]
    queued_submission_id: str
    responsesapi_client_metadata: dict[str, str] | None = None
    """Non-empty metadata replaces the input's metadata; omission or an empty map preserves it."""
    thread_id: str


class ClientRequestThreadQueueUpdate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/queue/update"] = TAG
    params: ThreadQueueUpdateParams


class ThreadReadStateOperationRead(ProtocolModel):
    type: Literal["read"] = TAG


class ThreadReadStateOperationUnread(ProtocolModel):
    type: Literal["unread"] = TAG


class UnknownThreadReadStateOperation(ProtocolModel):
    """A variant of ThreadReadStateOperation that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadReadStateOperation: TypeAlias = Annotated[
    ThreadReadStateOperationRead | ThreadReadStateOperationUnread | UnknownThreadReadStateOperation,
    OpenUnion(tag="type"),
]
"""Only in Codex 0.177.4."""


class ThreadReadStateUpdateParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    expected_revision: str
    """Revision of the row or transcript actually seen. Conflicts require a fresh user action."""
    operation: ThreadReadStateOperation
    thread_id: str


class ClientRequestThreadReadStateUpdate(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/readState/update"] = TAG
    params: ThreadReadStateUpdateParams


class ThreadRealtimeAudioChunk(ProtocolModel):
    """EXPERIMENTAL - thread realtime audio chunk."""

    data: str
    item_id: str | None = None
    num_channels: Annotated[int, Field(ge=0)]
    sample_rate: Annotated[int, Field(ge=0)]
    samples_per_channel: Annotated[int | None, Field(ge=0)] = None


class ThreadRealtimeAppendAudioParams(ProtocolModel):
    """EXPERIMENTAL - append audio input to thread realtime."""

    audio: ThreadRealtimeAudioChunk
    thread_id: str


class ClientRequestThreadRealtimeAppendAudio(ProtocolModel):
    id: RequestId
    method: Literal["thread/realtime/appendAudio"] = TAG
    params: ThreadRealtimeAppendAudioParams


class ThreadRealtimeAppendSpeechParams(ProtocolModel):
    """EXPERIMENTAL - append speakable text to thread realtime."""

    text: str
    thread_id: str


class ClientRequestThreadRealtimeAppendSpeech(ProtocolModel):
    id: RequestId
    method: Literal["thread/realtime/appendSpeech"] = TAG
    params: ThreadRealtimeAppendSpeechParams


ConversationTextRole: TypeAlias = OpenEnum[Literal["user", "developer", "assistant"]]


class ThreadRealtimeAppendTextParams(ProtocolModel):
    """EXPERIMENTAL - append text input to thread realtime."""

    role: ConversationTextRole = "user"
    text: str
    thread_id: str


class ClientRequestThreadRealtimeAppendText(ProtocolModel):
    id: RequestId
    method: Literal["thread/realtime/appendText"] = TAG
    params: ThreadRealtimeAppendTextParams


ThreadRealtimeOrder: TypeAlias = OpenEnum[Literal["observedAt", "position"]]
"""Only in Codex 0.177.4.

- `observedAt`: Sort by canonical observation time, then committed position.
- `position`: Sort by committed position, including events sealed after older snapshots."""


class ThreadRealtimeListParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    after_position: Annotated[int | None, Field(ge=0)] = None
    cursor: str | None = None
    event_id: str | None = None
    """A required exact event ID, such as a completed item's acknowledgement. Returns pending until projected. Explicit filters can exclude a known event."""
    from_observed_at_ms: int | None = None
    """Inclusive canonical observation time lower bound."""
    limit: Annotated[int | None, Field(ge=0)] = None
    order: ThreadRealtimeOrder | None = None
    """Defaults to canonical observation time."""
    required_through_position: Annotated[int | None, Field(ge=0)] = None
    """Return pending until the projection includes this committed position."""
    session_id: str | None = None
    snapshot_end: Annotated[int | None, Field(ge=0)] = None
    """Exclusive committed position delimiting an immutable snapshot."""
    thread_id: str
    to_observed_at_ms: int | None = None
    """Exclusive canonical observation time upper bound."""


class ClientRequestThreadRealtimeList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/realtime/list"] = TAG
    params: ThreadRealtimeListParams


class ThreadRealtimeListVoicesParams(ProtocolModel):
    """EXPERIMENTAL - list voices supported by thread realtime."""


class ClientRequestThreadRealtimeListVoices(ProtocolModel):
    id: RequestId
    method: Literal["thread/realtime/listVoices"] = TAG
    params: ThreadRealtimeListVoicesParams


CodexResponseHandoffMode: TypeAlias = OpenEnum[Literal["thinking", "commentary", "bemTags"]]


RealtimeConversationVersion: TypeAlias = OpenEnum[Literal["v1", "v2", "v3"]]


RealtimeOutputModality: TypeAlias = OpenEnum[Literal["text", "audio"]]


RealtimeVoice: TypeAlias = OpenEnum[
    Literal[
        "alloy",
        "arbor",
        "ash",
        "aube",
        "ballad",
        "breeze",
        "bubbie",
        "cedar",
        "coral",
        "cove",
        "echo",
        "ember",
        "haetsal",
        "hanul",
        "himari",
        "juniper",
        "leher",
        "maple",
        "marin",
        "miko",
        "neer",
        "porto",
        "rindo",
        "rio",
        "rivage",
        "sage",
        "selva",
        "shimmer",
        "sol",
        "sonna",
        "spruce",
        "tinta",
        "vale",
        "verse",
        "viola",
    ]
]
"""- `aube`: Only in Codex 0.177.4.
- `bubbie`: Only in Codex 0.177.4.
- `haetsal`: Only in Codex 0.177.4.
- `hanul`: Only in Codex 0.177.4.
- `himari`: Only in Codex 0.177.4.
- `leher`: Only in Codex 0.177.4.
- `miko`: Only in Codex 0.177.4.
- `neer`: Only in Codex 0.177.4.
- `porto`: Only in Codex 0.177.4.
- `rindo`: Only in Codex 0.177.4.
- `rio`: Only in Codex 0.177.4.
- `rivage`: Only in Codex 0.177.4.
- `selva`: Only in Codex 0.177.4.
- `sonna`: Only in Codex 0.177.4.
- `tinta`: Only in Codex 0.177.4.
- `viola`: Only in Codex 0.177.4."""


class ThreadRealtimeInitialItem(ProtocolModel):
    """EXPERIMENTAL - role-bearing text item included when a realtime V3 session starts."""

    role: ConversationTextRole
    text: str


class ThreadRealtimeStartTransportExistingCall(ProtocolModel):
    """Only in Codex 0.177.4."""

    call_id: str
    """Identifier of a realtime call already created and negotiated by the client."""
    type: Literal["existingCall"] = TAG


class ThreadRealtimeStartTransportWebrtc(ProtocolModel):
    sdp: str
    """SDP offer generated by a WebRTC RTCPeerConnection after configuring audio and the realtime events data channel."""
    type: Literal["webrtc"] = TAG


class ThreadRealtimeStartTransportWebsocket(ProtocolModel):
    type: Literal["websocket"] = TAG


class UnknownThreadRealtimeStartTransport(ProtocolModel):
    """A variant of ThreadRealtimeStartTransport that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadRealtimeStartTransport: TypeAlias = Annotated[
    ThreadRealtimeStartTransportWebsocket
    | ThreadRealtimeStartTransportWebrtc
    | ThreadRealtimeStartTransportExistingCall
    | UnknownThreadRealtimeStartTransport,
    OpenUnion(tag="type"),
]
"""EXPERIMENTAL - transport used by thread realtime."""


class ThreadRealtimeStartParams(ProtocolModel):
    """EXPERIMENTAL - start a thread-scoped realtime session."""

    backend_reasoning_status: Omittable[bool] = None
    """Relays public reasoning summaries as quiet context for realtime V3 delegations. Defaults to false.

    Only in Codex 0.177.4."""
    client_managed_handoffs: bool | None = None
    """Leaves Codex response handoffs to the client's explicit append calls instead of forwarding them automatically. Defaults to false."""
    codex_response_handoff_channel_prefixes: dict[str, list[str]] | None = None
    """Overrides BEM channel prefixes by `analysis`, `commentary`, or `final`. Omitted channels retain their default uppercase bracketed prefixes.

    Only in Codex 0.177.4."""
    codex_response_handoff_mode: CodexResponseHandoffMode | None = None
    """Selects how automatic Codex responses are routed in Frameless Bidi sessions. Omitted values default to `thinking`. Realtime V1 and V2 ignore this setting."""
    codex_response_item_prefix: str | None = None
    """Optional prefix added to automatic Codex response items when `codexResponsesAsItems` is true."""
    codex_responses_as_items: bool | None = None
    """Sends automatic Codex responses as realtime conversation items instead of handoff appends."""
    delegation_ack_filler: bool | None = None
    """Controls whether a realtime V3 delegation produces an acknowledgement filler. Omitted values preserve the Realtime API's default behavior.

    Only in Codex 0.177.4."""
    flush_transcript_tail_on_session_end: bool | None = None
    """Routes any transcript tail remaining at session end through Codex. Defaults to false. TODO: Remove this rollout knob once transcript-tail flushing is always enabled."""
    include_startup_context: bool | None = None
    """Set to false to start without Codex's startup context. Omitted or null includes it."""
    initial_items: list[ThreadRealtimeInitialItem] | None = None
    """Adds complete role-bearing text items to the initial Frameless Bidi session history. This is only supported by realtime V3 and is sent during session startup. Requests are limited to 128 items and 8,192 estimated text tokens in total."""
    model: str | None = None
    """Overrides the configured realtime model for this session only."""
    output_modality: RealtimeOutputModality
    """Selects text or audio output for the realtime session."""
    prompt: str | None = None
    realtime_end_instructions: str | None = None
    """Developer instructions given to the backing Codex model when this realtime session ends.

    Only in Codex 0.177.4."""
    realtime_session_id: str | None = None
    realtime_start_instructions: str | None = None
    """Developer instructions given to the backing Codex model when this realtime session starts.

    Only in Codex 0.177.4."""
    thread_id: str
    transport: ThreadRealtimeStartTransport | None = None
    version: RealtimeConversationVersion | None = None
    """Overrides the configured realtime protocol version for this session only."""
    voice: RealtimeVoice | None = None
    """Only in Codex 0.145.0."""
    voice_session_id: str | None = None
    """Client-generated identifier for the product voice session. This is distinct from `realtimeSessionId`.

    Only in Codex 0.177.4."""


class ClientRequestThreadRealtimeStart(ProtocolModel):
    id: RequestId
    method: Literal["thread/realtime/start"] = TAG
    params: ThreadRealtimeStartParams


class ThreadRealtimeStopParams(ProtocolModel):
    """EXPERIMENTAL - stop thread realtime."""

    thread_id: str


class ClientRequestThreadRealtimeStop(ProtocolModel):
    id: RequestId
    method: Literal["thread/realtime/stop"] = TAG
    params: ThreadRealtimeStopParams


class ThreadRevertParams(ProtocolModel):
    """Replace a paginated thread's durable history with the prefix before one turn.

    This only changes persisted conversation history. It does not revert local file changes.

    Only in Codex 0.177.4."""

    before_turn_id: str
    """Turn excluded from the replacement history, together with every later turn."""
    thread_id: str


class ClientRequestThreadRevert(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/revert"] = TAG
    params: ThreadRevertParams


class ThreadRollbackParams(ProtocolModel):
    """DEPRECATED: `thread/rollback` will be removed soon.

    Only in Codex 0.145.0."""

    num_turns: Annotated[int, Field(ge=0)]
    """The number of turns to drop from the end of the thread. Must be >= 1.

    This only modifies the thread's history and does not revert local file changes that have been made by the agent. Clients are responsible for reverting these changes."""
    thread_id: str


class ClientRequestThreadRollback(ProtocolModel):
    """Only in Codex 0.145.0."""

    id: RequestId
    method: Literal["thread/rollback"] = TAG
    params: ThreadRollbackParams


class ThreadSampleParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    allow_in_progress_turn: Omittable[bool] = None
    """Allow sampling the latest turn before it finishes."""
    disable_mcp: Omittable[bool] = None
    """Disable MCP servers when the inherited window uses incremental tools on Responses Lite."""
    effort: ReasoningEffort | None = None
    """Applied only when the provider and model support cache-preserving reasoning-effort updates."""
    expected_turn_id: str
    """The loaded source's latest turn, which must be finished (completed, failed, or interrupted) unless `allowInProgressTurn` is true."""
    interrupt_on_cancel: bool | None = None
    """Override upstream interruption on cancellation for this sample; otherwise inherit the parent."""
    model: str | None = None
    """Override the model for this sample. Omit or pass `null` to inherit the source thread's model."""
    prompt: str
    responsesapi_client_metadata: dict[str, str] | None = None
    """Optional metadata to enrich Codex's ResponsesAPI turn metadata."""
    stream: Omittable[bool] = None
    """Send provisional assistant text via `thread/sample/textDelta` before the RPC completes."""
    thread_id: str
    thread_source: ThreadSource | None = None
    turn_trigger: str | None = None


class ClientRequestThreadSample(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/sample"] = TAG
    params: ThreadSampleParams


class ThreadSampleCancelParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    request_id: RequestId


class ClientRequestThreadSampleCancel(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/sample/cancel"] = TAG
    params: ThreadSampleCancelParams


ThreadSearchSortKey: TypeAlias = OpenEnum[Literal["created_at", "updated_at", "recency_at"]]


class ThreadSearchParams(ProtocolModel):
    archived: bool | None = None
    """Optional archived filter; when set to true, only archived threads are returned. If false or null, only non-archived threads are returned."""
    current_account_only: Omittable[bool] = None
    """Show local history visible to the current ChatGPT account. Defaults to false.

    Only in Codex 0.177.4."""
    cursor: str | None = None
    """Opaque pagination cursor returned by a previous call."""
    include_attached_threads: Omittable[bool] = None
    """Include persistent threads attached to a parent in search results.

    Only in Codex 0.177.4."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional page size; defaults to a reasonable server-side value."""
    search_term: str
    """Required substring/full-text query. `thread/search/stream` limits this to 65,536 UTF-8 bytes after trimming surrounding whitespace."""
    sort_direction: SortDirection | None = None
    """Optional sort direction; defaults to descending (newest first)."""
    sort_key: ThreadSearchSortKey | None = None
    """Optional sort key; defaults to created_at."""
    source_kinds: list[ThreadSourceKind] | None = None
    """Optional source filter; when set, only sessions from these source kinds are returned. When omitted or empty, defaults to interactive sources."""


class ClientRequestThreadSearch(ProtocolModel):
    id: RequestId
    method: Literal["thread/search"] = TAG
    params: ThreadSearchParams


class ThreadSearchCancelParams(ProtocolModel):
    """Request cancellation on the same connection. `thread/search/cancel` targets only `thread/search`; `thread/search/stream/cancel` targets only `thread/search/stream`. Cancellation is idempotent: the cancel response acknowledges the request, and an interrupted search completes with an error after its subprocess is stopped and reaped. If completion races cancellation, the original search may still succeed. An already-completed search is unaffected.

    Only in Codex 0.177.4."""

    request_id: RequestId


class ClientRequestThreadSearchCancel(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/search/cancel"] = TAG
    params: ThreadSearchCancelParams


class ThreadSearchOccurrencesParams(ProtocolModel):
    """Parameters for searching visible message occurrences within one paginated thread."""

    cursor: str | None = None
    """Opaque cursor returned by a previous call for the same thread and search term."""
    limit: Annotated[int | None, Field(ge=0)] = None
    """Optional occurrence page size."""
    search_term: str
    """Case-insensitive literal substring to find in visible user messages and both partial and final assistant answers."""
    thread_id: str


class ClientRequestThreadSearchOccurrences(ProtocolModel):
    id: RequestId
    method: Literal["thread/searchOccurrences"] = TAG
    params: ThreadSearchOccurrencesParams


class ClientRequestThreadSearchStream(ProtocolModel):
    """Search with best-effort incremental `thread/search/partial` notifications. The final response is authoritative for results, ordering, and cursors.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/search/stream"] = TAG
    params: ThreadSearchParams


class ClientRequestThreadSearchStreamCancel(ProtocolModel):
    """Cancel a `thread/search/stream` request on this connection.

    Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/search/stream/cancel"] = TAG
    params: ThreadSearchCancelParams


class ThreadSectionMoveParams(ProtocolModel):
    """Parameters for moving a thread within a server-owned section ordering.

    Only in Codex 0.177.4."""

    before_thread_id: str | None = None
    """Existing thread to insert before; omission or null appends to the section."""
    section_id: str | None
    """Destination section, or `null` to remove the thread from its section."""
    thread_id: str
    """Thread to move into, within, or out of a section."""


class ClientRequestThreadSectionMove(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/section/move"] = TAG
    params: ThreadSectionMoveParams


class ThreadSettingsUpdateParams(ProtocolModel):
    approval_policy: AskForApproval | None = None
    """Override the approval policy for subsequent turns."""
    approvals_reviewer: ApprovalsReviewer | None = None
    """Override where approval requests are routed for subsequent turns."""
    collaboration_mode: CollaborationMode | None = None
    """EXPERIMENTAL - Set a pre-set collaboration mode for subsequent turns.

    For `collaboration_mode.settings.developer_instructions`, `null` means "use the built-in instructions for the selected mode"."""
    cwd: str | None = None
    """Override the working directory for subsequent turns."""
    disabled_plugin_ids: list[str] | None = None
    """Replace this thread's disabled plugin IDs. Omitted/null preserves the list; [] clears it.

    Only in Codex 0.177.4."""
    effort: ReasoningEffort | None = None
    """Override the reasoning effort for subsequent turns."""
    environments: list[TurnEnvironmentParams] | None = None
    """Replace the environments for future turns without changing the running turn. Omitted/null preserves the selection unless `cwd` is also provided, which selects the default environments for that directory. [] clears the selection.

    Only in Codex 0.177.4."""
    model: str | None = None
    """Override the model for subsequent turns."""
    multi_agent_mode: MultiAgentMode | None = None
    """@deprecated Ignored. Use `effort: "ultra"` for proactive multi-agent behavior."""
    permissions: str | None = None
    """Select a named permissions profile id for subsequent turns. Cannot be combined with `sandboxPolicy`."""
    personality: Personality | None = None
    """@deprecated `friendly` and `pragmatic` no longer select a style. Changing this does not rewrite the thread's existing instructions."""
    sandbox_policy: SandboxPolicy | None = None
    """Override the sandbox policy for subsequent turns."""
    service_tier: str | None = None
    """Override the service tier for subsequent turns. `null` clears the current service tier; omission leaves it unchanged."""
    summary: ReasoningSummary | None = None
    """Override the reasoning summary for subsequent turns."""
    thread_id: str


class ClientRequestThreadSettingsUpdate(ProtocolModel):
    id: RequestId
    method: Literal["thread/settings/update"] = TAG
    params: ThreadSettingsUpdateParams


class ThreadShellCommandParams(ProtocolModel):
    command: str
    """Shell command string evaluated by the thread's configured shell. Unlike `command/exec`, this intentionally preserves shell syntax such as pipes, redirects, and quoting. This runs unsandboxed with full access rather than inheriting the thread sandbox policy."""
    thread_id: str
    timeout_ms: int | None = None
    """Maximum execution time in milliseconds. Defaults to one hour when omitted or null. Must be non-negative; zero requests an immediate timeout, not unlimited execution. Does not affect the immediate RPC acknowledgement.

    Only in Codex 0.177.4."""


class ClientRequestThreadShellCommand(ProtocolModel):
    id: RequestId
    method: Literal["thread/shellCommand"] = TAG
    params: ThreadShellCommandParams


class ThreadTimelineListParams(ProtocolModel):
    """EXPERIMENTAL - list ordinary and realtime thread history in rollout order.

    Only in Codex 0.177.4."""

    cursor: str | None = None
    limit: Annotated[int | None, Field(ge=0)] = None
    thread_id: str


class ClientRequestThreadTimelineList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["thread/timeline/list"] = TAG
    params: ThreadTimelineListParams


class ThreadUnarchiveParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadUnarchive(ProtocolModel):
    id: RequestId
    method: Literal["thread/unarchive"] = TAG
    params: ThreadUnarchiveParams


class ContextCompactedNotification(ProtocolModel):
    """Deprecated: Use `ContextCompaction` item type instead."""

    thread_id: str
    turn_id: str


class EnvironmentConnectionNotification(ProtocolModel):
    environment_id: str
    thread_id: str


GuardianAssessmentOutcome: TypeAlias = OpenEnum[Literal["allow", "deny"]]
"""Final allow/deny outcome returned by the guardian reviewer.

Only in Codex 0.177.4."""


class QueuedSubmission(ProtocolModel):
    """Only in Codex 0.177.4."""

    client_user_message_id: str
    id: str
    input: list[UserInput]
    responsesapi_client_metadata: dict[str, str] | None = None
    """Metadata retained with this input, including across reconnect and restoration."""


class RealtimeVoicesList(ProtocolModel):
    default_v1: RealtimeVoice
    default_v2: RealtimeVoice
    v1: list[RealtimeVoice]
    v2: list[RealtimeVoice]
    v3: list[RealtimeVoice] = []
    """Only in Codex 0.177.4."""


class ThreadArchivedNotification(ProtocolModel):
    thread_id: str


class ServerNotificationThreadArchived(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/archived"] = TAG
    params: ThreadArchivedNotification


ThreadAttachmentOperation: TypeAlias = OpenEnum[Literal["created", "deleted"]]
"""The persisted attachment change represented by a notification.

Only in Codex 0.177.4."""


class ThreadAttachmentUpdatedNotification(ProtocolModel):
    """Notification published after a thread attachment is created or deleted.

    Only in Codex 0.177.4."""

    attachment_id: str
    attachment_type: str
    identity_key: str
    operation: ThreadAttachmentOperation
    thread_id: str


class ServerNotificationThreadAttachmentUpdated(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/attachment/updated"] = TAG
    params: ThreadAttachmentUpdatedNotification


class ThreadClosedNotification(ProtocolModel):
    thread_id: str


class ServerNotificationThreadClosed(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/closed"] = TAG
    params: ThreadClosedNotification


class ServerNotificationThreadCompacted(ProtocolModel):
    """Deprecated: Use `ContextCompaction` item type instead."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/compacted"] = TAG
    params: ContextCompactedNotification


class ThreadDeletedNotification(ProtocolModel):
    thread_id: str


class ServerNotificationThreadDeleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/deleted"] = TAG
    params: ThreadDeletedNotification


class ServerNotificationThreadEnvironmentConnected(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/environment/connected"] = TAG
    params: EnvironmentConnectionNotification


class ServerNotificationThreadEnvironmentDisconnected(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/environment/disconnected"] = TAG
    params: EnvironmentConnectionNotification


class ThreadGoalClearedNotification(ProtocolModel):
    thread_id: str


class ServerNotificationThreadGoalCleared(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/goal/cleared"] = TAG
    params: ThreadGoalClearedNotification


class ThreadGoal(ProtocolModel):
    created_at: int
    objective: str
    status: ThreadGoalStatus
    thread_id: str
    time_used_seconds: int
    token_budget: int | None = None
    tokens_used: int
    updated_at: int


class ThreadGoalUpdatedNotification(ProtocolModel):
    goal: ThreadGoal
    thread_id: str
    turn_id: str | None = None


class ServerNotificationThreadGoalUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/goal/updated"] = TAG
    params: ThreadGoalUpdatedNotification


class ThreadNameUpdatedNotification(ProtocolModel):
    thread_id: str
    thread_name: str | None = None


class ServerNotificationThreadNameUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/name/updated"] = TAG
    params: ThreadNameUpdatedNotification


class ThreadPredictionResultCompleted(ProtocolModel):
    text: str | None = None
    type: Literal["completed"] = TAG


class ThreadPredictionResultFailed(ProtocolModel):
    type: Literal["failed"] = TAG


class UnknownThreadPredictionResult(ProtocolModel):
    """A variant of ThreadPredictionResult that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadPredictionResult: TypeAlias = Annotated[
    ThreadPredictionResultCompleted | ThreadPredictionResultFailed | UnknownThreadPredictionResult,
    OpenUnion(tag="type"),
]
"""Only in Codex 0.177.4."""


class ThreadPredictionUpdatedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    result: ThreadPredictionResult
    source_turn_id: str
    thread_id: str


class ServerNotificationThreadPredictionUpdated(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/prediction/updated"] = TAG
    params: ThreadPredictionUpdatedNotification


class ThreadProjectUpdatedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    project_id: str | None
    thread_id: str


class ServerNotificationThreadProjectUpdated(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/project/updated"] = TAG
    params: ThreadProjectUpdatedNotification


class ThreadQueueChangedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    thread_id: str


class ServerNotificationThreadQueueChanged(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/queue/changed"] = TAG
    params: ThreadQueueChangedNotification


class ThreadRealtimeClosedNotification(ProtocolModel):
    """EXPERIMENTAL - emitted when thread realtime transport closes."""

    reason: str | None = None
    thread_id: str


class ServerNotificationThreadRealtimeClosed(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/closed"] = TAG
    params: ThreadRealtimeClosedNotification


class ThreadRealtimeErrorNotification(ProtocolModel):
    """EXPERIMENTAL - emitted when thread realtime encounters an error."""

    message: str
    thread_id: str


class ServerNotificationThreadRealtimeError(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/error"] = TAG
    params: ThreadRealtimeErrorNotification


class ThreadRealtimeItemAddedNotification(ProtocolModel):
    """EXPERIMENTAL - raw non-audio thread realtime item emitted by the backend."""

    item: Any
    thread_id: str


class ServerNotificationThreadRealtimeItemAdded(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/itemAdded"] = TAG
    params: ThreadRealtimeItemAddedNotification


class ThreadRealtimeBemItemPresentationInlineMarkdown(ProtocolModel):
    type: Literal["inlineMarkdown"] = TAG


class ThreadRealtimeBemItemPresentationInlineVisualization(ProtocolModel):
    index: Annotated[int, Field(ge=0)]
    type: Literal["inlineVisualization"] = TAG


class ThreadRealtimeBemItemPresentationWholeItem(ProtocolModel):
    type: Literal["wholeItem"] = TAG


class UnknownThreadRealtimeBemItemPresentation(ProtocolModel):
    """A variant of ThreadRealtimeBemItemPresentation that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadRealtimeBemItemPresentation: TypeAlias = Annotated[
    ThreadRealtimeBemItemPresentationWholeItem
    | ThreadRealtimeBemItemPresentationInlineMarkdown
    | ThreadRealtimeBemItemPresentationInlineVisualization
    | UnknownThreadRealtimeBemItemPresentation,
    OpenUnion(tag="type"),
]
"""EXPERIMENTAL - how an existing agent item appears in a realtime conversation.

Only in Codex 0.177.4."""


class ThreadRealtimeItemBemItemPromoted(ProtocolModel):
    id: str
    item_id: Annotated[str, Field(alias="item_id")]
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    presentation: ThreadRealtimeBemItemPresentation
    realtime_session_id: str
    turn_id: Annotated[str, Field(alias="turn_id")]
    type: Literal["bemItemPromoted"] = TAG


ThreadRealtimeTranscriptRole: TypeAlias = OpenEnum[Literal["user", "assistant"]]
"""Only in Codex 0.177.4."""


class ThreadRealtimeVoiceTranscript(ProtocolModel):
    """Only in Codex 0.177.4."""

    role: ThreadRealtimeTranscriptRole
    text: str


class ThreadRealtimeFrameChannels(ProtocolModel):
    """A frame holds one or more payloads, at most one per channel. They share one ID, observation time, and seal. Currently, `voice_transcript` is required.

    Only in Codex 0.177.4."""

    voice_transcript: Annotated[ThreadRealtimeVoiceTranscript, Field(alias="voice_transcript")]


class ThreadRealtimeItemFrame(ProtocolModel):
    channels: ThreadRealtimeFrameChannels
    id: str
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    realtime_session_id: str
    type: Literal["frame"] = TAG


ThreadRealtimeSessionOutcome: TypeAlias = OpenEnum[Literal["ended", "failed"]]
"""Only in Codex 0.177.4."""


class ThreadRealtimeItemRealtimeSessionClosed(ProtocolModel):
    id: str
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    outcome: ThreadRealtimeSessionOutcome
    realtime_session_id: str
    type: Literal["realtimeSessionClosed"] = TAG


class ThreadRealtimeItemRealtimeSessionStarted(ProtocolModel):
    id: str
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    realtime_session_id: str
    type: Literal["realtimeSessionStarted"] = TAG


ThreadRealtimeSessionInputReason: TypeAlias = OpenEnum[Literal["chunk", "sessionEnd"]]
"""Only in Codex 0.177.4."""


class ThreadRealtimeItemSessionInputSaved(ProtocolModel):
    id: str
    input: str
    input_item_id: Annotated[str, Field(alias="input_item_id")]
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    realtime_session_id: str
    reason: ThreadRealtimeSessionInputReason
    source_event_ids: Annotated[list[str], Field(alias="source_event_ids")]
    type: Literal["sessionInputSaved"] = TAG


class ThreadRealtimeItemTranscriptSegment(ProtocolModel):
    id: str
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    realtime_session_id: str
    role: ThreadRealtimeTranscriptRole
    text: str
    type: Literal["transcriptSegment"] = TAG


ThreadRealtimeHandoffMode: TypeAlias = OpenEnum[Literal["start", "steer"]]
"""Only in Codex 0.177.4."""


class ThreadRealtimeItemTurnInputAccepted(ProtocolModel):
    handoff_id: Annotated[str, Field(alias="handoff_id")]
    id: str
    input: str
    input_item_id: Annotated[str, Field(alias="input_item_id")]
    mode: ThreadRealtimeHandoffMode
    observed_at_ms: int | None = None
    """Canonical observation time in Unix milliseconds for eligible voice calls."""
    realtime_session_id: str
    source_event_ids: Annotated[list[str], Field(alias="source_event_ids")]
    turn_id: Annotated[str, Field(alias="turn_id")]
    type: Literal["turnInputAccepted"] = TAG


class UnknownThreadRealtimeItem(ProtocolModel):
    """A variant of ThreadRealtimeItem that no pinned release has. All of its content is kept."""

    id: Any = None
    observed_at_ms: Any = None
    realtime_session_id: Any = None
    type: UnknownTag


ThreadRealtimeItem: TypeAlias = Annotated[
    ThreadRealtimeItemRealtimeSessionStarted
    | ThreadRealtimeItemFrame
    | ThreadRealtimeItemTranscriptSegment
    | ThreadRealtimeItemBemItemPromoted
    | ThreadRealtimeItemRealtimeSessionClosed
    | ThreadRealtimeItemTurnInputAccepted
    | ThreadRealtimeItemSessionInputSaved
    | UnknownThreadRealtimeItem,
    OpenUnion(tag="type"),
]
"""EXPERIMENTAL - a thread-scoped realtime item in the canonical timeline.

Only in Codex 0.177.4."""


class ThreadRealtimeItemCompletedNotification(ProtocolModel):
    """EXPERIMENTAL - a realtime timeline item published after canonical commit.

    Only in Codex 0.177.4."""

    item: ThreadRealtimeItem
    thread_id: str


class ServerNotificationThreadRealtimeItemCompleted(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/item/completed"] = TAG
    params: ThreadRealtimeItemCompletedNotification


class ThreadRealtimeItemStartedNotification(ProtocolModel):
    """EXPERIMENTAL - a realtime timeline item started before its content streams.

    Only in Codex 0.177.4."""

    item: ThreadRealtimeItem
    thread_id: str


class ServerNotificationThreadRealtimeItemStarted(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/item/started"] = TAG
    params: ThreadRealtimeItemStartedNotification


class ThreadRealtimeItemTranscriptDeltaNotification(ProtocolModel):
    """EXPERIMENTAL - text appended to an active realtime transcript item.

    Only in Codex 0.177.4."""

    delta: str
    item_id: str
    thread_id: str


class ServerNotificationThreadRealtimeItemTranscriptDelta(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/item/transcript/delta"] = TAG
    params: ThreadRealtimeItemTranscriptDeltaNotification


class ThreadRealtimeOutputAudioDeltaNotification(ProtocolModel):
    """EXPERIMENTAL - streamed output audio emitted by thread realtime."""

    audio: ThreadRealtimeAudioChunk
    thread_id: str


class ServerNotificationThreadRealtimeOutputAudioDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/outputAudio/delta"] = TAG
    params: ThreadRealtimeOutputAudioDeltaNotification


class ThreadRealtimeSdpNotification(ProtocolModel):
    """EXPERIMENTAL - emitted with the remote SDP for a WebRTC realtime session."""

    sdp: str
    thread_id: str


class ServerNotificationThreadRealtimeSdp(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/sdp"] = TAG
    params: ThreadRealtimeSdpNotification


class ThreadRealtimeStartedNotification(ProtocolModel):
    """EXPERIMENTAL - emitted when thread realtime startup is accepted."""

    realtime_session_id: str | None = None
    thread_id: str
    version: RealtimeConversationVersion


class ServerNotificationThreadRealtimeStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/started"] = TAG
    params: ThreadRealtimeStartedNotification


class ThreadRealtimeTranscriptDeltaNotification(ProtocolModel):
    """EXPERIMENTAL - flat transcript delta emitted whenever realtime transcript text changes."""

    delta: str
    """Live transcript delta from the realtime event."""
    role: str
    thread_id: str


class ServerNotificationThreadRealtimeTranscriptDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/transcript/delta"] = TAG
    params: ThreadRealtimeTranscriptDeltaNotification


class ThreadRealtimeTranscriptDoneNotification(ProtocolModel):
    """EXPERIMENTAL - final transcript text emitted when realtime completes a transcript part."""

    role: str
    text: str
    """Final complete text for the transcript part."""
    thread_id: str


class ServerNotificationThreadRealtimeTranscriptDone(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/realtime/transcript/done"] = TAG
    params: ThreadRealtimeTranscriptDoneNotification


class ThreadRevertedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    thread_id: str


class ServerNotificationThreadReverted(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/reverted"] = TAG
    params: ThreadRevertedNotification


class ThreadSampleTextDeltaNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    delta: str
    """Provisional text. The final RPC response determines whether the sample is usable."""
    request_id: RequestId
    """The ID of the `thread/sample` request on this connection."""


class ServerNotificationThreadSampleTextDelta(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/sample/textDelta"] = TAG
    params: ThreadSampleTextDeltaNotification


class ThreadSearchResult(ProtocolModel):
    snippet: str
    thread: Thread


class ThreadSearchPartialNotification(ProtocolModel):
    """A best-effort incremental batch for `thread/search/stream`. Match `requestId` to the request on this connection. Only a small subset of verified matches may be emitted; rows are unique and arrive in discovery order, but may be dropped under load or fall outside the final sorted page. Thread fields use stored metadata and the current watched status; live thread settings are enriched in the final response. Replace provisional rows with the authoritative final response. No partials follow it or an error.

    Only in Codex 0.177.4."""

    data: list[ThreadSearchResult]
    request_id: RequestId


class ServerNotificationThreadSearchPartial(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/search/partial"] = TAG
    params: ThreadSearchPartialNotification


class ThreadSectionChangedNotification(ProtocolModel):
    """Broadcast after a successful move into, within, or out of a section.

    Only in Codex 0.177.4."""

    section_id: str | None
    """Destination section, or `null` when the thread was removed from its section."""
    thread_id: str


class ServerNotificationThreadSectionChanged(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/section/changed"] = TAG
    params: ThreadSectionChangedNotification


class ThreadUnarchivedNotification(ProtocolModel):
    thread_id: str


class ServerNotificationThreadUnarchived(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/unarchived"] = TAG
    params: ThreadUnarchivedNotification


class ThreadApproveGuardianDeniedActionResponse(ProtocolModel):
    pass


class ThreadArchiveResponse(ProtocolModel):
    pass


class ThreadAttachment(ProtocolModel):
    """An independently persisted attachment associated with a thread.

    Only in Codex 0.177.4."""

    attachment_type: str
    created_at: int
    id: str
    identity_key: str
    payload: Any


ThreadAttachmentAddOutcome: TypeAlias = OpenEnum[Literal["created", "existing"]]
"""Result of attempting to associate an attachment with a thread.

Only in Codex 0.177.4."""


class ThreadAttachmentAddResponse(ProtocolModel):
    """The created or existing attachment.

    Only in Codex 0.177.4."""

    attachment: ThreadAttachment
    outcome: ThreadAttachmentAddOutcome


class ThreadAttachmentListResponse(ProtocolModel):
    """One page of attachments associated with the requested thread.

    Only in Codex 0.177.4."""

    data: list[ThreadAttachment]
    next_cursor: str | None = None


class ThreadAttachmentOwner(ProtocolModel):
    """A thread that currently owns an attachment with the requested identity.

    Only in Codex 0.177.4."""

    archived: bool
    """Whether the owning thread is archived, not whether it is currently executing a turn."""
    thread_id: str


class ThreadAttachmentOwnerListResponse(ProtocolModel):
    """One page of matching owners, including threads without their own user messages.

    Only in Codex 0.177.4."""

    data: list[ThreadAttachmentOwner]
    next_cursor: str | None = None


class ThreadAttachmentRemoveResponse(ProtocolModel):
    """Successful deletion does not return additional attachment data.

    Only in Codex 0.177.4."""


class ThreadBackgroundTerminal(ProtocolModel):
    command: str
    cpu_percent: int | float | None = None
    cwd: LegacyAppPathString
    item_id: str
    os_pid: Annotated[int | None, Field(ge=0)] = None
    process_id: str
    rss_kb: Annotated[int | None, Field(ge=0)] = None


class ThreadBackgroundTerminalsListResponse(ProtocolModel):
    data: list[ThreadBackgroundTerminal]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. If None, there are no more items to return."""


class ThreadBackgroundTerminalsTerminateResponse(ProtocolModel):
    terminated: bool


class ThreadCompactStartResponse(ProtocolModel):
    pass


class ThreadDecrementElicitationResponse(ProtocolModel):
    """Response for `thread/decrement_elicitation`."""

    count: int
    """Current out-of-band elicitation count after the decrement."""
    paused: bool
    """Whether timeout accounting remains paused after applying the decrement."""


class ThreadDeleteResponse(ProtocolModel):
    pass


class ThreadEnvironmentAttachResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ThreadGoalClearResponse(ProtocolModel):
    cleared: bool


class ThreadGoalGetResponse(ProtocolModel):
    goal: ThreadGoal | None = None


class ThreadGoalSetResponse(ProtocolModel):
    goal: ThreadGoal


class ThreadGuardianAssessment(ProtocolModel):
    """Only in Codex 0.177.4."""

    outcome: GuardianAssessmentOutcome
    rationale: str
    risk_level: GuardianRiskLevel
    user_authorization: GuardianUserAuthorization


class ThreadGuardianReviewResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    assessment: ThreadGuardianAssessment
    call_id: str
    used_root_evidence: Omittable[bool] = None
    """True if Codex used the supplied root evidence."""


class ThreadIncrementElicitationResponse(ProtocolModel):
    """Response for `thread/increment_elicitation`."""

    count: int
    """Current out-of-band elicitation count after the increment."""
    paused: bool
    """Whether timeout accounting is paused after applying the increment."""


class ThreadInjectItemsResponse(ProtocolModel):
    pass


class ThreadItemEntry(ProtocolModel):
    completed_at_ms: int | None = None
    """Unix timestamp (milliseconds) when the item completed, if recorded by the producer.

    Only in Codex 0.177.4."""
    item: ThreadItem
    output_deferred: Omittable[bool] = None
    """The saved output was omitted. Fetch the complete item with `thread/items/read`.

    Only in Codex 0.177.4."""
    started_at_ms: int | None = None
    """Unix timestamp (milliseconds) when the item started, if recorded by the producer.

    Only in Codex 0.177.4."""
    turn_id: str
    """Turn containing this item."""


class ThreadItemsListResponse(ProtocolModel):
    backwards_cursor: str | None = None
    """Opaque cursor to pass as `cursor` when reversing `sortDirection`. This is only populated when the page contains at least one item."""
    data: list[ThreadItemEntry]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. if None, there are no more items to return."""


class ThreadItemsReadResponse(ProtocolModel):
    """EXPERIMENTAL - persisted items returned in canonical stored order.

    Only in Codex 0.177.4."""

    data: list[ThreadItemEntry]


class ThreadListResponse(ProtocolModel):
    backwards_cursor: str | None = None
    """Opaque cursor to pass as `cursor` when reversing `sortDirection`. This is only populated when the page contains at least one thread. Use it with the opposite `sortDirection`; for timestamp sorts it anchors at the start of the page timestamp so same-second updates are not skipped."""
    data: list[Thread]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. if None, there are no more items to return."""
    read_states: dict[str, ThreadReadState] | None = None
    """Local receipts for eligible threads on this page, keyed by thread ID. Null means durable read state is unavailable; an absent key means that row is ineligible.

    Only in Codex 0.177.4."""


class ThreadLoadedListResponse(ProtocolModel):
    data: list[str]
    """Thread ids for sessions currently loaded in memory."""
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. if None, there are no more items to return."""


class ThreadMemoryModeSetResponse(ProtocolModel):
    pass


class ThreadMemoryReadResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    summary: str | None = None
    """Summary from the thread's selected memory version. Null when memory use is disabled or the selected summary is missing, unreadable, or blank."""


class ThreadMetadataListResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    data: list[ThreadMetadataEntry]
    """Newest turns first, in source order within each turn."""
    next_cursor: str | None = None
    """Continue in the same scope, including when this page contains no records. Null marks the end of the list."""
    unavailable_turn_ids: list[str]
    """Visible turns scanned on this page whose metadata is pending or unavailable."""


class ThreadMetadataUpdateResponse(ProtocolModel):
    thread: Thread


class ThreadPredictionRequestResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ThreadPrepareApprovedPlanResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    prompt: str
    """Initial user prompt. If no attachment is readable, the plan is already in the thread's context."""


class ThreadQueueAddResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    queued_submission: QueuedSubmission


class ThreadQueueDeleteResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    deleted: bool


class ThreadQueueListResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    data: list[QueuedSubmission]
    next_cursor: str | None = None
    """Opaque cursor for the next page, or `null` when no submissions remain."""


class ThreadQueueReorderResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ThreadQueueStartResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    turn: Turn


class ThreadQueueUpdateResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    queued_submission: QueuedSubmission


class ThreadReadStateUpdateResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    read_state: ThreadReadState


class ThreadRealtimeAppendAudioResponse(ProtocolModel):
    """EXPERIMENTAL - response for appending realtime audio input."""


class ThreadRealtimeAppendSpeechResponse(ProtocolModel):
    """EXPERIMENTAL - response for appending realtime speech."""


class ThreadRealtimeAppendTextResponse(ProtocolModel):
    """EXPERIMENTAL - response for appending realtime text input."""


ThreadRealtimeCoverage: TypeAlias = OpenEnum[Literal["unsupported", "pending", "ready"]]
"""Only in Codex 0.177.4."""


class ThreadRealtimeEntry(ProtocolModel):
    """Only in Codex 0.177.4."""

    item: ThreadRealtimeItem
    position: Annotated[int, Field(ge=0)]


class ThreadRealtimeListResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    coverage: ThreadRealtimeCoverage
    data: list[ThreadRealtimeEntry]
    next_cursor: str | None = None
    projected_through_item_index: Annotated[int, Field(ge=0)]
    """Exclusive position through which the projection has processed canonical history."""
    snapshot_end: Annotated[int, Field(ge=0)]


class ThreadRealtimeListVoicesResponse(ProtocolModel):
    """EXPERIMENTAL - response for listing supported realtime voices."""

    voices: RealtimeVoicesList


class ThreadRealtimeStartResponse(ProtocolModel):
    """EXPERIMENTAL - response for starting thread realtime."""


class ThreadRealtimeStopResponse(ProtocolModel):
    """EXPERIMENTAL - response for stopping thread realtime."""


class ThreadRevertResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    items_backwards_cursor: str | None = None
    """Opaque cursor for hydrating paginated items backwards.

    Pass this as `cursor` to `thread/items/list` with `sortDirection: "desc"`. The first page includes the item identified by the cursor."""
    thread: Thread
    """Updated loaded thread metadata. `turns` is always empty; hydrate retained history through `thread/turns/list`."""
    turns_backwards_cursor: str | None = None
    """Opaque cursor for hydrating paginated turns backwards.

    Pass this as `cursor` to `thread/turns/list` with `sortDirection: "desc"`. The first page includes the turn identified by the cursor."""


class ThreadRollbackResponse(ProtocolModel):
    """Only in Codex 0.145.0."""

    thread: Thread
    """The updated thread after applying the rollback, with `turns` populated.

    The ThreadItems stored in each Turn are lossy since we explicitly do not persist all agent interactions, such as command executions. This is the same behavior as `thread/resume`."""


class ThreadSampleCancelResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ThreadSampleResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    cached_input_tokens: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    response_id: str
    source_turn_id: str
    text: str | None = None
    """Assistant text from the response, or null if it attempted a tool call or completed without text."""


class ThreadSearchCancelResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ThreadSearchTextRange(ProtocolModel):
    """UTF-16 code-unit range within `snippet`."""

    end: Annotated[int, Field(ge=0)]
    """Exclusive UTF-16 code-unit offset."""
    start: Annotated[int, Field(ge=0)]
    """Inclusive UTF-16 code-unit offset."""


class ThreadSearchOccurrence(ProtocolModel):
    """One visible message occurrence returned by [`ThreadSearchOccurrencesResponse`]."""

    item_id: str
    snippet: str
    snippet_match_range: ThreadSearchTextRange
    """Match range within `snippet`, in UTF-16 code units."""
    turn_cursor: str
    """Opaque inclusive cursor accepted by `thread/turns/list` for this turn."""
    turn_id: str


class ThreadSearchOccurrencesResponse(ProtocolModel):
    data: list[ThreadSearchOccurrence]
    """Occurrences in chronological message order."""
    next_cursor: str | None = None
    """Opaque cursor to continue after the last returned occurrence."""


class ThreadSearchResponse(ProtocolModel):
    backwards_cursor: str | None = None
    """Opaque cursor to pass as `cursor` when reversing `sortDirection`. This is only populated when the page contains at least one thread. Use it with the opposite `sortDirection`; for timestamp sorts it anchors at the start of the page timestamp so same-second updates are not skipped."""
    data: list[ThreadSearchResult]
    next_cursor: str | None = None
    """Opaque cursor to pass to the next call to continue after the last item. if None, there are no more items to return."""


class ThreadSectionMoveResponse(ProtocolModel):
    """Only in Codex 0.177.4."""


class ThreadSetNameResponse(ProtocolModel):
    pass


class ThreadSettingsUpdateResponse(ProtocolModel):
    pass


class ThreadShellCommandResponse(ProtocolModel):
    pass


class ThreadTimelineEntryItem(ProtocolModel):
    item: ThreadItem
    position: Annotated[int, Field(ge=0)]
    turn_id: str
    type: Literal["item"] = TAG


class ThreadTimelineEntryRealtime(ProtocolModel):
    item: ThreadRealtimeItem
    position: Annotated[int, Field(ge=0)]
    type: Literal["realtime"] = TAG


class ThreadTimelineEntryTurnCompleted(ProtocolModel):
    completed_at: Annotated[int | None, Field(alias="completed_at")] = None
    duration_ms: Annotated[int | None, Field(alias="duration_ms")] = None
    error: TurnError | None = None
    position: Annotated[int, Field(ge=0)]
    started_at: Annotated[int | None, Field(alias="started_at")] = None
    status: TurnStatus
    turn_id: Annotated[str, Field(alias="turn_id")]
    type: Literal["turnCompleted"] = TAG


class ThreadTimelineEntryTurnStarted(ProtocolModel):
    position: Annotated[int, Field(ge=0)]
    started_at: Annotated[int | None, Field(alias="started_at")] = None
    turn_id: Annotated[str, Field(alias="turn_id")]
    type: Literal["turnStarted"] = TAG


class UnknownThreadTimelineEntry(ProtocolModel):
    """A variant of ThreadTimelineEntry that no pinned release has. All of its content is kept."""

    position: Any = None
    type: UnknownTag


ThreadTimelineEntry: TypeAlias = Annotated[
    ThreadTimelineEntryItem
    | ThreadTimelineEntryRealtime
    | ThreadTimelineEntryTurnStarted
    | ThreadTimelineEntryTurnCompleted
    | UnknownThreadTimelineEntry,
    OpenUnion(tag="type"),
]
"""EXPERIMENTAL - one item or turn boundary in canonical rollout order.

Only in Codex 0.177.4."""


class ThreadTimelineListResponse(ProtocolModel):
    """EXPERIMENTAL - a bounded timeline page with its resolved opening voice state.

    Only in Codex 0.177.4."""

    active_realtime_session_at_page_start: str | None = None
    data: list[ThreadTimelineEntry]
    next_cursor: str | None = None


class ThreadUnarchiveResponse(ProtocolModel):
    thread: Thread
