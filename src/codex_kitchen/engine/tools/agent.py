"""`run_skill`: a Codex agent on a thread of its own, which a retry or a resume goes on with."""

from __future__ import annotations

import asyncio
import shlex
import time
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import Any

from codex_contracts import protocol as p
from codex_contracts import tools as t
from codex_kitchen.client.codex import ThreadOptions
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.threads import inputs
from codex_kitchen.client.threads.thread import AsyncThread
from codex_kitchen.client.threads.turn import final_answer
from codex_kitchen.engine.tools import briefing
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.faults import PassingFault, Paused, Result, StepFailed
from codex_kitchen.recipes.reading.skill_files import find_skill
from codex_kitchen.tasks import finish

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
        self.arguments = arguments.others
        self.cwd = call.step.working_folder()
        config, limits = call.settings.config.steps, call.limits
        self.timeout = limits.timeout or config.agent_timeout
        self.stall = config.stall_timeout if limits.stall_timeout is None else limits.stall_timeout
        self.began = self.heard = time.monotonic()
        self.thread: AsyncThread | None = None

    async def work(self) -> Result:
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
        """Closing also stops what the agent left running, which could disturb the next step."""
        if self.thread:
            with suppress(
                CodexError
            ):  # A containment pauses the pipeline at its next use of Codex.
                await self.thread.close()
        self.call.step.count_tokens()

    async def _first_answer(self) -> str:
        options, codex = await self._options(), self.call.step.codex
        earlier, warning = self.call.step.thread_id, []
        if earlier:
            try:
                self.thread = await codex.resume_thread(earlier, **options)
            except CodexError as error:
                # Codex stores a thread only once it has a turn.
                if error.code != "CODEX_RPC_ERROR" or "no rollout found" not in error.message:
                    raise
                warning = [briefing.STARTED_BEFORE]
        if not self.thread:
            self.thread = await codex.start_thread(**options)
            return await self._turn([*self._request(), *warning])
        turns = await self._history(earlier)
        if not any(item.type == "userMessage" for turn in turns for item in turn.items):
            return await self._turn(self._request())
        last = turns[0]
        answer = final_answer([item for item in last.items if item.type == "agentMessage"])
        if answer and last.status == "completed" and last.id != self.call.step.failed_turn:
            return answer
        return await self._turn([briefing.GO_ON])

    async def _history(self, thread_id: str) -> list[p.ThreadTurnsListTurn]:
        """Its turns, the newest first. A step has only a few."""
        params = p.ThreadTurnsListParams(thread_id=thread_id, sort_direction="desc", limit=100)
        return (await self.call.step.codex.api.thread_turns_list(params)).data

    def _request(self) -> list[str | p.UserInput]:
        parts: list[str | p.UserInput] = []
        if name := self.step.skill:
            if not (found := find_skill(name, self.call.project)):
                raise StepFailed(f"The skill `{name}` is no longer there. Restore it.")
            parts += [inputs.skill(found.path), f"Follow the skill `{name}`."]
        texts = self.step.prompt.render(self.scope), briefing.named_inputs(self.arguments)
        return parts + [text for text in texts if text]

    async def _options(self) -> ThreadOptions:
        call, step = self.call, self.step
        theirs = await call.step.codex.api.config_read(p.ConfigReadParams(cwd=str(self.cwd)))
        standing = theirs.config.developer_instructions
        ours = briefing.instructions(step, call.step.visit)
        sandbox = step.sandbox
        if call.rehearsal and sandbox == "danger-full-access":
            sandbox = "workspace-write"
        unwanted = {name: {"enabled": False} for name in _unwanted_servers(theirs)}
        return {
            "cwd": self.cwd,
            "model": step.model.render(self.scope).strip()
            or call.settings.config.codex.model
            or None,
            "effort": step.effort.render(self.scope).strip()
            or call.settings.config.codex.effort
            or None,
            "sandbox": sandbox,
            "network": step.network and not call.rehearsal,
            "approval_policy": "never",
            "developer_instructions": f"{standing}\n\n{ours}" if standing else ours,
            "config": {"mcp_servers": unwanted} if unwanted else {},
        }

    async def _turn(self, request: list[str | p.UserInput]) -> str:
        assert self.thread
        self.heard = time.monotonic()
        events = self.call.step.codex.notifications()
        watching = asyncio.create_task(self._watch(events))
        turn = None
        try:
            turn = await self.thread.start_turn(request, output_schema=self.step.output_schema())
            result = asyncio.create_task(turn.result())
            try:
                while not result.done():
                    self._check_limits(overspending=watching.done())
                    waits: list[asyncio.Task[Any]] = [result] + [watching] * (not watching.done())
                    await asyncio.wait(waits, timeout=_POLL_SECONDS, return_when="FIRST_COMPLETED")
            finally:
                if result.cancel():  # Which interrupts the turn.
                    await finish(asyncio.wait([result]))
            return result.result().text
        except CodexError as error:
            if turn and error.code == "CODEX_TURN_FAILED":
                self.call.step.mark_failed_turn(turn.id)
            raise
        finally:
            watching.cancel()

    def _check_limits(self, *, overspending: bool) -> None:
        now = time.monotonic()
        self.call.step.count_tokens()
        # Spent tokens stop a turn only when it begins more work, so as not to waste its answer.
        if spent := self.call.step.overspent(tokens=overspending):
            raise Paused("budget", spent)
        if now - self.began > self.timeout:
            raise StepFailed(f"The agent took more than {self.timeout:g} s, and was stopped.")
        if self.stall and now - self.heard > self.stall:
            raise PassingFault(f"The agent was silent for {self.stall:g} s, and was stopped.")

    async def _watch(self, events: AsyncGenerator[p.ServerNotification]) -> None:
        """Follows sub-agents too. It returns when work begins that the budget does not cover."""
        with suppress(CodexError):
            async with aclosing(events):
                async for event in events:
                    if event.method != "error":  # Codex can retry a dead provider for ever.
                        self.heard = time.monotonic()
                    if event.method == "thread/tokenUsage/updated":
                        self.call.step.count_tokens()
                    elif isinstance(event, p.ServerNotificationItemStarted):
                        if text := _activity(
                            event.params.item, self.thread.cwd if self.thread else ""
                        ):
                            self.call.step.activity(text)
                        if self.call.step.overspent(tokens=True):
                            return


