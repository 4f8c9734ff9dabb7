"""Why a pipeline waits or is paused, in words for a terminal or a page."""

import time

# One that is not here reads well as it is, as in "for checks".
_WAITS = {
    "retry": "to try again",
    "outage": "for an outage to end",
    "rate_limit": "for a rate limit to end",
    "usage_limit": "for a usage limit to reset",
}
_PAUSES = {
    "confirm": "needs your answer",
    "unknown_outcome": "needs your decision",
    "budget": "out of budget",
    "usage_limit": "at a usage limit",
    "outage": "stopped by an outage",
    "no_wait": "told not to wait",
    "quarantine": "quarantined",
    "setup": "needs mending",
    "interrupt": "interrupted",
    "crash": "its runner died",
}


def wait_text(waiting_for: str, wakes_at: float) -> str:
    """As in "for a usage limit to reset, until 03:10:00"."""
    is_today = time.localtime(wakes_at)[:3] == time.localtime()[:3]
    until = time.strftime("%H:%M:%S" if is_today else "%Y-%m-%d %H:%M", time.localtime(wakes_at))
    return f"{_WAITS.get(waiting_for) or 'for ' + waiting_for.replace('_', ' ')}, until {until}"


def pause_text(paused_for: str) -> str:
    return _PAUSES.get(paused_for) or paused_for.replace("_", " ")
