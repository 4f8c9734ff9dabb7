"""Where a retry goes on from. It reads only what the steps did, and knows none by name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codex_contracts.tools import TOOLS
from codex_kitchen.documents.findings import did_you_mean
from codex_kitchen.engine.rules.state import Frame, Visit
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.values import brief


class Restart(NamedTuple):
    # The step, after those that call its sub-recipe.
    path: list[str]
    # The visit that it repeats, if the step has been reached before.
    visit: Visit | None = None

    @property
    def repeats(self) -> int:
        return self.visit.number if self.visit else 0


class History:
    """A pipeline's visits, without its clean-up."""

    def __init__(self, recipe: Recipe, visits: Sequence[Visit]) -> None:
        self._recipe, self._recipes = recipe, recipe.members()
        self._by_number = {visit.number: visit for visit in visits}
        self._callers = {visit.caller for visit in visits}
        self._visits = [visit for visit in visits if not self._is_clean_up(visit)]

    def default_restart(self, root: Frame, *, has_hint: bool) -> Restart:
        """The last agent, or with no hint the last step that went wrong, if that came later."""
        reached = self._last_reached()
        way = self._way_to(reached, root)
        latest_first = [visit for visit in reversed(way) if visit.status != "skipped"]
        agents = [visit for visit in latest_first if self.step_of(visit).spends_tokens]
        if has_hint and agents:
            return self._at(agents[0])
        for first, last in root.undone:
            if last == root.renewed_after and reached <= last:  # The latest retry never began.
                return self._at(self._by_number[first])
        if root.stopped_at:
            return Restart(root.stopped_at)
        for visit in latest_first:
            step = self.step_of(visit)
            # A sub-recipe only passes on what happened inside it.
            is_passing_on = step.kind == "sub_recipe" and visit.number in self._callers
            went_wrong = visit.status != "succeeded" and not is_passing_on
            if went_wrong or step.spends_tokens:
                return self._at(visit)
        tools = [visit for visit in latest_first if self.step_of(visit).tool]
        return self._at(tools[0]) if tools else Restart([self._recipe.first_step.name])

    def restart_at(self, wanted: str) -> Restart:
        """`wanted` is a step's name, or `SUB_RECIPE/NAME`. Its last visit is the one repeated."""
        paths = dict(self._paths())
        if wanted not in paths:
            inner = [name for name in paths if name.endswith(f"/{wanted}")]
            if len(inner) != 1:
                names = [*paths, *(path[-1] for path in paths.values())]
                hint = f"Write one of {', '.join(inner)}." if inner else did_you_mean(wanted, names)
                hint = hint or "Name one that is neither a branch nor in `finally`."
                raise BadInput(f"{brief(wanted)} names no one step to go on from. {hint}")
            wanted = inner[0]
        recipe, _, name = wanted.rpartition("/")
        visits = [v for v in self._visits if (v.recipe, v.name) == (recipe, name)]
        return self._at(visits[-1]) if visits else Restart(paths[wanted])

    def to_retake(self, restart: Restart, root: Frame) -> list[int]:
        """The steps before it that took a holding, which the ending has given back."""
        way = self._way_to(restart.repeats or self._last_reached(), root)
        latest = {
            (*self.path_of(visit), visit.item): visit.number
            for visit in way
            if visit is not restart.visit and self._took_a_holding(visit)
        }
        return sorted(latest.values())

    def step_of(self, visit: Visit) -> Step:
        return self._recipes[visit.recipe].steps[visit.name]

    def path_of(self, visit: Visit) -> list[str]:
        return [each.name for each in self.downwards(visit.number)]

    def downwards(self, number: int) -> list[Visit]:
        """The visits that this one ran within, outermost first, and then itself."""
        chain = [self._by_number[number]]
        while chain[-1].caller:
            chain.append(self._by_number[chain[-1].caller])
        return chain[::-1]

    def _last_reached(self) -> int:
        """A sub-recipe that was entered and then cancelled has done nothing of its own."""
        for visit in reversed(self._visits):
            if not (visit.status == "cancelled" and self.step_of(visit).kind == "sub_recipe"):
                return visit.number
        return 0

    def _way_to(self, number: int, root: Frame) -> list[Visit]:
        """The visits up to this one, without those that a retry on the way to it has undone."""
        way = [visit for visit in self._visits if visit.number <= number]
        for first, last in reversed(root.undone):
            if last < number:
                way = [visit for visit in way if not first <= visit.number <= last]
                number = first
        return way

    def _took_a_holding(self, visit: Visit) -> bool:
        tool = TOOLS.get(self.step_of(visit).tool)
        has_run_the_tool = visit.status == "succeeded" and visit.number not in self._callers
        return bool(tool and tool.takes_holdings and has_run_the_tool)

    def _at(self, visit: Visit) -> Restart:
        """A branch cannot run alone, so its fork stands for it."""
        chain = self.downwards(visit.number)
        start = next((each for each in chain if self.step_of(each).forks), visit)
        return Restart(self.path_of(start), start)

    def _is_clean_up(self, visit: Visit) -> bool:
        chain = self.downwards(visit.number)
        return any(each.name in self._recipes[each.recipe].finally_steps for each in chain)

    def _paths(self) -> Iterator[tuple[str, list[str]]]:
        """Each step that a route could lead to, by the first way in."""
        pending: dict[str, list[str]] = {"": []}
        labels = [""]
        for label in labels:
            recipe = self._recipes[label]
            branches = {name for step in recipe.steps.values() for name in step.parallel}
            for name, step in recipe.steps.items():
                if name in branches or name in recipe.finally_steps:
                    continue
                path = [*pending[label], name]
                yield f"{label}/{name}" if label else name, path
                if step.sub_recipe and not step.forks and step.sub_recipe not in pending:
                    pending[step.sub_recipe] = path
                    labels.append(step.sub_recipe)
