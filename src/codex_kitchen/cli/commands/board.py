"""`board`: a local page of all runs and fleets."""

import sys
from typing import Annotated

import typer

from codex_kitchen.cli.common import JsonOption, print_json
lazy from codex_kitchen.web.listener import Listener


def board(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The default is any free one.")
    ] = 0,
    as_json: JsonOption = False,
) -> None:
    """Serve a live page of all runs and fleets, on this machine only."""
    listener = Listener(port)
    print_json({"url": listener.address}) if as_json else print(listener.address)
    sys.stdout.flush()
    warning = "Whoever has this address can steer your runs. Ctrl-C stops the board, and no run."
    print(warning, file=sys.stderr)
    listener.serve()
