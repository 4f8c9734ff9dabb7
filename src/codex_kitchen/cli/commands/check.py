"""`codex-kitchen check`: is this Codex safe to use?"""

import json
from collections.abc import Iterator
lazy import asyncio

import typer

from codex_kitchen.cli.common import CodexOption, JsonOption
from codex_kitchen.errors import KitchenError
lazy from codex_contracts.methods import PINS
lazy from codex_kitchen.client import check as checker
lazy from codex_kitchen.client.check import LiveEvidence, Report, SchemaEvidence

_VERDICTS = {True: "passed", False: "failed", None: "not tried"}


def check(as_json: JsonOption = False, codex: CodexOption = None) -> None:
    """Test a Codex binary, with no account. Exits with 1 if the gate is STOP."""
    try:
        report = asyncio.run(checker.check(codex))
    except KitchenError as error:
        failure = json.dumps({"gate": "STOP", "error": str(error)}) if as_json else error
        typer.echo(failure, err=not as_json)
        raise typer.Exit(2) from error
    print(json.dumps(report.to_json(), indent=2) if as_json else "\n".join(_lines(report)))
    if report.quarantine:
        typer.echo(report.quarantine, err=as_json)
    if report.gate == "STOP":
        raise typer.Exit(1)


def _lines(report: Report) -> Iterator[str]:
    pinned = "pinned" if report.pinned else "not pinned"
    yield f"Codex {report.version or 'of an unknown version'}, {pinned}"
    if report.changes:
        yield report.changes
    yield "Raw schema"
    yield f"  start    {_schema(report.start_schema)}"
    yield f"  resume   {_schema(report.resume_schema)}"
    yield "Production validation"
    yield f"  fresh    {_live(report.fresh)}"
    yield f"  resumed  {_live(report.resumed)}"
    yield "Sandbox"
    for name, met in vars(report.sandbox).items() if report.sandbox else [("all", None)]:
        yield f"  {name.replace('_', ' '):18}  {_VERDICTS[met]}"
    yield f"Gate: {report.gate}"
    if report.sandbox and report.sandbox.remedy:
        yield report.sandbox.remedy
    elif report.gate == "STOP":
        yield f"Use a pinned Codex instead: npm install -g @openai/codex@{PINS[-1]}"


def _schema(evidence: SchemaEvidence | None) -> str:
    if evidence is None:
        return "missing: the binary wrote no readable schemas"
    unmet = [name.replace("_", " ") for name, met in vars(evidence).items() if not met]
    return f"failed: expected {', '.join(unmet)}" if unmet else "passed"


def _live(evidence: LiveEvidence | None) -> str:
    if evidence is None:
        return "missing: there was no thread to resume"
    return f"passed, effort {evidence.effort}" if evidence.passed else f"failed: {evidence.error}"
