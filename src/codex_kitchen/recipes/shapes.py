"""Fits a YAML document to a generated model, and reports each misfit by line."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from codex_kitchen.recipes.document import Items, Map, line_of
from codex_kitchen.recipes.findings import Report
from codex_kitchen.recipes.values import brief

Model = TypeVar("Model", bound=BaseModel)
Place = tuple[str | int, ...]

_SHAPES = {
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "a mapping",
    "model_type": "a mapping",
}


def fit(model: type[Model], document: Map, report: Report) -> Model | None:
    """The document as `model`, or None if too little of it fits.

    What does not fit is reported and removed, so that the rest can still be checked.
    A key with no value counts as not given.
    """
    known: list[Place] = []
    while True:
        try:
            return model.model_validate(document)
        except ValidationError as failure:
            errors = _by_place(document, failure.errors(include_url=False))
        # What breaks only because something inside it was removed is no news.
        explained = {place[:length] for place in known for length in range(len(place) + 1)}
        for place, alternatives in errors.items():
            first = alternatives[0]
            unset = first["input"] is None and first["type"] != "extra_forbidden"
            if not unset:
                if place not in explained:
                    _describe(model, place, alternatives, line_of(document, place), report)
                known.append(place)
        if not any([_remove(document, place) for place in errors]):  # noqa: C419
            return None


def _by_place(document: Map, errors: list[ErrorDetails]) -> dict[Place, list[ErrorDetails]]:
    places: dict[Place, list[ErrorDetails]] = {}
    for error in errors:
        node: Any = document
        place: Place = ()
        # Pydantic also names the member of a union that it tried.
        for part in error["loc"]:
            if (isinstance(node, Map) and part in node) or (
                isinstance(node, Items) and isinstance(part, int)
            ):
                node = node[part]  # type: ignore[index]
                place += (part,)
        places.setdefault(place, []).append(error)
    # If one member of a union had the right shape, the complaints of the others are noise.
    outer = {place[:length] for place in places for length in range(len(place))}
    for place in outer & places.keys():
        places[place] = [error for error in places[place] if error["type"] == "missing"]
    return {place: errors for place, errors in places.items() if errors}


def _describe(
    model: type[BaseModel], place: Place, errors: list[ErrorDetails], line: int, report: Report
) -> None:
    name = ".".join(map(str, place))
    if missing := [error["loc"][-1] for error in errors if error["type"] == "missing"]:
        for key in missing:
            owner = f"`{name}`" if name else "The file"
            report.error(line, "missing-key", f"{owner} has no `{key}`.", "Add it.")
    elif errors[0]["type"] == "extra_forbidden":
        hint = report.nearest(str(place[-1]), _keys(model, place[:-1]), "Remove it.")
        report.error(line, "unknown-key", f"The key `{name}` is not known.", hint)
    else:
        value = errors[0]["input"]
        collection = "a mapping" if isinstance(value, Map) else "a list"
        found = brief(value) if isinstance(value, str) else collection
        wanted = " or ".join(dict.fromkeys(map(_wanted, errors)))
        report.error(line, "bad-value", f"`{name}` cannot be {found}.", f"It should be {wanted}.")


def _wanted(error: ErrorDetails) -> str:
    kind = error["type"]
    if kind.startswith("bool"):
        return "true or false"
    if kind.startswith("int"):
        return "a whole number"
    if kind.startswith("float"):
        return "a number"
    if kind == "string_pattern_mismatch":
        return f"text that matches {error['ctx']['pattern']}"
    if kind.endswith("too_short"):
        return "non-empty"
    return _SHAPES.get(kind) or error["msg"].removeprefix("Input should be ")


def _keys(model: type[BaseModel], place: Place) -> Iterator[str]:
    """The keys that are allowed at `place`."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    if not place:
        yield from fields
    elif place[0] in fields:
        yield from _keys_within(fields[str(place[0])].annotation, place[1:])


def _keys_within(annotation: Any, place: Place) -> Iterator[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield from _keys(annotation, place)
    else:
        collection = getattr(annotation, "__origin__", None) in (dict, list)
        for inner in get_args(annotation) if place or not collection else ():
            yield from _keys_within(inner, place[collection:])


def _remove(document: Map, place: Place) -> bool:
    """Remove the innermost key on the way to `place`."""
    while place and isinstance(place[-1], int):
        place = place[:-1]
    node: Any = document
    try:
        for part in place[:-1]:
            node = node[part]
        del node[place[-1]]
    except LookupError:
        return False
    return True
