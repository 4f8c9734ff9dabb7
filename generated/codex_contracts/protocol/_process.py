# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._common import AbsolutePathBuf, RequestId
from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, ProtocolModel


class ProcessKillParams(ProtocolModel):
    """Terminate a running `process/spawn` session."""

    process_handle: str
    """Client-supplied, connection-scoped `processHandle` from `process/spawn`."""


class ClientRequestProcessKill(ProtocolModel):
    """Terminate a running `process/spawn` session by client-supplied `processHandle`."""

    id: RequestId
    method: Literal["process/kill"] = TAG
    params: ProcessKillParams


class ProcessTerminalSize(ProtocolModel):
    """PTY size in character cells for `process/spawn` PTY sessions."""

    cols: Annotated[int, Field(ge=0)]
    """Terminal width in character cells."""
    rows: Annotated[int, Field(ge=0)]
    """Terminal height in character cells."""


class ProcessResizePtyParams(ProtocolModel):
    """Resize a running PTY-backed `process/spawn` session."""

    process_handle: str
    """Client-supplied, connection-scoped `processHandle` from `process/spawn`."""
    size: ProcessTerminalSize
    """New PTY size in character cells."""


class ClientRequestProcessResizePty(ProtocolModel):
    """Resize a running PTY-backed `process/spawn` session by client-supplied `processHandle`."""

    id: RequestId
    method: Literal["process/resizePty"] = TAG
    params: ProcessResizePtyParams


class ProcessSpawnParams(ProtocolModel):
    """Spawn a standalone process (argv vector) without a Codex sandbox on the host where the app server is running.

    `process/spawn` returns after the process has started and the connection-scoped `processHandle` has been registered. Process output and exit are reported via `process/outputDelta` and `process/exited` notifications."""

    command: list[str]
    """Command argv vector. Empty arrays are rejected."""
    cwd: AbsolutePathBuf
    """Absolute working directory for the process."""
    env: dict[str, str | None] | None = None
    """Optional environment overrides merged into the app-server process environment.

    Matching names override inherited values. Set a key to `null` to unset an inherited variable."""
    output_bytes_cap: Annotated[int | None, Field(ge=0)] = None
    """Optional per-stream stdout/stderr capture cap in bytes.

    When omitted, the server default applies. Set to `null` to disable the cap."""
    process_handle: str
    """Client-supplied, connection-scoped process handle.

    Duplicate active handles are rejected on the same connection. The same handle can be reused after the prior process exits."""
    size: ProcessTerminalSize | None = None
    """Optional initial PTY size in character cells. Only valid when `tty` is true."""
    stream_stdin: Omittable[bool] = None
    """Allow follow-up `process/writeStdin` requests to write stdin bytes."""
    stream_stdout_stderr: Omittable[bool] = None
    """Stream stdout/stderr via `process/outputDelta` notifications.

    Streamed bytes are not duplicated into the `process/exited` notification."""
    timeout_ms: int | None = None
    """Optional timeout in milliseconds.

    When omitted, the server default applies. Set to `null` to disable the timeout."""
    tty: Omittable[bool] = None
    """Enable PTY mode.

    This implies `streamStdin` and `streamStdoutStderr`."""


class ClientRequestProcessSpawn(ProtocolModel):
    """Spawn a standalone process (argv vector) without a Codex sandbox."""

    id: RequestId
    method: Literal["process/spawn"] = TAG
    params: ProcessSpawnParams


class ProcessWriteStdinParams(ProtocolModel):
    """Write stdin bytes to a running `process/spawn` session, close stdin, or both."""

    close_stdin: Omittable[bool] = None
    """Close stdin after writing `deltaBase64`, if present."""
    delta_base64: str | None = None
    """Optional base64-encoded stdin bytes to write."""
    process_handle: str
    """Client-supplied, connection-scoped `processHandle` from `process/spawn`."""


class ClientRequestProcessWriteStdin(ProtocolModel):
    """Write stdin bytes to a running `process/spawn` session or close stdin."""

    id: RequestId
    method: Literal["process/writeStdin"] = TAG
    params: ProcessWriteStdinParams


class ProcessExitedNotification(ProtocolModel):
    """Final process exit notification for `process/spawn`."""

    exit_code: int
    """Process exit code."""
    output_drain_timed_out: bool | None = None
    """Whether output collection hit its post-exit deadline before seeing EOF or reaching the requested byte cap on either stream. Older servers omit this field.

    Only in Codex 0.177.4."""
    process_handle: str
    """Client-supplied, connection-scoped `processHandle` from `process/spawn`."""
    stderr: str
    """Buffered stderr capture.

    Empty when stderr was streamed via `process/outputDelta`."""
    stderr_cap_reached: bool
    """Whether stderr reached `outputBytesCap`.

    In streaming mode, stderr is empty and cap state is also reported on the final stderr `process/outputDelta` notification."""
    stdout: str
    """Buffered stdout capture.

    Empty when stdout was streamed via `process/outputDelta`."""
    stdout_cap_reached: bool
    """Whether stdout reached `outputBytesCap`.

    In streaming mode, stdout is empty and cap state is also reported on the final stdout `process/outputDelta` notification."""


class ProcessKillResponse(ProtocolModel):
    """Empty success response for `process/kill`."""


ProcessOutputStream: TypeAlias = OpenEnum[Literal["stdout", "stderr"]]
"""Stream label for `process/outputDelta` notifications.

- `stdout`: stdout stream. PTY mode multiplexes terminal output here.
- `stderr`: stderr stream."""


class ProcessOutputDeltaNotification(ProtocolModel):
    """Base64-encoded output chunk emitted for a streaming `process/spawn` request."""

    cap_reached: bool
    """True on the final streamed chunk for this stream when output was truncated by `outputBytesCap`."""
    delta_base64: str
    """Base64-encoded output bytes."""
    process_handle: str
    """Client-supplied, connection-scoped `processHandle` from `process/spawn`."""
    stream: ProcessOutputStream
    """Output stream this chunk belongs to."""


class ProcessResizePtyResponse(ProtocolModel):
    """Empty success response for `process/resizePty`."""


class ProcessSpawnResponse(ProtocolModel):
    """Successful response for `process/spawn`."""


class ProcessWriteStdinResponse(ProtocolModel):
    """Empty success response for `process/writeStdin`."""


class ServerNotificationProcessExited(ProtocolModel):
    """Final exit notification for a `process/spawn` session."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["process/exited"] = TAG
    params: ProcessExitedNotification


class ServerNotificationProcessOutputDelta(ProtocolModel):
    """Stream base64-encoded stdout/stderr chunks for a running `process/spawn` session."""

    emitted_at_ms: Omittable[int] = None
    """Unix timestamp (in milliseconds) when app-server emitted this notification."""
    method: Literal["process/outputDelta"] = TAG
    params: ProcessOutputDeltaNotification
