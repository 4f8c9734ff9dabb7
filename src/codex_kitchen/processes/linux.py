"""Trees on Linux, where the kernel carries the mark.

A tree's tag is written into two resource limits, as values too large to limit anything. Every
descendant inherits them, whatever becomes of its environment, session, parent or open files.
Anyone can read them in /proc, even for a process whose environment is protected.
"""

import os
import re
import resource
import threading
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, partial

from codex_kitchen.processes.sightings import Process, Sighting

# Linux does not enforce the first. The second binds only real-time processes.
_RLIMIT_LOCKS, _RLIMIT_RTTIME = 10, 15
_LIMITS = (_RLIMIT_LOCKS, _RLIMIT_RTTIME)
_SOFT_VALUES = re.compile(rb"^Max (?:file locks|realtime timeout) +(\d+)", re.MULTILINE)
# Trees nest, so each limit holds two tags, under a bit that tells it from a real limit.
_TAG_BITS = 31
_TAG_MASK = (1 << _TAG_BITS) - 1
_FLAG = 1 << 2 * _TAG_BITS
_MOST_TAGS = 2 * len(_LIMITS)
_KERNEL_THREAD = 0x00200000

_lending = threading.Lock()


def pids() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}  # noqa: PTH208


def sighter(variable: str) -> Callable[[int], Sighting | None]:
    """A function that looks at one process. It gives None for one that has ended."""
    return partial(_sight, tag=_tag(variable), entry=b"\0" + os.fsencode(variable) + b"=")


def marker(variables: Sequence[str]) -> Callable[[], None] | None:
    """A function that marks the process which calls it."""
    tags = list(dict.fromkeys([*_own_tags(), *map(_tag, variables)]))[-_MOST_TAGS:]
    tags += [0] * (_MOST_TAGS - len(tags))
    values = [_FLAG | a << _TAG_BITS | b for a, b in zip(tags[::2], tags[1::2], strict=True)]
    return partial(_set_limits, values)


@contextmanager
def lending(mark: Callable[[], None] | None) -> Iterator[None]:
    """This process bears the mark meanwhile, so that what it launches inherits it."""
    with _lending:
        before = _current_limits()
        try:
            if mark:
                mark()
            yield
        finally:
            _set_limits(before)


def follow(variables: Sequence[str], pid: int) -> None:
    """The kernel keeps the marks, so there is nothing to write down."""


def forget(variable: str) -> None:
    """Nothing was written down."""


def leave_trees() -> None:
    _set_limits([resource.RLIM_INFINITY if _tags_in(v) else v for v in _current_limits()])
    _own_tags.cache_clear()


def _tag(variable: str) -> int:
    return zlib.crc32(os.fsencode(variable)) & _TAG_MASK or 1


def _tags_in(value: int) -> list[int]:
    if not _FLAG <= value < 2 * _FLAG:
        return []
    return [tag for tag in (value >> _TAG_BITS & _TAG_MASK, value & _TAG_MASK) if tag]


@cache
def _own_tags() -> list[int]:
    """Those of the trees that this process was launched in."""
    with _lending:
        return [tag for value in _current_limits() for tag in _tags_in(value)]


def _current_limits() -> list[int]:
    return [resource.getrlimit(limit)[0] for limit in _LIMITS]


def _set_limits(values: Sequence[int]) -> None:
    for limit, value in zip(_LIMITS, values, strict=True):
        # Under a hard limit of an administrator's, the variable is the only mark.
        with suppress(ValueError, OSError):
            resource.setrlimit(limit, (value, resource.getrlimit(limit)[1]))


def _sight(pid: int, tag: int, entry: bytes) -> Sighting | None:
    # The fields of proc_pid_stat(5), from the third. The name before them may hold anything.
    fields = _read(pid, "stat").rpartition(b")")[2].split()
    if not fields:
        return None
    state, parent, flags, threads, started = (fields[i] for i in (0, 1, 6, 17, 19))
    # A process whose first thread has ended shows as a zombie while its other threads run.
    has_ended = state in (b"Z", b"X") and int(threads) <= 1
    if has_ended or int(flags) & _KERNEL_THREAD:
        return None
    values = map(int, _SOFT_VALUES.findall(_read(pid, "limits")))
    marked = any(tag in _tags_in(value) for value in values)
    marked = marked or entry in b"\0" + _read(pid, "environ")
    return Sighting(Process(pid, int(started)), int(parent), marked)


def _read(pid: int, name: str) -> bytes:
    """Empty if the process has ended, or keeps this from us."""
    try:
        with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
            return file.readall()
    except FileNotFoundError, ProcessLookupError, PermissionError:
        return b""
