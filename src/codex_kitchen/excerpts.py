"""Picking, from a program's output, the part that explains its failure. No I/O."""

import re

from codex_kitchen.readable import plain

# How test runners, compilers and package managers open a line that says what went wrong.
_TELLING = re.compile(
    r"^\s*(FAIL(ED|URE)?|ERROR|FATAL|not ok|--- FAIL|E {2,}|[●✖✗✘×✕]|\d+\) \w)"  # noqa: RUF001
    r"|\w*(Error|Exception)( \[\w+\])?:|\b(fatal )?error(\[\w+\]| TS\d+)?:|^npm (error|ERR!) "
    r"|ERR_[A-Z_]+|panicked at|^panic:|\*\*\*(Failed|Exception|Timeout)|\.\.\. FAILED"
    r"|_test\.go:\d+: |Assertion\b.* failed|: (command )?not found$|No module named"
)
# Rules, carets, and the frames of a stack that lie in a library.
_NOISE = re.compile(r"^\W*$|^\s*at .*(node:|node_modules)|^Traceback \(most recent")
_LINES_AFTER = 2
_LONGEST_LINE = 240
_LAST_LINES = 8


def explaining_part(output: str, most_lines: int = 30) -> str:
    """The first lines that tell of a fault, each with what follows it. Else the last lines."""
    lines = [line.rstrip()[:_LONGEST_LINE] for line in plain(output).splitlines()]
    lines = [line for line in lines if not _NOISE.search(line)]
    chosen: dict[int, str] = {}
    for number, line in enumerate(lines):
        if _TELLING.search(line):
            chosen |= dict(enumerate(lines[number : number + 1 + _LINES_AFTER], number))
        if len(chosen) >= most_lines:
            break
    return "\n".join(list(chosen.values())[:most_lines] or lines[-min(_LAST_LINES, most_lines) :])
