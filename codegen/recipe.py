"""schemas/recipe.yaml and tools.yaml: the models, the tool table, the editor schema, the docs."""

from pathlib import Path

from codegen import file_formats, frame, tables, tools
from codegen.file_formats import Schema

SOURCE = "schemas/recipe.yaml"


def generate(root: Path) -> frame.Files:
    schema = file_formats.read_schema(root / SOURCE)
    declared = tools.read(root)
    blocks = {
        "recipe keys": tables.key_table(schema["properties"]),
        "ingredient keys": tables.key_table(schema["$defs"]["IngredientEntry"]["properties"]),
        "step keys": tables.key_table(schema["$defs"]["StepEntry"]["properties"]),
        "tools": "\n\n".join(tools.section(name, tool) for name, tool in declared.items()),
    }
    editor = file_formats.editor_schema(_with_tools(schema, declared), f"{SOURCE} and tools.yaml")
    return {
        frame.PACKAGE / "recipe.py": file_formats.models(schema, SOURCE),
        frame.PACKAGE / "recipe.schema.json": editor,
        frame.PACKAGE / "tools.py": tools.module(root, declared),
        **tables.spliced(root, Path("docs/recipes.md"), blocks),
    }


def _with_tools(schema: Schema, declared: dict[str, tools.Tool]) -> Schema:
    """Lets an editor complete the name of a tool, and then its parameters."""
    cases = []
    for name, tool in declared.items():
        keys = {key: {"description": p["description"]} for key, p in tool["parameters"].items()}
        parameters = {
            "properties": keys | {"step_name": {}},
            "required": tools.required(tool),
            "additionalProperties": "other_parameters" in tool,
        }
        named = {"required": ["tool"], "properties": {"tool": {"const": name}}}
        cases.append({"if": named, "then": {"properties": {"with": parameters}}})
    step = schema["$defs"]["StepEntry"]
    keys = step["properties"] | {"tool": step["properties"]["tool"] | {"enum": list(declared)}}
    step = step | {"properties": keys, "allOf": cases}
    return schema | {"$defs": schema["$defs"] | {"StepEntry": step}}
