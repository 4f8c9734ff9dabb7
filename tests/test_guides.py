"""The commands of the two guides, run as they are written there."""

import re
import shlex
import subprocess
import threading

import pytest

from codex_kitchen.testing import run, say
from tests.bundled.conftest import agents  # noqa: F401
from tests.command_line import kitchen, wait_for, write
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.engine.repository.repositories import branches, commit, git
from tests.releases import ROOT

PROJECT = {
    "prices.py": "def discounted(price, percent):\n    return price - percent\n",
    "test_prices.py": "from prices import discounted\n\nassert discounted(80, 0) == 80\n",
    "Makefile": "test:\n\tpython3 -B test_prices.py\n",
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def follow(page):
    """Each command's output. It must exit as its comment says, or else with 0."""
    outputs = []
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *words = shlex.split(line, comments=True)
        assert program == "codex-kitchen"
        status = re.search(r"# exits with (\d)", line)
        outputs.append(kitchen(*words, status=int(status[1]) if status else 0).stdout)
    return outputs


@pytest.fixture
def project(repository, monkeypatch):  # noqa: F811
    commit(repository, PROJECT)
    monkeypatch.chdir(repository)
    return repository


@pytest.mark.timeout(400)
def test_from_a_task_to_a_merged_pull_request(project, github, agents, monkeypatch):  # noqa: F811
    monkeypatch.setenv("CODEX_KITCHEN_GITHUB__POLL_SECONDS", "0.2")
    github.add_issue(7, "A 25% discount on 80 should leave 60")
    agents.will("implement-plan", shell="", verdict="stuck", summary="How should it round?")
    agents.will("implement-plan", shell="sed -i 's|- percent|* (100 - percent) / 100|' prices.py")

    def merge_it():
        wait_for(lambda: ("POST", "/graphql") in github.requests, 300)
        github.graph.merge(github.pulls[0])

    threading.Thread(target=merge_it, daemon=True).start()
    _, _, failed, _, logs, _, _, status, pruned = follow("guide.md")

    assert "codex-kitchen retry discount" in failed and "How should it round?" in logs
    assert "Round half up" in agents.told("implement-plan")[1]
    assert agents.used.count("make-plan") == 1
    assert "is merged" in status and "Deleted the files of 1" in pruned
    assert "/ 100" in git(github.remote, "show", "main:prices.py")


def test_a_first_recipe(project, model):
    recipe, script = blocks("first-recipe.md", "yaml")
    write(".codex/kitchen/recipes/document.yaml", recipe)
    write("script.yaml", script)
    kitchen("init", "--no-trial", status=0)
    model.queue(run("echo '# Documented.' >>prices.py"), say({"verdict": "written"}))
    validated, _, rehearsed, ran = follow("first-recipe.md")

    assert validated == "document.yaml is valid.\n" and "This was a rehearsal" in rehearsed
    branch, _ = branches(project)
    assert branch in ran and git(project, "show", f"{branch}:prices.py").endswith("# Documented.")


def test_the_workflow_is_yaml_whose_scripts_parse():
    import yaml

    (workflow,) = blocks("github-actions.md", "yaml")
    scripts = [
        s["run"] for s in yaml.safe_load(workflow)["jobs"]["implement"]["steps"] if "run" in s
    ]
    assert len(scripts) == 3
    subprocess.run(["bash", "-n"], input="\n".join(scripts), text=True, check=True)
