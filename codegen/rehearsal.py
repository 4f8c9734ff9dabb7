"""schemas/rehearsal.yaml: the records of a rehearsal's script, its editor schema and its docs."""

from pathlib import Path

from codegen import file_formats, frame, tables

SOURCE = "schemas/rehearsal.yaml"


def generate(root: Path) -> frame.Files:
    schema = file_formats.read_schema(root / SOURCE)
    blocks = {"actions": tables.key_table(schema["$defs"]["Action"]["properties"])}
    return {
        frame.PACKAGE / "rehearsal.py": file_formats.models(schema, SOURCE),
        frame.PACKAGE / "rehearsal.schema.json": file_formats.editor_schema(schema, SOURCE),
        **tables.spliced(root, Path("docs/rehearsal.md"), blocks),
    }
