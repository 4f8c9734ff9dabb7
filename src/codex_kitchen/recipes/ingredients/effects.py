"""What ingredients do to a recipe's steps, followed through its sub-recipes. No I/O."""

from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from codex_contracts.results import AffectedStepEffect
from codex_kitchen.recipes.expressions.templates import Reference, Scope, Template
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.values import is_false


class Effect(NamedTuple):
    # The name of its sub-recipe, or empty.
    recipe: str
    step: Step
    # What is known of its inputs.
    values: Mapping[str, str]
    # Those of them that come from the ingredients in question, under the names they have there.
    watched: frozenset[str]
    # Whether the values skip it or a step that calls it, and whether the watched ones alone do.
    is_off: bool
    is_turned_off: bool

    @property
    def effect(self) -> AffectedStepEffect | None:
        """What the watched ingredients do to it."""
        if self.is_turned_off or any(self._watches(g.reference) for g in self.step.guards):
            return "skipped" if self.is_off else "enabled"
        return "reads_it" if any(self._watches(r) for r, _ in self.step.references) else None

    @property
    def overruled(self) -> list[str]:
        """The watched ingredients that it replaces for its sub-recipe, with a value of its own."""
        handed = self.step.arguments if self.step.sub_recipe else {}
        return [name for name in handed if name in self.watched and name not in self.passed_on]

    @property
    def passed_on(self) -> frozenset[str]:
        handed = self.step.arguments
        derived = {name for name in handed if any(map(self._watches, handed[name].references))}
        return self.watched.difference(handed) | derived

    def _watches(self, reference: Reference) -> bool:
        return _is_among(reference, self.watched)


def effects(
    recipe: Recipe, values: Mapping[str, str], watched: Iterable[str] = ()
) -> Iterator[Effect]:
    """One for each step, and for each way in which a sub-recipe is called."""
    pending = [("", recipe, values, frozenset(watched), False, False)]
    seen = set[object]()
    for label, member, known, names, is_off, is_turned_off in pending:
        for step in member.steps.values():
            guards = [guard for guard in step.guards if _is_among(guard.reference, known)]
            skipping = {g.reference.name for g in guards if g.skips(known[g.reference.name])}
            off = is_off or bool(skipping), is_turned_off or bool(skipping & names)
            yield (each := Effect(label, step, known, names, *off))
            if inner := member.sub_recipes.get(step.sub_recipe):
                passed = _passed(step, inner, known)
                switches = frozenset((name, is_false(value)) for name, value in passed.items())
                if (call := (step.sub_recipe, switches, each.passed_on, off)) not in seen:
                    seen.add(call)
                    pending.append((step.sub_recipe, inner, passed, each.passed_on, *off))


def is_known(template: Template, values: Mapping[str, str]) -> bool:
    """Whether these inputs are all that it needs."""
    return all(_is_among(reference, values) for reference in template.references)


def _passed(step: Step, inner: Recipe, values: Mapping[str, str]) -> dict[str, str]:
    defaults = {name: entry.default for name, entry in inner.ingredients.items()}
    inherited = {k: v for k, v in {**defaults, **values}.items() if k not in step.arguments}
    handed = step.arguments.items()
    return inherited | {k: v.render(Scope(values)) for k, v in handed if is_known(v, values)}


def _is_among(reference: Reference, names: Container[str]) -> bool:
    return reference.namespace == "inputs" and reference.name in names
