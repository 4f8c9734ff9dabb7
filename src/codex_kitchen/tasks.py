"""A few things that asyncio lacks."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future


async def finish[T](work: Awaitable[T]) -> T:
    """Await `work`. If the caller is cancelled meanwhile, it still ends first."""
    task = asyncio.ensure_future(work)
    cancellation = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancellation = error
    if cancellation:
        raise cancellation from (None if task.cancelled() else task.exception())
    return task.result()


async def in_thread[T](function: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, but a function that never returns cannot hold up the exit."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def call() -> None:
        try:
            future.set_result(function())
        except StopIteration as error:  # An asyncio future refuses it, and would never end.
            future.set_exception(RuntimeError(f"{error!r} was raised."))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=call, daemon=True).start()
    return await asyncio.wrap_future(future)


async def call_back[T](function: Callable[[], T | Awaitable[T]]) -> T:
    """Call a user's function. A plain one may block, so it gets a thread."""
    result = await in_thread(function)
    return await result if inspect.isawaitable(result) else result
