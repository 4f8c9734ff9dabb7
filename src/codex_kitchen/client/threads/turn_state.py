"""One turn of ours, from before it is sent until it has ended."""

import asyncio
from contextlib import suppress

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.rpc.app_server import AppServer
from codex_kitchen.client.rpc.mailbox import Mailbox
from codex_kitchen.client.threads.results import (
    Reroute,
    TurnError,
    failure_of,
    final_answer,
    refusal,
)
from codex_kitchen.client.threads.skill_discovery import make_known
from codex_kitchen.client.usage import Usage
from codex_kitchen.client.wire import Json
from codex_kitchen.deadlines import Deadline, Expired, Stopwatch
from codex_kitchen.tasks import finish

_TELLING = frozenset(
    {"turn/started", "turn/completed", "item/started", "item/completed", "model/rerouted"}
)
# Once one of these has started, the model owes a message.
_BEFORE_AN_ANSWER = (
    "agentMessage",
    "commandExecution",
    "dynamicToolCall",
    "fileChange",
    "mcpToolCall",
)


class TurnState:
    def __init__(
        self, server: AppServer, thread_id: str, *, keep_events: bool = False, answers: bool = True
    ) -> None:
        """`answers` is false for work that ends with no message, such as a compaction."""
        self.id = ""
        self.thread_id = thread_id
        self.usage = Usage()
        self.reroutes: tuple[Reroute, ...] = ()
        # It stands still while anyone is being asked for an approval.
        self.stopwatch = Stopwatch()
        self.started = False
        self.stopping: asyncio.Task[None] | None = None
        self._server = server
        self._mailbox = Mailbox()
        if not keep_events:
            self._mailbox.close()
        # Until the turn has an id, nothing can be told apart from an earlier turn's.
        self._early: list[tuple[str, Json, list[bytes], Usage | None]] = []
        # The last message of each phase, in the order they came.
        self._messages: dict[str | None, p.ThreadItemAgentMessage] = {}
        self._answers = answers
        self._owes_answer = True
        self._error: CodexError | None = None
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._giving_up: asyncio.Task[None] | None = None

    @property
    def done(self) -> bool:
        return self._ended.done()

    async def answer(self) -> str:
        try:
            failure = await self._outcome()
        finally:
            await self._abandon()
        if failure:
            raise failure
        return final_answer(list(self._messages.values()))

    async def next_frames(self) -> list[wire.Frame]:
        if batch := await self._mailbox.take():
            return batch
        failure = await self._outcome()
        if failure and not (self.stopping and failure.code == "CODEX_TURN_INTERRUPTED"):
            raise failure
        return []

    async def steer(self, items: list[p.UserInput]) -> None:
        items = await make_known(self._server, self.thread_id, items)
        await self.until_started()
        params = p.TurnSteerParams(thread_id=self.thread_id, expected_turn_id=self.id, input=items)
        await self._server.call("turn/steer", params)

    async def interrupt(self) -> None:
        if not (self.stopping or self.done):
            self.stopping = asyncio.create_task(self._stop())
        if self.stopping:
            await finish(self.stopping)

    async def leave(self) -> None:
        self._mailbox.discard()
        await self._abandon()

    async def until_started(self) -> None:
        await self._server.activity.until(lambda: self.started or self.done, "start the turn")

    def limit_to(self, timeout: float | None) -> None:
        def give_up(expired: Expired) -> None:
            message = f"The turn took more than {expired.seconds:g} s, and was interrupted."
            self._error = TurnError("CODEX_TURN_TIMEOUT", message, self.usage)
            self._giving_up = asyncio.create_task(self._abandon())

        if timeout is not None:
            Deadline(timeout, stopwatch=self.stopwatch).watch(self._ended, give_up)

    def identify(self, turn_id: str) -> None:
        self.id = turn_id
        early, self._early = self._early, []
        for notification in early:
            self.on_notification(*notification)

    def on_notification(
        self, method: str, params: Json, lines: list[bytes], spent: Usage | None
    ) -> None:
        if not self.id:
            self._early.append((method, params, lines, spent))
        elif method in _TELLING or spent:
            self._on_telling(method, params, lines, spent)
        elif params.get("turnId") in (self.id, None):
            self._mailbox.put(method, lines)

    def end(self, error: CodexError | None) -> None:
        if not self.done:
            self._error = self._error or error
            self._mailbox.close()
            self._ended.set_result(None)
            self._server.activity.wake()

    def _on_telling(
        self, method: str, params: Json, lines: list[bytes], spent: Usage | None
    ) -> None:
        if self.done:
            return
        if wire.turn_id_in(params) not in (self.id, None):
            if method == "turn/completed" and not self.started:
                Deadline(self._server.connection.timeout).watch(self._ended, self._end_if_merged)
            return
        self._mailbox.put(method, lines)
        try:
            if spent:
                self.usage += spent
            elif method == "turn/started":
                self.started = True
            elif method == "turn/completed":
                self.end(self._failure(wire.decode("Turn", params.get("turn"), method)))
            elif method == "model/rerouted":
                self._on_reroute(params)
            elif isinstance(item := params.get("item"), dict):
                self._on_item(item, is_complete=method == "item/completed")
        except CodexError as error:
            self._error = self._error or error
            if method == "turn/completed":
                self.end(error)

    def _on_item(self, item: Json, *, is_complete: bool) -> None:
        if not is_complete:
            self._owes_answer |= item.get("type") in _BEFORE_AN_ANSWER
        elif item.get("type") == "agentMessage":
            message = wire.decode("ThreadItemAgentMessage", item, "The agent's message")
            self._messages.pop(message.phase, None)
            self._messages[message.phase] = message
            self._owes_answer = False

    def _on_reroute(self, params: Json) -> None:
        with suppress(CodexError):  # It only informs, so it cannot fail the turn.
            told = wire.decode("ModelReroutedNotification", params, "A reroute")
            reroute = Reroute(told.from_model, told.to_model, told.reason)
            if reroute not in self.reroutes:
                self.reroutes += (reroute,)

    def _failure(self, turn: p.Turn) -> TurnError | None:
        if failure := failure_of(turn, self.usage, self._server.shared.rate_limits.resets_at):
            return failure
        has_answer = "final_answer" in self._messages or not self._owes_answer
        return refusal(self.usage) if self._answers and not has_answer else None

    def _end_if_merged(self, _: Expired) -> None:
        """A `turn/start` that crosses a turn of Codex's own steers it, and may never complete."""
        if not self.started:
            message = "Codex added the input to a turn that it had just begun by itself."
            self.end(TurnError("CODEX_THREAD_BUSY", message, self.usage))

    async def _stop(self) -> None:
        activity = self._server.activity
        try:
            # An interrupt that comes before `turn/started` is refused, and the turn runs on.
            await self.until_started()
            await activity.stop(self.thread_id)
            await activity.until(lambda: self.done, "stop the turn")
        except CodexError as error:
            if not self.done:
                self._error = self._error or error
                await self._server.connection.close()  # The one way left to stop it.
            raise

    async def _outcome(self) -> CodexError | None:
        """Once it has ended, and all that was stopped with it."""
        await asyncio.wait([self._ended])
        if self.stopping:
            await asyncio.wait([self.stopping])
        ending = self._server.connection.error
        if self._error and ending and ending.quarantined:
            return ending
        if isinstance(self._error, TurnError):
            self._error.usage, self._error.reroutes = self.usage, self.reroutes
        return self._error

    async def _abandon(self) -> None:
        """Nobody is waiting for it any more. A containment shows at the next call."""
        with suppress(CodexError):
            await self.interrupt()
