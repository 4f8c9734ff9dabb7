"""Who can mend a fault: time, and the run waits; a person, and it pauses; or nobody.

A route that the recipe gives for the fault wins over both, unless the step is `patient`.
"""

from typing import NamedTuple

from codex_contracts.results import PipelineWaitingFor
from codex_kitchen.engine.rules.messages import Facts
from codex_kitchen.engine.rules.state import Visit
from codex_kitchen.faults import (
    Fault,
    PassingFault,
    Paused,
    SetupFault,
    StepFailed,
    UsageLimit,
    Waiting,
)
from codex_kitchen.recipes.model import Step
from codex_kitchen.recipes.routing import Ending, failure_route

LONGEST_OUTAGE = 24 * 3600
_LONGEST_DELAY = 600
# With no delay at all, an outage would be hammered for a day.
_SHORTEST_DELAY = 0.01
# GitHub's limits end within the hour.
_LONGEST_RETRY_WAIT = 3700


class Wait(NamedTuple):
    waiting_for: PipelineWaitingFor
    wakes_at: float
    message: str
    # Whether it follows a fault that may last, so that the next such wait is longer.
    backs_off: bool = True


def remedy(
    fault: Fault, visit: Visit, step: Step, router: Step, retries: int, facts: Facts
) -> Wait | Paused | StepFailed:
    """`router` is the step whose routes count: for a branch, the one that forked."""
    if isinstance(fault, Paused):
        return fault
    if isinstance(fault, Waiting):
        return Wait(fault.waiting_for, fault.wakes_at, str(fault), backs_off=False)
    if isinstance(fault, PassingFault):
        if visit.retries < retries and fault.wait <= _LONGEST_RETRY_WAIT:
            wakes_at = facts.now + fault.wait + delay(visit.retries, facts)
            return Wait("retry", wakes_at, str(fault))
        if fault.if_it_lasts == "fail":
            return fault
    if failure_route(router, fault.ending) and not step.patient:
        return fault
    if isinstance(fault, UsageLimit):
        return _after_usage_limit(fault, visit, facts)
    if isinstance(fault, PassingFault) and fault.if_it_lasts == "wait":
        waiting_for: PipelineWaitingFor = "outage"
        if fault.ending is Ending.RATE_LIMIT:
            waiting_for = "rate_limit"
        return _back_off(waiting_for, str(fault), fault.wait, visit, facts)
    if isinstance(fault, PassingFault | SetupFault):
        return Paused("setup", f"The step `{visit.name}` cannot go on. {fault}")
    return fault


def delay(earlier_tries: int, facts: Facts) -> float:
    """Spread out, or a fleet's dispatches would all come back at the same moment."""
    first = max(facts.retry_delay, _SHORTEST_DELAY)
    doubled: float = first * 2 ** min(earlier_tries, 30)
    return min(doubled, max(first, _LONGEST_DELAY)) * (1 + facts.chance / 4)


def _after_usage_limit(fault: UsageLimit, visit: Visit, facts: Facts) -> Wait | Paused:
    message = f"The step `{visit.name}` met a usage limit: {fault}"
    if fault.resets_at is None:  # As with spent credit, which no waiting brings back.
        return Paused("usage_limit", message)
    if fault.resets_at > facts.now:
        return Wait("usage_limit", fault.resets_at + delay(0, facts), message, backs_off=False)
    # The provider's clock is behind ours, or it has not kept its word.
    return _back_off("usage_limit", message, 0, visit, facts)


def _back_off(
    waiting_for: PipelineWaitingFor, message: str, asked: float, visit: Visit, facts: Facts
) -> Wait | Paused:
    if visit.troubled_since and facts.now - visit.troubled_since >= LONGEST_OUTAGE:
        return Paused("outage", f"The step `{visit.name}` has been tried for a day. {message}")
    return Wait(waiting_for, facts.now + asked + delay(visit.retries, facts), message)
