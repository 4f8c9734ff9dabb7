"""The list of tasks, the ids that it gives, and what is refused before anything starts."""

import json
import socket
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codex_kitchen.documents.findings import Invalid
from codex_kitchen.engine.pipelines import (
    Pipelines,
)
from codex_kitchen.errors import BadInput
from codex_kitchen.fleet import entries
from codex_kitchen.fleet.naming import Series, Work
from codex_kitchen.fleet.planning import Options, Plan
from tests.command_line import as_json, config, kitchen, recipe, write
from tests.engine.repository.repositories import git
from tests.fleet.support import TESTS, desk, errands

RECIPE = """
    ingredients: {task: {required: true}, tries: {type: integer, default: "1"}, note: {}}
    steps: {done: {action: stop, message: "${{ inputs.task }}${{ inputs.note }}"}}
"""
CLEAN = """\
- task: Répare « 007 »
  tries: 010
  note: no
- task: |
    Two
    lines
"""
HERE = Options(None, None, "", (), None, None, "queue", 30, 900, None)
# Planning connects to nothing.
ON_TEMPORAL = HERE._replace(temporal="127.0.0.1:0")


def plan(tasks, options=HERE, name=None, file_name="tasks.yaml"):
    file = desk() / file_name
    file.write_bytes(tasks.encode() if isinstance(tasks, str) else tasks)
    with Pipelines() as pipelines:
        return Plan(pipelines, name or recipe(RECIPE), file, options)


def faults(tasks, options=HERE):
    with pytest.raises(Invalid) as refusal:
        plan(tasks, options)
    return [(each.line, f"{each.message} {each.suggestion}") for each in refusal.value.findings]


def test_values_stay_as_they_were_typed(repo):
    assert [entry[:2] for entry in plan(CLEAN).entries] == [
        (1, {"task": "Répare « 007 »", "tries": "010", "note": "no"}),
        (4, {"task": "Two\nlines\n"}),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.rstrip(),
        CLEAN.replace("é", "e\u0301"),
        f"# This week\n---\n{CLEAN}\n\n...\n",
        "".join(f"  {line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("note: no", "note: 'no'  # Ask first"),
        json.dumps(
            [{"note": "no", "tries": "010", "task": "Répare « 007 »"}, {"task": "Two\nlines"}],
            indent=2,
        ),
    ],
)
def test_a_list_as_people_save_it_means_the_same_dispatches(repo, saved):
    assert plan(saved).ids == plan(CLEAN).ids


def test_every_fault_is_named_by_its_line(repo):
    found = faults(
        "- task: Fine\n"
        "- tsak: Misspelt\n"
        "- {task: A, tries: many}\n"
        "- {task: B, base_branch: dev}\n"
        "- {task: C, dispatch_id: mine}\n"
        "- [Just, text]\n"
        "- task: Fix #12\n"
        "- task: #13\n"
        "- task: [a, b]\n"
        "- note: Only this\n"
        "- {task: D, task: E}\n"
    )
    hints = ["Did you mean `task`?", "many", "config.yaml", "dispatch runtime", "is not text"]
    hints += ["cuts `task` off", "has no value", "is not text", "`task: VALUE`", "already given"]
    assert [line for line, _ in found] == [*range(2, 12)]
    assert [hint for hint, (_, text) in zip(hints, found, strict=True) if hint not in text] == []


@pytest.mark.parametrize(
    ("tasks", "line", "hint"),
    [
        ("", 1, "not a list"),
        ("tasks:\n- task: A\n", 1, "not a list"),
        ("- task: A\n- task: Fix: this\n", 2, "quote a value"),
        ("- Fix #12\n", 1, "cuts the entry off"),
        ("- #12\n", 1, "Quote a value"),
        ("- {task: A, id: a}\n- {task: B, id: a}\n", 2, "Line 1 has the id 'a'"),
        ("- {task: A, id: first}\n- {task: B, after: frist}\n", 2, "Did you mean `first`?"),
        ("- {task: A, id: a, after: a}\n", 1, "'a' (line 1) after 'a' (line 1)"),
        ("- X\n- {task: A, id: a, after: b}\n- {task: B, id: b, after: a}\n", 2, "'b' (line 3)"),
        ("- task:\xa0A\n", 1, "no-break space"),
        ("- task: A\n".encode("utf-16"), 1, "Save it as UTF-8"),
        ('- task: "A\u2028\u2028\u2028B"\n- task: Fix #1', 5, "cuts `task` off"),
        ("- task: A\n" * (entries.MAX_ENTRIES + 1), 1, "Split it up"),
        ("- note: A\n" * 500, 1, "for lines 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 489 more"),
    ],
    ids=range(14),
)
def test_a_file_at_fault_gets_one_clear_error(repo, tasks, line, hint):
    ((found_at, text),) = faults(tasks)
    assert found_at == line and hint in text


