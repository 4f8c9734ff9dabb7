# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Literal, TypeAlias

from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel
from codex_contracts.protocol._values import HookEventName, HookSource, LegacyAppPathString

HookExecutionMode: TypeAlias = OpenEnum[Literal["sync", "async"]]


HookHandlerType: TypeAlias = OpenEnum[Literal["command", "mcpTool", "prompt", "agent"]]
"""- `mcpTool`: Only in Codex 0.177.4."""


HookOutputEntryKind: TypeAlias = OpenEnum[
    Literal["warning", "stop", "feedback", "context", "error"]
]


class HookOutputEntry(ProtocolModel):
    kind: HookOutputEntryKind
    text: str


HookRunStatus: TypeAlias = OpenEnum[Literal["running", "completed", "failed", "blocked", "stopped"]]


HookScope: TypeAlias = OpenEnum[Literal["thread", "turn"]]


class HookRunSummary(ProtocolModel):
    completed_at: int | None = None
    display_order: int
    duration_ms: int | None = None
    entries: list[HookOutputEntry]
    event_name: HookEventName
    execution_mode: HookExecutionMode
    handler_type: HookHandlerType
    id: str
    scope: HookScope
    source: HookSource = "unknown"
    source_path: LegacyAppPathString
    started_at: int
    status: HookRunStatus
    status_message: str | None = None


class HookCompletedNotification(ProtocolModel):
    run: HookRunSummary
    thread_id: str
    turn_id: str | None = None


class HookStartedNotification(ProtocolModel):
    run: HookRunSummary
    thread_id: str
    turn_id: str | None = None


class ServerNotificationHookCompleted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["hook/completed"] = TAG
    params: HookCompletedNotification


class ServerNotificationHookStarted(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["hook/started"] = TAG
    params: HookStartedNotification
