"""What an ingredient's `type` asks of its text."""

from collections.abc import Callable

from codex_kitchen.values import INTEGER, NUMBER, brief, is_false, spells_true

_CHECKS: dict[str, tuple[Callable[[str], object], str]] = {
    "integer": (INTEGER.fullmatch, "a whole number"),
    "number": (NUMBER.fullmatch, "a number"),
    "boolean": (lambda text: is_false(text) or spells_true(text), "true or false"),
    "absolute_path": (lambda text: text.startswith("/"), "an absolute path"),
}


def type_fault(name: str, type_name: str, text: str) -> str:
    """Why the text is not of that type, or nothing. Empty text is of every type."""
    if type_name not in _CHECKS or not text.strip():
        return ""
    check, wanted = _CHECKS[type_name]
    return "" if check(text.strip()) else f"`{name}` must be {wanted}, and is {brief(text)}."
