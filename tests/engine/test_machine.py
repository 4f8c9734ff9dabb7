"""The machine alone, driven through random recipes, endings, cancels, crashes and retries."""

import os
import pickle
import random
from collections import Counter
from copy import copy

import pytest

from codex_contracts.tools import TOOLS
from codex_kitchen.engine.machine import TRANSITIONS, Machine
from codex_kitchen.engine.rules import messages as m
from codex_kitchen.engine.rules.restarts import History
from codex_kitchen.engine.rules.state import ROOT, State
from codex_kitchen.faults import PassingFault, Paused, SetupFault, StepFailed, UsageLimit, Waiting
from tests.engine.random_recipes import random_recipe

ENDED = ("succeeded", "failed", "cancelled")
FAULTS = [
    lambda now: StepFailed("It broke."),
    lambda now: PassingFault("An outage."),
    lambda now: SetupFault("No login."),
    lambda now: UsageLimit("Spent.", now + 100),
    lambda now: Paused("budget", "Spent."),
    lambda now: Waiting("outage", now + 100, "Not yet."),
]


def copied(value):
    return pickle.loads(pickle.dumps(value))


class Disk:
    """Holds only what the machine asked to be saved."""

    def __init__(self):
        self.frames, self.visits, self.context = {}, {}, {}
        self.changes = set()

    def save(self, save):
        for number, visit in save.visits.items():
            before = self.visits[number].status if number in self.visits else "running"
            assert before not in (*ENDED, "skipped"), "A finished step was changed."
            self.changes.add((before, visit.status))
        self.frames |= copied(save.frames)
        self.visits |= {number: copy(visit) for number, visit in save.visits.items()}
        for capture in copied(save.captures):
            capture.apply_to(self.context)

    def load(self):
        state = State("p", last_number=len(self.visits), context=copied(self.context))
        renewed_after = self.frames[ROOT].renewed_after if ROOT in self.frames else 0
        for visit in self.visits.values():
            if not visit.finished:
                state.open(copy(visit))
            if visit.number > renewed_after:
                state.visits[visit.key, visit.name] = visit.visit
        live = (f for f in self.frames.values() if not f.caller or f.caller in state.unfinished)
        state.frames = {frame.key: copied(frame) for frame in live}
        return state


