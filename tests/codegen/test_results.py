import pytest

from codegen import frame, ingredients, results
from tests.recipes.schema_copy import SchemaCopy, module

NEW = {"type": "text", "description": "A new field."}


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("fields.extra", NEW, "Failure.extra is neither rendered nor suppressed"),
        ("suppressed", ["stage"], "Failure.stage is both"),
        ("suppressed", ["gone"], "Failure.gone is not a field"),
        ("fields.stage", NEW | {"type": "Nonsense"}, "unknown type Nonsense"),
        (
            "rendered",
            ["success", "user_visible_message", "error", "stage", "retriable"],
            "user_visible_message must be rendered, and come first",
        ),
    ],
)
def test_a_faulty_result_stops_the_build(tmp_path, path, value, cause):
    SchemaCopy(tmp_path).put("results", f"results.Failure.{path}", value)
    with pytest.raises(frame.BuildError, match=cause):
        results.generate(tmp_path)


def test_a_new_field_reaches_the_type_and_the_field_sets(tmp_path):
    copy = SchemaCopy(tmp_path)
    copy.put("results", "results.Failure.fields.extra", NEW)
    copy.put("results", "results.Failure.suppressed", ["extra"])
    names = module(results.generate(tmp_path), "results")
    assert names["Failure"].__annotations__["extra"] is str
    assert names["SUPPRESSED"][names["Failure"]] == ("extra",)


def test_a_docstring_that_lost_its_mark_stops_the_build(tmp_path):
    SchemaCopy(tmp_path)
    file = tmp_path / ingredients.TOOLS
    file.write_text(file.read_text().replace("# last paragraph generated: locks", ""))
    with pytest.raises(frame.BuildError, match="no function is marked for the note `locks`"):
        ingredients.generate(tmp_path)
