"""JSON-RPC with one Codex process: deadlines, unknown outcomes and containment."""

import asyncio
import inspect
import itertools
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from pydantic_core import from_json, to_json

from codex_contracts.methods import STATE_CHANGING
from codex_kitchen.client import diagnosis, wire
from codex_kitchen.client.errors import CodexError, closed
from codex_kitchen.client.rpc import deltas
from codex_kitchen.client.rpc.transport import Transport
from codex_kitchen.client.safety.checkpoints import Checkpoint, CheckpointSink
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.client.wire import Json
from codex_kitchen.deadlines import Deadline, Expired
from codex_kitchen.tasks import finish

# They only stop work, so neither a quarantine nor a failing checkpoint sink holds them back.
_STOPPING = frozenset({"turn/interrupt", "thread/backgroundTerminals/clean"})


class Listener(Protocol):
    """Called in wire order. A `CodexError` from the first contains the connection."""

    def on_notification(self, method: str, params: Any, lines: list[bytes]) -> None:
        """`lines` is its own, and those of any deltas after it that differ only in their text."""

    def on_request(self, message: Json) -> None: ...
    def on_end(self, error: CodexError) -> None: ...


class RpcError(CodexError):
    """Codex answered a request with an error."""

    def __init__(self, method: str, error: Json) -> None:
        cause = diagnosis.of_refusal(method, error["code"], error["message"])
        message = diagnosis.with_remedy(f"Codex refused {method}: {error['message']}", cause)
        super().__init__("CODEX_RPC_ERROR", message, cause)
        self.rpc_code: int = error["code"]
        self.data: Any = error.get("data")


@dataclass
class Exchange:
    """One request. Its hooks run in wire order, between the messages around them."""

    method: str
    params: Json | None
    # From the result to what the caller gets. By default, the generated response type.
    on_result: Callable[[Any], Any] | None = None
    on_write: Callable[[], None] = lambda: None
    on_refusal: Callable[[], None] = lambda: None


