"""The TASKS file: a YAML list, with one mapping of ingredients for each dispatch."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from codex_kitchen.documents import document
from codex_kitchen.documents.findings import Finding, Invalid, Report
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.model import Recipe

MAX_ENTRIES = 5_000
REMEDY = "Give the entry `{}: VALUE`."
_MAX_FAULTS = 100
# Of a fault that many entries share, only so many are listed.
_MAX_ALIKE = 3
# As YAML counts lines.
_LINE_BREAK = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_EXAMPLE = "Write one `- task: What to do` for each dispatch."


class Entry(NamedTuple):
    line: int
    values: dict[str, str]


def read_entries(
    path: Path,
    recipe: Recipe,
    project: Path,
    server: authority.Server,
    check: Callable[[Entry], object],
) -> list[Entry]:
    """Raises `Invalid`, with the faults of all entries. `check` adds one by raising `BadInput`."""
    report = Report(str(path))
    text = document.read_text(path, report)
    top = None if text is None else document.parse_any(text, report)
    entries = []
    if isinstance(top, document.Items) and len(top) <= MAX_ENTRIES:
        lines = _LINE_BREAK.split(text or "")
        for line, node in zip(top.lines, top, strict=True):
            if _is_well_formed(node, line, lines, report):
                entries.append(entry := Entry(line, dict(node)))
                try:
                    feedback.check_command_line(recipe, entry.values, server, by="an entry")
                    values = authority.merge(recipe, project, entry.values, {}, server)
                    authority.check_ingredients(recipe, values, REMEDY)
                    check(entry)
                except BadInput as error:
                    for fault in str(error).splitlines():
                        report.error(line, "bad-entry", fault, "")
    elif isinstance(top, document.Items):
        report.error(1, "too-large", f"There are over {MAX_ENTRIES:,} entries.", "Split it up.")
    elif top is not None:
        report.error(1, "yaml", "The file is not a list.", _EXAMPLE)
    if report.findings:
        raise Invalid("The list of tasks", _digest(report.findings))
    return entries


def _digest(findings: list[Finding]) -> list[Finding]:
    alike = defaultdict[str, list[Finding]](list)
    for finding in sorted(set(findings)):
        alike[finding.message].append(finding)
    listed = []
    for first, *others in alike.values():
        if len(others) < _MAX_ALIKE:
            listed += [first, *others]
        else:
            more = f"The same goes for {lines_named([each.line for each in others])}."
            listed.append(replace(first, suggestion=f"{first.suggestion} {more}".strip()))
    return sorted(listed)[:_MAX_FAULTS]


def lines_named(lines: Sequence[int]) -> str:
    more = f" and {len(lines) - 10:,} more" if len(lines) > 10 else ""
    return f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:10]))}{more}"


def _is_well_formed(node: object, line: int, lines: list[str], report: Report) -> bool:
    if not isinstance(node, document.Map):
        hint = "Replace its no-break space with a space." if ":\xa0" in str(node) else _EXAMPLE
        report.error(line, "bad-entry", "An entry is not a mapping of ingredients.", hint)
        return False
    before = len(report.findings)
    for name, value in node.items():
        line = node.lines[name]
        if value is None:
            hint = 'Quote a value that starts with `#`, write "" for none, or remove the key.'
            report.error(line, "bad-value", f"`{name}` has no value.", hint)
        elif not isinstance(value, str):
            hint = "Quote it, or write it as a `|` block."
            report.error(line, "bad-value", f"`{name}` is not text.", hint)
        elif _loses_a_number(value, lines[line - 1]):
            hint = "Quote the whole value or, if that is a comment, put a space after the `#`."
            report.error(line, "bad-value", f"YAML cuts `{name}` off at its ` #`.", hint)
    return len(report.findings) == before


def _loses_a_number(value: str, source: str) -> bool:
    """As `task: Fix #12` does, which would have an agent fix nothing in particular."""
    _, found, rest = source.partition(f": {value} ")
    return bool(value and found and re.match(r" *#\S", rest))
