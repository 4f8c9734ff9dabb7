"""Filling the report's template. Jinja escapes every value, so a model's text stays text."""

import time
from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from codex_contracts.results import StepState
from codex_kitchen.engine.pipelines import (
    WHOLE_RUN,
    Pipelines,
)
from codex_kitchen.readable import duration, plain
from codex_kitchen.values import as_text, shortened
from codex_kitchen.web import layout

_LONGEST_VALUE = 50_000
_DIFF_LINES = (("diff ", "file"), ("+++ ", "meta"), ("--- ", "meta"), ("index ", "meta"),
               ("@@", "hunk"), ("+", "added"), ("-", "removed"))  # fmt: skip


def render(pipelines: Pipelines, pipeline_id: str) -> str:
    pipeline = pipelines.describe(pipeline_id)
    recipe = pipelines.recipe_of(pipelines.get(pipeline_id))
    steps = pipeline["steps"]
    recipes = recipe.members()
    graphs = [
        layout.lay_out(member, visits)
        for name, member in recipes.items()
        if (visits := [step for step in steps if step["recipe"] == name]) or not name
    ]
    offsets, clock = _timeline(steps)
    final = pipelines.result(pipeline_id, WHOLE_RUN)
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"duration": duration, "plain": plain, "count": "{:,}".format}
    return environment.get_template("page.html").render(
        pipeline=pipeline,
        recipe=recipe,
        started=time.strftime("%Y-%m-%d %H:%M %Z", time.localtime(pipeline["started_at"])),
        graphs=graphs,
        layout=layout,
        rows=[
            (step, offset, list(_fields(pipelines.result(pipeline_id, step["number"]))))
            for step, offset in zip(steps, offsets, strict=True)
        ],
        span=clock or 1,
        most_tokens=max((step["total_tokens"] for step in steps), default=0) or 1,
        final=final,
        diff=[(_kind(line), line) for line in final.get("diff", "").splitlines()],
    )


def _timeline(steps: list[StepState]) -> tuple[list[float], float]:
    """When each began, and the whole span. Branches overlap.

    The times when nothing ran are left out, or one night's wait would flatten all the work.
    """
    parents = {step["parent"] for step in steps}
    offsets, idle, busy_until = [], 0.0, 0.0
    for step in steps:
        idle += max(step["started_at"] - busy_until, 0)
        offsets.append(step["started_at"] - idle)
        seconds = 0 if step["number"] in parents else step["seconds"]
        busy_until = max(busy_until, step["started_at"] + seconds)
    return offsets, busy_until - idle


def _fields(result: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in result.items():
        # An agent's `text` is then only its other fields again, as JSON.
        repeated = name == "text" and len(result) > 1 and "error" not in result
        if (text := as_text(value)) and not repeated:
            yield name, shortened(text, _LONGEST_VALUE)


def _kind(line: str) -> str:
    return next((kind for start, kind in _DIFF_LINES if line.startswith(start)), "")