class Connection:
    def __init__(
        self,
        listener: Listener,
        quarantine: Quarantine,
        sink: CheckpointSink | None,
        timeout: float,
    ) -> None:
        self.transport = Transport(self._on_lines, self._on_lost)
        self.timeout = timeout
        # Why nothing more is sent. It is never unset.
        self.error: CodexError | None = None
        self._listener = listener
        self._quarantine = quarantine
        self._sink = sink
        self._ids = itertools.count(1)
        self._pending: dict[int, tuple[Exchange, asyncio.Future[Any]]] = {}
        self._changed_state = False
        self._closing = False
        self._ending: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return not (self.error or self._closing)

    async def request(self, exchange: Exchange, timeout: float | None = None) -> Any:
        """Send it once. Cancelling a state-changing request first waits for its answer."""
        if _changes_state(exchange):
            await self._declare_intent(exchange)
        number = await self._write(exchange)
        answer = asyncio.get_running_loop().create_future()
        self._pending[number] = exchange, answer
        deadline = Deadline(self.timeout if timeout is None else timeout)
        deadline.watch(answer, partial(self._on_silence, number))
        try:
            outcome = await (finish(answer) if _changes_state(exchange) else asyncio.shield(answer))
        finally:
            if not answer.done():
                self._settle(number, None)
        if self.error and self.error.quarantined:
            raise await self._ended()
        if isinstance(outcome, CodexError):
            raise outcome
        return outcome

    def send(self, message: Json) -> None:
        """A notification or an answer, which expects nothing back."""
        if not self.error:
            self.transport.write(to_json(message))

    async def checkpoint(self, checkpoint: Checkpoint) -> None:
        """Record what Codex has done. If that fails, nobody could account for it later."""
        try:
            await self._to_sink(checkpoint)
        except Exception as error:
            message = f"The {checkpoint.kind} checkpoint failed: {error!r}."
            self.contain(CodexError("CODEX_CHECKPOINT_FAILED", message))
        if self.error and self.error.quarantined:
            raise await self._ended()

    def contain(self, cause: CodexError) -> None:
        """Stop for good at a departure. Before any state-changing request, it is ordinary."""
        if self.error and self.error.quarantined:
            return
        self._end(self._quarantine.record(cause) if self._changed_state else cause)

    async def close(self, patience: float | None = None) -> None:
        """End it once no state-changing request is due, or after `patience` seconds."""
        self._closing = True
        if due := [answer for each, answer in self._pending.values() if _changes_state(each)]:
            await asyncio.wait(due, timeout=patience)
        if not self.error:
            self._on_lost(closed())
        await self._ended()

    async def _declare_intent(self, exchange: Exchange) -> None:
        method, params = exchange.method, exchange.params or {}
        if method not in _STOPPING:
            self._quarantine.check()
        intent = Checkpoint("intent", self.transport.tree.variable, method, params.get("threadId"))
        try:
            if self.is_open:
                await self._to_sink(intent)
        except Exception as error:
            if method not in _STOPPING:
                raise _not_sent(method, f"Its intent could not be recorded: {error!r}.") from error

    async def _to_sink(self, checkpoint: Checkpoint) -> None:
        if self._sink and inspect.isawaitable(pending := self._sink(checkpoint)):
            await Deadline(self.timeout).supervise(pending)

    async def _write(self, exchange: Exchange) -> int:
        """It yields to the loop only to fail, so no answer can come before it returns."""
        method, number = exchange.method, next(self._ids)
        if not self.is_open:
            cause = await self._ended() if self.error else closed()
            raise _not_sent(method, cause.message, cause)
        try:
            line = to_json({"id": number, "method": method, "params": exchange.params})
        except ValueError as error:
            raise _not_sent(method, f"It cannot be written as JSON: {error}") from error
        exchange.on_write()
        if not self.transport.write(line):
            exchange.on_refusal()
            await asyncio.sleep(0.05)  # For its last words.
            self.transport.connection_lost(None)
            cause = await self._ended()
            raise _not_sent(method, cause.message, cause)
        self._changed_state |= _changes_state(exchange)
        return number

    def _on_silence(self, number: int, expired: Expired) -> None:
        if self.error:
            return
        exchange, _ = self._pending[number]
        silence = f"Codex did not answer {exchange.method} in {expired.seconds:g} s."
        silence += self.transport.last_words
        if _changes_state(exchange):
            self._end(_unknown(exchange.method, silence))
        else:
            self._settle(number, CodexError("CODEX_RPC_TIMEOUT", silence))

    def _settle(self, number: int, outcome: object) -> None:
        self._pending.pop(number)[1].set_result(outcome)

    def _on_lines(self, lines: list[bytes]) -> None:
        position = 0
        try:
            while position < len(lines) and not self.error:
                position = self._dispatch(lines, position)
        except CodexError as error:
            self.contain(error)

    def _dispatch(self, lines: list[bytes], position: int) -> int:
        """Hand on the message at `position`. Gives the position of the next."""
        line, end = lines[position], position + 1
        try:
            message = from_json(line)
        except ValueError:
            message = None
        if type(message) is not dict:
            if line.strip():
                raise _malformed(line)
        elif type(method := message.get("method")) is not str:
            self._on_answer(message, line)
        elif "id" in message:
            self._listener.on_request(message)
        else:
            end = deltas.end_of_run(method, lines, position)
            self._listener.on_notification(method, message.get("params"), lines[position:end])
        return end

    def _on_answer(self, message: Json, line: bytes) -> None:
        number = message.get("id", [])
        if not isinstance(number, int | str | None):
            raise _malformed(line)
        if type(number) is not int or number not in self._pending:
            return  # Too late, for a request that changed nothing.
        exchange, _ = self._pending[number]
        try:
            outcome = _outcome(exchange, message)
        except CodexError as error:
            if _changes_state(exchange):
                code = "CODEX_PROTOCOL_ERROR" if error.code == "CODEX_UNDECODABLE" else error.code
                raise CodexError(code, error.message) from error
            outcome = error
        self._settle(number, outcome)

    def _on_lost(self, cause: CodexError) -> None:
        if self.error:
            return
        due = [each.method for each, _ in self._pending.values() if _changes_state(each)]
        if cause.code == "CODEX_PROTOCOL_ERROR":
            self.contain(cause)
        elif due:
            self._end(_unknown(due[0], cause.message))
        else:
            self._end(cause)

    def _end(self, error: CodexError) -> None:
        """Send nothing more, and end the processes. Any that survive start a quarantine."""
        self.error = error
        self._ending = self._ending or asyncio.create_task(self._end_processes(error))

    async def _end_processes(self, error: CodexError) -> None:
        if not await self.transport.end(gently=error.code == "CODEX_CLOSED"):
            self.contain(_survived(error))
        error = self.error or error
        for number in list(self._pending):
            self._settle(number, error)
        self._listener.on_end(error)

    async def _ended(self) -> CodexError:
        """The reason, once the processes have been dealt with."""
        assert self._ending
        await finish(self._ending)
        assert self.error
        return self.error


def _outcome(exchange: Exchange, message: Json) -> Any:
    method = exchange.method
    if ("result" in message) == ("error" in message):
        raise CodexError("CODEX_UNDECODABLE", f"The answer to {method} has no single outcome.")
    if "error" in message:
        wire.decode("JSONRPCErrorError", message["error"], f"The refusal of {method}")
        exchange.on_refusal()
        return RpcError(method, message["error"])
    if exchange.on_result:
        return exchange.on_result(message["result"])
    return wire.decode_response(method, message["result"])


def _changes_state(exchange: Exchange) -> bool:
    return exchange.method in STATE_CHANGING


def _not_sent(method: str, why: str, cause: CodexError | None = None) -> CodexError:
    message = f"{method} was not sent. {why}"
    if cause is None:
        return CodexError("CODEX_RPC_NOT_SENT", message)
    return CodexError("CODEX_RPC_NOT_SENT", message, cause.diagnosis, quarantined=cause.quarantined)


def _unknown(method: str, why: str) -> CodexError:
    message = f"Nobody can know whether {method} took effect. {why}"
    return CodexError("CODEX_RPC_OUTCOME_UNKNOWN", message)


def _survived(ending: CodexError) -> CodexError:
    message = "Some of the processes that Codex started could not be ended."
    if ending.code == "CODEX_RPC_OUTCOME_UNKNOWN":
        return CodexError(ending.code, f"{message} {ending.message}")
    return CodexError("CODEX_PROCESSES_SURVIVED", message)


def _malformed(line: bytes) -> CodexError:
    message = f"Codex sent a line that is no JSON-RPC message: {line[:100]!r}."
    return CodexError("CODEX_PROTOCOL_ERROR", message)
