"""What a person says to a pipeline's agents. It is in the journal until one has read it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypedDict

from codex_contracts.results import EventKind, Steered
from codex_kitchen.engine import orders, views
from codex_kitchen.engine.journal.records import PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.errors import BadInput

LONGEST = 10_000
# How long `steer` waits for a running agent to take a remark, in seconds.
_PATIENCE = 5
_POLL_SECONDS = 0.05


class _Remark(TypedDict):
    text: str
    # Steps' numbers. It is meant for every agent that was at work when it was made.
    meant_for: list[int]
    sent_to: list[int]
    read_by: list[int]


class StepInbox:
    """It is the `Inbox` of tools/interface.py. A remark's number is its place in the list."""

    def __init__(
        self,
        journal: Journal,
        pipeline_id: str,
        step: int,
        record: Callable[[EventKind, str], None],
    ) -> None:
        self._journal, self._id, self._step, self._record = journal, pipeline_id, step, record

    def unread(self) -> dict[int, str]:
        return {
            number: remark["text"]
            for number, remark in enumerate(_all(self._journal, self._id))
            if self._step not in remark["read_by"]
            and (self._step in remark["meant_for"] or not remark["read_by"])
        }

    def mark_sent(self, number: int) -> None:
        with _changing(self._journal, self._id) as remarks:
            if self._step not in remarks[number]["sent_to"]:
                remarks[number]["sent_to"].append(self._step)
                self._record("remark", remarks[number]["text"])

    def mark_read(self, number: int) -> None:
        with _changing(self._journal, self._id) as remarks:
            if self._step not in remarks[number]["read_by"]:
                remarks[number]["read_by"].append(self._step)

    def mark_all_unread(self) -> None:
        with _changing(self._journal, self._id) as remarks:
            for remark in remarks:
                if self._step in remark["read_by"]:
                    remark["read_by"].remove(self._step)
                    remark["meant_for"].append(self._step)


def steer(journal: Journal, pipeline_id: str, text: str) -> Steered:
    text = _checked(text)
    row = journal.pipeline(pipeline_id)
    if not any(step.spends_tokens for step in views.recipe_of(journal, row).all_steps()):
        raise BadInput(f"The recipe of {row.id} has no agent step, so nobody would read a remark.")
    with _changing(journal, row.id) as remarks:
        _refuse_if_ended(journal.pipeline(row.id))
        agents = _agents_at_work(journal, row.id)
        number = len(remarks)
        remarks.append({"text": text, "meant_for": sorted(agents), "sent_to": [], "read_by": []})
    deadline = time.monotonic() + _PATIENCE
    while True:
        still_at_work = agents & _agents_at_work(journal, row.id)
        sent_to = _all(journal, row.id)[number]["sent_to"]
        if still_at_work <= set(sent_to) or time.monotonic() > deadline:
            break
        time.sleep(_POLL_SECONDS)
    return _outcome(journal, row.id, sent_to, is_busy=bool(still_at_work))


def _outcome(journal: Journal, pipeline_id: str, sent_to: list[int], *, is_busy: bool) -> Steered:
    visits = journal.positions.steps(pipeline_id) if sent_to else []
    names = [views.step_path(v.recipe, v.name) for v in visits if v.number in sent_to]
    if names:
        whose = ", ".join(f"`{name}`" for name in dict.fromkeys(names))
        agent = "agent" if len(names) == 1 else "agents"
        message = f"Given to the running {agent} of {whose}, to read before the next move."
    elif journal.pipeline(pipeline_id).finished:
        message = "The run ended before an agent took it. It is kept for a retry."
    elif is_busy:
        message = "Kept, since the running agent cannot take it yet. It or the next one will."
    else:
        message = "Kept for the next agent step, since no agent is running."
    return {"pipeline_id": pipeline_id, "given_to": names, "message": message}


def _checked(text: str) -> str:
    if not (text := text.strip()):
        raise BadInput("The remark is empty. Say what the agent should know.")
    if len(text) > LONGEST:
        raise BadInput(f"A remark takes {LONGEST:,} characters, and this has {len(text):,}.")
    return orders.checked_words("remark", text)


def _refuse_if_ended(row: PipelineRow) -> None:
    if row.status == "succeeded":
        raise BadInput(f"{row.id} has succeeded, so no agent is left to read a remark.")
    if row.finished:
        raise BadInput(
            f"{row.id} has ended, so no agent is left to read a remark. To go on with it, run "
            f'`codex-kitchen retry {row.id} --hint "..."`.'
        )


def _agents_at_work(journal: Journal, pipeline_id: str) -> set[int]:
    """Their steps' numbers."""
    if views.current(journal, journal.pipeline(pipeline_id)).status != "running":
        return set()
    visits = journal.positions.unfinished_steps(pipeline_id)
    return {v.number for v in visits if v.thread_id and v.status == "running"}


def _all(journal: Journal, pipeline_id: str) -> list[_Remark]:
    return journal.note(pipeline_id, views.REMARKS) or []


@contextmanager
def _changing(journal: Journal, pipeline_id: str) -> Iterator[list[_Remark]]:
    with journal.transaction():
        remarks = _all(journal, pipeline_id)
        yield remarks
        journal.save_note(pipeline_id, views.REMARKS, remarks)
