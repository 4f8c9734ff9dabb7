"""What a runner tells whoever is watching."""

from codex_kitchen.engine.journal.records import StepRow


class Observer:
    """This one does nothing."""

    def step_started(self, step: StepRow) -> None:
        pass

    def step_ended(self, step: StepRow) -> None:
        pass

    def activity(self, text: str) -> None:
        """What the running step is doing. The text may be a model's."""

    def spent(self, total_tokens: int) -> None:
        pass
