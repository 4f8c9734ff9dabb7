"""Between JSON and the generated models. Pydantic is not imported until one is needed."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

lazy from pydantic import TypeAdapter, ValidationError

from codex_contracts import protocol as p
from codex_contracts.methods import CLIENT_METHODS, NOTIFICATIONS
from codex_kitchen.client.errors import CodexError, invalid

Json = dict[str, Any]
# A method, and the whole lines of one or more notifications in a row that have it.
Frame = tuple[str, list[bytes]]
# Codex drops a line that nests 128 deep, with no answer.
MAX_DEPTH = 100


@cache
def adapter(definition: str | None) -> TypeAdapter[Any]:
    annotation: Any = getattr(p, definition) if definition else Any
    if isinstance(annotation, type) and issubclass(annotation, p.ProtocolModel):
        annotation.model_rebuild()  # The adapter then shares the model's validator.
    built = TypeAdapter[Any](annotation)
    built.rebuild()
    return built


def prepare_soon(*definitions: str | None) -> None:
    """Build models once the request in hand has been written, while Codex works on it."""
    for definition in definitions:
        asyncio.get_running_loop().call_later(0.001, adapter, definition)


def encode(params: p.ProtocolModel) -> Json:
    try:
        encoded = params.to_wire()
    except ValueError as error:
        raise invalid(f"The request cannot be written as JSON: {error}") from error
    level: list[Any] = [encoded]
    for _ in range(MAX_DEPTH):
        nested = [each.values() if type(each) is dict else each for each in level]
        level = [value for values in nested for value in values if type(value) in (dict, list)]
        if not level:
            return encoded
    raise invalid(f"The request nests more than {MAX_DEPTH} levels deep. Flatten it.")


def turn_id_in(params: Json) -> object:
    turn = params.get("turn")
    return turn.get("id") if isinstance(turn, dict) else params.get("turnId")


def decode(definition: str | None, value: object, what: str) -> Any:
    try:
        return adapter(definition).validate_python(value)
    except ValueError as error:
        message = f"{what} does not fit Codex's schema: {summary(error)}"
        raise CodexError("CODEX_UNDECODABLE", message) from error


def decode_response(method: str, result: object) -> Any:
    return decode(CLIENT_METHODS[method].response, result, f"The answer to {method}")


def decode_notifications(frames: Iterable[Frame]) -> Iterator[p.ServerNotification]:
    """One that does not fit its schema comes as an `UnknownServerNotification`."""
    for method, lines in frames:
        decoder = _decoder(method if method in NOTIFICATIONS else None)
        for line in lines:
            try:
                notification = decoder(line)
            except ValueError:
                notification = _decoder(None)(line)
            yield notification


@cache
def _decoder(method: str | None) -> Callable[[bytes], Any]:
    model = getattr(p, NOTIFICATIONS[method].envelope) if method else p.UnknownServerNotification
    model.model_rebuild()
    validate: Callable[[bytes], Any] = model.__pydantic_validator__.validate_json
    return validate


def summary(error: ValueError) -> str:
    """The first faults of a validation error, without the values, which may be huge or secret."""
    if not isinstance(error, ValidationError):
        return f"{error}."
    faults = (
        f"{'.'.join(map(str, fault['loc'])) or 'the value'}: {fault['msg']}"
        for fault in error.errors()[:3]
    )
    return f"{'; '.join(faults)}."
