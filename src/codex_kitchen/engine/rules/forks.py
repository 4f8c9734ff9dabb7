"""The branches of one `parallel` step, or the items of one `for_each`."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from codex_kitchen.engine.rules.state import Frame, Gathered, Visit
from codex_kitchen.recipes.model import Step
from codex_kitchen.recipes.routing import Ending
from codex_kitchen.values import brief


class Fork:
    """It is worked out afresh from the frames after a crash, so it has nothing to store."""

    def __init__(self, frame: Frame, visit: Visit, step: Step, begun: Iterable[Frame]) -> None:
        self.frame, self.visit, self._step = frame, visit, step
        self._begun = {branch.branch: branch for branch in begun}
        self._pending = deque(n for n in range(len(frame.labels)) if n not in self._begun)
        self._active = sum(not branch.returned for branch in self._begun.values())
        self._has_failed = any(branch.outcome == "failed" for branch in self._begun.values())

    @property
    def is_over(self) -> bool:
        return not self._active

    @property
    def branches(self) -> list[Frame]:
        """Those that have begun, in the recipe's order."""
        return [self._begun[place] for place in sorted(self._begun)]

    def take_over(self, kept: Iterable[Gathered]) -> Iterator[Frame]:
        """Count as done the branches that succeeded before a retry."""
        by_label = defaultdict[str, deque[Gathered]](deque)
        for each in map(Gathered._make, kept):
            by_label[each.label].append(each)
        for place, label in enumerate(self.frame.labels):
            if by_label[label]:
                branch = self._begin(place)
                _, branch.captured, branch.appended = by_label[label].popleft()
                branch.outcome, branch.returned = "succeeded", True
                yield branch
        self._pending = deque(place for place in self._pending if place not in self._begun)

    def start_more(self) -> Iterator[Frame]:
        """After a failure no item starts, since it would spend on a step that has failed."""
        is_stopped = self._has_failed or self.visit.decision == "cancel"
        while self._pending and self._active < self.frame.width and not is_stopped:
            self._active += 1
            yield self._begin(self._pending.popleft())

    def hear_of(self, branch: Frame) -> None:
        branch.returned = True
        self._active -= 1
        self._has_failed |= branch.outcome == "failed"

    def ending(self) -> tuple[Ending, str]:
        """That of the first branch that failed, with the errors of the first few."""
        failed = [branch for branch in self.branches if branch.outcome == "failed"]
        if not failed:
            return Ending.SUCCESS, ""
        errors = [f"{self._name_of(branch)} failed: {branch.message}" for branch in failed[:5]]
        if failed[5:]:
            errors.append(f"{len(failed) - 5} more failed.")
        return Ending(failed[0].ending), "\n".join(errors)

    def _name_of(self, branch: Frame) -> str:
        if branch.kind == "item":
            return f"The item {brief(branch.item)}"
        return f"The branch `{branch.item}`"

    def _begin(self, place: int) -> Frame:
        label = self.frame.labels[place]
        branch = Frame(
            self.visit.number, place, "branch", self.frame.recipe, item=label, step=label
        )
        if self._step.for_each is not None:
            branch.kind, branch.step = "item", self._step.name
        self._begun[place] = branch
        return branch
