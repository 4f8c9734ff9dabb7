"""Which threads of one Codex have a turn running, whoever started it, and how to stop them."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.rpc.connection import Connection, RpcError
from codex_kitchen.deadlines import within
from codex_kitchen.tasks import finish


class Activity:
    def __init__(
        self,
        connection: Connection,
        call: Callable[[str, p.ProtocolModel], Awaitable[Any]],
        attached: Mapping[str, object],
    ) -> None:
        # By thread: the turn that is running, and the latest that started.
        self.running: dict[str, object] = {}
        self.latest: dict[str, object] = {}
        self._connection = connection
        self._call = call
        self._attached = attached
        self._superseded: dict[str, object] = {}
        self._parents: dict[str, str | None] = {}
        self._stopping: dict[str, asyncio.Task[None]] = {}
        self._changed = asyncio.Event()

    def started(self, thread_id: str, turn_id: object) -> None:
        self._superseded[thread_id] = self.latest.get(thread_id)
        self.running[thread_id] = self.latest[thread_id] = turn_id

    def completed(self, thread_id: str, turn_id: object) -> None:
        # A review completes under another id than it started with, so ids need not match.
        if turn_id is None or turn_id != self._superseded.get(thread_id):
            self.running.pop(thread_id, None)

    def wake(self) -> None:
        """Something that `until` may be waiting for has happened."""
        self._changed.set()

    async def until(self, condition: Callable[[], object], what: str) -> None:
        connection = self._connection

        async def wait() -> None:
            while not (condition() or connection.error):
                self._changed.clear()
                await self._changed.wait()

        if not (condition() or await within(connection.timeout, wait())):
            message = f"Codex did not {what} in {connection.timeout:g} s."
            raise CodexError("CODEX_RPC_TIMEOUT", message)

    async def stop(self, thread_id: str) -> None:
        """End the thread's turn, its commands and its sub-agents."""
        # One at a time: Codex may never answer a second interrupt.
        if thread_id not in self._stopping:
            task = self._stopping[thread_id] = asyncio.create_task(self._stop(thread_id))
            task.add_done_callback(lambda _: self._stopping.pop(thread_id))
        await finish(self._stopping[thread_id])

    async def _stop(self, thread_id: str) -> None:
        if turn_id := self.running.get(thread_id):
            with suppress(RpcError):  # It ended meanwhile.
                params = p.TurnInterruptParams(thread_id=thread_id, turn_id=str(turn_id))
                await self._call("turn/interrupt", params)
            try:
                await self.until(lambda: self.running.get(thread_id) != turn_id, "stop the turn")
            except CodexError:
                await self._connection.close()  # The one way left to stop it.
                raise
        if self._connection.error:
            return
        clean = p.ThreadBackgroundTerminalsCleanParams(thread_id=thread_id)
        await self._call("thread/backgroundTerminals/clean", clean)
        for other in self.latest.keys() - self._attached.keys() - {thread_id}:
            with suppress(RpcError):  # It is no longer loaded.
                if await self._parent(other) == thread_id:
                    await self.stop(other)

    async def _parent(self, thread_id: str) -> str | None:
        """No notification names it."""
        if thread_id not in self._parents:
            read = await self._call("thread/read", p.ThreadReadParams(thread_id=thread_id))
            self._parents[thread_id] = read.thread.parent_thread_id
        return self._parents[thread_id]
