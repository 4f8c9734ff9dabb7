"""`report`, as a browser shows it."""

import os
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

from codex_kitchen.testing import run, say
from tests.command_line import kitchen, recipe
from tests.programs import needed

HOSTILE = '</pre></svg><script>document.title="ran"</script><img src=x onerror="alert(1)">{{ 7*7 }}'
QUIET = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
RECIPE = """
    description: <b>Bold</b>
    ingredients: {task: {}}
    steps:
      edit:
        tool: run_skill
        with: {prompt: Edit}
        capture: {said: "${{ result.text }}"}
        max_visits: 2
        on_success: test
        on_exhausted: give_up
      test: {tool: run_cmd, with: {cmd: "echo ${{ context.said }}; false"}, on_failure: edit}
      give_up: {action: stop, message: "${{ context.said }}"}
"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def classes(self, tag):
        return [attributes.get("class") for name, attributes in self.elements if name == tag]

    def steps(self):
        return [a["class"] for _, a in self.elements if a.get("id", "").startswith("step-")]


@pytest.fixture
def report(model, repo):
    model.queue(run("cat > README.md <<'END'\n" + HOSTILE + "\nEND"))
    model.script = lambda _: say(HOSTILE, tokens=1234)
    kitchen("run", recipe(RECIPE), HOSTILE, "--id", "p", status=1)
    return Path(kitchen("report", "p", status=0).stdout.strip())


def test_the_page_shows_the_run_and_a_models_text_stays_text(report, tmp_path):
    browser = needed("chromium", "google-chrome")
    flags = [*QUIET.split(), "--dump-dom"] + ["--no-sandbox"] * (os.geteuid() == 0)
    command = [browser, *flags, f"--user-data-dir={tmp_path / 'profile'}", report.as_uri()]

    page = Page(subprocess.run(command, capture_output=True, text=True, check=True).stdout)

    assert not {tag for tag, _ in page.elements} & {"script", "img", "b", "link", "iframe"}
    links = [a[key] for _, a in page.elements for key in ("href", "src") if key in a]
    assert links == ["#step-5", "#step-4", "#step-6"]
    assert page.steps() == ["succeeded", "failed"] * 2 + ["failed", "succeeded"]
    assert sum("taken" in (name or "") for name in page.classes("path")) == 3
    assert all(words in page.text for words in ("p: failed", "1,334", "-A project.", f"+{HOSTILE}"))
    kinds = [name.split()[1] for name in page.classes("div") if name and name.startswith("event ")]
    assert kinds == ["command", "message", "command", "output", "message", "command", "output"]


def test_a_paused_pipeline_has_a_report_too(repo):
    kitchen("run", recipe("steps: {ask: {action: confirm, message: Sure?}}"), "--id", "p", status=3)
    kitchen("report", "p", "-o", "p.html", status=0)
    assert Page(Path("p.html").read_text()).steps() == ["waiting"]
    assert "Name another file" in kitchen("report", "p", "-o", "no/p.html", status=2).stderr
