"""A client's Codex processes.

Codex ties two things to the folder that it was launched in: a writable thread that does not
make it trust the project, and what a sandboxed command may write. So each folder that needs
either has a process of its own, and all else shares the oldest.
"""

from __future__ import annotations

import asyncio
import os

from codex_kitchen.client import commands
from codex_kitchen.client.app_server import AppServer, Shared
from codex_kitchen.client.errors import CodexError
from codex_kitchen.tasks import finish

# Beyond these, a process with no thread and no command makes way for a new one.
_SPARE = 4


class Pool:
    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self._servers: dict[tuple[str, int], AppServer] = {}
        self._launching = asyncio.Lock()
        self._closed = False

    @property
    def servers(self) -> list[AppServer]:
        return [server for server in self._servers.values() if not server.connection.error]

    def holding(self, thread_id: object) -> AppServer | None:
        """The process that has the thread attached, or else still in memory."""
        attached = [server for server in self.servers if thread_id in server.threads]
        loaded = [server for server in self.servers if thread_id in server.loaded]
        return next(iter(attached or loaded), None)

    async def get(self, folder: str | None = None, *, launched_there: bool = False) -> AppServer:
        async with self._launching:
            if self._closed:
                raise CodexError("CODEX_CLOSED", "The client has been closed. Make a new one.")
            if not launched_there and self.servers:
                return self.servers[0]
            folder = folder or os.path.realpath(".")
            # With the inode, since a folder may be deleted and made again.
            key = folder, os.stat(folder).st_ino  # noqa: PTH116
            if (server := self._servers.get(key)) and not server.connection.error:
                return server
            self.shared.quarantine.check()
            await self._retire(key)
            server = self._servers[key] = AppServer(self.shared)
            try:
                await server.start(folder)
            except BaseException:
                await finish(server.connection.close())
                raise
            return server

    async def close(self) -> None:
        self._closed = True
        await finish(asyncio.gather(*map(_close, self._servers.values())))
        for mailbox in self.shared.subscribers:
            mailbox.close()

    async def _retire(self, replaced: tuple[str, int]) -> None:
        now = asyncio.get_running_loop().time()
        idle = [
            key
            for key, server in self._servers.items()
            if not (server.threads or server.commands or server.attaching)
            # One that has only just been heard from may be about to get work.
            and now - server.connection.last_heard > 1
        ]
        for key in {*idle[:-_SPARE], replaced} & self._servers.keys():
            await finish(_close(self._servers.pop(key)))


async def _close(server: AppServer) -> None:
    await asyncio.gather(*(commands.terminate(server, each) for each in list(server.commands)))
    await server.connection.close()
