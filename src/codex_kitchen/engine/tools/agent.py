"""`run_skill`: a Codex agent, on a thread that a retry or a resume goes on with."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from codex_contracts import protocol as p
from codex_contracts import tools as t
from codex_kitchen import redaction
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.threads.thread import AsyncThread
from codex_kitchen.deadlines import Deadline, Expired
from codex_kitchen.engine.tools import briefing, preflight
from codex_kitchen.engine.tools.agent_options import keep_selection, surroundings, thread_options
from codex_kitchen.engine.tools.conversation import Conversation
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.interjections import Interjections
from codex_kitchen.engine.tools.known_secrets import known_secrets
from codex_kitchen.engine.tools.sites import ready_site
from codex_kitchen.engine.tools.transcript import Transcript, script_of
from codex_kitchen.faults import PassingFault, Paused, Result, StepFailed
from codex_kitchen.git.command import Git
from codex_kitchen.tasks import finish
from codex_kitchen.workspace import line_endings

_POLL_SECONDS = 0.25


async def run_skill(call: ToolCall, arguments: t.RunSkillArguments) -> t.RunSkillResult:
    agent = _Agent(call, arguments)
    try:
        return await agent.work()
    finally:
        await finish(agent.leave())


class _Agent:
    def __init__(self, call: ToolCall, arguments: t.RunSkillArguments) -> None:
        self.call, self.step, self.scope = call, call.step.definition, call.step.scope
        self.cwd = call.step.working_folder()
        config, limits = call.settings.config.steps, call.limits
        self.timeout = limits.timeout or config.agent_timeout
        self.stall = config.stall_timeout if limits.stall_timeout is None else limits.stall_timeout
        self.deadline = Deadline(self.timeout, self.stall)
        self.secrets = known_secrets(call)
        # The absolute paths of the files that it has patched.
        self.patched: set[str] = set()
        self.transcript = Transcript(call.step, self.cwd)
        self.interjections = Interjections(call.step.inbox)
        self.conversation = Conversation(call, arguments.others, surroundings(call, self.cwd))

    @property
    def thread(self) -> AsyncThread | None:
        return self.conversation.thread

    async def work(self) -> Result:
        result = await self._valid_answer()
        self.conversation.answered(result)
        return result

    async def _valid_answer(self) -> Result:
        text = await self._first_answer()
        try:
            return briefing.read_answer(text, self.step.outputs)
        except ValueError as fault:
            text = await self._turn([briefing.repair(str(fault))])
        try:
            return briefing.read_answer(text, self.step.outputs)
        except ValueError as fault:
            message = f"The agent's answer does not fit `outputs`, even after a repair: {fault}"
            raise StepFailed(message, {"text": text}) from None

    async def leave(self) -> None:
        await self.conversation.close()
        self.transcript.close()
        self.call.step.count_tokens()
        if self.patched:
            with suppress(StepFailed):  # As outside a repository.
                git = Git(self.call.runner, self.cwd.resolve()).sealed()
                await line_endings.restore(git, self.patched)

    async def _first_answer(self) -> str:
        await preflight.check_sandbox(self.call, self.call.step.codex)
        site = await ready_site(self.call, self.cwd)
        options = await thread_options(self.call, site, self.cwd)
        self.deadline = Deadline(self.timeout, self.stall)  # A set-up has its own.
        request_or_answer = await self.conversation.open(options)
        if isinstance(request_or_answer, str):
            return request_or_answer
        try:
            return await self._turn(request_or_answer)
        except CodexError as error:
            # Earlier steps took the room, so this one may yet fit on a thread of its own.
            if not (error.kind == "context_limit" and self.conversation.is_inherited):
                raise
        return await self._turn(await self.conversation.start_afresh(options, was_begun=True))

    async def _turn(self, request: list[str | p.UserInput]) -> str:
        assert self.thread
        keep_selection(self.call, *self.thread.selection)
        self.deadline.heard()
        request = [*request, *self.interjections.for_a_new_turn()]
        events = self.call.step.codex.notifications()
        watching = asyncio.create_task(self._watch(events))
        turn = None
        sends_schema = self.call.settings.config.codex.send_output_schema
        schema = (self.step.thread_schema or self.step.output_schema()) if sends_schema else None
        try:
            turn = await self.thread.start_turn(
                request, output_schema=schema, message_id=self.conversation.message_id
            )
            result = asyncio.create_task(turn.result())
            try:
                while not result.done():
                    self._check_limits(overspending=watching.done())
                    await self.interjections.pass_on(turn)
                    waits = [task for task in (result, watching) if not task.done()]
                    await asyncio.wait(waits, timeout=_POLL_SECONDS, return_when="FIRST_COMPLETED")
            finally:
                if result.cancel():  # Which interrupts the turn.
                    await finish(asyncio.wait([result]))
            return result.result().text
        except CodexError as error:
            if turn and error.code == "CODEX_TURN_FAILED":
                self.call.step.mark_failed_turn(turn.id)
                self.conversation.failed(error)
            raise
        finally:
            watching.cancel()
            for reroute in turn.reroutes if turn else ():
                self.call.step.rerouted(*reroute)

    def _check_limits(self, *, overspending: bool) -> None:
        self.call.step.count_tokens()
        # Spent tokens stop a turn only when it begins more work, so as not to waste its answer.
        if spent := self.call.step.overspent(tokens=overspending):
            raise Paused("budget", spent)
        try:
            self.deadline.check()
        except Expired as expired:
            if expired.stalled:
                message = f"The agent was silent for {self.stall:g} s, and was stopped."
                raise PassingFault(message) from None
            message = f"The agent took more than {self.timeout:g} s, and was stopped."
            raise StepFailed(message) from None

    async def _watch(self, events: AsyncGenerator[p.ServerNotification]) -> None:
        """Follows sub-agents too. It returns when work begins that the budget does not cover."""
        with suppress(CodexError):
            async with aclosing(events):
                async for event in events:
                    self.transcript.hear(event)
                    self.interjections.hear(event)
                    self.conversation.hear(event)
                    if event.method != "error":  # Codex can retry a dead provider for ever.
                        self.deadline.heard()
                    if event.method == "thread/tokenUsage/updated":
                        self.call.step.count_tokens()
                    elif isinstance(event, p.ServerNotificationItemStarted):
                        self._note(event.params.item)
                        if self.call.step.overspent(tokens=True):
                            return

    def _note(self, item: p.ThreadItem) -> None:
        if item.type == "fileChange":
            self.patched.update(change.path for change in item.changes)
        if text := _activity(item, self.thread.cwd if self.thread else ""):
            self.call.step.activity(redaction.redacted(text, self.secrets))


def _activity(item: p.ThreadItem, cwd: str) -> str:
    if item.type == "commandExecution":
        return f"$ {script_of(item)}"
    if item.type == "fileChange":
        return (
            f"Editing {', '.join(change.path.removeprefix(cwd + '/') for change in item.changes)}"
        )
    if item.type == "mcpToolCall":
        return f"Calling {item.server}.{item.tool}"
    return "Thinking" if item.type == "reasoning" else ""
