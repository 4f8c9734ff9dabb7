"""One release's protocol bundle: its definitions, and the methods that they describe."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from codex_kitchen.client.schema.shapes import (
    Enum,
    Object,
    Ref,
    Shape,
    Shapes,
    canonical,
    members,
    references,
    resolve,
)
from codex_kitchen.client.schema.variants import variants
from codex_kitchen.errors import BadInput

# Of the files that Codex writes, this one is complete and its bytes are stable.
BUNDLE_FILE = "codex_app_server_protocol.schemas.json"
# The unions that list every message, each tagged by `method`.
MESSAGES = ("ClientRequest", "ClientNotification", "ServerRequest", "ServerNotification")


@dataclass(frozen=True)
class Bundle:
    # The version or path that it came from.
    source: str
    sha256: str
    # Each JSON Schema by name, with `v2` flattened: references read `#/definitions/NAME`.
    definitions: Mapping[str, Any] = field(repr=False)
    shapes: Shapes = field(repr=False)

    def methods(self, message: str) -> dict[str, Object]:
        return envelopes(self.shapes, message)

    def response(
        self, method: str, envelope: Object, known: Mapping[str, str | None]
    ) -> str | None:
        """The name of a request's response type, which the schemas do not state."""
        params = params_name(envelope) or ""
        names = known.get(method), re.sub("Params$", "", params) + "Response"
        return next((n for n in (*names, f"{pascal(method)}Response") if n in self.shapes), None)


def parse(data: bytes, source: str) -> Bundle:
    try:
        definitions = _flattened(json.loads(data)["definitions"])
        shapes = {name: canonical(schema) for name, schema in definitions.items()}
        for name in {name for shape in shapes.values() for name in references(shape)}:
            list(variants(Ref(name), shapes, deep=True))  # Fails if it dangles, or is itself.
        for message in MESSAGES:
            envelopes(shapes, message)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise BadInput(
            f"{source} is not a whole Codex protocol bundle: {cause}. Use the {BUNDLE_FILE} "
            "that `codex app-server generate-json-schema --experimental --out DIR` writes."
        ) from error
    return Bundle(source, hashlib.sha256(data).hexdigest(), definitions, shapes)


def _flattened(nested: dict[str, Any]) -> dict[str, Any]:
    top: dict[str, Any] = json.loads(
        json.dumps(nested).replace('"#/definitions/v2/', '"#/definitions/')
    )
    inner: dict[str, Any] = top.pop("v2", {})
    for name in top.keys() & inner.keys():
        if canonical(top[name]) != canonical(inner[name]):
            raise ValueError(f"it defines {name} in two ways")
    return top | inner


def envelopes(shapes: Shapes, message: str) -> dict[str, Object]:
    """The variants of one of the `MESSAGES`, by method."""
    found: dict[str, Object] = {}
    for member in members(shapes[message]):
        match resolve(member, shapes):
            case Object(fields) as envelope if isinstance(tag := fields["method"].shape, Enum):
                found |= dict.fromkeys(tag.values, envelope)
            case _:
                raise ValueError(f"a variant of {message} names no method")
    return found


def params_name(envelope: Object) -> str | None:
    params = envelope.fields.get("params")
    options: tuple[Shape, ...] = members(params.shape) if params else ()
    return next((option.name for option in options if isinstance(option, Ref)), None)


def pascal(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", text))
