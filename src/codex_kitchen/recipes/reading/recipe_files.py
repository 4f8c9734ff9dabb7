"""Finding the recipe files that a project can use."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.documents.findings import did_you_mean, listed
from codex_kitchen.errors import BadInput
from codex_kitchen.values import brief

_SUFFIXES = (".yaml", ".yml")


def recipe_folders(project: Path) -> list[Path]:
    return [project / paths.PROJECT_FOLDER / "recipes", paths.BUNDLED / "recipes"]


def recipe_files(folders: Iterable[Path]) -> dict[str, Path]:
    """The file of each name. Earlier folders shadow later ones."""
    files: dict[str, Path] = {}
    for folder in folders:
        for path in sorted(folder.glob("[!.]*")):
            if path.suffix in _SUFFIXES and not path.is_dir():
                files.setdefault(path.stem, path)
    return files


def find_recipe(name: str, project: Path) -> Path:
    """The file of a recipe. The name is only looked up, so it is safe to take from a model."""
    files = recipe_files(recipe_folders(project))
    if name in files:
        return files[name]
    hint = did_you_mean(name, files) or (
        f"The recipes are {listed(sorted(files)[:30])}."
        if files
        else f"Add one to {recipe_folders(project)[0]}."
    )
    raise BadInput(f"There is no recipe named {brief(name)}. {hint}")


def find_recipe_or_path(argument: str, project: Path) -> Path:
    """The file that a person means on the command line. Never give this a model's text."""
    if not re.search(r"/|\.ya?ml$", argument):
        return find_recipe(argument, project)
    # Unlike pathlib's, these do not raise on an unknown `~user` or an overlong name.
    path = Path(os.path.expanduser(argument))  # noqa: PTH111
    if not os.path.exists(path):  # noqa: PTH110
        raise BadInput(f"There is no file {path}. `codex-kitchen recipes list` shows the recipes.")
    return path.absolute()
