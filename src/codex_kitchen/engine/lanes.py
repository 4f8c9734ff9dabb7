"""A run's Codex clients, which it lends to its steps, and the checkpoints that they report."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from codex_kitchen.client.safety.checkpoints import Checkpoint
from codex_kitchen.client.usage import Usage
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.rules.messages import WHOLE_RUN
from codex_kitchen.engine.rules.state import Visit
from codex_kitchen.tasks import finish

if TYPE_CHECKING:  # As the type of a field, a lazy import would be loaded at once.
    from codex_kitchen.client.codex import AsyncCodex, ThreadOptions
    from codex_kitchen.client.threads.thread import AsyncThread

OnCheckpoint = Callable[[Checkpoint], None]


@dataclass(eq=False)
class Lane:
    """A client that serves one step at a time, so all that it spends and hears is that step's."""

    codex: AsyncCodex = field(init=False)
    visit: Visit | None = None
    counted: Usage = field(default_factory=Usage)
    # The named thread that it is kept for. Codex lets only one process hold a thread.
    thread: str = ""
    # That thread and its options, while it waits for its next step.
    attached: tuple[AsyncThread, ThreadOptions] | None = None


class Lanes:
    def __init__(
        self, journal: Journal, pipeline_id: str, new_codex: Callable[[OnCheckpoint], AsyncCodex]
    ) -> None:
        self._journal, self._id, self._new_codex = journal, pipeline_id, new_codex
        self._all: list[Lane] = []
        self._idle: list[Lane] = []
        self.were_used = False
        # Why a checkpoint could not be stored. The runner must then stop.
        self.journal_error: JournalError | None = None

    def borrow(self, visit: Visit, thread: str) -> Lane:
        """Steps that follow each other share one. A recipe that needs no Codex never asks."""
        own = [lane for lane in self._idle if lane.thread == thread]
        if fitting := own or [lane for lane in self._idle if not lane.thread]:
            lane = fitting[-1]
            self._idle.remove(lane)
        else:
            lane = self._new()
        lane.visit, lane.thread = visit, thread
        return lane

    def for_questions(self) -> AsyncCodex:
        """For what starts no thread and spends nothing, such as reading Codex's config."""
        if not self._idle:
            self._idle.append(self._new())
        return self._idle[-1].codex

    def give_back(self, lane: Lane) -> None:
        lane.visit = None
        self._idle.append(lane)

    async def close(self) -> None:
        await finish(asyncio.gather(*(lane.codex.close() for lane in self._all)))
        self._all, self._idle = [], []

    def _new(self) -> Lane:
        lane = Lane()
        lane.codex = self._new_codex(lambda checkpoint: self._on_checkpoint(lane.visit, checkpoint))
        self._all.append(lane)
        self.were_used = True
        return lane

    def _on_checkpoint(self, visit: Visit | None, checkpoint: Checkpoint) -> None:
        """After a request, an error from here would quarantine the host.

        A full disk need not: the journal already names the tree that Codex is in. So the error
        is kept. It refuses the next request, and the runner ends that tree and pauses.
        """
        try:
            if not self.journal_error:
                self._save_checkpoint(visit, checkpoint)
        except JournalError as error:
            self.journal_error = error
        if self.journal_error and checkpoint.kind == "intent":
            raise self.journal_error

    def _save_checkpoint(self, visit: Visit | None, checkpoint: Checkpoint) -> None:
        # An intent precedes nothing that a power cut would leave running.
        has_a_thread = checkpoint.kind == "thread-initialized"
        with self._journal.transaction(durable=has_a_thread):
            number = visit.number if visit else WHOLE_RUN
            self._journal.save_checkpoint(self._id, number, checkpoint._asdict())
            if visit and has_a_thread:
                visit.thread_id = checkpoint.thread_id or ""
                self._journal.positions.save_step(self._id, visit)
