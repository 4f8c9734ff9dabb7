"""What the commands share."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Self
lazy import json

import typer

from codex_kitchen.readable import plain
lazy from codex_kitchen.config.project import find_project
lazy from codex_kitchen.engine.pipelines import Pipelines
lazy from codex_kitchen.recipes.reading.recipe_files import recipe_files, recipe_folders


def _recipe_names(incomplete: str) -> list[str]:
    return [n for n in recipe_files(recipe_folders(find_project())) if n.startswith(incomplete)]


def pipeline_ids(incomplete: str) -> list[str]:
    with Pipelines() as pipelines:
        return [row.id for row in pipelines.listed(100) if row.id.startswith(incomplete)]


RecipeArgument = Annotated[
    str,
    typer.Argument(help="A recipe's name, or the path of its file.", autocompletion=_recipe_names),
]
IdArgument = Annotated[
    str, typer.Argument(metavar="ID", help="The pipeline's id.", autocompletion=pipeline_ids)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Verbose = Annotated[
    bool, typer.Option("--verbose", "-v", help="Also show routing, skipped and tidying steps.")
]
CodexOption = Annotated[
    str | None,
    typer.Option(metavar="PATH", help="The Codex program. Else CODEX_KITCHEN_CODEX, else PATH."),
]


class Log:
    """Progress as plain lines on standard error. A display for a terminal overrides it."""

    def __init__(self, *, quiet: bool = False) -> None:
        self._quiet = quiet

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def say(self, line: str, style: str = "") -> None:
        if not self._quiet:
            self.notice(line)

    def notice(self, text: str) -> None:
        """Even a quiet log gives it."""
        with suppress(OSError):  # A reader who has left must not stop the run.
            print(plain(text), file=sys.stderr)


def gist(error: str) -> str:
    """Its first line, and its last, where a program usually gives its reason."""
    lines = error.splitlines()
    return " ".join(lines[:1] + lines[1:][-1:])


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, default=str))


def columns(rows: Sequence[Sequence[str]]) -> str:
    cells = [[re.sub(r"\s*\n\s*", " ", plain(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in cells)
