"""Finding the function of a `run_python` step, without running any of its code."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, all_suffixes
from pathlib import Path
from typing import NamedTuple

from codex_kitchen import paths
from codex_kitchen.documents.findings import did_you_mean
from codex_kitchen.errors import BadInput
from codex_kitchen.values import brief


class Function(NamedTuple):
    module: str
    name: str
    # The project's folder, which comes last on the import path so as to shadow nothing.
    folder: Path


def find_callable(text: str, project: Path) -> Function:
    """Resolve `pkg.mod.func` or `pkg.mod:func`, or raise `BadInput` that says what is amiss."""
    module, _, name = text.rpartition(":" if ":" in text else ".")
    if not all(part.isidentifier() for part in (*module.split("."), name)):
        raise BadInput(f"{brief(text)} is not of the form `package.module.function`.")
    function = Function(module, name, project / paths.PROJECT_FOLDER)
    if hasattr(sys.modules.get(module), name):
        return function
    file = _module_file(module, function.folder)
    if file is None:
        raise BadInput(f"There is no module `{module}`.")
    if file.suffix == ".py":
        try:
            names = set(_bound_names(ast.parse(file.read_bytes(), file)))
        except (OSError, SyntaxError, ValueError) as error:
            raise BadInput(f"{file} cannot be read: {error}.") from error
        if not names & {name, "*", "__getattr__"}:
            raise BadInput(f"{file} defines no `{name}`. {did_you_mean(name, names)}".strip())
    elif module in sys.modules:
        raise BadInput(f"The module `{module}` has no `{name}`.")
    return function


def _module_file(module: str, project_folder: Path) -> Path | None:
    top, *rest = module.split(".")
    # For a top-level name this imports nothing; for a dotted one it would run the parents.
    spec: ModuleSpec | None = importlib.util.find_spec(top) if top != "__main__" else None
    if spec and spec.origin and not rest:
        return Path(spec.origin)
    bases = [Path(folder, *rest) for folder in (spec and spec.submodule_search_locations) or ()]
    if not (spec and spec.origin):
        bases.append(Path(project_folder, top, *rest))
    for base in bases:
        for file in (base / "__init__.py", *(Path(f"{base}{end}") for end in all_suffixes())):
            if file.is_file():
                return file
    return None


def _bound_names(module: ast.Module) -> Iterator[str]:
    pending: list[ast.AST] = [module]
    for node in pending:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        else:
            pending += ast.iter_child_nodes(node)
