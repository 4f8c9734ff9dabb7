"""Notifications on their way to one consumer, who may be slow."""

import asyncio
import marshal
import tempfile
import threading
from collections import deque
from contextlib import suppress
from typing import IO

from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.wire import Frame

MEMORY_BYTES = 256 * 1024
DISK_BYTES = 4 * 1024**3


class Mailbox:
    """Putting never waits, as that would hold up every thread. A backlog goes to disk."""

    def __init__(self) -> None:
        self._frames: list[Frame] = []
        self._bytes = 0
        self._file: IO[bytes] | None = None
        # The offset and size of each batch in the file, oldest first.
        self._spilled: deque[tuple[int, int]] = deque()
        self._ready = asyncio.Event()
        self._closed = False
        self._error: CodexError | None = None

    def put(self, method: str, lines: list[bytes]) -> None:
        if self._closed:
            return
        if not self._frames:
            self._ready.set()
        elif self._bytes > MEMORY_BYTES and not self._spill():
            return
        self._frames.append((method, lines))
        self._bytes += sum(map(len, lines))

    def close(self, error: CodexError | None = None) -> None:
        """The consumer gets what is left, and then `error`."""
        if not self._closed:
            self._closed, self._error = True, error
            self._ready.set()

    def discard(self) -> None:
        self.close()
        self._frames = []
        self._spilled.clear()
        self._drop_file()

    async def take(self) -> list[Frame]:
        """The oldest batch. It is empty only at the end."""
        while not (self._frames or self._spilled or self._closed):
            self._ready.clear()
            await self._ready.wait()
        return self.take_now()

    def take_now(self) -> list[Frame]:
        if self._file and self._spilled:
            offset, size = self._spilled.popleft()
            self._file.seek(offset)
            batch: list[Frame] = marshal.loads(self._file.read(size))
            if not self._spilled:
                self._drop_file()
            return batch
        if not self._frames and self._error:
            raise self._error
        batch, self._frames, self._bytes = self._frames, [], 0
        return batch

    def __del__(self) -> None:
        self._drop_file()

    def _spill(self) -> bool:
        batch = marshal.dumps(self._frames)
        offset = sum(self._spilled[-1]) if self._spilled else 0
        try:
            if offset > DISK_BYTES:
                raise OSError(0, f"more than {DISK_BYTES >> 30} GiB are waiting")
            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115
            self._file.seek(offset)
            self._file.write(batch)
            self._file.flush()
        except OSError as error:
            message = f"Unread notifications cannot be kept: {error.strerror}. Read them sooner."
            self.close(CodexError("CODEX_BACKLOG_FULL", message))
            return False
        self._spilled.append((offset, len(batch)))
        self._frames, self._bytes = [], 0
        return True

    def _drop_file(self) -> None:
        if self._file:
            with suppress(OSError):  # Bytes that a full disk refused are no longer wanted.
                self._file.close()
            self._file = None


class Subscribers:
    """The mailboxes that get every notification."""

    def __init__(self) -> None:
        # Replaced and never changed, since any thread may subscribe.
        self.mailboxes: tuple[Mailbox, ...] = ()
        self._lock = threading.RLock()
        self._closed = False

    def add(self) -> Mailbox:
        mailbox = Mailbox()
        with self._lock:
            self.mailboxes += (mailbox,)
        if self._closed:
            mailbox.close()
        return mailbox

    def remove(self, mailbox: Mailbox) -> None:
        with self._lock:
            self.mailboxes = tuple(each for each in self.mailboxes if each is not mailbox)

    def close(self) -> None:
        self._closed = True
        for mailbox in self.mailboxes:
            mailbox.close()
