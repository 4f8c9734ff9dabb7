"""Keeping credentials and bulk out of what Temporal stores. A worker's journal has it all."""

import json
from typing import Any, cast

from codex_contracts.results import Dispatch
from codex_kitchen import redaction
from codex_kitchen.redaction import Secrets

MAX_TEXT = 8_000
# Temporal warns of a payload at 512 KiB, and refuses one at 2 MiB.
MAX_RESULT_BYTES = 256 * 1024


def redacted(text: str, secrets: Secrets) -> str:
    """Stricter than for the journal, since others can read Temporal: even a word goes."""
    text = redaction.without_logins(redaction.redacted(text, secrets))
    for word in filter(redaction.is_word, secrets):
        text = text.replace(word, redaction.MARK)
    if len(text) <= MAX_TEXT:
        return text
    return f"{text[: MAX_TEXT // 2]} […] {text[-MAX_TEXT // 2 :]}"


def for_history(dispatch: Dispatch, secrets: Secrets) -> Dispatch:
    # A word that the entry uses is in the history already, and blanking it would point it out.
    asked = " ".join(dispatch["ingredients"].values()).lower()
    secrets = {
        s: why for s, why in secrets.items() if not (redaction.is_word(s) and s.lower() in asked)
    }

    def clean(value: Any) -> Any:
        return redaction.each_text(value, lambda text: redacted(text, secrets))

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
