"""The client's front door, for asyncio."""

from __future__ import annotations  # Or the fields' types would be imported at once.

import os
import weakref
from collections.abc import AsyncGenerator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, TypedDict, Unpack

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.errors import invalid
from codex_kitchen.client.rpc import commands
from codex_kitchen.client.rpc.app_server import Shared
from codex_kitchen.client.rpc.handlers import check_handlers
from codex_kitchen.client.rpc.pool import Pool, folder_of
from codex_kitchen.client.rpc.transport import find_binary
from codex_kitchen.client.safety.asking import AttachParams
from codex_kitchen.client.safety.checkpoints import CheckpointSink
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.client.threads import attaching
from codex_kitchen.client.threads.thread import AsyncThread
from codex_kitchen.client.usage import Usage
lazy from codex_contracts.api import AsyncApi, Handlers
lazy from codex_kitchen.client.typed_api import GuardedApi

StrPath = str | os.PathLike[str]


class ClientOptions(TypedDict, total=False):
    # Seconds that Codex has to answer a request.
    request_timeout: float
    # Without one, an approval is declined.
    handlers: Handlers
    on_checkpoint: CheckpointSink | None
    # Added to the environment of Codex, as for its `CODEX_HOME`.
    env: Mapping[str, str]
    # Where the quarantine is kept.
    state_folder: StrPath


class ThreadOptions(TypedDict, total=False):
    cwd: StrPath | None
    model: str | None
    effort: str | None
    # The default is read-only, whatever the user's Codex config says.
    sandbox: Literal["read-only", "workspace-write", "danger-full-access"] | None
    # A named permission profile, in place of `sandbox`.
    permissions: str | None
    # These two widen a workspace-write sandbox.
    network: bool
    writable_roots: Sequence[StrPath]
    # The default is "never".
    approval_policy: p.AskForApproval | None
    approvals_reviewer: p.ApprovalsReviewer | None
    model_provider: str | None
    developer_instructions: str | None
    # Overrides of Codex's config, by dotted key.
    config: Mapping[str, Any]


class CommandOptions(TypedDict, total=False):
    cwd: StrPath
    # Whether it may write in `cwd`, in the temporary folders and in `writable_roots`.
    writable: bool
    exclude_slash_tmp: bool
    writable_roots: Sequence[StrPath]
    network: bool
    env: Mapping[str, str]
    # Seconds, after which it is killed and its exit code is 124.
    timeout: float
    # Takes all the output as it comes. Otherwise the result has the first of it.
    on_output: commands.OutputSink


