"""Merges the pins into one set of shapes, which accepts whatever any of them accepts."""

from collections.abc import Iterable, Mapping, Sequence

from codex_kitchen.client.schema.shapes import (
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
    union,
)
from codex_kitchen.client.schema.variants import Variant, pair, split, tag_of, variants

# The same thing as each pin has it, newest first.
type ByPin[T] = Sequence[tuple[str, T]]


def marked(text: str, pins: Iterable[str], among: Iterable[str]) -> str:
    """A description, which says so if only some of the pins have the thing."""
    having, everyone = set(pins), dict.fromkeys(among)
    if having >= everyone.keys():
        return text
    only = ", ".join(pin for pin in everyone if pin in having)
    return f"{text}\n\nOnly in Codex {only}.".strip()


def merge(
    pins: Mapping[str, Shapes], counterparts: Iterable[Mapping[str, str]] = ()
) -> tuple[dict[str, Shape], dict[str, set[str]]]:
    """The definitions of all pins, which are given oldest first, and the pins that have each.

    Each of the `counterparts` names one type by pin. Its newest name takes the others' values too.
    """
    merger = _Merger(pins)
    for names in counterparts:
        merger.shape([(pin, Ref(name)) for pin, name in reversed(list(names.items()))])
    shapes = merger.run()
    return shapes, {name: {pin for pin, _ in found} for name, found in merger.sources.items()}


class _Merger:
    def __init__(self, pins: Mapping[str, Shapes]) -> None:
        self.pins = pins
        self.sources: dict[str, list[tuple[str, Shape]]] = {}
        for pin in reversed(list(pins)):
            for name, shape in pins[pin].items():
                self.sources.setdefault(name, []).append((pin, shape))
        self.pending = sorted(self.sources)

    def run(self) -> dict[str, Shape]:
        merged = {}
        while self.pending:
            name = self.pending.pop()
            merged[name] = self.shape(list(self.sources[name]))
        return dict(sorted(merged.items()))

    def shape(self, found: ByPin[Shape]) -> Shape:
        options = [(pin, list(variants(shape, self.pins[pin]))) for pin, shape in found]
        tag = next(filter(None, (tag_of(option) for _, option in options)), None)
        groups: list[list[tuple[str, Variant]]] = []
        for pin, whole in options:
            parts = split(whole, tag)
            places = pair(parts, [group[0][1] for group in groups], tag)
            for index, part in enumerate(parts):
                if index in places:
                    groups[places[index]].append((pin, part))
                else:
                    groups.append([(pin, part)])
        merged = [self.variant(group, [pin for pin, _ in found]) for group in groups]
        plain = len(merged) == 1 and not any(isinstance(shape, Union) for _, shape in found)
        return merged[0] if plain else union(merged)

    def variant(self, group: ByPin[Variant], among: list[str]) -> Shape:
        newest = group[0][1]
        if newest.name:
            # A type that took another's place keeps its name, and accepts the other's values too.
            for pin, older in group:
                if (
                    older.name != newest.name
                    and (pin, older.shape) not in self.sources[newest.name]
                ):
                    self.sources[newest.name].append((pin, older.shape))
                    self.pending.append(newest.name)
            return Ref(newest.name)
        shapes = [(pin, variant.shape) for pin, variant in group]
        if objects := _all(Object, shapes):
            return self.object(objects, among)
        if enums := _all(Enum, shapes):
            return _enum(enums)
        if arrays := _all(Array, shapes):
            return Array(self.shape([(pin, array.items) for pin, array in arrays]))
        if maps := _all(Map, shapes):
            return Map(self.shape([(pin, mapping.items) for pin, mapping in maps]))
        if isinstance(newest.shape, Anything | Flag) and all(s == newest.shape for _, s in shapes):
            return newest.shape
        bounds = [s.minimum for _, s in shapes if isinstance(s, Scalar) and s.minimum is not None]
        return Scalar(newest.kind, min(bounds) if len(bounds) == len(shapes) else None)

    def object(self, found: ByPin[Object], among: list[str]) -> Object:
        pins = [pin for pin, _ in found]
        fields = {}
        for key in sorted({key for _, shape in found for key in shape.fields}):
            having = [(pin, shape.fields[key]) for pin, shape in found if key in shape.fields]
            defaults = [field.default for _, field in having if not field.required]
            fields[key] = Field(
                self.shape([(pin, field.shape) for pin, field in having]),
                required=len(having) == len(found) and not defaults,
                # A default that the pins disagree on would be wrong for one of them.
                default=defaults[0]
                if defaults and all(d == defaults[0] for d in defaults)
                else None,
                description=marked(having[0][1].description, (pin for pin, _ in having), pins),
            )
        needs_any = frozenset(key for _, shape in found for key in shape.needs_any)
        always = all(shape.needs_any or shape.required & needs_any for _, shape in found)
        return Object(
            fields,
            needs_any if always else frozenset(),
            closed=all(shape.closed for _, shape in found),
            description=marked(found[0][1].description, pins, among),
        )


def _all[T](kind: type[T], shapes: ByPin[Shape]) -> ByPin[T]:
    """The shapes, if every one is of this kind."""
    matching = [(pin, shape) for pin, shape in shapes if isinstance(shape, kind)]
    return matching if len(matching) == len(shapes) else []


def _enum(found: ByPin[Enum]) -> Enum:
    notes: dict[str, str] = {}
    for _, enum in found:
        for value, note in enum.values.items():
            having = (pin for pin, other in found if value in other.values)
            notes.setdefault(value, marked(note, having, (pin for pin, _ in found)))
    return Enum(notes)
