"""Reading a pipeline's stream: as text from its start, or the newest part of one step."""

import json
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from codex_contracts.results import Event
from codex_kitchen.engine import views
from codex_kitchen.engine.journal.records import UNDER_WAY, PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.rules.state import Visit
from codex_kitchen.errors import BadInput
from codex_kitchen.readable import one_line, plain
from codex_kitchen.values import as_text, brief
lazy from codex_kitchen.documents.findings import did_you_mean, listed

# What goes before an event's first line, and before its others. Only a heading has no margin,
# so no text can pass for one.
_MARGINS = {
    "message": ("» ", "  "),
    "reasoning": ("~ ", "  "),
    "command": ("$ ", "  "),
    "output": ("│ ", "│ "),
    "edit": ("± ", "  "),
    "tool_call": ("→ ", "  "),
    "remark": ("« You: ", "  "),
    "note": ("· ", "  "),
    "step": ("✗ ", "  "),
    "status": ("· The run's status is now ", "  "),
}
_REMEMBERED_STEPS = 1000
_MOST_NAMES = 30


class Entry(NamedTuple):
    event: Event
    # Its step's name, with the sub-recipe and the item. Empty for the pipeline's own events.
    step_name: str
    # For a terminal or a model, or "" if it is not worth a line.
    text: str

    @property
    def heading(self) -> str:
        step, clock = (
            self.event["step"],
            time.strftime("%H:%M:%S", time.localtime(self.event["at"])),
        )
        return f"── {self.step_name} (step {step}), {clock}\n" if step else f"── {clock}\n"


class Excerpt(NamedTuple):
    events: list[Event]
    # Whether events that were asked for lie before these.
    has_earlier: bool


class Log:
    """A place in the stream. Each `read` goes on from where the last one stopped."""

    def __init__(self, journal: Journal, row: PipelineRow, step: str, after: int) -> None:
        """`step` is a name, a path or a number, and takes in the steps inside that one."""
        self._journal, self._id, self._step = journal, row.id, step
        self.after = after
        self._last_line_was_a_wait = False
        self._visit = lru_cache(_REMEMBERED_STEPS)(self._look_up)
        if step:
            self._check_step(row)

    def read(self) -> Iterator[Entry]:
        for event in self._journal.stream.forwards(self._id, self.after, self._is_wanted):
            if isinstance(event, int):
                self.after = event
            else:
                self.after = event["number"]
                yield Entry(event, self._name(event["step"]), self._text(event))

    def _look_up(self, number: int) -> Visit | None:
        return self._journal.positions.step(self._id, number)

    def _is_wanted(self, number: int) -> bool:
        if not self._step:
            return True
        while visit := self._visit(number):
            if self._step in (str(number), visit.name, views.step_path(visit.recipe, visit.name)):
                return True
            number = visit.caller
        return False

    def _name(self, number: int) -> str:
        if not (visit := self._visit(number)):
            return ""
        name = one_line(views.step_path(visit.recipe, visit.name), 200)
        return f"{name} [{one_line(visit.item, 40)}]" if visit.item else name

    def _text(self, event: Event) -> str:
        kind, text = event["kind"], event["text"]
        if kind == "step":
            visit = self._look_up(event["step"]) if text == "failed" else None
            text = visit.error if visit else ""
        elif kind == "message":
            text = "\n".join(f"{name}: {value}" for name, value in fields_of(text).items()) or text
        elif kind == "status" and text in UNDER_WAY and self._last_line_was_a_wait:
            text = ""  # A step that polls wakes and waits again all night.
        if not text:
            return ""
        self._last_line_was_a_wait = (kind, text) == ("status", "waiting")
        first, others = _MARGINS[kind]
        return first + plain(text).removesuffix("\n").replace("\n", f"\n{others}") + "\n"

    def _check_step(self, row: PipelineRow) -> None:
        if self._step.isascii() and self._step.isdigit() and len(self._step) < 10:
            if not self._visit(int(self._step)):
                raise BadInput(f"{row.id} has no step {self._step}. `status -v` numbers them.")
            return
        members = views.recipe_of(self._journal, row).members()
        names = [name for member in members.values() for name in member.steps]
        paths = [views.step_path(key, name) for key in members for name in members[key].steps]
        if self._step not in (*names, *paths):
            hint = did_you_mean(self._step, [*names, *paths])
            hint = hint or f"It has {listed(list(members[''].steps)[:_MOST_NAMES])}."
            raise BadInput(f"The recipe of {row.id} has no step {brief(self._step)}. {hint}")


def excerpt(
    journal: Journal, pipeline_id: str, step: int, after: int, before: int, room: int
) -> Excerpt:
    """The newest of a step's events that fit in `room` characters, the oldest first."""
    events: list[Event] = []
    for event in journal.stream.backwards(pipeline_id, step, after, before):
        if event["kind"] == "step":
            continue
        if room <= 0:
            return Excerpt(events[::-1], has_earlier=True)
        events.append(event)
        room -= len(event["text"]) + 200  # Even an empty one has its markup.
    return Excerpt(events[::-1], has_earlier=False)


def activity(journal: Journal, pipeline_id: str) -> str:
    """One line on what its newest step last did, or ""."""
    visits = journal.positions.unfinished_steps(pipeline_id)
    event = journal.stream.last_move(pipeline_id, visits[-1].number) if visits else None
    if not event:
        return ""
    line = one_line(event["text"].partition("\n")[0], 200)
    return f"$ {line}" if event["kind"] == "command" else line


def fields_of(message: str) -> dict[str, str]:
    """Those of an answer that is a JSON object, but for the empty ones. Else there are none."""
    try:
        answer = json.loads(message) if message.startswith("{") else {}
    except ValueError, RecursionError:
        return {}
    return {name: text for name, value in answer.items() if (text := as_text(value))}
