"""The one way to `thread/start`, `thread/resume` and `thread/fork`."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from codex_contracts import protocol as p
from codex_kitchen.client.app_server import AppServer
from codex_kitchen.client.attachment import Attachment, parse_attachment
from codex_kitchen.client.checkpoints import Checkpoint
from codex_kitchen.client.connection import Exchange
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.policy import Policy, Sandbox
from codex_kitchen.client.selection import Selector
from codex_kitchen.client.thread import AsyncThread
from codex_kitchen.tasks import finish

AttachParams: TypeAlias = "p.ThreadStartParams | p.ThreadResumeParams | p.ThreadForkParams"

SANDBOX_TYPES = {
    "read-only": "readOnly",
    "workspace-write": "workspaceWrite",
    "danger-full-access": "dangerFullAccess",
}
_WRITING = "sandbox_workspace_write"


def may_write(params: AttachParams) -> bool:
    return bool(params.permissions) or params.sandbox not in (None, "read-only")


async def attach(
    server: AppServer, method: str, params: AttachParams, cwd: str, timeout: float | None
) -> tuple[AsyncThread, Attachment]:
    """Spell out the whole policy, send it, and hold the answer to it."""
    read, account, limits, catalog = await asyncio.gather(
        server.call("config/read", p.ConfigReadParams(cwd=cwd)),
        server.call("account/read", p.GetAccountParams()),
        server.call("configRequirements/read"),
        _catalog(server),
    )
    config: p.Config = read.config
    overrides = dict(params.config or {})

    def setting(key: str) -> Any:
        return getattr(params, key, None) or overrides.get(key) or getattr(config, key, None)

    usual_provider = config.model_provider or "openai"
    provider = setting("model_provider") or "openai"
    if provider == usual_provider and account.requires_openai_auth and not account.account:
        raise CodexError("CODEX_NOT_LOGGED_IN", "Codex is not logged in. Run `codex login`.")
    custom = provider != "openai" or bool(setting("openai_base_url"))
    selector = Selector(catalog, config.model, config.model_reasoning_effort, custom)
    model = overrides.get("model") if params.model is None else params.model
    wanted = model, overrides.pop("model_reasoning_effort", None)
    pair = selector.select(*wanted)
    policy = _policy(params, cwd, overrides, provider, setting("approvals_reviewer") or "user")
    _check_allowed(policy, limits.requirements)
    if method == "thread/resume":
        await _unload(server, params.thread_id)  # type: ignore[union-attr]

    # So that commands stay in Codex's process tree, whatever they are allowed to inherit.
    tree = server.connection.transport.tree.variable
    overrides[f"shell_environment_policy.set.{tree}"] = "1"
    explicit = {
        "model": pair.model,
        "model_provider": provider,
        "approval_policy": policy.approval_policy,
        "approvals_reviewer": policy.reviewer,
        "sandbox": None if policy.profile else params.sandbox or "read-only",
        "runtime_workspace_roots": list(policy.roots),
        "config": overrides,
        # Naming the folder of a writable start would make Codex trust that project for good.
        # The server was launched there instead.
        "cwd": None if method == "thread/start" and may_write(params) else cwd,
    }
    thread = AsyncThread(server, "", policy, selector)
    thread._wanted = wanted

    def on_result(result: object) -> Attachment:
        attachment = parse_attachment(method, result, policy)
        thread.id, thread._policy = attachment.response.thread.id, attachment.policy
        server.adopt(thread)
        thread._reconciler.attach(attachment.evidence)
        return attachment

    async def send() -> Attachment:
        exchange = Exchange(method, params.model_copy(update=explicit).to_wire(), on_result)
        server.attaching += 1
        try:
            attachment: Attachment = await server.connection.request(exchange, timeout)
        finally:
            server.attachment_ended()
        await server.connection.checkpoint(
            Checkpoint("thread-initialized", tree, method, thread.id, None, *pair)
        )
        return attachment

    return thread, await finish(send())


async def _catalog(server: AppServer) -> list[p.Model]:
    models: list[p.Model] = []
    cursors: list[str | None] = [None]
    for cursor in cursors:
        params = p.ModelListParams(cursor=cursor, include_hidden=True)
        page: p.ModelListResponse = await server.call("model/list", params)
        models += page.data
        if page.next_cursor not in cursors and page.data:
            cursors.append(page.next_cursor)
    return models


def _policy(
    params: AttachParams, cwd: str, overrides: dict[str, Any], provider: str, reviewer: str
) -> Policy:
    """Also overrides the config keys that would otherwise widen the sandbox unasked."""
    writing = dict(overrides.pop(_WRITING, None) or {})
    for key in [key for key in overrides if key.startswith(f"{_WRITING}.")]:
        writing[key.partition(".")[2]] = overrides.pop(key)
    network = writing.get("network_access", False)
    others = [*(params.runtime_workspace_roots or ()), *writing.get("writable_roots", ())]
    roots = tuple(dict.fromkeys([cwd, *map(os.path.realpath, others)]))
    policy = Policy(provider, params.approval_policy or "never", reviewer, None, None, roots)
    mode = params.sandbox or "read-only"
    if params.permissions and (params.sandbox or network):
        raise _invalid("A permission profile decides the sandbox and the network. Give it alone.")
    if params.permissions:
        return replace(policy, profile=params.permissions)
    if mode not in SANDBOX_TYPES:
        raise _invalid(f"There is no sandbox {mode!r}. Choose one of {', '.join(SANDBOX_TYPES)}.")
    if network and mode == "read-only":
        raise _invalid("Codex's read-only sandbox has no network. Use workspace-write.")
    if mode != "workspace-write":
        return replace(policy, sandbox=Sandbox(SANDBOX_TYPES[mode]))
    overrides[_WRITING] = writing | {"network_access": network, "writable_roots": []}
    return replace(policy, sandbox=Sandbox(SANDBOX_TYPES[mode], network, frozenset(roots[1:])))


def _check_allowed(policy: Policy, limits: p.ConfigRequirements | None) -> None:
    """Codex would put an allowed value in its place, and that would look like a mismatch."""
    if limits is None:
        return
    modes = {kind: mode for mode, kind in SANDBOX_TYPES.items()}
    profiles = limits.allowed_permission_profiles
    asked: Mapping[str, tuple[object, list[Any] | None]] = {
        "sandbox": (policy.sandbox and modes[policy.sandbox.type], limits.allowed_sandbox_modes),
        "approval policy": (policy.approval_policy, limits.allowed_approval_policies),
        "approvals reviewer": (policy.reviewer, limits.allowed_approvals_reviewers),
        "permission profile": (
            policy.profile or "(none)",
            None if profiles is None else [name for name in profiles if profiles[name]],
        ),
        "provider": (
            policy.provider,
            [limits.model_provider] if limits.model_provider else limits.allowed_model_providers,
        ),
    }
    for what, (value, allowed) in asked.items():
        if value and allowed is not None and value not in allowed:
            raise _invalid(
                f"The requirements set for this Codex forbid the {what} {value!r}. "
                f"Choose one of {allowed}, or ask whoever manages them."
            )


async def _unload(server: AppServer, thread_id: str) -> None:
    """Codex applies a resume's policy only to a thread that is idle and has no subscriber."""
    if thread_id not in server.loaded:
        return
    read = await server.call("thread/read", p.ThreadReadParams(thread_id=thread_id))
    attached = server.threads.get(thread_id)
    if read.thread.status.type == "active" or (attached and attached._is_working()):
        message = "The thread has a turn running. Wait for it or interrupt it, then resume."
        raise CodexError("CODEX_THREAD_BUSY", message)
    if attached:
        await attached.close()
    else:
        await server.call("thread/unsubscribe", p.ThreadUnsubscribeParams(thread_id=thread_id))
    if read.thread.status.type not in ("idle", "notLoaded"):
        # After a failed turn it stays in memory, and only archiving it gets it out.
        await finish(_archive_and_restore(server, thread_id))


async def _archive_and_restore(server: AppServer, thread_id: str) -> None:
    await server.call("thread/archive", p.ThreadArchiveParams(thread_id=thread_id))
    await server.call("thread/unarchive", p.ThreadUnarchiveParams(thread_id=thread_id))


def _invalid(message: str) -> CodexError:
    return CodexError("CODEX_INVALID_REQUEST", message)
