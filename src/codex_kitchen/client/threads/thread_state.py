"""An attached thread: it admits turns, and holds Codex to what was chosen."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from codex_contracts import protocol as p
from codex_kitchen.client import wire
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.rpc.app_server import AppServer
from codex_kitchen.client.rpc.connection import Exchange, RpcError
from codex_kitchen.client.safety.attachment import Attachment, Pair, parse_settings
from codex_kitchen.client.safety.checkpoints import Checkpoint
from codex_kitchen.client.safety.reconciler import Reconciler
from codex_kitchen.client.threads.outputs import strict_schema
from codex_kitchen.client.threads.selection import Selector
from codex_kitchen.client.threads.skill_discovery import make_known
from codex_kitchen.client.threads.turn_state import TurnState
from codex_kitchen.client.usage import Usage
from codex_kitchen.client.wire import Json
from codex_kitchen.deadlines import Stopwatch
from codex_kitchen.tasks import finish

_LIFECYCLE = frozenset({"thread/settings/updated", "turn/started", "turn/completed"})


class ThreadState:
    def __init__(self, server: AppServer, attachment: Attachment, selector: Selector) -> None:
        self.id = attachment.response.thread.id
        self.cwd = attachment.policy.roots[0]
        self.server = server
        self.attachment = attachment
        self.selector = selector
        self.reconciler = Reconciler()
        self.turn: TurnState | None = None
        # Held while work is being started, until Codex has said that it is running.
        self._starting = asyncio.Lock()
        self._closed = False
        self._compacting = False

    @property
    def is_working(self) -> bool:
        ours = self.turn and not self.turn.done
        return bool(ours or self._starting.locked() or self.id in self.server.activity.running)

    @property
    def is_attached(self) -> bool:
        return self.server.threads.get(self.id) is self and self.server.connection.is_open

    @property
    def stopwatch(self) -> Stopwatch | None:
        return self.turn.stopwatch if self.turn else None

    async def admit(
        self, params: p.TurnStartParams, turn: TurnState, timeout: float | None = None
    ) -> p.TurnStartResponse:
        """The one way to `turn/start`. It always carries a whole, valid pair."""
        pair = self.selector.preferring(params.model, params.effort).pair
        request = params.model_copy(update=pair._asdict())
        if params.output_schema is not None:
            request.output_schema = strict_schema(params.output_schema)
        async with self._claim():
            try:
                request.input = await make_known(self.server, self.id, params.input)
                return await finish(self._send(request, pair, turn, timeout))
            except BaseException:
                if turn.id:
                    await turn.leave()
                raise

    async def compact(self) -> TurnState:
        """It runs as a turn, which the answer does not name."""
        turn = TurnState(self.server, self.id, answers=False)
        async with self._claim():
            await self._apply_selection()
            self.turn, self._compacting = turn, True
            try:
                params = p.ThreadCompactStartParams(thread_id=self.id)
                await finish(self._start("thread/compact/start", params, None))
            except BaseException:
                if turn.id:
                    await turn.leave()
                turn.end(None)
                raise
            finally:
                self._compacting = False
        return turn

    async def start_other(self, method: str, params: Any, timeout: float | None) -> Any:
        """Work that runs as a turn, such as a review."""
        async with self._claim():
            await self._apply_selection()
            return await finish(self._start(method, params, timeout))

    async def call_on_selection(self, method: str, params: Any, timeout: float | None) -> Any:
        """A request that may start work by itself, or make Codex report the thread's pair."""
        if self.is_working:
            return await self.server.call(method, params, timeout)
        async with self._claim():
            await self._apply_selection()
            return await self.server.call(method, params, timeout)

    async def update_settings(
        self, params: p.ThreadSettingsUpdateParams, timeout: float | None
    ) -> Any:
        selector = self.selector.preferring(params.model, params.effort)
        async with self._claim():
            return await finish(self._update(params, selector, timeout))

    async def interrupt(self) -> None:
        """Stop whatever it is doing, also work that is only about to start."""
        async with self._starting:
            if self.turn and not self.turn.done:
                await self.turn.interrupt()
            elif not self.server.connection.error and self.server.threads.get(self.id) is self:
                await self.server.activity.stop(self.id)

    async def detach(self, method: str, params: Any, timeout: float | None = None) -> Any:
        """Stop its work, then send the request that takes it away."""
        self._closed = True
        try:
            await self.interrupt()
            response = await self.server.call(method, params, timeout)
        except RpcError:
            self._closed = False
            raise
        if self.server.threads.get(self.id) is self:
            del self.server.threads[self.id]
        return response

    async def close(self) -> None:
        if self.is_attached:
            params = p.ThreadUnsubscribeParams(thread_id=self.id)
            await finish(self.detach("thread/unsubscribe", params))

    def on_attached(self) -> None:
        self.reconciler.attach(self.attachment.evidence)

    def on_end(self, error: CodexError) -> None:
        if self.turn:
            self.turn.end(error)

    def on_notification(
        self, method: str, params: Json, lines: list[bytes], spent: Usage | None
    ) -> None:
        turn = self.turn
        if method not in _LIFECYCLE:
            if turn:
                turn.on_notification(method, params, lines, spent)
            return
        if method == "thread/settings/updated":
            self.reconciler.notify(parse_settings(params, self.attachment.policy))
        if turn and not turn.done:
            turn.on_notification(method, params, lines, None)
            if self._compacting and method == "turn/started" and not turn.id:
                turn.identify(str(wire.turn_id_in(params)))
            if turn.done:
                self.reconciler.complete()

    @asynccontextmanager
    async def _claim(self) -> AsyncIterator[None]:
        """The right to start a turn. Sent during another, `turn/start` would steer that."""
        if self.turn and not self.turn.done:
            await asyncio.sleep(0.01)  # A stream that was just left is about to stop its turn.
        if self.turn and self.turn.stopping:
            await asyncio.wait([self.turn.stopping])
        if self._closed:
            message = "This thread was closed, or resumed anew. Use what `resume_thread` gives."
            raise CodexError("CODEX_CLOSED", message)
        if self.is_working and not self.server.connection.error:
            message = "The thread has a turn running. Wait for it, steer it or interrupt it."
            raise CodexError("CODEX_THREAD_BUSY", message)
        async with self._starting:
            yield

    async def _send(
        self, params: p.TurnStartParams, pair: Pair, turn: TurnState, timeout: float | None
    ) -> p.TurnStartResponse:
        def admit() -> None:
            self.reconciler.admit(pair)
            self.turn = turn

        def refuse() -> None:
            self.reconciler.refuse()
            self.turn = None

        def accept(result: object) -> p.TurnStartResponse:
            response: p.TurnStartResponse = wire.decode_response("turn/start", result)
            if not response.turn.id:
                raise CodexError("CODEX_PROTOCOL_ERROR", "The answer to turn/start names no turn.")
            self.reconciler.accept()
            turn.identify(response.turn.id)
            if turn.done:
                self.reconciler.complete()
            return response

        connection = self.server.connection
        exchange = Exchange("turn/start", wire.encode(params), accept, admit, refuse)
        wire.prepare_soon("TurnStartResponse", "Turn", "ThreadItemAgentMessage")
        response: p.TurnStartResponse = await connection.request(exchange, timeout)
        tree = connection.transport.tree.variable
        await connection.checkpoint(
            Checkpoint("turn-accepted", tree, "turn/start", self.id, turn.id, *pair)
        )
        self.reconciler.checkpoint()
        return response

    async def _start(self, method: str, params: Any, timeout: float | None) -> Any:
        activity = self.server.activity
        before = activity.latest.get(self.id)
        response = await self.server.call(method, params, timeout)
        await activity.until(lambda: activity.latest.get(self.id) != before, "start the turn")
        return response

    async def _apply_selection(self) -> None:
        """Work that carries no pair runs on the last turn's, and before any turn on no effort."""
        self.server.shared.quarantine.check()
        if self.reconciler.observed != self.selector.pair:
            params = p.ThreadSettingsUpdateParams(thread_id=self.id)
            await finish(self._update(params, self.selector, None))

    async def _update(
        self, params: p.ThreadSettingsUpdateParams, selector: Selector, timeout: float | None
    ) -> Any:
        """To the reconciler, this is a turn that ends as soon as it is accepted."""
        reconciler, pair = self.reconciler, selector.pair
        reconciler.admit(pair)
        try:
            request = params.model_copy(update=pair._asdict())
            response = await self.server.call("thread/settings/update", request, timeout)
        except CodexError as error:
            if error.code != "CODEX_RPC_TIMEOUT":  # Then it may yet take effect.
                reconciler.refuse()
            raise
        self.selector = selector
        reconciler.accept()
        reconciler.checkpoint()
        reconciler.complete()
        # Its notification follows the answer, and would match nothing after one more update.
        await self.server.activity.until(lambda: reconciler.observed == pair, "apply the settings")
        return response
