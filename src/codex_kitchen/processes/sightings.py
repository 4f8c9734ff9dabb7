"""What each system's process table is read into."""

from typing import NamedTuple


class Process(NamedTuple):
    pid: int
    # When it started, in the system's own unit. It tells a process from a later one with its id.
    started: float


class Sighting(NamedTuple):
    """A process that is alive."""

    process: Process
    parent: int
    # Whether it bears a mark of the tree that was asked about.
    marked: bool
