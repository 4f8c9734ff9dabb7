"""Choosing a turn's model and effort. Codex accepts any, even nonsense, so it is done here."""

from __future__ import annotations  # Or the fields' types would be imported at once.

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.safety.attachment import MAX_BYTES, Pair, is_valid_name

# For a custom provider's model, of which neither the catalog nor the config says anything.
_USUAL_EFFORT = "medium"


@dataclass(frozen=True)
class Selector:
    catalog: Sequence[p.Model]
    configured_model: str | None
    configured_effort: str | None
    # Such a provider serves models that the catalog does not list.
    custom_provider: bool
    model: str | None = None
    effort: str | None = None
    # Raises for a model that this thread may not change to.
    check: Callable[[str], None] = lambda _: None

    def preferring(self, model: str | None, effort: str | None) -> Selector:
        """With the caller's choice, where there is one. Refuses a pair that will not do."""
        chosen = replace(
            self,
            model=self.model if model is None else model,
            effort=self.effort if effort is None else effort,
        )
        self.check(chosen.pair.model)
        return chosen

    @property
    def pair(self) -> Pair:
        """What is left out comes from the user's Codex config, else from the catalog."""
        model, effort = self.model, self.effort
        if model is None:
            defaults = (entry.model for entry in self.catalog if entry.is_default)
            model = self.configured_model or next(defaults, None)
        listed = next((entry for entry in self.catalog if entry.model == model), None)
        if model is None or not (listed or self.custom_provider):
            models = ", ".join(entry.model for entry in self.catalog if not entry.hidden)
            cause = "No model is set" if model is None else f"Codex has no model {model!r:.80}"
            raise _refused(f"{cause}. Choose one of {models or 'those that your provider has'}.")
        options = listed.supported_reasoning_efforts if listed else []
        supported = [option.reasoning_effort for option in options]
        if effort is None:
            effort = self.configured_effort
            # The configured effort was chosen for the configured model, and binds no other.
            unfit = supported and effort not in supported and model != self.configured_model
            if effort is None or unfit:
                effort = listed.default_reasoning_effort if listed else _USUAL_EFFORT
        if supported and effort not in supported:
            choices = ", ".join(supported)
            raise _refused(f"{model} has no effort {effort!r:.80}. Choose one of {choices}.")
        if not (is_valid_name(model) and is_valid_name(effort)):
            raise _refused(f"A model and an effort are each a text of 1 to {MAX_BYTES} bytes.")
        return Pair(model, effort)


def _refused(message: str) -> CodexError:
    return CodexError("CODEX_SELECTION_REFUSED", message)
