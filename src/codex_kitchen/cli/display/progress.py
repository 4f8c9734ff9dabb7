"""Running a pipeline from a terminal: its progress, and then how it went."""

import sys
from contextlib import suppress
from typing import NamedTuple, Self

lazy from rich.console import Console
lazy from rich.progress import Progress, SpinnerColumn, TaskID, TextColumn, TimeElapsedColumn
lazy from rich.table import Column

from codex_contracts.results import PipelineWaitingFor, StepState
from codex_kitchen.cli.common import Log, gist, print_json
from codex_kitchen.cli.display.standing import MARKS, outcome_text, step_label
from codex_kitchen.engine.pipelines import JournalError, Observer, Pipelines
from codex_kitchen.errors import KitchenError
from codex_kitchen.lease import Lease
from codex_kitchen.readable import duration, one_line, plain
from codex_kitchen.reasons import wait_text
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.stages import Stages

EXIT_STATUSES = {
    "running": 0,
    "waiting": 0,
    "succeeded": 0,
    "failed": 1,
    "cancelled": 1,
    "paused": 3,
}
_COLOURS = {"succeeded": "green", "failed": "red", "skipped": "dim", "cancelled": "yellow"}


class Manner(NamedTuple):
    """How a command was asked to run its pipeline."""

    detach: bool = False
    as_json: bool = False
    wait: bool = True
    verbose: bool = False


def carry_out(
    pipelines: Pipelines,
    pipeline_id: str,
    lease: Lease | None,
    manner: Manner,
    recipe: Recipe | None = None,
) -> int:
    """Run it if there is a lease, print how it stands, and give the exit status."""
    row, trouble = pipelines.get(pipeline_id), None
    if lease and manner.detach:
        pipelines.detach(row.id, lease)
    elif lease:
        try:
            with lease:
                _run_here(pipelines, row.id, lease, manner, recipe)
        except JournalError as error:
            trouble = error
    pipeline = pipelines.outcome(row.id, trouble)
    if manner.as_json:
        print_json(pipeline)
    else:
        print(outcome_text(pipeline))
    if lease and not (manner.detach or row.finished):
        sys.stdout.flush()
        if warning := pipelines.notify(row.id, trouble):
            Log().notice(warning)
    return EXIT_STATUSES[pipeline["status"]]


def _run_here(
    pipelines: Pipelines, pipeline_id: str, lease: Lease, manner: Manner, recipe: Recipe | None
) -> None:
    row = pipelines.get(pipeline_id)
    with suppress(KitchenError):  # The runner reports a recipe that cannot be read.
        recipe = recipe or pipelines.recipe_of(row)
    stages = pipelines.stages_of(row, recipe) if recipe and not manner.verbose else None
    with _Live(stages) if sys.stderr.isatty() else _Lines(stages, quiet=manner.as_json) as progress:
        if row.status != "waiting":
            scripted = " (a rehearsal: the model is scripted)" if "rehearsal" in row.launch else ""
            if title := pipelines.summary(row)["title"]:
                progress.say(title, "bold")
            progress.say(f"Pipeline {row.id}{scripted}", "dim")
        pipelines.run_here(row.id, progress, recipe, wait=manner.wait)
    if pipelines.get(row.id).status == "waiting":
        command = [sys.executable, "-Pm", "codex_kitchen", "resume", row.id]
        command += ["--json"] if manner.as_json else []
        command += ["--verbose"] if manner.verbose else []
        pipelines.sleep_away(row.id, lease, command)


class _Lines(Log, Observer):
    def __init__(self, stages: Stages | None, *, quiet: bool = False) -> None:
        """Without `stages`, every step shows."""
        super().__init__(quiet=quiet)
        self._stages, self._stage = stages, ""

    def step_started(self, step: StepState) -> None:
        if not self._hides(step):
            self._announce_stage(step)

    def activity(self, step_number: int, text: str) -> None:
        self.say(f"    {_one_line(text)}")

    def step_ended(self, step: StepState, verdict: str) -> None:
        if self._hides(step):
            return
        self._announce_stage(step)
        status = step["status"]
        facts = [duration(step["seconds"])] if step["seconds"] >= 0.05 else []
        facts += [f"{step['total_tokens']:,} tokens"] if step["total_tokens"] else []
        facts += [status] if status in ("skipped", "cancelled") else []
        facts += [_one_line(verdict)] if verdict else []
        facts += [_one_line(gist(step["error"]))] if step["error"] else []
        line = f"{MARKS[status]} {self._label(step):<20}  {', '.join(facts)}"
        self.say(line.rstrip(), _COLOURS.get(status, ""))

    def waiting(self, waiting_for: PipelineWaitingFor, wakes_at: float, message: str) -> None:
        self.notice(f"Waiting {wait_text(waiting_for, wakes_at)}. {_one_line(message)}")

    def _hides(self, step: StepState) -> bool:
        return bool(self._stages and self._stages.is_routine(step))

    def _label(self, step: StepState) -> str:
        return step_label(step, with_recipe=not (self._stages and self._stages.stage_of(step)))

    def _announce_stage(self, step: StepState) -> None:
        stage = self._stages.stage_of(step) if self._stages else ""
        if stage and stage != self._stage:
            self._stage = stage
            self.say(f"{stage}:", "bold")


class _Live(_Lines):
    """For a terminal: finished steps scroll by, above a line for each that is running."""

    def __init__(self, stages: Stages | None) -> None:
        super().__init__(stages)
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
        self._lines: dict[int, TaskID] = {}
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

    def notice(self, text: str) -> None:
        self._remove(*self._lines)
        self.say(text, "yellow")

    def step_started(self, step: StepState) -> None:
        self._remove(step["number"])
        super().step_started(step)
        with suppress(OSError):
            self._lines[step["number"]] = self._progress.add_task(
                self._label(step), total=None, tokens=self._tokens, activity=""
            )

    def step_ended(self, step: StepState, verdict: str) -> None:
        self._remove(step["number"])
        super().step_ended(step, verdict)

    def activity(self, step_number: int, text: str) -> None:
        if step_number in self._lines:
            self._progress.update(self._lines[step_number], activity=_one_line(text))
        else:
            super().activity(step_number, text)

    def spent(self, total_tokens: int) -> None:
        self._tokens = f"{total_tokens:,} tokens so far"
        for line in self._lines.values():
            self._progress.update(line, tokens=self._tokens)

    def _remove(self, *step_numbers: int) -> None:
        for number in self._lines.keys() & step_numbers:
            self._progress.remove_task(self._lines.pop(number))


def _one_line(text: str) -> str:
    return one_line(text, 120)
