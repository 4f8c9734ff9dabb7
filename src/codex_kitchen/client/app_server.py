"""One running Codex: the handshake, and which thread each of its messages belongs to."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from codex_contracts import protocol as p
from codex_contracts.methods import CLIENT_METHODS, PINS
from codex_kitchen import __version__
from codex_kitchen.client import handlers, wire
from codex_kitchen.client.checkpoints import CheckpointSink
from codex_kitchen.client.connection import Connection, Exchange, RpcError
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.mailbox import Mailbox
from codex_kitchen.client.quarantine import Quarantine
from codex_kitchen.client.usage import Usage, UsageMeter
from codex_kitchen.client.wire import Json

if TYPE_CHECKING:
    from codex_contracts.api import Handlers
    from codex_kitchen.client.thread import AsyncThread

# What a thread must not miss, if it comes ahead of the thread's attachment.
_EVIDENCE = frozenset({"thread/settings/updated", "turn/started", "turn/completed"})


@dataclass
class Shared:
    """What all the Codex processes of one client have in common."""

    binary: str
    environment: Mapping[str, str]
    request_timeout: float
    handlers: Handlers
    sink: CheckpointSink | None
    quarantine: Quarantine
    usage: Usage = field(default_factory=Usage)
    subscribers: list[Mailbox] = field(default_factory=list)


class AppServer:
    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.connection = Connection(self, shared.quarantine, shared.sink, shared.request_timeout)
        self.version = ""
        self.threads: dict[str, AsyncThread] = {}
        # Threads that this process may still have in memory, sub-agents among them.
        self.loaded: set[str] = set()
        # What takes the output of each running `command/exec`.
        self.commands: dict[str, Callable[[Json], None]] = {}
        self.skill_roots: list[str] = []
        self.attaching = 0
        self._held: list[tuple[str, str, Json, bytes]] = []
        self._meter = UsageMeter()
        self._answering: set[asyncio.Task[None]] = set()

    async def start(self, folder: str) -> None:
        shared = self.shared
        await self.connection.transport.start(shared.binary, folder, shared.environment)
        # The models are imported only now, while Codex starts up.
        params = p.InitializeParams(
            client_info=p.ClientInfo(name="codex_kitchen", version=__version__),
            capabilities=p.InitializeCapabilities(experimental_api=True),
        )
        response: p.InitializeResponse = await self.call("initialize", params)
        self.connection.send({"method": "initialized"})
        found = re.match(r"[^/]*/(\S+)", response.user_agent)
        self.version = found[1] if found else ""

    async def call(
        self, method: str, params: p.ProtocolModel | None = None, timeout: float | None = None
    ) -> Any:
        if self.version in PINS and self.version not in CLIENT_METHODS[method].pins:
            raise self._unavailable(method)
        exchange = Exchange(method, params.to_wire() if params else None)
        try:
            return await self.connection.request(exchange, timeout)
        except RpcError as error:
            unknown = f"unknown variant `{method}`" in error.message
            if unknown or error.rpc_code == handlers.METHOD_NOT_FOUND:
                raise self._unavailable(method) from error
            raise

    def adopt(self, thread: AsyncThread) -> None:
        """Apply what came for it early. Its attachment follows."""
        self.threads[thread.id] = thread
        self.loaded.add(thread.id)
        for thread_id, *notification in self._held:
            if thread_id == thread.id:
                thread._on_notification(*notification)  # type: ignore[arg-type]
        self._held = [held for held in self._held if held[0] != thread.id]

    def attachment_ended(self) -> None:
        self.attaching -= 1
        if not self.attaching:
            self._held.clear()  # They are sub-agents'.

    def on_notification(self, method: str, params: Any, line: bytes) -> None:
        for mailbox in self.shared.subscribers:
            mailbox.put(method, line)
        thread_id = params.get("threadId") if type(params) is dict else None
        if type(thread_id) is not str:
            self._on_threadless(method, params)
        elif method == "thread/tokenUsage/updated":
            self._on_usage(params, line)
        elif thread := self.threads.get(thread_id):
            thread._on_notification(method, params, line)
        elif method in _EVIDENCE:
            self.loaded.add(thread_id)
            if self.attaching:
                self._held.append((thread_id, method, params, line))

    def on_request(self, message: Json) -> None:
        task = asyncio.create_task(self._answer(message))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    def on_end(self, error: CodexError) -> None:
        for task in self._answering:
            task.cancel()
        for thread in self.threads.values():
            thread._on_end(error)
        if error.code != "CODEX_CLOSED":
            for mailbox in self.shared.subscribers:
                mailbox.close(error)

    def _on_threadless(self, method: str, params: Any) -> None:
        if method == "thread/settings/updated":
            raise CodexError("CODEX_PROTOCOL_ERROR", f"{method} names no thread.")
        if method == "command/exec/outputDelta" and isinstance(params, dict):
            self.commands.get(str(params.get("processId")), lambda _: None)(params)

    def _on_usage(self, params: Json, line: bytes) -> None:
        method = "thread/tokenUsage/updated"
        try:
            spent = self._meter.spent(
                wire.decode("ThreadTokenUsageUpdatedNotification", params, method)
            )
        except CodexError:
            spent = Usage()
        thread = self.threads.get(params["threadId"])
        if thread:
            thread._on_notification(method, params, line, spent)
        # A thread that is being attached, or is idle, only repeats its past.
        if thread._is_working() if thread else params["threadId"] in self.loaded:
            self.shared.usage += spent

    async def _answer(self, request: Json) -> None:
        params = request.get("params")
        thread = self.threads.get(str(params.get("threadId"))) if isinstance(params, dict) else None
        # A sub-agent's request holds up its parent, whichever thread that is.
        waiting = [thread] if thread else list(self.threads.values())
        clocks = [each._turn._clock for each in waiting if each._turn]
        for clock in clocks:
            clock.pause()
        try:
            self.connection.send(await handlers.answer(request, self.shared.handlers))
        finally:
            for clock in clocks:
                clock.resume()

    def _unavailable(self, method: str) -> CodexError:
        has_it = " and ".join(CLIENT_METHODS[method].pins)
        message = f"Codex {self.version} has no method {method}. Use Codex {has_it}, which has."
        return CodexError("CODEX_METHOD_UNAVAILABLE", message)
