"""The one way to `thread/start`, `thread/resume` and `thread/fork`."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from codex_contracts import protocol as p
from codex_contracts.methods import CLIENT_METHODS
from codex_kitchen import paths
from codex_kitchen.client import wire
from codex_kitchen.client.errors import CodexError, Diagnosis
from codex_kitchen.client.login import require_login
from codex_kitchen.client.rpc.app_server import AppServer
from codex_kitchen.client.rpc.connection import Exchange, RpcError
from codex_kitchen.client.rpc.pool import Pool, folder_of
from codex_kitchen.client.safety import asking, profiles
from codex_kitchen.client.safety.asking import AttachParams
from codex_kitchen.client.safety.attachment import parse_attachment
from codex_kitchen.client.safety.checkpoints import Checkpoint
from codex_kitchen.client.safety.managed import Requirements
from codex_kitchen.client.threads.selection import Selector
from codex_kitchen.client.threads.thread_state import ThreadState
from codex_kitchen.tasks import finish

# Codex's own default.
_MCP_START_UP_SECONDS = 30


def _may_write(params: AttachParams) -> bool:
    return bool(params.permissions) or params.sandbox not in (None, "read-only")


async def attach(
    pool: Pool, method: str, params: AttachParams, timeout: float | None = None
) -> ThreadState:
    if isinstance(params, p.ThreadStartParams):
        cwd = folder_of(params.cwd)
        async with pool.lease(launched_in=cwd if _may_write(params) else None) as server:
            return await _attach(server, method, params, cwd, timeout)
    source = params.thread_id
    async with pool.lock(source), pool.lease(pool.holding(source)) as server:
        folder = params.cwd or (await _read(server, source)).cwd
        return await _attach(server, method, params, folder_of(folder), timeout)


async def _attach(
    server: AppServer, method: str, params: AttachParams, cwd: str, timeout: float | None
) -> ThreadState:
    """Spell out the whole policy, send it, and hold the answer to it."""
    read, account, requirements, catalog = await asyncio.gather(
        server.call("config/read", p.ConfigReadParams(cwd=cwd)),
        server.call("account/read", p.GetAccountParams()),
        server.connection.request(Exchange("configRequirements/read", None, Requirements.read)),
        _pages(server, "model/list", p.ModelListParams(include_hidden=True)),
    )
    config: p.Config = read.config
    overrides = dict(params.config or {})

    def setting(key: str) -> Any:
        return getattr(params, key, None) or overrides.get(key) or getattr(config, key, None)

    usual_provider = config.model_provider or "openai"
    provider = setting("model_provider") or "openai"
    if provider == usual_provider:
        require_login(account, server.shared.environment)
    custom = provider != "openai" or bool(setting("openai_base_url"))
    selector = Selector(catalog, config.model, config.model_reasoning_effort, custom)
    model = overrides.get("model") if params.model is None else params.model
    selector = selector.preferring(model, overrides.pop("model_reasoning_effort", None))
    pair = selector.pair
    reviewer = params.approvals_reviewer or overrides.get("approvals_reviewer")
    approvals = requirements.approvals(
        pair.model, params.approval_policy, reviewer, config.approvals_reviewer
    )
    selector = replace(selector, check=partial(requirements.check_model, approvals.reviewer))
    policy = asking.policy_of(params, cwd, overrides, provider, approvals)
    home = paths.codex_home(server.shared.environment)
    policy = asking.with_users_denials(policy, overrides, config.to_wire(), home)
    policy = asking.within(requirements, policy, pair.model)
    # So that commands stay in Codex's process tree, whatever they are allowed to inherit.
    tree = server.connection.transport.tree.variable
    asking.set_default(overrides, f"shell_environment_policy.set.{tree}", "1")
    explicit = {
        "model": pair.model,
        "model_provider": provider,
        "approval_policy": policy.approval_policy,
        "approvals_reviewer": policy.reviewer,
        "sandbox": None if policy.profile else params.sandbox or "read-only",
        "permissions": policy.profile,
        "runtime_workspace_roots": list(policy.roots),
        "config": overrides,
        # Naming the folder of a writable start would make Codex trust that project for good.
        # The server was launched there instead.
        "cwd": None if method == "thread/start" and _may_write(params) else cwd,
    }
    request = wire.encode(params.model_copy(update=explicit))
    if method == "thread/resume" and not isinstance(params, p.ThreadStartParams):
        await _unload(server, params.thread_id)

    if timeout is None:
        timeout = server.connection.timeout + _start_up_allowance(config, overrides)

    def on_result(result: object) -> ThreadState:
        thread = ThreadState(server, parse_attachment(method, result, policy), selector)
        server.adopt(thread)
        return thread

    async def send() -> ThreadState:
        with server.attaching():
            exchange = Exchange(method, request, on_result)
            wire.prepare_soon(CLIENT_METHODS[method].response, "TurnStartParams")
            thread: ThreadState = await server.connection.request(exchange, timeout)
        await server.connection.checkpoint(
            Checkpoint("thread-initialized", tree, method, thread.id, None, *pair)
        )
        proxy = overrides.get("features.network_proxy")
        if proxy is True or (isinstance(proxy, dict) and proxy.get("enabled")):
            await _require_proxy(server, thread)
        return thread

    sending = asyncio.create_task(send())
    try:
        return await finish(sending)
    except asyncio.CancelledError:
        if not (sending.cancelled() or sending.exception()):
            with suppress(CodexError):
                await sending.result().close()  # Nobody else could.
        raise


def _start_up_allowance(config: p.Config, overrides: dict[str, Any]) -> float:
    """Codex answers only once its required MCP servers have started, or have run out of time."""
    tables = ((config.model_extra or {}).get("mcp_servers"), overrides.get("mcp_servers"))
    servers = [server for table in tables if isinstance(table, dict) for server in table.values()]
    limits = (
        server.get("startup_timeout_sec") or _MCP_START_UP_SECONDS
        for server in servers
        if isinstance(server, dict) and server.get("required")
    )
    return max(limits, default=0)


async def _pages(server: AppServer, method: str, params: p.ProtocolModel) -> list[Any]:
    found: list[Any] = []
    cursors: list[str | None] = [None]
    for cursor in cursors:
        page = await server.call(method, params.model_copy(update={"cursor": cursor}))
        found += page.data
        if page.next_cursor not in cursors and page.data:
            cursors.append(page.next_cursor)
    return found


async def _require_proxy(server: AppServer, thread: ThreadState) -> None:
    """Without it, a profile that lists hosts has the whole network. No attachment tells."""
    listing = p.ExperimentalFeatureListParams(thread_id=thread.id, limit=1000)
    try:
        features = await _pages(server, "experimentalFeature/list", listing)
        if not any(each.name == "network_proxy" and each.enabled for each in features):
            raise CodexError("CODEX_INVALID_REQUEST", profiles.NO_PROXY, Diagnosis("requirements"))
    except CodexError:
        with suppress(CodexError):
            await thread.close()
        raise


async def _read(server: AppServer, thread_id: str) -> p.Thread:
    read = await server.call("thread/read", p.ThreadReadParams(thread_id=thread_id))
    thread: p.Thread = read.thread
    return thread


async def _unload(server: AppServer, thread_id: str) -> None:
    """Codex applies a resume's policy only to a thread that is idle and has no subscriber."""
    if thread_id not in server.loaded:
        return
    attached = server.threads.get(thread_id)
    if attached.is_working if attached else thread_id in server.activity.running:
        message = "The thread has a turn running. Wait for it or interrupt it, then resume."
        raise CodexError("CODEX_THREAD_BUSY", message)
    if attached:
        await attached.close()
    else:
        await server.call("thread/unsubscribe", p.ThreadUnsubscribeParams(thread_id=thread_id))
    if (await _read(server, thread_id)).status.type not in ("idle", "notLoaded"):
        # After a failed turn it stays in memory, and only archiving it gets it out.
        await finish(_archive_and_restore(server, thread_id))


async def _archive_and_restore(server: AppServer, thread_id: str) -> None:
    """Archiving takes a thread's sub-agents along, and an old Codex leaves them there."""
    listing = p.ThreadListParams(ancestor_thread_id=thread_id, model_providers=[])
    family = [thread_id, *(each.id for each in await _pages(server, "thread/list", listing))]
    await server.call("thread/archive", p.ThreadArchiveParams(thread_id=thread_id))
    for each in family:
        # It may be back already, or be back but unreadable. If it is not, the resume says so.
        with suppress(RpcError):
            await server.call("thread/unarchive", p.ThreadUnarchiveParams(thread_id=each))
