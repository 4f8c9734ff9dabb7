import pytest

from tests.engine.repository.repositories import commit, git, untouchable, write


def test_fix_tests_repairs_the_working_tree(kitchen, agents, repository):
    write(repository, {"app.txt": "broken\n"})
    agents.will("resolve-failures", summary="A guess.")
    agents.will("resolve-failures", shell="echo mended >app.txt", summary="Mended it.")
    assert "still fail" in kitchen("run", "fix-tests", "-i", "attempts=1", exits=1)["message"]
    assert kitchen("run", "fix-tests")["message"] == "The tests pass.\nMended it."
    assert "app.txt:broken" in agents.told("resolve-failures")[0]
    assert git(repository, "diff", "--name-only") == "app.txt"


def test_review_reports_findings_and_writes_nothing(kitchen, agents, repository):
    write(repository, {".git/info/exclude": ".codex"})
    assert "nothing to review" in kitchen("run", "review")["message"]
    write(repository, {"app.txt": "two\n", "new.txt": "x"})
    before = untouchable(repository)
    agents.will("review-change", shell="rm new.txt", verdict="request_changes", findings=["Odd"])
    assert kitchen("run", "review", exits=1)["message"] == "Changes are needed.\nOdd"
    (told,) = agents.told("review-change")
    assert "-one\n+two" in told
    assert untouchable(repository) == before


@pytest.mark.parametrize("recipe", ["fix-tests", "implementation"])
@pytest.mark.parametrize(
    "command", ["no-such-program", "python3 -m no_such_module", "make test", "npm run test"]
)
def test_tests_that_cannot_start_cost_no_tokens(recipe, command, kitchen, model, repository):
    commit(repository, {"package.json": "{}"})
    kitchen.configure(test_check={"command": command})
    status, said = (1, "does not start") if recipe == "fix-tests" else (3, "does not run")
    assert said in kitchen("run", recipe, "A task", exits=status)["message"]
    assert model.requests == []
