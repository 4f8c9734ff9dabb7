"""`report`: one pipeline as one HTML page."""

from pathlib import Path
from typing import Annotated

import typer

from codex_kitchen.cli.common import IdArgument
from codex_kitchen.errors import BadInput
lazy from codex_kitchen import paths
lazy from codex_kitchen.engine.pipelines import Pipelines
lazy from codex_kitchen.web.report_page import render


def report(
    pipeline_id: IdArgument,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The default is in the state folder."),
    ] = None,
) -> None:
    """Write a pipeline's graph, timeline, outputs and diff as one HTML page."""
    with Pipelines() as pipelines:
        row = pipelines.get(pipeline_id)
        page = render(pipelines, row.id).encode(errors="replace")
    try:
        # Not in the project, where it might be committed with whatever a command printed.
        output = output or paths.make_private(pipelines.folder / "reports") / f"{row.id}.html"
        output.write_bytes(page)
    except OSError as error:
        raise BadInput(f"Cannot write {output}: {error.strerror}. Name another file.") from error
    print(output)
