"""The board in Chromium, on real runs."""

import time
from pathlib import Path

from playwright.sync_api import expect

from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.testing import run, say
from tests.command_line import as_json, kitchen, recipe, start, wait_for

HOSTILE = '</pre><script>document.title="ran"</script><img src=x onerror="alert(1)">{{ 7*7 }}'
ASKS = """
    ingredients: {task: {}}
    steps:
      ask:
        action: confirm
        message: Go ahead?
        capture: {said: "${{ result.text }}"}
        on_success: again
        on_failure: done
      again:
        action: confirm
        message: Really?
        on_success: done
        on_failure: refused
      refused: {action: stop, outcome: failure, message: "${{ context.last_error }}"}
      done: {action: stop, message: Done}
"""


def press(page, label, remark=None):
    if remark is not None:
        page.get_by_role("textbox").fill(remark)
    page.get_by_role("button", name=label, exact=True).click()


def type_a_remark(page, text):
    while page.evaluate("document.activeElement.id") != "remark":
        page.keyboard.press("Tab")
    page.keyboard.type(text)


def test_a_new_run_appears_and_is_approved_and_rejected_by_keyboard_on_a_phone(page, board):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(board)
    expect(page.locator("h1")).to_have_text("Nothing has run yet")
    kitchen("run", recipe(ASKS), HOSTILE, "--id", "p", status=3)
    expect(page.locator("#needs_you .title")).to_have_text(HOSTILE)
    assert page.title() == "(1) Board · codex-kitchen"
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_have_text("Go ahead?")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    type_a_remark(page, "Yes, just so")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#message")).to_have_text("Really?")
    expect(page.get_by_role("textbox")).to_have_value("")
    type_a_remark(page, "Not today")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)

    expect(page.locator("#state")).to_have_text("Failed")
    pipeline = as_json("status", "p")
    assert pipeline["context"]["said"] == "Yes, just so"
    assert "Not today" in pipeline["message"]


def test_an_agent_is_watched_steered_and_retried(model, page, board):
    gate = "until [ -e {} ]; do sleep 0.02; done"
    plan = f"1. Use **tabs**\n2. [Click](https://example.com/) {HOSTILE}"
    model.queue(
        run(f"{gate.format('speak')}; echo '{HOSTILE}'; {gate.format('go')}"),
        say({"plan": plan}),
        run("echo mended >README.md"),
        say({"plan": plan}),
    )
    name = recipe("""
        steps:
          work:
            tool: run_skill
            with: {prompt: Work}
            capture: {plan: "${{ result.plan }}", pr_url: "javascript:alert(1)"}
            on_success: test
          test: {tool: run_cmd, with: {cmd: grep mended README.md}}
    """)
    kitchen("run", name, "--id", "p", "--detach")
    page.goto(f"{board}runs/p")
    expect(page.locator(".command")).to_contain_text("until [ -e speak ]")
    page.get_by_role("textbox").fill("Use tabs")

    Path("speak").touch()

    expect(page.locator(".output")).to_have_text(HOSTILE)
    expect(page.get_by_role("textbox")).to_have_value("Use tabs")
    expect(page.get_by_role("textbox")).to_be_focused()
    press(page, "Send")
    expect(page.locator("#toast")).to_contain_text("Given to the running agent of work")
    expect(page.locator(".remark")).to_have_text("YouUse tabs")
    Path("go").touch()
    expect(page.locator("#state")).to_have_text("Failed")
    assert "Use tabs" in model.requests[1].text
    expect(page.locator("#plan strong")).to_have_text("tabs")
    expect(page.locator("#plan")).to_contain_text(f"[Click](https://example.com/) {HOSTILE}")
    expect(page.locator("main").locator("script, img, a[href]:not([href^='#'])")).to_have_count(0)

    press(page, "Retry", "Write mended")

    expect(page.locator("#state")).to_have_text("Succeeded")
    assert "Write mended" in model.requests[2].text
    expect(page.locator("#changes .diff .added")).to_have_text("+mended")


def test_an_interrupted_run_is_resumed_decided_and_cancelled(page, board):
    name = recipe("steps: {nap: {tool: run_cmd, with: {cmd: echo x >>began; sleep 100}}}")
    runner = start("run", name, "--id", "p")
    page.goto(f"{board}runs/p")
    wait_for(Path("began").exists)
    runner.terminate()
    runner.communicate()
    expect(page.locator("#state")).to_contain_text("Paused: interrupted")

    press(page, "Resume")
    press(page, "Run it again")
    wait_for(lambda: Path("began").read_text() == "x\nx\n")
    page.get_by_text("Cancel run…").click()
    press(page, "Yes, cancel it")

    expect(page.locator("#state")).to_have_text("Cancelled")
    assert as_json("status", "p")["status"] == "cancelled"


def test_a_long_step_opens_at_its_end_and_shows_a_new_event_within_a_second(page, board):
    name = recipe("steps: {nap: {tool: run_cmd, with: {cmd: until test -e go; do sleep 1; done}}}")
    kitchen("run", name, "--id", "p", "--detach")
    wait_for(lambda: "$ until" in kitchen("logs", "p").stdout)
    try:
        with Journal() as journal:
            with journal.transaction():
                for number in range(700):
                    journal.stream.append("p", 1, "message", f"Line {number}")
            page.set_viewport_size({"width": 1200, "height": 1400})
            page.goto(f"{board}runs/p")
            expect(page.get_by_text("Line 699")).to_be_in_viewport()
            assert page.locator(".event").count() < 700
            press(page, "Show earlier")
            expect(page.locator(".event.message")).to_have_text([f"Line {n}" for n in range(700)])

            def seconds_to_show(text):
                journal.stream.append("p", 1, "note", text)
                began = time.monotonic()
                page.wait_for_function("t => document.body.innerText.includes(t)", arg=text)
                return time.monotonic() - began

            # A busy machine may miss a try. A board that is slow misses them all.
            assert any(seconds_to_show(f"News {number}") < 1 for number in range(10))
    finally:
        Path("go").touch()
    expect(page.locator("#state")).to_have_text("Succeeded")
