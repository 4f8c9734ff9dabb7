import json

import jsonschema
import pytest

from codegen import config, frame
from codex_kitchen.documents import document, shapes
from codex_kitchen.documents.findings import Report
from tests.recipes.schema_copy import SchemaCopy, module, page

KEY = "properties.budget.properties.steps"
NEW = {"description": "Steps | turns.", "type": "integer", "minimum": 1, "default": 9}


def test_a_new_key_reaches_the_loader_the_editor_and_the_docs(tmp_path):
    SchemaCopy(tmp_path).put("config", KEY, NEW)
    files = config.generate(tmp_path)
    shape = module(files, "config")["SHAPE"]
    editor = jsonschema.Draft202012Validator(
        json.loads(files[frame.PACKAGE / "config.schema.json"])
    )
    for budget, value in (({}, 9), ({"steps": 1}, 1), ({"steps": 0}, None), ({"step": 1}, None)):
        report, content = Report("config.yaml"), {"budget": budget}
        loaded = shapes.fit(shape, document.parse(json.dumps(content), report), report)
        assert (None if report.findings else loaded.budget.steps) == value
        assert editor.is_valid(content) == (value is not None)
    assert "| `budget.steps` | `9` | Steps &#124; turns. |" in page(files, "config.md")


@pytest.mark.parametrize("rule", [{"maximum": 5}, {"minLength": 2}], ids=str)
def test_a_rule_that_the_loader_would_ignore_stops_the_build(tmp_path, rule):
    SchemaCopy(tmp_path).put("config", KEY, NEW | rule)
    with pytest.raises(frame.BuildError, match="cannot enforce"):
        config.generate(tmp_path)


def test_a_key_is_defined_in_one_place(tmp_path):
    SchemaCopy(tmp_path).put("ingredients", "ingredients.base_branch.config", "budget.tokens")
    with pytest.raises(frame.BuildError, match=r"budget\.tokens is taken"):
        config.generate(tmp_path)
