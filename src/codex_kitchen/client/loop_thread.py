"""An event loop in the background, for callers who block."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait

from codex_kitchen.client.errors import closed


class LoopThread:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="codex", daemon=True)
        self._thread.start()
        self._lock = threading.RLock()
        self.closed = False

    def call[T](self, work: Callable[[], Awaitable[T]]) -> T:
        """Run `work` on the loop. Ctrl-C cancels it, and waits for it to clean up."""
        outcome: Future[T] = Future()
        tasks: list[asyncio.Task[None]] = []

        async def run() -> None:
            try:
                outcome.set_result(await work())
            except Exception as error:
                outcome.set_exception(error)

        def begin() -> None:
            tasks.append(task := asyncio.create_task(run()))
            task.add_done_callback(end)

        def end(_: object) -> None:
            if not outcome.done():  # It was cancelled.
                outcome.set_exception(closed())

        with self._lock:
            if self.closed:
                raise closed()
            self._loop.call_soon_threadsafe(begin)
        if threading.current_thread() is self._thread:
            # The garbage collector closed a stream here. Its work goes on without a waiter.
            raise closed()
        try:
            return outcome.result()
        except BaseException:
            if not outcome.done():
                self._loop.call_soon_threadsafe(lambda: tasks[0].cancel())
                wait([outcome])
            raise

    def close(self) -> None:
        with self._lock:
            if self.closed:
                return
            self.closed = True
        asyncio.run_coroutine_threadsafe(_drain(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


async def _drain() -> None:
    """Let other threads' calls end, and cancel those that will not."""
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        _, stuck = await asyncio.wait(others, timeout=1)
        for task in stuck:
            task.cancel()
        await asyncio.wait(others, timeout=1)
