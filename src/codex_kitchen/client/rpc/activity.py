"""Which threads of one Codex have a turn running, whoever started it, and how to stop them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.rpc.connection import RpcError
from codex_kitchen.tasks import finish

if TYPE_CHECKING:
    from codex_kitchen.client.rpc.app_server import AppServer


class Activity:
    def __init__(self, server: AppServer) -> None:
        # By thread: the turn that is running, and the latest that started.
        self.running: dict[str, object] = {}
        self.latest: dict[str, object] = {}
        self._server = server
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
        connection = self._server.connection
        try:
            async with asyncio.timeout(connection.timeout):
                while not (condition() or connection.error):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            message = f"Codex did not {what} in {connection.timeout:g} s."
            raise CodexError("CODEX_RPC_TIMEOUT", message) from None

    async def stop(self, thread_id: str) -> None:
        """End the thread's turn, its commands and its sub-agents."""
        # One at a time: Codex may never answer a second interrupt.
        if thread_id not in self._stopping:
            task = self._stopping[thread_id] = asyncio.create_task(self._stop(thread_id))
            task.add_done_callback(lambda _: self._stopping.pop(thread_id))
        await finish(self._stopping[thread_id])

    async def _stop(self, thread_id: str) -> None:
        server = self._server
        if turn_id := self.running.get(thread_id):
            with suppress(RpcError):  # It ended meanwhile.
                params = p.TurnInterruptParams(thread_id=thread_id, turn_id=str(turn_id))
                await server.call("turn/interrupt", params)
            try:
                await self.until(lambda: self.running.get(thread_id) != turn_id, "stop the turn")
            except CodexError:
                await server.connection.close()  # The one way left to stop it.
                raise
        if server.connection.error:
            return
        clean = p.ThreadBackgroundTerminalsCleanParams(thread_id=thread_id)
        await server.call("thread/backgroundTerminals/clean", clean)
        for other in self.latest.keys() - server.threads.keys() - {thread_id}:
            with suppress(RpcError):  # It is no longer loaded.
                if await self._parent(other) == thread_id:
                    await self.stop(other)

    async def _parent(self, thread_id: str) -> str | None:
        """No notification names it."""
        if thread_id not in self._parents:
            read = await self._server.call("thread/read", p.ThreadReadParams(thread_id=thread_id))
            self._parents[thread_id] = read.thread.parent_thread_id
        return self._parents[thread_id]
