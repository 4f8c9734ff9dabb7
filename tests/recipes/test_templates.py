import pytest
from hypothesis import given

from codex_kitchen.documents.findings import Fault
from codex_kitchen.recipes.expressions.templates import Scope, parse_template
from codex_kitchen.recipes.model import Source
from codex_kitchen.recipes.reading.compiling import compile_source
from tests.recipes.support import seeded, texts

AGENT = """
steps:
  ask:
    tool: run_skill
    with: {prompt: "<${{ inputs.x }}|${{context.x}}>", goal: "${{ inputs.x }}"}
  use: {tool: run_skill, with: {skill_command: "/plugin:plan ${{ inputs.x }}"}}
"""


@seeded
@given(texts, texts)
def test_any_text_reaches_a_prompt_unchanged(a, b):
    ask, use = compile_source(Source("agent.yaml", AGENT))[0].steps.values()
    scope = Scope({"x": a, "other": "expanded again"}, {"x": b})
    assert ask.prompt.render(scope) == f"<{a}|{b}>"
    assert ask.render_arguments(scope) == {"goal": a}
    assert (use.skill, use.prompt.render(scope)) == ("plan", a)


@pytest.mark.parametrize(
    ("text", "value", "rendered"),
    [
        ("${{ result.x | trim }}.", " a b\n", "a b."),
        ("${{ result.x }}", ["a", 2], "a\n2"),
        ("${{ result.x }}", True, "true"),
        ("${{ result.x }}", 2.0, "2"),
        ("${{ result.x }}", {"é": None}, '{"é": null}'),
        ("[${{ result.x }}${{ result.unset }}]", None, "[]"),
        ("${{ '${{' }} github.sha }}", "", "${{ github.sha }}"),
        ("${HOME} {{.Name}} $x", "", "${HOME} {{.Name}} $x"),
        ("${{ result.x }}/{{AUTOSKILLIT_TEMP}}", "w", "w/.autoskillit/temp"),
    ],
)
def test_rendering(text, value, rendered):
    assert parse_template(text).render(Scope(result={"x": value})) == rendered


@pytest.mark.parametrize(
    "text", ["${{ inputs.x", "${{ }}", "${{ x }}", "${{ inputs.x.y }}", "${{ inputs.x | upper }}"]
)
def test_anything_but_a_reference_is_refused(text):
    with pytest.raises(Fault, match="is not a reference"):
        parse_template(text)
