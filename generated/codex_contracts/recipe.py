# Generated from schemas/recipe.yaml. Do not edit: run `make generate`.
"""A pipeline for codex-kitchen."""

from typing import Any, Final, Literal, NamedTuple


class CaptureEntry(NamedTuple):
    from_: str
    type: str | None = None


_CAPTUREENTRY: dict[str, Any] = {
    "type": "object",
    "required": ["from"],
    "model": CaptureEntry,
    "properties": {"from": {"type": "string"}, "type": {"type": "string"}},
}


class BranchEntry(NamedTuple):
    route: str
    when: str | None = None


_BRANCHENTRY: dict[str, Any] = {
    "type": "object",
    "required": ["route"],
    "model": BranchEntry,
    "properties": {"route": {"type": "string"}, "when": {"type": "string"}},
}


class FieldRoutes(NamedTuple):
    field: str
    routes: dict[str, str]


_FIELDROUTES: dict[str, Any] = {
    "type": "object",
    "required": ["field", "routes"],
    "model": FieldRoutes,
    "properties": {
        "field": {"type": "string"},
        "routes": {
            "type": "object",
            "minProperties": 1,
            "additionalProperties": {"type": "string"},
        },
    },
}


class StepEntry(NamedTuple):
    tool: str | None = None
    python: str | None = None
    action: Literal["route", "confirm", "stop"] | None = None
    constant: str | None = None
    sub_recipe: str | None = None
    parallel: list[str] | None = None
    for_each: list[str] | str | None = None
    max_parallel: str | None = None
    gate: str | None = None
    with_: dict[str, Any] | None = None
    message: str = ""
    outcome: Literal["success", "failure"] | None = None
    outputs: dict[str, Literal["string", "integer", "boolean", "list"] | list[str]] | None = None
    capture: dict[str, str | CaptureEntry] | None = None
    capture_list: dict[str, str | CaptureEntry] | None = None
    skip_when_false: str | None = None
    skip_when_true: str | None = None
    on_success: str | None = None
    on_result: list[BranchEntry] | FieldRoutes | None = None
    on_skip: str | None = None
    on_failure: str | None = None
    on_context_limit: str | None = None
    on_rate_limit: str | None = None
    on_exhausted: str | None = None
    retries: str = "3"
    patient: bool = False
    max_visits: str = "25"
    timeout: str | None = None
    idle_output_timeout: str | None = None
    stale_threshold: str | None = None
    model: str = ""
    effort: str = ""
    sandbox: Literal["read-only", "workspace-write", "danger-full-access"] = "workspace-write"
    network: bool = False
    thread: str = ""
    safe_to_repeat: bool | None = None
    optional_context_refs: list[str] | None = None
    description: str = ""
    note: str = ""
    optional: bool = False
    block: str | None = None
    pass_through: list[str] | None = None
    phoropter_family: str | None = None


