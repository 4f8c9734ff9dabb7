"""What the benchmarks share."""

import os
import subprocess
import time
from statistics import median

from tests import releases


class Bench:
    """A fresh git project, with its own home and a scripted model, as the current environment."""

    def __init__(self, folder, model):
        self.folder, self.model = folder, model
        self.codex = str(releases.binary(releases.NEWEST))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(
            HOME=str(folder),
            XDG_STATE_HOME=str(folder / "state"),
            XDG_CONFIG_HOME=str(folder / "config"),
            CODEX_HOME=str(model.write_codex_home(folder / "codex")),
            CODEX_KITCHEN_CODEX=self.codex,
        )
        self.project = folder / "project"
        subprocess.run(["git", "init", "-q", "-b", "main", self.project], check=True)
        os.chdir(self.project)


def output_of(*command):
    words = list(map(str, command))
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, (words, done.stdout[-2000:], done.stderr[-2000:])
    return done.stdout


def seconds_for(*command):
    began = time.perf_counter()
    output_of(*command)
    return time.perf_counter() - began


def in_turn(*sides, rounds):
    """The median of each side, which gives a number or a tuple of them. One round warms up."""
    samples = [[side() for side in sides] for _ in range(rounds + 1)][1:]
    return [
        tuple(map(median, zip(*side, strict=True))) if isinstance(side[0], tuple) else median(side)
        for side in zip(*samples, strict=True)
    ]


def shown(seconds):
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"


def row(work, ours, against="", ratio="", goal=""):
    print(f"| {work} | {ours} | {against} | {ratio} | {goal} |", flush=True)


def faster(work, ours, peer, theirs, goal):
    row(work, shown(ours), f"{peer} {shown(theirs)}", f"{theirs / ours:.1f} times as fast", goal)


def within(work, ours, floor, theirs, goal=""):
    row(work, shown(ours), f"{floor} {shown(theirs)}", f"{ours / theirs:.2f} of it", goal)
