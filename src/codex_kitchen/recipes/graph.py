"""A recipe's routes as a list of edges, and as a Mermaid flowchart."""

import re
from typing import NamedTuple

from codex_kitchen.recipes.model import FAILURE_ROUTES, Recipe, Step


class Edge(NamedTuple):
    """`target` is a step, or `escalate` where no step has that name."""

    source: str
    target: str
    # The recipe's key: `parallel`, `on_result`, `on_success`, `on_failure` and so on.
    key: str
    label: str
    line: int

    @property
    def by_failure(self) -> bool:
        return self.key in FAILURE_ROUTES


def edges_from(step: Step) -> list[Edge]:
    branches = [
        Edge(step.name, branch.route, "on_result", _label(branch.when), branch.line)
        for branch in step.branches
    ]
    forked = [
        Edge(step.name, name, "parallel", "at once", step.line("parallel"))
        for name in step.parallel
    ]
    return (
        forked
        + branches
        + [
            Edge(step.name, target, key, key.removeprefix("on_").replace("_", " "), step.line(key))
            for key, target in step.routes.items()
        ]
    )


def edges(recipe: Recipe) -> list[Edge]:
    return [edge for step in recipe.steps.values() for edge in edges_from(step)]


def mermaid(recipe: Recipe) -> str:
    all_edges = edges(recipe)
    names = dict.fromkeys([*recipe.steps, *(edge.target for edge in all_edges)])
    # Numbered, since a name may be a word of Mermaid's own, such as `end`.
    ids = {name: f"n{number}" for number, name in enumerate(names)}
    lines = ["flowchart TD"]
    lines += [f"  {ids[name]}{_node(name, recipe.steps.get(name))}" for name in names]
    for edge in all_edges:
        arrow = "==>" if edge.key == "parallel" else "-.->" if edge.by_failure else "-->"
        label = "" if edge.key == "on_success" else f'|"{_escaped(edge.label)}"|'
        lines.append(f"  {ids[edge.source]} {arrow}{label} {ids[edge.target]}")
    if recipe.finally_steps:
        chain = " --> ".join(ids[name] for name in recipe.finally_steps)
        lines += ["  subgraph finally", f"    {chain}", "  end"]
    return "\n".join(lines)


def _label(when: str) -> str:
    return " ".join(re.sub(r"\$\{\{|\}\}", " ", when).split()) or "otherwise"


def _node(name: str, step: Step | None) -> str:
    shapes = {"stop": "([%s])", "route": "{%s}", "confirm": "{{%s}}", "sub_recipe": "[[%s]]"}
    shapes["parallel"] = "[/%s\\]"
    label = name if not step or step.for_each is None else f"{name}, for each item"
    return shapes.get(step.kind if step else "stop", "[%s]") % f'"{_escaped(label)}"'


def _escaped(text: str) -> str:
    return re.sub(r"[^\w .,=!'()/-]", lambda match: f"#{ord(match[0])};", text)