class Night:
    """Plays the runner, the tools and the people, and checks each effect as it comes."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.recipe = random_recipe(self.chance)
        self.recipes = self.recipe.members()
        self.disk, self.now, self.holdings = Disk(), 1000.0, set()
        # Commands that were cut off, and that no person has allowed to run again.
        self.in_doubt = set()
        self.was_cancelled = False
        self.restart()

    def restart(self):
        self.machine = Machine(self.recipe, self.disk.load())
        self.running, self.to_stop, self.rest = {}, set(), None
        self.is_pausing = False

    def tell(self, event):
        self.now += 1
        save, effects = self.machine.handle(event, m.Facts(self.now, self.now, retry_delay=1))
        self.disk.save(save)
        if self.chance.random() < 0.1:
            self.check_that_nothing_is_unsaved()
        self.rest = None
        for effect in effects:
            match effect:
                case m.Start(visit, step):
                    self.check_start(visit, step)
                    self.running[visit.number] = effect
                case m.Stop(number):
                    assert number in self.running
                    self.to_stop.add(number)
                case m.Release() | m.Retake():
                    assert not self.running
                    self.running[m.WHOLE_RUN] = effect
                case m.Rest():
                    assert not self.running
                    self.rest = effect
                    if effect.status in ENDED:
                        self.check_the_ending()

    def check_that_nothing_is_unsaved(self):
        kept, state = self.disk.load(), self.machine.state
        assert (kept.unfinished, kept.context) == (state.unfinished, state.context)
        assert kept.frames | {ROOT: kept.frames.get(ROOT, state.root)} == state.frames

    def check_start(self, visit, step):
        state = self.machine.state
        assert visit.number not in self.running and visit.number not in self.in_doubt
        assert self.disk.visits[visit.number].status == "running"
        frame = state.frames[visit.key]
        assert not self.is_pausing
        if self.was_cancelled:
            assert any(self.is_in_finally(state.in_hand[f.key]) for f in state.upwards(frame))
        if frame.kind == "item":
            at_once = sum(v.caller == visit.caller for v in state.unfinished.values())
            assert at_once <= state.parent(frame).width
        if TOOLS[step.tool].takes_holdings:
            self.holdings.add(visit.number)
        if not (step.safe_to_repeat or step.spends_tokens):
            self.in_doubt.add(visit.number)

    def is_in_finally(self, visit):
        return visit.name in self.recipes[visit.recipe].finally_steps

    def check_the_ending(self):
        assert not self.holdings
        assert all(visit.finished for visit in self.disk.visits.values())
        renewed_after = self.disk.frames[ROOT].renewed_after
        visits = [v for v in self.disk.visits.values() if v.number > renewed_after]
        counts = Counter((visit.key, visit.name) for visit in visits)
        for frame in self.disk.frames.values():
            if frame.kind == "recipe" and (frame.key == ROOT or frame.caller > renewed_after):
                last = self.recipes[frame.recipe].finally_steps
                assert [counts[frame.key, name] for name in last] == [1] * len(last)
        in_branches = [
            n for (key, _), n in counts.items() if self.disk.frames[key].kind != "recipe"
        ]
        assert set(in_branches) <= {1}

    def let_something_happen(self):
        chance, status = self.chance, self.rest and self.rest.status
        roll = chance.random()
        if status in ("failed", "cancelled") and roll < 0.5:
            self.retry(has_hint=roll < 0.25)
        elif status in ENDED:
            return
        elif roll < 0.05:
            self.restart()  # A crash.
        elif roll < 0.12 and not self.is_pausing:
            self.ask(chance.choice(["cancel", "skip", "pause", "pause", "pause", "wake"]))
        elif self.rest:
            self.resume(chance.randrange(3))
        elif self.running and (roll < 0.4 or not self.machine.can_move):
            self.end_some_work(chance.randrange(9), chance.randrange(2 * len(FAULTS)))
        else:
            self.tell(m.Go())

    def end_some_work(self, which, how):
        number = sorted(self.running)[which % len(self.running)]
        effect = self.running.pop(number)
        if number in self.to_stop and how % 2:
            self.tell(m.Stopped(number))
        elif isinstance(effect, m.Release):
            self.holdings.clear()
            self.tell(m.Released([]))
        elif isinstance(effect, m.Retake):
            self.holdings.add(effect.number)
            self.tell(m.Retaken("Taken by another." if how == 0 else ""))
        elif how < len(FAULTS):
            fault = FAULTS[how](self.now)
            if not isinstance(fault, Paused) and not self.is_pausing:
                self.in_doubt.discard(number)
            self.tell(m.ToolFaulted(number, fault))
        else:
            self.tell(m.ToolEnded(number, {"text": "Done"}))
        self.to_stop.discard(number)

    def ask(self, request):
        self.was_cancelled |= request in ("cancel", "skip")
        self.is_pausing = request == "pause"
        self.tell(m.Asked(request))

    def crash(self):
        self.restart()

    def resume(self, choice):
        rest = self.rest
        self.restart()
        if rest.paused_for == "confirm":
            self.tell(m.Answered(choice > 0, "Because"))
        elif rest.paused_for == "unknown_outcome":
            self.tell(m.Decided(["failed", "succeeded", "rerun"][choice]))
            unfinished = self.machine.state.unfinished
            self.in_doubt -= {n for n, visit in unfinished.items() if visit.decision == "rerun"}
        self.now = max(self.now, rest.wakes_at)

    def retry(self, has_hint):
        history = History(self.recipe, list(self.disk.visits.values()))
        restart = history.default_restart(self.disk.frames[ROOT], has_hint=has_hint)
        to_retake = history.to_retake(restart, self.disk.frames[ROOT])
        self.restart()
        self.was_cancelled = False
        self.tell(m.Retried(restart.path, {}, [], to_retake, restart.repeats))

    def bring_to_an_end(self):
        for _ in range(5000):
            if self.rest and self.rest.status in ENDED:
                return
            if self.rest:
                self.resume(2)
            elif self.running:
                self.end_some_work(0, 2 * len(FAULTS) - 1)
            self.tell(m.Go())
        pytest.fail("It never ended.")


def test_no_step_repeats_every_finally_runs_once_and_every_holding_is_given_back():
    changes, endings = set(), set()
    for seed in range(int(os.environ.get("MACHINE_SEEDS", 250))):
        night = Night(seed)
        try:
            for _ in range(80):
                night.let_something_happen()
            night.bring_to_an_end()
        except BaseException as error:
            error.add_note(f"The seed was {seed}.")
            raise
        changes |= night.disk.changes
        endings.add(night.rest.status)
    # So the test reaches every transition, and the docs' diagram shows none that cannot happen.
    assert {(before, after) for before, after in changes if before != after} == set(TRANSITIONS)
    assert endings == set(ENDED)
