"""Time that counts against a turn."""

import time


class Clock:
    """It stands still while anyone is being asked for an approval."""

    def __init__(self) -> None:
        self._counted = 0.0
        self._since = time.monotonic()
        self._pauses = 0

    @property
    def elapsed(self) -> float:
        return self._counted + (0 if self._pauses else time.monotonic() - self._since)

    def pause(self) -> None:
        self._counted = self.elapsed
        self._pauses += 1

    def resume(self) -> None:
        self._pauses -= 1
        self._since = time.monotonic()
