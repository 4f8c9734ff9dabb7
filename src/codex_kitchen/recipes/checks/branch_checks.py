"""Faults in steps that run at once: the branches of `parallel`, and the items of `for_each`."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import NamedTuple

from codex_contracts.tools import TOOLS
from codex_kitchen.documents.findings import Report, listed
from codex_kitchen.recipes.expressions.templates import ITEM, Reference, Scope, Template
from codex_kitchen.recipes.model import Recipe, Step

_CLONE = Template((Reference("clone", ""),))
# An absolute path, the home folder, a reference, or the parent folder.
_LEAVES_THE_PROJECT = re.compile(r"$|~|\{|\.\.$")


class _Writer(NamedTuple):
    step: str
    # With its sub-recipe's ingredients replaced by what they were handed.
    folder: Template


def check_branches(recipe: Recipe, report: Report) -> None:
    forks = [step for step in recipe.steps.values() if step.parallel]
    are_sound = [_check_members(recipe, step, report) for step in forks]
    if not all(are_sound):
        return
    for step in forks:
        _check_captures(recipe, step, report)
        _check_folders(recipe, step, report)
        _check_threads(recipe, step, report)
    for step in recipe.steps.values():
        if step.for_each is not None:
            _check_items(recipe, step, report)


def _check_members(recipe: Recipe, fork: Step, report: Report) -> bool:
    """Whether the steps below it can be followed to an end."""
    line = fork.line("parallel")
    for name in fork.parallel:
        if (kind := recipe.steps[name].kind) in ("stop", "route"):
            message = f"`{name}` is a {kind}, and a branch takes no route."
            report.error(line, "bad-branch", message, "List only steps that do work.")
        if fork.parallel.count(name) > 1:
            report.error(line, "bad-branch", f"`{name}` is listed twice.", "Keep only one.")
    below = recipe.branches_below(fork)
    if fork.name in below:
        message = f"`{fork.name}` is among its own branches."
        report.error(line, "bad-branch", message, "Loop by routes.")
    return fork.name not in below


def _check_captures(recipe: Recipe, fork: Step, report: Report) -> None:
    names = {name: _captured(recipe, recipe.steps[name]) for name in fork.parallel}
    for one, other in combinations(names, 2):
        if shared := names[one] & names[other]:
            message = f"The branches `{one}` and `{other}` both capture {listed(sorted(shared))}."
            hint = "Give each branch names of its own."
            report.error(fork.line("parallel"), "shared-capture", message, hint)


def _check_folders(recipe: Recipe, fork: Step, report: Report) -> None:
    writers = {name: set(_writers(recipe, recipe.steps[name])) for name in fork.parallel}
    for one, other in combinations(writers.values(), 2):
        clashes = ((a, b) for a, b in product(one, other) if _overlap(a.folder, b.folder))
        if clash := min(clashes, key=str, default=None):
            message = f"`{clash[0].step}` and `{clash[1].step}` could write in one folder at once."
            hint = "Give each a folder of its own, make an agent read-only, or run them in turn."
            report.error(fork.line("parallel"), "shared-folder", message, hint)


def _check_threads(recipe: Recipe, fork: Step, report: Report) -> None:
    threads = {name: _threads(recipe, recipe.steps[name]) for name in fork.parallel}
    for one, other in combinations(threads, 2):
        if shared := threads[one] & threads[other]:
            message = f"The branches `{one}` and `{other}` both use the thread `{min(shared)}`."
            hint = "A thread runs one turn at a time. Give each its own, or run them in turn."
            report.error(fork.line("parallel"), "shared-thread", message, hint)


def _check_items(recipe: Recipe, step: Step, report: Report) -> None:
    width = step.amounts.get("max_parallel")
    if width is None or (not width.references and width.render(Scope()).strip() == "1"):
        return
    if threads := _threads(recipe, step):
        message = f"Every item would use the thread `{min(threads)}` at once."
        hint = "A thread runs one turn at a time. Remove `thread` or `max_parallel`."
        report.error(step.line("max_parallel"), "shared-thread", message, hint)
    own = {ITEM, *(Reference("context", name) for name in _captured(recipe, step))}
    for writer in _writers(recipe, step):
        if own.isdisjoint(Reference(r.namespace, r.name) for r in writer.folder.references):
            message = f"Every item's `{writer.step}` could write in one folder at once."
            hint = "Put ${{ item }} in its folder, make it read-only, or remove `max_parallel`."
            report.error(step.line("max_parallel"), "shared-folder", message, hint)
            return


def _captured(recipe: Recipe, top: Step) -> set[str]:
    steps = [top, *recipe.steps_below(top)]
    return {name for step in steps for name in (*step.capture, *step.capture_list)}


def _threads(recipe: Recipe, top: Step) -> set[str]:
    return {step.thread for step in (top, *recipe.steps_below(top)) if step.thread}


def _writers(recipe: Recipe, top: Step) -> Iterator[_Writer]:
    """The steps at or below this one that the engine knows to write, and where."""
    first = [top, *(recipe.steps[name] for name in recipe.branches_below(top))]
    pending: list[tuple[Recipe, Step, dict[str, Template]]] = [(recipe, s, {}) for s in first]
    calls = set[object]()
    for member, step, handed in pending:
        given = {key: _substituted(template, handed) for key, template in step.arguments.items()}
        if tool := TOOLS.get(step.tool):
            if tool.writes_clone:
                yield _Writer(step.name, _CLONE)
            if step.writes_folder:
                yield _Writer(step.name, given.get(tool.folder_parameter, Template()))
        inner, passed = member.sub_recipes.get(step.sub_recipe), handed | given
        if inner and (call := (step.sub_recipe, frozenset(passed.items()))) not in calls:
            calls.add(call)
            pending += [(inner, each, passed) for each in inner.steps.values()]


def _substituted(template: Template, handed: Mapping[str, Template]) -> Template:
    parts: list[str | Reference] = []
    for part in template.parts:
        if isinstance(part, Reference) and part.namespace == "inputs" and part.name in handed:
            parts += handed[part.name].parts
        else:
            parts.append(part)
    return Template(tuple(parts))


def _overlap(one: Template, other: Template) -> bool:
    """Whether they are spelt as one folder, or as a folder and one inside it."""
    shorter, longer = sorted(map(_segments, (one, other)), key=len)
    if not shorter:  # The project, which holds whatever is spelt from there.
        return not (longer and _LEAVES_THE_PROJECT.match(longer[0]))
    return longer[: len(shorter)] == shorter


def _segments(folder: Template) -> list[str]:
    text = "".join(part if isinstance(part, str) else f"{{{part}}}" for part in folder.parts)
    path = posixpath.normpath(text.replace("{inputs.source_dir}", "."))
    return [] if path == "." else path.split("/")
