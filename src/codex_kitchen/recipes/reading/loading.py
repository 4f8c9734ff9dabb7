"""The way in: from a file, or from a journal's snapshot, to a valid `Recipe`.

    recipe = load_recipe(find_recipe(name, project), project)   # raises `Invalid`
    same = restore(snapshot(recipe))                            # reads no file

`project` finds files, `model` describes the result, `routing` walks it, `authority` gives
its inputs, `config` the settings, and `skills` and `callables` find what its steps name.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from codex_kitchen import paths
from codex_kitchen.documents.document import read_text
from codex_kitchen.documents.findings import (
    Fault,
    Finding,
    Invalid,
    Report,
    did_you_mean,
    has_errors,
)
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.recipes.checks.branch_checks import check_branches
from codex_kitchen.recipes.checks.reference_checks import check_references
from codex_kitchen.recipes.checks.route_checks import check_routes
from codex_kitchen.recipes.model import Recipe, Source, Step
from codex_kitchen.recipes.reading.callables import find_callable
from codex_kitchen.recipes.reading.compiling import compile_source
from codex_kitchen.recipes.reading.recipe_files import recipe_files, recipe_folders
from codex_kitchen.recipes.reading.skill_files import find_skills
from codex_kitchen.recipes.threads import with_thread_schemas

SNAPSHOT_VERSION = 1
MAX_SUB_RECIPE_DEPTH = 16


class Listing(NamedTuple):
    name: str
    path: Path
    bundled: bool
    description: str
    summary: str
    valid: bool


def load_recipe(path: Path, project: Path) -> Recipe:
    """The recipe, with any `warnings`. Raises `Invalid`, with every finding, on an error."""
    recipe, findings = _load(path, project)
    if recipe is None or has_errors(findings):
        raise Invalid(f"The recipe {path.stem}", findings)
    return replace(recipe, warnings=tuple(findings))


def validate_recipe(path: Path, project: Path) -> list[Finding]:
    """Every finding in the recipe and its sub-recipes, by file and line."""
    return _load(path, project)[1]


def list_recipes(project: Path) -> list[Listing]:
    """Every recipe that has a name here. A broken one is listed too."""
    listings = []
    for name, path in sorted(recipe_files(recipe_folders(project)).items()):
        recipe, findings = _load(path, project)
        about = (recipe.description, recipe.summary) if recipe else ("", "")
        bundled = path.is_relative_to(paths.BUNDLED)
        listings.append(Listing(name, path, bundled, *about, valid=not has_errors(findings)))
    return listings


def snapshot(recipe: Recipe) -> dict[str, Any]:
    """The texts of the recipe and its sub-recipes, as JSON data."""
    return {
        "version": SNAPSHOT_VERSION,
        "recipe": recipe.source._asdict(),
        "sub_recipes": {
            name: sub.source._asdict() for name, sub in recipe.members().items() if name
        },
    }


def restore(data: Mapping[str, Any], new_project: Path | None = None) -> Recipe:
    """The recipe of a snapshot. It was valid then, but a `new_project` may lack what it names."""
    if data.get("version") != SNAPSHOT_VERSION:
        raise KitchenError("Another version of codex-kitchen saved this recipe. Use that one.")
    linker = _Linker(lambda name: Source(**data["sub_recipes"][name]))
    recipe = linker.link(Source(**data["recipe"]))
    if recipe and new_project:
        _check_available([*recipe.family()], new_project, linker.reports)
    if recipe is None or has_errors(linker.findings()):
        raise Invalid("The saved recipe", linker.findings())
    return recipe


def from_text(source: Source) -> Recipe:
    """A recipe that a program wrote, and that calls no other."""
    return restore({"version": SNAPSHOT_VERSION, "recipe": source._asdict()})


class _Linker:
    """Compiles a recipe and, once each, the recipes that it calls."""

    def __init__(self, find: Callable[[str], Source | None]) -> None:
        self.find = cache(find)
        self.reports: dict[str, Report] = {}
        # Callees come before their callers.
        self.linked: dict[str, Recipe | None] = {}

    def findings(self) -> list[Finding]:
        return [each for report in self.reports.values() for each in sorted({*report.findings})]

    def link(self, source: Source, callers: tuple[str, ...] = ()) -> Recipe | None:
        if source.path in self.linked:
            return self.linked[source.path]
        recipe, findings = compile_source(source)
        report = self.reports[source.path] = Report(source.path, list(findings))
        sub_recipes = {}
        for step in recipe.steps.values() if recipe else ():
            try:
                if step.kind == "sub_recipe" and (
                    sub_recipe := self._call(step.sub_recipe, (*callers, source.path))
                ):
                    sub_recipes[step.sub_recipe] = sub_recipe
            except Fault as fault:
                report.fault(step.line("sub_recipe"), _as_branch_fault(recipe, step, fault, report))
        self.linked[source.path] = recipe = recipe and replace(recipe, sub_recipes=sub_recipes)
        return with_thread_schemas(recipe) if recipe and not callers else recipe

    def _call(self, name: str, callers: tuple[str, ...]) -> Recipe | None:
        source = self.find(name)
        if source is None:
            return None
        if source.path in callers:
            chain = " > ".join(Path(path).stem for path in (*callers, source.path))
            raise Fault("sub-recipe-cycle", f"A recipe calls itself: {chain}.", "Loop by routes.")
        if len(callers) > MAX_SUB_RECIPE_DEPTH:
            message = f"Sub-recipes nest over {MAX_SUB_RECIPE_DEPTH} levels deep."
            raise Fault("too-deep", message, "Flatten them.")
        return self.link(source, callers)


def _as_branch_fault(recipe: Recipe | None, step: Step, fault: Fault, report: Report) -> Fault:
    """A name under `parallel` that is no recipe may have been meant for a step."""
    steps = recipe.steps.values() if recipe else ()
    is_branch = step.name == step.sub_recipe and any(step.name in each.parallel for each in steps)
    if not is_branch or fault.rule != "unknown-sub-recipe":
        return fault
    others = [each.name for each in steps if each is not step]
    hint = report.nearest(step.name, others, fault.suggestion)
    return Fault("bad-branch", f"There is no step or recipe `{step.name}`.", hint)


def _load(path: Path, project: Path) -> tuple[Recipe | None, list[Finding]]:
    def read(file: Path) -> Source | None:
        report = Report(str(file))
        text = read_text(file, report)
        if text is None:
            linker.reports[report.file] = report
            return None
        return Source(report.file, text)

    def find(name: str) -> Source | None:
        # A bundled recipe's own folder comes last, so that the project can shadow its parts.
        beside = [] if path.is_relative_to(paths.BUNDLED) else [path.parent]
        homes = (*beside, *recipe_folders(project))
        files = recipe_files(folder for home in homes for folder in (home / "sub-recipes", home))
        if name not in files:
            hint = did_you_mean(name, files) or f"Add {name}.yaml to {homes[0]}."
            raise Fault("unknown-sub-recipe", f"There is no recipe `{name}`.", hint)
        return read(files[name])

    linker = _Linker(find)
    source = read(path)
    recipe = linker.link(source) if source else None
    family = [member for member in reversed(linker.linked.values()) if member]
    for member in family:
        check_routes(member, linker.reports[member.source.path])
        check_branches(member, linker.reports[member.source.path])
    check_references(family, linker.reports)
    _check_available(family, project, linker.reports)
    return recipe, linker.findings()


def _check_available(family: list[Recipe], project: Path, reports: Mapping[str, Report]) -> None:
    skills = cache(find_skills)

    @cache
    def callable_fault(text: str) -> str:
        try:
            find_callable(text, project)
        except BadInput as error:
            return str(error)
        return ""

    for recipe in family:
        report = reports[recipe.source.path]
        for step in recipe.steps.values():
            if step.skill and step.skill not in skills(project):
                remedy = f"Add .agents/skills/{step.skill}/SKILL.md to the project."
                hint = report.nearest(step.skill, skills(project), remedy)
                message = f"There is no skill `{step.skill}`."
                report.error(step.line("with.skill_command"), "unknown-skill", message, hint)
            if step.callable and (fault := callable_fault(step.callable)):
                hint = f"Name a function that is installed, or is under {paths.PROJECT_FOLDER}/."
                report.error(step.line("with.callable"), "unknown-callable", fault, hint)
