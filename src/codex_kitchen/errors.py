"""Errors that are shown to a person or a model as they are, with no traceback."""


class KitchenError(Exception):
    """Something could not be done. The message names the cause and the next step."""


class BadInput(KitchenError):
    """A recipe, config file, argument or ingredient is at fault, and nothing was changed."""


class AlreadyRunning(BadInput):
    """The pipeline has a runner."""
