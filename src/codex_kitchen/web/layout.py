"""A recipe's graph as a column of steps, with routes forward on the right and back on the left."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from codex_contracts.results import StepState
from codex_kitchen.recipes.graph import edges
from codex_kitchen.recipes.model import Recipe

WIDTH, HEIGHT, PITCH = 176, 22, 34
_LANE, _MOST_LANES, _MARGIN = 9, 10, 12
_LONGEST_NAME = 21


class Node(NamedTuple):
    name: str
    label: str
    y: int
    # Of its last visit, or "" if it was never reached.
    status: str
    visits: int
    last_number: int


class Route(NamedTuple):
    path: str
    title: str
    taken: int
    by_failure: bool


class Graph(NamedTuple):
    name: str
    view_box: tuple[int, int, int, int]
    nodes: list[Node]
    routes: list[Route]


def lay_out(recipe: Recipe, visits: Sequence[StepState]) -> Graph:
    """`visits` are those of this recipe's own steps, in order."""
    places = {name: place for place, name in enumerate(recipe.steps)}
    taken = _routes_taken(recipe, visits)
    # An item has its step's name, and that step sums it up.
    names = {visit["number"]: visit["name"] for visit in visits}
    visits = [visit for visit in visits if names.get(visit["parent"]) != visit["name"]]
    counts = Counter(visit["name"] for visit in visits)
    last = {visit["name"]: visit for visit in visits}
    nodes = [
        Node(
            name,
            name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…",
            place * PITCH,
            last[name]["status"] if name in last else "",
            counts[name],
            last[name]["number"] if name in last else 0,
        )
        for name, place in places.items()
    ]
    labels: dict[tuple[str, str], list[str]] = {}
    usual = set()
    for edge in edges(recipe):
        if edge.target in places:
            labels.setdefault((edge.source, edge.target), []).append(edge.label)
            usual |= set() if edge.by_failure else {(edge.source, edge.target)}
    # For each side and lane, the rows that a route already passes.
    used: dict[int, list[set[int]]] = {1: [], -1: []}
    routes = []
    for pair in sorted(labels, key=lambda pair: abs(places[pair[1]] - places[pair[0]])):
        path = _path(places[pair[0]], places[pair[1]], used)
        title = f"{pair[0]} → {pair[1]}: {'; '.join(labels[pair])}"
        routes.append(Route(path, title, taken[pair], pair not in usual))
    left, right = (_MARGIN + _LANE * (len(used[side]) + 1) for side in (-1, 1))
    box = -left, -4, left + WIDTH + right, len(nodes) * PITCH
    return Graph(recipe.name, box, nodes, sorted(routes, key=lambda route: route.taken))


def _routes_taken(recipe: Recipe, visits: Sequence[StepState]) -> Counter[tuple[str, str]]:
    """Only steps with one parent follow each other, and a branch follows its fork."""
    forks = {visit["number"]: visit["name"] for visit in visits}
    taken, latest = Counter[tuple[str, str]](), dict[int, str]()
    for visit in visits:
        parent, name = visit["parent"], visit["name"]
        if parent not in forks:
            taken[latest.get(parent, ""), name] += 1
            latest[parent] = name
        elif name in recipe.steps[forks[parent]].parallel:
            taken[forks[parent], name] += 1
    return taken


def _path(source: int, target: int, used: dict[int, list[set[int]]]) -> str:
    if target == source + 1:
        return f"M{WIDTH // 2} {source * PITCH + HEIGHT}V{target * PITCH - 1}"
    side = 1 if target > source else -1
    edge = WIDTH if side == 1 else 0
    x = edge + side * (_MARGIN + _LANE * _free_lane(used[side], source, target))
    # A route leaves a step below its middle and arrives above it, so the two can be told apart.
    start, end = source * PITCH + HEIGHT - 6, target * PITCH + 6
    turn, bend = 5 * side, 5 if end > start else -5
    return (
        f"M{edge} {start}H{x - turn}Q{x} {start} {x} {start + bend}"
        f"V{end - bend}Q{x} {end} {x - turn} {end}H{edge + side}"
    )


def _free_lane(lanes: list[set[int]], source: int, target: int) -> int:
    rows = range(min(source, target), max(source, target) + 1)
    if len(rows) > 200:  # Not worth tracing, and slow to.
        return len(lanes)
    for number, lane in enumerate(lanes):
        if lane.isdisjoint(rows) or number == _MOST_LANES - 1:
            lane.update(rows)
            return number
    lanes.append(set(rows))
    return len(lanes) - 1
