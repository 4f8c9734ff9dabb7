"""`status`: one pipeline, or a list of them."""

from typing import Annotated

import typer

from codex_kitchen.cli.common import JsonOption, pipeline_ids, print_json
from codex_kitchen.cli.display.standing import list_text, pipeline_text

_LATEST = 20


def status(
    pipeline_id: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="Without one, a list.", autocompletion=pipeline_ids),
    ] = None,
    everything: Annotated[
        bool,
        typer.Option("--all", help=f"List all, not just the unfinished and the last {_LATEST}."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show a pipeline, or list them."""
    from codex_kitchen.engine.pipelines import (
        Pipelines,
    )

    with Pipelines() as pipelines:
        if pipeline_id is None:
            rows = pipelines.listed(-1 if everything else _LATEST)
            listed = [pipelines.summary(row) for row in rows]
            print_json({"pipelines": listed}) if as_json else print(list_text(listed))
        else:
            pipeline = pipelines.describe(pipeline_id)
            print_json(pipeline) if as_json else print(pipeline_text(pipeline))
