"""The report: a run's page as one file, with no script."""

from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.web import rendering, run_view

# The characters of transcript that it holds, for a step and for all of them.
_ROOM_A_STEP, _ROOM = 1_000_000, 20_000_000
_LEAST_ROOM = 2000


def render(pipelines: Pipelines, pipeline_id: str) -> str:
    pipeline = pipelines.describe(pipeline_id)
    recipe = pipelines.recipe_of(pipelines.get(pipeline_id))
    bodies, left = {}, _ROOM
    for step in reversed(pipeline["steps"]):
        room = max(min(left, _ROOM_A_STEP), _LEAST_ROOM)
        body = run_view.body_of(pipelines, pipeline["pipeline_id"], step["number"], room)
        bodies[step["number"]] = body
        left -= sum(len(event["text"]) for event in body.excerpt.events)
    values = run_view.values_of(pipelines, pipeline, recipe)
    return rendering.render("run.html", root="", bodies=bodies, **values)
