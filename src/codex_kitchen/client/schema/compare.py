"""Compares one value's shape in two releases, for a client that sends it or receives it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from codex_kitchen.client.schema.shapes import (
    NULL,
    Anything,
    Array,
    Enum,
    Field,
    Flag,
    Map,
    Object,
    Ref,
    Scalar,
    Shape,
    Shapes,
    Union,
    members,
    union,
)
from codex_kitchen.client.schema.variants import Variant, objects, pair, split, tag_of, variants


class Pair(NamedTuple):
    where: str
    old: Shape
    new: Shape


class Finding(NamedTuple):
    where: str
    what: str
    breaking: bool


@dataclass(frozen=True)
class Comparison:
    """What a client sends may only widen, and what it receives may only narrow.

    The exception is what clients must expect: received fields, enum values and variants may grow.
    """

    old: Shapes
    new: Shapes
    sent: bool

    def step(self, where: str, old: Shape, new: Shape) -> Iterator[Finding | Pair]:
        """The differences at this level, and the pairs below it that are still to compare."""
        kept = [m for m in members(old) if isinstance(m, Ref) and m in members(new)]
        yield from (Pair(ref.name, self.old[ref.name], self.new[ref.name]) for ref in kept)
        before, after = _others(old, kept, self.old), _others(new, kept, self.new)
        if not before and not after:
            return
        all_before = list(variants(old, self.old, deep=True))
        all_after = list(variants(new, self.new, deep=True))
        tag = tag_of(all_after) or tag_of(all_before)
        before, after = split(before, tag), split(after, tag)
        places = pair(before, after, tag)
        several = len(objects(all_before)) > 1 or len(objects(all_after)) > 1

        def place(variant: Variant) -> str:
            listed = several and isinstance(variant.shape, Object)
            return f"{where}({_label(variant, tag)})" if listed else where

        for index, variant in enumerate(before):
            if index not in places:
                lost = self.sent and not _covered(variant, all_after)
                yield Finding(where, f"can no longer be {_label(variant, tag)}", lost)
            elif variant.name and (match := after[places[index]]).name:
                yield Pair(match.name, variant.shape, match.shape)
            else:
                match = after[places[index]]
                yield from self._same_kind(place(match), variant.shape, match.shape)
        known = objects(all_before)
        plain = len(known) == 1 and not known[0][0].listed
        growing = {v.kind for v in all_before if isinstance(v.shape, Enum | Object)}
        for variant in (v for index, v in enumerate(after) if index not in places.values()):
            expected = _covered(variant, all_before) or variant.kind in growing
            yield Finding(where, f"may now be {_label(variant, tag)}", not (self.sent or expected))
            if plain and not self.sent and variant.kind == "object":
                # A client that knew no union here reads each new variant as the old object.
                shape = variant.shape if isinstance(variant.shape, Object) else Object({})
                shared = {key: f for key, f in known[0][1].fields.items() if key != tag}
                for found in self._object(place(variant), Object(shared), shape):
                    if isinstance(found, Pair) or found.breaking:
                        yield found

    def _same_kind(self, where: str, old: Shape, new: Shape) -> Iterator[Finding | Pair]:
        match old, new:
            case Object() as before, Object() as after:
                yield from self._object(where, before, after)
            case (Array(first), Array(second)) | (Map(first), Map(second)):
                yield Pair(f"{where}[]", first, second)
            case Enum(had), Enum(has):
                for value in (value for value in had if value not in has):
                    yield Finding(where, f'can no longer be "{value}"', self.sent)
                for value in (value for value in has if value not in had):
                    yield Finding(where, f'may now be "{value}"', False)
            case _ if old != new:
                grew = isinstance(old, Enum)
                fits = _within(old, new) if self.sent else _within(new, old) or grew
                yield Finding(where, f"was {_text(old)}, is now {_text(new)}", not fits)

    def _object(self, where: str, old: Object, new: Object) -> Iterator[Finding | Pair]:
        before, after = _stated(old), _stated(new)
        for key in sorted(before.keys() | after.keys()):
            yield from self._field(f"{where}.{key}", before.get(key), after.get(key))
        if old.needs_any != new.needs_any:
            giver, taker = (old, new) if self.sent else (new, old)
            met = giver.required & taker.needs_any or set() < giver.needs_any <= taker.needs_any
            needs = " or ".join(sorted(new.needs_any or old.needs_any))
            what = f"now needs {needs}" if new.needs_any else f"no longer needs {needs}"
            yield Finding(where, what, bool(taker.needs_any) and not met)

    def _field(self, where: str, old: Field | None, new: Field | None) -> Iterator[Finding | Pair]:
        if old and new:
            if new.required and not old.required:
                what = "is now required" if self.sent else "is now guaranteed"
                yield Finding(where, what, self.sent)
            elif old.required and not new.required:
                what = "is now optional" if self.sent else "is no longer guaranteed"
                yield Finding(where, what, not self.sent)
            if None not in (old.default, new.default) and old.default != new.default:
                yield Finding(where, f"defaults to {new.default!r}, not {old.default!r}", True)
            yield Pair(where, old.shape, new.shape)
        elif old:
            # Codex ignores a parameter that it does not know, so the setting would be lost.
            yield Finding(where, "was removed", self.sent or old.required)
        elif new:
            needed = self.sent and new.required
            yield Finding(where, "was added, and is required" if needed else "was added", needed)


def _stated(shape: Object) -> dict[str, Field]:
    """The fields, without the null that an either-or field may hold when the other is given."""
    return {
        key: replace(field, shape=union(m for m in members(field.shape) if m != NULL))
        if key in shape.needs_any
        else field
        for key, field in shape.fields.items()
    }


def _others(shape: Shape, kept: list[Ref], shapes: Shapes) -> list[Variant]:
    rest = Union(tuple(m for m in members(shape) if m not in kept)) if kept else shape
    return list(variants(rest, shapes, deep=True))


def _covered(variant: Variant, others: list[Variant]) -> bool:
    return any(_within(variant.shape, other.shape) for other in others)


def _within(narrow: Shape, wide: Shape) -> bool:
    """Whether `wide` plainly takes every value of `narrow`."""
    match narrow, wide:
        case (_, Anything()) | (Object() | Map(), Map(Anything())):
            return True
        case (Enum(), Scalar("string")) | (Flag(), Scalar("boolean")):
            return True
        case Scalar(kind, least), Scalar(wider, bound):
            bounded = bound is None or (least is not None and least >= bound)
            return bounded and (kind == wider or (kind, wider) == ("integer", "number"))
    return narrow == wide


def _label(variant: Variant, tag: str | None) -> str:
    if tag and tag in variant.enums:
        return f"{tag}={'|'.join(variant.enums[tag])}"
    return variant.name or _text(variant.shape)


def _text(shape: Shape) -> str:
    match shape:
        case Object(fields):
            return "{" + ", ".join(sorted(shape.required or fields)) + "}"
        case Enum(values):
            return " or ".join(f'"{value}"' for value in values)
        case Flag(value):
            return str(value).lower()
        case Scalar(kind, least) if shape != NULL:
            measure = "length " if kind == "string" else ""
            return f"any {kind}" if least is None else f"{kind} of {measure}{least:g} or more"
    return {Scalar: "null", Array: "an array", Map: "a map"}.get(type(shape), "any value")
