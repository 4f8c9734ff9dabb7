"""A fleet's progress, and then how it went."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Self, cast

from codex_contracts.results import Dispatch, Fleet, Pipeline
from codex_kitchen.cli.common import columns, duration, plain
from codex_kitchen.cli.status import outcome_text
from codex_kitchen.fleet.coordinator import Job, Watcher
from codex_kitchen.fleet.dispatches import ENDED
from codex_kitchen.fleet.entries import Entry

if TYPE_CHECKING:
    from rich.console import RenderableType


class Lines(Watcher):
    """For a log. Even a quiet one gives notices."""

    def __init__(self, *, quiet: bool = False) -> None:
        self._quiet = quiet

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def notice(self, text: str) -> None:
        with suppress(OSError):  # A reader who has left must not stop the fleet.
            print(plain(text), file=sys.stderr)

    def began(self, jobs: Sequence[Job]) -> None:
        if ended := sum(job.latest["status"] in ENDED for job in jobs):
            self._say(f"{ended} of {len(jobs)} ended in an earlier run. `--name` starts afresh.")

    def rested(self, job: Job) -> None:
        dispatch = job.latest
        self._say(f"{dispatch['pipeline_id']}  {_status(dispatch)}  {_label(job.entry)}")

    def _say(self, text: str) -> None:
        if not self._quiet:
            self.notice(text)


class Table(Lines):
    """For a terminal: dispatches that rest scroll by, above a table of those that run."""

    def __init__(self) -> None:
        from rich.console import Console
        from rich.live import Live

        super().__init__()
        self._jobs: Sequence[Job] = ()
        self._tokens = 0
        self._live = Live(console=Console(stderr=True), transient=True, get_renderable=self._draw)

    def __enter__(self) -> Self:
        self._live.start()
        self._live.console.show_cursor()  # A second Ctrl-C would leave it hidden.
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._live.stop()

    def notice(self, text: str) -> None:
        with suppress(OSError):
            self._live.console.print(plain(text), markup=False, highlight=False, emoji=False)

    def began(self, jobs: Sequence[Job]) -> None:
        self._jobs = jobs
        super().began(jobs)

    def changed(self, job: Job, total_tokens: int) -> None:
        self._tokens = total_tokens

    def _draw(self) -> "RenderableType":
        from rich.text import Text

        rows = [("ID", "STEP", "TIME", "TOKENS", "ENTRY")]
        for job in self._jobs:
            if (dispatch := job.latest)["status"] == "running":
                step = dispatch["steps"][-1] if dispatch["steps"] else None
                host = f" on {dispatch['worker']['host']}" if "worker" in dispatch else ""
                doing = (step["name"] if step else "starting" if host else "waiting") + host
                elapsed = duration(max(time.time() - step["started_at"], 0)) if step else ""
                tokens = f"{dispatch['usage']['total_tokens']:,}"
                rows.append((dispatch["pipeline_id"], doing, elapsed, tokens, _label(job.entry)))
        counts = _counts(job.latest for job in self._jobs)
        text = f"{counts}; {self._tokens:,} tokens\n{columns(rows)}" if self._jobs else ""
        return Text(text, no_wrap=True, overflow="ellipsis")


def summary_text(fleet: Fleet, entries: Sequence[Entry]) -> str:
    dispatches = fleet["dispatches"]
    rows = [("ID", "STATUS", "TIME", "TOKENS", "ENTRY")] if dispatches else []
    rows += [
        (
            dispatch["pipeline_id"],
            _status(dispatch),
            duration(dispatch["seconds"]),
            f"{dispatch['usage']['total_tokens']:,}",
            _label(entry),
        )
        for dispatch, entry in zip(dispatches, entries, strict=True)
    ]
    statuses = {dispatch["status"] for dispatch in dispatches}
    budget = f" of {fleet['max_tokens']:,}" if fleet["max_tokens"] else ""
    ending = [f"{_counts(dispatches)}; {fleet['usage']['total_tokens']:,}{budget} tokens."]
    ending += [fleet["message"]]
    ending += ["The same command goes on with the rest."] * bool(statuses - {*ENDED, "lost"})
    ending += ["With `--retry-failed`, it tries the failed ones anew."] * ("failed" in statuses)
    parts = [*map(_outcome, dispatches), columns(rows), "\n".join(filter(None, ending))]
    return plain("\n\n".join(filter(None, parts)))


def _outcome(dispatch: Dispatch) -> str:
    name, status, message = dispatch["pipeline_id"], dispatch["status"], dispatch["message"]
    if status in ("pending", "lost"):
        return message and f"{name} is {status}. {message}"
    if status == "succeeded" and not message:
        return ""
    text = outcome_text(cast(Pipeline, dispatch))
    if worker := dispatch.get("worker"):
        text += f"\nIts journal is on {worker['host']}, in {worker['state_folder']}."
    return text


def _status(dispatch: Dispatch) -> str:
    reason = dispatch["paused_for"] if dispatch["status"] == "paused" else ""
    return f"{dispatch['status']} ({reason})" if reason else dispatch["status"]


def _counts(dispatches: Iterable[Dispatch]) -> str:
    counts = Counter(dispatch["status"] for dispatch in dispatches)
    return ", ".join(f"{n} {status}" for status, n in sorted(counts.items())) or "No entries"


def _label(entry: Entry) -> str:
    text = " ".join(" ".join(value[:200] for value in entry.values.values()).split())
    return f"line {entry.line}: {text if len(text) <= 50 else f'{text[:47]}...'}"
