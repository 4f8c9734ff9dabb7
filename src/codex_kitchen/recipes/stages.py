"""Which of a recipe's steps matter to a person, and the stages that they fall into. No I/O."""

from collections.abc import Callable

from codex_contracts.results import StepState
from codex_contracts.tools import TOOLS
from codex_kitchen.recipes.model import Recipe


class Stages:
    """A stage is a step of the top recipe that calls a sub-recipe."""

    def __init__(self, recipe: Recipe, visit_numbered: Callable[[int], StepState | None]) -> None:
        self._members, self._visit_numbered = recipe.members(), visit_numbered
        self.names = [step.name for step in recipe.steps.values() if step.sub_recipe]

    def stage_of(self, visit: StepState) -> str:
        """Empty for a step of the top recipe. Several stages may call the same sub-recipe."""
        caller = self._visit_numbered(visit["parent"]) if visit["recipe"] else None
        while caller and caller["recipe"]:
            caller = self._visit_numbered(caller["parent"])
        return caller["name"] if caller else ""

    def holds_others(self, visit: StepState) -> bool:
        """Whether its time is that of the steps inside it."""
        step = self._members[visit["recipe"]].steps[visit["name"]]
        return step.kind == "sub_recipe" or (step.forks and not visit["item"])

    def is_routine(self, visit: StepState) -> bool:
        """Whether it only routes or tidies, or was skipped. Trouble is never routine."""
        if visit["status"] == "skipped" or self.holds_others(visit):
            return True
        if visit["status"] in ("failed", "waiting", "interrupted", "cancelled"):
            return False
        step = self._members[visit["recipe"]].steps[visit["name"]]
        return TOOLS[step.tool].routine if step.kind == "tool" else step.kind != "confirm"
