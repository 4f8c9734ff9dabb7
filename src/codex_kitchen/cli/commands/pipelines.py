"""`run`, `cancel` and `prune`."""

import os
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from codex_kitchen.cli.common import (
    CodexOption,
    IdArgument,
    JsonOption,
    RecipeArgument,
    Verbose,
    print_json,
)
from codex_kitchen.errors import BadInput
lazy from codex_kitchen.cli.display.progress import Manner, carry_out
lazy from codex_kitchen.config.project import find_project
lazy from codex_kitchen.config.settings import load_settings
lazy from codex_kitchen.engine.pipelines import Order, Pipelines, read_rehearsal_script
lazy from codex_kitchen.recipes.ingredients import authority, feedback, free_text
lazy from codex_kitchen.recipes.reading.loading import load_recipe
lazy from codex_kitchen.recipes.reading.recipe_files import find_recipe_or_path

Detach = Annotated[bool, typer.Option("--detach", help="Run in the background, and return.")]
NoWait = Annotated[
    bool, typer.Option("--no-wait", help="Pause, and exit with 3, where it would wait for a time.")
]
Ingredients = Annotated[
    list[str] | None,
    typer.Option("--ingredient", "-i", metavar="KEY=VALUE", help="Set an ingredient."),
]
MaxTokens = Annotated[
    int | None, typer.Option(min=0, metavar="N", help="Pause after this many tokens in all.")
]
MaxSeconds = Annotated[
    float | None, typer.Option(min=0, metavar="N", help="Pause after this many seconds in all.")
]


def run(
    recipe: RecipeArgument,
    task: Annotated[str | None, typer.Argument(help="What to do, or an issue.")] = None,
    ingredient: Ingredients = None,
    pipeline_id: Annotated[str, typer.Option("--id", metavar="ID", help="Name the pipeline.")] = "",
    rehearse: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Script the model, and work on a scratch copy."),
    ] = None,
    max_tokens: MaxTokens = None,
    max_seconds: MaxSeconds = None,
    codex: CodexOption = None,
    detach: Detach = False,
    no_wait: NoWait = False,
    verbose: Verbose = False,
    as_json: JsonOption = False,
) -> None:
    """Run a recipe."""
    manner, project = manner_of(detach, as_json, no_wait, verbose), find_project()
    settings = load_settings(project)
    loaded = load_recipe(find_recipe_or_path(recipe, project), project)
    overrides = given_ingredients(task, ingredient or [])
    if task is not None:
        overrides = free_text.with_task(loaded, overrides)
    feedback.check_command_line(loaded, overrides, authority.server_values(settings, os.environ))
    script = None
    if rehearse:
        script = read_rehearsal_script(rehearse, loaded)
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    budget = {"tokens": max_tokens, "seconds": max_seconds}
    order = Order(
        loaded,
        project,
        settings,
        overrides,
        pipeline_id,
        codex=codex,
        rehearsal=script,
        budget=budget,
    )
    with Pipelines() as pipelines:
        started, lease = pipelines.create(order)
        raise typer.Exit(carry_out(pipelines, started, lease, manner, loaded))


def cancel(
    pipeline_id: IdArgument,
    skip_step: Annotated[
        bool, typer.Option("--skip-step", help="Also stop the `finally` step that is in hand.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """End a pipeline, give back what it holds, and run its `finally` steps."""
    with Pipelines() as pipelines:
        lease = pipelines.cancel(pipeline_id, skip=skip_step)
        patience = time.monotonic() + 5
        while not (lease or pipelines.get(pipeline_id).finished):
            if time.monotonic() > patience:
                patience = float("inf")
                print("It is cleaning up. `--skip-step` stops a step that hangs.", file=sys.stderr)
            time.sleep(0.05)
            lease = pipelines.take_over(pipeline_id)
        status = carry_out(pipelines, pipeline_id, lease, manner_of(False, as_json, no_wait=True))
        row = pipelines.get(pipeline_id)
        if row.finished:
            status = 1 if pipelines.summary(row)["holdings"] else 0
        raise typer.Exit(status)


def prune(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="The default is all.")
    ] = None,
    discard_work: Annotated[
        bool, typer.Option("--discard-work", help="Even if a clone has work that is nowhere else.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Delete the clones and scratch copies of finished pipelines."""
    if discard_work and not ids:
        raise BadInput("Name the pipelines whose work is to be discarded.")
    with Pipelines() as pipelines:
        outcomes = dict(pipelines.prune(ids or [], discard=discard_work))
    kept = {name: why for name, why in outcomes.items() if why}
    if as_json:
        print_json({"pruned": [name for name in outcomes if name not in kept], "kept": kept})
        return
    for name, why in kept.items():
        print(f"Kept {name}: {why}.")
    print(f"Deleted the files of {len(outcomes) - len(kept)} pipeline(s).")


def manner_of(detach: bool, as_json: bool, no_wait: bool, verbose: bool = False) -> Manner:
    if detach and no_wait:
        raise BadInput("A run in the background always waits. Leave out `--no-wait` or `--detach`.")
    return Manner(detach, as_json, wait=not no_wait, verbose=verbose)


def given_ingredients(task: str | None, assignments: list[str]) -> dict[str, str]:
    overrides = {} if task is None else {"task": task}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise BadInput(f"`-i {assignment[:80]}` has no value. Write `-i KEY=VALUE`.")
        if overrides.setdefault(name := name.strip(), value) != value:
            raise BadInput(f"The ingredient `{name}` is given twice. Keep one.")
    # A path on a command line starts from the current folder, which need not be the project.
    if (source := overrides.get("source_dir")) and os.path.isdir(source):  # noqa: PTH112
        overrides["source_dir"] = str(Path(source).resolve())
    return overrides
