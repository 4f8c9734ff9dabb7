"""One running Codex: the handshake, and which thread each of its messages belongs to."""

import asyncio
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from codex_contracts import protocol as p
from codex_contracts.methods import CLIENT_METHODS, PINS
from codex_kitchen import __version__
from codex_kitchen.client import wire
from codex_kitchen.client.errors import CodexError, Diagnosis
from codex_kitchen.client.rpc import handlers
from codex_kitchen.client.rpc.activity import Activity
from codex_kitchen.client.rpc.connection import Connection, Exchange, RpcError
from codex_kitchen.client.rpc.mailbox import Subscribers
from codex_kitchen.client.safety.checkpoints import CheckpointSink
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.client.usage import RateLimits, Usage, UsageMeter
from codex_kitchen.client.wire import Json
from codex_kitchen.deadlines import Stopwatch

if TYPE_CHECKING:  # As the type of a field, a lazy import would be loaded at once.
    from codex_contracts.api import Handlers

_SETTINGS = "thread/settings/updated"
_USAGE = "thread/tokenUsage/updated"
_TRACKED = frozenset(
    {_SETTINGS, _USAGE, "turn/started", "turn/completed", "serverRequest/resolved"}
)
# What the way to a first thread needs. They are built while Codex works on the handshake.
_FIRST_MODELS = (
    "InitializeResponse",
    "ConfigReadParams",
    "ConfigReadResponse",
    "GetAccountParams",
    "GetAccountResponse",
    "ModelListParams",
    "ModelListResponse",
    "ThreadStartParams",
)


class AttachedThread(Protocol):
    """A thread, as its process sees it. Its `on_` methods are called in wire order."""

    id: str
    cwd: str

    @property
    def is_working(self) -> bool: ...
    @property
    def stopwatch(self) -> Stopwatch | None:
        """That of its turn, if it has one."""

    def on_attached(self) -> None: ...
    def on_notification(
        self, method: str, params: Json, lines: list[bytes], spent: Usage | None
    ) -> None: ...
    def on_end(self, error: CodexError) -> None: ...
    async def close(self) -> None: ...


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
    rate_limits: RateLimits = field(default_factory=RateLimits)
    subscribers: Subscribers = field(default_factory=Subscribers)


