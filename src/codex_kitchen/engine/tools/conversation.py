"""Which Codex thread an agent step runs on, and what that thread still has to be told."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict

from codex_contracts import protocol as p
from codex_kitchen import redaction
from codex_kitchen.client.codex import ThreadOptions
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.threads import inputs
from codex_kitchen.client.threads.thread import AsyncThread
from codex_kitchen.client.threads.turn import final_answer
from codex_kitchen.engine.tools import briefing
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.engine.tools.thread_memory import FULL_AT, Asker, ThreadMemory
from codex_kitchen.faults import Result, StepFailed
from codex_kitchen.recipes.reading.skill_files import find_skill
from codex_kitchen.values import as_text

type Request = list[str | p.UserInput]

# After one of these, the same would befall the next step on the thread.
_SPOILING = ("context_limit", "content_filter", "refusal")


class Conversation:
    """A step with no `thread` has a memory too, which starts empty and is never saved."""

    def __init__(self, call: ToolCall, named_inputs: Mapping[str, str], surroundings: str) -> None:
        self.thread: AsyncThread | None = None
        # It marks the step's own turns in the thread's history.
        self.message_id = f"{call.pipeline_id}/{call.step.number}"
        self._call, self._step = call, call.step.definition
        self._inputs, self._surroundings = named_inputs, surroundings
        self._asker = Asker(
            call.step.number,
            self._step.name,
            call.step.scope.item or "",
            may_edit=self._step.sandbox != "read-only",
        )
        self._note = f"thread:{self._step.thread}"
        stored = call.notes.get(self._note) if self._step.thread else None
        self._memory = ThreadMemory(**stored or {})
        # What this attempt has told the thread. An earlier one may have had other values.
        self._standing: dict[str, str] = {}
        self._told: Mapping[str, str] = {}
        self._options: ThreadOptions = {}
        self._has_answered = False

    @property
    def is_inherited(self) -> bool:
        return self._memory.opened_by != self._asker.number

    async def open(self, options: ThreadOptions) -> Request | str:
        """What to send, or the answer that an earlier attempt got and could not journal."""
        earlier, self._options = self._call.step.thread_id, options
        wanted = earlier or (self._memory.id if self._memory.serves(self._asker) else "")
        self.thread = await self._resume(wanted, options) if wanted else None
        if not self.thread:
            return await self.start_afresh(options, was_begun=bool(earlier))
        if self._memory.id != wanted:
            self._memory = self._memory.successor(wanted, self._asker)
        last = await self._last_turn_of_this_step(wanted) if earlier else None
        if not last:
            return self._request()
        answer = final_answer([item for item in last.items if item.type == "agentMessage"])
        if answer and last.status == "completed" and last.id != self._call.step.failed_turn:
            return answer
        # Codex stores a skill's text after the message, and may have been killed between the two.
        if last.status != "failed" and all(item.type == "userMessage" for item in last.items):
            return [*self._skill(), briefing.GO_ON]
        return [briefing.GO_ON]

    async def start_afresh(self, options: ThreadOptions, *, was_begun: bool) -> Request:
        self.thread = self.thread or self._call.step.take_attached(self._memory.id, options)
        await self.close()
        if self._memory.id:
            self._call.step.record("note", f"The thread `{self._step.thread}` starts afresh.")
        self.thread = await self._call.step.codex.start_thread(**options)
        self._memory = self._memory.successor(self.thread.id, self._asker)
        if not was_begun:
            return self._request()
        self._call.step.inbox.mark_all_unread()
        return [*self._request(), briefing.STARTED_BEFORE]

    def hear(self, event: p.ServerNotification) -> None:
        """A compacted thread counts as full: it lacks texts that a step would be pointed to."""
        if not self.thread or getattr(event.params, "thread_id", None) != self.thread.id:
            return
        if isinstance(event, p.ServerNotificationThreadTokenUsageUpdated):
            usage = event.params.token_usage
            window = usage.model_context_window
            is_full = bool(window and usage.last.total_tokens > FULL_AT * window)
        elif isinstance(event, p.ServerNotificationItemStarted):
            is_full = event.params.item.type == "contextCompaction"
        else:
            return
        if is_full:
            self._retire()

    def failed(self, error: CodexError) -> None:
        if error.kind in _SPOILING:
            self._retire()

    def answered(self, result: Result) -> None:
        self._has_answered = True
        secrets = known_secrets(self._call)
        names = self._step.outputs or ["text"]
        answer = {name: redaction.redacted(as_text(result[name]), secrets) for name in names}
        self._save(self._memory.after_answer(self._asker, self._standing, self._told, answer))

    async def close(self) -> None:
        """Either way stops what the agent left running, which could disturb the next step."""
        if not self.thread:
            return
        # A containment pauses the pipeline at its next use of Codex.
        with suppress(CodexError):
            if self._step.thread and self._has_answered and not self._memory.is_spent:
                await self.thread.interrupt()
                self._call.step.leave_attached(self.thread, self._options)
            else:
                await self.thread.close()

    async def _resume(self, thread_id: str, options: ThreadOptions) -> AsyncThread | None:
        """None if Codex never stored it, as before its first turn, or can no longer read it."""
        if attached := self._call.step.take_attached(thread_id, options):
            return attached
        try:
            return await self._call.step.codex.resume_thread(thread_id, **options)
        except CodexError as error:
            is_unreadable = error.code == "CODEX_RPC_ERROR" and error.kind is None
            if error.kind == "no_stored_thread" or (is_unreadable and self._step.thread):
                return None
            raise

    async def _last_turn_of_this_step(self, thread_id: str) -> p.ThreadTurnsListTurn | None:
        params = p.ThreadTurnsListParams(thread_id=thread_id, sort_direction="desc", limit=100)
        turns = (await self._call.step.codex.api.thread_turns_list(params)).data
        asked = [item for turn in turns for item in turn.items if item.type == "userMessage"]
        if self.is_inherited:
            asked = [item for item in asked if item.client_id == self.message_id]
        return turns[0] if asked else None

    def _request(self) -> Request:
        call, step, memory = self._call, self._step, self._memory
        parts: Request = []
        if step.thread:
            # Codex takes a thread's own instructions only at its start.
            self._standing["surroundings"] = self._surroundings
            parts.append(briefing.step_on_a_thread(step, call.step.visit, str(self._asker)))
            if not memory.still_has("surroundings", self._surroundings):
                parts.append(self._surroundings)
        parts += self._skill()
        self._told, values = self._inputs, dict(self._inputs)
        if memory.answers and not self.is_inherited:
            parts.append(briefing.TAKES_OVER)
            values[briefing.EARLIER_ANSWERS] = "\n\n".join(memory.answers)
        places = {name: place for name, text in values.items() if (place := memory.place_of(text))}
        parts += [
            step.prompt.render(call.step.scope),
            briefing.named_inputs(values, places),
            briefing.hint(call.step.hint),
        ]
        self._save(memory.taken_by(self._asker))
        return [part for part in parts if part]

    def _skill(self) -> Request:
        if not (name := self._step.skill):
            return []
        if not (found := find_skill(name, self._call.project)):
            raise StepFailed(f"The skill `{name}` is no longer there. Restore it.")
        self._standing["skill"] = text = found.path.read_text("utf-8", "replace")
        if self._memory.still_has("skill", text):
            return [f"Follow the skill `{name}` again."]
        return [inputs.skill(found.path), f"Follow the skill `{name}`."]

    def _retire(self) -> None:
        if not self._memory.is_spent:
            self._memory.is_spent = True
            self._save(self._memory)

    def _save(self, memory: ThreadMemory) -> None:
        self._memory = memory
        if self._step.thread:
            self._call.notes.set(self._note, asdict(memory))
