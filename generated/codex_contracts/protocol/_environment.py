# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, OpenEnum, ProtocolModel
from codex_contracts.protocol._values import RequestId


class EnvironmentSkillsParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    required: list[str] | None = None
    """Exact catalog names that must be available from this environment."""


class EnvironmentAddParams(ProtocolModel):
    auth_bearer_token: str | None = None
    """Optional raw bearer token for executor authentication, including reconnects. Requires a secure transport or a loopback destination.

    Only in Codex 0.177.4."""
    connect_timeout_ms: Annotated[int | None, Field(ge=0)] = None
    """Optional WebSocket connection timeout. The server default applies when omitted."""
    environment_id: str
    exec_server_url: str
    skills: EnvironmentSkillsParams | None = None
    """Required skills supplied by this environment, checked before model inference.

    Only in Codex 0.177.4."""
    websocket_request_id: str | None = None
    """Optional X-Request-ID for the direct WebSocket upgrade, including reconnects. Requires a secure transport or a loopback destination.

    Only in Codex 0.177.4."""


class ClientRequestEnvironmentAdd(ProtocolModel):
    """Adds or replaces a remote environment by id for later selection."""

    id: RequestId
    method: Literal["environment/add"] = TAG
    params: EnvironmentAddParams


class EnvironmentInfoParams(ProtocolModel):
    environment_id: str


class ClientRequestEnvironmentInfo(ProtocolModel):
    """Reads information from a configured execution environment."""

    id: RequestId
    method: Literal["environment/info"] = TAG
    params: EnvironmentInfoParams


class EnvironmentStatusParams(ProtocolModel):
    """Parameters for reading the current status of one configured environment."""

    environment_id: str
    """Environment id to inspect."""


class ClientRequestEnvironmentStatus(ProtocolModel):
    """Reads the current status of a configured execution environment."""

    id: RequestId
    method: Literal["environment/status"] = TAG
    params: EnvironmentStatusParams


class EnvironmentAddResponse(ProtocolModel):
    pass


class EnvironmentShellInfo(ProtocolModel):
    name: str
    """Stable shell name, for example `zsh`, `bash`, `powershell`, `sh`, or `cmd`."""
    path: str
    """Target-native shell executable path or command name."""


PathUri: TypeAlias = str


class EnvironmentInfoResponse(ProtocolModel):
    cwd: PathUri | None = None
    """Default working directory reported by the environment, as a canonical file URI."""
    shell: EnvironmentShellInfo


EnvironmentStatusKind: TypeAlias = OpenEnum[Literal["ready", "pending", "disconnected", "unknown"]]
"""Current status observed by app-server without starting or recovering an environment.

For a currently ready remote environment, app-server asks the existing exec-server connection for `environment/status` without allowing recovery.

- `ready`: The environment is local, or an already-connected remote exec-server answered `environment/status` over its existing initialized connection.
- `pending`: The configured environment has no ready connection and no observed connection failure. This includes lazy environments that have never been started and initial startup that has not finished.
- `disconnected`: A connection attempt, prior connection, or fail-fast `environment/status` probe observed a failure. This does not promise the failure is terminal: later normal environment use may recover it. This call does not trigger recovery; `error` contains the observed reason.
- `unknown`: The requested environment id is not configured in app-server."""


class EnvironmentStatusResponse(ProtocolModel):
    """Current status for the requested environment."""

    error: str | None = None
    """Human-readable detail for `disconnected` and `unknown`; omitted for other statuses."""
    status: EnvironmentStatusKind
    """Current status observed without starting or recovering the environment."""
