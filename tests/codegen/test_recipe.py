import json

import jsonschema
import pytest

from codegen import frame, recipe
from tests.recipes.schema_copy import SchemaCopy, module, page

TOOL = {
    "description": "Rings a bell.",
    "parameters": {"bell": {"description": "Which one.", "required": True}},
    "results": {"heard": "Whether anyone heard."},
    "safe_to_repeat": True,
}


def test_a_new_tool_reaches_the_table_the_editor_and_the_docs(tmp_path):
    SchemaCopy(tmp_path).put("tools", "tools.ring", TOOL)
    files = recipe.generate(tmp_path)
    tool = module(files, "tools")["TOOLS"]["ring"]
    assert (tool.required, tool.results, tool.other_parameters) == (("bell",), ("heard",), False)
    assert "| `with.bell` | Required. Which one. |" in page(files, "recipes.md")
    schema = json.loads(files[frame.PACKAGE / "recipe.schema.json"])
    editor = jsonschema.Draft202012Validator(schema)
    editor.check_schema(schema)

    def accepts(step):
        return editor.is_valid({"steps": {"a": step}})

    assert accepts({"tool": "ring", "with": {"bell": 1, "step_name": "x"}, "retries": 2})
    assert not accepts({"tool": "ring", "with": {}})
    assert not accepts({"tool": "ring", "with": {"bell": 1, "volume": 2}})
    assert not accepts({"tool": "rang"})
    assert not accepts({"action": "stop", "mesage": "x"})


def test_a_new_step_key_reaches_the_record_and_the_docs(tmp_path):
    key = {"type": "boolean", "default": True, "description": "Whether it waits."}
    SchemaCopy(tmp_path).put("recipe", "$defs.StepEntry.properties.await", key)
    files = recipe.generate(tmp_path)
    assert module(files, "recipe")["StepEntry"]().await_ is True
    assert "| `await` | `true` | Whether it waits. |" in page(files, "recipes.md")


def test_a_faulty_tool_stops_the_build(tmp_path):
    SchemaCopy(tmp_path).put("tools", "tools.ring", TOOL | {"safe_to_repeat": "perhaps"})
    with pytest.raises(frame.BuildError, match=r"tools\.ring\.safe_to_repeat"):
        recipe.generate(tmp_path)
