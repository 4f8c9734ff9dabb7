"""The time between two runners of a pipeline that waits."""

import asyncio
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.lease import Lease

_POLL_SECONDS = 0.05


async def sleep_here(journal: Journal, pipeline_id: str, wakes_at: float) -> None:
    while time.time() < wakes_at and not journal.request(pipeline_id):  # noqa: ASYNC110
        await asyncio.sleep(_POLL_SECONDS)


def sleep_away(journal: Journal, pipeline_id: str, lease: Lease, command: Sequence[str]) -> None:
    """Become the sleeper, and then `command`, to which `--lease` is added. It does not return."""
    # The stamp is read first, so that a knock either changes it or follows a request seen here.
    stamp, row = lease.last_knock(), journal.pipeline(pipeline_id)
    wakes_at = 0 if row.request else row.wakes_at
    journal.close()
    sys.stdout.flush()
    sys.stderr.flush()
    os.set_inheritable(lease.descriptor, True)
    sleeper = [sys.executable, "-IS", str(Path(__file__).with_name("sleeper.py"))]
    numbers = map(str, (lease.descriptor, stamp, wakes_at))
    os.execv(sys.executable, [*sleeper, *numbers, *command, f"--lease={lease.descriptor}"])
