"""Counting tokens."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from codex_contracts import protocol as p


@dataclass(frozen=True, slots=True)
class Usage:
    """Cached tokens are among the input tokens, and reasoning tokens among the output tokens."""

    input_tokens: int = 0
    cached_input_tokens: int = 0
    output_tokens: int = 0
    reasoning_output_tokens: int = 0
    total_tokens: int = 0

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
