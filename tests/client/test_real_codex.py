"""The client on each pinned Codex, with only the model scripted."""

import base64
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from pydantic import BaseModel

from codex_contracts import protocol as p
from codex_kitchen import Codex, CodexError, TurnError, image, skill
from codex_kitchen.testing import fail, hang, run, say, spawn_agent
from tests.client.support import PIXEL, configure, eventually, is_sleeping, ordinary


def use_in_every_way(codex, **options):
    """Each of these makes Codex report the thread's policy."""
    thread = codex.start_thread(**options)
    thread.run("Go")
    thread.run("Go", effort="low")
    codex.resume_thread(thread.id, **options).run("Go", effort="high")
    codex.fork_thread(thread.id, **options).run("Go", effort="low")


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
    with suppress(TurnError):
        first.run("Remember the towels")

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


def test_every_catalog_pair_between_turns_and_across_resume_and_fork(codex, model):
    catalog = codex.api.model_list(p.ModelListParams(include_hidden=True, limit=1000)).data
    pairs = [
        (entry.model, option.reasoning_effort)
        for entry in catalog
        for option in entry.supported_reasoning_efforts
    ]
    assert len(pairs) > 20
    thread = codex.start_thread()
    for number, (name, effort) in enumerate(pairs):
        if number % 3:
            attach = codex.resume_thread if number % 3 == 1 else codex.fork_thread
            thread = attach(thread.id, model=name, effort=effort)
        else:
            thread.select(model=name, effort=effort)
        thread.run("Go")
        assert thread.observed == (name, effort)
        assert model.requests[-1].model == name


def test_a_cold_resume_takes_the_callers_policy_and_pair_over_the_configs(codex, model, repo):
    thread = codex.start_thread(model="gpt-5.2", effort="xhigh")
    thread.run("Remember the towels")
    codex.close()
    model.queue(run("touch made"))
    with Codex() as later:
        later.resume_thread(thread.id, effort="low").run("Go")
        assert later.usage.total_tokens == 200
    last = model.requests[-1]
    assert (last.model, last.effort) == ("gpt-5.5", "low")
    assert "Remember the towels" in last.text
    assert not (repo / "made").exists()


def test_two_resumes_at_once_cause_no_mismatch(codex):
    thread = codex.start_thread()
    thread.run("Go")
    with ThreadPoolExecutor() as pool:
        modes = ["workspace-write", "danger-full-access"]
        both = pool.map(lambda mode: codex.resume_thread(thread.id, sandbox=mode), modes)
        assert [each.attachment.sandbox.type for each in both] == [
            "workspaceWrite",
            "dangerFullAccess",
        ]


