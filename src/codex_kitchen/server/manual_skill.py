"""Running one skill by hand. It is a pipeline of one step, so it is journalled like any other."""

import json
from collections.abc import Iterator, Mapping

from codex_kitchen.documents.findings import did_you_mean, listed
from codex_kitchen.engine.pipelines import PipelineRow, Pipelines
from codex_kitchen.recipes.expressions.templates import NAME, NAME_HINT
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.ingredients.effects import effects
from codex_kitchen.recipes.model import Recipe, Source
from codex_kitchen.recipes.reading import loading
from codex_kitchen.recipes.reading.skill_files import find_skills
from codex_kitchen.recipes.reading.step_entries import SKILL_COMMAND
from codex_kitchen.server import locking, steering
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.values import brief

_DIAGNOSIS = "analyze-pipeline-health"
_RECIPE_PREFIX = "skill-"


def run(
    kitchen: Kitchen,
    pipelines: Pipelines,
    command: str,
    *,
    inputs: Mapping[str, str],
    cwd: str,
    step_name: str,
    pipeline_id: str,
    read_only: bool,
) -> steering.Watch:
    kitchen.require_open()
    skill, arguments = _parse(kitchen, command)
    if bad := [name for name in inputs if not NAME.fullmatch(name) or name == "cwd"]:
        raise Refusal("arguments", f"{brief(bad[0])} cannot name an input.", NAME_HINT)
    if pipeline_id and not pipelines.locks.get(kitchen.id, pipeline_id):
        kitchen.pipeline(pipelines, pipeline_id)  # A made-up id must not get round the locks.
    scopes = [*_scopes(kitchen, pipelines, pipeline_id)]
    for recipe, locks in scopes:
        _deny_if_locked_off(recipe, locks, skill, step_name)
    if skill == _DIAGNOSIS:
        inputs = {
            "journal": _journal_to_analyze(kitchen, pipelines, pipeline_id, arguments),
            **inputs,
        }
    # By hand, a skill gets no more than its recipe gives it.
    read_only = read_only or skill == _DIAGNOSIS
    read_only = read_only or any(
        step.skill == skill and step.sandbox == "read-only"
        for recipe, _ in scopes
        for step in recipe.all_steps()
    )
    values = {f"input_{name}": value for name, value in inputs.items()}
    values |= {
        "arguments": arguments,
        "cwd": str(pipelines.allowed_folder(kitchen.project, cwd)),
    }
    values["read_only"] = str(read_only)  # It tells one call from another.
    recipe = _one_step(skill, [*inputs], [*values], read_only)
    order = steering.order_for(kitchen, pipelines, recipe, values)
    if twin := steering.twin_of(kitchen, pipelines, order):
        return steering.joining(twin, "Wait for it, or cancel it.")
    return steering.Watch(steering.start(pipelines, order))


def _parse(kitchen: Kitchen, command: str) -> tuple[str, str]:
    match, skills = SKILL_COMMAND.match(command), find_skills(kitchen.project)
    if match and match[1] in skills:
        return match[1], command[match.end() :]
    hint = did_you_mean(match[1] if match else command, skills)
    raise Refusal(
        "arguments",
        f"{brief(command)} does not start with the name of a skill.",
        hint or f"Write `/name arguments`, with one of {listed(sorted(skills))}.",
    )


def _scopes(
    kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str
) -> Iterator[tuple[Recipe, authority.Values]]:
    """Each recipe that the call could be about, with the locks on it."""
    holders, rows, _ = locking.reach_of(kitchen, pipelines, pipeline_id)
    for unstarted in {"", *(name for owner, name in holders if owner)}:
        locks = pipelines.locks.for_new_pipeline(kitchen.id, unstarted)
        yield from ((recipe, locks) for recipe in kitchen.recipes.values())
    for row in rows if pipeline_id else kitchen.unfinished(pipelines):
        yield pipelines.recipe_of(row), pipelines.locks.get("", row.id)


def _deny_if_locked_off(recipe: Recipe, locks: authority.Values, skill: str, claimed: str) -> None:
    """A skill that two steps share is allowed if the call names the one that is not locked off."""
    named = [step for step in recipe.all_steps() if claimed in (step.name, step.step_name)]
    is_vouched_for = any(step.skill == skill for step in named)
    for key, value in locks.items():
        for each in effects(recipe, {key: value}, [key]):
            step = each.step
            is_meant = step in named or (step.skill == skill and not is_vouched_for)
            if each.is_turned_off and is_meant:
                raise Refusal(
                    "locked_step",
                    f"The step `{step.name}` is locked off by `{key}`, so nothing was run.",
                    "Continue without it. Only if the user asks for it, call "
                    f'lock_ingredients(unlock=["{key}"]), with the pipeline_id of any pipeline '
                    "that has the lock, and call again.",
                )


def _journal_to_analyze(
    kitchen: Kitchen, pipelines: Pipelines, pipeline_id: str, words: str
) -> str:
    """The agent's sandbox cannot open the journal, so it is handed the text."""
    named = (kitchen.find(pipelines, word) for word in (*words.split()[:20], pipeline_id))
    newest = (r for r in reversed(pipelines.listed(20, kitchen.project)) if _is_recipe_run(r))
    own = kitchen.find(pipelines, kitchen.started.get(kitchen.recipe_name, ""))
    row = next(filter(None, named), own) or next(newest, None) or kitchen.latest(pipelines)
    return pipelines.history(row.id)


def _is_recipe_run(row: PipelineRow) -> bool:
    return not row.recipe.startswith(_RECIPE_PREFIX)


def _one_step(skill: str, inputs: list[str], ingredients: list[str], read_only: bool) -> Recipe:
    """The model's words are ingredients of this recipe, and never part of its text."""
    step = {
        "tool": "run_skill",
        "sandbox": "read-only" if read_only else "workspace-write",
        "with": {
            "skill_command": f"/{skill} ${{{{ inputs.arguments }}}}",
            "cwd": "${{ inputs.cwd }}",
            "skill_inputs": {name: f"${{{{ inputs.input_{name} }}}}" for name in inputs},
        },
        "capture": {"answer": "${{ result.text }}"},
        "on_success": "done",
    }
    document = {
        "name": _RECIPE_PREFIX + skill,
        "ingredients": {name: {} for name in ingredients},
        "steps": {"skill": step, "done": {"action": "stop", "message": "${{ context.answer }}"}},
    }
    return loading.from_text(Source("run_skill", json.dumps(document, ensure_ascii=False)))
