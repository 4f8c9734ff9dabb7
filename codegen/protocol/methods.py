"""Links each method to its types, and writes the method table and the typed API."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from codegen.frame import BuildError
from codegen.protocol.classes import docstring
from codegen.protocol.manifest import MANIFEST, Manifest
from codegen.protocol.plan import Definition
from codex_kitchen.client.schema.bundle import MESSAGES, params_name
from codex_kitchen.client.schema.shapes import Enum, Object, Ref, members

_TABLES = {
    "ClientRequest": "CLIENT_METHODS",
    "ClientNotification": "CLIENT_NOTIFICATIONS",
    "ServerRequest": "SERVER_REQUESTS",
    "ServerNotification": "NOTIFICATIONS",
}

_TABLE_HEAD = '''"""Every method of the pins, with the names of its types in `protocol`."""

from typing import Final, NamedTuple


class Method(NamedTuple):
    envelope: str
    params: str | None
    response: str | None
    """None for a notification, and for an answer that the schemas give no type."""
    pins: tuple[str, ...]
    """The pinned releases that have the method."""

'''

_API_HEAD = '''"""A typed way to call every client method, and to answer every server request."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypedDict, cast

if TYPE_CHECKING:
    from codex_contracts import protocol as p

'''

# For each request, by its message and method: the name of its response type in each pin.
Responses = dict[tuple[str, str], dict[str, str]]


@dataclass(frozen=True)
class Method:
    name: str
    # Which of the `MESSAGES` lists it.
    message: str
    envelope: str
    params: str | None
    needs_params: bool
    response: str | None
    pins: tuple[str, ...]
    description: str


def snake(text: str) -> str:
    words = re.findall("[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", text.replace("OAuth", "Oauth"))
    return "_".join(words).lower()


def responses(manifest: Manifest) -> Responses:
    found: Responses = {}
    missing = []
    for message in ("ClientRequest", "ServerRequest"):
        by_rule: dict[str, dict[str, str | None]] = {}
        for pin, bundle in manifest.bundles.items():
            for method, envelope in bundle.methods(message).items():
                name = bundle.response(method, envelope, manifest.responses)
                by_rule.setdefault(method, {})[pin] = name
        for method, names in by_rule.items():
            for pin, name in names.items():
                # A method that had no params yet is linked by the name that it has in another pin.
                shapes = manifest.bundles[pin].shapes
                if name := next((n for n in (name, *names.values()) if n in shapes), None):
                    found.setdefault((message, method), {})[pin] = name
                elif manifest.responses.get(method, "") is not None:
                    missing.append(f"Codex {pin} has no response type for {method}.")
    used = {name for names in found.values() for name in names.values()}
    missing += [
        f"No pin has {name}, so there is no response type for {method}."
        for method, name in manifest.responses.items()
        if name and name not in used
    ]
    if missing:
        advice = f"Under `responses` in {MANIFEST}, name each type, or put null if there is none."
        raise BuildError("\n".join([*missing, advice]))
    return found


def newest(answers: Responses) -> dict[str, str]:
    """Each request's response type in the newest pin that has it, by method."""
    return {method: list(names.values())[-1] for (_, method), names in answers.items()}


def link(
    manifest: Manifest, definitions: Mapping[str, Definition], answers: Mapping[str, str]
) -> list[Method]:
    methods = []
    for message in MESSAGES:
        listed = {pin: bundle.methods(message) for pin, bundle in manifest.bundles.items()}
        for name, envelope in sorted(_envelopes(definitions, message).items()):
            having = [pin for pin, found in listed.items() if name in found]
            shape = definitions[envelope].shape
            assert isinstance(shape, Object)
            response = answers.get(name) if message.endswith("Request") else None
            methods.append(
                Method(
                    name,
                    message,
                    envelope,
                    params_name(shape),
                    "params" in shape.required,
                    response,
                    tuple(having),
                    definitions[envelope].description,
                )
            )
    requests = [method for method in methods if method.message.endswith("Request")]
    named = {*manifest.responses, *manifest.state_changing}
    if unknown := sorted(named - {method.name for method in requests}):
        raise BuildError(f"{MANIFEST} names {unknown[0]}, which no pin has. Remove it.")
    for (_, name), count in Counter((m.message, snake(m.name)) for m in requests).items():
        if count > 1:
            raise BuildError(f"Two methods would both be named {name}.")
    return methods


def _envelopes(definitions: Mapping[str, Definition], message: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for member in members(definitions[message].shape):
        assert isinstance(member, Ref)
        match definitions[member.name].shape:
            case Object(fields) if isinstance(tag := fields["method"].shape, Enum):
                found |= dict.fromkeys(tag.values, member.name)
    return found


def table(manifest: Manifest, methods: list[Method]) -> str:
    pins = tuple(manifest.bundles)
    hashes = {pin: bundle.sha256 for pin, bundle in manifest.bundles.items()}
    lines = [
        _TABLE_HEAD,
        f'PINS: Final[tuple[str, ...]] = {pins}\n"""Oldest first."""',
        f"PIN_HASHES: Final[dict[str, str]] = {hashes}",
        '"""The SHA-256 of each bundle, as its release writes it."""',
    ]
    for message, title in _TABLES.items():
        rows = "".join(
            f"{m.name!r}: Method({m.envelope!r}, {m.params!r}, {m.response!r}, "
            f"{'PINS' if m.pins == pins else m.pins}),"
            for m in methods
            if m.message == message
        )
        lines.append(f"\n{title}: Final[dict[str, Method]] = {{{rows}}}")
    keys = {m.name: snake(m.name) for m in methods if m.message == "ServerRequest"}
    lines += [
        f"\nSTATE_CHANGING: Final[frozenset[str]] = frozenset({sorted(manifest.state_changing)})",
        '"""Requests that are never replayed."""',
        f"\nHANDLER_KEYS: Final[dict[str, str]] = {keys}",
        '"""The key in `api.Handlers` of each server request."""',
    ]
    return "\n".join(lines) + "\n"


def api(methods: list[Method]) -> str:
    calls = [method for method in methods if method.message == "ClientRequest"]
    handlers = "".join(_handler(method) for method in methods if method.message == "ServerRequest")
    return (
        f"{_API_HEAD}\nclass Handlers(TypedDict, total=False):\n"
        f'    """What answers each request from Codex."""\n\n{handlers}\n'
        + _api_class("Api", calls, "def", "")
        + _api_class("AsyncApi", calls, "async def", "await ")
    )


def _type(name: str | None, otherwise: str) -> str:
    return f"p.{name}" if name else otherwise


def _handler(method: Method) -> str:
    answer = _type(method.response, "Any")
    return (
        f"    {snake(method.name)}: Callable[[{_type(method.params, 'None')}], "
        f"{answer} | Awaitable[{answer}]]\n{_about(method, '    ')}"
    )


def _about(method: Method, indent: str) -> str:
    return docstring(f"`{method.name}`. {method.description}", indent)


def _api_class(name: str, calls: list[Method], define: str, wait: str) -> str:
    source = f'''
class {name}(ABC):
    """One method for each request that Codex accepts."""

    @abstractmethod
    {define} _call(self, method: str, params: p.ProtocolModel | None, timeout: float | None) -> Any:
        """Send a request, and return its response as the type that `CLIENT_METHODS` names."""
'''
    for method in calls:
        optional = "" if method.needs_params else " | None = None"
        parameter = f"params: p.{method.params}{optional}, " if method.params else ""
        call = f"{wait}self._call({method.name!r}, {'params' if method.params else None}, timeout)"
        result = _type(method.response, "Any")
        source += (
            f"\n    {define} {snake(method.name)}"
            f"(self, {parameter}*, timeout: float | None = None) -> {result}:\n"
            f"{_about(method, ' ' * 8)}"
            f"        return {f'cast({result!r}, {call})' if method.response else call}\n"
        )
    return source
