"""Deals the definitions out into modules, so that importing one loads little that it can spare."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from codegen.frame import BuildError
from codegen.protocol.methods import Method, snake
from codegen.protocol.plan import Definition
from codex_kitchen.client.schema.bundle import MESSAGES
from codex_kitchen.client.schema.shapes import Object, references

# A method's topic is the first part of its name. These are set apart because most programs meet
# them, and should not load the rest of a large topic for it.
_BUSY = {
    "core": """
        initialize initialized thread/start thread/started thread/status/changed
        thread/tokenUsage/updated turn/start turn/started turn/completed
        item/started item/completed item/agentMessage/delta
    """,
    "setup": "account/read config/read model/list thread/settings/updated",
    "requirements": "configRequirements/read",
    "session": """
        account/rateLimits/updated configWarning deprecationNotice error
        item/commandExecution/outputDelta item/reasoning/summaryPartAdded
        item/reasoning/summaryTextDelta mcpServer/startupStatus/updated
        remoteControl/status/changed serverRequest/resolved thread/backgroundTerminals/clean
        thread/read thread/readState/changed thread/unsubscribe turn/diff/updated turn/interrupt
        warning
    """,
    "resuming": "thread/fork thread/resume thread/turns/list",
}
# A topic with fewer methods, or a shared module with fewer classes, is not worth a file.
_FEW = 5

Graph = Mapping[str, list[str]]


def modules(
    definitions: Mapping[str, Definition], methods: Sequence[Method]
) -> dict[str, list[str]]:
    """The names in each module, every one after those that it uses.

    A definition that one topic uses lives in that topic's module. One that several use lives with
    the others that exactly those topics use, so imports cannot form a cycle.
    """
    uses = {name: sorted(set(references(d.shape))) for name, d in definitions.items()}
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        cycle = " -> ".join(error.args[1])
        raise BuildError(f"Recursive protocol types are not supported: {cycle}.") from error

    groups: dict[frozenset[str], list[str]] = {}
    for name, topics in _users(uses, methods).items():
        groups.setdefault(frozenset(topics or ["messages"]), []).append(name)
    classes = {name for name, d in definitions.items() if isinstance(d.shape, Object)}
    dealt: dict[str, list[str]] = {"common": []}
    # The most widely used first, as a group uses only those that more topics use.
    for users, names in sorted(groups.items(), key=lambda group: -len(group[0])):
        if len(users) == 1:
            dealt[min(users)] = names
            continue
        for name in names:
            if classes.isdisjoint(_reached([name], uses)):
                dealt["common"].append(name)
        rest = [name for name in names if name not in dealt["common"]]
        alone = set(_reached(rest, uses)) <= {*dealt["common"], *rest}
        if alone and len(classes.intersection(rest)) < _FEW:
            dealt["common"] += rest
        else:
            chief = max(rest, key=lambda name: len(_reached([name], uses, rest)))
            dealt[f"shared_{snake(chief)}"] = rest
    return {module: _reached(sorted(names), uses, names) for module, names in dealt.items()}


def _users(uses: Graph, methods: Sequence[Method]) -> dict[str, set[str]]:
    """The topics that use each definition. None uses the unions of all messages."""
    busy = {method: topic for topic, names in _BUSY.items() for method in names.split()}
    sizes = Counter(method.name.partition("/")[0] for method in methods)
    users: dict[str, set[str]] = {name: set() for name in uses}
    for method in methods:
        first = method.name.partition("/")[0]
        topic = busy.get(method.name) or (snake(first) if sizes[first] >= _FEW else "misc")
        for name in _reached(filter(None, (method.envelope, method.response)), uses):
            users[name].add(topic)
    for name in [name for name in uses if not users[name] and name not in MESSAGES]:
        framing = "JSONRPC" in name or name.removeprefix("Unknown") in MESSAGES
        for reached in _reached([name], uses):
            users[reached].add("jsonrpc" if framing else "unlinked")
    return users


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
