"""Reading JUnit XML reports. A project's code wrote them, so nothing in them is trusted."""

import glob
import os
import stat
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from junitparser import Skipped, TestCase

from codex_kitchen.excerpts import explaining_part
from codex_kitchen.values import brief

MOST_BYTES = 64 << 20
MOST_TESTS = 500_000
_DEEPEST = 64
_MOST_PARTS_OF_A_TEST = 10_000
_LONGEST_NAME = 500
# Later failures keep only their names.
_MOST_CAUSES = 200
_TEMP = ("$TMPDIR/", "${TMPDIR}/")
# Of two tests with one name, the later in this list stands for both.
_SEVERITY = ("skipped", "passed", "failed")


class Unreadable(Exception):
    """The message says which report, and what is wrong with it."""


@dataclass
class Report:
    # "passed", "failed" or "skipped", by the test's name.
    outcomes: dict[str, str] = field(default_factory=dict)
    causes: dict[str, str] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)


def read(patterns: list[str], cwd: Path, tree: Path, temp: Path, since: int) -> Report:
    """Only files that were written after the stamp `since` count. Each pattern must have one."""
    files: set[Path] = set()
    for pattern in patterns:
        folder, rest = locate(pattern, cwd, temp)
        matches = glob.glob(rest, root_dir=folder, recursive=True, include_hidden=True)  # noqa: PTH207
        fresh = {folder / name for name in matches if (folder / name).lstat().st_ctime_ns >= since}
        if not fresh:
            raise Unreadable(f"The test command wrote no report at {brief(pattern, 200)}.")
        files |= fresh
    if sum(file.lstat().st_size for file in files) > MOST_BYTES:
        raise Unreadable(f"The test reports are larger than {MOST_BYTES >> 20} MiB.")
    report = Report()
    for file in sorted(files):
        try:
            with _opened(file) as stream:
                for case in _cases_in(stream):
                    _count(report, case, {str(tree): ".", str(temp): "$TMPDIR"})
        except (OSError, ParseError, ValueError, LookupError) as error:
            raise Unreadable(f"The test report {file.name} cannot be read: {error}.") from None
    return report


def locate(pattern: str, cwd: Path, temp: Path) -> tuple[Path, str]:
    """The folder that a pattern starts from, and the rest of it."""
    if pattern.startswith(_TEMP):
        return temp, pattern.partition("/")[2]
    return cwd, pattern


def _opened(file: Path) -> BinaryIO:
    """We read outside the sandbox, so no link is followed, and a pipe must not hold us up."""
    stream = os.fdopen(os.open(file, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")
    if not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
        stream.close()
        raise ValueError("it is not a plain file")
    return stream


def _cases_in(stream: BinaryIO) -> Iterator[Element]:
    collector = _CaseCollector()
    parser = XMLParser(target=collector)
    while chunk := stream.read(1 << 18):
        parser.feed(chunk)
        yield from collector.take()
    parser.close()
    yield from collector.take()


class _CaseCollector:
    """Builds one test's elements at a time, so that memory does not grow with the file."""

    def __init__(self) -> None:
        self._open: list[str] = []
        self._suites: list[str] = []
        self._case: TreeBuilder | None = None
        self._depth_of_case = self._parts = 0
        self._finished: list[Element] = []

    def take(self) -> list[Element]:
        finished, self._finished = self._finished, []
        return finished

    def doctype(self, *_: object) -> None:
        raise ValueError("it has a DOCTYPE, which no JUnit report needs")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._open and tag not in ("testsuites", "testsuite"):
            raise ValueError(f"it is not JUnit XML, since it starts with {brief(tag)}")
        self._open.append(tag)
        if tag == "testcase" and not self._case:
            self._case, self._depth_of_case, self._parts = TreeBuilder(), len(self._open), 0
            # Node's runner gives all tests one class, and tells them apart by their suites.
            if attributes.get("classname", "test") in ("", "test"):
                attributes["classname"] = " > ".join(filter(None, self._suites))
        elif tag == "testsuite" and not self._case:
            self._suites.append(attributes.get("name", "")[:_LONGEST_NAME])
        if self._case:
            self._parts += 1
            self._case.start(tag, attributes)
        if len(self._open) > _DEEPEST or self._parts > _MOST_PARTS_OF_A_TEST:
            raise ValueError("its elements are nested too deeply, or one test has too many")

    def data(self, text: str) -> None:
        if self._case and self._open[-1] in ("failure", "error"):
            self._case.data(text)

    def end(self, tag: str) -> None:
        if self._case:
            element = self._case.end(tag)
            if len(self._open) == self._depth_of_case:
                self._finished.append(element)
                self._case = None
        elif tag == "testsuite":
            self._suites.pop()
        self._open.pop()


def _count(report: Report, element: Element, places: dict[str, str]) -> None:
    case = TestCase.fromelem(element)  # type: ignore[no-untyped-call]
    faults = [result for result in case.result if not isinstance(result, Skipped)]
    # CTest and GoogleTest say so in an attribute.
    is_skipped = case.is_skipped or element.get("status") in ("disabled", "notrun")
    outcome = "failed" if faults else "skipped" if is_skipped else "passed"
    parts = dict.fromkeys(filter(None, (case.classname, case.name)))
    name = "::".join(parts)
    for place, stand_in in places.items():  # A test has the same name in every checkout.
        name = name.replace(place, stand_in)
    name = " ".join(name[:_LONGEST_NAME].split()) or "(a test with no name)"

    report.counts[outcome] += 1
    if report.counts.total() > MOST_TESTS:
        raise ValueError(f"it has more than {MOST_TESTS:,} tests")
    report.outcomes[name] = max(outcome, report.outcomes.get(name, outcome), key=_SEVERITY.index)
    if faults and len(report.causes) < _MOST_CAUSES:
        message, details = (faults[0].message or "")[:600].strip(), faults[0].text or ""
        explanation = explaining_part(details, most_lines=6)
        is_repeated = message.partition("\n")[0] in explanation
        report.causes[name] = explanation if is_repeated else f"{message}\n{explanation}".strip()
