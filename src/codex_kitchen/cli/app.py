"""All the commands, and the one place where an error becomes a message and an exit status."""

import re
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from codex_kitchen import __version__
from codex_kitchen.cli.commands import (
    board,
    check,
    demo,
    doctor,
    fleet,
    init,
    logs,
    pipelines,
    recipes,
    report,
    resuming,
    schema,
    serve,
    status,
    steer,
)
from codex_kitchen.cli.common import print_json
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.readable import plain
lazy from codex_kitchen.documents.findings import did_you_mean

_UNKNOWN_NAME = re.compile(
    r"(?P<fault>No such (command '|option: )(?P<name>[\w-]+)('\.)?)"
    r" (Did you mean|\(Possible options:)(?P<guesses>.*)"
)

app = typer.Typer(
    help="Run multi-step coding pipelines on Codex, unattended.",
    epilog="Exit status: 0 succeeded, 1 failed, 2 bad input, 3 paused and resumable.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"codex-kitchen {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


for command in (
    pipelines.run,
    status.status,
    logs.logs,
    steer.steer,
    board.board,
    resuming.resume,
    resuming.retry,
    resuming.approve,
    resuming.reject,
    pipelines.cancel,
    report.report,
    pipelines.prune,
    fleet.fleet,
    fleet.worker,
    serve.serve,
    serve.install,
    init.init,
    doctor.doctor,
    check.check,
    demo.demo,
):
    app.command()(command)
app.add_typer(recipes.app, name="recipes")
app.add_typer(schema.app, name="schema")


def run(arguments: list[str]) -> int:
    try:
        return app(arguments, prog_name="codex-kitchen", standalone_mode=False) or 0
    except typer.TyperException as error:
        message = _usage_message(error)
        if (context := getattr(error, "ctx", None)) and not message.startswith("Usage:"):
            message += f"\nSee `{context.command_path} --help`."
        _complain(message, (), arguments)
        return 2
    except KitchenError as error:
        _complain(str(error), getattr(error, "findings", ()), arguments)
        is_bad_input = (
            isinstance(error, BadInput) or getattr(error, "code", "") == "CODEX_NOT_FOUND"
        )
        return 2 if is_bad_input else 1
    except typer.Abort:
        return 130


def _usage_message(error: typer.TyperException) -> str:
    """With our own rule for suggestions, since typer's offers `--all` for `--follow`."""
    message = error.format_message().replace(": Value error, ", ": ")
    if message.startswith("Got unexpected extra argument"):
        return f"{message}. Put quotes around a text or a path that has spaces."
    if not (unknown := _UNKNOWN_NAME.match(message)):
        return message
    guesses = re.findall(r"[\w-]+", unknown["guesses"])
    return f"{unknown['fault']} {did_you_mean(unknown['name'], guesses)}".rstrip()


def _complain(message: str, findings: Sequence[object], arguments: list[str]) -> None:
    if "--json" in arguments:
        print_json({"error": message} | ({"findings": [*map(vars, findings)]} if findings else {}))
    print(plain(message), file=sys.stderr)
