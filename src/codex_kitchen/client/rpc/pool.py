"""A client's Codex processes.

Codex ties two things to the folder that it was launched in: a writable thread that does not
make it trust the project, and what a sandboxed command may write. So each folder that needs
either has a process of its own, and all else shares the oldest.
"""

import asyncio
import os
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from codex_kitchen.client.errors import CodexError, closed, invalid
from codex_kitchen.client.rpc import commands
from codex_kitchen.client.rpc.app_server import AppServer, Shared
from codex_kitchen.tasks import finish

# Beyond these, an idle process makes way for a new one.
_SPARE = 4


class Pool:
    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self._servers: list[AppServer] = []
        self._leases: Counter[AppServer] = Counter()
        self._retiring: set[asyncio.Task[None]] = set()
        self._thread_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closed = False

    @property
    def servers(self) -> list[AppServer]:
        return [server for server in self._servers if server.connection.is_open]

    def holding(self, thread_id: object) -> AppServer | None:
        """The process that has the thread attached, or else still in memory."""
        attached = [server for server in self.servers if thread_id in server.threads]
        loaded = [server for server in self.servers if thread_id in server.loaded]
        return next(iter(attached or loaded), None)

    def lock(self, thread_id: str) -> asyncio.Lock:
        """For resuming. Of two at once, Codex would ignore the policy of the second."""
        return self._thread_locks.setdefault(thread_id, asyncio.Lock())

    @asynccontextmanager
    async def lease(
        self,
        server: AppServer | None = None,
        *,
        launched_in: str | None = None,
        near: str | None = None,
    ) -> AsyncIterator[AppServer]:
        """That process, or one launched in that folder, or any. It is not retired meanwhile.

        The first is launched `near` the work, so that a writable thread there can share it.
        """
        launched_in = launched_in or (None if self.servers else near)
        server = await self._take(server, launched_in)
        try:
            if self._retiring:  # They hold their threads until they have exited.
                await asyncio.wait(self._retiring)
            yield server
        finally:
            self._leases -= Counter([server])

    async def close(self) -> None:
        self._closed = True
        for server in self._servers.copy():
            self._retire(server)
        try:
            await finish(asyncio.gather(*self._retiring))
        finally:
            self.shared.subscribers.close()

    async def _take(
        self, server: AppServer | None, folder: str | None, tries: int = 4
    ) -> AppServer:
        if self._closed:
            raise closed()
        server = server or self._find(folder) or self._launch(folder or _any_folder())
        self._leases[server] += 1
        try:
            await server.ready()
            return server
        except BaseException as error:
            self._leases -= Counter([server])
            lost_race = isinstance(error, CodexError) and error.kind == "database_busy"
            if tries == 1 or not lost_race:
                raise
        await asyncio.sleep(0.1)
        return await self._take(None, folder, tries - 1)

    def _find(self, folder: str | None) -> AppServer | None:
        fitting = (server for server in self.servers if folder in (None, server.folder))
        return next((server for server in fitting if server.has_its_folder()), None)

    def _launch(self, folder: str) -> AppServer:
        self.shared.quarantine.check()
        # The shared one stays: it has whatever was begun through the generated API.
        shared = self._find(None)
        idle = [
            server
            for server in self.servers
            if server is not shared
            and not (server.threads or server.activity.running or self._leases[server])
        ]
        for server in [*idle[:-_SPARE], *set(self._servers).difference(self.servers)]:
            self._retire(server)
        self._servers.append(server := AppServer(self.shared, folder))
        return server

    def _retire(self, server: AppServer) -> None:
        self._servers.remove(server)
        self._retiring.add(task := asyncio.create_task(_close(server)))
        task.add_done_callback(self._retiring.discard)


def folder_of(cwd: str | os.PathLike[str] | None) -> str:
    if not os.path.isdir(cwd or "."):  # noqa: PTH112
        raise invalid(f"There is no folder {cwd}. Check `cwd`.")
    try:
        return os.path.realpath(cwd or ".")
    except FileNotFoundError:
        message = "The current folder has been deleted. Give a `cwd`."
        raise invalid(message) from None


def _any_folder() -> str:
    try:
        return folder_of(None)
    except CodexError:
        return "/"


async def _close(server: AppServer) -> None:
    while server.commands and server.connection.is_open:
        await asyncio.gather(*(commands.terminate(server, each) for each in server.commands))
    await server.connection.close()
