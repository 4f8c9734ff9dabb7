"""`logs`: what a pipeline's agents and programs have said and done."""

import os
import sys
import time
from typing import Annotated
lazy import json

import typer

from codex_kitchen.cli.common import IdArgument
lazy from codex_kitchen.engine.pipelines import UNDER_WAY, Entry, Pipelines

_POLL_SECONDS = 0.1
_WAITING_POLL_SECONDS = 0.5
# Select Graphic Rendition codes, by the kind of event.
_STYLES = {"command": "36", "edit": "32", "remark": "1;35", "step": "31"}
_STYLES |= dict.fromkeys(("reasoning", "note", "status"), "2")


def logs(
    pipeline_id: IdArgument,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Go on until the pipeline ends or pauses.")
    ] = False,
    step: Annotated[
        str, typer.Option(metavar="NAME", help="Only this step or stage, by name or number.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Show what a pipeline's agents said and did, and what its programs printed."""
    with Pipelines() as pipelines:
        try:
            _show(pipelines, pipeline_id, step, _Printer(as_json), follow)
        except BrokenPipeError:  # As with `| head`. Python would flush again on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show(
    pipelines: Pipelines, pipeline_id: str, step: str, printer: _Printer, follow: bool
) -> None:
    log = pipelines.log(pipeline_id, step)
    while True:
        # The status is read first, so that no last event is missed.
        status = pipelines.current(pipelines.get(pipeline_id)).status
        for entry in log.read():
            printer.show(entry)
        sys.stdout.flush()
        if not follow or status not in UNDER_WAY:
            break
        time.sleep(_POLL_SECONDS if status == "running" else _WAITING_POLL_SECONDS)
    if not printer.has_printed and not printer.as_json:
        print("Nothing is recorded there. `report` has each step's result.", file=sys.stderr)


class _Printer:
    def __init__(self, as_json: bool) -> None:
        self.as_json, self.has_printed = as_json, False
        self._has_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self._step = 0

    def show(self, entry: Entry) -> None:
        event = entry.event
        if self.as_json:
            print(json.dumps({**event, "step_name": entry.step_name}))
        elif entry.text:
            if event["step"] != self._step:
                self._step = event["step"]
                self._write(("\n" if self.has_printed else "") + entry.heading, "1")
            self._write(entry.text, _STYLES.get(event["kind"], ""))
            self.has_printed = True

    def _write(self, text: str, style: str) -> None:
        sys.stdout.write(f"\x1b[{style}m{text}\x1b[0m" if style and self._has_colour else text)
