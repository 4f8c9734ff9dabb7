"""schemas/config.yaml, with the registry's keys: the models, the editor schema and the docs."""

from pathlib import Path

from codegen import file_formats, frame, ingredients, tables

SOURCE = "schemas/config.yaml and schemas/ingredients.yaml"


def generate(root: Path) -> frame.Files:
    schema = file_formats.read_schema(root / "schemas" / "config.yaml")
    sections = schema["properties"]
    registry = ingredients.read(root)
    for name, entry in registry.items():
        if "config" in entry:
            section, key = entry["config"].split(".")
            keys = sections.setdefault(section, {"type": "object", "properties": {}})["properties"]
            if key in keys:
                raise frame.BuildError(f"{name}: the config key {entry['config']} is taken.")
            keys[key] = ingredients.value_schema(entry)
    keys = {f"{s}.{k}": v for s in sections for k, v in sections[s]["properties"].items()}
    blocks = {"config keys": tables.key_table(keys), "registry": _registry_table(registry)}
    return {
        frame.PACKAGE / "config.py": file_formats.models(schema, SOURCE),
        frame.PACKAGE / "config.schema.json": file_formats.editor_schema(schema, SOURCE),
        **tables.spliced(root, Path("docs/config.md"), blocks),
    }


def _registry_table(registry: ingredients.Registry) -> str:
    rows = [
        (
            tables.code(name),
            tables.code(entry.get("config") or entry.get("variable")) or f"the {entry['kitchen']}",
            "yes" if entry["server_authoritative"] else "no",
            "yes" if entry.get("fixed_at_start") else "no",
            entry["description"],
        )
        for name, entry in registry.items()
    ]
    headings = ("Ingredient", "Set by", "Server-authoritative", "Fixed at start", "Meaning")
    return tables.table(headings, rows)
