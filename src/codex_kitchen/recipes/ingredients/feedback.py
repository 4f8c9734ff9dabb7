"""What a caller is told when an ingredient did not become what they asked for. No I/O."""

from collections.abc import Iterable, Mapping

from codex_contracts.ingredients import FIXED_AT_START, REGISTRY, SERVER_AUTHORITATIVE_INGREDIENTS
from codex_kitchen import paths
from codex_kitchen.documents.findings import did_you_mean, listed
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.ingredients.authority import (
    Server,
    ServerValue,
    Values,
    authoritative_among,
    known_ingredients,
)
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.values import brief

_MOST_LISTED = 20
_CONFIG_FILE = paths.PROJECT_FOLDER / "config.yaml"
_LATER_STEPS = " lock_ingredients changes it for the steps that have not been reached."
_DISPATCH = "set by the dispatch runtime; not user-configurable"


class LockRefused(BadInput):
    """`str()` of it is the envelope's `error`. It is not retriable."""

    def __init__(self, keys: list[str]) -> None:
        super().__init__(f"Cannot lock server-authoritative ingredients: {', '.join(keys)}.")
        self.keys = keys
        self.user_visible_message = _lock_message(keys)


def check_lockable(names: Iterable[str]) -> None:
    """Raise `LockRefused` if any name is server-authoritative. Call it before changing a lock."""
    if keys := authoritative_among(names):
        raise LockRefused(keys)


def override_warnings(
    recipe: Recipe | None,
    overrides: Values,
    server: Server,
    locks: Values | None = None,
    running: Mapping[str, Values] | None = None,
) -> list[str]:
    """One warning for each thing that was asked for and did not take effect, on any surface.

    `running` has the `starting_values` of each unfinished pipeline, by its id.
    """
    locks, running = locks or {}, running or {}
    known = known_ingredients(recipe) if recipe else set()
    warnings = []
    for name, value in overrides.items():
        if name in server:
            remedy = _remedy(name, server[name], "call open_kitchen again")
            warnings.append(
                f"`{name}` is server-authoritative, so {brief(value)} was ignored. "
                f"{_winner(server[name])} {remedy}"
            )
        elif not known:
            warnings.append(f"{brief(name)} was ignored: give it with the name of a recipe.")
        elif name not in known:
            warnings.append(_unknown(name, known, ", so it was ignored"))
        elif locks.get(name, value) != value:
            warnings.append(
                f"`{name}` is locked to {brief(locks[name])}, so the override {brief(value)} has "
                f'no effect. To lift the lock, call lock_ingredients(unlock=["{name}"]).'
            )
        elif name not in locks:
            remedy = "" if name in FIXED_AT_START else _LATER_STEPS
            warnings += [late + remedy for late in _too_late(name, value, running)]
    for name, each in server.items():
        if name in FIXED_AT_START and REGISTRY[name].config:
            warnings += _too_late(name, each.value, running)
    return warnings


def lock_warnings(
    recipes: Iterable[Recipe], locks: Values, running: Mapping[str, Values] | None = None
) -> list[str]:
    """The locks that name no ingredient, or that came too late for a running pipeline."""
    known = known_ingredients(*recipes)
    warnings = []
    for name, value in locks.items():
        if known and name not in known:
            warnings.append(_unknown(name, known, ", so its lock has no effect"))
        elif name in FIXED_AT_START:
            warnings += _too_late(name, value, running or {})
    return warnings


def check_command_line(recipe: Recipe, overrides: Values, server: Server, by: str = "`-i`") -> None:
    """Refuse each `-i` that could not take effect: nothing is running yet, so nothing is lost."""
    known = known_ingredients(recipe)
    faults = [
        f"`{name}` is server-authoritative, so {by} cannot set it. {_winner(server[name])} "
        + _remedy(name, server[name], "run the command again")
        for name in authoritative_among(overrides)
    ]
    faults += [_unknown(name, known, "") for name in overrides if name not in known]
    if faults:
        raise BadInput("\n".join(faults))


def _winner(winner: ServerValue) -> str:
    return f"Its value is {brief(winner.value)}, from {winner.source}."


def _remedy(name: str, winner: ServerValue, then: str) -> str:
    entry = REGISTRY[name]
    if not entry.config:
        return f"It is {_DISPATCH}."
    remedy = f"To change it, set {entry.config} in {_CONFIG_FILE} and {then}."
    if winner.from_variable:
        remedy += f" {winner.source} outranks that file, so it must be unset first."
    if entry.manual_alternative:
        remedy += f" By hand: {entry.manual_alternative}."
    return remedy


def _unknown(name: str, known: set[str], consequence: str) -> str:
    settable = known - SERVER_AUTHORITATIVE_INGREDIENTS
    hint = did_you_mean(name, known) or f"It has {listed(sorted(settable)[:_MOST_LISTED])}."
    return f"The recipe has no ingredient {brief(name)}{consequence}. {hint}"


def _too_late(name: str, value: str, running: Mapping[str, Values]) -> list[str]:
    return [
        f"`{name}` is now {brief(value)}, too late for the running pipeline {pipeline_id}, which "
        f"keeps {brief(started.get(name, ''))}. The next pipeline gets the new value."
        for pipeline_id, started in running.items()
        if started.get(name, "") != value
    ]


def _lock_message(keys: list[str]) -> str:
    entries = {key: REGISTRY[key] for key in keys}
    sentences = [
        "The running pipeline is not affected: continue.",
        f"Nothing in this call was locked or unlocked, because of {listed(keys)}; "
        "send any other keys again on their own.",
    ]
    for key, entry in entries.items():
        control = f"controlled by config {entry.config}" if entry.config else _DISPATCH
        sentences.append(f"`{key}` is {control}.")
    if configured := [key for key, entry in entries.items() if entry.config]:
        sentences.append(f"After an edit of {_CONFIG_FILE}, open_kitchen picks the value up.")
        if fixed := [key for key in configured if key in FIXED_AT_START]:
            sentences.append(f"A pipeline that has started keeps its {listed(fixed)}.")
    for key, entry in entries.items():
        if entry.manual_alternative:
            sentences.append(f"In place of `{key}`, by hand: {entry.manual_alternative}.")
    return " ".join(sentences)
