"""The one output schema of all the steps that share a thread.

A provider's cache holds only while a request starts as the last one did, and the schema is part
of that start.
"""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from codex_kitchen.recipes.model import Recipe, Step

Schema = dict[str, Any]


def with_thread_schemas(top: Recipe) -> Recipe:
    """The recipe, with `thread_schema` on each step that has a thread and outputs, at any depth."""
    sharers = defaultdict[str, list[Schema]](list)
    for step in top.all_steps():
        if step.thread and (schema := step.output_schema()):
            sharers[step.thread].append(schema)
    if not sharers:
        return top
    unions = {thread: _union(schemas) for thread, schemas in sharers.items()}
    rebuilt: dict[str, Recipe] = {}

    def with_schema(step: Step) -> Step:
        return (
            replace(step, thread_schema=unions[step.thread])
            if step.thread and step.outputs
            else step
        )

    def rebuild(recipe: Recipe) -> Recipe:
        if recipe.source.path not in rebuilt:
            steps = {name: with_schema(step) for name, step in recipe.steps.items()}
            inner = {name: rebuild(each) for name, each in recipe.sub_recipes.items()}
            rebuilt[recipe.source.path] = replace(recipe, steps=steps, sub_recipes=inner)
        return rebuilt[recipe.source.path]

    return rebuild(top)


def _union(schemas: list[Schema]) -> Schema:
    variants = defaultdict[str, list[Schema]](list)
    for schema in schemas:
        for name, field in schema["properties"].items():
            variants[name].append(field)
    fields = {name: _admitting_all(each) for name, each in variants.items()}
    return schemas[0] | {"properties": fields, "required": list(fields)}


def _admitting_all(variants: list[Schema]) -> Schema:
    by_type: dict[str, Schema] = {}
    for variant in variants:
        known = by_type.setdefault(variant["type"], variant)
        if "enum" in known and "enum" in variant:
            choices = list(dict.fromkeys([*known["enum"], *variant["enum"]]))
            by_type[variant["type"]] = known | {"enum": choices}
        elif "enum" in known:
            by_type[variant["type"]] = variant
    first, *others = by_type.values()
    return {"anyOf": [first, *others]} if others else first
