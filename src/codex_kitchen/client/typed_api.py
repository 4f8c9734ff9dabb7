"""The generated API. Whatever could change a thread's settings takes the client's own way."""

from typing import Any

from codex_contracts import protocol as p
from codex_contracts.api import AsyncApi
from codex_kitchen.client.errors import invalid
from codex_kitchen.client.rpc import commands
from codex_kitchen.client.rpc.pool import Pool, folder_of
from codex_kitchen.client.threads import attaching
from codex_kitchen.client.threads.thread_state import ThreadState
from codex_kitchen.client.threads.turn_state import TurnState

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
    "thread/sample": {"model", "effort"},
    # These would run a thread other than the one named, or run it somewhere else.
    "thread/start": {"environments"},
    "thread/resume": {"history", "path"},
    "thread/fork": {"path"},
    "thread/environment/attach": {"environment_id"},
}
# Each of these runs as a turn.
_OTHER_TURNS = {"review/start", "thread/compact/start", "thread/queue/start", "thread/shellCommand"}
# These use the thread's pair, at once or later.
_ON_SELECTION = {"thread/goal/set", "thread/queue/add", "thread/revert", "thread/sample"}
# These start or change work, which only an attached thread's policy covers.
_NEED_ATTACHING = {
    *_OTHER_TURNS,
    *_ON_SELECTION,
    "thread/realtime/start",
    "thread/settings/update",
    "turn/interrupt",
    "turn/settings/update",
    "turn/start",
    "turn/steer",
}
_DETACHING = {"thread/archive", "thread/delete", "thread/unsubscribe"}
# All that a quarantine lets through.
_STOPPING = _DETACHING | {
    "command/exec/terminate",
    "process/kill",
    "thread/backgroundTerminals/clean",
    "thread/backgroundTerminals/terminate",
    "thread/goal/clear",
    "thread/realtime/stop",
    "turn/interrupt",
}


class GuardedApi(AsyncApi):
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def _call(self, method: str, params: Any, timeout: float | None) -> Any:
        return await call(self._pool, method, params, timeout)


async def call(pool: Pool, method: str, params: Any, timeout: float | None) -> Any:
    if method not in _STOPPING:
        pool.shared.quarantine.check()
    if method in _REFUSED:
        _check_fields(method, params)
    if method in ("thread/start", "thread/resume", "thread/fork"):
        return (await attaching.attach(pool, method, params, timeout)).attachment.response
    if method == "command/exec":
        params = params.model_copy(update={"cwd": folder_of(params.cwd)})
        async with pool.lease(launched_in=params.cwd) as server:
            return await commands.execute(server, params, timeout=timeout)
    thread_id = getattr(params, "thread_id", None)
    running = (s for s in pool.servers if getattr(params, "process_id", None) in s.commands)
    near = folder_of(params.cwd) if method == "config/read" and params.cwd else None
    async with pool.lease(pool.holding(thread_id) or next(running, None), near=near) as server:
        server.require(method)
        if isinstance(thread := server.threads.get(str(thread_id)), ThreadState):
            return await _call_on(thread, method, params, timeout)
        if method in _NEED_ATTACHING:
            raise invalid(f"{method} needs a thread that this client has attached. Resume it.")
        return await server.call(method, params, timeout)


def _check_fields(method: str, params: p.ProtocolModel) -> None:
    given = {name for name in params.model_fields_set if getattr(params, name) is not None}
    # A field that no pinned Codex has could be anything.
    if refused := given & _REFUSED[method] | set(params.model_extra or ()):
        raise invalid(
            f"{method} may not carry `{min(refused)}`, whose effect could not be checked. Set a "
            "policy by starting, resuming or forking a thread, and a model for the next turn."
        )


async def _call_on(thread: ThreadState, method: str, params: Any, timeout: float | None) -> Any:
    server = thread.server
    if method == "turn/start":
        return await thread.admit(params, TurnState(server, thread.id), timeout)
    if method == "turn/interrupt":
        ours = thread.turn.id if thread.turn and not thread.turn.done else None
        if params.turn_id not in (ours, server.activity.running.get(thread.id)):
            raise invalid("That turn is not running. Give the id of its `turn/started`.")
        await thread.interrupt()
        return p.TurnInterruptResponse()
    if method == "thread/settings/update":
        return await thread.update_settings(params, timeout)
    if method == "review/start" and params.delivery not in (None, "inline"):
        raise invalid("A detached review would run on a thread that nobody checked. Fork first.")
    if method == "thread/goal/set" and not thread.attachment.policy.goals:
        raise invalid('Goals are off. Attach the thread with config={"features.goals": True}.')
    # During a turn, a shell command joins it.
    if method in _OTHER_TURNS and not (method == "thread/shellCommand" and thread.is_working):
        return await thread.start_other(method, params, timeout)
    if method in _ON_SELECTION:
        return await thread.call_on_selection(method, params, timeout)
    if method in _DETACHING:
        return await thread.detach(method, params, timeout)
    return await server.call(method, params, timeout)
