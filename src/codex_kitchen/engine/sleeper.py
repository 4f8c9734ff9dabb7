"""What a runner becomes for a long wait: `sleeper.py LEASE STAMP WAKES_AT COMMAND...`.

It is run by its path, in a Python with no site packages, and imports next to nothing, so it is
small. It keeps the lease and the environment, and so no secret has to be written down. When the
wall clock reaches WAKES_AT, or someone knocks, it becomes COMMAND.
"""

import _signal as signal  # type: ignore[import-not-found]  # `signal` takes 1 MiB more.
import os
import sys
import time

_POLL_SECONDS = 0.2


def main(lease: str, stamp: str, wakes_at: str, *command: str) -> None:
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, lambda number, _: signals.append(number))
    # Short sleeps, since one long one would stand still while the machine is suspended.
    while time.time() < float(wakes_at) and not signals:
        if os.fstat(int(lease)).st_mtime_ns != int(stamp):
            break
        time.sleep(_POLL_SECONDS)
    ending = ["--interrupted"] if signals else []
    os.execv(command[0], [*command, *ending])


if __name__ == "__main__":
    main(*sys.argv[1:])