ISSUES = RECIPE.replace("required: true}", "}, issue_url: {}, id: {}")
URL = "https://github.com/acme/app/issues/7"


@pytest.mark.parametrize(
    ("file_name", "text"),
    [
        ("tasks.txt", f"# Tonight\r\n\r\n[docs] Fix: #12, too \r\n{URL}\r\n#8\r\n"),
        ("TODO", f"[docs] Fix: #12, too\n  {URL}\n#8"),
        ("tasks.yaml", f'- "[docs] Fix: #12, too"\n- {URL}\n- issue_url: "#8"\n'),
        ("TODO.md", f"# Tonight\r\n- [docs] Fix: #12, too\r\n- {URL}\r\n## Later\r\n- #8\r\n"),
        ("tasks.txt", f"- [x] Done\n  - all of it\n- [ ] [docs] Fix: #12, too\n- {URL}\n- [ ] #8"),
        ("tasks.txt", f"1. [docs] Fix: #12, too\n2. {URL}\n\n* #8"),
        ("tasks.txt", f'["[docs] Fix: #12, too", "{URL}", "#8"]'),
    ],
)
def test_lines_and_texts_are_tasks_or_issues(repo, file_name, text):
    entries = plan(text, name=recipe(ISSUES), file_name=file_name).entries
    expected = [{"task": "[docs] Fix: #12, too"}, {"issue_url": URL}, {"issue_url": "#8"}]
    assert [entry.values for entry in entries] == expected


def test_what_is_under_a_markdown_item_is_no_task_of_its_own(repo):
    entries = plan("* Add a flag\n  to `run`\n  * Keep `-q`\n* B\n", file_name="tasks.txt").entries
    assert [(entry.line, entry.values["task"]) for entry in entries] == [
        (1, "Add a flag\nto `run`\n* Keep `-q`"),
        (4, "B"),
    ]


@pytest.mark.parametrize("text", ["A\n#Drop the table\n", "# Ideas\nFor some day:\n- [ ] A\n"])
def test_a_line_that_may_be_no_task_is_refused(repo, text):
    with pytest.raises(Invalid) as raised:
        plan(text, file_name="tasks.txt")
    assert [finding.line for finding in raised.value.findings] == [2]


def test_a_recipes_own_id_wins_and_an_entrys_own_value_wins(repo):
    options = HERE._replace(shared={"note": "shared", "tries": "2"})
    (entry,) = plan("- {task: A, id: x, note: own}", options, recipe(ISSUES)).entries
    assert (entry.values, entry.id) == ({"task": "A", "id": "x", "note": "own", "tries": "2"}, "")


@given(st.lists(st.sampled_from("abcd"), max_size=8), st.randoms())
def test_ids_are_distinct_and_depend_on_neither_order_nor_other_entries(tasks, random):
    def named(tasks):
        works = [Work("project", {"task": task}) for task in tasks]
        return dict(zip(Series("recipe", "", None).dispatch_ids(works), tasks, strict=True))

    assert len(named(tasks)) == len(tasks)
    longer = [*tasks, "a", "e"]
    random.shuffle(longer)
    assert named(tasks).items() <= named(longer).items()


def test_an_edited_recipe_keeps_its_ids_and_another_of_the_same_name_does_not(repo):
    before = plan(CLEAN).ids
    recipe(f"\n    name: Renamed{RECIPE}")
    assert plan(CLEAN, name="sample").ids == before
    assert plan(CLEAN, name=".codex/kitchen/recipes/sample.yaml").ids == before
    assert not {*plan(CLEAN, name=str(write("other/sample.yaml", RECIPE))).ids} & {*before}


