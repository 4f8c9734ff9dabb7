import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from codex_kitchen.cli.commands.recipes import app
from codex_kitchen.documents.findings import Invalid
from tests.recipes import support

project = support.project

RECIPE = """\
description: Builds it
ingredients:
  task: {description: What to build, required: true}
steps:
  build:
    tool: run_cmd
    with: {cmd: "make ${{ inputs.base_branch }}"}
    on_result:
      - {when: '${{ result.stdout }} == "a|b"', route: end}
      - {route: build}
    on_failure: escalate
  end: {action: stop}
  tidy: {constant: x}
finally: [tidy]
"""
BROKEN = "steps:\n  a: {action: route, on_success: gone}"


@pytest.fixture(autouse=True)
def recipes(project):
    project.recipe(RECIPE)
    project.recipe(BROKEN, "broken")


def cli(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_list_marks_a_broken_recipe():
    expected = {"sample project Builds it", "broken project Not valid: see `recipes validate`."}
    assert expected <= set(rows(cli("list")))
    own = {r["name"]: r["valid"] for r in cli("list", "--json")["recipes"] if not r["bundled"]}
    assert own == {"sample": True, "broken": False}


def test_show_gives_the_values_that_hold_here(project):
    project.config("branching: {default_base_branch: dev}")
    shown = rows(cli("show", "sample"))
    assert "task (required) What to build" in shown
    assert any(row.startswith("base_branch dev ") and "[set by branching." in row for row in shown)
    assert shown[-1] == "Finally: tidy"
    data = cli("show", "sample", "--json")
    assert (data["ingredients"]["base_branch"], data["content"]) == ("dev", RECIPE)
    assert [step["name"] for step in data["steps"]] == ["build", "end", "tidy"]


def test_validate():
    assert cli("validate", "sample") == "sample.yaml is valid.\n"
    assert cli("validate", "sample", "--json") == {"valid": True, "findings": []}
    assert "broken.yaml:2: error [dangling-route]" in cli("validate", "broken", status=2)
    (found,) = cli("validate", ".codex/kitchen/recipes/broken.yaml", "--json", status=2)["findings"]
    assert (found["rule"], found["severity"], found["line"]) == ("dangling-route", "error", 2)


def test_graph_keeps_names_and_conditions_as_text():
    assert rows(cli("graph", "sample")) == [
        "flowchart TD",
        'n0["build"]',
        'n1(["end"])',
        'n2["tidy"]',
        'n3(["escalate"])',
        'n0 -->|"result.stdout == #34;a#124;b#34;"| n1',
        'n0 -->|"otherwise"| n0',
        'n0 -.->|"failure"| n3',
        "subgraph finally",
        "n2",
        "end",
    ]
    edges = cli("graph", "sample", "--json")["edges"]
    assert [(e["target"], e["line"]) for e in edges] == [
        ("end", 9),
        ("build", 10),
        ("escalate", 11),
    ]


@pytest.mark.parametrize("command", ["show", "graph"])
def test_a_broken_recipe_is_bad_input(command):
    with pytest.raises(Invalid, match="dangling-route"):
        cli(command, "broken")


def test_schema():
    assert "steps" in json.loads(cli("schema"))["required"]
    assert "budget" in json.loads(cli("schema", "config"))["properties"]


def test_reading_a_recipe_and_the_config_imports_nothing_heavy():
    code = """if True:
        import sys
        from codex_kitchen.cli.commands.recipes import show
        show("sample")
        sys.exit(" ".join({"pydantic", "jsonschema", "jinja2", "mcp"} & sys.modules.keys()) or 0)
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
