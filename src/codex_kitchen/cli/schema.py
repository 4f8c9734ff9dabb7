"""`codex-kitchen schema`: compare Codex's protocol between releases."""

import json
from typing import Annotated

import typer

app = typer.Typer(no_args_is_help=True)

Side = Annotated[
    str, typer.Argument(help="A Codex binary, a bundle file or its folder, or a pinned version.")
]


@app.callback()
def schema() -> None:
    """Compare Codex's protocol between releases."""


@app.command()
def diff(
    old: Side,
    new: Side,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List what changed from OLD to NEW. Exits with 1 if any of it breaks a client."""
    from codex_kitchen.client.schema.diff import diff as compare
    from codex_kitchen.client.schema.sources import load
    from codex_kitchen.errors import BadInput

    try:
        changes = compare(load(old), load(new))
    except BadInput as error:
        typer.echo(json.dumps({"error": str(error)}) if as_json else error, err=not as_json)
        raise typer.Exit(2) from error
    print(json.dumps(changes.to_json(), indent=2) if as_json else changes.to_text())
    if changes.breaking:
        raise typer.Exit(1)
