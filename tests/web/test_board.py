"""The board's guards and lists, over plain HTTP."""

import json
import re
import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import psutil

from codex_kitchen import paths
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.testing import fail, say
from codex_kitchen.web import diffs
from codex_kitchen.web.list_view import PAGE
from tests.command_line import as_json, kitchen, recipe, wait_for, write

ASK = "steps: {ask: {action: confirm, message: Sure?}}"


def fetch(address, form=None, **headers):
    parts = urlsplit(address)
    with closing(HTTPConnection(parts.netloc)) as connection:
        method, body = ("GET", None) if form is None else ("POST", urlencode(form))
        connection.request(method, address.partition(parts.netloc)[2], body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def stored():
    with closing(sqlite3.connect(paths.state_folder() / "journal.sqlite3")) as journal:
        return list(journal.iterdump())


def groups(html):
    sections = re.findall(r'(?s)<section id="(\w+)".*?>(.*?)</section>', html)
    return {name: re.findall(r'id="run-(.*?)"', body) for name, body in sections}


def test_only_its_own_pages_get_in_and_a_get_changes_nothing(board):
    kitchen("run", recipe(ASK), "--id", "p", status=3)
    port, before = urlsplit(board).port, stored()
    origin, approve, form = f"http://127.0.0.1:{port}", f"{board}runs/p/approve", {"step": 1}

    refused = [
        fetch(f"{origin}/"),
        fetch(f"{origin}/runs/p"),
        fetch(f"{board[:-2]}/"),
        fetch(f"{origin}/{'0' * 32}/runs/p/approve", form),
        fetch(board, Host=f"other.example:{port}"),
        fetch(approve, form, Host=f"other.example:{port}"),
        fetch(approve, form, Origin="https://other.example"),
        fetch(approve, form, Origin="http://127.0.0.1:1"),
        fetch(approve, form, Origin="null"),
    ]
    assert [(each.status, board[-9:] in each.text) for each in refused] == [(403, False)] * 9
    read = ("", "runs/p", "runs/p/steps/1", "runs/p/approve?step=1", "runs/p/cancel", "runs/q")
    assert [fetch(board + path).status for path in read] == [200, 200, 200, 405, 405, 404]
    assert fetch(f"{board}runs/p/approve", {"step": 2}).status == 409
    assert fetch(f"{board}?ended={'9' * 30}&working=x").status == 200
    assert stored() == before

    (server,) = (each for each in psutil.Process().children() if "board" in each.cmdline())
    listening = [each.laddr for each in server.net_connections() if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", port)]
    assert "Name another" in kitchen("board", "--port", port, status=2).stderr
    assert fetch(approve, form, Origin=origin).status == 200
    wait_for(lambda: as_json("status", "p")["status"] == "succeeded")


def test_runs_are_grouped_by_what_they_need_and_paged(board):
    name = recipe("""
        ingredients: {task: {}}
        steps: {work: {tool: run_cmd, with: {cmd: "[ ${{ inputs.task }} = Easy ]"}}}
    """)
    fleet = as_json("fleet", name, write("tasks.yaml", "[{task: Easy}, {task: Hard}]"), status=1)
    easy, hard = (dispatch["pipeline_id"] for dispatch in fleet["dispatches"])
    with Journal() as journal, journal.transaction():
        row = journal.pipeline(easy)
        snapshot = journal.recipe_snapshot(row.digest)
        for number in range(PAGE):
            journal.create(row._replace(id=f"copy{number}"), snapshot)
        journal.create(row._replace(id="orphan", status="running", started_at=1), snapshot)
        journal.create(row._replace(id="old", status="failed"), snapshot)
        journal.folder_of("old").mkdir()
    with closing(sqlite3.connect(paths.state_folder() / "journal.sqlite3")) as journal, journal:
        journal.execute("UPDATE events SET at = at - 4 * 86400 WHERE pipeline_id = 'old'")

    html = fetch(board).text

    assert groups(html)["needs_you"] == [hard, "orphan"]
    assert "Its runner died" in html
    assert groups(html)["ended"] == ["old", *(f"copy{n}" for n in range(PAGE - 1, 0, -1))]
    assert groups(fetch(f"{board}?ended=1").text)["ended"] == ["copy0", easy]
    (link,) = re.findall(r'href="/\w+/(fleets/.*?)"', html)
    assert groups(fetch(board + link).text) == {"needs_you": [hard], "ended": [easy]}

    as_json("prune", hard)
    assert groups(fetch(board).text)["needs_you"] == ["orphan"]
    assert 'id="retry"' not in fetch(f"{board}runs/{hard}").text


def test_a_wait_is_cut_short_and_a_budget_is_raised(model, board):
    model.queue(fail("usage_limit", resets_at=time.time() + 3600), say("One."), say("Two."))
    name = recipe("""
        steps:
          first: {tool: run_skill, with: {prompt: One}, on_success: second}
          second: {tool: run_skill, with: {prompt: Two}}
    """)
    kitchen("run", name, "--id", "p", "--max-tokens", 50, "--detach")
    resume = f"{board}runs/p/resume"
    try:
        wait_for(lambda: time.sleep(0.2) or groups(fetch(board).text).get("waiting") == ["p"])
        assert "for a usage limit to reset" in fetch(f"{board}runs/p").text
        assert fetch(resume, {}).status == 200
        wait_for(lambda: time.sleep(0.2) or "Paused: out of budget" in fetch(f"{board}runs/p").text)
        assert "is a number" in json.loads(fetch(resume, {"tokens": "many"}).text)["message"]
        wait_for(lambda: fetch(resume, {"tokens": "0"}).status == 200)
        wait_for(lambda: as_json("status", "p")["status"] == "succeeded")
    finally:
        kitchen("cancel", "p")


def test_a_line_of_a_patch_that_looks_like_a_header_is_a_line():
    patch = "diff --git a/a b b/a b\nnew file mode 100644\n--- /dev/null\n+++ b/a b\n"
    (file,) = diffs.files_of(f"{patch}@@ -1 +1 @@\n--- comment\n+++ count\n")
    assert file.name == "a b"
    assert [kind for kind, _ in file.lines] == ["hunk", "hunk", "removed", "added"]
