"""The commands that go on with a pipeline: `resume`, `retry`, `approve` and `reject`."""

import time
from typing import Annotated

import typer

from codex_kitchen.cli.commands.pipelines import (
    Detach,
    Ingredients,
    MaxSeconds,
    MaxTokens,
    NoWait,
    given_ingredients,
    manner_of,
)
from codex_kitchen.cli.common import (
    CodexOption,
    IdArgument,
    JsonOption,
    Verbose,
    pipeline_ids,
    print_json,
)
from codex_kitchen.errors import AlreadyRunning, BadInput, KitchenError
from codex_kitchen.readable import plain
lazy from codex_kitchen.cli.display.progress import Manner, carry_out
lazy from codex_kitchen.engine.pipelines import NEEDS_A_PERSON, Decision, Limits, Pipelines
lazy from codex_kitchen.fleet import background
lazy from codex_kitchen.lease import Lease

Remark = Annotated[str, typer.Argument(metavar="[MESSAGE]", help="The step gets it as `text`.")]


def resume(
    pipeline_id: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="The pipeline's id.", autocompletion=pipeline_ids),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Restart, in the background, all that need no person.")
    ] = False,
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
    no_wait: NoWait = False,
    verbose: Verbose = False,
    as_json: JsonOption = False,
    # A foreground run comes back from a long wait with these two.
    lease: Annotated[int | None, typer.Option(hidden=True)] = None,
    interrupted: Annotated[bool, typer.Option("--interrupted", hidden=True)] = False,
) -> None:
    """Go on with a paused or waiting pipeline. No finished step runs again."""
    flags: dict[Decision, bool] = {
        "rerun": rerun,
        "succeeded": assume_succeeded,
        "failed": assume_failed,
    }
    decisions = [decision for decision, given in flags.items() if given]
    if len(decisions) > 1:
        raise BadInput("Give only one of --rerun, --assume-succeeded and --assume-failed.")
    if everything == (pipeline_id is not None):
        raise BadInput("Give either a pipeline's id or `--all`. `codex-kitchen status` lists them.")
    if everything and (decisions or no_wait or max_tokens is not None or max_seconds is not None):
        raise BadInput("A decision, a budget or `--no-wait` is for one pipeline. Give its id.")
    manner = manner_of(detach, as_json, no_wait, verbose)
    limits = {"tokens": max_tokens, "seconds": max_seconds}
    with Pipelines() as pipelines:
        if pipeline_id is None:
            raise typer.Exit(_resume_all(pipelines, codex, as_json))
        held = None
        if lease is not None:
            held = Lease(lease)
            if interrupted:
                pipelines.ask(pipeline_id, "pause")
        elif pipelines.current(pipelines.get(pipeline_id)).status == "waiting" and not decisions:
            _wake(pipelines, pipeline_id, limits, manner)
        else:
            decision = decisions[0] if decisions else ""
            held = pipelines.resume(pipeline_id, decision=decision, limits=limits, codex=codex)
        raise typer.Exit(carry_out(pipelines, pipeline_id, held, manner))


def retry(
    pipeline_id: IdArgument,
    hint: Annotated[str, typer.Option(metavar="TEXT", help="Advice for its agents.")] = "",
    from_step: Annotated[
        str,
        typer.Option("--from", metavar="STEP", help="By default, where it can do better."),
    ] = "",
    ingredient: Ingredients = None,
    max_tokens: MaxTokens = None,
    max_seconds: MaxSeconds = None,
    codex: CodexOption = None,
    detach: Detach = False,
    no_wait: NoWait = False,
    verbose: Verbose = False,
    as_json: JsonOption = False,
) -> None:
    """Go on with a failed or cancelled pipeline, and keep its work."""
    manner = manner_of(detach, as_json, no_wait, verbose)
    with Pipelines() as pipelines:
        lease = pipelines.retry(
            pipeline_id,
            hint=hint,
            from_step=from_step,
            overrides=given_ingredients(None, ingredient or []),
            limits={"tokens": max_tokens, "seconds": max_seconds},
            codex=codex,
        )
        raise typer.Exit(carry_out(pipelines, pipeline_id, lease, manner))


def approve(
    pipeline_id: IdArgument,
    message: Remark = "",
    detach: Detach = False,
    no_wait: NoWait = False,
    verbose: Verbose = False,
    as_json: JsonOption = False,
) -> None:
    """Answer yes to a confirm step, and go on."""
    _answer(pipeline_id, True, message, manner_of(detach, as_json, no_wait, verbose))


def reject(
    pipeline_id: IdArgument,
    message: Remark = "",
    detach: Detach = False,
    no_wait: NoWait = False,
    verbose: Verbose = False,
    as_json: JsonOption = False,
) -> None:
    """Answer no to a confirm step, and go on by its failure route."""
    _answer(pipeline_id, False, message, manner_of(detach, as_json, no_wait, verbose))


def _answer(pipeline_id: str, approved: bool, remark: str, manner: Manner) -> None:
    with Pipelines() as pipelines:
        lease = pipelines.answer(pipeline_id, approved, remark)
        raise typer.Exit(carry_out(pipelines, pipeline_id, lease, manner))


def _wake(pipelines: Pipelines, pipeline_id: str, limits: Limits, manner: Manner) -> None:
    """Its own runner goes on, since a fleet or a terminal may be following that one."""
    pipelines.wake(pipeline_id, limits)
    while not manner.detach:
        row = pipelines.current(pipelines.get(pipeline_id))
        if row.status != "running" and not (row.status == "waiting" and row.request == "wake"):
            return
        time.sleep(0.1)


def _resume_all(pipelines: Pipelines, codex: str | None, as_json: bool) -> int:
    resumed, left, status = [], {}, 0
    for row in map(pipelines.current, pipelines.listed(latest=0)):
        if row.status != "paused":
            continue
        if row.paused_for in NEEDS_A_PERSON:
            left[row.id] = f"It needs a person ({row.paused_for})."
            continue
        try:
            if lease := pipelines.resume(row.id, codex=codex):
                pipelines.detach(row.id, lease)
                resumed.append(row.id)
        except AlreadyRunning:
            continue
        except (KitchenError, OSError) as error:  # One broken project must not hold up the rest.
            left[row.id], status = str(error), 1
    fleets = []
    for folder in background.cut_short(pipelines.folder):
        try:
            if background.restart(folder):
                fleets.append(folder.name)
        except KitchenError as error:
            left[folder.name], status = str(error), 1
    if as_json:
        print_json({"resumed": resumed, "fleets": fleets, "left": left})
        return status
    lines = [f"Resumed {name}." for name in resumed]
    lines += [f"Resumed the fleet {name}." for name in fleets]
    lines += [f"Left {name} paused. {why}" for name, why in left.items()]
    print(plain("\n".join(lines)) or "No pipeline is paused.")
    return status
