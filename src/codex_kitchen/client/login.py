"""Whether Codex has the login that its provider needs."""

from collections.abc import Mapping

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError


def require_login(account: p.GetAccountResponse, environment: Mapping[str, str]) -> None:
    if account.account or not account.requires_openai_auth:
        return
    remedy = ". Run `codex login`."
    for name in ("OPENAI_API_KEY", "CODEX_API_KEY"):
        if environment.get(name):
            remedy = (
                f", and its app-server does not read {name}. "
                f"To use that key, run `printenv {name} | codex login --with-api-key`."
            )
    raise CodexError("CODEX_NOT_LOGGED_IN", f"Codex is not logged in{remedy}")
