"""`side.py ours|sdk WORK ARGUMENT`: does one piece of work, and prints what it measured."""

import sys
import time
from importlib import import_module

side = import_module(f"side_{sys.argv[1]}")
work, argument = sys.argv[2:]

if work == "one_turn":
    assert side.one_turn(argument) == "Done."
elif work == "decode":
    with open(argument, "rb") as file:  # noqa: PTH123
        lines = file.readlines()
    decode = side.decoder()
    assert all(map(decode, lines))
    began = time.perf_counter()
    for line in lines * 2000:
        decode(line)
    print((time.perf_counter() - began) / len(lines) / 2000)
else:
    import asyncio
    import os
    import resource

    seen, first, last, expected = 0, 0, 0, int(os.environ["DELTAS"])

    def count(delta):
        global seen, first, last
        seen += 1
        if seen == 1:
            first = time.perf_counter()
        elif seen == expected:
            last = time.perf_counter()

    if pending := getattr(side, work)(argument, count):
        asyncio.run(pending)
    assert seen == expected
    if sys.platform == "linux":  # There `ru_maxrss` starts from the parent's.
        with open("/proc/self/status") as status:  # noqa: PTH123
            kib = int(status.read().partition("VmHWM:")[2].split()[0])
    else:
        kib = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(last - first, kib / 1024)
