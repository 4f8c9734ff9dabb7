import re

import pytest
import yaml

from codex_contracts.tools import TOOLS
from codex_kitchen.paths import BUNDLED
from codex_kitchen.recipes.model import FAILURE_ROUTES
from codex_kitchen.recipes.reading.loading import load_recipe

RECIPES = sorted((BUNDLED / "recipes").glob("*.yaml"))


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_a_recipe_draws_no_warning_and_agrees_with_its_skills(path, tmp_path):
    recipe = load_recipe(path, tmp_path)
    assert not recipe.warnings
    for step in (step for step in recipe.all_steps() if step.skill):
        _, front_matter, text = (
            (BUNDLED / f"skills/{step.skill}/SKILL.md").read_text().split("---\n")
        )
        about = yaml.safe_load(front_matter)
        assert about["name"] == step.skill
        assert (step.sandbox == "read-only") == ("Changes no files." in about["description"])
        choices = [c for kind in step.outputs.values() if isinstance(kind, tuple) for c in kind]
        named = {*step.arguments, *step.outputs, *choices} - {"cwd"}
        assert named <= set(re.findall(r"`(\w+)`", text)), step.name


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: path.stem)
def test_no_route_takes_an_outage_of_codex_for_a_verdict_on_the_work(path, tmp_path):
    routed = set()
    for recipe in load_recipe(path, tmp_path).family():
        for router in recipe.steps.values():
            if router.routes.keys() & FAILURE_ROUTES:
                steps = [router, *map(recipe.steps.get, recipe.branches_below(router))]
                tools = (step for step in steps if step.tool and not step.patient)
                routed |= {step.name for step in tools if TOOLS[step.tool].needs_codex}
    assert routed <= {"describe"}  # The pull request can do without it.
