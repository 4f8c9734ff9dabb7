"""The signals that ask a command to stop: Ctrl-C, SIGTERM and a hang-up."""

import asyncio
import signal
from collections.abc import Callable


def on_stop_signals(handle: Callable[[int], object]) -> None:
    """One that was ignored at the start, as under nohup, stays ignored."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, handle, number)
