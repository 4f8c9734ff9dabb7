"""Faults in the routes of one recipe."""

import re
from collections import defaultdict

from codex_kitchen.documents.findings import Report, listed
from codex_kitchen.recipes.expressions.conditions import (
    Comparison,
    Condition,
    Logic,
    references_in,
    tests_in,
)
from codex_kitchen.recipes.expressions.templates import Reference, Scope
from codex_kitchen.recipes.graph import Edge, edges
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.recipes.routing import escalates, stop_outcome
from codex_kitchen.values import BadValue

# These can cost a step its routes, which would then show as several more faults.
_ROUTE_BREAKERS = (
    "dangling-route",
    "bad-branch",
    "unknown-key",
    "missing-key",
    "bad-value",
    "step-kind",
    "misplaced-key",
    "duplicate-key",
)
_FAILURE_NAME = re.compile(r"(?i)(^|[_-])(fail|error|abort|stuck|give_up)")


def check_routes(recipe: Recipe, report: Report) -> None:
    all_edges = edges(recipe)
    for edge in all_edges:
        if edge.target not in recipe.steps and not escalates(recipe, edge.target):
            message = f"`{edge.key}` leads to `{edge.target}`, which is not a step."
            hint = report.nearest(edge.target, recipe.steps, "Add that step.")
            report.error(edge.line, "dangling-route", message, hint)
    _check_finally(recipe, report)
    _check_exhausted_loops(recipe, report)
    for step in recipe.steps.values():
        _check_choices(step, report)
    if not any(finding.rule in _ROUTE_BREAKERS for finding in report.findings):
        _check_flow(recipe, all_edges, report)


def _check_finally(recipe: Recipe, report: Report) -> None:
    seen = set()
    for name in recipe.finally_steps:
        line = recipe.lines["finally"]
        if name not in recipe.steps:
            hint = report.nearest(name, recipe.steps, "Add that step.")
            report.error(line, "dangling-route", f"`finally` names no step `{name}`.", hint)
        elif (kind := recipe.steps[name].kind) in ("stop", "route", "confirm"):
            message = f"`{name}` is a {kind}, and `finally` neither routes nor pauses."
            report.error(line, "bad-finally", message, "List only steps that do work.")
        elif name in seen:
            report.error(line, "bad-finally", f"`{name}` is listed twice.", "Keep only one.")
        seen.add(name)


def _check_exhausted_loops(recipe: Recipe, report: Report) -> None:
    """`max_visits` ends every other loop, but this one it would keep going."""
    first_seen_from: dict[str, str] = {}
    for start in recipe.steps:
        name = start
        while name in recipe.steps and name not in first_seen_from:
            first_seen_from[name] = start
            name = recipe.steps[name].routes.get("on_exhausted", "")
            if first_seen_from.get(name) == start:
                message = f"`on_exhausted` routes lead from `{name}` back to itself, for ever."
                line = recipe.steps[name].line("on_exhausted")
                report.error(line, "endless-loop", message, "Lead one of them out of the loop.")


def _check_choices(step: Step, report: Report) -> None:
    conditions = [branch.condition for branch in step.branches if branch.condition]
    for branch in step.branches:
        for test in tests_in(branch.condition) if branch.condition else ():
            name, literal = _field_and_literal(test)
            choices = step.outputs.get(name)
            if isinstance(choices, tuple) and choices and literal not in choices:
                hint = report.nearest(literal, choices, f"It is one of {listed(choices)}.")
                message = f"`result.{name}` is never `{literal}`."
                report.error(branch.line, "unknown-choice", message, hint)
    if step.default_route is None:
        tested = {
            r.name for each in conditions for r in references_in(each) if r.namespace == "result"
        }
        for name in tested & step.outputs.keys():
            if unhandled := _unhandled(step, name, conditions):
                message = f"No route handles `result.{name}` being {listed(unhandled)}."
                hint = "Add an entry for it, or a last one with no `when`."
                report.error(step.line("on_result"), "unhandled-choice", message, hint)


def _field_and_literal(test: Condition) -> tuple[str, str]:
    """Those of `result.FIELD == literal` or of its `!=`, either way round. Else two blanks."""
    if isinstance(test, Comparison) and test.symbol in ("==", "!="):
        for one, other in ((test.left, test.right), (test.right, test.left)):
            match one.template.parts:
                case (Reference("result", name, False),):
                    if not other.template.references and other.truth is None:
                        return name, other.template.render(Scope())
    return "", ""


def _unhandled(step: Step, name: str, conditions: list[Condition]) -> list[str]:
    kind = step.outputs[name]
    choices = kind if isinstance(kind, tuple) else ("true", "false") if kind == "boolean" else ()
    # The usual entry names its choice, and so need not be tried on each.
    named, others = set(), []
    for condition in conditions:
        field, literal = _field_and_literal(condition)
        if field == name and isinstance(condition, Comparison) and condition.symbol == "==":
            named.add(literal)
        else:
            others.append(condition)
    # `on_result` is consulted after a success, when there is no error.
    known = {} if "error" in step.outputs else {"error": ""}
    return [
        choice
        for choice in choices
        if choice not in named
        and all(_holds(each, known | {name: choice}) is False for each in others)
    ]


