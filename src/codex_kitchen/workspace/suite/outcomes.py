"""What one run of the test command showed, and whether that counts as a pass. No I/O."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from textwrap import indent

_MOST_NAMES = 20
_MOST_CAUSES = 8


@dataclass
class Outcome:
    # None if it timed out.
    exit_code: int | None = None
    # False if it timed out, or if there was nothing to run.
    ran: bool = False
    # The part of its output that explains a failure.
    explanation: str = ""
    # From its reports, if it has any: each test's "passed", "failed" or "skipped".
    tests: dict[str, str] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    causes: dict[str, str] = field(default_factory=dict)
    # Why the reports that the config names cannot be used.
    report_fault: str = ""

    @property
    def failing(self) -> list[str]:
        return [name for name, outcome in self.tests.items() if outcome == "failed"]

    @property
    def is_green(self) -> bool:
        return self.exit_code == 0 and not (self.report_fault or self.failing)

    @property
    def can_be_excused(self) -> bool:
        """Only failures with names can be, and only if they left other tests to run."""
        return bool(self.failing and self.counts.get("passed") and not self.report_fault)

    @property
    def tally(self) -> str:
        """Such as "41 passed, 1 failed, 2 skipped"."""
        if self.exit_code is None:
            return "timed out"
        counts = [
            f"{self.counts[k]:,} {k}" for k in ("passed", "failed", "skipped") if k in self.counts
        ]
        return ", ".join(counts) or ("passed" if self.is_green else "failed")


def passes(outcome: Outcome, base: Outcome | None, excused: Collection[str]) -> bool:
    if outcome.is_green:
        return True
    # Another exit status than the base's means that something else went wrong as well.
    ended_alike = base is not None and outcome.exit_code == base.exit_code
    return ended_alike and outcome.can_be_excused and set(outcome.failing) <= set(excused)


def lost(outcome: Outcome, base: Outcome | None) -> list[str]:
    """The tests that ran on the base, and have vanished or are now skipped."""
    if base is None or not outcome.tests:
        return []
    ran = (name for name, was in base.tests.items() if was != "skipped")
    now = {name: outcome.tests.get(name, "gone") for name in ran}
    return [f"{name} ({state})" for name, state in now.items() if state in ("gone", "skipped")]


def failure_text(outcome: Outcome, excused: Collection[str] = ()) -> str:
    """Why it does not pass, for a person or for a repair."""
    if outcome.exit_code is None:
        return outcome.explanation
    spared = set(excused)
    failing = [name for name in outcome.failing if name not in spared]
    lines = [f"The test command exited with status {outcome.exit_code}."]
    if outcome.report_fault:
        lines.append(f"{outcome.report_fault} See `test_check.report` in the config.")
    if failing:
        lines.append(f"{len(failing):,} test(s) failed:")
        lines += _with_causes(failing, outcome.causes)
    elif outcome.failing:
        lines.append("Only excused tests failed, but the command went wrong in another way too.")
    if not failing and outcome.exit_code:
        lines.append(outcome.explanation)
    return "\n".join(filter(None, lines))


def some(names: Iterable[str], most: int = _MOST_NAMES) -> list[str]:
    """The first of them, and a last item that counts the rest."""
    names = list(names)
    if len(names) <= most:
        return names
    return [*names[:most], f"and {len(names) - most:,} more"]


def _with_causes(names: list[str], causes: Mapping[str, str]) -> list[str]:
    lines = []
    for number, name in enumerate(some(names)):
        lines.append(f"- {name}")
        if number < _MOST_CAUSES and (cause := causes.get(name)):
            lines.append(indent(cause, "    "))
    return lines
