"""`fleet` and `worker`: many pipelines at once."""

import sys
from pathlib import Path
from typing import Annotated
lazy from importlib.util import find_spec

import typer

from codex_kitchen.cli.commands.pipelines import Detach, Ingredients, given_ingredients
from codex_kitchen.cli.common import CodexOption, JsonOption, RecipeArgument
from codex_kitchen.errors import BadInput
lazy from codex_kitchen.cli.commands.fleet_session import detach_fleet, run_fleet, run_worker
lazy from codex_kitchen.fleet.background import Command
lazy from codex_kitchen.fleet.planning import Label, Options

_QUEUE = "codex-kitchen"
# `resume --all` leaves these out when it runs the command again.
_FOR_ONE_RUN = ("--detach", "--json", "--lease", "--no-wait", "--retry-failed", "--retry-lost")
Queue = Annotated[str, typer.Option(metavar="NAME", help="Temporal's task queue.")]


def fleet(
    recipe: RecipeArgument,
    tasks: Annotated[
        Path | None,
        typer.Argument(
            metavar="[TASKS]",
            help="A file with a task or an issue on each line, or a YAML list.",
        ),
    ] = None,
    label: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="In place of TASKS, the open issues with this label."),
    ] = None,
    ingredient: Ingredients = None,
    parallel: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="How many run at once. By default 4; 1 if their agents would edit one working "
            "tree; and on Temporal with no budget, as many as the workers take, up to 100.",
        ),
    ] = None,
    max_tokens: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="Pause after this many tokens in all. 0 lifts it."),
    ] = None,
    name: Annotated[
        str, typer.Option(metavar="TEXT", help="Under a new name, every entry runs afresh.")
    ] = "",
    retry_failed: Annotated[
        bool, typer.Option("--retry-failed", help="Go on with those that failed in an earlier run.")
    ] = False,
    retry_lost: Annotated[
        bool, typer.Option("--retry-lost", help="Start anew those whose worker is still gone.")
    ] = False,
    rehearse: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Script the model, and work on scratch copies."),
    ] = None,
    temporal: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on workers, through this server.")
    ] = None,
    queue: Queue = _QUEUE,
    lost_after: Annotated[
        int, typer.Option(min=3, metavar="SECONDS", help="Silence after which a worker is gone.")
    ] = 30,
    wait: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="How long to wait with no worker.")
    ] = 900,
    no_wait: Annotated[
        bool,
        typer.Option("--no-wait", help="Pause a dispatch that would wait, and exit with 3."),
    ] = False,
    codex: CodexOption = None,
    detach: Detach = False,
    as_json: JsonOption = False,
    # A fleet in the background is started with this.
    lease: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Run a recipe on each entry of a list. The same command again goes on with it."""
    if (tasks is None) == (label is None) or label == "":
        raise BadInput("Give either a file of tasks or `--label NAME`.")
    if temporal is not None:
        _check_temporal(temporal, queue)
        if codex:
            raise BadInput("Workers use their own Codex. Give `--codex` to `worker` instead.")
    retry = {"failed"} if retry_failed else set()
    retry |= {"lost"} if retry_lost else set()
    options = Options(
        parallel,
        max_tokens,
        name,
        retry,
        rehearse,
        temporal,
        queue,
        lost_after,
        wait,
        codex,
        not no_wait,
        given_ingredients(None, ingredient or []),
        _this_command(without=_FOR_ONE_RUN),
    )
    source = tasks or Label(label or "")
    if detach:
        command = _this_command(without=("--detach", "--json"))
        detach_fleet(recipe, source, options, command, as_json)
    else:
        raise typer.Exit(run_fleet(recipe, source, options, as_json, lease))


def worker(
    temporal: Annotated[str, typer.Option(metavar="ADDRESS", help="The Temporal server.")],
    parallel: Annotated[int, typer.Option(min=1, metavar="N", help="How many run at once.")] = 2,
    queue: Queue = _QUEUE,
    lend: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="CHECKOUT",
            help="Copy this checkout's .venv and node_modules into clones of the same repository.",
        ),
    ] = None,
    codex: CodexOption = None,
) -> None:
    """Run the dispatches of fleets that use Temporal, until stopped."""
    _check_temporal(temporal, queue)
    run_worker(temporal, queue, parallel, lend or [], codex)


def _this_command(without: tuple[str, ...]) -> Command:
    words = [word for word in sys.argv[1:] if word.partition("=")[0] not in without]
    return Command(words, str(Path.cwd()))


def _check_temporal(address: str, queue: str) -> None:
    if not find_spec("temporalio"):
        raise BadInput(
            "`--temporal` needs Temporal's SDK. Install codex-kitchen with its extra, as in "
            "`pip install 'codex-kitchen[temporal]'`."
        )
    if not address.strip() or "@" in address or "://" in address:
        raise BadInput("Give `--temporal` as HOST:PORT, and an API key in TEMPORAL_API_KEY.")
    if not queue.strip():
        raise BadInput("`--queue` is empty. Give it a name, or leave it out.")