def test_a_symlinked_folder_and_root(codex, repo, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more-link").symlink_to(tmp_path / "more")
    (tmp_path / "link").symlink_to(repo)
    roots = [tmp_path / "more-link", repo]
    use_in_every_way(codex, cwd=tmp_path / "link", sandbox="workspace-write", writable_roots=roots)


def test_a_named_profile(codex, model, repo):
    configure(model, 'default_permissions = ":read-only"\npermissions.own.extends = ":workspace"')
    model.queue(run("touch made"))
    use_in_every_way(codex, permissions="own")
    assert (repo / "made").exists()


def test_a_config_that_widens_the_sandbox_is_overridden_without_a_mismatch(codex, model, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    configure(
        model,
        f"""approvals_reviewer = "auto_review"
        [sandbox_workspace_write]
        writable_roots = ["{outside}"]
        network_access = true
        exclude_slash_tmp = true
        exclude_tmpdir_env_var = true""",
    )
    model.queue(run(f"touch inside {outside}/made"))
    use_in_every_way(codex, sandbox="workspace-write")
    assert Path("inside").exists()
    assert not (outside / "made").exists()
    assert not codex.start_thread(sandbox="workspace-write").attachment.sandbox.network_access


def test_no_login_is_an_ordinary_error(codex):
    config = Path(os.environ["CODEX_HOME"], "config.toml")
    config.write_text(config.read_text() + "requires_openai_auth = true\n")
    with ordinary("CODEX_NOT_LOGGED_IN", match="codex login"):
        codex.start_thread()


def test_a_usage_limit_is_named_and_keeps_the_spend(codex, model):
    model.queue(run("true"), fail("usage_limit"))
    with ordinary("CODEX_TURN_FAILED") as raised:
        codex.start_thread().run("Go")
    assert (raised.value.info, raised.value.usage.total_tokens) == ("usageLimitExceeded", 100)


def test_a_sub_agents_tokens_are_counted_and_survive_a_failed_parent(codex, model):
    model.queue(spawn_agent("Help"))
    model.script = lambda request: (
        say("Helped.", tokens=1000) if request.prompt == "Help" else fail("server_error")
    )
    thread = codex.start_thread()
    with ordinary("CODEX_TURN_FAILED") as raised:
        thread.run("Go")
    assert raised.value.usage.total_tokens == 100
    eventually(lambda: codex.usage.total_tokens == 1100)

    codex.resume_thread(thread.id)

    assert len(codex.api.thread_list(p.ThreadListParams(ancestor_thread_id=thread.id)).data) == 1
    assert codex.api.thread_list(p.ThreadListParams(archived=True)).data == []


@pytest.mark.parametrize("who", ["the thread", "a sub-agent"])
def test_an_interrupt_ends_the_running_commands(codex, model, who):
    model.queue(run("sleep 600") if who == "the thread" else spawn_agent("Help"))
    model.script = lambda request: run("sleep 600") if request.prompt == "Help" else hang()
    thread = codex.start_thread()
    turn = thread.start_turn("Go")
    eventually(lambda: is_sleeping() and (who == "the thread" or len(model.requests) == 3))

    turn.interrupt()

    eventually(lambda: not is_sleeping())
    with ordinary("CODEX_TURN_INTERRUPTED"):
        turn.result()
    model.queue(say("Back."))
    assert thread.run("Again").text == "Back."


def test_steering_reaches_the_model_in_the_same_turn(codex, model):
    steered = threading.Event()
    model.script = lambda request: steered.wait(20) and say(f"To {request.prompt}")
    thread = codex.start_thread()
    turn = thread.start_turn("this")
    with ordinary("CODEX_THREAD_BUSY"):
        thread.run("another")
    thread.steer("that")
    steered.set()
    assert turn.result().text == "To that"


def test_an_image_reaches_the_model(codex, model, tmp_path):
    (tmp_path / "pixel.png").write_bytes(PIXEL)
    url = f"data:image/png;base64,{base64.b64encode(PIXEL).decode()}"
    codex.start_thread().run([image(tmp_path / "pixel.png"), image(url), "Compare"])
    parts = model.requests[0].body["input"][-1]["content"]
    assert [part["type"] for part in parts].count("input_image") == 2
    with ordinary("CODEX_INVALID_REQUEST"):
        image(tmp_path / "missing.png")


def test_many_threads_run_at_once_on_one_connection(codex, model):
    together = threading.Barrier(8, timeout=20)
    model.script = lambda request: (together.wait(), say(f"{request.prompt} {request.effort}"))[1]
    jobs = [(str(number), ("low", "high")[number % 2]) for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda job: codex.start_thread(effort=job[1]).run(job[0]), jobs)
        assert [result.text for result in results] == [" ".join(job) for job in jobs]
    assert len(codex.api.thread_loaded_list(p.ThreadLoadedListParams()).data) == 8


def test_compaction_runs_on_the_selected_pair(codex, model):
    thread = codex.start_thread(effort="low")
    thread.run("Go", effort="xhigh")
    thread.compact()
    assert [request.effort for request in model.requests] == ["xhigh", "low"]


def test_a_variable_that_is_not_utf8_never_reaches_codex(release, model, repo, monkeypatch):
    monkeypatch.setenv("BAD_VALUE", os.fsdecode(b"caf\xe9"))
    monkeypatch.setenv(os.fsdecode(b"BAD_NAME_\xe9"), "1")
    monkeypatch.setenv("GOOD", "café")
    model.queue(run("env"))
    with Codex(request_timeout=10) as codex:
        printed = codex.run_command(["env"], timeout=10).stdout
        codex.start_thread().run("Go", timeout=20)
    for seen in (printed, model.requests[-1].tool_outputs[0]):
        assert "GOOD=café" in seen
        assert "BAD_" not in seen
