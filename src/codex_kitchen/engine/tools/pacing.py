"""How often a waiting pull request is looked at. All on one machine share one allowance."""

import os
from contextlib import suppress
from pathlib import Path

from codex_kitchen import paths

# With a longer wait, an answer that comes a little later matters less.
_SHARE_OF_THE_WAIT = 0.1
_LONGEST_IN_POLLS = 30
# At the default of 10 s, all of them together make a request every 6 s: 600 of 5,000 an hour.
_SPACING_IN_POLLS = 0.6
_OVERDUE_SECONDS = 120


def next_look(
    state_folder: Path, pipeline_id: str, now: float, waited: float, cost: int, poll_seconds: float
) -> float:
    """`cost` is the number of requests that a look takes."""
    folder = paths.make_private(state_folder / "watching")
    (ours := folder / pipeline_id).touch()
    os.utime(ours, (now, now))
    alone = min(max(poll_seconds, waited * _SHARE_OF_THE_WAIT), poll_seconds * _LONGEST_IN_POLLS)
    shared = _count_watchers(folder, now) * cost * poll_seconds * _SPACING_IN_POLLS
    wakes_at = now + max(alone, shared)
    os.utime(ours, (wakes_at, wakes_at))
    return wakes_at


def _count_watchers(folder: Path, now: float) -> int:
    """Each has a file, dated at its next look. One that is overdue has ended."""
    watchers = 0
    for file in folder.iterdir():
        with suppress(FileNotFoundError):
            if file.stat().st_mtime < now - _OVERDUE_SECONDS:
                file.unlink()
            else:
                watchers += 1
    return watchers
