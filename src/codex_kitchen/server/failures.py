"""Every way in which a tool can fail, as the one envelope."""

import logging

from codex_contracts.results import Failure, FailureStage
from codex_kitchen.documents.findings import Invalid
from codex_kitchen.engine.pipelines import JournalError
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.recipes.ingredients.feedback import LockRefused
from codex_kitchen.server.sizes import abridged


class Refusal(KitchenError):
    def __init__(
        self, stage: FailureStage, cause: str, next_step: str, *, retriable: bool = False
    ) -> None:
        super().__init__(f"{cause} {next_step}")
        self.stage, self.cause, self.retriable = stage, cause, retriable


def envelope(error: Exception) -> Failure:
    match error:
        case Refusal():
            return _failure(error.stage, error.cause, str(error), error.retriable)
        case LockRefused():
            return _failure("ingredient_authority", str(error), error.user_visible_message)
        case Invalid():
            advice = "Ask the user to mend that, then call again. No running pipeline has stopped."
            return _failure("validation", str(error), f"{error}\n{advice}")
        case JournalError():
            return _failure("journal", str(error), f"{error} Tell the user.", retriable=True)
        case BadInput():
            return _failure("arguments", str(error), str(error))
        case KitchenError():
            return _failure("pipeline", str(error), f"{error} Tell the user.")
    logging.getLogger(__name__).error("A tool failed.", exc_info=error)
    cause = f"The server met an unexpected error: {type(error).__name__}: {error}"
    advice = "Tell the user. Pipelines run apart from it: pipeline_status shows how they stand."
    return _failure("internal", cause, f"{cause}\n{advice}")


def _failure(stage: FailureStage, cause: str, message: str, retriable: bool = False) -> Failure:
    return {
        "success": False,
        "error": abridged(cause, 600),
        "stage": stage,
        "retriable": retriable,
        "user_visible_message": abridged(message, 7000),
    }
