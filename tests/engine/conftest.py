import pytest

from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine.pipelines import Order, Pipelines
from codex_kitchen.recipes.reading.loading import load_recipe
from codex_kitchen.recipes.reading.recipe_files import find_recipe
from tests.command_line import recipe


class Engine:
    """The engine in this process, which is quicker than the command line."""

    def __init__(self, pipelines, project):
        self.pipelines, self.project = pipelines, project

    def create(self, text, pipeline_id="", /, **overrides):
        loaded = load_recipe(find_recipe(recipe(text), self.project), self.project)
        settings = load_settings(self.project)
        return self.pipelines.create(Order(loaded, self.project, settings, overrides, pipeline_id))

    def drive(self, pipeline_id, lease, observer=None):
        with lease:
            self.pipelines.run_here(pipeline_id, observer)
        return self.pipelines.describe(pipeline_id)

    def run(self, text, pipeline_id="", /, **overrides):
        return self.drive(*self.create(text, pipeline_id, **overrides))

    def resume(self, pipeline_id, answer=None, remark="", **options):
        if answer is not None:
            return self.drive(pipeline_id, self.pipelines.answer(pipeline_id, answer, remark))
        return self.drive(pipeline_id, self.pipelines.resume(pipeline_id, **options))

    def retry(self, pipeline_id, **options):
        return self.drive(pipeline_id, self.pipelines.retry(pipeline_id, **options))

    def cancel(self, pipeline_id):
        return self.drive(pipeline_id, self.pipelines.cancel(pipeline_id))


@pytest.fixture
def engine(repo):
    with Pipelines() as pipelines:
        yield Engine(pipelines, repo)
