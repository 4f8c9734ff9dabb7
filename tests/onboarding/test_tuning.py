import asyncio

from codex_kitchen.onboarding.proposal import Proposal
from codex_kitchen.onboarding.trial import Attempt, Trial
from codex_kitchen.onboarding.tuning import tune
from codex_kitchen.workspace.suite.outcomes import Outcome

WIDE, NARROW = (Proposal("pip", tests=(command,)) for command in ("pytest", "pytest tests"))
GREEN = Trial(Attempt(), tests=Attempt(), outcome=Outcome(0))


def red(exit_code=1, **counts):
    return Trial(Attempt(), tests=Attempt("Red."), outcome=Outcome(exit_code, counts=counts))


def chosen(trial_of):
    async def try_it(proposal):
        return trial_of(proposal)

    return asyncio.run(tune([WIDE, NARROW], try_it, print))[0]


def test_a_later_command_is_taken_only_if_the_first_never_started():
    assert chosen({WIDE: red(failed=1), NARROW: GREEN}.get) == NARROW
    assert chosen({WIDE: red(failed=1, passed=9), NARROW: GREEN}.get) == WIDE
    assert chosen({WIDE: red(exit_code=None), NARROW: GREEN}.get) == WIDE
    assert chosen({WIDE: red(), NARROW: red()}.get) == WIDE


def test_a_set_up_that_asks_for_ever_more_hosts_is_given_up_on():
    def greedy(proposal):
        return Trial(Attempt("Failed.", refused=[f"host{len(proposal.hosts)}.example", "*"]))

    assert chosen(greedy).hosts == {f"host{number}.example" for number in range(8)}
