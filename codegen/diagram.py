"""The docs' diagram of a step's statuses, drawn from the machine's own table of transitions."""

import ast
from pathlib import Path

from codegen import frame, tables

SOURCE = "src/codex_kitchen/engine/machine.py"


def generate(root: Path) -> frame.Files:
    lines = [f"  {old} --> {new}: {cause}" for (old, new), cause in _transitions(root).items()]
    diagram = "\n".join(["```mermaid", "stateDiagram-v2", "  [*] --> running", *lines, "```"])
    return tables.spliced(root, Path("docs/architecture.md"), {"transitions": diagram})


def _transitions(root: Path) -> dict[tuple[str, str], str]:
    """Parsed and not imported, since the machine imports code that has yet to be generated."""
    for statement in ast.parse((root / SOURCE).read_text("utf-8")).body:
        match statement:
            case ast.AnnAssign(target=ast.Name("TRANSITIONS"), value=ast.Dict() as table):
                return dict(ast.literal_eval(table))
    raise frame.BuildError(f"{SOURCE} has no TRANSITIONS.")
