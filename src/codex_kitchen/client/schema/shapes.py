"""JSON Schema reduced to a few shapes, so that one meaning has one spelling."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Anything:
    pass


@dataclass(frozen=True)
class Scalar:
    type: str
    # The least value of a number, or the least length of a string.
    minimum: float | None = None


@dataclass(frozen=True)
class Enum:
    # Each value, with its description.
    values: Mapping[str, str]


@dataclass(frozen=True)
class Flag:
    """A boolean that can only be `value`."""

    value: bool


@dataclass(frozen=True)
class Ref:
    name: str


@dataclass(frozen=True)
class Array:
    items: Shape


@dataclass(frozen=True)
class Map:
    items: Shape


@dataclass(frozen=True)
class Field:
    shape: Shape
    required: bool
    default: Any = None
    description: str = field(default="", compare=False)


@dataclass(frozen=True)
class Object:
    fields: Mapping[str, Field]
    # Optional fields, of which at least one must be given.
    needs_any: frozenset[str] = frozenset()
    closed: bool = False
    description: str = field(default="", compare=False)

    @property
    def required(self) -> set[str]:
        return {key for key, value in self.fields.items() if value.required}


@dataclass(frozen=True)
class Union:
    members: tuple[Shape, ...]


type Shape = Anything | Scalar | Enum | Flag | Ref | Array | Map | Object | Union
type Shapes = Mapping[str, Shape]

NULL = Scalar("null")


def members(shape: Shape) -> tuple[Shape, ...]:
    return shape.members if isinstance(shape, Union) else (shape,)


def union(shapes: Iterable[Shape]) -> Shape:
    """A flat union, with its enums joined and null last."""
    flat = [member for shape in shapes for member in members(shape)]
    if Anything() in flat:
        return Anything()
    values = {k: v for shape in flat if isinstance(shape, Enum) for k, v in shape.values.items()}
    kept: list[Shape] = [Enum(values)] if values else []
    for shape in sorted(flat, key=lambda shape: shape == NULL):
        if not isinstance(shape, Enum) and shape not in kept:
            kept.append(shape)
    # A union of one object stays a union: it is where later releases add variants.
    return kept[0] if len(kept) == 1 and not isinstance(kept[0], Object) else Union(tuple(kept))


def references(shape: Shape) -> Iterator[str]:
    """The definitions that `shape` names directly."""
    match shape:
        case Ref(name):
            yield name
        case Array(items) | Map(items):
            yield from references(items)
        case Object(fields):
            for value in fields.values():
                yield from references(value.shape)
        case Union(options):
            for option in options:
                yield from references(option)


def resolve(shape: Shape, shapes: Shapes) -> Shape:
    return resolve(shapes[shape.name], shapes) if isinstance(shape, Ref) else shape


def description(schema: Any) -> str:
    return str(schema.get("description", "")) if isinstance(schema, dict) else ""


def canonical(schema: Any) -> Shape:
    """The shape of a schema. A keyword that has no shape is left out, which only loosens it."""
    if isinstance(schema, bool):
        return Anything()
    if "$ref" in schema:
        return Ref(schema["$ref"].rpartition("/")[2])
    if len(schema.get("allOf", ())) == 1:
        return canonical(schema["allOf"][0])
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return _branching(schema, [canonical(branch) for branch in branches])
    kinds = schema.get("type", "object" if "properties" in schema else [])
    if isinstance(kinds, str):
        return _typed(kinds, schema)
    return union(_typed(kind, schema) for kind in kinds) if kinds else Anything()


def _typed(kind: str, schema: Mapping[str, Any]) -> Shape:
    values = [schema["const"]] if "const" in schema else schema.get("enum", [])
    extra = schema.get("additionalProperties", False)
    match kind:
        case "string" if values:
            note = description(schema) if len(values) == 1 else ""
            return Enum({value: note for value in values if isinstance(value, str)})
        case "boolean" if len(values) == 1:
            return Flag(values[0])
        case "string" | "integer" | "number":
            least = schema.get("minLength" if kind == "string" else "minimum")
            return Scalar(kind, None if least is None else float(least))
        case "array":
            items = schema.get("items", True)
            return Array(Anything() if isinstance(items, list) else canonical(items))
        case "object" if extra is not False and "properties" not in schema:
            return Map(canonical(extra))
        case "object":
            return _object(schema)
    return Scalar(kind)


def _object(schema: Mapping[str, Any]) -> Object:
    required = schema.get("required", ())
    declared = dict.fromkeys(required, True) | schema.get("properties", {})
    fields = {
        key: Field(
            canonical(value),
            required=key in required,
            default=value.get("default") if isinstance(value, dict) else None,
            description=description(value),
        )
        for key, value in sorted(declared.items())
    }
    closed = schema.get("additionalProperties") is False
    return Object(fields, closed=closed, description=description(schema))


def _branching(schema: Mapping[str, Any], branches: list[Shape]) -> Shape:
    if "properties" not in schema:
        return union(branches)
    shared = _object(schema)
    objects = [branch for branch in branches if isinstance(branch, Object)]
    if "anyOf" in schema and len(objects) == len(branches) and all(o.required for o in objects):
        # One object that takes either of some fields, such as a URL or a file id.
        either = {
            key: replace(value, shape=union([value.shape, NULL]), required=False)
            for branch in objects
            for key, value in branch.fields.items()
        }
        needed = frozenset(key for branch in objects for key in branch.required)
        return replace(shared, fields={**shared.fields, **either}, needs_any=needed)
    return union(
        replace(member, fields={**shared.fields, **member.fields})
        if isinstance(member, Object)
        else member
        for member in members(union(branches))
    )
