import pytest

from codegen import config, frame, ingredients
from tests.recipes.schema_copy import SchemaCopy, module, page

NEW = {
    "description": "How loud it is.",
    "config": "output.volume",
    "type": "integer",
    "default": 4,
    "server_authoritative": True,
}


def test_the_registrys_constants():
    files = ingredients.generate(frame.ROOT)
    names = module(files, "ingredients")
    paths = {
        "base_branch": "branching.default_base_branch",
        "local_review_rounds": "review.local_review_rounds",
        "adversarial_review_level": "plan.adversarial_review_level",
        "post_run_diagnostics": "diagnostics.post_run_analysis",
        "merge_method": "github.merge",
    }
    dispatch = {"is_fleet_dispatch", "dispatch_id"}
    kitchen = {"source_dir", "backend_supports_git_write"}
    assert names["SERVER_AUTHORITATIVE_CONFIG_PATHS"] == paths
    assert names["SERVER_AUTHORITATIVE_INGREDIENTS"] == {*paths, *dispatch}
    assert names["CONFIG_AUTHORITY_KEYS"] == {*paths, *dispatch, *kitchen}
    assert names["FIXED_AT_START"] == {"base_branch", "source_dir", *dispatch}
    guidance = files[ingredients.GUIDANCE]
    for key, path in paths.items():
        assert f"`{key}`: requires config change: {path}" in guidance
    for key in dispatch:
        assert f"`{key}`: set by the dispatch runtime at session launch; not changeable" in guidance
    assert "run_skill /analyze-pipeline-health" in guidance


def test_one_new_entry_reaches_the_constants_the_config_and_the_docs(tmp_path):
    SchemaCopy(tmp_path).put("ingredients", "ingredients.loudness", NEW)
    files = ingredients.generate(tmp_path) | config.generate(tmp_path)
    names = module(files, "ingredients")
    assert names["REGISTRY"]["loudness"].default == "4"
    for name in ("SERVER_AUTHORITATIVE_INGREDIENTS", "OVERRIDES_NOTE"):
        assert "loudness" in names[name]
    assert "loudness" in files[ingredients.GUIDANCE]
    assert files[ingredients.TOOLS].count("loudness") == 3
    assert module(files, "config")["Config"]().output.volume == 4
    assert "| `loudness` | `output.volume` | yes | no |" in page(files, "config.md")


@pytest.mark.parametrize(
    "change",
    [{"default": "loud"}, {"server_authoritative": False}, {"variable": "X"}, {"confg": "a.b"}],
    ids=str,
)
def test_a_faulty_entry_stops_the_build(tmp_path, change):
    SchemaCopy(tmp_path).put("ingredients", "ingredients.loudness", NEW | change)
    with pytest.raises(frame.BuildError, match="loudness"):
        ingredients.generate(tmp_path)
