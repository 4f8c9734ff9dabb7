"""Whether the model and effort that Codex reports for a thread were ever chosen. No I/O."""

from dataclasses import dataclass

from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.attachment import Pair


@dataclass
class Reconciler:
    """Made when an attachment is requested, and fed evidence in wire order."""

    observed: Pair | None = None
    admitting: Pair | None = None
    active: Pair | None = None
    last_accepted: Pair | None = None
    # A model that an attachment named with no effort.
    provisional: str | None = None
    validated: bool = False
    # The active pair stays a candidate until both have happened, in either order.
    _checkpointed: bool = False
    _completed: bool = False

    def attach(self, evidence: Pair | str) -> None:
        if self.observed is None:
            if isinstance(evidence, Pair):
                self.observed = evidence
            else:
                self.provisional = evidence
        elif evidence not in (self.observed, self.observed.model):
            raise _mismatch(evidence, f"it had just reported {self.observed}")
        self.validated = True

    def notify(self, pair: Pair) -> None:
        candidates = {self.observed, self.admitting, self.active, self.last_accepted} - {None}
        if candidates:
            if pair not in candidates:
                raise _mismatch(pair, f"{' or '.join(sorted(map(str, candidates)))} was expected")
        elif self.provisional is not None:
            if pair.model != self.provisional:
                raise _mismatch(pair, f"the thread was attached with {self.provisional}")
        elif self.validated:
            raise _mismatch(pair, "nothing had been chosen")
        self.observed, self.provisional = pair, None

    def admit(self, pair: Pair) -> None:
        """`turn/start` is about to be written."""
        self.admitting, self.provisional = pair, None
        self._checkpointed = self._completed = False

    def refuse(self) -> None:
        self.admitting = None

    def accept(self) -> None:
        self.active, self.admitting = self.admitting, None

    def checkpoint(self) -> None:
        """The accepted turn's `turn-accepted` checkpoint has succeeded."""
        self.last_accepted, self._checkpointed = self.active, True
        if self._completed:
            self.active = None

    def complete(self) -> None:
        self._completed = True
        if self._checkpointed:
            self.active = None


def _mismatch(reported: Pair | str, expectation: str) -> CodexError:
    message = f"Codex reports that the thread runs on {reported}, where {expectation}."
    return CodexError("CODEX_THREAD_SETTINGS_MISMATCH", message)
