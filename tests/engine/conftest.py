import asyncio

import pytest

from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine import control, runner, views
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.observer import Observer
from codex_kitchen.recipes.reading.loading import load_recipe
from codex_kitchen.recipes.reading.recipe_files import find_recipe
from tests.command_line import recipe


class Engine:
    """The engine in this process, which is quicker than the command line."""

    def __init__(self, journal, project):
        self.journal, self.project = journal, project

    def create(self, text, pipeline_id="", /, **overrides):
        loaded = load_recipe(find_recipe(recipe(text), self.project), self.project)
        settings = load_settings(self.project)
        order = control.Order(loaded, self.project, settings, overrides, pipeline_id)
        return control.create(self.journal, order)

    def drive(self, pipeline_id, lease, observer=None):
        with lease:
            asyncio.run(runner.drive(self.journal, pipeline_id, observer or Observer()))
        return views.describe(self.journal, pipeline_id)

    def run(self, text, pipeline_id="", /, **overrides):
        return self.drive(*self.create(text, pipeline_id, **overrides))

    def resume(self, pipeline_id, **options):
        return self.drive(pipeline_id, control.reopen(self.journal, pipeline_id, **options))

    def cancel(self, pipeline_id):
        return self.drive(pipeline_id, control.cancel(self.journal, pipeline_id))


@pytest.fixture
def engine(repo):
    with Journal() as journal:
        yield Engine(journal, repo)
