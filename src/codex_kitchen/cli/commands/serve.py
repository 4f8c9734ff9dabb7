"""`serve` and `install`: the MCP server, and registering it with a client."""

import gc
from enum import StrEnum
from typing import Annotated

import typer

from codex_kitchen.cli.common import CodexOption
from codex_kitchen.errors import BadInput
lazy from codex_kitchen.config.project import find_project
lazy from codex_kitchen.server import registration


class Client(StrEnum):
    codex = "codex"
    claude = "claude"


def serve(
    structured: Annotated[
        bool, typer.Option("--structured", help="Add output schemas and structured content.")
    ] = False,
    codex: CodexOption = None,
) -> None:
    """Serve MCP on standard input and output, for the project in this folder."""
    gc.disable()  # `mcp` builds hundreds of models, and none is garbage.
    from codex_kitchen.server import app

    gc.freeze()
    gc.enable()
    app.serve(find_project(), codex, structured=structured)


def install(
    client: Annotated[Client, typer.Argument(help="Codex, or Claude Code.")],
    undo: Annotated[bool, typer.Option("--undo", help="Remove it again.")] = False,
    trust: Annotated[
        bool, typer.Option("--trust", help="Let a model in Codex start and stop work unasked.")
    ] = False,
    codex: CodexOption = None,
) -> None:
    """Register the MCP server with a client. The rest of its config is kept."""
    if client == Client.codex:
        file, changed = registration.in_codex(codex, undo=undo, trust=trust)
    elif trust:
        raise BadInput("`--trust` is for Codex. Claude Code has its own `/permissions`.")
    else:
        file, changed = registration.in_claude(codex, undo=undo)
    if undo:
        print(f"Removed it from {file}." if changed else f"It was not registered in {file}.")
        return
    print(f"{'Registered' if changed else 'Already registered'} in {file}, for new sessions.")
    if client == Client.codex:
        if trust:
            print("A model there can now start, answer and cancel your recipes without asking.")
        else:
            print("Codex will ask before a model starts, answers or cancels work. See `--trust`.")
        print(
            "Codex will not start without this server, so before you uninstall or move\n"
            "codex-kitchen, run `codex-kitchen install codex --undo`."
        )
