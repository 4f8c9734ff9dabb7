# Generated from schemas/recipe.yaml. Do not edit: run `make generate`.

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class IngredientEntry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    description: str = ""
    """
    What it means.
    """
    required: bool = False
    """
    A run is refused while it is empty.
    """
    default: str = ""
    """
    Its value when none is given.
    """
    hidden: bool = False
    """
    Not meant to be asked of a person.
    """
    authority: Literal["config"] | None = None
    """
    Marks an ingredient of the registry, and is an error on any other.
    """
    type: Literal[
        "string", "optional_string", "integer", "number", "boolean", "path", "absolute_path", "list"
    ] = "string"
    """
    Checked before a run, unless the value is empty. The value stays text.
    """


class BranchEntry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    when: str | None = None
    """
    The condition. An entry without one always holds.
    """
    route: str
    """
    The next step.
    """


class FieldRoutes(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    field: str
    """
    A field of the result.
    """
    routes: Annotated[dict[str, str], Field(min_length=1)]
    """
    The next step for each value of that field.
    """


class CaptureEntry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    from_: Annotated[str, Field(alias="from")]
    """
    The template to capture.
    """
    type: str | None = None
    """
    Kept, not acted on.
    """


class StepEntry(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    tool: str | None = None
    """
    The tool that it runs.
    """
    python: str | None = None
    """
    Short for `tool: run_python` with this `callable`.
    """
    action: Literal["route", "confirm", "stop"] | None = None
    """
    `route` only branches, `confirm` asks a person, and `stop` ends the recipe.
    """
    constant: str | None = None
    """
    Yields this text as `result.value`.
    """
    sub_recipe: str | None = None
    """
    The name of another recipe to run.
    """
    gate: str | None = None
    """
    The ingredient that must be true for the step to run.
    """
    with_: Annotated[dict[str, Any] | None, Field(alias="with")] = None
    """
    The tool's parameters, or the sub-recipe's ingredients.
    """
    message: str = ""
    """
    What a stop reports or a confirm asks.
    """
    outcome: Literal["success", "failure"] | None = None
    """
    How a stop ends the recipe.
    """
    outputs: dict[str, Literal["string", "integer", "boolean", "list"] | list[str]] | None = None
    """
    The fields that an agent must return, each with a type or a list of choices.
    """
    capture: dict[str, str | CaptureEntry] | None = None
    """
    Sets `context.NAME` for each name.
    """
    capture_list: dict[str, str | CaptureEntry] | None = None
    """
    Appends to the list `context.NAME` for each name.
    """
    skip_when_false: str | None = None
    """
    Skips the step if this `inputs.x` or `context.x` is false.
    """
    skip_when_true: str | None = None
    """
    Skips the step if this `inputs.x` or `context.x` is true.
    """
    on_success: str | None = None
    """
    The next step after a success.
    """
    on_result: list[BranchEntry] | FieldRoutes | None = None
    """
    The next step after a success, by the first `when` that holds.
    """
    on_skip: str | None = None
    """
    The next step after a skip.
    """
    on_failure: str | None = None
    """
    The next step after a failure.
    """
    on_context_limit: str | None = None
    """
    The next step when the model's context is full.
    """
    on_rate_limit: str | None = None
    """
    The next step after a rate limit or a usage limit.
    """
    on_exhausted: str | None = None
    """
    The next step when `retries` or `max_visits` is spent.
    """
    retries: str = "3"
    """
    How often a passing fault is retried. May be a template.
    """
    max_visits: str = "25"
    """
    How often a run may reach the step. May be a template.
    """
    timeout: str | None = None
    """
    Seconds that the step may take. May be a template.
    """
    idle_output_timeout: str | None = None
    """
    Overrides the config's `steps.stall_timeout`. 0 means never.
    """
    stale_threshold: str | None = None
    """
    The same. With both, the shorter holds.
    """
    model: str = ""
    """
    The agent's model. Empty means the default. May be a template.
    """
    effort: str = ""
    """
    The agent's reasoning effort. May be a template.
    """
    sandbox: Literal["read-only", "workspace-write", "danger-full-access"] = "workspace-write"
    """
    The agent's sandbox, whatever the user's Codex config allows.
    """
    network: bool = False
    """
    Whether the agent's commands may use the network.
    """
    safe_to_repeat: bool | None = None
    """
    Whether it may run again when a crash left its outcome unknown. The default is the tool's.
    """
    optional_context_refs: list[str] | None = None
    """
    Context names that the step may use though nothing captures them.
    """
    description: str = ""
    """
    What the step is for.
    """
    note: str = ""
    """
    A remark for readers.
    """
    optional: bool = False
    """
    Kept, not acted on.
    """
    block: str | None = None
    """
    Kept, not acted on.
    """
    pass_through: list[str] | None = None
    """
    Kept, not acted on.
    """


class RecipeFile(BaseModel):
    """
    A pipeline for codex-kitchen.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    name: str | None = None
    """
    The name that it is shown under. The default is the file's.
    """
    description: str = ""
    """
    What it is for.
    """
    summary: str = ""
    """
    Its flow in one line.
    """
    ingredients: dict[str, IngredientEntry | None] | None = None
    """
    Its inputs, by name.
    """
    kitchen_rules: list[str] | str | None = None
    """
    Rules for the model that steers it.
    """
    steps: dict[str, StepEntry]
    """
    Its steps, by name. The first one starts.
    """
    finally_: Annotated[list[str] | None, Field(alias="finally")] = None
    """
    The names of steps that run, in this order, on every ending.
    """
    recipe_version: str | None = None
    """
    Kept, not acted on.
    """
    autoskillit_version: str | None = None
    """
    Kept, not acted on.
    """
    kind: str | None = None
    """
    Kept, not acted on.
    """
    requires_packs: list[str] | None = None
    """
    Kept, not acted on.
    """
    requires_features: list[str] | None = None
    """
    Kept, not acted on.
    """
    categories: list[str] | None = None
    """
    Kept, not acted on.
    """
    dispatch_only: bool = False
    """
    Kept, not acted on.
    """
