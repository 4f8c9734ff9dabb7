"""One attempt's own context: its Codex, its spending, its events and its notes."""

import asyncio
import codecs
import os
from functools import cached_property
from pathlib import Path

from codex_contracts.results import EventKind, Reroute
from codex_contracts.tools import TOOLS
from codex_kitchen import redaction
from codex_kitchen.engine import allowed_folders, history
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.lanes import Lane
from codex_kitchen.engine.remarks import StepInbox
from codex_kitchen.engine.rules.state import Visit
from codex_kitchen.engine.run import Run
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import StepFailed
from codex_kitchen.readable import as_printed
from codex_kitchen.recipes.expressions.templates import Scope, Template
from codex_kitchen.recipes.model import Step
from codex_kitchen.values import brief
lazy from codex_kitchen.client.codex import AsyncCodex, ThreadOptions
lazy from codex_kitchen.client.threads.thread import AsyncThread

# Output is gathered for this long, or up to this size, so that a flood makes few events.
_GATHERING_SECONDS = 0.2
_LARGEST_EVENT = 64 * 1024
_MOST_REROUTES = 20


class StepInHand:
    """It is the `StepContext` of tools/interface.py, which explains each member."""

    def __init__(self, run: Run, visit: Visit, definition: Step, scope: Scope) -> None:
        self._run, self._visit = run, visit
        self.definition, self.scope = definition, scope
        self.number, self.visit, self.hint = visit.number, visit.visit, run.row.hint
        self.thread_id, self.failed_turn = visit.thread_id, visit.failed_turn
        self.overspent = run.overspent
        self.inbox = StepInbox(run.journal, run.id, visit.number, self.record)
        self._lane: Lane | None = None
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._output = ""
        self._timer: asyncio.TimerHandle | None = None

    @property
    def codex(self) -> AsyncCodex:
        if not self.definition.spends_tokens:
            return self._run.lanes.for_questions()
        if self._lane is None:
            self._lane = self._run.lanes.borrow(self._visit, self.definition.thread)
        return self._lane.codex

    @property
    def selection(self) -> tuple[str, str]:
        run = self._run
        return run.row.model or run.config.codex.model, run.row.effort or run.config.codex.effort

    def keep_selection(self, model: str, effort: str) -> None:
        row = self._run.row
        self._run.select(row.model or model, row.effort or effort)

    def rerouted(self, from_model: str, to_model: str, reason: str) -> None:
        run = self._run
        reroute = Reroute(step=self.number, from_model=from_model, to_model=to_model, reason=reason)
        if reroute not in run.row.reroutes:
            run.row = run.row._replace(reroutes=[*run.row.reroutes, reroute][-_MOST_REROUTES:])
            run.journal.update(run.id, reroutes=run.row.reroutes)
            self.record("note", f"The provider answered with {to_model}, not {from_model}.")

    def working_folder(self) -> Path:
        run, parameter = self._run, TOOLS[self.definition.tool].folder_parameter
        template = self.definition.arguments.get(parameter, Template())
        if "\0" in (text := template.render(self.scope)):
            raise StepFailed(f"There is no folder {brief(text, 200)} to work in.")
        folder = run.workplace / os.path.expanduser(text)  # noqa: PTH111
        if run.rehearsal:
            folder = run.rehearsal.confine(folder)
        if not os.path.isdir(folder):  # noqa: PTH112
            raise StepFailed(f"There is no folder {brief(str(folder), 200)} to work in.")
        if template.references and not run.rehearsal and self._model_could_choose(folder):
            try:
                return allowed_folders.folder(run.journal, run.project, str(folder))
            except BadInput as error:
                raise StepFailed(str(error)) from error
        return folder

    def leave_attached(self, thread: AsyncThread, options: ThreadOptions) -> None:
        if self._lane:
            self._lane.attached = thread, options

    def take_attached(self, thread_id: str, options: ThreadOptions) -> AsyncThread | None:
        if not (self._lane and self._lane.attached):
            return None
        thread, its_options = self._lane.attached
        self._lane.attached = None
        if not (thread.is_attached and (thread.id, its_options) == (thread_id, options)):
            return None
        self._visit.thread_id = thread.id
        self._run.save_visit(self._visit, durable=True)
        return thread

    def mark_failed_turn(self, turn_id: str) -> None:
        self._visit.failed_turn = turn_id
        self._run.save_visit(self._visit, durable=True)

    def count_tokens(self) -> None:
        if self._lane:
            self._run.count_tokens(self._lane)

    def activity(self, text: str) -> None:
        self._run.observer.activity(self.number, self.redacted(text))

    def record(self, kind: EventKind, text: str) -> None:
        self._write_output(whole=True)
        self._append(kind, text)

    def record_output(self, data: bytes) -> None:
        self._output += self._decoder.decode(data)
        if len(self._output) >= _LARGEST_EVENT:
            self._write_output(whole=False)
        elif self._timer is None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_GATHERING_SECONDS, self._write_output, False)

    def history(self) -> str:
        return history.as_text(self._run.journal, self._run.id)

    def redacted(self, text: str) -> str:
        return redaction.redacted(text, self._secrets)

    @cached_property
    def _secrets(self) -> redaction.Secrets:
        """A private key may be printed over several events, so each of its lines counts too."""
        whole = known_secrets(self._run.context(self.scope.inputs))
        lines = {line.strip(): whole[each] for each in whole for line in each.splitlines()}
        return redaction.joined(whole, lines)

    def close(self) -> None:
        self._write_output(whole=True)
        if lane := self._lane:
            self._lane = None
            self._run.count_tokens(lane)
            self._run.lanes.give_back(lane)

    def _write_output(self, whole: bool) -> None:
        """An unfinished line is kept back, so that no secret is split between two events."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        end = self._output.rfind("\n") + 1
        if whole or len(self._output) - end >= _LARGEST_EVENT:
            end = len(self._output)
        text, self._output = self._output[:end], self._output[end:]
        if text:
            self._append("output", text)

    def _append(self, kind: EventKind, text: str) -> None:
        # Colours go first, since one in the middle of a secret would hide it.
        text = self.redacted(as_printed(text))
        try:
            self._run.journal.stream.append(self._run.id, self.number, kind, text)
        except JournalError:
            return  # Work is not given up for its log. The step's own save reports a full disk.

    def _model_could_choose(self, folder: Path) -> bool:
        """A model sets ingredients by starting a pipeline, or by locking them later."""
        run = self._run
        is_source = folder == Path(run.row.ingredients["source_dir"])
        return bool(run.row.kitchen or (not is_source and run.journal.locks.get("", run.id)))
