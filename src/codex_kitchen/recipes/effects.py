"""What ingredients do to a recipe's steps, followed through its sub-recipes. No I/O."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from codex_contracts.results import AffectedStepEffect
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.recipes.templates import Reference, Scope, Template
from codex_kitchen.recipes.values import is_false


class Effect(NamedTuple):
    # The name of its sub-recipe, or empty.
    recipe: str
    step: Step
    # None if the step reads none of the values.
    effect: AffectedStepEffect | None
    # The values, under the names that they have there.
    values: Mapping[str, str]


def effects(recipe: Recipe, values: Mapping[str, str], *, whole: bool = False) -> Iterator[Effect]:
    """One for each step. If `values` are the `whole` of the inputs, constants count as well."""
    pending, seen = [("", recipe, values, False)], set[object]()
    for label, member, known, is_off in pending:
        for step in member.steps.values():
            effect = "skipped" if is_off else _effect(step, known)
            yield Effect(label, step, effect, known)
            if inner := member.sub_recipes.get(step.sub_recipe):
                passed = _passed(step, inner, known, whole)
                switches = frozenset((name, is_false(value)) for name, value in passed.items())
                if (call := (step.sub_recipe, switches, effect == "skipped")) not in seen:
                    seen.add(call)
                    pending.append((step.sub_recipe, inner, passed, effect == "skipped"))


def is_known(template: Template, values: Mapping[str, str]) -> bool:
    """Whether these inputs are all that it needs."""
    return all(_is_among(reference, values) for reference in template.references)


def _effect(step: Step, values: Mapping[str, str]) -> AffectedStepEffect | None:
    if guards := [guard for guard in step.guards if _is_among(guard.reference, values)]:
        return "skipped" if any(g.skips(values[g.reference.name]) for g in guards) else "enabled"
    return "reads_it" if any(_is_among(each, values) for each, _ in step.references) else None


def _passed(step: Step, inner: Recipe, values: Mapping[str, str], whole: bool) -> dict[str, str]:
    defaults = {name: entry.default for name, entry in inner.ingredients.items() if whole}
    inherited = {k: v for k, v in {**defaults, **values}.items() if k not in step.arguments}
    return inherited | {
        name: template.render(Scope(values))
        for name, template in step.arguments.items()
        if is_known(template, values) and (whole or template.references)
    }


def _is_among(reference: Reference, values: Mapping[str, str]) -> bool:
    return reference.namespace == "inputs" and reference.name in values
