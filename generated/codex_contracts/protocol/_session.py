# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import (
    RateLimitSnapshot,
    RemoteControlConnectionStatus,
    RequestId,
    ThreadReadState,
)
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel
from codex_contracts.protocol._shared_thread import Thread
from codex_contracts.protocol._shared_turn import TurnError


class AccountRateLimitsUpdatedNotification(ProtocolModel):
    """Sparse rolling rate-limit update.

    Clients should merge available values into the most recent `account/rateLimits/read` response or refetch that snapshot. Nullable account metadata may be unavailable in a rolling update and does not clear a previously observed value."""

    rate_limits: RateLimitSnapshot


class ThreadBackgroundTerminalsCleanParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadBackgroundTerminalsClean(ProtocolModel):
    id: RequestId
    method: Literal["thread/backgroundTerminals/clean"] = TAG
    params: ThreadBackgroundTerminalsCleanParams


class ThreadReadParams(ProtocolModel):
    include_turns: Omittable[bool] = None
    """When true, include turns and their items from rollout history. Full-history hydration is deprecated for paginated threads; prefer a metadata-only read and page with `thread/turns/list` and `thread/items/list`."""
    thread_id: str


class ClientRequestThreadRead(ProtocolModel):
    id: RequestId
    method: Literal["thread/read"] = TAG
    params: ThreadReadParams


class ThreadUnsubscribeParams(ProtocolModel):
    thread_id: str


class ClientRequestThreadUnsubscribe(ProtocolModel):
    id: RequestId
    method: Literal["thread/unsubscribe"] = TAG
    params: ThreadUnsubscribeParams


class TurnInterruptParams(ProtocolModel):
    thread_id: str
    turn_id: str


class ClientRequestTurnInterrupt(ProtocolModel):
    id: RequestId
    method: Literal["turn/interrupt"] = TAG
    params: TurnInterruptParams


class CommandExecutionOutputDeltaNotification(ProtocolModel):
    delta: str
    item_id: str
    thread_id: str
    turn_id: str


class TextPosition(ProtocolModel):
    column: Annotated[int, Field(ge=0)]
    """1-based column number (in Unicode scalar values)."""
    line: Annotated[int, Field(ge=0)]
    """1-based line number."""


class TextRange(ProtocolModel):
    end: TextPosition
    start: TextPosition


class ConfigWarningNotification(ProtocolModel):
    details: str | None = None
    """Optional extra guidance or error details."""
    path: str | None = None
    """Optional path to the config file that triggered the warning."""
    range: TextRange | None = None
    """Optional range for the error location inside the config file."""
    summary: str
    """Concise summary of the warning."""


class DeprecationNoticeNotification(ProtocolModel):
    details: str | None = None
    """Optional extra guidance, such as migration steps or rationale."""
    summary: str
    """Concise summary of what is deprecated."""


class ErrorNotification(ProtocolModel):
    error: TurnError
    thread_id: str
    turn_id: str
    will_retry: bool


McpServerStartupFailureReason: TypeAlias = OpenEnum[Literal["reauthenticationRequired"]]


McpServerStartupState: TypeAlias = OpenEnum[Literal["starting", "ready", "failed", "cancelled"]]


class McpServerStatusUpdatedNotification(ProtocolModel):
    duration_ms: Annotated[int | None, Field(ge=0)] = None
    """Elapsed startup time for a measured attempt. Older servers omit this field.

    Only in Codex 0.177.4."""
    environment_id: str | None = None
    """Registration scope, not necessarily the server's execution environment.

    Only in Codex 0.177.4."""
    error: str | None = None
    failure_reason: McpServerStartupFailureReason | None = None
    name: str
    status: McpServerStartupState
    thread_id: str | None = None


class ReasoningSummaryPartAddedNotification(ProtocolModel):
    item_id: str
    summary_index: int
    thread_id: str
    turn_id: str


class ReasoningSummaryTextDeltaNotification(ProtocolModel):
    delta: str
    item_id: str
    summary_index: int
    thread_id: str
    turn_id: str


class RemoteControlStatusChangedNotification(ProtocolModel):
    """Current remote-control connection status and remote identity exposed to clients."""

    environment_id: str | None = None
    installation_id: str
    server_name: str
    status: RemoteControlConnectionStatus


class ServerNotificationAccountRateLimitsUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["account/rateLimits/updated"] = TAG
    params: AccountRateLimitsUpdatedNotification


class ServerNotificationConfigWarning(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["configWarning"] = TAG
    params: ConfigWarningNotification


class ServerNotificationDeprecationNotice(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["deprecationNotice"] = TAG
    params: DeprecationNoticeNotification


class ServerNotificationError(ProtocolModel):
    """NEW NOTIFICATIONS"""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["error"] = TAG
    params: ErrorNotification


class ServerNotificationItemCommandExecutionOutputDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/commandExecution/outputDelta"] = TAG
    params: CommandExecutionOutputDeltaNotification


class ServerNotificationItemReasoningSummaryPartAdded(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/reasoning/summaryPartAdded"] = TAG
    params: ReasoningSummaryPartAddedNotification


class ServerNotificationItemReasoningSummaryTextDelta(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["item/reasoning/summaryTextDelta"] = TAG
    params: ReasoningSummaryTextDeltaNotification


class ServerNotificationMcpServerStartupStatusUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["mcpServer/startupStatus/updated"] = TAG
    params: McpServerStatusUpdatedNotification


class ServerNotificationRemoteControlStatusChanged(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["remoteControl/status/changed"] = TAG
    params: RemoteControlStatusChangedNotification


class ServerRequestResolvedNotification(ProtocolModel):
    request_id: RequestId
    thread_id: str


class ServerNotificationServerRequestResolved(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["serverRequest/resolved"] = TAG
    params: ServerRequestResolvedNotification


class ThreadReadStateChangedNotification(ProtocolModel):
    """Only in Codex 0.177.4."""

    read_state: ThreadReadState
    thread_id: str


class ServerNotificationThreadReadStateChanged(ProtocolModel):
    """Only in Codex 0.177.4."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["thread/readState/changed"] = TAG
    params: ThreadReadStateChangedNotification


class TurnDiffUpdatedNotification(ProtocolModel):
    """Notification that the turn-level unified diff has changed. Contains the latest aggregated diff across all file changes in the turn."""

    diff: str
    thread_id: str
    turn_id: str


class ServerNotificationTurnDiffUpdated(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["turn/diff/updated"] = TAG
    params: TurnDiffUpdatedNotification


class WarningNotification(ProtocolModel):
    message: str
    """Concise warning message for the user."""
    thread_id: str | None = None
    """Optional thread target when the warning applies to a specific thread."""


class ServerNotificationWarning(ProtocolModel):
    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["warning"] = TAG
    params: WarningNotification


class ThreadBackgroundTerminalsCleanResponse(ProtocolModel):
    pass


class ThreadReadResponse(ProtocolModel):
    read_state: ThreadReadState | None = None
    """Local receipt. Null means this thread's durable read state is unavailable.

    Only in Codex 0.177.4."""
    thread: Thread


ThreadUnsubscribeStatus: TypeAlias = OpenEnum[Literal["notLoaded", "notSubscribed", "unsubscribed"]]


class ThreadUnsubscribeResponse(ProtocolModel):
    status: ThreadUnsubscribeStatus


class TurnInterruptResponse(ProtocolModel):
    pass
