"""What an agent says and does, as events of its step. Its sub-agents' work is among them."""

import json
import shlex
from contextlib import suppress
from pathlib import Path

from codex_contracts import protocol as p
from codex_contracts.results import EventKind
from codex_kitchen.engine.tools.interface import StepContext
from codex_kitchen.engine.tools.printout import Printout, record_command
from codex_kitchen.values import brief, shortened

_LONGEST_TEXT = 64 * 1024
_LONGEST_CALL = 4000
# Enough of a command's streamed output to find it again in the whole.
_OPENING = 200


class _Command:
    def __init__(self, step: StepContext, item: p.ThreadItemCommandExecution) -> None:
        self.script, self.printout = script_of(item), Printout(step)
        self._opening, self._streamed = "", 0

    def add(self, text: str) -> None:
        self._opening = (self._opening + text)[:_OPENING]
        self._streamed += len(text)
        self.printout.add(text)

    def unstreamed(self, whole: str) -> tuple[str, str]:
        """What came before the stream and after it. Codex streams neither end reliably."""
        if not self._streamed:
            return "", whole
        start = len(whole) - self._streamed
        if start < 0 or not whole.startswith(self._opening, start):
            start = whole.find(self._opening)
        return (whole[:start], whole[start + self._streamed :]) if start >= 0 else ("", "")


class Transcript:
    def __init__(self, step: StepContext, cwd: Path) -> None:
        self._step, self._cwd = step, f"{cwd.resolve()}/"
        self._running: dict[str, _Command] = {}
        # Output is read as belonging to the last command above it.
        self._last_shown: _Command | None = None

    def hear(self, event: p.ServerNotification) -> None:
        if isinstance(event, p.ServerNotificationItemCommandExecutionOutputDelta):
            if command := self._running.get(event.params.item_id):
                self._show(command)
                command.add(event.params.delta)
        elif isinstance(event, p.ServerNotificationItemStarted):
            self._begin(event.params.item)
        elif isinstance(event, p.ServerNotificationItemCompleted):
            self._complete(event.params.item)
        elif isinstance(event, p.ServerNotificationError) and event.params.will_retry:
            self._record("note", f"Codex tries again: {event.params.error.message}")

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].printout.close()

    def _begin(self, item: p.ThreadItem) -> None:
        if item.type == "commandExecution":
            self._running[item.id] = _Command(self._step, item)
            self._show(self._running[item.id])
        elif item.type == "mcpToolCall":
            arguments = json.dumps(item.arguments, ensure_ascii=False)
            self._record("tool_call", f"{item.server}.{item.tool} {arguments}", _LONGEST_CALL)

    def _complete(self, item: p.ThreadItem) -> None:
        if item.type == "commandExecution":
            self._end_command(item)
        elif item.type == "agentMessage" or item.type == "plan":
            self._record("message", item.text)
        elif item.type == "reasoning":
            self._record("reasoning", "\n\n".join(item.summary))
        elif item.type == "fileChange":
            for change in item.changes:
                self._record("edit", self._edit_text(change))
            if item.status != "completed":
                self._record("note", "That edit was not applied.")
        elif item.type == "mcpToolCall" and item.status != "completed":
            cause = item.error.message if item.error else ""
            self._record("note", f"{item.server}.{item.tool} failed. {cause}", _LONGEST_CALL)
        elif item.type == "webSearch":
            self._record("tool_call", f"web_search {item.query}", _LONGEST_CALL)
        elif item.type == "collabAgentToolCall":
            self._record("tool_call", f"{item.tool} {item.prompt or ''}", _LONGEST_CALL)
        elif item.type == "contextCompaction":
            self._record("note", "Codex replaced the thread's history with a summary.")

    def _end_command(self, item: p.ThreadItemCommandExecution) -> None:
        command = self._running.pop(item.id, None) or _Command(self._step, item)
        before, after = command.unstreamed(item.aggregated_output or "")
        if before or after:
            self._show(command)
        command.printout.add(after)
        command.printout.close()
        if before:
            self._record("note", "Its first lines, which Codex gives only at the end:")
            first_lines = Printout(self._step)
            first_lines.add(before)
            first_lines.close()
        is_just_above = command is self._last_shown
        subject = "It" if is_just_above else brief(self._step.redacted(command.script))
        if item.exit_code:
            self._record("note", f"{subject} exited with status {item.exit_code}.")
        elif item.status == "declined":
            self._record("note", f"{subject} was not allowed to run.")

    def _show(self, command: _Command) -> None:
        if command is not self._last_shown:
            self._last_shown = command
            record_command(self._step, command.script)

    def _edit_text(self, change: p.FileUpdateChange) -> str:
        """A line that names the file, and then a diff. Codex gives a whole file as it is."""
        path, kind = change.path.removeprefix(self._cwd), change.kind
        if kind.type == "add" or kind.type == "delete":
            verb, sign = ("Added", "+") if kind.type == "add" else ("Deleted", "-")
            return "\n".join([f"{verb} {path}", *(sign + x for x in change.diff.splitlines())])
        if kind.type == "update" and kind.move_path:
            return f"Moved {path} to {kind.move_path.removeprefix(self._cwd)}\n{change.diff}"
        return f"Edited {path}\n{change.diff}"

    def _record(self, kind: EventKind, text: str, longest: int = _LONGEST_TEXT) -> None:
        # It is redacted first, since the cut could fall inside a secret.
        if text := text.strip():
            self._step.record(kind, shortened(self._step.redacted(text), longest))


def script_of(item: p.ThreadItemCommandExecution) -> str:
    """Without the shell that Codex wraps it in."""
    if len(item.command) <= _LONGEST_CALL:  # `shlex` is slow on a long word.
        with suppress(ValueError):
            match shlex.split(item.command):
                case [_, "-c" | "-lc", script]:
                    return script
    return item.command
