import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codex_kitchen.documents import document
from codex_kitchen.documents.findings import Report
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.reading.loading import validate_recipe
from tests.recipes.support import seeded

CLEAN = """\
ingredients:
  flag: {default: "true", required: true}
steps:
  a:
    tool: run_cmd
    retries: "2"
    on_failure: done
    on_success: done
    with:
      cmd: |
        echo é
        echo ${{ inputs.flag }}
  done: {action: stop}
"""
AS_SAVED = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + CLEAN,
    "no last newline": CLEAN.rstrip(),
    "unquoted": CLEAN.replace('"', ""),
    "yes for true": CLEAN.replace("required: true", "required: Yes"),
    "comments": "# Top\n" + CLEAN.replace("run_cmd\n", "run_cmd  # why\n\n# aside\n"),
    "markers": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "an empty last document": f"{CLEAN}---\n",
    "keys with no value": CLEAN.replace("    with:\n", "    gate: ~\n    with:\n      cwd:\n"),
    "anchors": CLEAN.replace("failure: done", "failure: &d done").replace("ss: done", "ss: *d"),
    "a merge": CLEAN.replace("on_failure: done", "<<: {on_failure: done, on_success: a}"),
}


def meaning(recipe):
    step, scope = recipe.first_step, Scope({"flag": "x"})
    script = step.command.render(scope)
    return recipe.ingredients, step.routes, step.limits(scope), step.arguments, step.guards, script


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_recipe_as_people_save_it_means_the_same(project, name):
    assert meaning(project.load(AS_SAVED[name].encode())) == meaning(project.load(CLEAN))


@pytest.mark.parametrize("text", ["yes", "No", "010", "1.10", "0x1F", "1e3", "12:30", "2026-01-02"])
def test_an_unquoted_scalar_is_what_was_typed(project, text):
    recipe = project.load(
        f"ingredients:\n  x:\n    default: {text}\nsteps:\n  {text}:\n    constant: {text}"
    )
    assert recipe.ingredients["x"].default == recipe.steps[text].constant.render(Scope()) == text


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(25))
TALL = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
REFUSED = {
    "an alias bomb": (BOMB, "too-large", 7),
    "a bomb of text": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "too-large", 2),
    "a large file": ("#" * (document.MAX_BYTES + 1), "too-large", 1),
    "nested brackets": ("\na: " + "[" * 100 + "]" * 100, "too-deep", 2),
    "nested lists": ("- " * 1_000_000, "too-deep", 1),
    "nesting by aliases": (TALL, "too-deep", 32),
    "an alias of itself": ("a: &a\n  b: *a", "yaml", 2),
    "a python tag": ("a: !!python/name:os.getcwd", "yaml", 1),
    "two documents": ("a: 1\n---\nb: 2", "yaml", 3),
    "a list": ("- a", "yaml", 1),
    "a tab": ("steps:\n\ta: b", "yaml", 2),
    "an empty file": ("", "missing-key", 1),
    "latin-1": ("a: b\nc: é".encode("latin-1"), "encoding", 2),
    "utf-16": ("a: b".encode("utf-16"), "encoding", 1),
    "a control character": ("a: é\nb: \x07", "encoding", 2),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_by_line(project, name):
    content, rule, line = REFUSED[name]
    assert [(f.rule, f.line) for f in project.validate(content)] == [(rule, line)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```yaml\nsteps:\n```", "Markdown fence"),
        ("name:\xa0a\nsteps: b", "Line 1 has a no-break space"),
        ("steps:\n\ta: b", "not tabs"),
        ("a: {b: ${{ inputs.x }}}", "Quote the whole value"),
    ],
)
def test_a_slip_in_the_yaml_is_named(project, text, cause):
    (finding,) = project.validate(text)
    assert cause in finding.suggestion


def test_a_folder_is_unreadable(project):
    assert [f.rule for f in validate_recipe(project.root, project.root)] == ["unreadable"]


words = st.text(st.characters(min_codepoint=32, max_codepoint=0x2000), max_size=8)
keys = words.filter(lambda key: key != "<<")


@seeded
@given(
    st.dictionaries(
        keys, st.recursive(words, lambda x: st.lists(x) | st.dictionaries(keys, x), max_leaves=8)
    )
)
def test_any_tree_of_text_is_read_back(tree):
    report = Report("file")
    assert document.parse(json.dumps(tree), report) == tree
    assert not report.findings
