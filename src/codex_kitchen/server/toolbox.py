"""From a function to an MCP tool: its listing, and the checking of its arguments."""

import inspect
import json
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal

import mcp_types
from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from codex_contracts.results import RESULT_OF
from codex_kitchen.documents.findings import did_you_mean, listed
from codex_kitchen.server.failures import Refusal
from codex_kitchen.server.kitchen import Kitchen
from codex_kitchen.values import brief

Effect = Literal["reads", "arranges", "runs", "runs again"]
Handler = Callable[..., Mapping[str, Any]]

_LONGEST_ARGUMENT = 1_000_000
_CONFIG = ConfigDict(
    extra="forbid",
    coerce_numbers_to_str=True,
    allow_inf_nan=False,
    str_max_length=_LONGEST_ARGUMENT,
)


class Tool:
    def __init__(self, handler: Handler, effect: Effect) -> None:
        self.handler, self.effect, self.name = handler, effect, handler.__name__
        self.result, self.runs = RESULT_OF[self.name], effect.startswith("runs")

    def call(self, kitchen: Kitchen, given: Mapping[str, Any]) -> Mapping[str, Any]:
        # Models send null for an argument that they mean to leave out.
        given = {name: value for name, value in given.items() if value is not None}
        try:
            arguments = self._arguments.model_validate(given)
        except ValidationError as error:
            raise self._refusal(error) from None
        if self.runs:
            kitchen.require_no_dispatch()
        return self.handler(kitchen, **dict(arguments))

    def listing(self, *, structured: bool) -> mcp_types.Tool:
        schema = self._arguments.model_json_schema()
        for each in (schema, *schema["properties"].values()):
            del each["title"]
        return mcp_types.Tool(
            name=self.name,
            description=" ".join((self.handler.__doc__ or "").split()),
            input_schema=schema,
            output_schema=self._output_schema() if structured else None,
            annotations=mcp_types.ToolAnnotations(
                read_only_hint=self.effect == "reads",
                destructive_hint=self.runs,
                idempotent_hint=self.effect != "runs again",
                open_world_hint=self.runs,
            ),
        )

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        _, *parameters = inspect.signature(self.handler).parameters.values()
        fields: dict[str, Any] = {
            each.name: each.annotation
            if each.default is each.empty
            else (each.annotation, each.default)
            for each in parameters
        }
        return create_model(self.name, __config__=_CONFIG, **fields)

    def _output_schema(self) -> dict[str, Any]:
        schemas = json.loads((files("codex_contracts") / "results.schema.json").read_bytes())[
            "$defs"
        ]
        return {"type": "object", "anyOf": [schemas[self.result.__name__], schemas["Failure"]]}

    def _refusal(self, error: ValidationError) -> Refusal:
        names, faults = self._arguments.model_fields, {}
        for fault in error.errors():
            name, *inner = map(str, fault["loc"])
            if fault["type"] == "extra_forbidden":
                faults[name] = f"There is no argument {brief(name)}. {did_you_mean(name, names)}"
            elif len(inner) > 1 and fault["type"].endswith("_type"):
                place = f"{brief(inner[0])} in `{name}`"
                faults.setdefault(place, f"{place} must be text, a boolean or a number.")
            else:
                place = f"{brief(inner[0])} in `{name}`" if inner else f"`{name}`"
                faults.setdefault(place, f"{place}: {fault['msg']}.")
        return Refusal(
            "arguments",
            " ".join(map(str.strip, faults.values())),
            f"Nothing was changed. Call {self.name} again: it takes {listed(names) or 'nothing'}.",
        )


TOOLS: dict[str, Tool] = {}


def tool[H: Handler](effect: Effect) -> Callable[[H], H]:
    """`effect` gives the tool's annotations. One that `runs again` does so on a repeated call."""

    def register(handler: H) -> H:
        TOOLS[handler.__name__] = Tool(handler, effect)
        return handler

    return register
