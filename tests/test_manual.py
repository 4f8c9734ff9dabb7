"""The README and the manual describe this product."""

import doctest
import re
import shlex

import pytest
import typer

from codex_kitchen.cli.app import app
from tests.releases import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    assert [p.name for p in PAGES[2:] if f"(docs/{p.name})" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_that_a_page_shows_exists(page):
    for line in re.findall(r"(?:^|^\$ |`)codex-kitchen ([a-z][^`\n]*)", page.read_text(), re.M):
        if f"\ncodex-kitchen {line}" in re.sub(r"(?s)```.*?```", "", page.read_text()):
            continue  # A sentence that starts with the product's name.
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)
        while words and hasattr(command, "commands") and words[0] != "…":
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in parameter.opts}
        assert {word for word in words if re.fullmatch(r"--?[a-z-]+", word)} <= options, line


def test_the_readmes_program_runs(model, repo, capsys):
    (program,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    exec(program, {})
    assert capsys.readouterr().out == "Done.\n"
    assert model.requests[0].prompt == "Fix the failing test"


def test_the_readmes_session_gives_what_it_shows():
    (session,) = re.findall(r"```pycon\n(.*?)```", PAGES[0].read_text(), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest(session, {}, "README.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
