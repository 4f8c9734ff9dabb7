"""How far a cancel reaches. It ends the work, and leaves the clean-up to finish."""

from collections.abc import Mapping
from typing import NamedTuple

from codex_kitchen.engine.rules.state import Frame, Key, State, Visit
from codex_kitchen.recipes.model import Recipe


class Reach(NamedTuple):
    frames: list[Frame]
    # The steps in hand that are cut off.
    visits: list[Visit]


def reach(state: State, recipes: Mapping[str, Recipe], *, skip: bool) -> Reach:
    frames: dict[Key, Frame] = {}
    visits = []
    for leaf in state.leaves():
        path = list(state.upwards(leaf))[::-1]
        visit = state.in_hand.get(leaf.key)
        if visit and _is_cut_off(visit, leaf, state, recipes, skip):
            visits.append(visit)
            # A pipeline that has its outcome keeps it.
            ended = path[1:] if state.root.outcome else path
        elif state.root.outcome:
            ended = []
        else:
            # The outermost sub-recipe that is cleaning up is cancelled too, or its caller would
            # take a route once it returns. The frames below it are its clean-up, and go on.
            cleaning = [depth for depth, frame in enumerate(path) if frame.outcome]
            ended = path[: cleaning[0] + 1] if cleaning else path
        frames |= {frame.key: frame for frame in ended}
    return Reach(list(frames.values()), visits)


def next_step(state: State) -> list[str]:
    """The path of the step that is about to be reached, if there is just one."""
    leaf, *others = state.leaves()
    path = list(state.upwards(leaf))[::-1]
    if others or leaf.key in state.in_hand:
        return []
    if any(frame.outcome or frame.kind != "recipe" for frame in path):
        return []
    return [*(frame.step for frame in path), *leaf.restart]


def _is_cut_off(
    visit: Visit, leaf: Frame, state: State, recipes: Mapping[str, Recipe], skip: bool
) -> bool:
    """Clean-up goes on, unless it spends tokens after the pipeline's end, or is to be skipped."""
    if skip or not state.is_cleaning_up(leaf):
        return True
    return bool(state.root.outcome) and recipes[visit.recipe].steps[visit.name].spends_tokens
