import json
import re

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from codex_kitchen import paths
from codex_kitchen.config.project import find_project
from codex_kitchen.config.settings import load_settings
from codex_kitchen.documents.findings import has_errors
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.graph import mermaid
from codex_kitchen.recipes.reading.loading import list_recipes, load_recipe, restore, snapshot
from codex_kitchen.recipes.reading.recipe_files import find_recipe, find_recipe_or_path
from codex_kitchen.recipes.routing import Ending, route
from tests.recipes.support import ROOT, seeded

STOP = "steps: {done: {action: stop}}"
AUTOSKILLIT_SPELLINGS = """
name: tidy-docs
description: >
  Tidy the docs.
summary: survey > (rewrite?) > done
autoskillit_version: "0.9.1"
recipe_version: 1.0.0
kind: standard
categories: [docs]
requires_packs: [github]
requires_features: []
dispatch_only: false
experimental: true
delivery_segments:
  - {name: all, steps: [survey]}
kitchen_rules:
  - "Leave the
    work to the steps."
ingredients:
  topic: {description: Which pages, required: true, type: string}
  base_branch: {description: Target, default: "", hidden: true, authority: config}
  polish: {description: Rewrite too, default: "false"}
steps:
  survey:
    tool: run_skill
    model: ""
    block: reading
    phoropter_family: lenses
    stale_threshold: 600
    idle_output_timeout: 0
    retries: 0
    with:
      skill_command: "/autoskillit:survey '${{ inputs.topic }}' round=${{ context.round }}"
      cwd: ${{ inputs.source_dir }}
      step_name: look
      output_dir: "{{AUTOSKILLIT_TEMP}}/survey"
      skill_inputs: {depth: 2, strict: true}
    optional_context_refs: [round]
    capture:
      notes: {from: "${{ result.notes_path }}", type: path}
    capture_list:
      pages: "${{ result.pages }}"
    pass_through: [notes]
    on_result:
      field: verdict
      routes: {STALE: count, FRESH: done}
    on_context_limit: count
    on_rate_limit: escalate
    on_exhausted: escalate
    note: Prose may mention ${{ anything }} and {{AUTOSKILLIT_SCRIPTS}}.
  count:
    python: json.loads
    with: {s: "{}"}
    optional: true
    skip_when_false: "inputs.polish"
    on_result:
      - when: "${{ result.stale }} == true and ${{ result.count }} > 0"
        route: hand_over
      - when: "result.reason == 'locked'"
        route: done
      - when: "result.error"
        route: escalate
      - when: "true"
        route: done
  hand_over:
    action: route
    with: {notes: "${{ context.notes }}"}
    on_success: done
  done:
    action: stop
    message: 'Finished: {"notes": "${{ context.notes }}"}'
"""


def editor_schema(kind):
    return json.loads((ROOT / f"generated/codex_contracts/{kind}.schema.json").read_text())


def examples(page):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert blocks
    return blocks


def test_the_recipe_in_the_docs(project):
    text, branching = examples("recipes.md")
    jsonschema.validate(yaml.safe_load(branching), editor_schema("recipe"))
    assert not project.load(branching).warnings
    jsonschema.validate(yaml.safe_load(text), editor_schema("recipe"))
    recipe = project.load(text)
    assert not recipe.warnings
    assert recipe.first_step.output_schema() == {
        "type": "object",
        "properties": {
            "verdict": {"type": "string", "enum": ["fixed", "stuck"]},
            "summary": {"type": "string"},
        },
        "required": ["verdict", "summary"],
        "additionalProperties": False,
    }
    for verdict, target in (("fixed", "tell"), ("stuck", "escalate_stop")):
        scope = Scope(result={"verdict": verdict})
        assert route(recipe, recipe.first_step, Ending.SUCCESS, scope).step == target


def test_the_config_in_the_docs(project):
    (text,) = examples("config.md")
    jsonschema.validate(yaml.safe_load(text), editor_schema("config"))
    project.config(text)
    settings = load_settings(project.root, {})
    assert (settings.test_command, settings.config.budget.tokens) == ("pytest -q", 2_000_000)


