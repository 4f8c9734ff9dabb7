"""`steer`: a remark for a pipeline's agent."""

from typing import Annotated

import typer

from codex_kitchen.cli.common import IdArgument, JsonOption, print_json
from codex_kitchen.readable import plain
lazy from codex_kitchen.engine.pipelines import Pipelines


def steer(
    pipeline_id: IdArgument,
    text: Annotated[str, typer.Argument(help="What the agent should know.")],
    as_json: JsonOption = False,
) -> None:
    """Give the running agent a remark, or keep it for the next one."""
    with Pipelines() as pipelines:
        steered = pipelines.steer(pipeline_id, text)
    print_json(steered) if as_json else print(plain(steered["message"]))
