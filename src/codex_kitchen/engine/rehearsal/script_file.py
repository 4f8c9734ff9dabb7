"""The file that `run --rehearse` takes: what the model does in each agent step."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from codex_contracts.rehearsal import SHAPE, Action
from codex_kitchen.documents import document, shapes
from codex_kitchen.documents.findings import Invalid, Report, listed
from codex_kitchen.engine.tools.briefing import STEP_MARK, schema_in
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.testing import ModelRequest, Reply, fail, patch, run, say
from codex_kitchen.values import INTEGER, is_false


def read(path: Path, recipe: Recipe) -> str:
    """The script's text, once it has been checked against the recipe."""
    report = Report(str(path))
    text = document.read_text(path, report)
    tree = None if text is None else document.parse(text, report)
    script = None if tree is None else shapes.fit(SHAPE, tree, report)
    agents: dict[str, list[Step]] = {}
    for step in (s for s in recipe.all_steps() if s.spends_tokens):
        agents.setdefault(step.name, []).append(step)
    for name, actions in script.steps.items() if script else ():
        if name not in agents:
            hint = report.nearest(name, agents, "Remove it.")
            line = document.line_of(tree, ("steps", name))
            report.error(line, "unknown-key", f"The recipe has no agent step `{name}`.", hint)
        for index, action in enumerate(actions):
            if sum(part is not None for part in action) != 1:
                line = document.line_of(tree, ("steps", name, index))
                hint = f"Give each its own entry, with one of {', '.join(Action._fields)}."
                report.error(line, "bad-value", "An action does exactly one thing.", hint)
            elif isinstance(action.say, Mapping) and name in agents:
                line = document.line_of(tree, ("steps", name, index))
                _check_answer(action.say, agents[name], line, report)
    if text is None or report.findings:
        raise Invalid("The rehearsal's script", sorted(report.findings))
    return text


def _check_answer(said: Mapping[str, Any], steps: list[Step], line: int, report: Report) -> None:
    """Steps of different sub-recipes can share a name, and any of them may be meant."""
    kinds = [item for step in steps for item in step.outputs.items()]
    for field, value in said.items() if kinds else ():
        fitting = [kind for name, kind in kinds if name == field]
        if not fitting:
            hint = report.nearest(field, dict(kinds), f"It has {listed(dict(kinds))}.")
            report.error(line, "unknown-key", f"The step has no output `{field}`.", hint)
        elif value is not None and all(isinstance(k, tuple) and value not in k for k in fitting):
            hint = f"Write one of {listed(fitting[0])}."
            report.error(line, "bad-value", f"That is not a choice of `{field}`.", hint)


class Script:
    """Answers a `ScriptedModel`'s requests. It finds its place again after a crash."""

    def __init__(self, text: str, played: Sequence[str]) -> None:
        """`played` has a step's name for each visit before a retry, which counts from 1 again."""
        self._played = played
        report = Report("")
        tree = document.parse(text, report)
        assert tree is not None
        steps = shapes.fit(SHAPE, tree, report).steps
        self._steps = {name: list(_visits(actions)) for name, actions in steps.items()}
        # A failure leaves no trace in a thread's history.
        self._failed: set[tuple[str, int, int]] = set()

    def __call__(self, request: ModelRequest) -> Reply:
        start, terms = _latest_terms(request)
        mark = STEP_MARK.search(terms)
        # A named thread's response format also has the fields of other steps.
        schema = schema_in(terms[mark.end() :]) if mark else None
        actions = self._actions(json.loads(mark[2]), int(mark[1])) if mark else []
        done = len(ModelRequest({"input": request.body["input"][start:]}).tool_outputs)
        for index, action in enumerate(actions):
            if action.say is not None:
                return _answer(action.say, schema)
            if action.fail and (request.thread, start, index) not in self._failed and not done:
                self._failed.add((request.thread, start, index))
                return fail(action.fail)
            if action.fail is None and (done := done - 1) < 0:
                return run(action.run) if action.run is not None else patch(action.patch or "")
        return _answer("Rehearsed.", schema)

    def _actions(self, step: str, visit: int) -> list[Action]:
        visits = self._steps.get(step) or [[]]
        return visits[min(visit + self._played.count(step), len(visits)) - 1]


def _latest_terms(request: ModelRequest) -> tuple[int, str]:
    """Where the step in hand begins in the thread, and the text that holds its terms."""
    for position, item in reversed(list(enumerate(request.body["input"]))):
        opening = item["content"][0].get("text", "") if item.get("role") == "user" else ""
        if STEP_MARK.match(opening):
            return position, opening
    return 0, request.text


def _visits(actions: list[Action]) -> Iterator[list[Action]]:
    """Each `say` ends a visit."""
    visit = []
    for action in actions:
        visit.append(action)
        if action.say is not None:
            yield visit
            visit = []
    if visit:
        yield visit


def _answer(said: str | Mapping[str, Any], schema: Mapping[str, Any] | None) -> Reply:
    """A field that the script leaves out gets a stand-in, and YAML's text gets the field's type."""
    if not schema:
        return say(said)
    given = said if isinstance(said, Mapping) else {}
    text = said if isinstance(said, str) else "Rehearsed."
    fields = schema["properties"].items()
    return say({name: _typed(given.get(name), field, text) for name, field in fields})


def _typed(value: Any, field: Mapping[str, Any], text: str) -> object:
    kind = field["type"]
    if value is None:
        stand_ins = {"string": text, "integer": 0, "boolean": True, "array": []}
        return field["enum"][0] if "enum" in field else stand_ins[kind]
    if kind == "integer" and isinstance(value, str) and INTEGER.fullmatch(value):
        return int(value)
    return not is_false(value) if kind == "boolean" and isinstance(value, str) else value