class AppServer:
    """Making one launches it."""

    def __init__(self, shared: Shared, folder: str) -> None:
        self.shared = shared
        self.folder = folder
        self.connection = Connection(self, shared.quarantine, shared.sink, shared.request_timeout)
        self.version = ""
        self.threads: dict[str, AttachedThread] = {}
        self.activity = Activity(self.connection, self.call, self.threads)
        # Threads that this process may still have in memory, sub-agents among them.
        self.loaded: set[str] = set()
        # What takes the output of each running `command/exec`.
        self.commands: dict[str, Callable[[Json], None]] = {}
        self.skill_roots: list[str] = []
        self._folder_stat = os.stat(folder)  # noqa: PTH116
        self._attaching = 0
        # Settings of unknown threads, which may belong to an attachment that is still due.
        self._held: list[tuple[str, Json, list[bytes]]] = []
        self._meter = UsageMeter()
        self._answering: dict[asyncio.Task[None], object] = {}
        self._starting = asyncio.create_task(self._start())

    async def ready(self) -> None:
        if failure := await asyncio.shield(self._starting):
            raise failure

    def has_its_folder(self) -> bool:
        """False once that was deleted, even if it has been made again."""
        try:
            return os.path.samestat(self._folder_stat, os.stat(self.folder))  # noqa: PTH116
        except OSError:
            return False

    def require(self, method: str) -> None:
        if self.version in PINS and self.version not in CLIENT_METHODS[method].pins:
            raise self._unavailable(method)

    async def call(
        self, method: str, params: p.ProtocolModel | None = None, timeout: float | None = None
    ) -> Any:
        self.require(method)
        exchange = Exchange(method, wire.encode(params) if params else None)
        try:
            return await self.connection.request(exchange, timeout)
        except RpcError as error:
            if error.kind == "no_such_method":
                raise self._unavailable(method) from error
            raise

    @contextmanager
    def attaching(self) -> Iterator[None]:
        self._attaching += 1
        try:
            yield
        finally:
            self._attaching -= 1
            if not self._attaching:
                self._held.clear()  # They are sub-agents'.

    def adopt(self, thread: AttachedThread) -> None:
        """Apply what came for it early, and then its attachment."""
        self.threads[thread.id] = thread
        self.loaded.add(thread.id)
        for thread_id, params, lines in self._held:
            if thread_id == thread.id:
                thread.on_notification(_SETTINGS, params, lines, None)
        self._held = [held for held in self._held if held[0] != thread.id]
        thread.on_attached()

    def on_notification(self, method: str, params: Any, lines: list[bytes]) -> None:
        for mailbox in self.shared.subscribers.mailboxes:
            mailbox.put(method, lines)
        thread_id = params.get("threadId") if type(params) is dict else None
        if type(thread_id) is not str:
            self._on_threadless(method, params)
        elif method in _TRACKED:
            self._on_tracked(thread_id, method, params, lines)
        elif thread := self.threads.get(thread_id):
            thread.on_notification(method, params, lines, None)

    def on_request(self, message: Json) -> None:
        task = asyncio.create_task(self._answer(message))
        self._answering[task] = message["id"]
        task.add_done_callback(self._answering.pop)

    def on_end(self, error: CodexError) -> None:
        for task in self._answering:
            task.cancel()
        for thread in self.threads.values():
            thread.on_end(error)
        self.activity.wake()
        if error.code != "CODEX_CLOSED":
            for mailbox in self.shared.subscribers.mailboxes:
                mailbox.close(error)

    async def _start(self) -> CodexError | None:
        shared = self.shared
        try:
            await self.connection.transport.start(shared.binary, self.folder, shared.environment)
            # The models are imported only now, while Codex starts up.
            params = p.InitializeParams(
                client_info=p.ClientInfo(name="codex_kitchen", version=__version__),
                capabilities=p.InitializeCapabilities(experimental_api=True),
            )
            wire.prepare_soon(*_FIRST_MODELS)
            response: p.InitializeResponse = await self.call("initialize", params)
        except CodexError as error:
            await self.connection.close()
            return error
        self.connection.send({"method": "initialized"})
        found = re.match(r"[^/]*/(\S+)", response.user_agent)
        self.version = found[1] if found else ""
        return None

    def _on_threadless(self, method: str, params: Any) -> None:
        if method == _SETTINGS:
            raise CodexError("CODEX_PROTOCOL_ERROR", f"{method} names no thread.")
        if method == "command/exec/outputDelta" and isinstance(params, dict):
            self.commands.get(str(params.get("processId")), lambda _: None)(params)
        elif method == "account/rateLimits/updated":
            self.shared.rate_limits.merge(params)

    def _on_tracked(self, thread_id: str, method: str, params: Json, lines: list[bytes]) -> None:
        thread, spent = self.threads.get(thread_id), None
        if method == _USAGE:
            spent = self._count(thread_id, params)
        elif method == "turn/started":
            self.loaded.add(thread_id)
            self.activity.started(thread_id, wire.turn_id_in(params))
        elif method == "turn/completed":
            self.activity.completed(thread_id, wire.turn_id_in(params))
        elif method == "serverRequest/resolved":
            # As after an interrupt. A handler that still waits would keep clocks standing.
            for task, number in self._answering.items():
                if number == params.get("requestId"):
                    task.cancel()
        elif not thread and self._attaching:
            self._held.append((thread_id, params, lines))
        if thread:
            thread.on_notification(method, params, lines, spent)
        self.activity.wake()

    def _count(self, thread_id: str, params: Json) -> Usage:
        try:
            update = wire.decode("ThreadTokenUsageUpdatedNotification", params, _USAGE)
        except CodexError:
            return Usage()
        spent = self._meter.spent(update)
        # A thread with no turn running only repeats its past, as it does when it is resumed.
        if thread_id in self.activity.running:
            self.shared.usage += spent
        return spent

    async def _answer(self, request: Json) -> None:
        params = request.get("params")
        thread = self.threads.get(str(params.get("threadId"))) if isinstance(params, dict) else None
        # A sub-agent's request holds up its parent, whichever thread that is.
        waiting = [thread] if thread else list(self.threads.values())
        clocks = [each.stopwatch for each in waiting if each.stopwatch]
        for clock in clocks:
            clock.pause()
        try:
            self.connection.send(await handlers.answer(request, self.shared.handlers))
        finally:
            for clock in clocks:
                clock.resume()

    def _unavailable(self, method: str) -> CodexError:
        has_it = " or ".join(CLIENT_METHODS[method].pins)
        message = f"Codex {self.version} has no method {method}. Use Codex {has_it}, which has."
        return CodexError("CODEX_METHOD_UNAVAILABLE", message, Diagnosis("no_such_method"))
