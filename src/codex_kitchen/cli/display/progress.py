"""Running a pipeline from a terminal: its progress, and then how it went."""

import sys
from contextlib import suppress
from typing import Self

from codex_kitchen.cli.commands.status import MARKS, outcome_text
from codex_kitchen.cli.common import Log, gist, print_json
from codex_kitchen.engine import control, views
from codex_kitchen.engine.journal.database import JournalError
from codex_kitchen.engine.journal.records import StepRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.lease import Lease
from codex_kitchen.engine.observer import Observer
from codex_kitchen.readable import duration, plain
from codex_kitchen.recipes.model import Recipe

EXIT_STATUSES = {"running": 0, "succeeded": 0, "failed": 1, "cancelled": 1, "paused": 3}
_COLOURS = {"succeeded": "green", "failed": "red", "skipped": "dim", "cancelled": "yellow"}


def carry_out(
    journal: Journal,
    pipeline_id: str,
    lease: Lease | None,
    detach: bool,
    as_json: bool,
    recipe: Recipe | None = None,
) -> int:
    """Run it if there is a lease, print how it stands, and give the exit status."""
    row, trouble = journal.pipeline(pipeline_id), ""
    if lease and detach:
        control.detach(journal, row.id, lease)
    elif lease:
        from codex_kitchen.engine.runner import run_here

        progress = _Live() if sys.stderr.isatty() else _Lines(quiet=as_json)
        try:
            with lease, progress:
                scripted = " (a rehearsal: the model is scripted)" * ("rehearsal" in row.launch)
                progress.say(f"Pipeline {row.id}{scripted}", "bold")
                run_here(journal, row.id, progress, recipe)
        except JournalError as error:
            trouble = str(error)
    pipeline = views.describe(journal, row.id)
    if trouble:
        pipeline["message"], pipeline["paused_for"] = trouble, "setup"
    if as_json:
        print_json(pipeline)
    else:
        print(outcome_text(pipeline))
    return EXIT_STATUSES[pipeline["status"]]


class _Lines(Log, Observer):
    def activity(self, text: str) -> None:
        self.say(f"    {_one_line(text)}")

    def step_ended(self, step: StepRow) -> None:
        facts = [duration(step.seconds)] if step.seconds >= 0.05 else []
        facts += [f"{step.tokens:,} tokens"] if step.tokens else []
        facts += [step.status] if step.status in ("skipped", "cancelled") else []
        facts += [_one_line(gist(step.error))] if step.error else []
        line = f"{MARKS[step.status]} {_path(step):<20}  {', '.join(facts)}"
        self.say(line.rstrip(), _COLOURS.get(step.status, ""))


class _Live(_Lines):
    """For a terminal: finished steps scroll by, above a line that shows the running one."""

    def __init__(self) -> None:
        from rich.console import Console
        from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
        from rich.table import Column

        cut = Column(no_wrap=True, overflow="ellipsis", ratio=1)
        self._progress = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}", markup=False),
            TimeElapsedColumn(),
            TextColumn("{task.fields[tokens]}"),
            TextColumn("{task.fields[activity]}", style="dim", markup=False, table_column=cut),
            console=Console(stderr=True),
            transient=True,
            expand=True,
        )
        self._task = self._progress.add_task("", total=None, tokens="", activity="")
        self._tokens = ""

    def __enter__(self) -> Self:
        self._progress.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._progress.stop()

    def say(self, line: str, style: str = "") -> None:
        with suppress(OSError):
            self._progress.console.print(plain(line), style=style, markup=False, highlight=False)

    def step_started(self, step: StepRow) -> None:
        with suppress(OSError):
            self._progress.reset(
                self._task, description=_path(step), tokens=self._tokens, activity=""
            )

    def activity(self, text: str) -> None:
        self._progress.update(self._task, activity=_one_line(text))

    def spent(self, total_tokens: int) -> None:
        self._tokens = f"{total_tokens:,} tokens so far"
        self._progress.update(self._task, tokens=self._tokens)


def _path(step: StepRow) -> str:
    return views.step_path(step.recipe, step.name)


def _one_line(text: str) -> str:
    line = " ".join(plain(text[:400]).split())
    return line if len(line) <= 120 else f"{line[:117]}..."
