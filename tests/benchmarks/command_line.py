"""The commands, and the engine behind them."""

import json
import sys
import time
from functools import partial

from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine.pipelines import (
    Order,
    Pipelines,
)
from codex_kitchen.recipes.reading.loading import load_recipe
from tests.benchmarks.measuring import faster, in_turn, output_of, row, seconds_for, shown, within
from tests.command_line import PROGRAM, write

CONSTANT = {"constant": "x", "capture": {"last": "${{ result.value }}"}}
COMMAND = {"tool": "run_cmd", "with": {"cmd": "true"}, "capture": {"last": "${{ result.stdout }}"}}
AGENT = {"tool": "run_skill", "with": {"prompt": "Go"}}


def chain(bench, step, length):
    steps = {f"s{n}": step | {"on_success": f"s{n + 1}"} for n in range(length)}
    recipe = {"steps": steps | {f"s{length}": {"action": "stop"}}}
    return write(bench.folder / f"chain-{length}.yaml", json.dumps(recipe, indent=1))


def measure_commands(bench):
    small, large = chain(bench, CONSTANT, 10), chain(bench, CONSTANT, 2000)
    store_pipelines(bench, small, 10_000)
    output_of(PROGRAM, "run", large, "--id", "large")
    floor = partial(seconds_for, sys.executable, "-c", "import typer")
    for work, words, goal in (
        ("`--help`", ["--help"], "1.5"),
        ("`status`, with 10,000 pipelines stored", ["status"], "3"),
        ("`status --all` of them", ["status", "--all"], ""),
        ("`status ID`, 2,000 steps", ["status", "large"], ""),
        ("`report ID`, 2,000 steps", ["report", "large"], ""),
        ("`recipes list`", ["recipes", "list"], ""),
        ("`recipes validate`, 2,000 steps", ["recipes", "validate", large], ""),
        ("`run`, 10 steps with no Codex", ["run", small], ""),
        ("`schema diff` of two whole bundles", ["schema", "diff", "0.177.4", "0.177.4"], ""),
        ("`check`", ["check"], ""),
    ):
        ours, typer = in_turn(partial(seconds_for, PROGRAM, *words), floor, rounds=9 if goal else 3)
        within(work, ours, "`import typer`", typer, goal)


def measure_engine(bench):
    _walk(bench, chain(bench, COMMAND, 1))  # The first run in a process imports the engine.
    for length in (100, 10_000):
        seconds = _walk(bench, chain(bench, CONSTANT, length)) / length
        row(f"A step that only captures, of {length:,}", shown(seconds), goal="2 ms")
    for length in (100, 10_000):
        seconds = _walk(bench, chain(bench, COMMAND, length)) / length
        bash = sum(seconds_for("bash", "-c", "true") for _ in range(300)) / 300
        overhead = f"{shown(seconds - bash)} more"
        row(
            f"A `run_cmd` step, of {length:,}",
            shown(seconds),
            f"bash {shown(bash)}",
            overhead,
            "2 ms",
        )

    for count in (50, 5000):
        each = {"constant": "${{ item }}", "for_each": [str(number) for number in range(count)]}
        path = write(bench.folder / f"each-{count}.yaml", json.dumps({"steps": {"each": each}}))
        seconds = _walk(bench, path) / count
        row(f"An item of `for_each`, of {count:,}", shown(seconds), goal="flat")

    def by_exec():
        return sum(seconds_for(bench.codex, "exec", "Go") for _ in range(20))

    for how, step in (("each on a new thread", AGENT), ("on one", AGENT | {"thread": "author"})):
        run = partial(seconds_for, PROGRAM, "run", chain(bench, step, 20))
        ours, theirs = in_turn(run, by_exec, rounds=5)
        faster(f"20 agent steps, {how}", ours, "a `codex exec` each", theirs, "2")


def measure_fleet(bench):
    recipe = {"ingredients": {"task": {}}, "steps": {"only": COMMAND}}
    path = write(bench.folder / "one.yaml", json.dumps(recipe))
    for count in (5, 200):
        entries = [{"task": f"{n} of {count}"} for n in range(count)]
        tasks = write(bench.folder / f"{count}.yaml", json.dumps(entries))
        for how in ("at `--parallel 8`", "again, once they have ended"):
            seconds = seconds_for(PROGRAM, "fleet", path, tasks, "--parallel", 8)
            row(f"`fleet` of {count} one-command entries, {how}", shown(seconds))


def _order(bench, path):
    return Order(load_recipe(path, bench.project), bench.project, load_settings(bench.project), {})


def _walk(bench, path):
    order = _order(bench, path)
    with Pipelines() as pipelines:
        pipeline_id, lease = pipelines.create(order)
        began = time.perf_counter()
        with lease:
            pipelines.run_here(pipeline_id, recipe=order.recipe)
        assert pipelines.get(pipeline_id).status == "succeeded"
        return time.perf_counter() - began


def store_pipelines(bench, path, count):
    order = _order(bench, path)
    with Pipelines() as pipelines, pipelines.transaction():
        for _ in range(count):
            pipeline_id, lease = pipelines.create(order)
            with lease:
                pipelines._journal.set_status(pipeline_id, "succeeded")