def _holds(condition: Condition, result: dict[str, str]) -> bool | None:
    """None if it depends on more than these fields of the result."""
    if isinstance(condition, Logic):
        terms = {_holds(term, result) for term in condition.terms}
        if condition.symbol == "not":
            return None if None in terms else False in terms
        decisive = condition.symbol == "or"
        return decisive if decisive in terms else None if None in terms else not decisive
    if any(r.namespace != "result" or r.name not in result for r in references_in(condition)):
        return None
    try:
        return condition.holds(Scope(result=result))
    except BadValue:
        return False


def _check_flow(recipe: Recipe, all_edges: list[Edge], report: Report) -> None:
    # A branch takes no route, so its own lead nowhere.
    all_edges = [edge for edge in all_edges if edge.key != "parallel"]
    reached = _reachable(recipe, all_edges)
    cleanup = set(recipe.finally_steps)
    branches = {name for step in recipe.steps.values() for name in step.parallel}
    for name in branches - reached:
        if recipe.steps[name].routes or recipe.steps[name].branches:
            message = f"`{name}` is a branch, so its routes are never taken."
            hint = "Route from the step that has `parallel`."
            report.warning(recipe.steps[name].line(), "unused-route", message, hint)
    unrouted = (cleanup | branches) - reached
    steps = [step for step in recipe.steps.values() if step.name not in unrouted]
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if step.name not in reached:
            message = f"No route leads to `{step.name}`."
            report.warning(step.line(), "unreachable-step", message, "Route to it, or remove it.")
            continue
        if step.name in cleanup:
            message = f"`{step.name}` runs as a step, and again in `finally`."
            report.warning(step.line(), "runs-twice", message, "Leave it to `finally` alone.")
        _check_exits(step, following, reached, report)
    _check_stops(recipe, reached, all_edges, report)


def _check_stops(recipe: Recipe, reached: set[str], all_edges: list[Edge], report: Report) -> None:
    """Find the stops that would report a success, though only a failure can lead to them."""
    plain = [edge for edge in all_edges if not edge.by_failure and edge.source in reached]
    without_failure = _reachable(recipe, plain)
    after_failure = {edge.target for edge in plain} - without_failure
    for name, step in recipe.steps.items():
        if step.kind != "stop" or step.outcome or stop_outcome(step, False) != "success":
            continue
        if name in after_failure:
            message = f"Only a failure can lead to `{name}`, yet it counts as a success."
        elif name in without_failure and _FAILURE_NAME.search(name):
            message = f"`{name}` sounds like a failure, yet it counts as a success."
        else:
            continue
        hint = "Say which it is, with `outcome: failure` or `outcome: success`."
        report.warning(step.line(), "ambiguous-outcome", message, hint)


def _reachable(recipe: Recipe, usable: list[Edge]) -> set[str]:
    outgoing = defaultdict(list)
    for edge in usable:
        outgoing[edge.source].append(edge.target)
    reached, pending = set(), [recipe.first_step.name]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += outgoing[name]
    return reached


def _check_exits(step: Step, following: Step | None, reached: set[str], report: Report) -> None:
    has_next = "on_success" in step.routes or bool(step.branches)
    after_skip = "on_skip" in step.routes or "on_success" in step.routes or step.default_route
    if step.guards and not after_skip and (has_next or step.kind == "stop"):
        message = f"`{step.name}` has nowhere to go when it is skipped."
        report.error(step.line(), "missing-route", message, "Add `on_skip`.")
    if step.kind == "stop":
        if step.branches or ("on_success" in step.routes and not step.guards):
            message = f"`{step.name}` is a stop, so its routes are never taken."
            report.warning(step.line(), "unused-route", message, "Remove them.")
    elif not has_next and following:
        # Steps do not fall through, and the author of this one seems to think that they do.
        add = report.warning if following.name in reached else report.error
        message = f"`{step.name}` has no route, so the recipe ends when it succeeds."
        hint = f"Add `on_success: {following.name}`, or a route to a stop."
        add(step.line(), "missing-route", message, hint)
    if step.branches and "on_success" in step.routes and not step.guards:
        message = "`on_result` decides after a success, so `on_success` is never taken."
        hint = "Make it the last entry of `on_result`, with no `when`."
        report.warning(step.line("on_success"), "unused-route", message, hint)
    for branch, later in zip(step.branches, step.branches[1:], strict=False):
        if branch.condition is None:
            message = "The entry before this one always holds."
            report.warning(later.line, "unused-route", message, "Put that entry last.")
    references = (r for b in step.branches if b.condition for r in references_in(b.condition))
    tested = {reference.name for reference in references if reference.namespace == "result"}
    failure_fields = {"error", "exit_code", "passed"} - step.outputs.keys()
    if tested & failure_fields and "on_failure" not in step.routes and step.tool != "run_python":
        message = "A failed step does not consult `on_result`, and this one fails the recipe."
        report.warning(step.line("on_result"), "missing-route", message, "Add `on_failure`.")
