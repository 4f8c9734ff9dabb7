"""One client's context: its project, the recipe that it has open, and what it has started."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from codex_contracts.ingredients import REGISTRY
from codex_kitchen import lease
from codex_kitchen.config.settings import Settings, load_settings
from codex_kitchen.engine.pipelines import PipelineRow, Pipelines
from codex_kitchen.recipes.ingredients import authority
from codex_kitchen.recipes.model import Recipe
from codex_kitchen.recipes.reading.loading import load_recipe
from codex_kitchen.recipes.reading.recipe_files import find_recipe
from codex_kitchen.server.failures import Refusal
from codex_kitchen.values import brief


class Kitchen:
    """Its locks are in the journal, under its id. Its lease tells others that it is still open."""

    def __init__(self, project: Path, codex: str | None = None) -> None:
        self.project, self.codex = project, codex
        self.id = ""
        self.recipe_name = ""
        # Each by the name that the recipe was opened under.
        self.recipes: dict[str, Recipe] = {}
        self.overrides: dict[str, dict[str, str]] = {}
        self.started: dict[str, str] = {}
        # As last served. A lock needs no config, so a broken one cannot stand in its way.
        self.server: authority.Server = {}
        self._lease = ExitStack()
        self._turns = threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[Pipelines]:
        """Calls take turns. Each opens the journal anew, so none writes to a file that is gone."""
        with self._turns, Pipelines() as pipelines:
            yield pipelines

    def open(self, pipelines: Pipelines) -> None:
        folder, name = _leases(pipelines), os.urandom(8).hex()
        with pipelines.transaction(durable=False):  # So that nobody sweeps a lease not yet taken.
            for other in folder.glob("*"):
                if not lease.is_held(other):
                    _remove(pipelines, other.name)
            taken = lease.Lease.take(folder / name)
        assert taken
        self._lease.enter_context(taken)
        self.id = name

    def close(self, pipelines: Pipelines) -> None:
        if self.id:
            _remove(pipelines, self.id)
        self._lease.close()
        self.id = self.recipe_name = ""
        self.recipes, self.overrides, self.started = {}, {}, {}

    def require_open(self, *, with_recipe: bool = False) -> None:
        if not self.id or (with_recipe and not self.recipe_name):
            raise Refusal(
                "kitchen",
                "No recipe is open." if self.id else "The kitchen is not open.",
                "Call open_kitchen with a name from list_recipes, then call again.",
            )

    def require_no_dispatch(self) -> None:
        if os.environ.get(variable := REGISTRY["dispatch_id"].variable):
            raise Refusal(
                "kitchen",
                f"A fleet dispatch cannot open a kitchen or steer pipelines ({variable} is set).",
                "Go on with the work that you were given: the fleet steers this run.",
            )

    def read_config(self) -> Settings:
        settings = load_settings(self.project)
        self.server = authority.server_values(settings, os.environ)
        return settings

    def load(self, name: str) -> Recipe:
        return load_recipe(find_recipe(name, self.project), self.project)

    def inputs_for(self, name: str, recipe: Recipe, locks: authority.Values) -> dict[str, str]:
        """What a pipeline of that recipe would start with."""
        overrides = self.overrides.get(name, {})
        return authority.merge(recipe, self.project, overrides, locks, self.server)

    def find(self, pipelines: Pipelines, pipeline_id: str) -> PipelineRow | None:
        """Another project's pipeline is as good as absent."""
        row = pipelines.find(pipeline_id)
        return row if row and row.project == str(self.project) else None

    def pipeline(self, pipelines: Pipelines, pipeline_id: str) -> PipelineRow:
        """With no id, the one that this kitchen has in hand. It never guesses among several."""
        own = [] if pipeline_id else [r.id for r in self.unfinished(pipelines) if self.owns(r)]
        meant = pipeline_id or (own[0] if own else self.started.get(self.recipe_name, ""))
        if len(own) <= 1 and (row := self.find(pipelines, meant)):
            return row
        cause = "This kitchen has several pipelines." if own else "This kitchen has no pipeline."
        ids = own or [row.id for row in pipelines.listed(1, self.project)]
        raise Refusal(
            "pipeline",
            f"This project has no pipeline {brief(pipeline_id)}." if pipeline_id else cause,
            f"Give one of these as `pipeline_id`: {', '.join(ids[-20:])}."
            if ids
            else "Start one with open_kitchen and run_pipeline.",
        )

    def latest(self, pipelines: Pipelines) -> PipelineRow:
        """For a call that changes nothing: the open recipe's, else the project's newest."""
        if row := self.find(pipelines, self.started.get(self.recipe_name, "")):
            return row
        return (pipelines.listed(1, self.project) or [self.pipeline(pipelines, "")])[-1]

    def unfinished(self, pipelines: Pipelines) -> list[PipelineRow]:
        """The project's, but for those of other open kitchens, which are their own business."""
        return [
            row
            for row in pipelines.unfinished(self.project)
            if self.owns(row)
            or not (row.kitchen and lease.is_held(_leases(pipelines) / row.kitchen))
        ]

    def owns(self, row: PipelineRow) -> bool:
        return bool(self.id) and row.kitchen == self.id


def _leases(pipelines: Pipelines) -> Path:
    return pipelines.folder / "kitchens"


def _remove(pipelines: Pipelines, kitchen: str) -> None:
    pipelines.locks.drop_kitchen(kitchen)
    shutil.rmtree(_leases(pipelines) / kitchen, ignore_errors=True)
