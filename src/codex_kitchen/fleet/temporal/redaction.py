"""Keeping credentials and bulk out of what Temporal stores. A worker's journal has it all."""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from codex_contracts.results import Dispatch
from codex_kitchen.engine.repository.programs import without_credentials

MAX_TEXT = 8_000
# Temporal warns of a payload at 512 KiB, and refuses one at 2 MiB.
MAX_RESULT_BYTES = 256 * 1024

_SECRET_NAME = re.compile(r"TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(^|_|API)KEY($|_)", re.I)
_SHORTEST_SECRET = 8
_PASSWORD = re.compile(r"(://[^/\s:@]*):[^/\s]*@")


def without_secrets_in_urls(text: str) -> str:
    """A user's name stays where it is no token, since SSH needs it."""
    return _PASSWORD.sub(r"\1@", without_credentials(text))


def secrets_in(environment: Mapping[str, str]) -> list[str]:
    """The values of the variables that are named like secrets, and Codex's login."""
    found = [value for name, value in environment.items() if _SECRET_NAME.search(name)]
    home = Path(environment.get("CODEX_HOME") or Path.home() / ".codex")
    with suppress(OSError, ValueError):
        _each_text(json.loads((home / "auth.json").read_bytes()), found.append)
    return sorted({each for each in found if len(each) >= _SHORTEST_SECRET}, key=len, reverse=True)


def redacted(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[redacted]")
    text = without_secrets_in_urls(text)
    return (
        text if len(text) <= MAX_TEXT else f"{text[: MAX_TEXT // 2]} […] {text[-MAX_TEXT // 2 :]}"
    )


def for_history(dispatch: Dispatch, secrets: list[str]) -> Dispatch:
    def clean(value: Any) -> Any:
        return _each_text(value, lambda text: redacted(text, secrets))

    # Ids and statuses must arrive as they are, whatever a variable happens to hold.
    result = cast(Dispatch, dict(dispatch))
    for key in ("message", "holdings", "ingredients", "context"):
        result[key] = clean(result[key])
    result["steps"] = [{**step, "error": clean(step["error"])} for step in result["steps"]]
    if len(json.dumps(result)) > MAX_RESULT_BYTES:
        steps = [step.copy() for step in result["steps"][-100:]]
        for step in steps:
            step["error"] = step["error"][:200]
        note = " Its context and earlier steps are too large for Temporal: see its worker."
        message = result["message"] + note
        result.update({"ingredients": {}, "context": {}, "steps": steps, "message": message})
    return result


def _each_text(value: Any, change: Callable[[str], object]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change(key): _each_text(each, change) for key, each in value.items()}
    return [_each_text(each, change) for each in value] if isinstance(value, list) else value
