"""Deals the definitions out into modules, so that importing one loads little that it can spare."""

import re
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from codegen.frame import BuildError
from codegen.protocol.methods import Method, snake
from codegen.protocol.plan import Definition
from codex_kitchen.client.schema.bundle import MESSAGES
from codex_kitchen.client.schema.shapes import Object, references

# What every program that runs a turn sends or receives.
_CORE = {
    "item/agentMessage/delta",
    "item/completed",
    "item/started",
    "thread/start",
    "thread/started",
    "thread/status/changed",
    "thread/tokenUsage/updated",
    "turn/completed",
    "turn/start",
    "turn/started",
}

Graph = Mapping[str, list[str]]


def modules(
    definitions: Mapping[str, Definition], methods: Iterable[Method]
) -> dict[str, list[str]]:
    """The names in each module, every one after those that it uses.

    A definition that one topic uses lives in that topic's module. One that several use lives with
    the others that exactly those topics use, so imports cannot form a cycle.
    """
    uses = {name: sorted(set(references(d.shape))) for name, d in definitions.items()}
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        cycle = " -> ".join(error.args[1])
        raise BuildError(f"Recursive protocol types are not supported: {cycle}.") from error

    topics: dict[str, set[str]] = {name: set() for name in uses}
    for method in methods:
        for name in _reached(filter(None, (method.envelope, method.response)), uses):
            topics[name].add(_topic(method.name))
    for name in [name for name in uses if not topics[name] and name not in MESSAGES]:
        framing = "JSONRPC" in name or name.removeprefix("Unknown") in MESSAGES
        for reached in _reached([name], uses):
            topics[reached].add("jsonrpc" if framing else "other")

    groups: dict[tuple[str, ...], list[str]] = {}
    has_classes: set[str] = set()
    for name in order:
        if isinstance(definitions[name].shape, Object) or has_classes.intersection(uses[name]):
            has_classes.add(name)
        users = tuple(sorted(topics[name])) or ("messages",)
        cheap = len(users) > 1 and name not in has_classes
        groups.setdefault(("values",) if cheap else users, []).append(name)
    return {
        users[0] if len(users) == 1 else _shared_name(names, uses): _reached(
            sorted(names), uses, names
        )
        for users, names in groups.items()
    }


def _topic(method: str) -> str:
    if method in _CORE:
        return "core"
    parts = method.split("/")
    if len(parts) == 1 or re.match("windows", method):
        return {"initialize": "initialize", "initialized": "initialize"}.get(
            method, "other_methods"
        )
    return snake(parts[0])


def _shared_name(names: list[str], uses: Graph) -> str:
    return "shared_" + snake(
        max(sorted(names), key=lambda name: len(_reached([name], uses, names)))
    )


def _reached(roots: Iterable[str], uses: Graph, within: Iterable[str] | None = None) -> list[str]:
    """The roots and all that they use, each after what it uses."""
    allowed = uses.keys() if within is None else set(within)
    found: dict[str, None] = {}

    def visit(name: str) -> None:
        if name not in found and name in allowed:
            for used in uses[name]:
                visit(used)
            found[name] = None

    for root in roots:
        visit(root)
    return list(found)
