"""A scripted model that works as an agent does, and what its requests would cost."""

import json
import os
import re
import time
from dataclasses import dataclass, replace

from codex_kitchen.testing import run, say

SECONDS_A_RESPONSE = 1
FILE_BYTES = 8000
CACHED_WEIGHT = 0.1

_EDITING = ("implement-plan", "resolve-failures", "resolve-findings", "")
_EDITED = {"verdict": "done", "commit_message": "Edit the app", "summary": "It is edited. " * 20}
_ANSWERS = {
    "make-plan": {"verdict": "ready", "title": "Greet", "plan": "Change the greeting. " * 100},
    **dict.fromkeys(_EDITING, _EDITED),
    "review-change": {"verdict": "approve"},
    "audit-implementation": {"verdict": "complete"},
}
_OBJECTION = {"verdict": "request_changes", "findings": ["blocking: app.txt:1 is curt. " * 8]}
_EMPTY = {"string": "", "array": [], "integer": 0, "boolean": False}


@dataclass(frozen=True)
class Task:
    name: str
    files: int = 6
    changed_lines: int = 40
    failures: int = 1
    objections: int = 1


def source_file(number):
    line = f"# One line of module {number}, as long as any other.\n"
    body = (line * FILE_BYTES)[:FILE_BYTES]
    return f"module{number}.py", f"{body}\n# The end of module {number}.\n"


class WorkingModel:
    """In each step it reads the files that its thread lacks, edits if it should, and answers."""

    def __init__(self, task):
        self.task = task
        self.skills = []
        self._failures, self._objections = task.failures, task.objections
        self._edits = set()

    def __call__(self, request):
        time.sleep(SECONDS_A_RESPONSE)
        # So that a long thread fills its context window as a real one would.
        return replace(self._reply(request), tokens=len(json.dumps(request.body)) // 4)

    def _reply(self, request):
        seen = "".join(request.tool_outputs)
        unread = [n for n in range(self.task.files) if f"The end of module {n}." not in seen]
        if unread:
            first, *second = (run(f"cat module{number}.py") for number in unread[:2])
            return sum(second, first)
        skill = "".join(re.findall(r"<skill>\s*<name>(.*?)</name>", request.text)[-1:])
        answers_so_far = sum(item.get("role") == "assistant" for item in request.body["input"])
        if skill in _EDITING and (request.thread, answers_so_far) not in self._edits:
            self._edits.add((request.thread, answers_so_far))
            return run(self._edit(skill))
        self.skills.append(skill)
        return say(self._answer(skill, request.output_schema))

    def _edit(self, skill):
        lines = self.task.changed_lines if len(self._edits) == 1 else 2
        state = f"broken {self._failures}" if self._failures and skill else "sound"
        self._failures = max(self._failures - 1, 0)
        added = f"seq -f 'Line %g of edit {len(self._edits)}, of a usual length.' {lines}"
        return f"{added} >>app.txt; echo {state} >state.txt"

    def _answer(self, skill, schema):
        if not schema:
            return "Done."
        answer = _ANSWERS[skill]
        if skill == "review-change" and self._objections:
            self._objections -= 1
            answer = _OBJECTION
        return {
            name: answer.get(name, field["enum"][0] if "enum" in field else _EMPTY[field["type"]])
            for name, field in schema["properties"].items()
        }


def weighted_input(requests):
    """In characters. What repeats the start of the thread's last request counts a tenth."""
    total, last = 0.0, {}
    for request in requests:
        body = request.body
        setting = json.dumps([body["model"], body.get("tools"), body.get("text")])
        text = setting + json.dumps([body.get("instructions"), body["input"]])
        earlier_setting, earlier_text = last.get(request.thread, (None, ""))
        shared = os.path.commonprefix([text, earlier_text])  # noqa: RUF071
        cached = len(shared) if setting == earlier_setting else 0
        total += len(text) - cached + CACHED_WEIGHT * cached
        last[request.thread] = setting, text
    return total
