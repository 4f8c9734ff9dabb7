import signal

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.command_line import start
from tests.programs import needed

expect.set_options(timeout=30_000)


@pytest.fixture
def board(repo, request):
    """The address of a real `board`. It starts after the model, since its runners inherit that."""
    if "model" in request.fixturenames:
        request.getfixturevalue("model")
    with start("board") as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.wait(), "Traceback" in server.stderr.read()) == (0, False)


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright keeps an event loop on this thread while it lasts."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=needed("chromium", "google-chrome"))


@pytest.fixture
def page(browser, board):
    """It fails its test if a script throws, or if anything is asked of another address."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("request", lambda asked: asked.url.startswith(board) or faults.append(asked.url))
    yield page
    page.close()
    assert faults == []
