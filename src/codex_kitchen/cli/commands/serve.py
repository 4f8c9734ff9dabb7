"""`serve` and `install`: the MCP server, and registering it with a client."""

from enum import StrEnum
from typing import Annotated

import typer

from codex_kitchen.cli.common import CodexOption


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
    import gc

    from codex_kitchen.config.project import find_project

    gc.disable()  # `mcp` builds hundreds of models, and none is garbage.
    from codex_kitchen.server import app

    gc.freeze()
    gc.enable()
    app.serve(find_project(), codex, structured=structured)


def install(
    client: Annotated[Client, typer.Argument(help="Codex, or Claude Code.")],
    undo: Annotated[bool, typer.Option("--undo", help="Remove it again.")] = False,
    codex: CodexOption = None,
) -> None:
    """Register the MCP server with a client. The rest of its config is kept."""
    from codex_kitchen.server import registration

    register = registration.in_codex if client == Client.codex else registration.in_claude
    file, changed = register(codex, undo=undo)
    if undo:
        print(f"Removed it from {file}." if changed else f"It was not registered in {file}.")
        return
    print(f"{'Registered' if changed else 'Already registered'} in {file}, for new sessions.")
    if client == Client.codex:
        print(
            "A model there can now start your recipes without asking. Codex will not start "
            "without this server,\nso run `codex-kitchen install codex --undo` before you "
            "uninstall or move codex-kitchen."
        )
