"""Where a pipeline stands: a tree of frames, each with at most one step in hand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from codex_contracts.results import PipelineWaitingFor, StepStateStatus

# The number of the step that opened a frame, and the frame's place among that step's branches.
Key = tuple[int, int]
ROOT: Key = (0, 0)

Outcome = Literal["", "succeeded", "failed", "cancelled"]
# What is to become of a step in hand. A person says the first three, of a step that asked or
# whose outcome is unknown. `continue` is `rerun` without counting an attempt.
Decision = Literal["", "succeeded", "failed", "rerun", "continue", "cancel"]
# Weakest first. `wake` ends the waits early. `stop_spending` acts as a spent token budget, which
# cuts no command off, and it pauses a wait. `skip` is a cancel that cuts off the clean-up too.
Request = Literal["", "wake", "stop_spending", "pause", "cancel", "skip"]
CANCELS = ("cancel", "skip")
# Only a person's decision ends these pauses. A bare resume would meet them again.
NEEDS_A_DECISION = ("confirm", "unknown_outcome")
# And only a person raises a budget. The cause of any other pause may have passed by itself.
NEEDS_A_PERSON = (*NEEDS_A_DECISION, "budget")

UNFINISHED_STEP = ("running", "waiting", "interrupted")
# Thousands of items may each have something to say.
_MOST_LINES = 50


def stronger(request: Request, than: Request) -> bool:
    return get_args(Request).index(request) > get_args(Request).index(than)


@dataclass(slots=True)
class Visit:
    """One visit of a step. The journal's table `steps` explains the fields."""

    number: int
    caller: int
    branch: int
    recipe: str
    name: str
    visit: int
    started_at: float
    began: float = 0
    item: str = ""
    status: StepStateStatus = "running"
    attempts: int = 0
    seconds: float = 0
    decision: Decision = ""
    remark: str = ""
    error: str = ""
    retries: int = 0
    waiting_for: PipelineWaitingFor = ""
    wakes_at: float = 0
    troubled_since: float = 0
    # The step's own context keeps these. The machine never reads them.
    tokens: int = 0
    thread_id: str = ""
    failed_turn: str = ""
    commit_sha: str = ""

    @property
    def key(self) -> Key:
        """Its frame's."""
        return self.caller, self.branch

    @property
    def finished(self) -> bool:
        return self.status not in UNFINISHED_STEP


class Gathered(NamedTuple):
    """What one branch or item captured."""

    # The branch's name, or the item.
    label: str
    captured: dict[str, Any]
    appended: dict[str, list[str]]


@dataclass(slots=True)
class Frame:
    """A `recipe` frame follows routes. A `branch` or an `item` runs one step, and ends."""

    caller: int = 0
    branch: int = 0
    kind: Literal["recipe", "branch", "item"] = "recipe"
    # The name of its sub-recipe, and the `with` that was handed to that.
    recipe: str = ""
    given: dict[str, str] = field(default_factory=dict)
    item: str = ""

    # The step in hand, or the next. Empty once its own steps are over.
    step: str = ""
    came_from: str = ""
    by_failure: bool = False
    # While its step forks: the branches or the items, and how many may run at once.
    labels: list[str] = field(default_factory=list)
    width: int = 0
    # A branch keeps its captures apart until all have ended.
    captured: dict[str, Any] = field(default_factory=dict)
    appended: dict[str, list[str]] = field(default_factory=dict)

    # Once there is an outcome, only the holdings and the `finally` steps are left.
    outcome: Outcome = ""
    message: str = ""
    # For a branch: how its step ended, and whether its fork has been told.
    ending: str = ""
    returned: bool = False
    finally_done: int = 0
    # The messages of the stops that its sub-recipes succeeded at.
    said: list[str] = field(default_factory=list)
    # What went wrong, or was given back, after the outcome.
    notes: list[str] = field(default_factory=list)

    # For a retry: the steps to start at in the sub-recipes below `step`, and the `Gathered` of
    # the branches there that need not run again.
    restart: list[str] = field(default_factory=list)
    kept: list[Any] = field(default_factory=list)

    # The rest are the root's. After a cancel, whatever the outcome, nobody is asked anything.
    cancel_seen: bool = False
    # The path of the step that would have come next, if a cancel came between two steps.
    stopped_at: list[str] = field(default_factory=list)
    released: bool = False
    # Why a holding could not be given back. Another try replaces these.
    still_held: list[str] = field(default_factory=list)
    # After a retry: the visits up to this number count against no `max_visits`, and these
    # steps have yet to take their holdings again.
    renewed_after: int = 0
    to_retake: list[int] = field(default_factory=list)
    # For each retry that went back, the numbers of the first and the last visit that it undid.
    undone: list[list[int]] = field(default_factory=list)

    @property
    def key(self) -> Key:
        return self.caller, self.branch

    @property
    def full_message(self) -> str:
        said = (line for line in self.said if line not in self.message)
        return "\n".join(filter(None, [self.message.strip(), *said, *self.notes, *self.still_held]))

    def forget_restart(self) -> None:
        self.restart, self.kept = [], []

    def cancel(self) -> None:
        self.outcome, self.message = "cancelled", "It was cancelled."
        self.forget_restart()  # Or a `finally` step would take it for its own.

    def hear(self, said: Iterable[str] = (), notes: Iterable[str] = ()) -> None:
        self.said = _latest([*self.said, *said])
        self.notes = _latest([*self.notes, *notes])


@dataclass
class State:
    """All that a machine needs to go on. The journal gives it back after a crash."""

    pipeline_id: str
    frames: dict[Key, Frame] = field(default_factory=dict)
    # The steps that have begun and not ended, by their number and by their frame.
    unfinished: dict[int, Visit] = field(default_factory=dict)
    in_hand: dict[Key, Visit] = field(default_factory=dict)
    last_number: int = 0
    visits: Counter[tuple[Key, str]] = field(default_factory=Counter)
    context: dict[str, Any] = field(default_factory=dict)

    @property
    def root(self) -> Frame:
        return self.frames[ROOT]

    def open(self, visit: Visit) -> None:
        self.unfinished[visit.number] = self.in_hand[visit.key] = visit

    def close(self, visit: Visit) -> None:
        del self.unfinished[visit.number], self.in_hand[visit.key]

    def parent(self, frame: Frame) -> Frame:
        return self.frames[self.unfinished[frame.caller].key]

    def upwards(self, frame: Frame) -> Iterator[Frame]:
        """This frame, and then each that it runs within."""
        yield frame
        while frame.caller:
            yield (frame := self.parent(frame))

    def leaves(self) -> list[Frame]:
        """The frames that wait for no other, in the order of their steps."""
        callers = {caller for caller, _ in self.frames}
        return [
            frame
            for key, frame in sorted(self.frames.items())
            if not frame.returned
            and not (key in self.in_hand and self.in_hand[key].number in callers)
        ]

    def in_hand_at_leaves(self) -> list[Visit]:
        return [self.in_hand[leaf.key] for leaf in self.leaves() if leaf.key in self.in_hand]

    def is_cleaning_up(self, frame: Frame) -> bool:
        """Whether its step comes after the outcome, of the pipeline or of a sub-recipe."""
        return any(each.outcome for each in self.upwards(frame))


def _latest(lines: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, lines)))[-_MOST_LINES:]
