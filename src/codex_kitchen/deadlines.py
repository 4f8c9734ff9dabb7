"""Deadlines and stall limits, on a clock that runs only while this process does.

A process that was stopped or asleep could not have heard from anyone, so that time is charged
to nobody. All of this needs a running event loop.
"""

import asyncio
import math
import time
import weakref
from collections.abc import Awaitable, Callable
from typing import Any

from codex_kitchen.tasks import finish

# Seconds between the clock's readings.
_TICK = 0.1
# A longer gap between two readings means that the event loop did not run.
_LONGEST_GAP = 0.35
# A paused deadline comes no nearer, and must not be polled in a tight loop.
_SHORTEST_WAIT = 0.01


class _AwakeClock:
    """The seconds for which one event loop has been running. It ticks while it is in use."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._last_reading = time.monotonic()
        _keep_ticking(weakref.ref(self))

    def now(self) -> float:
        reading = time.monotonic()
        gap, self._last_reading = reading - self._last_reading, reading
        self._seconds += gap if gap <= _LONGEST_GAP else _TICK
        return self._seconds


_clocks = weakref.WeakValueDictionary[asyncio.AbstractEventLoop, _AwakeClock]()


def _keep_ticking(reference: weakref.ref[_AwakeClock]) -> None:
    if clock := reference():
        clock.now()
        asyncio.get_running_loop().call_later(_TICK, _keep_ticking, reference)


class Stopwatch:
    """The seconds since it was made, less those spent stopped, asleep or paused."""

    def __init__(self) -> None:
        loop = asyncio.get_running_loop()
        self._clock = _clocks[loop] = _clocks.get(loop) or _AwakeClock()
        self._counted = 0.0
        self._since = self._clock.now()
        self._pauses = 0

    @property
    def elapsed(self) -> float:
        if self._pauses:
            return self._counted
        return self._counted + self._clock.now() - self._since

    def pause(self) -> None:
        """It stands still until each `pause` has had its `resume`."""
        self._counted = self.elapsed
        self._pauses += 1

    def resume(self) -> None:
        self._pauses -= 1
        self._since = self._clock.now()


class Expired(Exception):
    """The work took more than `seconds`, or, if `stalled`, was silent for that long."""

    def __init__(self, seconds: float, *, stalled: bool) -> None:
        super().__init__(f"{'It was silent for' if stalled else 'It took'} {seconds:g} s.")
        self.seconds = seconds
        self.stalled = stalled


class Deadline:
    """A limit on the whole time of some work, and on each silence in it. None is no limit."""

    def __init__(
        self,
        timeout: float | None,
        stall_timeout: float | None = None,
        stopwatch: Stopwatch | None = None,
    ) -> None:
        self._timeout = math.inf if timeout is None else timeout
        self._stall_timeout = stall_timeout or math.inf
        self._stopwatch = stopwatch or Stopwatch()
        self._heard_at = self._stopwatch.elapsed

    def heard(self) -> None:
        """The work has shown a sign of life."""
        self._heard_at = self._stopwatch.elapsed

    def check(self) -> float:
        """The seconds that are left. Raises `Expired` if there are none."""
        stalls_at = self._heard_at + self._stall_timeout
        left = min(self._timeout, stalls_at) - self._stopwatch.elapsed
        if left > 0:
            return left
        if stalls_at < self._timeout:
            raise Expired(self._stall_timeout, stalled=True)
        raise Expired(self._timeout, stalled=False)

    def watch(self, work: asyncio.Future[Any], on_expiry: Callable[[Expired], object]) -> None:
        """Call `on_expiry`, once, if the time runs out before `work` is done."""
        loop = asyncio.get_running_loop()
        timer: asyncio.Handle

        def look() -> None:
            nonlocal timer
            if work.done():
                return
            try:
                timer = loop.call_later(max(self.check(), _SHORTEST_WAIT), look)
            except Expired as expired:
                on_expiry(expired)

        timer = loop.call_soon(look)
        work.add_done_callback(lambda _: timer.cancel())

    async def supervise[T](self, work: Awaitable[T]) -> T:
        """Await `work`. If time runs out, cancel it, let it clean up, and raise `Expired`."""
        task = asyncio.ensure_future(work)
        expiry: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self.watch(task, expiry.set_result)
        try:
            await asyncio.wait([task, expiry], return_when=asyncio.FIRST_COMPLETED)
            if not task.done():
                raise expiry.result()
        finally:
            if task.cancel():
                await finish(asyncio.gather(task, return_exceptions=True))
        return task.result()


async def within(seconds: float, work: Awaitable[object]) -> bool:
    """Whether `work` ended in time. If not, it is cancelled."""
    try:
        await Deadline(seconds).supervise(work)
    except Expired:
        return False
    return True
