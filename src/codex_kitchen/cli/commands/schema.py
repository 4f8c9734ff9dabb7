"""`codex-kitchen schema`: compare Codex's protocol between releases."""

from typing import Annotated

import typer

from codex_kitchen.cli.common import JsonOption, print_json
lazy from codex_kitchen.client.schema.diff import diff as compare
lazy from codex_kitchen.client.schema.sources import load

app = typer.Typer(no_args_is_help=True)

Side = Annotated[
    str, typer.Argument(help="A Codex binary, a bundle file or its folder, or a pinned version.")
]


@app.callback()
def schema() -> None:
    """Compare Codex's protocol between releases."""


@app.command()
def diff(old: Side, new: Side, as_json: JsonOption = False) -> None:
    """List what changed from OLD to NEW. Exits with 1 if any of it breaks a client."""
    changes = compare(load(old), load(new))
    print_json(changes.to_json()) if as_json else print(changes.to_text())
    if changes.breaking:
        raise typer.Exit(1)