def test_on_temporal_any_checkout_of_a_repository_gives_the_same_ids(repo, tmp_path, monkeypatch):
    assert "git remote add origin" in faults(CLEAN, ON_TEMPORAL)[0][1]
    git(repo, "remote", "add", "origin", "git@git.invalid:acme/app.git")
    mine = plan(CLEAN, ON_TEMPORAL).ids
    git(tmp_path, "clone", "-q", repo, "theirs")
    monkeypatch.chdir(tmp_path / "theirs")
    git(".", "remote", "set-url", "origin", "https://git.invalid/acme/app")
    assert plan(CLEAN, ON_TEMPORAL).ids == mine
    git(".", "remote", "set-url", "origin", "https://git.invalid/acme/other")
    assert plan(CLEAN, ON_TEMPORAL).ids != mine


def test_what_temporal_must_not_store_is_refused(repo, monkeypatch):
    git(repo, "remote", "add", "origin", "https://git.invalid/acme/app")
    monkeypatch.setenv("DEPLOY_TOKEN", "deploy-0123456789")
    tasks = ["Use deploy-0123456789", "Use postgres://app:hunter2@db/app", f"Use ghp_{'k3' * 18}"]
    tasks += ["long " * 300_000, "Move to sk-learn, as ssh://git@git.invalid/notes says"]

    found = faults("".join(f"- task: {task}\n" for task in tasks), ON_TEMPORAL)

    hints = ["the value of DEPLOY_TOKEN", "a login in a URL", "an access token", "over 1 MiB"]
    assert all(hint in text for hint, (_, text) in zip(hints, found, strict=True))
    assert "0123456789" not in str(found)
    with pytest.raises(BadInput, match="The recipe has the value of DEPLOY_TOKEN"):
        plan(CLEAN, ON_TEMPORAL, recipe(f"{RECIPE}    # deploy-0123456789"))


def test_what_no_worker_could_run_is_refused_before_it_is_queued(repo):
    def refusal(tasks):
        with pytest.raises(Invalid) as refused:
            plan(tasks, ON_TEMPORAL, recipe(TESTS))
        return str(refused.value)

    git(repo, "remote", "add", "origin", "https://git.invalid/acme/app")
    git(repo, "update-ref", "refs/remotes/origin/main", "HEAD")
    assert "No test command is set" in refusal("- task: A")
    config("test_check: {command: make test}")
    git(repo, "add", "-A")
    git(repo, "commit", "-qm", "Configure")
    assert "The remote lacks the test command" in refusal("- task: A")

    git(repo, "update-ref", "refs/remotes/origin/main", "HEAD")
    assert plan("- task: A", ON_TEMPORAL, recipe(TESTS)).ids
    assert "Change `limit`" in refusal("- {task: A, limit: -1}")


def test_work_that_began_here_is_not_done_again_on_temporal(repo):
    git(repo, "remote", "add", "origin", "https://git.invalid/acme/app")
    as_json(*errands("b"))
    refusal = as_json(*errands("a", "b"), "--temporal", "127.0.0.1:0", status=2)
    assert "line 2 began on this machine" in refusal["error"]


def test_a_server_that_is_not_there_is_named(repo):
    git(repo, "remote", "add", "origin", "https://git.invalid/acme/app")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        for command in (errands("a"), ["worker"]):
            refusal = kitchen(*command, "--temporal", address, status=1).stderr
            assert refusal.startswith(f"Cannot use Temporal at {address}: ")
            assert "onnection refused" in refusal and len(refusal) < 200


def test_without_the_extra_only_temporal_is_missing(repo):
    def without_sdk(*words):
        code = (
            "import sys; sys.modules['temporalio'] = None; import codex_kitchen.cli as c; c.main()"
        )
        return subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True)

    assert without_sdk(*errands("a")).returncode == 0
    for command in (errands("a"), ["worker"]):
        done = without_sdk(*command, "--temporal", "127.0.0.1:0")
        assert done.returncode == 2 and "codex-kitchen[temporal]" in done.stderr
