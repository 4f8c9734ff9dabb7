"""The pipeline's state machine: an event in, effects out, and no I/O. Every transition is here.

Theory of operation

The position is a tree of frames. The root follows the recipe's routes. A step that calls a
sub-recipe opens one frame below it, and a step that forks opens one for each branch or item.
Only the leaves move. A leaf is ready, has a tool running, sleeps until a time, or is held for a
person. When no leaf is ready or running, the pipeline rests.

A frame has three phases: its own steps, until it has an outcome; its `finally` steps; and its
return, which is the ending of the step that opened it. The root also gives back its holdings.

`handle` changes the state, and says what to store before what to do. So the journal is never
behind the world, and a new machine on the stored state goes on where a dead one stopped. That is
all there is to a resume: nothing but `State` has to survive.
"""

from collections import deque
from collections.abc import Mapping

from codex_contracts.results import StepStateStatus
from codex_contracts.tools import TOOLS
from codex_kitchen.engine.rules import cancelling, mending, scopes
from codex_kitchen.engine.rules import messages as m
from codex_kitchen.engine.rules.forks import Fork
from codex_kitchen.engine.rules.state import (
    NEEDS_A_DECISION,
    ROOT,
    Decision,
    Frame,
    Key,
    State,
    Visit,
)
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import Fault, Paused, Result, StepFailed
from codex_kitchen.recipes import routing
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.model import Recipe, Step
from codex_kitchen.recipes.routing import End, Ending, Goto
from codex_kitchen.values import BadValue

# Every change of a step's status, and its cause. Any other is a bug, and raises.
TRANSITIONS: Mapping[tuple[StepStateStatus, StepStateStatus], str] = {
    ("running", "succeeded"): "its work is done",
    ("running", "failed"): "nobody can mend its fault, or a route takes it",
    ("running", "skipped"): "a guard holds",
    ("running", "waiting"): "time can mend its fault, or it asks",
    ("running", "interrupted"): "a person can mend its fault, or a pause",
    ("running", "cancelled"): "a cancel",
    ("waiting", "running"): "its time has come",
    ("waiting", "succeeded"): "approved",
    ("waiting", "failed"): "rejected",
    ("waiting", "cancelled"): "a cancel",
    ("interrupted", "running"): "resumed",
    ("interrupted", "succeeded"): "assumed to have succeeded",
    ("interrupted", "failed"): "assumed to have failed",
    ("interrupted", "cancelled"): "a cancel",
}

_GOOD_ENDINGS: Mapping[Ending, StepStateStatus] = {
    Ending.SUCCESS: "succeeded",
    Ending.SKIPPED: "skipped",
}


