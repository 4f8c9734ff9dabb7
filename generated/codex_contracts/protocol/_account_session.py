# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from codex_contracts.protocol._runtime import TAG, Omittable, OpenEnum, OpenUnion, ProtocolModel
from codex_contracts.protocol._values import RequestId

AccountSessionWorkspaceKind: TypeAlias = OpenEnum[Literal["personal", "workspace"]]
"""Only in Codex 0.177.4."""


class AccountSessionWorkspace(ProtocolModel):
    """Only in Codex 0.177.4."""

    account_id: str
    image_url: str | None = None
    kind: AccountSessionWorkspaceKind | None = None
    name: str | None = None


class AccountSession(ProtocolModel):
    """Only in Codex 0.177.4."""

    display_name: str | None = None
    email: str | None = None
    image_url: str | None = None
    is_active: bool
    last_used_at: int
    selected_workspace_account_id: str | None = None
    session_id: str
    user_id: str | None = None
    workspaces: list[AccountSessionWorkspace]


class AccountSessionsListParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    refresh_workspace_metadata: Omittable[bool] = None


class AccountSessionsResponse(ProtocolModel):
    """Only in Codex 0.177.4."""

    active_session_id: str | None = None
    sessions: list[AccountSession]


class AccountSessionsSwitchParams(ProtocolModel):
    """Only in Codex 0.177.4."""

    account_id: str
    """Workspace to select within that login; this is not a user identifier."""
    allow_browser_login: Omittable[bool] = None
    """Allow Core to start browser sign-in if this session needs SSO for the workspace."""
    session_id: str
    """Opaque active-login identifier returned by accountSession/list."""


class AccountSessionsSwitchResponseAuthUrl(ProtocolModel):
    """Open the URL and await account/login/completed for this login ID."""

    auth_url: Annotated[str, Field(alias="auth_url")]
    login_id: Annotated[str, Field(alias="login_id")]


class AccountSessionsSwitchResponseSessions(ProtocolModel):
    active_session_id: str | None = None
    sessions: list[AccountSession]


class UnknownAccountSessionsSwitchResponse(ProtocolModel):
    """A variant of AccountSessionsSwitchResponse that no pinned release has. All of its content is kept."""


AccountSessionsSwitchResponse: TypeAlias = Annotated[
    AccountSessionsSwitchResponseSessions
    | AccountSessionsSwitchResponseAuthUrl
    | UnknownAccountSessionsSwitchResponse,
    OpenUnion(keys=("auth_url", "login_id", "sessions")),
]
"""Only in Codex 0.177.4."""


class ClientRequestAccountSessionList(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["accountSession/list"] = TAG
    params: AccountSessionsListParams


class ClientRequestAccountSessionSwitch(ProtocolModel):
    """Only in Codex 0.177.4."""

    id: RequestId
    method: Literal["accountSession/switch"] = TAG
    params: AccountSessionsSwitchParams
