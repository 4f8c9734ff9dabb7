"""What a run may spend. It is kept in the journal, so a resume cannot lose it."""

from collections.abc import Mapping
from typing import Any

from codex_kitchen.config.settings import Settings

# For "tokens" and "seconds": the `limit`, where 0 is none, and what the config said then.
Budget = Mapping[str, Any]
FLEET_HAS_SPENT = "Its fleet has spent its tokens."


def revised(
    budget: Budget, settings: Settings, asked: Mapping[str, float | None]
) -> dict[str, Any]:
    """A limit changes only when it is asked for, or when the config has been set to another."""
    result = {}
    for kind in ("tokens", "seconds"):
        path = f"budget.{kind}"
        entry = dict(budget.get(kind) or {"limit": 0, "config": None})
        if path in settings.sources and settings.value(path) != entry["config"]:
            entry = {"limit": settings.value(path), "config": settings.value(path)}
        if asked.get(kind) is not None:
            entry["limit"] = asked[kind]
        result[kind] = entry
    return result


def overspent(budget: Budget, **spent: float) -> str:
    """A sentence on the first limit that has been reached, or ""."""
    for kind, amount in spent.items():
        if 0 < (limit := budget[kind]["limit"]) <= amount:
            return (
                f"It has spent {amount:,.0f} {kind} of a budget of {limit:,.10g}. "
                f"Raise `budget.{kind}` in the config, or resume with `--max-{kind}`."
            )
    return ""
