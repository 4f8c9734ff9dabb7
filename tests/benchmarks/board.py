"""The board and `logs`, on a large journal."""

import json
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from urllib.request import ProxyHandler, build_opener

import psutil

from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.lease import Lease
from tests.benchmarks.measuring import in_turn, output_of, row, seconds_for, shown, within
from tests.command_line import PROGRAM, kitchen, recipe, start
from tests.programs import needed

RUNS, EVENTS, FLEET = 10_000, 100_000, 40
STEPS = 25


def measure(bench):
    _store_runs()
    with start("board") as server:
        try:
            address = server.stdout.readline().strip()
            _measure_list(address)
            _measure_long_step(address)
        finally:
            server.terminate()
    _measure_stuck_readers()


def _store_runs():
    """Copies of a real run, in fleets. One in 100 is paused, and one in 20 has just failed."""
    steps = {
        f"s{n}": {"tool": "run_cmd", "with": {"cmd": "echo x"}, "on_success": f"s{n + 1}"}
        for n in range(STEPS)
    }
    steps[f"s{STEPS}"] = {"action": "stop", "message": "Done."}
    name = recipe(json.dumps({"ingredients": {"task": {}}, "steps": steps}))
    output_of(PROGRAM, "run", name, "A task, in many words. " * 40, "--id", "first")
    with Journal() as journal:
        folder = journal.folder
    with closing(sqlite3.connect(folder / "journal.sqlite3")) as sql, sql:
        sql.execute("CREATE TEMP TABLE copies (copy TEXT)")
        sql.executemany("INSERT INTO copies VALUES (?)", [(f"run-{n}",) for n in range(1, RUNS)])
        for table, key in (("pipelines", "id"), *((t, "pipeline_id") for t in ("steps", "events"))):
            names = [column[1] for column in sql.execute(f"PRAGMA table_info({table})")]
            values = ("copy" if n == key else "NULL" if n == "id" else n for n in names)
            source = f"copies CROSS JOIN (SELECT * FROM {table} WHERE {key} = 'first')"
            sql.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM {source}")
        sql.execute("UPDATE pipelines SET status = 'failed' WHERE rowid % 20 = 5")
        sql.execute(
            "UPDATE pipelines SET status = 'paused', paused_for = 'budget' WHERE rowid % 100 = 7"
        )
    for number in range(1, RUNS):  # Without its folder, a run counts as pruned.
        (folder / f"pipelines/run-{number}").mkdir()
    for first in range(1, RUNS - FLEET, FLEET):
        file = folder / f"fleets/fleet-{first}/fleet.json"
        file.parent.mkdir(parents=True)
        ids = [f"run-{n}" for n in range(first, first + FLEET)]
        file.write_text(json.dumps({"version": 1, "record": {"max_tokens": 0, "ids": ids}}))


def _measure_list(address):
    opener = build_opener(ProxyHandler({}))

    def serve():
        began = time.perf_counter()
        with opener.open(address) as response:
            assert b"600 runs need you" in response.read()
        return time.perf_counter() - began

    (seconds,) = in_turn(serve, rounds=21)
    row(f"The board's list, with {RUNS:,} runs stored", shown(seconds), goal="100 ms")


def _measure_long_step(address):
    from playwright.sync_api import sync_playwright

    with _running("first") as journal, sync_playwright() as playwright:
        before, after, later = _follow_while_adding(journal)
        figures = f"{after:.1f} MiB after {EVENTS:,} events, {later:.1f} after {2 * EVENTS:,}"
        row("Memory of `logs -f`", figures, f"{before:.1f} MiB after 1,000", goal="Flat")
        page = playwright.chromium.launch(executable_path=needed("chromium")).new_page()

        def seconds_until_shown(text, begin):
            began = time.perf_counter()
            begin()
            page.wait_for_function("t => document.body.innerText.includes(t)", arg=text)
            return time.perf_counter() - began

        def open_step():
            page.goto("about:blank")
            link = f"{address}runs/first#step-1"
            return seconds_until_shown("The last event", lambda: page.goto(link))

        def show_news():
            text = f"News {time.time()}"
            return seconds_until_shown(
                text, lambda: journal.stream.append("first", 1, "note", text)
            )

        (opening,) = in_turn(open_step, rounds=7)
        row(f"A step with {2 * EVENTS:,} events opens in Chromium", shown(opening), goal="1 s")
        slowest = max(show_news() for _ in range(20))
        row("A new event shows there, the slowest of 20", shown(slowest), goal="1 s")


@contextmanager
def _running(pipeline_id):
    """This process stands in for its runner, with its first step in hand."""
    with Journal() as journal, Lease.take(journal.folder_of(pipeline_id)):
        visit = journal.positions.step(pipeline_id, 1)
        visit.status = "running"
        journal.positions.save_step(pipeline_id, visit)
        journal.set_status(pipeline_id, "running")
        yield journal


def _follow_while_adding(journal):
    """The reader's resident memory in MiB, each time that it has caught up."""
    with start("logs", "first", "-f") as reader:
        for count in (1000, EVENTS - 1000, EVENTS):
            with journal.transaction():
                for number in range(count):
                    kind = ("message", "command", "output")[number % 3]
                    journal.stream.append("first", 1, kind, f"Line {number} of a long step\n" * 3)
                journal.stream.append("first", 1, "note", "The last event")
            assert "· The last event\n" in iter(reader.stdout.readline, "")
            yield psutil.Process(reader.pid).memory_info().rss / 2**20
        reader.terminate()


def _measure_stuck_readers():
    name = recipe("""
        steps:
          ask: {action: confirm, message: Go, on_success: print}
          print: {tool: run_cmd, with: {cmd: seq 5000}, max_visits: 100,
                  on_success: print, on_exhausted: done}
          done: {action: stop, outcome: success}
    """)

    def run_beside(count):
        pipeline_id = f"loud-{time.time_ns()}"
        kitchen("run", name, "--id", pipeline_id, status=3)
        # Each stops in the middle of the long step, once its pipe is full.
        readers = [start("logs", "first", stderr=subprocess.DEVNULL) for _ in range(count)]
        for reader in readers:
            reader.stdout.readline()
        try:
            return seconds_for(PROGRAM, "approve", pipeline_id)
        finally:
            for reader in readers:
                with reader:
                    reader.send_signal(signal.SIGKILL)

    beside, alone = in_turn(lambda: run_beside(4), lambda: run_beside(0), rounds=5)
    within("A run of 100 commands, beside 4 stuck readers", beside, "alone", alone)
