"""Commands: their output, their limits, and what they leave behind."""

import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from codex_kitchen.programs import Output
from tests.command_line import PROGRAM, processes_in, recipe

STEP = """
    ingredients: {text: {}}
    steps:
      a:
        tool: run_cmd
        capture: {out: "${{ result.stdout }}"}
        %s
        with:
          cmd: |
            %s
"""
TRICKY = st.sampled_from(["'", '"', "$(x)", "`", "\n", "${{ inputs.text }}", "-", "\\", "\r\n"])
TEXT = st.lists(TRICKY | st.text(st.characters(codec="utf-8", exclude_characters="\0")))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(TEXT.map("".join))
def test_any_text_reaches_a_command_and_comes_back(engine, text):
    command = """printf %s ${{ inputs.text }} '${{ inputs.text }}' "${{ inputs.text }}" """
    assert engine.run(STEP % ("", command), text=text)["context"]["out"] == text * 3


@given(st.lists(st.binary(max_size=50)), st.integers(4, 60))
def test_output_keeps_both_ends_however_it_arrives(chunks, limit):
    pieces, whole = Output(limit), Output(limit)
    for chunk in chunks:
        pieces.add("stdout", chunk)
    whole.add("stdout", data := b"".join(chunks))
    assert pieces.text("stdout") == whole.text("stdout")
    assert (whole.text("stdout") == data.decode(errors="replace")) == (len(data) <= limit)


@pytest.mark.parametrize(
    ("limit", "message"),
    [("timeout: 0.3", "more than 0.3 s"), ("idle_output_timeout: 0.3", "nothing for 0.3 s")],
)
def test_a_command_is_stopped_with_all_that_it_started(engine, repo, limit, message):
    pipeline = engine.run(STEP % (limit, "echo begun; (setsid sleep 60 &); env -i sleep 60"))
    assert message in pipeline["message"]
    assert (pipeline["context"]["out"], pipeline["steps"][0]["attempts"]) == ("begun\n", 1)
    assert processes_in(repo) == []


def test_a_background_process_lasts_until_the_pipeline_ends(engine, repo):
    pipeline = engine.run("""
        steps:
          serve:
            tool: run_cmd
            with: {cmd: "while echo up; do sleep 0.02; done & echo $! > pid"}
            on_success: use
          use: {tool: run_cmd, with: {cmd: "sleep 0.1; kill -0 $(cat pid)"}}
    """)
    assert pipeline["status"] == "succeeded"
    assert processes_in(repo) == []


def test_a_command_that_reads_its_input_does_not_wait(engine):
    assert engine.run(STEP % ("timeout: 20", "cat; echo done"))["context"]["out"] == "done\n"


def test_a_gigabyte_of_output_takes_bounded_memory(repo):
    name = recipe(STEP % ("", "echo first; yes a line of a log | head -c 1000000000; echo last"))
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"
    )
    command = [sys.executable, "-c", measure, PROGRAM, "run", name, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(words in done.stdout for words in ("first\\n", "bytes left out", "last\\n"))
    assert int(done.stderr) < 250 * 1024 * (1024 if sys.platform == "darwin" else 1)
