"""`fleet` and `worker`: many pipelines at once."""

from pathlib import Path
from typing import Annotated

import typer

from codex_kitchen.cli.common import CodexOption, JsonOption, RecipeArgument
from codex_kitchen.errors import BadInput

_QUEUE = "codex-kitchen"
Queue = Annotated[str, typer.Option(metavar="NAME", help="Temporal's task queue.")]


def fleet(
    recipe: RecipeArgument,
    tasks: Annotated[
        Path, typer.Argument(help="A YAML list, with one mapping of ingredients each.")
    ],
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
        typer.Option("--no-wait", help="Pause at a usage limit or an outage, and exit with 3."),
    ] = False,
    codex: CodexOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run a recipe on each entry of a list. The same command again goes on with it."""
    from codex_kitchen.cli.commands.fleet_session import run_fleet
    from codex_kitchen.fleet.planning import Options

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
    )
    raise typer.Exit(run_fleet(recipe, tasks, options, as_json))


def worker(
    temporal: Annotated[str, typer.Option(metavar="ADDRESS", help="The Temporal server.")],
    parallel: Annotated[int, typer.Option(min=1, metavar="N", help="How many run at once.")] = 2,
    queue: Queue = _QUEUE,
    lend: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="CHECKOUT",
            help="Lend this checkout's .venv and node_modules to clones of the same repository.",
        ),
    ] = None,
    codex: CodexOption = None,
) -> None:
    """Run the dispatches of fleets that use Temporal, until stopped."""
    from codex_kitchen.cli.commands.fleet_session import run_worker

    _check_temporal(temporal, queue)
    run_worker(temporal, queue, parallel, lend or [], codex)


def _check_temporal(address: str, queue: str) -> None:
    from importlib.util import find_spec

    if not find_spec("temporalio"):
        raise BadInput(
            "`--temporal` needs Temporal's SDK. Install codex-kitchen with its extra, as in "
            "`pip install 'codex-kitchen[temporal]'`."
        )
    if not address.strip() or "@" in address or "://" in address:
        raise BadInput("Give `--temporal` as HOST:PORT, and an API key in TEMPORAL_API_KEY.")
    if not queue.strip():
        raise BadInput("`--queue` is empty. Give it a name, or leave it out.")
