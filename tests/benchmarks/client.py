"""The client against the official SDK, on the same Codex binary."""

import json
import os
import shlex
import sys
from functools import partial
from pathlib import Path

from codex_kitchen import Codex
from codex_kitchen.testing import patch, run, say
from tests import releases
from tests.benchmarks.measuring import faster, in_turn, output_of, row, seconds_for

HERE = Path(__file__).parent
SDK_PYTHON = releases.ROOT / ".tools/peer/bin/python"
SIDES = [(sys.executable, HERE / "side.py", "ours"), (SDK_PYTHON, HERE / "side.py", "sdk")]


def measure(bench):
    version = output_of(SDK_PYTHON, "-c", "import openai_codex as s; print(s.__version__)")
    sdk = f"SDK {version.strip()}"

    turns = (partial(seconds_for, *side, "one_turn", bench.codex) for side in SIDES)
    ours, theirs = in_turn(*turns, rounds=21)
    faster("New process: import, start Codex, one turn, exit", ours, sdk, theirs, "3")

    flood = bench.folder / "flood"
    flood.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, str(HERE / "flood.py")])} "$@"')
    flood.chmod(0o755)
    os.environ.update(REAL_CODEX=bench.codex, DELTAS="100000")
    for work, how, goal in (("stream_async", "async", "3"), ("stream", "sync", "4")):
        ours, theirs = in_turn(*(partial(_numbers, *side, work, flood) for side in SIDES), rounds=5)
        faster(f"100,000 deltas, {how}", ours[0], "SDK", theirs[0], goal)
    memory = f"{ours[1]:.0f} MiB", f"SDK {theirs[1]:.0f} MiB", f"{ours[1] / theirs[1]:.2f} of it"
    row("Peak memory while streaming them", *memory, "0.7")
    os.environ["DELTAS"] = "1000000"
    peak = _numbers(*SIDES[0], "stream", flood)[1]
    row(
        "The same, for 1,000,000",
        f"{peak:.0f} MiB",
        "100,000",
        f"{peak / ours[1]:.2f} of it",
        "flat",
    )

    items = _record_items(bench)
    ours, theirs = in_turn(*(partial(_numbers, *side, "decode", items) for side in SIDES), rounds=5)
    faster("Decoding `item/completed`", ours[0], "SDK", theirs[0], "4.5")


def _numbers(*command):
    return tuple(map(float, output_of(*command).split()))


def _record_items(bench):
    """Real ones: a request, a command, an edit and an answer."""
    edit = patch("*** Begin Patch\n*** Add File: a\n+a\n*** End Patch")
    bench.model.queue(run("ls -la /"), edit, say("That is done, and the tests pass. " * 5))
    with Codex() as codex:
        events = codex.start_thread(sandbox="workspace-write").stream("Go")
        lines = [json.dumps(e.to_wire()) for e in events if e.method == "item/completed"]
    (file := bench.folder / "items").write_text("\n".join(lines))
    return file
