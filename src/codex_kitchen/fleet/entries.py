"""A fleet's entries, and the checks that they pass before any starts."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from codex_kitchen.documents.findings import Finding, Invalid, Report
from codex_kitchen.errors import BadInput
from codex_kitchen.values import brief

MAX_ENTRIES = 5_000
REMEDY = "Give the entry `{}: VALUE`."
_MAX_FAULTS = 100
# Of a fault that many entries share, only so many are listed.
_MAX_ALIKE = 3
_LONGEST_TITLE = 50


class Entry(NamedTuple):
    # Its line in the list, or the number of an issue that was found by its label.
    line: int
    values: dict[str, str]
    # What other entries call it, and the entries that it builds on.
    id: str = ""
    after: tuple[str, ...] = ()
    # Set for an issue that was found by its label.
    issue_title: str = ""

    @property
    def title(self) -> str:
        others = (f"{name}={value[:200]}" for name, value in self.values.items() if name != "task")
        words = self.issue_title or " ".join([self.values.get("task", "")[:200], *others])
        text = " ".join(words.split())
        return text if len(text) <= _LONGEST_TITLE else f"{text[: _LONGEST_TITLE - 1]}…"


def entries_named(entries: Sequence[Entry]) -> str:
    """As in "lines 3, 4" or "issue 12"."""
    return _named("issue" if entries[0].issue_title else "line", [each.line for each in entries])


def check_entries(
    entries: Sequence[Entry], check: Callable[[Entry], object], report: Report
) -> None:
    """Raises `Invalid`, with the faults of all entries. `check` adds one by raising `BadInput`."""
    for entry in entries:
        try:
            check(entry)
        except BadInput as error:
            for fault in str(error).splitlines():
                report.error(entry.line, "bad-entry", fault, "")
    _check_order(entries, report)
    if report.findings:
        raise Invalid("The list of tasks", _digest(report.findings))


def _check_order(entries: Sequence[Entry], report: Report) -> None:
    by_id: dict[str, Entry] = {}
    for entry in entries:
        if entry.id and (first := by_id.setdefault(entry.id, entry)) is not entry:
            message = f"Line {first.line} has the id {brief(entry.id)} already."
            report.error(entry.line, "bad-order", message, "Choose another.")
    for entry in entries:
        for name in entry.after:
            if name not in by_id:
                hint = report.nearest(name, by_id, "Give that entry an `id`.")
                report.error(entry.line, "bad-order", f"No entry has the id {brief(name)}.", hint)
    try:
        TopologicalSorter({name: entry.after for name, entry in by_id.items()}).prepare()
    except CycleError as error:
        cycle = [by_id[name] for name in reversed(error.args[1])]
        chain = " after ".join(f"{brief(each.id)} (line {each.line})" for each in cycle[:10])
        message = f"These entries wait for each other: {chain}."
        report.error(cycle[0].line, "bad-order", message, "Take one `after` out.")


def _digest(findings: list[Finding]) -> list[Finding]:
    alike = defaultdict[str, list[Finding]](list)
    for finding in sorted(set(findings)):
        alike[finding.message].append(finding)
    listed = []
    for first, *others in alike.values():
        if len(others) < _MAX_ALIKE:
            listed += [first, *others]
        else:
            more = f"The same goes for {_named('line', [each.line for each in others])}."
            listed.append(replace(first, suggestion=f"{first.suggestion} {more}".strip()))
    return sorted(listed)[:_MAX_FAULTS]


def _named(noun: str, numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - 10:,} more" if len(numbers) > 10 else ""
    plural = "s" if len(numbers) > 1 else ""
    return f"{noun}{plural} {', '.join(map(str, numbers[:10]))}{more}"
