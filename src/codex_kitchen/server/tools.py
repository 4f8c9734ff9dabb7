"""The tools, as a model sees them: a signature is the schema, and a docstring the description."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictFloat, StrictInt, StrictStr, WithJsonSchema

from codex_contracts.ingredients import OVERRIDES_NOTE
from codex_contracts.results import (
    KitchenClosed,
    LockChange,
    PipelineReport,
    RecipeCheck,
    RecipeList,
    ServedRecipe,
)
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.ingredients.authority import as_values
from codex_kitchen.server import locking, manual_skill, reporting, serving, steering
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.server.sizes import abridged
from codex_kitchen.server.toolbox import TOOLS as TOOLS
from codex_kitchen.server.toolbox import tool

_MOST_KEYS = 200
# Under the 11 s after which Codex 0.145.0 makes a code-mode model poll for the result.
_USUAL_WAIT = 10

_Scalar = StrictStr | StrictBool | StrictInt | StrictFloat
_SCALAR = WithJsonSchema({"type": ["string", "boolean", "number"]})
_MAPPING: object = Field(default_factory=dict, max_length=_MOST_KEYS)
Values = Annotated[dict[str, Annotated[_Scalar, _SCALAR]], _MAPPING]
Names = Annotated[list[str], Field(default_factory=list, max_length=_MOST_KEYS)]
Overrides = Annotated[
    dict[str, Annotated[_Scalar | None, _SCALAR]],
    _MAPPING,
    Field(description=f"Ingredient values. {OVERRIDES_NOTE}"),
]
Offset = Annotated[int, Field(ge=0, description="The last result's next_offset.")]
Wait = Annotated[
    float,
    Field(
        ge=0, description=f"Returns sooner if it ends or pauses. Up to {reporting.LONGEST_WAIT}."
    ),
]


@tool("reads")
def list_recipes(kitchen: Kitchen, *, offset: Offset = 0) -> RecipeList:
    """List the recipes: multi-step coding pipelines that Codex can run on this project."""
    return serving.listing(kitchen, offset)


@tool("reads")
def get_recipe(kitchen: Kitchen, *, name: str, part: str = "", offset: Offset = 0) -> ServedRecipe:
    """Read a recipe. A long one comes as an outline, and `part` fetches `source`, `ingredients`,
    `inputs.NAME` or a step by its name."""
    with kitchen.turn() as pipelines:
        return serving.read(kitchen, pipelines, name, part, offset)


@tool("reads")
def validate_recipe(kitchen: Kitchen, *, name: str, offset: Offset = 0) -> RecipeCheck:
    """List every fault in a recipe, by line."""
    return serving.check(kitchen, name, offset)


# last paragraph generated: overrides
@tool("arranges")
def open_kitchen(kitchen: Kitchen, *, name: str = "", overrides: Overrides) -> ServedRecipe:
    """Open the kitchen with a recipe, and get its ingredients and the guidance for running it.
    Calling it again is cheap: locks and earlier overrides stay, and the config is read afresh.

    Server-authoritative ingredients (base_branch, local_review_rounds, adversarial_review_level,
    post_run_diagnostics, merge_method, is_fleet_dispatch, dispatch_id) cannot be overridden: the
    server's value wins, and a warning says what sets it.
    """
    kitchen.require_no_dispatch()
    with kitchen.turn() as pipelines:
        return serving.open_kitchen(kitchen, pipelines, name, overrides)


# last paragraph generated: overrides
@tool("arranges")
def load_recipe(kitchen: Kitchen, *, name: str, overrides: Overrides) -> ServedRecipe:
    """Get the recipe and the guidance again, as after your context was compacted.
    It becomes the open recipe.

    Server-authoritative ingredients (base_branch, local_review_rounds, adversarial_review_level,
    post_run_diagnostics, merge_method, is_fleet_dispatch, dispatch_id) cannot be overridden: the
    server's value wins, and a warning says what sets it.
    """
    with kitchen.turn() as pipelines:
        return serving.load_again(kitchen, pipelines, name, overrides)


# last paragraph generated: locks
@tool("arranges")
def lock_ingredients(
    kitchen: Kitchen, *, locked: Values, unlock: Names, pipeline_id: str = ""
) -> LockChange:
    """Fix ingredient values for one pipeline, started or not, or with no id for all of this
    kitchen's. True enables a step that has not been reached, and false skips it.

    Server-authoritative ingredients (base_branch, local_review_rounds, adversarial_review_level,
    post_run_diagnostics, merge_method, is_fleet_dispatch, dispatch_id) cannot be locked. That
    refusal does not affect a running pipeline: tell the user and continue.
    """
    return locking.change(kitchen, as_values(locked), unlock, pipeline_id)


@tool("runs")
def run_pipeline(
    kitchen: Kitchen,
    *,
    pipeline_id: str = "",
    wait_seconds: Wait = _USUAL_WAIT,
    resume: bool = False,
    retry: bool = False,
    hint: str = "",
    from_step: str = "",
) -> PipelineReport:
    """Start the open recipe, or wait on that pipeline. A repeated call starts no duplicate; a new
    pipeline_id starts another. A paused one goes on only with `resume`, and a failed one with
    `retry`, which takes a `hint`. It finishes even if your turn ends."""
    if (hint or from_step) and not retry:
        raise BadInput("`hint` and `from_step` belong to a retry. Call again with retry=true.")
    with kitchen.turn() as pipelines:
        if retry:
            watch = steering.retry(kitchen, pipelines, pipeline_id, hint, from_step)
        else:
            watch = steering.run(kitchen, pipelines, pipeline_id, resume)
    return reporting.wait_and_report(watch, wait_seconds)


@tool("reads")
def pipeline_status(
    kitchen: Kitchen, *, pipeline_id: str = "", part: str = "", offset: Offset = 0
) -> PipelineReport:
    """Show a pipeline of this project, or with no id the latest. `part` fetches `message`,
    `steps`, `ingredients`, `context.NAME`, `diff`, a step's output by its name or number, or the
    transcript as `log` or `log.STEP`."""
    with kitchen.turn() as pipelines:
        row = kitchen.pipeline(pipelines, pipeline_id) if pipeline_id else kitchen.latest(pipelines)
        others = [] if pipeline_id else pipelines.unfinished(kitchen.project)
        ids = ", ".join(other.id for other in others if other.id != row.id)
        warnings = [f"No pipeline_id was given. These are unfinished too: {ids}."] if ids else []
        return reporting.report(pipelines, row.id, warnings, part, offset)


@tool("runs again")
def cancel_pipeline(
    kitchen: Kitchen, *, pipeline_id: str = "", wait_seconds: Wait = _USUAL_WAIT
) -> PipelineReport:
    """End a pipeline for good. It frees what it holds, keeps its work and runs its `finally`.
    A second call stops an agent among those."""
    with kitchen.turn() as pipelines:
        watch = steering.cancel(kitchen, pipelines, pipeline_id)
    return reporting.wait_and_report(watch, wait_seconds)


@tool("runs again")
def answer_pipeline(
    kitchen: Kitchen,
    *,
    approve: bool,
    message: str = "",
    pipeline_id: str = "",
    wait_seconds: Wait = _USUAL_WAIT,
) -> PipelineReport:
    """Give the user's answer and `message` to the confirm step that a pipeline is paused at."""
    with kitchen.turn() as pipelines:
        watch = steering.answer(kitchen, pipelines, pipeline_id, approve, message)
    return reporting.wait_and_report(watch, wait_seconds)


