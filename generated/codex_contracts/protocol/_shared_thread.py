# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    AbsolutePathBuf,
    AgentPath,
    ReasoningEffort,
    ThreadActiveFlag,
    ThreadEnvironment,
    ThreadHistoryMode,
    ThreadId,
    ThreadSource,
)
from codex_contracts.protocol._runtime import TAG, OpenEnum, OpenUnion, ProtocolModel, UnknownTag
from codex_contracts.protocol._shared_turn import ThreadSection, Turn


class GitInfo(ProtocolModel):
    branch: str | None = None
    origin_url: str | None = None
    sha: str | None = None


class SessionSourceCustom(ProtocolModel):
    custom: str


class SubAgentSourceOther(ProtocolModel):
    other: str


class SubAgentSourceThreadSpawnDetails(ProtocolModel):
    agent_nickname: Annotated[str | None, Field(alias="agent_nickname")] = None
    agent_path: Annotated[AgentPath | None, Field(alias="agent_path")] = None
    agent_role: Annotated[str | None, Field(alias="agent_role")] = None
    depth: int
    parent_thread_id: Annotated[ThreadId, Field(alias="parent_thread_id")]


class SubAgentSourceThreadSpawn(ProtocolModel):
    thread_spawn: Annotated[SubAgentSourceThreadSpawnDetails, Field(alias="thread_spawn")]


class UnknownSubAgentSource(ProtocolModel):
    """A variant of SubAgentSource that no pinned release has. All of its content is kept."""


SubAgentSource: TypeAlias = Annotated[
    OpenEnum[Literal["review", "compact", "memory_consolidation"]]
    | SubAgentSourceThreadSpawn
    | SubAgentSourceOther
    | UnknownSubAgentSource,
    OpenUnion(keys=("other", "thread_spawn")),
]


class SessionSourceSubAgent(ProtocolModel):
    sub_agent: SubAgentSource


class UnknownSessionSource(ProtocolModel):
    """A variant of SessionSource that no pinned release has. All of its content is kept."""


SessionSource: TypeAlias = Annotated[
    OpenEnum[Literal["cli", "vscode", "exec", "appServer", "unknown"]]
    | SessionSourceCustom
    | SessionSourceSubAgent
    | UnknownSessionSource,
    OpenUnion(keys=("custom", "subAgent")),
]


class ThreadExtra(ProtocolModel):
    """Extra app-server data for a thread."""


class ThreadStatusActive(ProtocolModel):
    active_flags: list[ThreadActiveFlag]
    type: Literal["active"] = TAG


class ThreadStatusIdle(ProtocolModel):
    type: Literal["idle"] = TAG


class ThreadStatusNotLoaded(ProtocolModel):
    type: Literal["notLoaded"] = TAG


class ThreadStatusSystemError(ProtocolModel):
    type: Literal["systemError"] = TAG


class UnknownThreadStatus(ProtocolModel):
    """A variant of ThreadStatus that no pinned release has. All of its content is kept."""

    type: UnknownTag


ThreadStatus: TypeAlias = Annotated[
    ThreadStatusNotLoaded
    | ThreadStatusIdle
    | ThreadStatusSystemError
    | ThreadStatusActive
    | UnknownThreadStatus,
    OpenUnion(tag="type"),
]


class Thread(ProtocolModel):
    agent_nickname: str | None = None
    """Optional random unique nickname assigned to an AgentControl-spawned sub-agent."""
    agent_role: str | None = None
    """Optional role (agent_role) assigned to an AgentControl-spawned sub-agent."""
    attached_to_thread_id: str | None = None
    """Parent that owns this persisted attached thread, independent of fork or spawn lineage.

    Only in Codex 0.177.4."""
    can_accept_direct_input: bool | None = None
    """Whether the app server accepts direct turn input for this loaded thread. `None` means the capability is unavailable, such as for an unloaded stored thread."""
    cli_version: str
    """Version of the CLI that created the thread."""
    created_at: int
    """Unix timestamp (in seconds) when the thread was created."""
    cwd: AbsolutePathBuf
    """Working directory captured for the thread."""
    daybreak_enabled: bool | None = None
    """Saved Daybreak choice, independent of turn execution. Null if unset.

    Only in Codex 0.177.4."""
    daybreak_program_propagation_enrolled: bool | None = None
    """Whether the live thread joined the Daybreak propagation experiment at startup. Null when only stored metadata is available. Older servers can omit this field.

    Only in Codex 0.177.4."""
    environments: list[ThreadEnvironment] | None = None
    """Current environments for a loaded thread. Only a sole selection is the default. `null` means the thread is not loaded or the server does not expose its selection. An empty list means no environments are selected. This does not report connection status.

    Only in Codex 0.177.4."""
    ephemeral: bool
    """Whether the thread is ephemeral and should not be materialized on disk."""
    extra: ThreadExtra | None = None
    """Optional implementation-specific thread data."""
    forked_from_id: str | None = None
    """Source thread id when this thread was created by forking another thread."""
    git_info: GitInfo | None = None
    """Optional Git metadata captured when the thread was created."""
    history_mode: ThreadHistoryMode = "legacy"
    """Persisted thread history contract selected when this thread was created."""
    id: str
    """Identifier for this thread. Codex-generated thread IDs are UUIDv7."""
    model: str | None = None
    """Current configured model when loaded, otherwise the latest persisted model. Null when unavailable. This is not per-turn execution telemetry.

    Only in Codex 0.177.4."""
    model_provider: str
    """Model provider used for this thread (for example, 'openai')."""
    name: str | None = None
    """Optional user-facing thread title."""
    originator: str | None = None
    """Originator recorded when the thread was created, independent of its current client or executor. Null when the recorded originator is unavailable.

    Only in Codex 0.177.4."""
    parent_thread_id: str | None = None
    """The ID of the parent thread. This will only be set if this thread is a subagent."""
    path: str | None = None
    """[UNSTABLE] Path to the thread on disk."""
    preview: str
    """Usually the first user message in the thread, if available."""
    project_id: str | None = None
    """Canonical project assignment owned by app-server, if any.

    Only in Codex 0.177.4."""
    reasoning_effort: ReasoningEffort | None = None
    """Current configured reasoning effort when loaded, otherwise the latest persisted effort. Null when unset or unavailable. This is not per-turn execution telemetry.

    Only in Codex 0.177.4."""
    recency_at: int | None = None
    """Unix timestamp (in seconds) used for thread recency ordering."""
    section: ThreadSection | None = None
    """The independently persisted section selected for this thread, if any.

    Only in Codex 0.177.4."""
    section_entered_at: int | None = None
    """Unix timestamp in seconds when the thread entered its current section.

    Only in Codex 0.177.4."""
    session_id: str
    """Session id shared by threads that belong to the same session tree."""
    source: SessionSource
    """Origin of the thread (CLI, VSCode, codex exec, codex app-server, etc.)."""
    status: ThreadStatus
    """Current runtime status for the thread."""
    thread_source: ThreadSource | None = None
    """Optional analytics source classification for this thread."""
    turns: list[Turn]
    """Only populated on `thread/resume`, `thread/fork`, and `thread/read` (when `includeTurns` is true) responses. For all other responses and notifications returning a Thread, the turns field will be an empty list."""
    updated_at: int
    """Unix timestamp (in seconds) when the thread was last updated."""
