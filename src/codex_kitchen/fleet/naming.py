"""What a dispatch is called. Its id is all that says whether its work has been done."""

import hashlib
import json
import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, Self

from codex_kitchen.engine.pipelines import Order, slug
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.reading.recipe_files import recipe_folders


class Work(NamedTuple):
    """What an entry asks for, and of which project."""

    project: str
    values: Mapping[str, str]


class Series(NamedTuple):
    """What the entries of a fleet have in common."""

    recipe: str
    name: str
    rehearsal: list[str] | None

    @classmethod
    def of(cls, order: Order, name: str) -> Self:
        """Editing or shadowing a recipe does not make real work new, but it does a rehearsal."""
        file = Path(order.recipe.source.path)
        folder = file.parent.resolve()
        has_name = folder in map(Path.resolve, recipe_folders(order.project))
        recipe = file.stem if has_name else os.path.relpath(folder / file.name, order.project)
        texts = [member.source.text for member in order.recipe.family()]
        return cls(recipe, name, None if order.rehearsal is None else [order.rehearsal, *texts])

    def id_of(self, *details: object) -> str:
        return stable_id(Path(self.recipe).stem, [self, *details])

    def dispatch_ids(self, works: Iterable[Work]) -> list[str]:
        """An id depends on no other entry, but for how many identical ones come before it."""
        seen, ids = Counter[str](), []
        for project, values in works:
            key = self.id_of(project, {name: _words(value) for name, value in values.items()})
            seen[key] += 1
            ids.append(self.id_of(key, seen[key]))
        return ids


def recipe_digest(recipe: Recipe) -> str:
    return stable_id("recipe", [member.source.text for member in recipe.family()])


def _words(value: str) -> list[str]:
    """Editors trim and wrap lines, drop a last newline, and spell accents in two ways."""
    return unicodedata.normalize("NFC", value).split()


def stable_id(name: str, identity: object) -> str:
    digest = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
    return f"{slug(name) or 'fleet'}-{digest[:12]}"


def attempt_id(first: str, attempt: int) -> str:
    return first if attempt == 1 else f"{first}-try{attempt}"
