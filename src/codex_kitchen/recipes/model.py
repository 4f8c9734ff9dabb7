"""A compiled recipe: immutable, with its templates, conditions and commands already parsed.

Get one from `loading`. Walk it with `routing`. Methods that take a `Scope` raise
`BadValue` when a value will not do, and that is a failure of the step.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from codex_contracts.recipe import IngredientEntry, StepEntry
from codex_contracts.tools import TOOLS
from codex_kitchen.documents.findings import Finding
from codex_kitchen.recipes.expressions.conditions import Condition
from codex_kitchen.recipes.expressions.templates import Reference, Scope, Template
from codex_kitchen.recipes.shell.command import ShellCommand
from codex_kitchen.values import NUMBER, BadValue, as_text, brief, is_false

Kind = Literal["tool", "route", "confirm", "stop", "constant", "sub_recipe", "parallel"]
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

_COUNTS = ("retries", "max_visits", "max_parallel")
_STALL_KEYS = ("idle_output_timeout", "stale_threshold")
MOST_ITEMS = 100_000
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
    # The name of the thread that it goes on with, and the schema that all who share it send.
    thread: str = ""
    thread_schema: Mapping[str, Any] | None = None

    command: ShellCommand | None = None
    callable: str = ""
    # A key of `Recipe.sub_recipes`.
    sub_recipe: str = ""
    # The steps that it runs at once, if `kind` is "parallel".
    parallel: tuple[str, ...] = ()
    # One template for the whole list, or one for each item. None if the step runs once.
    for_each: Template | tuple[Template, ...] | None = None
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
    # No route takes a fault of its tool that time or a person can mend.
    patient: bool = False
    # Every reference that the step makes, with its line.
    references: tuple[tuple[Reference, int], ...] = ()
    # Text such as `{{ inputs.task }}`, which is none.
    lookalikes: tuple[tuple[Reference, int], ...] = ()
    # The lines where `${{ item }}` can only mean that of a `for_each` which calls this recipe.
    outer_items: tuple[int, ...] = ()
    optional_context: frozenset[str] = frozenset()

    def line(self, key: str = "") -> int:
        return self.lines.get(key) or self.lines[""]

    @property
    def default_route(self) -> str | None:
        return next((branch.route for branch in self.branches if not branch.condition), None)

    @property
    def does(self) -> str:
        named = self.skill or self.callable or self.sub_recipe or ", ".join(self.parallel)
        once = f"{self.tool or self.kind} {named}".strip()
        return once if self.for_each is None else f"{once} for each item"

    @property
    def spends_tokens(self) -> bool:
        return self.tool in TOOLS and TOOLS[self.tool].spends_tokens

    @property
    def writes_remotely(self) -> bool:
        return self.tool in TOOLS and TOOLS[self.tool].writes_remotely

    @property
    def writes_clone(self) -> bool:
        return self.tool in TOOLS and TOOLS[self.tool].writes_clone

    @property
    def writes_folder(self) -> bool:
        """Whether the engine knows it to write where it works. A command is its author's affair."""
        tool = TOOLS.get(self.tool)
        if not tool or tool.runs_as_user:
            return False
        return tool.writes_folder and self.sandbox != "read-only"

    @property
    def forks(self) -> bool:
        return self.kind == "parallel" or self.for_each is not None

    def items(self, scope: Scope) -> list[str]:
        """Those of `for_each`. A list keeps its items whole, and text gives its lines."""
        match self.for_each:
            case Template((Reference() as only,)) if isinstance(value := only.value(scope), list):
                items = [as_text(each).strip() if only.trim else as_text(each) for each in value]
            case Template() as text:
                lines = text.render(scope).split("\n")
                items = [line.removesuffix("\r") for line in lines if line.strip()]
            case templates:
                items = [template.render(scope) for template in templates or ()]
        if len(items) > MOST_ITEMS:
            raise BadValue(f"`for_each` has {len(items):,} items, and takes {MOST_ITEMS:,}.")
        return items

    def most_visits(self, scope: Scope, *, is_skipped: bool) -> int:
        """A step that is switched off must not fail for an amount that nobody has given."""
        try:
            return self._count("max_visits", scope)
        except BadValue:
            if is_skipped:
                return int(StepEntry().max_visits)
            raise

    def most_at_once(self, scope: Scope) -> int:
        return self._count("max_parallel", scope) if "max_parallel" in self.amounts else 1

    def retries(self, scope: Scope) -> int:
        """It was valid when the step began, but a lock may have changed it since."""
        try:
            return self._count("retries", scope)
        except BadValue:
            return 0

    def _count(self, key: str, scope: Scope) -> int:
        return int(parse_amount(key, self.amounts[key].render(scope)) or 0)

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
    sub_recipes: Mapping[str, Recipe] = field(default_factory=dict)
    warnings: tuple[Finding, ...] = ()

    @property
    def first_step(self) -> Step:
        return next(iter(self.steps.values()))

    def family(self) -> Iterator[Recipe]:
        """This recipe and every recipe below it, each once."""
        family, seen = [self], set[str]()
        for recipe in family:
            yield recipe
            family += [sub for name, sub in recipe.sub_recipes.items() if name not in seen]
            seen.update(recipe.sub_recipes)

    def all_steps(self) -> list[Step]:
        """Its own, and those of every recipe below it."""
        return [step for member in self.family() for step in member.steps.values()]

    def steps_below(self, step: Step) -> list[Step]:
        """Those that run as part of it: its branches and its sub-recipe's, at any depth."""
        branches = [self.steps[name] for name in self.branches_below(step)]
        called = (self.sub_recipes.get(each.sub_recipe) for each in (step, *branches))
        return branches + [each for inner in called if inner for each in inner.all_steps()]

    def branches_below(self, step: Step) -> list[str]:
        """The names of its branches, and of theirs."""
        below = list(dict.fromkeys(step.parallel))
        for name in below:
            below += [inner for inner in self.steps[name].parallel if inner not in below]
        return below

    def members(self) -> dict[str, Recipe]:
        """Its sub-recipes at any depth, by the names that call them, and itself under ""."""
        return {"": self} | {n: sub for r in self.family() for n, sub in r.sub_recipes.items()}


def parse_amount(key: str, text: str) -> float | None:
    """One of `AMOUNTS`. An empty timeout is left to the config."""
    text = text.strip()
    if not text and key not in _COUNTS:
        return None
    amount = float(text) if NUMBER.fullmatch(text) and math.isfinite(float(text)) else -1.0
    least = 1 if key == "max_parallel" else 0
    if key in _COUNTS and not (amount >= least and amount.is_integer()):
        raise BadValue(f"`{key}` must be a whole number, {least} or more, and is {brief(text)}.")
    if amount < 0 or (key == "timeout" and amount == 0):
        raise BadValue(f"`{key}` must be a positive number of seconds, and is {brief(text)}.")
    return amount


def _schema(kind: OutputType) -> dict[str, Any]:
    if isinstance(kind, tuple):
        return {"type": "string", "enum": list(kind)}
    return {"type": "array", "items": {"type": "string"}} if kind == "list" else {"type": kind}
