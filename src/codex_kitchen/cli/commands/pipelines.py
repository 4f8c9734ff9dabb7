"""`run`, and the commands that steer a pipeline."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from codex_kitchen.cli.common import (
    CodexOption,
    IdArgument,
    JsonOption,
    RecipeArgument,
    print_json,
)
from codex_kitchen.errors import BadInput

if TYPE_CHECKING:
    from codex_kitchen.engine.journal.records import Decision

Detach = Annotated[bool, typer.Option("--detach", help="Run in the background, and return.")]
MaxTokens = Annotated[
    int | None, typer.Option(min=0, metavar="N", help="Pause after this many tokens in all.")
]
MaxSeconds = Annotated[
    float | None, typer.Option(min=0, metavar="N", help="Pause after this many seconds in all.")
]


def run(
    recipe: RecipeArgument,
    task: Annotated[str | None, typer.Argument(help="The `task` ingredient.")] = None,
    ingredient: Annotated[
        list[str] | None,
        typer.Option("--ingredient", "-i", metavar="KEY=VALUE", help="Set an ingredient."),
    ] = None,
    pipeline_id: Annotated[str, typer.Option("--id", metavar="ID", help="Name the pipeline.")] = "",
    rehearse: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Script the model, and work on a scratch copy."),
    ] = None,
    max_tokens: MaxTokens = None,
    max_seconds: MaxSeconds = None,
    codex: CodexOption = None,
    detach: Detach = False,
    as_json: JsonOption = False,
) -> None:
    """Run a recipe."""
    import os
    import sys

    from codex_kitchen.cli.display.progress import carry_out
    from codex_kitchen.config.project import find_project
    from codex_kitchen.config.settings import load_settings
    from codex_kitchen.engine import control
    from codex_kitchen.engine.journal.store import Journal
    from codex_kitchen.recipes.ingredients import authority, feedback
    from codex_kitchen.recipes.reading.loading import load_recipe
    from codex_kitchen.recipes.reading.recipe_files import find_recipe_or_path

    project = find_project()
    settings = load_settings(project)
    loaded = load_recipe(find_recipe_or_path(recipe, project), project)
    overrides = _overrides(task, ingredient or [])
    feedback.check_command_line(loaded, overrides, authority.server_values(settings, os.environ))
    script = None
    if rehearse:
        from codex_kitchen.engine.rehearsal import script_file

        script = script_file.read(rehearse, loaded)
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    budget = {"tokens": max_tokens, "seconds": max_seconds}
    order = control.Order(
        loaded,
        project,
        settings,
        overrides,
        pipeline_id,
        codex=codex,
        rehearsal=script,
        budget=budget,
    )
    with Journal() as journal:
        started, lease = control.create(journal, order)
        raise typer.Exit(carry_out(journal, started, lease, detach, as_json, loaded))


def resume(
    pipeline_id: IdArgument,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Run again a command that was cut off.")
    ] = False,
    assume_succeeded: Annotated[
        bool, typer.Option("--assume-succeeded", help="Go on as if it had, with no output.")
    ] = False,
    assume_failed: Annotated[
        bool, typer.Option("--assume-failed", help="Take its failure route.")
    ] = False,
    max_tokens: MaxTokens = None,
    max_seconds: MaxSeconds = None,
    codex: CodexOption = None,
    detach: Detach = False,
    as_json: JsonOption = False,
) -> None:
    """Go on with a paused pipeline. No finished step runs again."""
    from codex_kitchen.cli.display.progress import carry_out
    from codex_kitchen.engine import control
    from codex_kitchen.engine.journal.store import Journal

    flags: dict[Decision, bool] = {
        "rerun": rerun,
        "succeeded": assume_succeeded,
        "failed": assume_failed,
    }
    decisions = [decision for decision, given in flags.items() if given]
    if len(decisions) > 1:
        raise BadInput("Give only one of --rerun, --assume-succeeded and --assume-failed.")
    with Journal() as journal:
        lease = control.reopen(
            journal,
            pipeline_id,
            decision=decisions[0] if decisions else "",
            limits={"tokens": max_tokens, "seconds": max_seconds},
            codex=codex,
        )
        raise typer.Exit(carry_out(journal, pipeline_id, lease, detach, as_json))


def approve(pipeline_id: IdArgument, detach: Detach = False, as_json: JsonOption = False) -> None:
    """Answer yes to a confirm step, and go on."""
    _answer(pipeline_id, True, detach, as_json)


def reject(pipeline_id: IdArgument, detach: Detach = False, as_json: JsonOption = False) -> None:
    """Answer no to a confirm step, and go on by its failure route."""
    _answer(pipeline_id, False, detach, as_json)


def cancel(
    pipeline_id: IdArgument,
    skip_step: Annotated[
        bool, typer.Option("--skip-step", help="Also stop the `finally` step that is in hand.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """End a pipeline, give back what it holds, and run its `finally` steps."""
    import sys
    import time

    from codex_kitchen.cli.display.progress import carry_out
    from codex_kitchen.engine import control
    from codex_kitchen.engine.journal.store import Journal

    with Journal() as journal:
        lease = control.cancel(journal, pipeline_id, skip=skip_step)
        patience = time.monotonic() + 5
        while not (lease or journal.pipeline(pipeline_id).finished):
            if time.monotonic() > patience:
                patience = float("inf")
                print("It is cleaning up. `--skip-step` stops a step that hangs.", file=sys.stderr)
            time.sleep(0.05)
            lease = control.take_over(journal, pipeline_id)
        status = carry_out(journal, pipeline_id, lease, False, as_json)
        row = journal.pipeline(pipeline_id)
        raise typer.Exit(int(bool(journal.holdings(row.id))) if row.finished else status)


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
    from codex_kitchen.engine import pruning
    from codex_kitchen.engine.journal.store import Journal

    if discard_work and not ids:
        raise BadInput("Name the pipelines whose work is to be discarded.")
    with Journal() as journal:
        rows = [journal.pipeline(each) for each in ids] if ids else journal.pipelines()
        outcomes = dict(pruning.prune(journal, rows, discard=discard_work))
    kept = {name: why for name, why in outcomes.items() if why}
    if as_json:
        print_json({"pruned": [name for name in outcomes if name not in kept], "kept": kept})
        return
    for name, why in kept.items():
        print(f"Kept {name}: {why}.")
    print(f"Deleted the files of {len(outcomes) - len(kept)} pipeline(s).")


def _answer(pipeline_id: str, answer: bool, detach: bool, as_json: bool) -> None:
    from codex_kitchen.cli.display.progress import carry_out
    from codex_kitchen.engine import control
    from codex_kitchen.engine.journal.store import Journal

    with Journal() as journal:
        lease = control.reopen(journal, pipeline_id, answer=answer)
        raise typer.Exit(carry_out(journal, pipeline_id, lease, detach, as_json))


def _overrides(task: str | None, assignments: list[str]) -> dict[str, str]:
    overrides = {} if task is None else {"task": task}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise BadInput(f"`-i {assignment[:80]}` has no value. Write `-i KEY=VALUE`.")
        if overrides.setdefault(name := name.strip(), value) != value:
            raise BadInput(f"The ingredient `{name}` is given twice. Keep one.")
    # A path on a command line starts from the current folder, which need not be the project.
    if (source := overrides.get("source_dir")) and Path(source).is_dir():
        overrides["source_dir"] = str(Path(source).resolve())
    return overrides
