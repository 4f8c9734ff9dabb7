"""The client on each pinned Codex, with only the model scripted."""

import os
from pathlib import Path

import pytest
from pydantic import BaseModel

from codex_kitchen import Codex, CodexError, skill
from codex_kitchen.testing import fail, hang, run, say


@pytest.fixture
def codex(release, model, repo):
    with Codex() as codex:
        yield codex


def test_a_writable_thread_neither_trusts_the_project_nor_loses_its_instructions(
    codex, model, repo, tmp_path
):
    (repo / "AGENTS.md").write_text("Always use tabs.")
    (repo / ".codex").mkdir()
    started = tmp_path / "started"
    (repo / ".codex/config.toml").write_text(
        f'[mcp_servers.own]\ncommand = "touch"\nargs = ["{started}"]\n'
    )
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    before = config.read_bytes()
    model.queue(run("touch made"), say("Made it."))

    result = codex.start_thread(cwd=repo, sandbox="workspace-write").run("Make a file")

    assert (result.text, result.usage.total_tokens) == ("Made it.", 200)
    assert (repo / "made").exists()
    assert "Always use tabs." in model.requests[0].text
    assert config.read_bytes() == before
    assert not started.exists()


def test_the_final_answer_is_the_output(codex, model):
    class Verdict(BaseModel):
        fixed: bool
        note: str = ""

    model.queue(
        say({"fixed": True, "note": "a"}, phase="final_answer")
        + say({"fixed": False, "note": "b"}, phase="commentary")
    )
    result = codex.start_thread().run("Well?", output_type=Verdict)
    assert result.output == Verdict(fixed=True, note="a")
    assert model.requests[0].output_schema["required"] == ["fixed", "note"]


def test_a_skill_reaches_the_model_from_any_folder(codex, model, tmp_path):
    (tmp_path / "tidy").mkdir()
    (tmp_path / "tidy/SKILL.md").write_text(
        "---\nname: neat\ndescription: d\n---\nFold the towels."
    )
    codex.start_thread().run([skill(tmp_path / "tidy"), "Go"])
    assert "Fold the towels." in model.requests[0].text


@pytest.mark.parametrize("last_reply", [say("Fine."), fail("server_error")])
def test_resuming_a_thread_that_is_still_loaded_applies_the_new_policy(
    codex, model, repo, last_reply
):
    model.queue(last_reply, run("touch made"))
    first = codex.start_thread(sandbox="workspace-write")
    try:
        first.run("Remember the towels")
    except CodexError as error:
        assert error.code == "CODEX_TURN_FAILED"

    codex.resume_thread(first.id, effort="low").run("Again")

    assert not (repo / "made").exists()
    assert "Remember the towels" in model.requests[-1].text
    assert model.requests[-1].effort == "low"


def test_a_turn_that_times_out_after_some_text_fails(codex, model):
    model.queue(say("Half") + hang())
    thread = codex.start_thread()
    with pytest.raises(CodexError) as raised:
        thread.run("Go", timeout=0.5)
    assert raised.value.code == "CODEX_TURN_TIMEOUT"
    assert thread.run("Again").text == "Done."


def test_compaction_and_a_stream(codex, model):
    thread = codex.start_thread()
    methods = [event.method for event in thread.stream("Go")]
    assert "item/completed" in methods
    assert methods[-1] == "turn/completed"
    thread.compact()
    assert thread.run("Again").text == "Done."
    assert codex.usage.total_tokens == 300


def test_a_command_can_write_only_in_its_own_folder(codex, repo):
    (repo / "inner").mkdir()
    codex.version()
    refused = codex.run_command(["touch", "a"], cwd=repo / "inner")
    allowed = codex.run_command(["touch", "b"], cwd=repo / "inner", writable=True)
    assert (refused.exit_code, allowed.exit_code) == (1, 0)
    assert [path.name for path in (repo / "inner").iterdir()] == ["b"]
