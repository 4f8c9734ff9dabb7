"""Has datamodel-code-generator write each definition, then finishes it with libcst."""

import json
import re
import textwrap
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

import libcst as cst
from datamodel_code_generator import DataModelType, InputFileType, LiteralType, generate
from datamodel_code_generator.format import PythonVersion

from codegen.frame import BuildError
from codegen.protocol.plan import Definition
from codegen.protocol.runtime import wire_name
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
)
from codex_kitchen.client.schema.variants import variants

_INDENT = "    "


class _Attribute(NamedTuple):
    """A field, as datamodel-code-generator names and types it."""

    name: str
    annotation: cst.BaseExpression
    # The arguments of its `Field(...)`, but for the alias.
    constraints: list[str]


def write(definitions: Mapping[str, Definition]) -> dict[str, str]:
    """The source of each class and alias, by name."""
    shapes = {name: definition.shape for name, definition in definitions.items()}
    classes: dict[str, dict[str, _Attribute]] = {}
    aliases: dict[str, cst.BaseExpression] = {}
    for statement in cst.parse_module(_draft(definitions)).body:
        match statement:
            case cst.ClassDef(name=cst.Name(name)):
                classes[name] = _attributes(statement, shapes[name])
            case cst.SimpleStatementLine(body=[cst.TypeAlias(name=cst.Name(name), value=value)]):
                aliases[name] = value
    if missing := sorted(definitions.keys() - classes.keys() - aliases.keys()):
        raise BuildError(f"datamodel-code-generator left out {', '.join(missing)}.")
    return {
        name: _alias(name, aliases[name], definition, classes)
        if name in aliases
        else _class(name, classes[name], definition, shapes)
        for name, definition in definitions.items()
    }


def docstring(text: str, indent: str = "") -> str:
    """A statement that holds the text, or nothing if there is none."""
    escaped = re.sub('"(?="|$)', r'\\"', text.strip().replace("\\", "\\\\"))
    lines = "\n".join(line.rstrip() for line in escaped.splitlines())
    return textwrap.indent(f'"""{lines}"""\n', indent) if lines else ""


def _draft(definitions: Mapping[str, Definition]) -> str:
    schemas = {name: _schema(definition.shape) for name, definition in definitions.items()}
    source = generate(
        json.dumps({"definitions": schemas}),
        input_file_type=InputFileType.JsonSchema,
        output_model_type=DataModelType.PydanticV2BaseModel,
        target_python_version=PythonVersion.PY_315,
        base_class="codex_contracts.protocol.ProtocolModel",
        enum_field_as_literal=LiteralType.All,
        disable_future_imports=True,
        field_constraints=True,
        remove_special_field_name_prefix=True,
        skip_root_model=True,
        snake_case_field=True,
        strict_nullable=True,
        use_annotated=True,
        use_type_alias=True,
        formatters=[],
    )
    return cast(str, source)


def _schema(shape: Shape) -> dict[str, Any]:
    match shape:
        case Ref(name):
            return {"$ref": f"#/definitions/{name}"}
        case Scalar("number", None):
            # A float alone would turn 1 into 1.0, and round large integers.
            return {"type": ["integer", "number"]}
        case Scalar(kind, None):
            return {"type": kind}
        case Scalar("string", float(least)):
            return {"type": "string", "minLength": int(least)}
        case Scalar(kind, least):
            return {"type": kind, "minimum": least}
        case Enum(values):
            return {"type": "string", "enum": list(values)}
        case Flag(value):
            return {"type": "boolean", "enum": [value]}
        case Array(items):
            return {"type": "array", "items": _schema(items)}
        case Map(items):
            return {"type": "object", "additionalProperties": _schema(items) or True}
        case Union((Scalar(kind, float()) as bounded, other)) if other == NULL:
            return _schema(bounded) | {"type": [kind, "null"]}
        case Union(options):
            return {"anyOf": [_schema(option) for option in options]}
        case Object(fields):
            properties = {key: _schema(field.shape) for key, field in fields.items()}
            # `_field` adds the defaults, as it must keep omitted and null apart.
            return {"type": "object", "properties": properties, "required": list(fields)}
    return {}


def _code(node: cst.CSTNode) -> str:
    return cst.Module([]).code_for_node(node)


class _OpenEnums(cst.CSTTransformer):
    def leave_Subscript(self, _: cst.Subscript, updated_node: cst.Subscript) -> cst.BaseExpression:
        match updated_node:
            case cst.Subscript(
                value=cst.Name("Literal"),
                slice=[cst.SubscriptElement(cst.Index(cst.SimpleString())), *_],
            ):
                index = cst.SubscriptElement(cst.Index(updated_node))
                return cst.Subscript(cst.Name("OpenEnum"), [index])
        return updated_node


