import asyncio
import os
import time

import pytest

from codex_kitchen.deadlines import Deadline, Expired, Stopwatch
from codex_kitchen.programs import Output, Programs, supervise


def stand_still(seconds):
    """To the event loop, this is the same as being stopped or asleep."""
    time.sleep(seconds)


def test_time_spent_standing_still_or_paused_is_not_counted():
    async def main():
        stopwatch = Stopwatch()
        stand_still(0.8)
        assert stopwatch.elapsed < 0.6
        stopwatch.pause()
        stopwatch.pause()
        before = stopwatch.elapsed
        stopwatch.resume()
        await asyncio.sleep(0.05)
        assert stopwatch.elapsed == before
        stopwatch.resume()
        await asyncio.sleep(0.05)
        assert stopwatch.elapsed > before

    asyncio.run(main())


def test_work_outlasts_a_standstill_longer_than_its_limits():
    async def work():
        stand_still(1)
        await asyncio.sleep(0.02)
        return "done"

    async def main():
        return await Deadline(0.9, 0.8).supervise(work())

    assert asyncio.run(main()) == "done"


@pytest.mark.parametrize(
    ("limits", "talks", "expected"),
    [
        ((0.05, None), False, (0.05, False)),
        ((30, 0.05), False, (0.05, True)),
        ((0.8, 0.5), True, (0.8, False)),
    ],
)
def test_expiry_names_its_limit_and_waits_for_the_clean_up(limits, talks, expected):
    cleaned = []

    async def work(deadline):
        try:
            while True:
                await asyncio.sleep(0.01)
                if talks:
                    deadline.heard()
        finally:
            await asyncio.sleep(0.01)
            cleaned.append(True)

    async def main():
        deadline = Deadline(*limits)
        with pytest.raises(Expired) as raised:
            await deadline.supervise(work(deadline))
        assert cleaned
        return raised.value.seconds, raised.value.stalled

    assert asyncio.run(main()) == expected


@pytest.mark.parametrize(("script", "size"), [("cat", 3_000_000), ("head -c 5", 5)])
def test_a_program_may_read_all_of_a_large_input_or_little(tmp_path, script, size):
    async def main():
        output = Output()
        data = b"x" * 3_000_000
        program = Programs(os.environ).run(["sh", "-c", script], tmp_path, {}, data, output)
        return await supervise(program, output, 60, 30)

    assert asyncio.run(main()) == (0, "x" * size, "")
