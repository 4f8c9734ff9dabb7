"""What the commands share."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

RecipeArgument = Annotated[str, typer.Argument(help="A recipe's name, or the path of its file.")]
IdArgument = Annotated[str, typer.Argument(metavar="ID", help="The pipeline's id.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
CodexOption = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="The Codex program. Else CODEX_KITCHEN_CODEX, else PATH."),
]

_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str) -> str:
    """A model's or a command's text, without what would steer a terminal."""
    return _CONTROLS.sub("", text)


def gist(error: str) -> str:
    """Its first line, and its last, where a program usually gives its reason."""
    lines = error.splitlines()
    return " ".join(lines[:1] + lines[1:][-1:])


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, indent=2, default=str))


def columns(rows: Sequence[Sequence[str]]) -> str:
    cells = [[re.sub(r"\s*\n\s*", " ", plain(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f}s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}m{rest:02}s" if minutes < 60 else f"{minutes // 60}h{minutes % 60:02}m"