@tool("runs again")
def steer_pipeline(kitchen: Kitchen, *, message: str, pipeline_id: str = "") -> PipelineReport:
    """Give the user's remark to a pipeline's running agent, or keep it for the next."""
    with kitchen.turn() as pipelines:
        row = kitchen.pipeline(pipelines, pipeline_id)
    return reporting.steer_and_report(row.id, message)


@tool("runs again")
def run_skill(
    kitchen: Kitchen,
    *,
    skill_command: Annotated[str, Field(description="`/name arguments`")],
    inputs: Annotated[Values, Field(description="The skill's named inputs.")],
    cwd: Annotated[str, Field(description="Inside the project or one of its clones.")] = "",
    step_name: Annotated[str, Field(description="The recipe's step that it stands for.")] = "",
    pipeline_id: Annotated[str, Field(description="The pipeline that it is about.")] = "",
    read_only: bool = False,
    wait_seconds: Wait = _USUAL_WAIT,
) -> PipelineReport:
    """Run one skill by hand, as a pipeline of its own. Its answer is the result's `message`.
    A skill whose step is locked off is denied."""
    with kitchen.turn() as pipelines:
        watch = manual_skill.run(
            kitchen,
            pipelines,
            skill_command,
            inputs=as_values(inputs),
            cwd=cwd,
            step_name=step_name,
            pipeline_id=pipeline_id,
            read_only=read_only,
        )
    return reporting.wait_and_report(watch, wait_seconds)


@tool("arranges")
def close_kitchen(kitchen: Kitchen) -> KitchenClosed:
    """Close the kitchen, and delete its locks and overrides. Started pipelines go on."""
    with kitchen.turn() as pipelines:
        warnings = [
            f"{row.id} is unfinished, and keeps its locks. cancel_pipeline ends it."
            for row in kitchen.unfinished(pipelines)
            if kitchen.owns(row)
        ]
        kitchen.close(pipelines)
    advice = "The kitchen is closed. open_kitchen opens a new one."
    return {"success": True, "warnings": abridged(warnings, 3000), "next_step": advice}