def _unwanted_servers(read: p.ConfigReadResponse) -> list[str]:
    """The repository's own MCP servers, and this program's, which would let an agent steer."""
    servers = (read.config.model_extra or {}).get("mcp_servers") or {}
    from_project = [key for key, origin in read.origins.items() if origin.name.type == "project"]
    return [
        name
        for name, server in servers.items()
        if any(key.startswith(f"mcp_servers.{name}.") for key in from_project) or is_kitchen(server)
    ]


def is_kitchen(server: Mapping[str, Any]) -> bool:
    """Whether an MCP server's entry in a config launches this program."""
    command = [server.get("command") or "", *(server.get("args") or ())]
    return "serve" in command and any("codex-kitchen" in w.replace("_", "-") for w in command)


def _activity(item: p.ThreadItem, cwd: str) -> str:
    if item.type == "commandExecution":
        with suppress(ValueError):
            match shlex.split(item.command[:1000]):
                case [_, "-c" | "-lc", script]:
                    return f"$ {script}"
        return f"$ {item.command}"
    if item.type == "fileChange":
        return (
            f"Editing {', '.join(change.path.removeprefix(cwd + '/') for change in item.changes)}"
        )
    if item.type == "mcpToolCall":
        return f"Calling {item.server}.{item.tool}"
    return "Thinking" if item.type == "reasoning" else ""
