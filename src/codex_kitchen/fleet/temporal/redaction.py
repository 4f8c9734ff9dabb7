"""Keeping credentials and bulk out of what Temporal stores. A worker's journal has it all."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from codex_contracts.results import Dispatch
from codex_kitchen.git.runners import without_credentials

MAX_TEXT = 8_000
# Temporal warns of a payload at 512 KiB, and refuses one at 2 MiB.
MAX_RESULT_BYTES = 256 * 1024

_SECRET_NAME = re.compile(
    r"TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|AUTHORIZ|(^|_|API)KEY($|_)", re.I
)
_SHORTEST_SECRET = 8
# A password such as `postgres` is also a word that people use.
_WORD = re.compile(r"[A-Za-z][a-z]{,11}")
# GitHub's and OpenAI's, which a keyring may hold in place of the environment.
_KEY = re.compile(r"\b(gh[pousr]_\w{36,}|github_pat_\w{36,}|sk-(?=[\w-]{0,80}[A-Z])[\w-]{32,})")
_PASSWORD = re.compile(r"(://[^/\s:@]*):[^/\s]*@")


# Each secret, and how to name it without giving it away.
Secrets = Mapping[str, str]


def without_secrets_in_urls(text: str) -> str:
    """A user's name stays where it is no token, since SSH needs it."""
    return _PASSWORD.sub(r"\1@", without_credentials(text))


def secrets_in(environment: Mapping[str, str]) -> Secrets:
    """The values of the variables that are named like secrets, and Codex's login."""
    found = {
        v: f"the value of {name}" for name, v in environment.items() if _SECRET_NAME.search(name)
    }
    home = Path(environment.get("CODEX_HOME") or Path.home() / ".codex")
    with suppress(OSError, ValueError):
        login = json.loads((home / "auth.json").read_bytes())
        found |= dict.fromkeys(_texts_in(login), "a part of Codex's login")
    longest_first = sorted(found, key=len, reverse=True)
    return {each: found[each] for each in longest_first if len(each) >= _SHORTEST_SECRET}


def credential_in(data: object, secrets: Secrets) -> str:
    """What JSON data has that must stay out of the history, or ""."""
    for text in _texts_in(data):
        for secret, origin in secrets.items():
            if _gives_away(text, secret):
                return origin
        if _KEY.search(text):
            return "an access token"
        if without_secrets_in_urls(text) != text:
            return "a login in a URL"
    return ""


def _gives_away(text: str, secret: str) -> bool:
    if secret not in text or not _WORD.fullmatch(secret):
        return secret in text
    labelled = rf"(?i:{_SECRET_NAME.pattern})\w{{,40}}(?:\s*[=:]| is)\W{{,4}}{secret}\b"
    return bool(re.search(labelled, text))


def redacted(text: str, secrets: Secrets) -> str:
    for secret in secrets:
        text = text.replace(secret, "[redacted]")
    text = without_secrets_in_urls(_KEY.sub("[redacted]", text))
    return (
        text if len(text) <= MAX_TEXT else f"{text[: MAX_TEXT // 2]} […] {text[-MAX_TEXT // 2 :]}"
    )


def for_history(dispatch: Dispatch, secrets: Secrets) -> Dispatch:
    # A word that the entry uses is in the history already, and blanking it would point it out.
    asked = " ".join(dispatch["ingredients"].values()).lower()
    secrets = {
        s: why for s, why in secrets.items() if not (_WORD.fullmatch(s) and s.lower() in asked)
    }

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


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {change(key): _each_text(each, change) for key, each in value.items()}
    return [_each_text(each, change) for each in value] if isinstance(value, list) else value
