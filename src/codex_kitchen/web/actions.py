"""What a person can do to a run from the board. The run then goes on in the background."""

import math
from collections.abc import Callable, Mapping

from codex_kitchen.engine.pipelines import Decision, PipelineRow, Pipelines
from codex_kitchen.errors import BadInput
from codex_kitchen.lease import Lease
from codex_kitchen.web.run_view import step_in_hand

Form = Mapping[str, str]

_DECISIONS: dict[str, Decision] = {"rerun": "rerun", "succeeded": "succeeded", "failed": "failed"}


def perform(pipelines: Pipelines, pipeline_id: str, action: str, form: Form) -> str:
    """Gives a sentence on what was done. Raises `BadInput` if it cannot be."""
    if action not in _ACTIONS:
        raise BadInput(f"The board has no action {action[:40]!r}.")
    return _ACTIONS[action](pipelines, pipelines.current(pipelines.get(pipeline_id)), form)


def _approve(pipelines: Pipelines, row: PipelineRow, form: Form) -> str:
    _require_the_same_step(pipelines, row, form)
    _hand_over(pipelines, row, pipelines.answer(row.id, True, form.get("remark", "")))
    return "Approved."


def _reject(pipelines: Pipelines, row: PipelineRow, form: Form) -> str:
    _require_the_same_step(pipelines, row, form)
    _hand_over(pipelines, row, pipelines.answer(row.id, False, form.get("remark", "")))
    return "Rejected."


def _retry(pipelines: Pipelines, row: PipelineRow, form: Form) -> str:
    _hand_over(pipelines, row, pipelines.retry(row.id, hint=form.get("remark", "")))
    return "It goes on, with its work kept."


def _steer(pipelines: Pipelines, row: PipelineRow, form: Form) -> str:
    return pipelines.steer(row.id, form.get("remark", ""))["message"].replace("`", "")


def _resume(pipelines: Pipelines, row: PipelineRow, form: Form) -> str:
    if row.status not in ("paused", "waiting"):
        raise BadInput(f"There is nothing to resume: its status is {row.status}.")
    limits = {name: _limit(form.get(name, "")) for name in ("tokens", "seconds")}
    decision = _DECISIONS.get(form.get("decision", ""), "")
    if decision:
        _require_the_same_step(pipelines, row, form)
    if form.get("remark", "").strip():
        pipelines.steer(row.id, form["remark"])
    if row.status == "waiting":
        pipelines.wake(row.id, limits)
        return "It tries now."
    _hand_over(pipelines, row, pipelines.resume(row.id, decision=decision, limits=limits))
    return "Resumed."


def _cancel(pipelines: Pipelines, row: PipelineRow, form: Form) -> str:
    _hand_over(pipelines, row, pipelines.cancel(row.id))
    return "It gives back what it holds." if row.finished else "It stops, and keeps its work."


def _require_the_same_step(pipelines: Pipelines, row: PipelineRow, form: Form) -> None:
    """A page that is out of date must not answer a question that its reader has not seen."""
    if form.get("step") != str(step_in_hand(pipelines.describe(row.id))):
        raise BadInput("The run has moved on since this page showed it. Look again first.")


def _limit(text: str) -> float | None:
    if not text.strip():
        return None
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 <= amount < 1e15:
        raise BadInput(f"A budget is a number, 0 or more, and {text[:40]!r} is none.")
    return int(amount) if amount.is_integer() else amount


def _hand_over(pipelines: Pipelines, row: PipelineRow, lease: Lease | None) -> None:
    if lease:
        pipelines.detach(row.id, lease)


_ACTIONS: dict[str, Callable[[Pipelines, PipelineRow, Form], str]] = {
    "approve": _approve,
    "reject": _reject,
    "retry": _retry,
    "steer": _steer,
    "resume": _resume,
    "cancel": _cancel,
}
