"""The reconciler, against the rules as they follow from a thread's whole history."""

import inspect
import sys
from copy import copy
from types import ModuleType

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from codex_kitchen import CodexError
from codex_kitchen.client.safety import reconciler
from codex_kitchen.client.safety.attachment import Pair

PAIRS = [Pair(model, effort) for model in "AB" for effort in ("high", "xhigh")]
ATTACHMENTS = [*PAIRS, "A", "B"]
ENDED = {"checkpointed", "completed"}


class History:
    """All that has happened. Each answer is worked out from it anew."""

    def __init__(self):
        self.attachment = None
        self.notified = []
        # For each `turn/start`: its pair, and what has become of it.
        self.admissions = []

    @property
    def stage(self):
        return self.admissions[-1][1] if self.admissions else {"refused"}

    @property
    def observed(self):
        if self.notified:
            return self.notified[-1]
        return self.attachment if isinstance(self.attachment, Pair) else None

    def allows_attachment(self, evidence):
        return not self.notified or evidence in (self.notified[-1], self.notified[-1].model)

    def allows_notification(self, pair):
        recorded = [sent for sent, stage in self.admissions if "checkpointed" in stage]
        under_way = [
            sent for sent, stage in self.admissions if not stage & {"refused", "checkpointed"}
        ]
        if candidates := [*filter(None, [self.observed]), *under_way, *recorded[-1:]]:
            return pair in candidates
        if self.attachment and not self.admissions:
            return pair.model == self.attachment
        return self.attachment is None


def accepts(action, evidence):
    try:
        action(evidence)
    except CodexError as error:
        assert error.code == "CODEX_THREAD_SETTINGS_MISMATCH"
        return False
    return True


def machine_for(make):
    class Machine(RuleBasedStateMachine):
        """It follows what is allowed, and tries everything else on a copy at each step."""

        def __init__(self):
            super().__init__()
            self.real, self.history = make(), History()

        @precondition(lambda self: self.history.attachment is None)
        @rule(evidence=st.sampled_from(ATTACHMENTS))
        def attach(self, evidence):
            if self.history.allows_attachment(evidence):
                self.real.attach(evidence)
                self.history.attachment = evidence

        @rule(pair=st.sampled_from(PAIRS))
        def notify(self, pair):
            if self.history.allows_notification(pair):
                self.real.notify(pair)
                self.history.notified.append(pair)

        @precondition(
            lambda self: (
                self.history.attachment
                and ("refused" in self.history.stage or self.history.stage >= ENDED)
            )
        )
        @rule(pair=st.sampled_from(PAIRS))
        def admit(self, pair):
            self.real.admit(pair)
            self.history.admissions.append((pair, set()))

        @precondition(lambda self: not self.history.stage & {"accepted", "refused"})
        @rule(accepted=st.booleans())
        def answer(self, accepted):
            (self.real.accept if accepted else self.real.refuse)()
            self.history.stage.add("accepted" if accepted else "refused")

        @precondition(lambda self: self.history.stage - {"completed"} == {"accepted"})
        @rule()
        def checkpoint(self):
            self.real.checkpoint()
            self.history.stage.add("checkpointed")

        @precondition(lambda self: not self.history.stage & {"completed", "refused"})
        @rule()
        def complete(self):
            self.real.complete()
            self.history.stage.add("completed")

        @invariant()
        def judges_as_the_rules_do(self):
            real, history = self.real, self.history
            assert real.observed == history.observed
            for pair in PAIRS:
                assert accepts(copy(real).notify, pair) == history.allows_notification(pair)
            for evidence in ATTACHMENTS if history.attachment is None else ():
                assert accepts(copy(real).attach, evidence) == history.allows_attachment(evidence)

        @invariant()
        def keeps_nothing_stale(self):
            if self.history.stage >= ENDED:
                assert self.real.active is None
            if self.history.notified or self.history.admissions:
                assert self.real.provisional is None

    return Machine


def explore(make, examples):
    quick = settings(max_examples=examples, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(machine_for(make), settings=quick)


def test_the_reconciler_keeps_every_rule():
    explore(reconciler.Reconciler, 300)


BREAKS = {
    "an attached pair is observed": ("self.observed = evidence", "pass"),
    "a model alone is provisional": ("self.provisional = evidence", "pass"),
    "no effort is invented": ("self.provisional = evidence", "self.observed = Pair(evidence, 'x')"),
    "an attachment agrees with a notified pair": ("elif evidence not in", "elif 0 and evidence in"),
    "a model alone agrees": ("(self.observed, self.observed.model)", "(self.observed,)"),
    "the same pair agrees": ("(self.observed, self.observed.model)", "(self.observed.model,)"),
    "an attachment validates": ("self.validated = True", "pass"),
    "observed is a candidate": ("{self.observed, ", "{"),
    "admitting is a candidate": (
        "self.admitting, self.active, self.last",
        "self.active, self.last",
    ),
    "active is a candidate": ("self.active, self.last_accepted}", "self.last_accepted}"),
    "last accepted is a candidate": (", self.last_accepted}", "}"),
    "a match is exact": ("pair not in candidates", "pair[0] not in [c[0] for c in candidates]"),
    "candidates come first": ("if candidates:", "if candidates and self.validated:"),
    "provisional binds the model": ("pair.model != self.provisional", "False"),
    "anything goes before validation": ("elif self.validated:", "else:"),
    "nothing goes after it": ("elif self.validated:", "elif False:"),
    "an accepted pair is observed": (
        "self.observed, self.provisional = pair,",
        "self.provisional =",
    ),
    "it ends provisional": ("self.observed, self.provisional = pair, None", "self.observed = pair"),
    "so does admission": ("self.admitting, self.provisional = pair, None", "self.admitting = pair"),
    "refusal clears admitting": ("        self.admitting = None", "        pass"),
    "last accepted awaits its checkpoint": (
        "self.active, self.admitting = self.admitting, None",
        "self.last_accepted = self.active = self.admitting; self.admitting = None",
    ),
    "last accepted outlives the turn": ("self.active = None", "self.last_accepted = None"),
    "completion clears active": ("if self._checkpointed:", "if False:"),
    "so does an early one": ("if self._completed:", "if False:"),
    "but not before the checkpoint": ("if self._checkpointed:", "if True:"),
}


@pytest.mark.mutation
@pytest.mark.parametrize("broken", BREAKS)
def test_breaking_a_rule_is_noticed(broken, monkeypatch):
    source, (right, wrong) = inspect.getsource(reconciler), BREAKS[broken]
    assert right in source
    monkeypatch.setitem(sys.modules, "mutant", mutant := ModuleType("mutant"))
    exec(source.replace(right, wrong), vars(mutant))
    with pytest.raises(AssertionError):
        explore(mutant.Reconciler, 5000)  # It stops at the first difference.
