"""The bundled `implementation` recipe in a fleet, on real Codex, git and gh."""

from tests.bundled.conftest import agents, kitchen  # noqa: F401
from tests.command_line import write
from tests.engine.repository.conftest import git_config, github, repository  # noqa: F401
from tests.fleet.support import ids, statuses

REFUSED = 422, {"message": "Validation Failed"}


def test_each_issue_gets_one_pull_request_and_a_refused_claim_goes_on_later(
    kitchen,  # noqa: F811
    github,  # noqa: F811
    desk,
):
    def refuse_to_label_the_second(method, path):
        is_claiming = method == "POST" and path.endswith("/comments")
        return REFUSED if "/issues/2/" in path and method != "GET" and not is_claiming else None

    github.add_issue(1)
    github.add_issue(2)
    github.intercept = refuse_to_label_the_second
    tasks = write(desk / "tasks.yaml", "- issue_url: 1\n- issue_url: 2\n")

    first = kitchen("fleet", "implementation", tasks, exits=3)
    assert statuses(first) == ["succeeded", "setup"]
    assert any("the claim on" in each for each in first["dispatches"][1]["holdings"])

    github.intercept = lambda *_: None
    second = kitchen("fleet", "implementation", tasks)
    assert ids(second) == ids(first)
    assert len({pull["head"] for pull in github.pulls}) == len(github.pulls) == 2
    assert kitchen("status", ids(first)[1], exits=0)["holdings"] == []


def test_a_missing_gh_login_stops_the_fleet_and_fails_nothing(
    kitchen,  # noqa: F811
    github,  # noqa: F811
    desk,
    monkeypatch,
):
    monkeypatch.setenv("GH_TOKEN", "expired")
    tasks = write(desk / "tasks.yaml", "- task: Greet\n- task: Wave\n")
    fleet = kitchen("fleet", "implementation", tasks, "--parallel", "1", exits=3)
    assert statuses(fleet) == ["setup", "pending"]
    assert "gh auth login" in fleet["message"]