class Machine:
    def __init__(self, recipe: Recipe, state: State) -> None:
        self.state, self._recipes = state, recipe.members()
        state.frames.setdefault(ROOT, Frame(step=recipe.first_step.name))
        self._ready = deque(state.leaves())
        self._running: set[int] = set()
        self._sleeping: dict[Key, Frame] = {}
        self._held: dict[Key, Paused] = {}
        self._forks: dict[int, Fork] = {}
        # Why it is stopping its tools, if it has been asked to pause.
        self._pausing = ""
        self._facts, self._save, self._effects = m.Facts(), m.Save(), list[m.Effect]()

    @property
    def can_move(self) -> bool:
        return bool(self._ready) and not self._pausing

    @property
    def needs_a_person(self) -> bool:
        return bool(self._held)

    def handle(self, event: m.Event, facts: m.Facts) -> tuple[m.Save, list[m.Effect]]:
        self._facts, self._save, self._effects = facts, m.Save(), []
        match event:
            case m.Go():
                self._go()
            case m.ToolEnded(number, result):
                self._tool_ended(self._no_longer_running(number), result)
            case m.ToolFaulted(number, fault):
                self._tool_faulted(self._no_longer_running(number), fault)
            case m.Stopped(m.WHOLE_RUN):
                self._root_work_ended()
            case m.Stopped(number):
                self._tool_stopped(self._no_longer_running(number))
            case m.GaveBack(note):
                self._changed(self.state.root).hear(notes=[note])
            case m.Released(still_held):
                root = self._root_work_ended()
                root.released, root.still_held = True, still_held
            case m.Retaken(trouble):
                self._retaken(trouble)
            case m.Asked("cancel" | "skip" as request):
                self._cancel(skip=request == "skip")
            case m.Asked("pause", message):
                self._pausing = message
                self._effects += map(m.Stop, sorted(self._running))
            case m.Asked("wake"):
                self._wake_early()
            case m.Answered(approved, remark):
                self._answer(approved, remark)
            case m.Decided(decision):
                self._decide(decision)
            case m.Retried():
                self._retry(event)
            case m.Abandoned(note):
                self._abandon(note)
        return self._save, self._effects

    # Moving on

    def _go(self) -> None:
        for key in list(self._sleeping):
            if self.state.in_hand[key].wakes_at <= self._facts.now:
                self._ready.append(self._sleeping.pop(key))
        if self.can_move:
            self._move(self._ready.popleft())
        elif not self._running:
            self._effects.append(self._rest())

    def _move(self, frame: Frame) -> None:
        if visit := self.state.in_hand.get(frame.key):
            self._take_up(frame, visit)
        elif frame.to_retake and not frame.outcome:
            self._start_root_work(m.Retake(frame.to_retake[0]))
        elif not frame.outcome:
            self._reach(frame, frame.step)
        elif frame.kind != "recipe":
            self._return_from_branch(frame)
        else:
            self._clean_up(frame)

    def _clean_up(self, frame: Frame) -> None:
        left = self._recipes[frame.recipe].finally_steps[frame.finally_done :]
        # Holdings go back before `finally`, so that no slow step there keeps a claim, and again
        # after it, in case one of its steps has taken another.
        is_time_to_release = not frame.finally_done or not left
        if frame.key == ROOT and not frame.released and is_time_to_release:
            self._start_root_work(m.Release(frame.outcome == "succeeded"))
        elif left:
            self._reach(frame, left[0])
        elif frame.key != ROOT:
            self._return_from_sub_recipe(frame)

    def _rest(self) -> m.Rest:
        root = self.state.root
        if self._pausing and (self._ready or self._sleeping or self._held):
            return m.Rest("paused", self._pausing, "interrupt")
        sleeping = [self.state.in_hand[key] for key in self._sleeping]
        if self._held:  # A person is kept waiting for other branches' retries, but no longer.
            sleeping = [visit for visit in sleeping if visit.waiting_for == "retry"]
        if sleeping:
            first = min(sleeping, key=lambda visit: visit.wakes_at)
            return m.Rest("waiting", first.error, "", first.waiting_for, first.wakes_at)
        if self._held:
            pause = self._held[min(self._held, key=self._number_in_hand)]
            return m.Rest("paused", str(pause), pause.reason)
        assert root.outcome
        return m.Rest(root.outcome, root.full_message)

    # Beginning a step

    def _reach(self, frame: Frame, name: str) -> None:
        number, count = self.state.last_number + 1, self._count_of_visit(frame, name)
        visit = Visit(number, *frame.key, frame.recipe, name, count, self._facts.now)
        visit.began = self._facts.clock
        if frame.kind == "item":
            visit.item = frame.item
        try:
            self._begin(frame, visit, self._step(visit), self._scope(frame))
        except BadValue as error:
            self._fail(frame, visit, StepFailed(str(error)))

    def _count_of_visit(self, frame: Frame, name: str) -> int:
        """An item counts as its place in the list, and a branch as its fork does."""
        if frame.kind == "item":
            return frame.branch + 1
        if frame.kind == "branch":
            return self.state.unfinished[frame.caller].visit
        return self.state.visits[frame.key, name] + 1

    def _begin(self, frame: Frame, visit: Visit, step: Step, scope: Scope) -> None:
        is_an_item = frame.kind == "item"
        # A retry goes straight through the steps that call the one where it starts.
        is_skipped = not (is_an_item or frame.restart) and step.is_skipped(scope)
        if frame.kind == "recipe" and not frame.outcome:
            most = step.most_visits(scope, is_skipped=is_skipped)
            if visit.visit > most:
                message = f"`{step.name}` was reached more than {most} times (`max_visits`)."
                self._fail(frame, visit, StepFailed(message, ending=Ending.VISITS_EXHAUSTED))
                return
        if is_skipped:
            self._conclude(frame, visit, Ending.SKIPPED, {})
        elif step.forks and not is_an_item:
            self._fork(frame, visit, step, scope)
        elif step.kind == "sub_recipe":
            self._enter_sub_recipe(frame, visit, step, scope)
        elif step.kind == "confirm":
            self._ask(frame, visit)
        elif step.kind == "tool":
            self._use_tool(frame, visit)
        else:
            result = {"value": step.constant.render(scope)} if step.constant.parts else {}
            self._conclude(frame, visit, Ending.SUCCESS, result)

    def _take_up(self, frame: Frame, visit: Visit) -> None:
        """Go on with a step that a wait, a pause or a crash left in hand."""
        is_confirm = self._step(visit).kind == "confirm"
        answer = {"text": visit.remark} if is_confirm else {}
        if visit.decision == "cancel":
            self._close_as_cancelled(frame, visit)
        elif visit.decision == "succeeded":
            self._conclude(frame, visit, Ending.SUCCESS, answer)
        elif visit.decision == "failed":
            said = "answered no" if is_confirm else "said to take it as failed"
            message = f"A person {said}: {visit.remark}" if visit.remark else f"A person {said}."
            self._fail(frame, visit, StepFailed(message, answer))
        elif is_confirm:
            self._ask(frame, visit)
        elif visit.wakes_at > self._facts.now:
            self._sleeping[frame.key] = frame
        else:
            self._use_tool(frame, visit)

    def _ask(self, frame: Frame, visit: Visit) -> None:
        visit.attempts = 1
        self._set_status(visit, "waiting")
        question = self._step(visit).message.render(self._scope(frame))
        self._hold(frame, visit, Paused("confirm", question or f"Go on past `{visit.name}`?"))

    def _use_tool(self, frame: Frame, visit: Visit) -> None:
        step, scope = self._step(visit), self._scope(frame)
        try:
            limits = step.limits(scope)
        except BadValue as error:
            self._fail(frame, visit, StepFailed(str(error)))
            return
        if obstacle := self._obstacle(frame, visit, step):
            self._hold(frame, visit, obstacle)
            return
        if TOOLS[step.tool].takes_holdings and self.state.root.released:
            self._changed(self.state.root).released = False
        if visit.decision != "continue":
            visit.attempts += 1
        self._end_wait(visit)
        visit.decision, visit.error, visit.waiting_for = "", "", ""
        self._set_status(visit, "running")
        self._save.durable = True
        self._running.add(visit.number)
        self._effects.append(m.Start(visit, step, scope, limits))

    def _obstacle(self, frame: Frame, visit: Visit, step: Step) -> Paused | None:
        if self._is_outcome_unknown(visit):
            name = f"`{step.name}` for {visit.item!r:.200}" if visit.item else f"`{step.name}`"
            message = f"The step {name} was cut off, so nobody knows whether it took effect."
            return Paused("unknown_outcome", message)
        spent = self._facts.out_of_time
        if step.spends_tokens:
            spent = self._facts.out_of_tokens or spent
        elif self.state.is_cleaning_up(frame):
            return None  # Clean-up that costs no tokens runs even when the time is spent.
        return Paused("budget", spent) if spent else None

    def _is_outcome_unknown(self, visit: Visit) -> bool:
        step = self._step(visit)
        was_cut_off = bool(step.tool and visit.attempts and not visit.decision)
        return was_cut_off and not (step.spends_tokens or step.safe_to_repeat)

    # Frames below a step

    def _enter_sub_recipe(self, frame: Frame, visit: Visit, step: Step, scope: Scope) -> None:
        recipe, given = self._recipes[step.sub_recipe], step.render_arguments(scope)
        values = authority.sub_recipe_values(recipe, scope.inputs, given)
        if faults := authority.ingredient_faults(recipe, values):
            raise BadValue(" ".join(faults.values()))
        visit.attempts = 1
        self._set_status(visit, "running")
        first, *below = frame.restart or [recipe.first_step.name]
        inner = Frame(visit.number, 0, "recipe", step.sub_recipe, given, step=first)
        inner.restart, inner.kept = below, frame.kept
        self._changed(frame).forget_restart()
        self._add(inner)

    def _return_from_sub_recipe(self, inner: Frame) -> None:
        frame, visit = self.state.parent(inner), self.state.unfinished[inner.caller]
        del self.state.frames[inner.key]
        if inner.outcome == "failed":
            self._fail(frame, visit, StepFailed(inner.full_message))
            return
        frame.hear(inner.said, inner.notes)
        if inner.outcome == "cancelled":
            self._close_as_cancelled(frame, visit)
        else:
            self._conclude(frame, visit, Ending.SUCCESS, {"message": inner.message})

    def _fork(self, frame: Frame, visit: Visit, step: Step, scope: Scope) -> None:
        labels, width = list(step.parallel), len(step.parallel)
        if step.for_each is not None:
            labels, width = step.items(scope), step.most_at_once(scope)
        self._changed(frame)
        frame.labels, frame.width = labels, width
        visit.attempts = 1
        self._set_status(visit, "running")
        fork = self._forks[visit.number] = Fork(frame, visit, step, ())
        for done in fork.take_over(frame.kept):
            self.state.frames[done.key] = self._changed(done)
        frame.kept = []
        self._keep_forking(fork)

    def _return_from_branch(self, branch: Frame) -> None:
        state, number = self.state, branch.caller
        if number not in self._forks:
            visit = state.unfinished[number]
            begun = (frame for frame in state.frames.values() if frame.caller == number)
            self._forks[number] = Fork(state.parent(branch), visit, self._step(visit), begun)
        self._forks[number].hear_of(self._changed(branch))
        self._keep_forking(self._forks[number])

    def _keep_forking(self, fork: Fork) -> None:
        for branch in fork.start_more():
            self._add(branch)
        if fork.is_over:
            self._join(fork)

    def _join(self, fork: Fork) -> None:
        frame, visit = fork.frame, fork.visit
        del self._forks[visit.number]
        for branch in fork.branches:
            del self.state.frames[branch.key]
            self._keep(frame, scopes.captures_of(branch))
            frame.hear(branch.said, branch.notes)
        frame.labels = []
        ending, error = fork.ending()
        if visit.decision == "cancel":
            self._close_as_cancelled(frame, visit)
        else:
            self._conclude(frame, visit, ending, {"error": error} if error else {})

    # What a tool comes back with

    def _no_longer_running(self, number: int) -> Visit:
        self._running.remove(number)
        self._save.durable = True
        return self.state.unfinished[number]

    def _tool_ended(self, visit: Visit, result: Result) -> None:
        frame = self.state.frames[visit.key]
        if visit.decision == "cancel":  # It was done all the same, and the user must hear of it.
            frame.hear(notes=[str(result.get("note", ""))])
        self._conclude(frame, visit, Ending.SUCCESS, result)

    def _tool_stopped(self, visit: Visit) -> None:
        frame = self.state.frames[visit.key]
        if visit.decision == "cancel":
            self._close_as_cancelled(frame, visit)
        else:
            self._set_status(visit, "interrupted")
            self._ready.append(frame)

    def _tool_faulted(self, visit: Visit, fault: Fault) -> None:
        # What stopped the runner, such as a logout, has most likely broken the tool too.
        if visit.decision == "cancel" or self._pausing:
            self._tool_stopped(visit)
            return
        frame, step = self.state.frames[visit.key], self._step(visit)
        routed = next(each for each in self.state.upwards(frame) if each.kind == "recipe")
        router = self._step(self.state.in_hand[routed.key])
        retries = step.retries(self._scope(frame))
        match remedy := mending.remedy(fault, visit, step, router, retries, self._facts):
            case StepFailed():
                self._fail(frame, visit, remedy)
            case mending.Wait():
                self._wait(frame, visit, remedy)
            case Paused():
                if remedy is not fault:  # The tool came to an end, so its outcome is known.
                    visit.decision = "rerun"
                visit.retries, visit.troubled_since = 0, 0
                self._set_status(visit, "interrupted")
                self._hold(frame, visit, remedy)

    def _wait(self, frame: Frame, visit: Visit, wait: mending.Wait) -> None:
        if wait.waiting_for != "retry" and self.state.is_cleaning_up(frame):
            self._fail(frame, visit, StepFailed(wait.message))
            return
        if wait.backs_off:
            visit.decision, visit.retries = "rerun", visit.retries + 1
            visit.troubled_since = visit.troubled_since or self._facts.now
        else:
            visit.decision, visit.retries, visit.troubled_since = "continue", 0, 0
        visit.waiting_for, visit.wakes_at = wait.waiting_for, wait.wakes_at
        visit.error = wait.message
        self._set_status(visit, "waiting")
        self._sleeping[frame.key] = frame

    def _end_wait(self, visit: Visit) -> None:
        """Time beyond the wait, as in a laptop's sleep, is no part of an outage's day of tries."""
        if visit.troubled_since and visit.wakes_at:
            visit.troubled_since += max(self._facts.now - visit.wakes_at, 0)
        visit.wakes_at = 0

    def _hold(self, frame: Frame, visit: Visit, pause: Paused) -> None:
        """After the outcome, only a person's decision holds the pipeline up."""
        may_ask = pause.reason in NEEDS_A_DECISION and not self.state.root.cancel_seen
        if self.state.is_cleaning_up(frame) and not may_ask:
            self._fail(frame, visit, StepFailed(str(pause)))
        else:
            self._held[frame.key] = pause

    # Ending a step

    def _fail(self, frame: Frame, visit: Visit, failure: StepFailed) -> None:
        self._conclude(frame, visit, failure.ending, {**failure.result, "error": str(failure)})

    def _conclude(self, frame: Frame, visit: Visit, ending: Ending, result: Result) -> None:
        step, status = self._step(visit), _GOOD_ENDINGS.get(ending, "failed")
        error = str(result.get("error", "")) if status == "failed" else ""
        self._capture(frame, step, ending, result, error)
        if frame.kind != "recipe":
            frame.outcome = "failed" if status == "failed" else "succeeded"
            frame.ending, frame.message = ending, error
        elif not frame.step:
            self._end_finally_step(frame, step, ending, error)
        elif frame.outcome:
            frame.step = ""
        elif routing_error := self._take_route(frame, step, ending, result):
            status, error = "failed", routing_error
        if result:
            self._save.results[visit.number] = result
        self._close(frame, visit, status, error)

    def _capture(
        self, frame: Frame, step: Step, ending: Ending, result: Result, error: str
    ) -> None:
        recipe, scope = self._recipes[frame.recipe], self._scope(frame, result)
        values = routing.captures(recipe, step, ending, scope)
        additions = routing.additions(step, ending, scope)
        if step.for_each is not None and frame.kind != "item":
            additions = {name: [] for name in additions}  # Its items have made them.
        if error:
            values["last_error"] = error
        self._keep(frame, [m.Capture(name, value) for name, value in values.items()])
        self._keep(frame, [m.Capture(name, items, True) for name, items in additions.items()])

    def _take_route(self, frame: Frame, step: Step, ending: Ending, result: Result) -> str:
        """Gives the error, if routing itself fails the step."""
        recipe, scope = self._recipes[frame.recipe], self._scope(frame, result)
        move = routing.route(
            recipe, step, ending, scope, by_failure=frame.by_failure, came_from=frame.came_from
        )
        match move:
            case Goto(target, by_failure):
                frame.step, frame.by_failure, frame.came_from = target, by_failure, step.name
            case End(outcome, message):
                frame.outcome = "succeeded" if outcome == "success" else "failed"
                frame.step, frame.message = "", message
                if frame.caller and outcome == "success" and step.kind == "stop":
                    frame.hear(said=[step.message.render(scope).strip()])
        if move.error:
            self._keep(frame, [m.Capture("last_error", move.error)])
        return move.error

    def _end_finally_step(self, frame: Frame, step: Step, ending: Ending, error: str) -> None:
        frame.finally_done += 1
        if error:
            frame.hear(notes=[f"The `finally` step `{step.name}` failed: {error}"])
        elif ending is Ending.SUCCESS:
            frame.hear(notes=[step.message.render(self._scope(frame)).strip()])

    def _close_as_cancelled(self, frame: Frame, visit: Visit) -> None:
        if frame.kind == "recipe" and not frame.step:
            frame.finally_done += 1
            frame.hear(notes=[f"The `finally` step `{visit.name}` was cancelled."])
        frame.step = ""
        self._close(frame, visit, "cancelled", "")

    def _close(self, frame: Frame, visit: Visit, status: StepStateStatus, error: str) -> None:
        visit.decision, visit.error = "", error
        visit.waiting_for, visit.wakes_at = "", 0
        self._set_status(visit, status)
        self.state.close(visit)
        self._changed(frame).forget_restart()
        if frame.kind == "recipe":
            self._ready.append(frame)
        else:
            self._return_from_branch(frame)

    # The pipeline's own work

    def _start_root_work(self, effect: m.Release | m.Retake) -> None:
        self._running.add(m.WHOLE_RUN)
        self._effects.append(effect)

    def _root_work_ended(self) -> Frame:
        self._running.remove(m.WHOLE_RUN)
        self._ready.append(self.state.root)
        return self._changed(self.state.root)

    def _retaken(self, trouble: str) -> None:
        root = self._root_work_ended()
        if not trouble:
            root.to_retake = root.to_retake[1:]
        elif not root.outcome:
            self._ready.remove(root)
            self._held[ROOT] = Paused("setup", trouble)

    # What people ask

    def _cancel(self, *, skip: bool) -> None:
        state, root = self.state, self._changed(self.state.root)
        reach = cancelling.reach(state, self._recipes, skip=skip)
        if not root.outcome:
            root.stopped_at = cancelling.next_step(state)
        root.released = False  # A second cancel is how a person asks for another try.
        root.cancel_seen = True
        self._save.durable = True
        for frame in reach.frames:
            self._changed(frame).cancel()
            if frame.key not in state.in_hand:
                frame.step = ""
            if frame.caller:
                self._noted(state.unfinished[frame.caller]).decision = "cancel"
        for visit in reach.visits:
            self._noted(visit).decision = "cancel"
            # A write to a remote is left to finish, or nobody would know what to undo.
            if visit.number in self._running and (skip or not self._step(visit).writes_remotely):
                self._effects.append(m.Stop(visit.number))
        self._ready += (state.frames[key] for key in (*self._held, *self._sleeping))
        self._held, self._sleeping = {}, {}

    def _wake_early(self) -> None:
        for visit in self.state.unfinished.values():
            if visit.wakes_at:
                self._end_wait(self._noted(visit))

    def _answer(self, approved: bool, remark: str) -> None:
        asking = [v for v in self._undecided() if self._step(v).kind == "confirm"]
        if not asking:
            raise self._refusal("is not waiting for an answer")
        visit = self._noted(asking[0])
        visit.decision = "succeeded" if approved else "failed"
        visit.remark = remark

    def _decide(self, decision: Decision) -> None:
        unknown = [visit for visit in self._undecided() if self._is_outcome_unknown(visit)]
        tools = [visit for visit in self.state.in_hand_at_leaves() if self._step(visit).tool]
        if not tools:
            raise self._refusal("has no step that was cut off")
        self._noted((unknown or tools)[0]).decision = decision

    def _retry(self, retry: m.Retried) -> None:
        state = self.state
        root = Frame(step=retry.path[0], restart=retry.path[1:], kept=retry.kept)
        root.renewed_after, root.to_retake = state.last_number, retry.to_retake
        root.undone = state.root.undone
        if retry.repeats:
            root.undone.append([retry.repeats, state.last_number])
        state.visits.clear()
        self._ready.clear()
        self._add(root)
        before, after = state.context, retry.context
        changed = [name for name in before | after if before.get(name) != after.get(name)]
        self._keep(root, [m.Capture(name, after.get(name)) for name in changed])

    def _abandon(self, note: str) -> None:
        state, root = self.state, self._changed(self.state.root)
        for visit in list(state.unfinished.values()):
            self._set_status(visit, "cancelled")
            state.close(visit)
        if not root.outcome:
            root.cancel()
        root.step, root.released = "", False
        root.hear(notes=[note])
        state.frames, self._ready = {ROOT: root}, deque([root])

    # Looking things up, and marking what is to be saved

    def _step(self, visit: Visit) -> Step:
        return self._recipes[visit.recipe].steps[visit.name]

    def _scope(self, frame: Frame, result: Result | None = None) -> Scope:
        return scopes.scope_of(frame, self.state, self._recipes, self._facts.inputs, result)

    def _number_in_hand(self, key: Key) -> int:
        """People are asked in the order in which the steps began, and answer in it."""
        visit = self.state.in_hand.get(key)
        return visit.number if visit else self.state.last_number + 1

    def _undecided(self) -> list[Visit]:
        undecided = [visit for visit in self.state.in_hand_at_leaves() if not visit.decision]
        return sorted(undecided, key=lambda visit: visit.number)

    def _refusal(self, what: str) -> BadInput:
        name = self.state.pipeline_id
        return BadInput(f"The pipeline {name} {what}. See `codex-kitchen status {name}`.")

    def _set_status(self, visit: Visit, status: StepStateStatus) -> None:
        """A step that has only been reached leaves no trace until this is called."""
        state, clock = self.state, self._facts.clock
        assert status == visit.status or (visit.status, status) in TRANSITIONS
        if visit.number > state.last_number:
            state.last_number = visit.number
            state.open(visit)
            if state.frames[visit.key].kind == "recipe":
                state.visits[visit.key, visit.name] = visit.visit
        if visit.status == "running":
            visit.seconds += max(clock - visit.began, 0)
        visit.status, visit.began = status, clock
        self._noted(visit)

    def _keep(self, frame: Frame, captures: list[m.Capture]) -> None:
        if not captures:
            return
        if branch := scopes.keep(captures, frame, self.state):
            self._changed(branch)
        else:
            self._save.captures += captures

    def _add(self, frame: Frame) -> None:
        self.state.frames[frame.key] = self._changed(frame)
        self._ready.append(frame)

    def _changed(self, frame: Frame) -> Frame:
        self._save.frames[frame.key] = frame
        return frame

    def _noted(self, visit: Visit) -> Visit:
        self._save.visits[visit.number] = visit
        return visit
