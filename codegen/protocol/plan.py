"""Gives every object a name of its own, and opens every union to variants that come later."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from codegen.frame import BuildError
from codex_kitchen.client.schema.bundle import pascal
from codex_kitchen.client.schema.shapes import (
    NULL,
    Anything,
    Array,
    Enum,
    Field,
    Map,
    Object,
    Ref,
    Scalar,
    Shape,
    Shapes,
    Union,
    members,
    resolve,
    union,
)
from codex_kitchen.client.schema.variants import Variant, objects, tag_of, variants

_PUNCTUATION = {"/": " slash ", "-": " dash ", "_": " underscore ", ".": " dot "}


@dataclass
class Definition:
    """A class, if its shape is an object, or else a type alias."""

    shape: Shape
    description: str = ""
    # The field that tells a union's variants apart: set on the union and on its variants.
    tag: str | None = None
    # For a union with an Unknown variant: that variant's name.
    unknown: str | None = None
    # Keys that belong to other variants: for a union, those that its Unknown refuses.
    foreign: set[str] = field(default_factory=set)


def plan(shapes: Shapes, descriptions: Mapping[str, str]) -> dict[str, Definition]:
    planner = _Planner(shapes)
    for name, shape in shapes.items():
        planner.define(name, shape, descriptions[name])
    definitions = planner.definitions
    named = {name: definition.shape for name, definition in definitions.items()}
    for name in sorted(planner.unions):
        _open(name, definitions, named)
    return dict(sorted(definitions.items()))


def _own_keys(shape: Object, siblings: Sequence[Object]) -> list[str]:
    """The required keys that mark an untagged variant."""
    shared = set.intersection(*(sibling.required for sibling in siblings))
    return sorted(shape.required - shared or shape.required)


class _Planner:
    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self.definitions: dict[str, Definition] = {}
        self.unions: set[str] = set()

    def define(self, name: str, shape: Shape, description: str) -> None:
        definition = self.definitions[name] = Definition(shape, description)
        if isinstance(shape, Object):
            fields = {}
            for key, value in shape.fields.items():
                part = "Details" if name.endswith(pascal(key)) else pascal(key)
                fields[key] = replace(value, shape=self.inner(name + part, value.shape))
            definition.shape = replace(shape, fields=fields)
        elif self.has_variants(shape):
            definition.shape = self.variants(name, shape)
        else:
            definition.shape = self.inner(name, shape)

    def has_variants(self, shape: Shape) -> bool:
        targets = [resolve(member, self.shapes) for member in members(shape)]
        spelled_out = any(isinstance(member, Object) for member in members(shape))
        return spelled_out or sum(isinstance(target, Object | Union) for target in targets) > 1

    def hoist(self, name: str, shape: Shape) -> Ref:
        if name in self.shapes or name in self.definitions:
            name += "Variant"
        if name in self.shapes or name in self.definitions:
            raise BuildError(f"Two protocol types would both be named {name}.")
        self.define(name, shape, shape.description if isinstance(shape, Object) else "")
        return Ref(name)

    def inner(self, name: str, shape: Shape) -> Shape:
        match shape:
            case Object():
                return self.hoist(name, shape)
            case Array(Scalar(minimum=float())) | Map(Scalar(minimum=float())):
                return replace(shape, items=self.hoist(f"{name}Item", shape.items))
            case Array(items) | Map(items):
                return replace(shape, items=self.inner(f"{name}Item", items))
            case Union(options) if self.has_variants(shape):
                whole = self.hoist(name, union(option for option in options if option != NULL))
                return union([whole, NULL]) if NULL in options else whole
            case Union(options):
                return union(self.inner(name, option) for option in options)
        return shape

    def variants(self, name: str, shape: Shape) -> Shape:
        options = list(variants(shape, self.shapes, deep=True))
        tag = tag_of(options)
        siblings = [shape for _, shape in objects(options)]

        def label(option: Variant, shape: Object) -> str:
            return option.enums[tag][0] if tag else next(iter(_own_keys(shape, siblings)), "")

        uses = Counter(pascal(label(*found)) for found in objects(options))
        named: list[Shape] = []
        for option in options:
            if not isinstance(option.written, Object):
                named.append(self.inner(name, option.written))
            elif not option.written.fields:
                named.append(Map(Anything()))
            else:
                text = label(option, option.written)
                if uses[pascal(text)] > 1:  # Such as `openai/form` and `openaiForm`.
                    text = re.sub("[/_.-]", lambda match: _PUNCTUATION[match[0]], text)
                named.append(self.hoist(name + pascal(text), option.written))
        self.unions.add(name)
        self.definitions[name].tag = tag
        return Union(tuple(named))


def _open(name: str, definitions: dict[str, Definition], named: Shapes) -> None:
    """Add the union's Unknown variant, and keep its variants from taking each other's values."""
    whole = definitions[name]
    found = objects(list(variants(whole.shape, named)))
    siblings = [shape for _, shape in found]
    if not siblings:
        return
    shared = sorted(set.intersection(*(set(shape.fields) for shape in siblings)))
    fields = dict.fromkeys(shared, Field(Anything(), required=False))
    if tag := whole.tag:
        fields[tag] = Field(Scalar("string"), required=True)
        for option, shape in found:
            _tag_variant(definitions[str(option.name)], tag, option.enums[tag])
            if shape.closed:
                definitions[str(option.name)].foreign |= {
                    key
                    for other, sibling in found
                    if other.enums[tag] == option.enums[tag] and shape.required <= sibling.required
                    for key in sibling.fields.keys() - shape.fields.keys()
                }
    else:
        marks = {key for shape in siblings for key in _own_keys(shape, siblings)}
        fields = {key: value for key, value in fields.items() if key not in marks}
        # A catch-all makes any object valid, even one that a known variant refuses.
        whole.foreign = set() if Map(Anything()) in members(whole.shape) else marks

    whole.unknown = f"Unknown{name}"
    if whole.unknown in definitions:
        raise BuildError(f"Two protocol types would both be named {whole.unknown}.")
    about = f"A variant of {name} that no pinned release has. All of its content is kept."
    definitions[whole.unknown] = Definition(Object(fields), about, tag)
    # The Unknown variant and an open enum stand for the schema's own catch-alls.
    covered: list[Shape] = [Map(Anything())]
    if any(isinstance(member, Enum) for member in members(whole.shape)):
        covered.append(Scalar("string"))
    known = [member for member in members(whole.shape) if member not in covered]
    whole.shape = Union((*known, Ref(whole.unknown)))


def _tag_variant(variant: Definition, tag: str, values: Sequence[str]) -> None:
    assert isinstance(variant.shape, Object)
    fields = dict(variant.shape.fields)
    fields[tag] = replace(fields[tag], shape=Enum(dict.fromkeys(values, "")))
    variant.shape, variant.tag = replace(variant.shape, fields=fields), tag
