"""What a runner tells whoever is watching in its own process. Others read the journal's stream."""

from codex_contracts.results import PipelineWaitingFor, StepState


class Observer:
    """This one does nothing."""

    def step_started(self, step: StepState) -> None:
        """A tool has begun. Several may be running at once."""

    def step_ended(self, step: StepState, verdict: str) -> None:
        """`verdict` is its output of that name, if it has one. The text may be a model's."""

    def activity(self, step_number: int, text: str) -> None:
        """What a running step is doing. The text may be a model's."""

    def spent(self, total_tokens: int) -> None:
        pass

    def waiting(self, waiting_for: PipelineWaitingFor, wakes_at: float, message: str) -> None:
        pass