def test_autoskillits_spellings_load(project):
    project.skill("survey")
    recipe = project.load(AUTOSKILLIT_SPELLINGS)
    jsonschema.validate(yaml.safe_load(AUTOSKILLIT_SPELLINGS), editor_schema("recipe"))
    survey = recipe.first_step
    assert not recipe.warnings
    assert (survey.skill, survey.step_name) == ("survey", "look")
    assert survey.outputs == dict.fromkeys(["notes_path", "pages", "verdict"], "string")
    assert survey.render_arguments(Scope({"source_dir": "/p"})) == {
        "cwd": "/p",
        "output_dir": ".autoskillit/temp/survey",
        "depth": "2",
        "strict": "true",
    }
    assert recipe.steps["count"].default_route == "done"


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


WHOLE = json.dumps(yaml.safe_load(AUTOSKILLIT_SPELLINGS) | {"finally": ["count"]})
MISFITS = [
    None,
    "",
    "x",
    "${{",
    "done",
    -1,
    True,
    [],
    ["x"],
    [[]],
    [{}],
    {},
    {"x": None},
    {"x": {}},
]


@settings(seeded, max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(use_true_random=True))
def test_any_value_anywhere_gives_findings_or_a_recipe(project, random):
    project.skill("survey")
    tree = json.loads(WHOLE)
    for node, key in random.sample(list(slots(tree)), 2):
        node[key] = random.choice(MISFITS)
    text = json.dumps(tree, indent=1)
    findings = project.validate(text)
    assert all(1 <= finding.line <= text.count("\n") for finding in findings)
    assert has_errors(findings) or mermaid(project.load(text)).startswith("flowchart")


def test_a_snapshot_needs_no_file(project):
    files = [
        project.recipe("steps: {b: {sub_recipe: inner}}", "outer"),
        project.recipe(STOP, "inner"),
    ]
    recipe = project.load("steps: {a: {sub_recipe: outer}}")
    saved = json.loads(json.dumps(snapshot(recipe)))
    for file in files:
        file.unlink()
    assert restore(saved) == recipe
    with pytest.raises(KitchenError, match="Another version"):
        restore(saved | {"version": 0})


def test_sub_recipes_nest_only_so_deep(project):
    for n in range(20):
        project.recipe(f"steps: {{a: {{sub_recipe: r{n + 1}}}}}", f"r{n}")
    assert [f.rule for f in project.validate("steps: {a: {sub_recipe: r0}}")] == ["too-deep"]


def test_the_project_shadows_what_is_bundled(project, monkeypatch):
    monkeypatch.setattr(paths, "BUNDLED", project.root / "bundled")
    whole = project.write("bundled/recipes/whole.yaml", "steps: {a: {sub_recipe: part}}")
    project.write("bundled/recipes/part.yaml", STOP)
    own = project.recipe(STOP, "part")
    project.recipe("steps: [", "broken")
    assert find_recipe("part", project.root) == own
    assert load_recipe(whole, project.root).sub_recipes["part"].source.path == str(own)
    assert [(each.name, each.bundled, each.valid) for each in list_recipes(project.root)] == [
        ("broken", False, False),
        ("part", False, True),
        ("whole", True, True),
    ]


def test_a_name_is_never_a_path(project):
    project.recipe(STOP)
    outside = project.write("outside.yaml", STOP)
    with pytest.raises(BadInput, match="Did you mean `sample`"):
        find_recipe("sampel", project.root)
    with pytest.raises(BadInput, match="no recipe named"):
        find_recipe("../../../outside", project.root)
    assert find_recipe_or_path("outside.yaml", project.root) == outside
    for argument in ("absent.yaml", "~no-such-user/a", "a" * 5000 + ".yaml"):
        with pytest.raises(BadInput, match="There is no file"):
            find_recipe_or_path(argument, project.root)


def test_the_project_is_found_from_inside_it(project):
    folder = project.write("a/b/file", "").parent
    assert find_project(folder) == project.root
