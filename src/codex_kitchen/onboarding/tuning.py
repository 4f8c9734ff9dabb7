"""`init`'s trial run, which learns the set-up's hosts and finds a test command that starts."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from codex_kitchen.onboarding.hosts import may_be_proposed
from codex_kitchen.onboarding.proposal import Proposal
from codex_kitchen.onboarding.trial import Trial

# Each round reveals the hosts of one more step, such as an index and then its files.
_MOST_ROUNDS = 8

Try = Callable[[Proposal], Awaitable[Trial]]


async def tune(
    proposals: Sequence[Proposal], try_it: Try, say: Callable[[str], None]
) -> tuple[Proposal, Trial]:
    """The first, unless no test passes with it and all do with a later one."""
    first, first_trial = await _with_its_hosts(proposals[0], try_it, say)
    if not _never_started(first_trial):
        return first, first_trial
    for later in proposals[1:]:
        # Only one that differs in the script that failed can do better.
        if first_trial.setup.failure:
            changed = [line for line in later.setup if line not in first.setup]
        else:
            changed = [line for line in later.tests if line not in first.tests]
        if not changed:
            continue
        say(f"No test passed. Trying `{changed[-1]}`")
        if later.setup == first.setup:
            later = replace(later, hosts=first.hosts)
        later, trial = await _with_its_hosts(later, try_it, say)
        if trial.tests and not trial.tests.failure:
            say("Chose it, since the first guess does not work in a fresh checkout")
            return later, trial
    return first, first_trial


async def _with_its_hosts(
    proposal: Proposal, try_it: Try, say: Callable[[str], None]
) -> tuple[Proposal, Trial]:
    """A set-up that succeeds without a host, such as one for telemetry, is not given it."""
    trial = await try_it(proposal)
    for _ in range(_MOST_ROUNDS):
        new = set(filter(may_be_proposed, trial.setup.refused)) - proposal.hosts
        if not (trial.setup.failure and new):
            break
        say(f"The set-up needs {', '.join(sorted(new))}")
        proposal = replace(proposal, hosts=proposal.hosts | new)
        trial = await try_it(proposal)
    return proposal, trial


def _never_started(trial: Trial) -> bool:
    """Where some tests pass, the rest are truly red. Another command would only hide them."""
    if trial.tests is None:
        return bool(trial.setup.failure)
    has_timed_out = trial.outcome.exit_code is None
    return (
        bool(trial.tests.failure) and not has_timed_out and not trial.outcome.counts.get("passed")
    )