class AsyncCodex:
    """Codex is launched when it is first needed. Close the client to end it."""

    def __init__(self, binary: StrPath | None = None, **options: Unpack[ClientOptions]) -> None:
        _check_names(options, ClientOptions)
        environment = {**os.environ, **options.get("env", {})}
        if home := environment.get("CODEX_HOME"):
            environment["CODEX_HOME"] = str(Path(home).absolute())  # Codex runs in other folders.
        state = options.get("state_folder")
        shared = Shared(
            find_binary(binary, environment),
            environment,
            options.get("request_timeout", 30),
            options.get("handlers", {}),
            options.get("on_checkpoint"),
            Quarantine(Path(state) if state else None),
        )
        check_handlers(shared.handlers)
        shared.quarantine.check()
        self._pool = Pool(shared)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """End Codex, its turns and every command that it started."""
        await self._pool.close()

    @property
    def usage(self) -> Usage:
        """All that this client has spent so far, on sub-agents too."""
        return self._pool.shared.usage

    @property
    def api(self) -> AsyncApi:
        """A typed method for each of Codex's."""
        return GuardedApi(self._pool)

    async def version(self) -> str:
        async with self._pool.lease() as server:
            return server.version

    async def start_thread(self, **options: Unpack[ThreadOptions]) -> AsyncThread:
        # Codex is launched first, and starts up while the models are imported.
        async with self._pool.lease(near=folder_of(options.get("cwd"))):
            params = _params(p.ThreadStartParams, options)
            return AsyncThread(await attaching.attach(self._pool, "thread/start", params))

    async def resume_thread(self, thread_id: str, **options: Unpack[ThreadOptions]) -> AsyncThread:
        """Go on with a stored thread, in its own folder unless `cwd` names another."""
        params = _params(p.ThreadResumeParams, options, thread_id=thread_id, exclude_turns=True)
        return AsyncThread(await attaching.attach(self._pool, "thread/resume", params))

    async def fork_thread(self, thread_id: str, **options: Unpack[ThreadOptions]) -> AsyncThread:
        """A new thread with a copy of that one's history."""
        params = _params(p.ThreadForkParams, options, thread_id=thread_id, exclude_turns=True)
        return AsyncThread(await attaching.attach(self._pool, "thread/fork", params))

    async def run_command(
        self, command: Sequence[str], **options: Unpack[CommandOptions]
    ) -> p.CommandExecResponse:
        """Run a program in Codex's sandbox: read-only and offline, unless told otherwise."""
        _check_names(options, CommandOptions)
        cwd, network = folder_of(options.get("cwd")), options.get("network", False)
        roots = [
            os.path.realpath(root)
            for root in _list("writable_roots", options.get("writable_roots", ()))
        ]
        params = p.CommandExecParams(
            command=_list("command", command),
            cwd=cwd,
            env=dict(options.get("env", {})),
            timeout_ms=int(options.get("timeout", 3600) * 1000),
            sandbox_policy=(
                p.SandboxPolicyWorkspaceWrite(
                    network_access=network,
                    writable_roots=roots,
                    exclude_slash_tmp=options.get("exclude_slash_tmp", False),
                )
                if options.get("writable")
                else p.SandboxPolicyReadOnly(network_access=network)
            ),
        )
        if on_output := options.get("on_output"):
            params.stream_stdout_stderr = params.disable_output_cap = True
        async with self._pool.lease(launched_in=cwd) as server:
            return await commands.execute(server, params, on_output)

    def notifications(self) -> AsyncGenerator[p.ServerNotification]:
        """Every notification from this call on, of all threads and of none."""
        subscribers = self._pool.shared.subscribers
        mailbox = subscribers.add()

        async def read() -> AsyncGenerator[p.ServerNotification]:
            try:
                while batch := await mailbox.take():
                    for notification in wire.decode_notifications(batch):
                        yield notification
            finally:
                subscribers.remove(mailbox)

        # One that is dropped unread never reaches its `finally`.
        weakref.finalize(reader := read(), subscribers.remove, mailbox)
        return reader


def _list(name: str, given: Sequence[StrPath]) -> list[str]:
    """Taken letter by letter, the one root "/tmp/x" would make all of "/" writable."""
    if isinstance(given, str | os.PathLike):
        raise invalid(f"`{name}` takes a list. Write [{os.fspath(given)!r}].")
    return [os.fspath(each) for each in given]


def _check_names(options: Mapping[str, object], known: type) -> None:
    """A misspelt `sandbox` must not pass for the default."""
    if unknown := options.keys() - known.__annotations__:
        raise TypeError(f"{min(unknown)!r} is none of {', '.join(known.__annotations__)}.")


def _params(model: type[Any], options: ThreadOptions, **fields: object) -> AttachParams:
    _check_names(options, ThreadOptions)
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    config = dict(given.pop("config", {}))
    if "effort" in given:
        config["model_reasoning_effort"] = given.pop("effort")
    if given.pop("network", False):
        config["sandbox_workspace_write.network_access"] = True
    if "cwd" in given:
        given["cwd"] = os.fspath(given["cwd"])
    roots = _list("writable_roots", given.pop("writable_roots", ()))
    try:
        params: AttachParams = model(
            **given, **fields, config=config, runtime_workspace_roots=roots
        )
    except ValueError as error:
        raise invalid(wire.summary(error)) from error
    return params
