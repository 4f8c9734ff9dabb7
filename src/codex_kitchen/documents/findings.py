"""Faults in a recipe or config file, each with its place and a way to mend it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal
lazy from difflib import SequenceMatcher, get_close_matches

from codex_kitchen.errors import BadInput

Severity = Literal["error", "warning"]
# Each look-up reads every known name, so a file with thousands of faults gets only so many.
_NEAREST_LOOKUPS = 30


@dataclass(frozen=True, order=True)
class Finding:
    """`dataclasses.asdict` gives its JSON form. Line 0 means that there is no line."""

    file: str
    line: int
    rule: str
    message: str
    suggestion: str
    severity: Severity = "error"

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.severity} [{self.rule}] {self.message} {self.suggestion}"


class Invalid(BadInput):
    """A recipe or the config has errors. `findings` has them all, and any warnings."""

    def __init__(self, what: str, findings: Sequence[Finding]) -> None:
        super().__init__("\n".join([f"{what} is not valid:", *map(str, findings)]))
        self.findings = tuple(findings)


class Fault(Exception):
    """A finding, raised by code that does not know the place."""

    def __init__(self, rule: str, message: str, suggestion: str) -> None:
        super().__init__(message)
        self.rule, self.message, self.suggestion = rule, message, suggestion


@dataclass
class Report:
    """Collects the findings of one file."""

    file: str
    findings: list[Finding] = field(default_factory=list)

    def error(self, line: int, rule: str, message: str, suggestion: str) -> None:
        self.findings.append(Finding(self.file, line, rule, message, suggestion))

    def warning(self, line: int, rule: str, message: str, suggestion: str) -> None:
        self.findings.append(Finding(self.file, line, rule, message, suggestion, "warning"))

    def fault(self, line: int, fault: Fault) -> None:
        self.error(line, fault.rule, fault.message, fault.suggestion)

    def nearest(self, name: str, known: Iterable[str], otherwise: str) -> str:
        if len(self.findings) > _NEAREST_LOOKUPS:
            return otherwise
        return did_you_mean(name, known) or otherwise


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Empty unless one is near, since a far one sends its reader the wrong way."""
    name, names = name[:100].lower(), {each.lower(): each for each in known}
    alike = get_close_matches(name, names, n=5)
    near = next((each for each in alike if _is_near(name, each)), None)
    return f"Did you mean `{names[near]}`?" if near else ""


def _is_near(typed: str, meant: str) -> bool:
    """Whether it is the start of it, or has a slip or two: wrong, missing or swapped letters."""
    if meant.startswith(typed) or Counter(typed) == Counter(meant):
        return True
    changes = SequenceMatcher(None, typed, meant).get_opcodes()
    slips = sum(max(b - a, d - c) for kind, a, b, c, d in changes if kind != "equal")
    return slips <= (1 if len(meant) <= 5 else 2 if len(meant) <= 11 else 3)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
