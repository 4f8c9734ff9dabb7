"""Going on with a pipeline that has failed or was cancelled."""

from collections.abc import Mapping

from codex_contracts.ingredients import FIXED_AT_START
from codex_kitchen import paths
from codex_kitchen.config.settings import Settings
from codex_kitchen.documents.findings import listed
from codex_kitchen.engine import control, orders, requirements, views
from codex_kitchen.engine.journal.records import PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.rules.messages import WHOLE_RUN, Retried
from codex_kitchen.engine.rules.restarts import History, Restart
from codex_kitchen.engine.rules.state import Frame, Gathered, Visit
from codex_kitchen.errors import BadInput
from codex_kitchen.lease import Lease
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.model import Recipe


def retry(
    journal: Journal,
    pipeline_id: str,
    *,
    hint: str,
    from_step: str,
    overrides: Mapping[str, str],
    limits: orders.Limits | None,
    codex: str | None,
) -> Lease:
    row = journal.pipeline(pipeline_id)
    _refuse_unless_it_went_wrong(views.current(journal, row))
    hint = orders.checked_words("hint", hint)
    requirements.check_no_secrets(overrides)
    recipe, visits = views.recipe_of(journal, row), journal.positions.steps(row.id)
    _refuse_if_pruned(journal, row, recipe, visits)
    lease = control.take_lease(journal, row)
    with lease.kept_unless_failing(), journal.transaction():
        row = journal.pipeline(row.id)
        _refuse_unless_it_went_wrong(row)
        _change_ingredients(journal, row, recipe, overrides)
        event = _plan(journal, row, recipe, from_step, has_hint=bool(hint))
        control.tell(journal, row, event)
        # An earlier hint still holds, unless a new one takes its place.
        journal.update(row.id, hint=hint or row.hint)
        note = f"It is retried from `{event.path[-1]}`. {hint}".strip()
        journal.stream.append(row.id, WHOLE_RUN, "note", note)
        control.make_ready(journal, row._replace(request=""), limits, codex)
    return lease


def _plan(
    journal: Journal, row: PipelineRow, recipe: Recipe, from_step: str, *, has_hint: bool
) -> Retried:
    positions = journal.positions
    history = History(recipe, positions.steps(row.id))
    root = next(iter(positions.frames(row.id, 0)), Frame())
    if from_step:
        restart = history.restart_at(from_step)
    else:
        restart = history.default_restart(root, has_hint=has_hint)
    context = positions.context(row.id)
    if restart.visit:
        context = positions.context(row.id, before_step=restart.visit.number)
    kept = [] if from_step else _finished_branches(journal, row, history, restart)
    return Retried(restart.path, context, kept, history.to_retake(restart, root), restart.repeats)


def _finished_branches(
    journal: Journal, row: PipelineRow, history: History, restart: Restart
) -> list[Gathered]:
    visit = restart.visit
    if not visit or not history.step_of(visit).forks or visit.status == "succeeded":
        return []
    branches = journal.positions.frames(row.id, visit.number)
    return [Gathered(b.item, b.captured, b.appended) for b in branches if b.outcome == "succeeded"]


def _change_ingredients(
    journal: Journal, row: PipelineRow, recipe: Recipe, overrides: Mapping[str, str]
) -> None:
    if not overrides:
        return
    settings = Settings.of(row.settings)
    feedback.check_command_line(recipe, overrides, authority.server_values(settings, {}))
    fixed = [n for n in overrides if n in FIXED_AT_START and overrides[n] != row.ingredients.get(n)]
    if fixed:
        raise BadInput(f"{listed(fixed)} cannot change once a run has begun. Start a new one.")
    ingredients = {**row.ingredients, **overrides}
    # A lock would hide the new value, and this is the later word.
    journal.locks.change("", row.id, {}, unlock=overrides)
    inputs = authority.running_values(ingredients, journal.locks.get("", row.id), settings)
    orders.check_values(recipe, inputs, "Pass `-i {}=VALUE`.")
    journal.update(row.id, ingredients=ingredients)


def _refuse_unless_it_went_wrong(row: PipelineRow) -> None:
    if row.status in ("failed", "cancelled"):
        return
    advice = {
        "succeeded": "Start a new one with `codex-kitchen run`.",
        "paused": f"Go on with `codex-kitchen resume {row.id}`.",
    }.get(row.status, "Wait for it, or cancel it.")
    raise BadInput(
        f"Only a failed or cancelled pipeline can be retried, and the status of {row.id} is "
        f"{row.status}. {advice}"
    )


def _refuse_if_pruned(
    journal: Journal, row: PipelineRow, recipe: Recipe, visits: list[Visit]
) -> None:
    members, folder = recipe.members(), journal.folder_of(row.id)
    steps = (members[v.recipe].steps[v.name] for v in visits if v.status == "succeeded")
    had_a_clone = any(step.writes_clone for step in steps)
    lost_its_clone = had_a_clone and not (folder / paths.CLONE).exists()
    lost_its_copy = "rehearsal" in row.launch and not folder.exists()
    if lost_its_clone or lost_its_copy:
        raise BadInput(
            f"The files of {row.id} have been deleted, so there is no work to go on with. "
            "Start a new one with `codex-kitchen run`."
        )
