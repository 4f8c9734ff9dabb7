"""A fleet's progress, and then how it went."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from textwrap import indent
from typing import Self, cast

lazy from rich.console import Console, RenderableType
lazy from rich.live import Live
lazy from rich.text import Text

from codex_contracts.results import Dispatch, Fleet, Pipeline
from codex_kitchen.cli.common import Log, columns, gist
from codex_kitchen.cli.display.standing import outcome_text
from codex_kitchen.engine.pipelines import NEEDS_A_DECISION, UNDER_WAY
from codex_kitchen.fleet.coordinator import Watcher
from codex_kitchen.fleet.dispatches import ENDED
from codex_kitchen.fleet.entries import Entry, entries_named
from codex_kitchen.fleet.jobs import Job
from codex_kitchen.readable import cached_share, duration, plain
from codex_kitchen.reasons import wait_text

_URGENCY = ("succeeded", "pending", "running", "waiting", "cancelled", "failed", "paused", "lost")


class Lines(Log, Watcher):
    def began(self, jobs: Sequence[Job], total_tokens: int) -> None:
        if ended := sum(job.latest["status"] in ENDED for job in jobs):
            self.say(f"{ended} of {len(jobs)} ended in an earlier run. `--name` starts afresh.")

    def waits(self, dispatch: Dispatch) -> None:
        until = wait_text(dispatch["waiting_for"], dispatch["wakes_at"])
        self.say(f"The fleet waits {until}. {gist(dispatch['message'])}")

    def rested(self, job: Job) -> None:
        if (dispatch := job.latest)["status"] != "pending":
            facts = _label(dispatch, job.entry), _status(dispatch), dispatch["pr_url"]
            self.say("  ".join(filter(None, [*facts, dispatch["pipeline_id"]])))
        elif dispatch["message"]:
            self.say(f"{_label(dispatch, job.entry)}  {dispatch['message']}")


class Table(Lines):
    """For a terminal: dispatches that rest scroll by, above a table of those that run."""

    def __init__(self) -> None:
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
            self._live.console.line()

    def notice(self, text: str) -> None:
        with suppress(OSError):
            self._live.console.out(plain(text), highlight=False)

    def began(self, jobs: Sequence[Job], total_tokens: int) -> None:
        self._jobs, self._tokens = jobs, total_tokens
        super().began(jobs, total_tokens)

    def spent(self, total_tokens: int) -> None:
        self._tokens = total_tokens

    def say(self, line: str, style: str = "") -> None:
        with suppress(OSError):
            self._live.console.print(Text(plain(line)), no_wrap=True, overflow="ellipsis")

    def _draw(self) -> RenderableType:
        rows = [
            _running_row(job.latest, job.entry)
            for job in self._jobs
            if _standing(job.latest) in UNDER_WAY
        ]
        lines = [f"{_counts(job.latest for job in self._jobs)}; {self._tokens:,} tokens"]
        lines += [columns([("ENTRY", "STAGE", "TIME", "TOKENS", "ID"), *rows])] if rows else []
        return Text("\n".join(lines) if self._jobs else "", no_wrap=True, overflow="ellipsis")


def _running_row(dispatch: Dispatch, entry: Entry) -> tuple[str, ...]:
    doing, elapsed = "starting", ""
    if steps := dispatch["steps"]:
        doing = dispatch["stage"] or steps[-1]["name"]
        elapsed = duration(max(time.time() - steps[-1]["started_at"], 0))
    if dispatch["waiting_for"]:
        doing, elapsed = f"{doing}: waiting ({dispatch['waiting_for']})", ""
    host = f" on {dispatch['worker']['host']}" if "worker" in dispatch else ""
    tokens = f"{dispatch['usage']['total_tokens']:,}"
    return _label(dispatch, entry), doing + host, elapsed, tokens, dispatch["pipeline_id"]


def summary_text(fleet: Fleet, entries: Sequence[Entry]) -> str:
    """What needs a person comes last, where a terminal leaves it in sight."""
    dispatches = fleet["dispatches"]
    pairs = [*zip(dispatches, entries, strict=True)]
    begun = [pair for pair in pairs if pair[0]["status"] != "pending"]
    statuses = {dispatch["status"] for dispatch in dispatches}
    budget = f" of {fleet['max_tokens']:,}" if fleet["max_tokens"] else ""
    spent = f"{fleet['usage']['total_tokens']:,}{budget} tokens{cached_share(fleet['usage'])}"
    ending = [f"{_counts(dispatches)}; {spent}.", fleet["message"]]
    if any(d["status"] not in (*ENDED, "lost") and not _needs_a_person(d) for d in dispatches):
        ending += ["The same command goes on with the rest."]
    if "failed" in statuses:
        ending += ["With `--retry-failed`, it goes on with the failed ones."]
    unlisted = map(_unlisted_text, fleet["unlisted"])
    parts = [_table(begun), *_outcomes(pairs), *unlisted, "\n".join(filter(None, ending))]
    return plain("\n\n".join(filter(None, parts)))


def _table(pairs: Sequence[tuple[Dispatch, Entry]]) -> str:
    rows = [
        (
            _label(dispatch, entry),
            _status(dispatch),
            duration(dispatch["seconds"]),
            f"{dispatch['usage']['total_tokens']:,}",
            f"#{dispatch['pr_url'].rpartition('/')[2]}" if dispatch["pr_url"] else "",
            dispatch["pipeline_id"],
        )
        for dispatch, entry in pairs
    ]
    return columns([("ENTRY", "STATUS", "TIME", "TOKENS", "PULL", "ID"), *rows]) if rows else ""


def _outcomes(pairs: Sequence[tuple[Dispatch, Entry]]) -> list[str]:
    """Entries that ended alike share a paragraph."""
    alike = defaultdict[tuple[str, str], list[Entry]](list)
    for dispatch, entry in sorted(pairs, key=lambda pair: _URGENCY.index(pair[0]["status"])):
        if details := _details(dispatch):
            alike[_status(dispatch), details].append(entry)
    return [
        f"{entries_named(entries).capitalize()}: {status}\n{indent(details, '  ')}"
        for (status, details), entries in alike.items()
    ]


def _unlisted_text(dispatch: Dispatch) -> str:
    name, worker = dispatch["pipeline_id"], dispatch.get("worker")
    where = f" on {worker['host']}, with the journal in {worker['state_folder']}," if worker else ""
    if dispatch["status"] in ENDED:
        advice = f"Run `codex-kitchen cancel {name}`{where} to give that back."
    else:
        advice = (
            f"Put its entry back to go on with it, or run `codex-kitchen cancel {name}`{where} "
            "to end it."
        )
    lines = [*(f"It holds {each}." for each in dispatch["holdings"]), advice]
    details = indent("\n".join(lines), "  ")
    return f"No longer on the list: {name}, {_status(dispatch)}\n{details}"


def _details(dispatch: Dispatch) -> str:
    if _needs_a_person(dispatch):
        lines = [outcome_text(cast(Pipeline, dispatch))]
    else:
        lines = [dispatch["message"], *(f"It holds {each}." for each in dispatch["holdings"])]
    if (worker := dispatch.get("worker")) and dispatch["status"] != "lost":
        lines.append(f"Its journal is on {worker['host']}, in {worker['state_folder']}.")
    return "\n".join(filter(None, lines)).strip()


def _needs_a_person(dispatch: Dispatch) -> bool:
    return dispatch["paused_for"] in NEEDS_A_DECISION or dispatch["needs_answer"]


def _standing(dispatch: Dispatch) -> str:
    """One that waits for a worker has no project yet."""
    is_queued = dispatch["status"] == "running" and not dispatch["project"]
    return "queued" if is_queued else dispatch["status"]


def _status(dispatch: Dispatch) -> str:
    question = "needs an answer" if dispatch["needs_answer"] else ""
    reason = dispatch["paused_for"] or dispatch["waiting_for"] or question
    return f"{dispatch['status']} ({reason})" if reason else _standing(dispatch)


def _counts(dispatches: Iterable[Dispatch]) -> str:
    counts = Counter(map(_standing, dispatches))
    return ", ".join(f"{n:,} {status}" for status, n in sorted(counts.items())) or "No entries"


def _label(dispatch: Dispatch, entry: Entry) -> str:
    title = dispatch["title"] or entry.title
    return f"{entries_named([entry])}: {title if len(title) <= 36 else f'{title[:35]}…'}"