_STEPENTRY: dict[str, Any] = {
    "type": "object",
    "model": StepEntry,
    "properties": {
        "tool": {"type": "string"},
        "python": {"type": "string"},
        "action": {"enum": ["route", "confirm", "stop"]},
        "constant": {"type": "string"},
        "sub_recipe": {"type": "string"},
        "parallel": {"type": "array", "items": {"type": "string"}},
        "for_each": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]},
        "max_parallel": {"type": "string"},
        "gate": {"type": "string"},
        "with": {"type": "object", "additionalProperties": True},
        "message": {"type": "string"},
        "outcome": {"enum": ["success", "failure"]},
        "outputs": {
            "type": "object",
            "additionalProperties": {
                "anyOf": [
                    {"enum": ["string", "integer", "boolean", "list"]},
                    {"type": "array", "items": {"type": "string"}},
                ]
            },
        },
        "capture": {
            "type": "object",
            "additionalProperties": {"anyOf": [{"type": "string"}, _CAPTUREENTRY]},
        },
        "capture_list": {
            "type": "object",
            "additionalProperties": {"anyOf": [{"type": "string"}, _CAPTUREENTRY]},
        },
        "skip_when_false": {"type": "string"},
        "skip_when_true": {"type": "string"},
        "on_success": {"type": "string"},
        "on_result": {"anyOf": [{"type": "array", "items": _BRANCHENTRY}, _FIELDROUTES]},
        "on_skip": {"type": "string"},
        "on_failure": {"type": "string"},
        "on_context_limit": {"type": "string"},
        "on_rate_limit": {"type": "string"},
        "on_exhausted": {"type": "string"},
        "retries": {"type": "string"},
        "patient": {"type": "boolean"},
        "max_visits": {"type": "string"},
        "timeout": {"type": "string"},
        "idle_output_timeout": {"type": "string"},
        "stale_threshold": {"type": "string"},
        "model": {"type": "string"},
        "effort": {"type": "string"},
        "sandbox": {"enum": ["read-only", "workspace-write", "danger-full-access"]},
        "network": {"type": "boolean"},
        "thread": {"type": "string"},
        "safe_to_repeat": {"type": "boolean"},
        "optional_context_refs": {"type": "array", "items": {"type": "string"}},
        "description": {"type": "string"},
        "note": {"type": "string"},
        "optional": {"type": "boolean"},
        "block": {"type": "string"},
        "pass_through": {"type": "array", "items": {"type": "string"}},
        "phoropter_family": {"type": "string"},
    },
}


class IngredientEntry(NamedTuple):
    description: str = ""
    required: bool = False
    required_unless: str = ""
    default: str = ""
    choices: list[str] | None = None
    hidden: bool = False
    authority: Literal["config"] | None = None
    type: Literal[
        "string", "optional_string", "integer", "number", "boolean", "path", "absolute_path", "list"
    ] = "string"


_INGREDIENTENTRY: dict[str, Any] = {
    "type": "object",
    "model": IngredientEntry,
    "properties": {
        "description": {"type": "string"},
        "required": {"type": "boolean"},
        "required_unless": {"type": "string"},
        "default": {"type": "string"},
        "choices": {"type": "array", "items": {"type": "string"}},
        "hidden": {"type": "boolean"},
        "authority": {"enum": ["config"]},
        "type": {
            "enum": [
                "string",
                "optional_string",
                "integer",
                "number",
                "boolean",
                "path",
                "absolute_path",
                "list",
            ]
        },
    },
}


class RecipeFile(NamedTuple):
    steps: dict[str, StepEntry]
    name: str | None = None
    description: str = ""
    summary: str = ""
    ingredients: dict[str, IngredientEntry] | None = None
    kitchen_rules: list[str] | str | None = None
    finally_: list[str] | None = None
    recipe_version: str | None = None
    autoskillit_version: str | None = None
    kind: str | None = None
    requires_packs: list[str] | None = None
    requires_features: list[str] | None = None
    categories: list[str] | None = None
    dispatch_only: bool = False
    experimental: bool = False
    delivery_segments: list[dict[str, Any]] | None = None


_RECIPEFILE: dict[str, Any] = {
    "type": "object",
    "required": ["steps"],
    "model": RecipeFile,
    "properties": {
        "steps": {"type": "object", "additionalProperties": _STEPENTRY},
        "name": {"type": "string"},
        "description": {"type": "string"},
        "summary": {"type": "string"},
        "ingredients": {"type": "object", "additionalProperties": _INGREDIENTENTRY},
        "kitchen_rules": {
            "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]
        },
        "finally": {"type": "array", "items": {"type": "string"}},
        "recipe_version": {"type": "string"},
        "autoskillit_version": {"type": "string"},
        "kind": {"type": "string"},
        "requires_packs": {"type": "array", "items": {"type": "string"}},
        "requires_features": {"type": "array", "items": {"type": "string"}},
        "categories": {"type": "array", "items": {"type": "string"}},
        "dispatch_only": {"type": "boolean"},
        "experimental": {"type": "boolean"},
        "delivery_segments": {
            "type": "array",
            "items": {"type": "object", "additionalProperties": True},
        },
    },
}

SHAPE: Final = _RECIPEFILE
