"""Telling a union's variants apart, and finding each one again in another release."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from codex_kitchen.client.schema.shapes import (
    Array,
    Enum,
    Flag,
    Map,
    Object,
    Ref,
    Scalar,
    Shape,
    Shapes,
    Union,
    members,
    resolve,
)


@dataclass(frozen=True)
class Variant:
    written: Shape
    # What `written` refers to, or the same again.
    shape: Shape
    # The values of each required enum field: what could serve as a tag.
    enums: Mapping[str, tuple[str, ...]]
    # Whether it is an object that a union spells out, as opposed to a plain object.
    listed: bool

    @property
    def name(self) -> str | None:
        return self.written.name if isinstance(self.written, Ref) else None

    @property
    def kind(self) -> str:
        match self.shape:
            case Scalar(kind):
                return kind
            case Enum():
                return "string"
            case Flag():
                return "boolean"
            case Array():
                return "array"
            case Map() | Object():
                return "object"
            case Union():
                return "union"
        return "any value"


def variants(shape: Shape, shapes: Shapes, *, deep: bool = False) -> Iterator[Variant]:
    """What a value of this shape may be. `deep` also opens the unions that it names."""
    for member in members(shape):
        target = resolve(member, shapes)
        if deep and isinstance(target, Union):
            yield from variants(target, shapes, deep=True)
            continue
        fields = target.fields if isinstance(target, Object) else {}
        enums = {
            key: tuple(enum.values)
            for key, field in fields.items()
            if field.required and isinstance(enum := resolve(field.shape, shapes), Enum)
        }
        listed = isinstance(shape, Union) and isinstance(member, Object)
        yield Variant(member, target, enums, listed)


def objects(options: Sequence[Variant]) -> list[tuple[Variant, Object]]:
    return [(option, option.shape) for option in options if isinstance(option.shape, Object)]


def tag_of(options: Sequence[Variant]) -> str | None:
    """The field whose value best tells the objects apart, if all of them have one."""
    found = [option for option, _ in objects(options)]
    if not found:
        return None
    keys = [key for key in found[0].enums if all(key in option.enums for option in found)]
    if len(found) == 1:
        keys = [key for key in keys if found[0].listed and len(found[0].enums[key]) == 1]
    return max(keys, key=lambda key: len({option.enums[key] for option in found}), default=None)


def split(options: Sequence[Variant], tag: str | None) -> list[Variant]:
    """Spell out a lone object as one variant for each value of what is elsewhere its tag."""
    found = objects(options)
    if tag is None or len(found) != 1 or len(found[0][0].enums.get(tag, ())) < 2:
        return list(options)
    whole, shape = found[0]
    parts = []
    for value in whole.enums[tag]:
        field = replace(shape.fields[tag], shape=Enum({value: ""}))
        part = replace(shape, fields={**shape.fields, tag: field})
        parts.append(Variant(part, part, {**whole.enums, tag: (value,)}, listed=True))
    return parts + [option for option in options if option is not whole]


def pair(left: Sequence[Variant], right: Sequence[Variant], tag: str | None) -> dict[int, int]:
    """For each variant on the left that is also on the right, its place there."""
    alone = len(objects(left)) == len(objects(right)) == 1
    scores = [
        (-score, here, there)
        for here, a in enumerate(left)
        for there, b in enumerate(right)
        if (score := _likeness(a, b, tag, alone))
    ]
    pairs: dict[int, int] = {}
    for _, here, there in sorted(scores):
        if here not in pairs and there not in pairs.values():
            pairs[here] = there
    return pairs


def _likeness(a: Variant, b: Variant, tag: str | None, alone: bool) -> float:
    if a.name and a.name == b.name:
        return 4
    if a.shape == b.shape:
        return 3
    if isinstance(a.shape, Object) and isinstance(b.shape, Object):
        tagged = tag in a.enums and tag in b.enums
        if tag and tagged and set(a.enums[tag]).isdisjoint(b.enums[tag]):
            return 0
        ours, theirs = a.shape.fields.keys(), b.shape.fields.keys()
        return (tagged or alone) + len(ours & theirs) / max(len(ours | theirs), 1)
    if a.kind != b.kind:
        return 0
    return 1 if type(a.shape) is type(b.shape) else 0 if a.kind == "object" else 0.5
