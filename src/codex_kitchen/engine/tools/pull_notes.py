"""What a run remembers of its pull request, across waits, crashes and retries."""

from dataclasses import asdict, dataclass, field
from typing import Self

from codex_kitchen.engine.tools.interface import PipelineContext
from codex_kitchen.faults import StepFailed
from codex_kitchen.git.github import GitHub
from codex_kitchen.git.remotes import Repository

_KEY = "pull_request"


@dataclass
class PullNotes:
    host: str
    repository: str
    number: int
    url: str
    # Its base as last seen. GitHub moves a stacked one when the branch below it is merged.
    base: str
    # The commit whose checks are watched, since when, and those of its checks last seen green.
    commit: str = ""
    since: float = 0
    seen_green: list[str] = field(default_factory=list)
    # Whether any check is to be expected of it, and those that a ruleset requires.
    expects_checks: bool = False
    required: list[str] = field(default_factory=list)
    # The commit for which the run has paused because no check came. A resume goes on without any.
    paused_unchecked: str = ""
    red_on_base: list[str] | None = None
    # The red checks that last went to a repair, and the number of the step that sent them.
    sent_to_repair: list[str] = field(default_factory=list)
    sent_by: int = 0
    # The ids of the comments that were last handed to an agent, in the order of their numbers.
    remarks: list[str] = field(default_factory=list)
    # When a merge of `commit` was asked for, or 0.
    merge_asked_at: float = 0

    @classmethod
    def find(cls, call: PipelineContext) -> Self | None:
        fields = call.notes.get(_KEY)
        return cls(**fields) if fields else None

    @classmethod
    def of(cls, call: PipelineContext) -> Self:
        if notes := cls.find(call):
            return notes
        raise StepFailed("There is no pull request yet. Put `open_pull_request` before this step.")

    def save(self, call: PipelineContext) -> None:
        call.notes.set(_KEY, asdict(self))

    def github(self, call: PipelineContext) -> GitHub:
        return GitHub(call.runner, Repository(self.host, self.repository))
