"""`follow-up` tells the tests that a pull request broke from those that fail without it."""

from tests.engine.repository.repositories import commit, git
from tests.workspace.support import RUNNER, WITH_REPORT


def test_only_what_fails_without_it_is_excused(kitchen, agents, github, repository, someone_pushes):
    checks = {"checks/old": "false", "checks/app": "! grep broken app.txt", "checks/other": "true"}
    commit(repository, {"run-tests": RUNNER, **checks})
    git(repository, "push", "-q", "origin", "main")
    someone_pushes("feature", {"app.txt": "broken"}, start="main")
    github.add_pull("feature")
    kitchen.configure(test_check=WITH_REPORT)
    agents.will("resolve-failures", shell="echo mended >app.txt")
    result = kitchen("run", "follow-up", "-i", "pr=100", "-i", "until=opened")

    assert result["context"]["excused"] == "checks::old"
    assert git(github.remote, "show", "feature:app.txt") == "mended"
