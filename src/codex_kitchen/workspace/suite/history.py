"""What the tests have shown of a clone so far. It is kept in the clone, and outlives a crash."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, Self

from codex_kitchen.workspace import records
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.suite.outcomes import Outcome


@dataclass
class History:
    # An `Outcome`, from before any work was done.
    base_run: dict[str, Any] | None = None
    # Failures of the base that the planner found unrelated.
    excused: list[str] = field(default_factory=list)
    # Tests that failed, and passed when they were tried once more.
    flaky: list[str] = field(default_factory=list)
    # Tracked files that the test command writes differently on every run.
    restless: list[str] = field(default_factory=list)
    # Of the latest run in the clone itself.
    last_passed: bool = False
    last_failing: list[str] = field(default_factory=list)
    # Those that have failed, as "clone:COMMIT" or "proof:COMMIT".
    failed_commits: list[str] = field(default_factory=list)
    # The commit that passed in a fresh checkout, the settings it did so under, and the outcome.
    proved_commit: str = ""
    proved_under: list[Any] = field(default_factory=list)
    proof_run: dict[str, Any] | None = None
    # Whether the run has paused for a person to mend its environment.
    awaits_mending: bool = False
    version: Literal[1] = 1

    @classmethod
    def of(cls, clone: Checkout) -> Self:
        return records.read(clone.record_file("tests"), cls)

    def save(self, clone: Checkout) -> None:
        records.write(clone.record_file("tests"), self)

    @property
    def base(self) -> Outcome | None:
        return Outcome(**self.base_run) if self.base_run else None

    @property
    def proof(self) -> Outcome | None:
        return Outcome(**self.proof_run) if self.proof_run else None

    def note_flaky(self, names: list[str]) -> None:
        self.flaky = list(dict.fromkeys([*self.flaky, *names]))

    def note_failure(self, place: Literal["clone", "proof"], commit: str) -> bool:
        """Gives whether that commit had failed there before."""
        if f"{place}:{commit}" in self.failed_commits:
            return True
        self.failed_commits.append(f"{place}:{commit}")
        return False


def stored(outcome: Outcome) -> dict[str, Any]:
    """Without what the tests printed, which may hold a secret."""
    return asdict(replace(outcome, explanation="", causes={}))
