"""Counting tokens, and following the limits on them."""

import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from typing import Any

from codex_contracts import protocol as p

# Seconds by which the provider's clock may differ from this host's.
_CLOCK_SKEW = 60


@dataclass(frozen=True, slots=True)
class Usage:
    """Cached tokens are among the input tokens, and reasoning tokens among the output tokens."""

    input_tokens: int = 0
    cached_input_tokens: int = 0
    output_tokens: int = 0
    reasoning_output_tokens: int = 0
    total_tokens: int = 0

    @property
    def uncached_tokens(self) -> int:
        """The total less cached input, which is the figure that Codex shows."""
        return max(self.total_tokens - self.cached_input_tokens, 0)

    def __add__(self, other: Usage) -> Usage:
        return Usage(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other: Usage) -> Usage:
        return Usage(*(a - b for a, b in zip(astuple(self), astuple(other), strict=True)))


class UsageMeter:
    """Turns one connection's usage notifications into what was newly spent."""

    def __init__(self) -> None:
        self._totals: dict[str, p.TokenUsageBreakdown] = {}

    def spent(self, update: p.ThreadTokenUsageUpdatedNotification) -> Usage:
        total, last = update.token_usage.total, update.token_usage.last
        # Codex repeats an update when the rate limits change, and reports a full context
        # window as a total with no input or output.
        repeated = self._totals.get(update.thread_id) == total
        self._totals[update.thread_id] = total
        if repeated or not (last.input_tokens or last.output_tokens):
            return Usage()
        return Usage(*(getattr(last, name) for name in Usage.__dataclass_fields__))


class RateLimits:
    """The account's rate-limit windows. An update may leave any of them out, so they are merged.

    An update comes with every response of the model, so it is read without building its models.
    """

    def __init__(self) -> None:
        # By limit, then by window: when it resets if it is full, and otherwise None.
        self._full_until: dict[object, dict[str, float | None]] = {}
        self._latest_limit: object = None

    def merge(self, update: Any) -> None:
        with suppress(AttributeError, KeyError, TypeError, ValueError):  # It fits no schema.
            limit = update["rateLimits"]
            windows = self._full_until.setdefault(limit.get("limitId"), {})
            self._latest_limit = limit.get("limitId")
            for name in ("primary", "secondary"):
                if window := limit.get(name):
                    is_full = window["usedPercent"] >= 100 and window.get("resetsAt")
                    windows[name] = float(window["resetsAt"]) if is_full else None

    @property
    def resets_at(self) -> float | None:
        """When all the full windows of the limit that was last reported will have reset."""
        resets = filter(None, self._full_until.get(self._latest_limit, {}).values())
        latest = max(resets, default=0)
        return latest if latest > time.time() - _CLOCK_SKEW else None