def _opened(annotation: cst.BaseExpression) -> str:
    return _code(cast(cst.CSTNode, annotation.visit(_OpenEnums())))


def _attributes(node: cst.ClassDef, shape: Shape) -> dict[str, _Attribute]:
    """The fields of a drafted class, by their keys on the wire."""
    found = []
    for line in node.body.body:
        match line:
            case cst.SimpleStatementLine(body=[cst.AnnAssign(cst.Name(name), annotation)]):
                found.append(_attribute(name, annotation.annotation))
    return dict(zip(shape.fields if isinstance(shape, Object) else (), found, strict=True))


def _attribute(name: str, annotation: cst.BaseExpression) -> _Attribute:
    match annotation:
        case cst.Subscript(
            value=cst.Name("Annotated"),
            slice=[
                cst.SubscriptElement(cst.Index(bare)),
                cst.SubscriptElement(cst.Index(cst.Call(args=arguments))),
            ],
        ):
            given = {arg.keyword.value: _code(arg.value) for arg in arguments if arg.keyword}
            return _Attribute(name, bare, [f"{k}={v}" for k, v in given.items() if k != "alias"])
    return _Attribute(name, annotation, [])


def _class(
    name: str, attributes: Mapping[str, _Attribute], definition: Definition, shapes: Shapes
) -> str:
    shape = definition.shape
    assert isinstance(shape, Object)
    body = docstring(definition.description, _INDENT)
    for key, field in shape.fields.items():
        line = _field(key, attributes[key], field, key == definition.tag, shapes)
        body += (
            f"{_INDENT}{line}\n{docstring(_with_values(field.description, field.shape), _INDENT)}"
        )
    if shape.needs_any:
        names = ", ".join(repr(attributes[key].name) for key in sorted(shape.needs_any))
        body += f"\n{_INDENT}_complete = needs_any({names})\n"
    if definition.foreign:
        keys = ", ".join(map(repr, sorted(definition.foreign)))
        body += f"\n{_INDENT}_distinct = refuses({keys})\n"
    return f"class {name}(ProtocolModel):\n{body or _INDENT + 'pass'}\n"


def _field(key: str, attribute: _Attribute, field: Field, is_tag: bool, shapes: Shapes) -> str:
    default = ""
    if not is_tag:
        annotation = _opened(attribute.annotation)
    else:
        known = isinstance(field.shape, Enum)
        annotation = _code(attribute.annotation) if known else "UnknownTag"
        default = " = TAG" if isinstance(field.shape, Enum) and len(field.shape.values) == 1 else ""
    if isinstance(field.shape, Flag):
        annotation = f"Annotated[{annotation}, BOOLEAN]"
    if not field.required:
        default = f" = {field.default!r}"
        options = [variant.shape for variant in variants(field.shape, shapes, deep=True)]
        if field.default is None and NULL not in options and Anything() not in options:
            annotation = f"Omittable[{annotation}]"
    alias = [f"alias={key!r}"] if wire_name(attribute.name) != key else []
    if arguments := alias + attribute.constraints:
        annotation = f"Annotated[{annotation}, Field({', '.join(arguments)})]"
    return f"{attribute.name}: {annotation}{default}"


def _alias(
    name: str,
    value: cst.BaseExpression,
    definition: Definition,
    classes: Mapping[str, Mapping[str, _Attribute]],
) -> str:
    code = _opened(value)
    if definition.unknown and definition.tag:
        tag = classes[definition.unknown][definition.tag].name
        code = f"Annotated[{code}, OpenUnion(tag={tag!r})]"
    elif definition.unknown:
        keys = f"keys={tuple(sorted(definition.foreign))}" if definition.foreign else ""
        code = f"Annotated[{code}, OpenUnion({keys})]"
    about = _with_values(definition.description, definition.shape)
    return f"{name}: TypeAlias = {code}\n{docstring(about)}"


def _with_values(description: str, shape: Shape) -> str:
    """A description, followed by those of the enum values that the shape spells out."""
    enums = [member for member in members(shape) if isinstance(member, Enum)]
    notes = {value: " ".join(note.split()) for e in enums for value, note in e.values.items()}
    said = " ".join(description.split())
    lines = [f"- `{value}`: {note}" for value, note in notes.items() if note not in said]
    return "\n".join([description, "", *lines])
