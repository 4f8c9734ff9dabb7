"""Where a pipeline goes next, and what a step leaves in the context. No I/O.

With a step's result in the scope, update the context from `captures` and `additions`, and with
that context call `route`. Branches and the steps in `finally` are not routed.
"""

from dataclasses import dataclass
from enum import StrEnum

from codex_kitchen.recipes.expressions.conditions import references_in
from codex_kitchen.recipes.expressions.templates import Reference, Scope, Template
from codex_kitchen.recipes.model import ESCALATE, Outcome, Recipe, Step
from codex_kitchen.values import BadValue, as_items, as_text, brief


class Ending(StrEnum):
    SUCCESS = "success"
    SKIPPED = "skipped"
    FAILURE = "failure"
    CONTEXT_LIMIT = "context_limit"
    # Still rate-limited once the retries are spent.
    RATE_LIMIT = "rate_limit"
    USAGE_LIMIT = "usage_limit"
    RETRIES_EXHAUSTED = "retries_exhausted"
    VISITS_EXHAUSTED = "visits_exhausted"


# The routes that take each cause, best first.
_ROUTES_BY_CAUSE = {
    Ending.FAILURE: ("on_failure",),
    Ending.CONTEXT_LIMIT: ("on_context_limit", "on_failure"),
    Ending.RATE_LIMIT: ("on_rate_limit", "on_exhausted", "on_failure"),
    Ending.USAGE_LIMIT: ("on_rate_limit",),
    Ending.RETRIES_EXHAUSTED: ("on_exhausted", "on_failure"),
    # Not `on_failure`, which often leads back into the loop that has just been cut short.
    Ending.VISITS_EXHAUSTED: ("on_exhausted",),
}


@dataclass(frozen=True, slots=True)
class Goto:
    step: str
    by_failure: bool = False
    # Set when routing itself failed the step, as when no entry of `on_result` holds.
    error: str = ""


@dataclass(frozen=True, slots=True)
class End:
    outcome: Outcome
    message: str
    error: str = ""


def route(
    recipe: Recipe,
    step: Step,
    ending: Ending,
    scope: Scope,
    *,
    by_failure: bool = False,
    came_from: str = "",
) -> Goto | End:
    """What follows `step`. `by_failure` is that of the `Goto` by which it `came_from` another.

    A failed step's message is `scope.result["error"]`. A step that succeeds and has no route
    at all ends the recipe, as a stop would.
    """
    if ending in _ROUTES_BY_CAUSE:
        return _after_failure(recipe, step, ending, as_text(scope.result.get("error")))
    if ending is Ending.SKIPPED:
        target = step.routes.get("on_skip") or step.routes.get("on_success") or step.default_route
    elif step.kind == "stop":
        target = None
    elif step.branches:
        try:
            target = _choose(step, scope)
        except BadValue as error:
            return _after_failure(recipe, step, Ending.FAILURE, str(error), error=str(error))
    else:
        target = step.routes.get("on_success")
    if target is None:
        outcome = stop_outcome(step, by_failure)
        message = step.message.render(scope) if step.kind == "stop" else ""
        cause = ""
        if outcome == "failure" and by_failure:
            cause = as_text(scope.context.get("last_error"))
        elif outcome == "failure" and came_from:
            cause = f"The step `{came_from}` led to `{step.name}`."
        return End(outcome, message or cause or f"Ended at `{step.name}`.")
    if escalates(recipe, target):
        return End("failure", f"The step `{step.name}` escalated.")
    return Goto(target)


def failure_route(step: Step, ending: Ending) -> str | None:
    return next((step.routes[key] for key in _ROUTES_BY_CAUSE[ending] if key in step.routes), None)


def stop_outcome(step: Step, by_failure: bool) -> Outcome:
    return step.outcome or (
        "failure" if by_failure or step.name.startswith(ESCALATE) else "success"
    )


def escalates(recipe: Recipe, target: str) -> bool:
    return target == ESCALATE and target not in recipe.steps


def captures(recipe: Recipe, step: Step, ending: Ending, scope: Scope) -> dict[str, object]:
    """The names to set in the context."""
    if ending is Ending.SKIPPED:
        return dict.fromkeys([*step.capture, *_captured_only_below(recipe, step)], "")
    return {n: t.render(scope) for n, t in step.capture.items() if _is_known(t, ending, scope)}


def additions(step: Step, ending: Ending, scope: Scope) -> dict[str, list[str]]:
    """The items to add to each list in the context."""
    lists = step.capture_list.items()
    return {name: _new_items(t, scope) for name, t in lists if _is_known(t, ending, scope)}


def _is_known(template: Template, ending: Ending, scope: Scope) -> bool:
    """A failed step gives only fields that it has, and never a fixed `merged: true`."""
    if ending in (Ending.SKIPPED, Ending.VISITS_EXHAUSTED):
        return False
    fields = {each.name for each in template.references if each.namespace == "result"}
    return ending is Ending.SUCCESS or (bool(fields) and fields <= scope.result.keys())


def _captured_only_below(recipe: Recipe, call: Step) -> list[str]:
    """By its sub-recipe or its branches. A name that other steps set too is theirs."""
    if not (below := recipe.steps_below(call)):
        return []
    branches = recipe.branches_below(call)
    others = (step for step in recipe.steps.values() if step.name not in branches)
    theirs = {name for step in others for name in step.capture}
    return [name for step in below for name in step.capture if name not in theirs]


def _new_items(template: Template, scope: Scope) -> list[str]:
    match template.parts:
        case (Reference() as only,) if isinstance(value := only.value(scope), list | tuple):
            return [item.strip() if only.trim else item for item in as_items(value)]
    return as_items(template.render(scope))


def _choose(step: Step, scope: Scope) -> str:
    for branch in step.branches:
        if branch.condition is None or branch.condition.holds(scope):
            return branch.route
    tested = (r for each in step.branches if each.condition for r in references_in(each.condition))
    values = [f" `{each}` is {brief(each.render(scope))}." for each in dict.fromkeys(tested)]
    raise BadValue(f"No entry of `on_result` holds.{''.join(values)}")


def _after_failure(
    recipe: Recipe, step: Step, ending: Ending, message: str, error: str = ""
) -> Goto | End:
    if ending is Ending.VISITS_EXHAUSTED:
        message = message or "It was reached more often than its `max_visits` allows."
    message = message or ending.replace("_", " ")
    target = failure_route(step, ending)
    if target is None or escalates(recipe, target):
        return End("failure", f"The step `{step.name}` failed: {message}", error)
    return Goto(target, by_failure=True, error=error)
