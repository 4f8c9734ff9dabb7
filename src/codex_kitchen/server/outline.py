"""A recipe as text for a model: whole if it is short, else an outline, and any part by name."""

import json
from collections.abc import Mapping

from codex_kitchen.documents.findings import did_you_mean
from codex_kitchen.engine.pipelines import step_path
from codex_kitchen.recipes.graph import edges_from
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.sizes import weight
from codex_kitchen.values import brief

_LONGEST_SERVED_WHOLE = 4000
_AUTHORITY = (
    "# `authority: config` marks an ingredient that the server sets: do not ask the user for it. "
    "`hidden` ones are shown all the same."
)
_PARTS = "`source`, `ingredients`, `inputs.NAME` or a step's name"


def overview(recipe: Recipe) -> str:
    if weight(recipe.source.text[: _LONGEST_SERVED_WHOLE + 1]) <= _LONGEST_SERVED_WHOLE:
        return f"{_AUTHORITY}\n{recipe.source.text}"
    lines = [
        f"# An outline. get_recipe(name, part) gives {_PARTS}.",
        _AUTHORITY,
        f"description: {recipe.description}",
        "ingredients:",
    ]
    for name, entry in recipe.ingredients.items():
        marks = {
            entry.type: entry.type not in ("", "string"),
            "required": entry.required,
            f"required unless {entry.required_unless} is given": entry.required_unless,
            "hidden": entry.hidden,
            "authority: config": entry.authority,
        }
        about = ", ".join(mark for mark, applies in marks.items() if applies)
        words = f"{name} ({about}): " if about else f"{name}: "
        words += entry.description
        lines.append(f"- {' '.join(words.split()).removesuffix(':')}")
    if recipe.kitchen_rules:
        lines += ["kitchen_rules:", *(f"- {rule}" for rule in recipe.kitchen_rules)]
    lines += ["steps:", *map(_step_line, recipe.steps.values())]
    if recipe.finally_steps:
        lines.append(f"finally: {', '.join(recipe.finally_steps)}")
    return "\n".join(lines)


def part_of(recipe: Recipe, values: Mapping[str, str], part: str) -> str:
    texts = {
        "ingredients": json.dumps(values, ensure_ascii=False, indent=0),
        **{f"inputs.{name}": value for name, value in values.items()},
    }
    steps: dict[str, tuple[Recipe, Step]] = {}
    for label, member in recipe.members().items():
        texts[step_path(label, "source")] = member.source.text
        steps |= {step_path(label, name): (member, step) for name, step in member.steps.items()}
    if part in texts:
        return texts[part]
    if found := steps.get(part.removeprefix("steps.")):
        return _step_source(*found)
    hint = did_you_mean(part, [*texts, *steps]) or f"Ask for {_PARTS}."
    raise Refusal("arguments", f"The recipe has no part {brief(part)}.", hint)


def _step_line(step: Step) -> str:
    guards = "".join(f" {'unless' if g.skip_when else 'if'} {g.reference}" for g in step.guards)
    targets = ", ".join(dict.fromkeys(edge.target for edge in edges_from(step)))
    return f"- {step.name}: {step.does}{guards} > {targets}".removesuffix(" > ")


def _step_source(recipe: Recipe, step: Step) -> str:
    starts = [*recipe.lines.values(), *(each.line() for each in recipe.steps.values())]
    end = min((start - 1 for start in starts if start > step.line()), default=None)
    return "\n".join(recipe.source.text.splitlines()[step.line() - 1 : end]).rstrip()
