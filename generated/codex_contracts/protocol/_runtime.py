# Generated from schemas/codex/. Do not edit: run `make generate`.
"""What the protocol models are built on."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetCoreSchemaHandler, model_validator
from pydantic_core import core_schema

_T = TypeVar("_T")
_OMITTABLE = object()

# The default of a tag: required on the wire, and filled in by the constructor.
TAG: Any = ...

if TYPE_CHECKING:
    # "<unknown>" stands for any later value. Plain `str` would hide typos and end narrowing.
    type UnknownTag = Literal["<unknown>"]
    type OpenEnum[T] = T | UnknownTag
    # A field that may be left out, and then reads as None, but is never null on the wire.
    type Omittable[T] = T | None
else:
    UnknownTag = str
    Omittable = Annotated[_T, _OMITTABLE]

    class OpenEnum:
        def __class_getitem__(cls, known):
            return Annotated[str, get_args(known)]


def wire_name(name: str) -> str:
    """A field's key on the wire, unless the field states another."""
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


class ProtocolModel(BaseModel):
    """Built with snake_case keywords; validated and dumped under the names on the wire."""

    model_config = ConfigDict(
        alias_generator=wire_name,
        strict=True,
        extra="allow",
        defer_build=True,
        serialize_by_alias=True,
        protected_namespaces=(),
    )

    if not TYPE_CHECKING:

        def __init__(self, /, **data):
            tags, omittable = _conveniences(type(self))
            given = {k: v for k, v in data.items() if v is not None or k not in omittable}
            self.__pydantic_validator__.validate_python(
                tags | given, self_instance=self, by_name=True
            )
            # Codex ignores what it does not know, so a misspelt setting would be lost unseen.
            if self.model_extra:
                raise TypeError(
                    f"{type(self).__name__} has no field {', '.join(self.model_extra)}. "
                    "To send one that no pinned release has, build it with model_validate()."
                )

        # Otherwise pydantic would send what it reads from the wire through here too.
        __init__.__pydantic_base_init__ = True

    def to_wire(self) -> dict[str, Any]:
        """The JSON value, with what was omitted still omitted and what was null still null."""
        return self.model_dump(mode="json", exclude_unset=True)


@cache
def _conveniences(model: type[BaseModel]) -> tuple[dict[str, Any], set[str]]:
    """A model's tags with their values, and its omittable fields."""
    fields = model.model_fields.items()
    tags = {
        name: values[0]
        for name, field in fields
        if field.is_required() and get_origin(field.annotation) is Literal
        if len(values := get_args(field.annotation)) == 1
    }
    return tags, {name for name, field in fields if _OMITTABLE in field.metadata}


def _rule(broken: Callable[[Any], bool], message: str) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if broken(value):
            raise ValueError(message)
        return value

    return check


# `Literal[False]` alone would take 0 too.
BOOLEAN = BeforeValidator(_rule(lambda value: not isinstance(value, bool), "must be a boolean"))


def _without(keys: tuple[str, ...]) -> Callable[[Any], Any]:
    return _rule(
        lambda value: any(key in value.model_extra for key in keys),
        f"{' or '.join(keys)} marks another variant",
    )


def needs_any(*names: str) -> Any:
    """A validator for a model that needs at least one of these fields."""
    check = _rule(
        lambda value: all(getattr(value, name) is None for name in names),
        f"{' or '.join(names)} is required",
    )
    return model_validator(mode="after")(check)


def refuses(*keys: str) -> Any:
    """A validator that keeps a variant from taking another's fields for unknown ones."""
    return model_validator(mode="after")(_without(keys))


class OpenUnion:
    """Tries a union's known variants, then its last, which takes only what none of them claims.

    So a later release's variant is kept, while a known one with a wrong field is an error.
    Variants are claimed by the value of the field `tag`, or else by having one of the `keys`.
    """

    def __init__(self, *, tag: str | None = None, keys: tuple[str, ...] = ()) -> None:
        self.tag = tag
        self.keys = keys

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        *known, unknown = get_args(source)
        if tag := self.tag:
            by_tag: dict[str, list[Any]] = {}
            for variant in known:
                for value in get_args(variant.model_fields[tag].annotation):
                    by_tag.setdefault(value, []).append(variant)
            alias = unknown.model_fields[tag].alias
            first: core_schema.CoreSchema = core_schema.tagged_union_schema(
                {value: _any_of(variants, handler) for value, variants in by_tag.items()},
                discriminator=[[alias], [tag]] if alias else tag,
            )
            unclaimed = _rule(lambda value: getattr(value, tag) in by_tag, f"its {tag} is known")
        else:
            first, unclaimed = _any_of(known, handler), _without(self.keys)
        last = core_schema.no_info_after_validator_function(
            unclaimed, handler.generate_schema(unknown)
        )
        return core_schema.union_schema([(first, "known"), (last, "unknown")], mode="left_to_right")


def _any_of(variants: list[Any], handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
    for variant in variants:
        # Built once on its own, a variant is reused by every model that holds the union.
        if isinstance(variant, type) and issubclass(variant, ProtocolModel):
            variant.model_rebuild()
    if len(variants) == 1:
        return handler.generate_schema(variants[0])
    return core_schema.union_schema([handler.generate_schema(variant) for variant in variants])
