"""A recipe whose dispatches a test can count, hold up and fail."""

import json
import os
from pathlib import Path

from codex_kitchen.engine.pipelines import Pipelines
from codex_kitchen.testing import say
from tests.command_line import recipe, wait_for, write

# Each run signs the ledger, waits while `hold-TASK` exists, and fails if `fail-TASK` does.
ERRAND = """
    ingredients: {task: {required: true}}
    steps:
      work:
        tool: run_cmd
        with:
          cmd: |
            task=${{ inputs.task }}
            echo "$task $CODEX_KITCHEN_DISPATCH_ID" >> "$DESK/ledger"
            while test -e "$DESK/hold-$task"; do sleep 0.05; done
            test ! -e "$DESK/fail-$task"
        on_success: done
        on_failure: escalate
      done: {action: stop, message: "Did ${{ inputs.task }}."}
"""
ERRAND_THEN_AGENT = (
    ERRAND.replace("on_success: done", "on_success: think")
    + """
      think: {tool: run_skill, sandbox: read-only, with: {prompt: Think.}, on_success: done}
"""
)
AGENT = """
    ingredients: {task: {required: true}}
    steps:
      think:
        tool: run_skill
        sandbox: read-only
        with:
          prompt: ${{ inputs.task }} ${{ inputs.is_fleet_dispatch }} ${{ inputs.dispatch_id }}
        capture: {answer: "${{ result.text }}"}
"""
TESTS = """
    ingredients: {task: {required: true}, limit: {type: integer, default: "60"}}
    steps:
      test: {tool: test_check, timeout: "${{ inputs.limit }}", on_success: done}
      done: {action: stop, message: "Tested ${{ inputs.task }}."}
"""
QUESTION = """
    ingredients: {task: {required: true}}
    steps:
      ask: {action: confirm, message: "Do ${{ inputs.task }}?", on_success: done}
      done: {action: stop}
"""


def desk():
    return Path(os.environ["DESK"])


def errands(*tasks, text=ERRAND):
    """The words of a command that runs this recipe on these tasks."""
    lines = "".join(f"- task: {json.dumps(task)}\n" for task in tasks)
    return "fleet", recipe(text), write(desk() / "tasks.yaml", lines)


def ledger():
    """The task and the dispatch id of each run so far."""
    return [tuple(line.split()) for line in (desk() / "ledger").read_text().splitlines()]


def ran():
    return sorted(task for task, _ in ledger())


def mark(*names):
    for name in names:
        (desk() / name).touch()


def unmark(*names):
    for name in names:
        (desk() / name).unlink()


def until_begun(*tasks):
    wait_for(lambda: set(tasks) <= set(ran()))


def until_told_to_stop_spending(task, state_folder=None):
    until_begun(task)
    with Pipelines(state_folder) as pipelines:
        wait_for(lambda: pipelines.get(dict(ledger())[task]).request == "stop_spending")


def answer_once_a_has_begun(_):
    until_begun("a")
    return say("Done.")


def statuses(fleet):
    return [d["paused_for"] or d["status"] for d in fleet["dispatches"]]


def ids(fleet):
    return [dispatch["pipeline_id"] for dispatch in fleet["dispatches"]]


def outcome(process, status):
    """Of a command that was started with `--json`."""
    output, errors = process.communicate(timeout=120)
    assert "Traceback" not in errors, errors
    assert process.returncode == status, (output, errors)
    return json.loads(output)
