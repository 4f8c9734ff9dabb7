"""One command in Codex's sandbox, with no thread and no model."""

import asyncio
import base64
import math
import os
from collections.abc import Callable
from contextlib import suppress

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.errors import CodexError, invalid
from codex_kitchen.client.rpc.app_server import AppServer
from codex_kitchen.client.wire import Json
from codex_kitchen.deadlines import Deadline, Expired, within
from codex_kitchen.tasks import finish

# From the stream's name, "stdout" or "stderr", and the next of its bytes.
OutputSink = Callable[[str, bytes], None]

_CODEX_DEFAULT_MS = 10_000
# As Codex and timeout(1) report it.
_TIMED_OUT = 124


async def execute(
    server: AppServer,
    params: p.CommandExecParams,
    on_output: OutputSink | None = None,
    timeout: float | None = None,
) -> p.CommandExecResponse:
    """The answer comes only when the command ends, so cancelling this ends the command."""
    process_id = params.process_id or os.urandom(8).hex()
    if process_id in server.commands:
        raise invalid(f"A command with the id {process_id!r} is running. Choose another.")
    # So that it stays in Codex's process tree, whatever it is allowed to inherit.
    env = {**(params.env or {}), server.connection.transport.tree.variable: "1"}
    params = params.model_copy(update={"process_id": process_id, "env": env})
    if not (params.sandbox_policy or params.permission_profile):
        params.sandbox_policy = p.SandboxPolicyReadOnly()
    # The time limit is kept here, since Codex's own would count time spent stopped.
    limit = None if params.disable_timeout else (params.timeout_ms or _CODEX_DEFAULT_MS) / 1000
    params.timeout_ms, params.disable_timeout = None, True

    sink_failed: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    def deliver(raw: Json) -> None:
        if on_output and not sink_failed.done():
            try:
                delta = wire.decode("CommandExecOutputDeltaNotification", raw, "Command output")
                on_output(delta.stream, base64.b64decode(delta.delta_base64))
            except Exception as error:  # It must not cost the connection its other messages.
                sink_failed.set_result(error)

    server.commands[process_id] = deliver
    patience = math.inf if timeout is None else timeout
    running = asyncio.create_task(server.call("command/exec", params, patience))
    running.add_done_callback(lambda _: server.commands.pop(process_id))
    try:
        ending = asyncio.wait([running, sink_failed], return_when=asyncio.FIRST_COMPLETED)
        await Deadline(limit).supervise(ending)
        if sink_failed.done():
            raise sink_failed.result()
    except Expired:
        await finish(terminate(server, process_id))
        stopped: p.CommandExecResponse = await finish(running)
        return stopped.model_copy(update={"exit_code": _TIMED_OUT})
    except BaseException:
        await finish(terminate(server, process_id))
        with suppress(CodexError):
            await finish(running)
        raise
    response: p.CommandExecResponse = running.result()
    return response


async def terminate(server: AppServer, process_id: str) -> None:
    """Asks again and again, as the command may not have started yet."""
    params = p.CommandExecTerminateParams(process_id=process_id)

    async def insist() -> None:
        while process_id in server.commands:
            with suppress(CodexError):
                await server.call("command/exec/terminate", params)
            await asyncio.sleep(0.02)

    if not await within(server.connection.timeout, insist()):
        await server.connection.close(patience=0)
