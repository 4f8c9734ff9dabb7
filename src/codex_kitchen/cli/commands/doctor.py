"""`codex-kitchen doctor`: would a run work here?"""

from collections.abc import Iterator
from textwrap import indent
lazy import asyncio

import typer

from codex_kitchen.cli.common import CodexOption, JsonOption, Log, print_json
from codex_kitchen.readable import plain
lazy from codex_contracts.results import Diagnosis
lazy from codex_kitchen.config.project import find_project
lazy from codex_kitchen.onboarding.doctor import examine

_MARKS = {"ok": "✓", "warning": "!", "fault": "✗", "skipped": "-"}
_MARGIN = " " * 17


def doctor(as_json: JsonOption = False, codex: CodexOption = None) -> None:
    """Check Codex, git, the set-up and the tests, with no tokens. Exits with 1 on a fault."""
    diagnosis = asyncio.run(examine(find_project(), codex, Log().say))
    if as_json:
        print_json(diagnosis)
    else:
        print(described(diagnosis))
    if not diagnosis["ready"]:
        raise typer.Exit(1)


def described(diagnosis: Diagnosis) -> str:
    return plain("\n".join(_lines(diagnosis)))


def _lines(diagnosis: Diagnosis) -> Iterator[str]:
    for check in diagnosis["checks"]:
        label = f"{_MARKS[check['status']]} {check['name'].replace('_', ' ')}"
        yield label.ljust(len(_MARGIN)) + indent(check["finding"], _MARGIN).lstrip()
        yield from (f"{_MARGIN}→ {remedy}" for remedy in check["remedies"])
    if not diagnosis["ready"]:
        if diagnosis["log"]:
            yield f"\nWhat the set-up and the tests printed is in {diagnosis['log']}"
        yield "\nMend what is marked ✗, and run `codex-kitchen doctor` again."
