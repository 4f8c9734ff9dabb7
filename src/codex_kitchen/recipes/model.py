"""A compiled recipe: immutable, with its templates, conditions and commands already parsed.

Get one from `loading`. Walk it with `routing`. Methods that take a `Scope` raise
`BadValue` when a value will not do, and that is a failure of the step.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from codex_contracts.recipe import IngredientEntry
from codex_kitchen.documents.findings import Finding
from codex_kitchen.recipes.expressions.conditions import Condition
from codex_kitchen.recipes.expressions.templates import Reference, Scope, Template
from codex_kitchen.recipes.shell.command import ShellCommand
from codex_kitchen.values import NUMBER, BadValue, brief, is_false

Kind = Literal["tool", "route", "confirm", "stop", "constant", "sub_recipe"]
Outcome = Literal["success", "failure"]
Sandbox = Literal["read-only", "workspace-write", "danger-full-access"]
# "string", "integer", "boolean" or "list", or the choices.
OutputType = str | tuple[str, ...]

FAILURE_ROUTES = ("on_failure", "on_exhausted", "on_context_limit", "on_rate_limit")
ROUTES = ("on_success", "on_skip", *FAILURE_ROUTES)
# A route to this name, where no step has it, fails the recipe.
ESCALATE = "escalate"
# The engine sets these; the second pair only for the steps in `finally`.
ENGINE_CONTEXT = ("pipeline_id", "last_error")
FINALLY_CONTEXT = ("outcome", "outcome_message")

_COUNTS = ("retries", "max_visits")
_STALL_KEYS = ("idle_output_timeout", "stale_threshold")
AMOUNTS = (*_COUNTS, "timeout", *_STALL_KEYS)


class Source(NamedTuple):
    path: str
    text: str


class Guard(NamedTuple):
    """A `skip_when_false`, `skip_when_true` or `gate`."""

    reference: Reference
    skip_when: bool

    def skips(self, text: str) -> bool:
        return is_false(text) != self.skip_when


class Branch(NamedTuple):
    """An entry of `on_result`. With no condition it always holds."""

    condition: Condition | None
    when: str
    route: str
    line: int


class Limits(NamedTuple):
    """A timeout of None leaves it to the config. A stall timeout of 0 means never."""

    retries: int
    max_visits: int
    timeout: float | None
    stall_timeout: float | None


@dataclass(frozen=True, slots=True)
class Step:
    name: str
    kind: Kind
    # The line of each key, and under "" of the step itself.
    lines: Mapping[str, int]
    description: str = ""
    # A key of `codex_contracts.tools.TOOLS`, if `kind` is "tool".
    tool: str = ""
    # What is left of `with` once the fields below have taken theirs; `cwd` stays here.
    arguments: Mapping[str, Template] = field(default_factory=dict)
    # `with.step_name`, else the step's name.
    step_name: str = ""

    # run_skill: `prompt` is the arguments of `skill`, or with no skill the whole request.
    skill: str = ""
    prompt: Template = field(default_factory=Template)
    outputs: Mapping[str, OutputType] = field(default_factory=dict)
    model: Template = field(default_factory=Template)
    effort: Template = field(default_factory=Template)
    sandbox: Sandbox = "workspace-write"
    network: bool = False

    command: ShellCommand | None = None
    callable: str = ""
    # A key of `Recipe.sub_recipes`.
    sub_recipe: str = ""
    # Its result is `{"value": constant.render(scope)}`.
    constant: Template = field(default_factory=Template)
    message: Template = field(default_factory=Template)
    outcome: Outcome | None = None

    guards: tuple[Guard, ...] = ()
    branches: tuple[Branch, ...] = ()
    # From each key of `ROUTES` that the step has to the name of a step.
    routes: Mapping[str, str] = field(default_factory=dict)
    capture: Mapping[str, Template] = field(default_factory=dict)
    capture_list: Mapping[str, Template] = field(default_factory=dict)
    amounts: Mapping[str, Template] = field(default_factory=dict)
    safe_to_repeat: bool = False
    # Every reference that the step makes, with its line.
    references: tuple[tuple[Reference, int], ...] = ()
    # Text such as `{{ inputs.task }}`, which is none.
    lookalikes: tuple[tuple[Reference, int], ...] = ()
    optional_context: frozenset[str] = frozenset()

    def line(self, key: str = "") -> int:
        return self.lines.get(key) or self.lines[""]

    @property
    def default_route(self) -> str | None:
        return next((branch.route for branch in self.branches if not branch.condition), None)

    @property
    def does(self) -> str:
        return f"{self.tool or self.kind} {self.skill or self.callable or self.sub_recipe}".strip()

    def is_skipped(self, scope: Scope) -> bool:
        return any(guard.skips(guard.reference.render(scope)) for guard in self.guards)

    def render_arguments(self, scope: Scope) -> dict[str, str]:
        return {key: template.render(scope) for key, template in self.arguments.items()}

    def limits(self, scope: Scope) -> Limits:
        amounts = {key: parse_amount(key, t.render(scope)) for key, t in self.amounts.items()}
        stalls = [amount for key in _STALL_KEYS if (amount := amounts.get(key)) is not None]
        return Limits(
            retries=int(amounts["retries"] or 0),
            max_visits=int(amounts["max_visits"] or 0),
            timeout=amounts.get("timeout"),
            stall_timeout=min(filter(None, stalls), default=0) if stalls else None,
        )

    def output_schema(self) -> dict[str, Any] | None:
        """The JSON Schema, valid in strict mode, of the fields to ask of the agent, if any."""
        if not self.outputs:
            return None
        return {
            "type": "object",
            "properties": {name: _schema(kind) for name, kind in self.outputs.items()},
            "required": list(self.outputs),
            "additionalProperties": False,
        }


@dataclass(frozen=True, slots=True)
class Recipe:
    name: str
    source: Source
    description: str
    summary: str
    kitchen_rules: tuple[str, ...]
    # Those that it declares. The registry's are available too.
    ingredients: Mapping[str, IngredientEntry]
    steps: Mapping[str, Step]
    finally_steps: tuple[str, ...]
    # The line of each top-level key, and of each "ingredients.NAME".
    lines: Mapping[str, int]
    sub_recipes: Mapping[str, "Recipe"] = field(default_factory=dict)
    warnings: tuple[Finding, ...] = ()

    @property
    def first_step(self) -> Step:
        return next(iter(self.steps.values()))

    def family(self) -> Iterator["Recipe"]:
        """This recipe and every recipe below it, each once."""
        family, seen = [self], set[str]()
        for recipe in family:
            yield recipe
            family += [sub for name, sub in recipe.sub_recipes.items() if name not in seen]
            seen.update(recipe.sub_recipes)

    def all_steps(self) -> list[Step]:
        """Its own, and those of every recipe below it."""
        return [step for member in self.family() for step in member.steps.values()]

    def members(self) -> dict[str, "Recipe"]:
        """Its sub-recipes at any depth, by the names that call them, and itself under ""."""
        return {"": self} | {n: sub for r in self.family() for n, sub in r.sub_recipes.items()}


def parse_amount(key: str, text: str) -> float | None:
    """One of `AMOUNTS`. An empty timeout is left to the config."""
    text = text.strip()
    if not text and key not in _COUNTS:
        return None
    amount = float(text) if NUMBER.fullmatch(text) and math.isfinite(float(text)) else -1.0
    if key in _COUNTS and not (amount >= 0 and amount.is_integer()):
        raise BadValue(f"`{key}` must be a whole number, 0 or more, and is {brief(text)}.")
    if amount < 0 or (key == "timeout" and amount == 0):
        raise BadValue(f"`{key}` must be a positive number of seconds, and is {brief(text)}.")
    return amount


def _schema(kind: OutputType) -> dict[str, Any]:
    if isinstance(kind, tuple):
        return {"type": "string", "enum": list(kind)}
    return {"type": "array", "items": {"type": "string"}} if kind == "list" else {"type": kind}
