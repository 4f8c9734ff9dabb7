"""A pipeline's journal as text, for a model that is to analyse the run."""

from codex_kitchen.engine import views
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.values import as_text as value_as_text
from codex_kitchen.values import shortened

_LONGEST_VALUE = 1500
_LONGEST = 120_000


def as_text(journal: Journal, pipeline_id: str) -> str:
    pipeline = views.describe(journal, pipeline_id)
    lines = [
        f"Pipeline {pipeline_id}, of the recipe {pipeline['recipe']}: {pipeline['status']} after "
        f"{pipeline['seconds']:.0f} s and {pipeline['usage']['total_tokens']} tokens.",
        pipeline["message"],
        *(f"Still held: {holding}" for holding in pipeline["holdings"]),
        *(_field(name, value) for name, value in pipeline["ingredients"].items() if value),
    ]
    for step in pipeline["steps"]:
        lines.append(
            f"\n{step['number']}. {step['name']}: {step['status']}, {step['attempts']} attempt(s), "
            f"{step['seconds']:.1f} s, {step['total_tokens']} tokens"
        )
        result = journal.positions.result(pipeline_id, step["number"])
        lines += (_field(name, value) for name, value in result.items() if value != "")
    return shortened("\n".join(lines), _LONGEST)


def _field(name: str, value: object) -> str:
    text = shortened(value_as_text(value), _LONGEST_VALUE)
    return f"  {name}: " + text.replace("\n", "\n    ")
