"""Answering Codex's own requests. With no working handler, the answer is no."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any, cast

from codex_contracts.methods import HANDLER_KEYS, SERVER_REQUESTS
from codex_kitchen.client import wire
from codex_kitchen.client.diagnosis import METHOD_NOT_FOUND
from codex_kitchen.client.errors import invalid
from codex_kitchen.client.wire import Json
from codex_kitchen.tasks import call_back
lazy from codex_contracts.api import Handlers

_DENIED = {"decision": {"denied": {"rejection": "Nobody approved this."}}}
REFUSALS: Mapping[str, Json] = {
    "item/commandExecution/requestApproval": {"decision": "decline"},
    "item/fileChange/requestApproval": {"decision": "decline"},
    "item/permissions/requestApproval": {"permissions": {}},
    "item/tool/requestUserInput": {"answers": {}},
    "mcpServer/elicitation/request": {"action": "decline"},
    "applyPatchApproval": _DENIED,
    "execCommandApproval": _DENIED,
}


def check_handlers(handlers: Handlers) -> None:
    if unknown := handlers.keys() - HANDLER_KEYS.values():
        known = ", ".join(HANDLER_KEYS.values())
        message = f"Codex sends no request {min(unknown)!r}. The handlers are {known}."
        raise invalid(message)


async def answer(request: Json, handlers: Handlers) -> Json:
    method = request["method"]
    reply = {"id": request["id"]}
    if handler := handlers.get(HANDLER_KEYS.get(method, "")):
        try:
            result = await _call(cast(Callable[[Any], Any], handler), method, request.get("params"))
            return reply | {"result": result}
        except BaseException:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            logging.getLogger("codex_kitchen").exception("The handler of %s failed", method)
    if method in REFUSALS:
        return reply | {"result": REFUSALS[method]}
    return reply | {"error": {"code": METHOD_NOT_FOUND, "message": f"Cannot answer {method}."}}


async def _call(handler: Callable[[Any], Any], method: str, raw_params: object) -> Any:
    types = SERVER_REQUESTS[method]
    params = wire.decode(types.params, raw_params, method)
    response = await call_back(lambda: handler(params))
    return wire.decode(types.response, response, "The handler's answer").to_wire()
