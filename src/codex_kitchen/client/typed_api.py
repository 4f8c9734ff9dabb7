"""The generated API. Whatever could change a thread's settings takes the client's own way."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

from codex_contracts import protocol as p
from codex_contracts.api import AsyncApi
from codex_kitchen.client import commands
from codex_kitchen.client.codex import folder_of
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.thread import AsyncThread
from codex_kitchen.client.turn import AsyncTurn
from codex_kitchen.tasks import finish

if TYPE_CHECKING:
    from codex_kitchen.client.app_server import AppServer
    from codex_kitchen.client.codex import AsyncCodex

# A thread's policy is fixed when it is attached, and a mode carries a model of its own.
_FIXED = {
    "approval_policy",
    "approvals_reviewer",
    "collaboration_mode",
    "cwd",
    "environments",
    "permissions",
    "runtime_workspace_roots",
    "sandbox_policy",
}
_REFUSED = {
    "turn/start": _FIXED,
    "thread/settings/update": _FIXED,
    "turn/settings/update": _FIXED | {"model", "effort"},
    # These would resume a thread other than the one named, or run it somewhere else.
    "thread/start": {"environments"},
    "thread/resume": {"history", "path"},
    "thread/fork": {"path"},
}
_NEED_ATTACHING = {
    "turn/start",
    "turn/steer",
    "turn/interrupt",
    "turn/settings/update",
    "thread/settings/update",
    "thread/compact/start",
    "thread/queue/start",
    "review/start",
}
_DETACHING = {"thread/archive", "thread/delete", "thread/unsubscribe"}


class GuardedApi(AsyncApi):
    def __init__(self, codex: AsyncCodex) -> None:
        self._codex = codex

    async def _call(self, method: str, params: Any, timeout: float | None) -> Any:
        pool = self._codex._pool
        if method in _REFUSED:
            _check_fields(method, params)
        if method in ("thread/start", "thread/resume", "thread/fork"):
            return (await self._codex._attach(method, params, timeout))[1].response
        if method == "command/exec":
            params = params.model_copy(update={"cwd": folder_of(params.cwd)})
            server = await pool.get(params.cwd, launched_there=True)
            return await commands.execute(server, params, timeout=timeout)
        thread_id = getattr(params, "thread_id", None)
        running = [s for s in pool.servers if getattr(params, "process_id", None) in s.commands]
        server = pool.holding(thread_id) or next(iter(running), None) or await pool.get()
        thread = server.threads.get(str(thread_id))
        if thread:
            return await _call_on(thread, server, method, params, timeout)
        if method in _NEED_ATTACHING:
            pool.shared.quarantine.check()
            raise CodexError(
                "CODEX_INVALID_REQUEST",
                f"{method} needs a thread that this client has attached. Resume it first.",
            )
        return await server.call(method, params, timeout)


def _check_fields(method: str, params: p.ProtocolModel) -> None:
    given = {name for name in params.model_fields_set if getattr(params, name) is not None}
    # A field that no pinned Codex has could be anything.
    if refused := given & (_REFUSED[method] | set(params.model_extra or ())):
        raise CodexError(
            "CODEX_INVALID_REQUEST",
            f"{method} may not carry `{min(refused)}`, whose effect could not be checked. Set a "
            "policy by starting, resuming or forking a thread, and a model for the next turn.",
        )


async def _call_on(
    thread: AsyncThread, server: AppServer, method: str, params: Any, timeout: float | None
) -> Any:
    turn = thread._turn
    if method == "turn/start":
        return await thread._admit(params, AsyncTurn(server, thread.id, None, False), timeout)
    if method == "turn/interrupt" and turn and turn.id == params.turn_id:
        await turn.interrupt()
        return p.TurnInterruptResponse()
    if method == "thread/settings/update":
        return await finish(_update_settings(thread, server, params, timeout))
    if method in ("review/start", "thread/compact/start", "thread/queue/start"):
        return await _start_other_work(thread, server, method, params, timeout)
    if method in _DETACHING:
        await thread.interrupt()
    response = await server.call(method, params, timeout)
    if method in _DETACHING:
        server.threads.pop(thread.id, None)
    return response


async def _update_settings(
    thread: AsyncThread,
    server: AppServer,
    params: p.ThreadSettingsUpdateParams,
    timeout: float | None,
) -> Any:
    """To the reconciler, this is a turn that ends as soon as it is accepted."""
    reconciler = thread._reconciler
    await thread._claim()
    try:
        thread.select(model=params.model, effort=params.effort)
        reconciler.admit(pair := thread.selection)
        request = params.model_copy(update=pair._asdict())
        response = await server.call("thread/settings/update", request, timeout)
        reconciler.accept()
        reconciler.checkpoint()
        reconciler.complete()
        return response
    except CodexError as error:
        if error.code != "CODEX_RPC_TIMEOUT":  # Then it may yet take effect.
            reconciler.refuse()
        raise
    finally:
        thread._admitting = False


async def _start_other_work(
    thread: AsyncThread, server: AppServer, method: str, params: Any, timeout: float | None
) -> Any:
    """It runs as a turn. Keep ours out until Codex has said so, or they would be merged."""
    server.shared.quarantine.check()
    await thread._claim()
    started = thread._turns_started
    try:
        response = await server.call(method, params, timeout)
        if getattr(response, "review_thread_id", thread.id) == thread.id:
            deadline = asyncio.get_running_loop().time() + server.connection.timeout
            while thread._turns_started == started and not server.connection.error:
                if asyncio.get_running_loop().time() > deadline:
                    break
                await asyncio.sleep(0.005)
        return response
    finally:
        thread._admitting = False
