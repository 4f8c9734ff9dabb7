"""`status`: one pipeline, one fleet, or a list of them."""

import sys
from typing import Annotated

import typer

from codex_kitchen.cli.common import JsonOption, Verbose, pipeline_ids, print_json
from codex_kitchen.errors import KitchenError
lazy from codex_kitchen.cli.display.lists import fleet_text, list_text
lazy from codex_kitchen.cli.display.standing import pipeline_text
lazy from codex_kitchen.engine.pipelines import Pipelines
lazy from codex_kitchen.fleet import overview
lazy from codex_kitchen.fleet.overview import Overview

_LATEST, _LATEST_FLEETS = 20, 5


def status(
    pipeline_id: Annotated[
        str | None,
        typer.Argument(
            metavar="[ID]",
            help="A pipeline's or a fleet's. Without one, a list.",
            autocompletion=pipeline_ids,
        ),
    ] = None,
    everything: Annotated[
        bool,
        typer.Option("--all", help=f"List all, not just the unfinished and the last {_LATEST}."),
    ] = False,
    verbose: Verbose = False,
    as_json: JsonOption = False,
) -> None:
    """Show a pipeline or a fleet, or list them."""
    with Pipelines() as pipelines:
        if pipeline_id is None:
            _list(pipelines, everything, verbose, as_json)
        elif not pipelines.find(pipeline_id) and (fleet := overview.find(pipelines, pipeline_id)):
            _show_fleet(pipelines, fleet, as_json)
        elif as_json:
            print_json(pipelines.describe(pipeline_id))
        else:
            _show_pipeline(pipelines, pipeline_id, verbose)


def _list(pipelines: Pipelines, everything: bool, verbose: bool, as_json: bool) -> None:
    listed = [pipelines.summary(row) for row in pipelines.listed(-1 if everything else _LATEST)]
    latest = overview.latest(pipelines, sys.maxsize if everything else _LATEST_FLEETS)
    fleets = [each.summary for each in reversed(latest)]
    if as_json:
        print_json({"pipelines": listed, "fleets": fleets})
    else:
        print(list_text(listed, fleets, verbose=verbose))


def _show_fleet(pipelines: Pipelines, fleet: Overview, as_json: bool) -> None:
    if as_json:
        print_json({**fleet.summary, "entries": fleet.entries})
        return
    rows = (pipelines.find(entry["pipeline_id"]) for entry in fleet.entries)
    here = {row.id: pipelines.summary(row) for row in rows if row}
    print(fleet_text(fleet.summary, fleet.entries, here))


def _show_pipeline(pipelines: Pipelines, pipeline_id: str, verbose: bool) -> None:
    pipeline = pipelines.describe(pipeline_id)
    try:
        stages = None if verbose else pipelines.stages_of(pipelines.get(pipeline_id))
    except KitchenError:  # This release cannot read its recipe, so all its steps show.
        stages = None
    print(pipeline_text(pipeline, stages))
