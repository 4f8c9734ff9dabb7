"""The steps that run a program: `run_cmd`, `test_check` and `run_python`."""

import json
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from codex_contracts import tools as t
from codex_kitchen.engine.requirements import NO_TEST_COMMAND
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import Paused, Result, StepFailed
from codex_kitchen.programs import Finished, Output, TimedOut, supervise
from codex_kitchen.recipes.reading.callables import find_callable

# It is mostly read by a model, whose context is small.
_TEST_OUTPUT_BYTES = 64 * 1024
_LARGEST_RESULT = 16 * 1024**2
# The opening words of `python -m`, npm and make when there is nothing to run.
_NO_SUCH_RUNNER = re.compile(
    r"\A(.*python[\d.]*: No module named|npm (error|ERR!) Missing script"
    r"|make(\[\d+\])?: \*\*\* No rule to make target [`'‘][^ ]*\.  Stop)"  # noqa: RUF001
)


async def run_cmd(call: ToolCall, arguments: t.RunCmdArguments) -> t.RunCmdResult:
    step, scope = call.step.definition, call.step.scope
    assert step.command
    cwd = call.step.working_folder()
    # In a file, since one argument may hold only 128 KiB.
    with tempfile.NamedTemporaryFile(dir=call.scratch, prefix=f"{step.name[:40]}-") as script:
        script.write(step.command.render(scope).encode())
        script.flush()
        finished = await _run(call, ["bash", script.name], cwd)
    _check("The command", finished)
    return _result(finished)


async def test_check(call: ToolCall, arguments: t.TestCheckArguments) -> t.TestCheckResult:
    from codex_kitchen.workspace.search_paths import aimed_at_clone

    if not (command := call.settings.test_command):
        raise Paused("setup", NO_TEST_COMMAND)
    cwd = call.step.working_folder()
    config, output = call.settings.config.test_check, Output(_TEST_OUTPUT_BYTES)
    timeout = call.limits.timeout or config.timeout
    # By `env`, so that only what is inside the sandbox looks for programs in the clone.
    variables = (f"{name}={value}" for name, value in aimed_at_clone(call.folder, cwd).items())
    argv = ["env", *variables, "bash", "-c", command]
    program = _sandboxed(call, argv, cwd, output, timeout, config.network)
    try:
        finished = await supervise(program, output, timeout, call.limits.stall_timeout)
    except TimedOut as error:
        error.result = {**error.result, "passed": False, "ran": False}
        raise
    passed = finished.exit_code == 0
    is_missing = finished.exit_code in (126, 127) or _NO_SUCH_RUNNER.search(finished.stderr)
    result: t.TestCheckResult = {
        **_result(finished),
        "passed": passed,
        "ran": passed or not is_missing,
    }
    _check("The test command", finished, result)
    return result


async def run_python(call: ToolCall, arguments: t.RunPythonArguments) -> t.RunPythonResult:
    """In a process of its own, so that it can be timed out and cannot take the runner down."""
    step = call.step.definition
    try:
        function = find_callable(step.callable, call.project)
    except BadInput as error:
        raise StepFailed(str(error)) from error
    with tempfile.TemporaryDirectory(dir=call.scratch) as folder:
        call_file, answer = Path(folder, "call.json"), Path(folder, "answer.json")
        request = [
            function.module,
            function.name,
            str(function.folder),
            arguments.others,
        ]
        call_file.write_text(json.dumps(request), "utf-8")
        # -P and -B: nothing in the project shadows a module, and no cache is left there.
        argv = [
            sys.executable,
            "-PBm",
            "codex_kitchen.engine.tools.python_process",
            str(call_file),
            str(answer),
        ]
        _check(f"`{step.callable}`", await _run(call, argv, call.project))
        if not answer.exists():
            raise StepFailed(f"`{step.callable}` exited instead of returning a mapping.")
        if answer.stat().st_size > _LARGEST_RESULT:
            raise StepFailed(
                f"`{step.callable}` returned more than {_LARGEST_RESULT >> 20} MiB. "
                "Write it to a file, and return the path."
            )
        return dict(json.loads(answer.read_bytes()))


async def read_journal(call: ToolCall, arguments: t.ReadJournalArguments) -> t.ReadJournalResult:
    return {"text": call.step.history()}


async def _run(call: ToolCall, argv: Sequence[str], cwd: Path) -> Finished:
    if not call.rehearsal:
        return await call.run(argv, cwd=cwd)
    output, timeout = Output(), call.limits.timeout or call.settings.config.steps.command_timeout
    program = _sandboxed(call, argv, cwd, output, timeout, network=False, writes_git=True)
    return await supervise(program, output, timeout, call.limits.stall_timeout)


async def _sandboxed(
    call: ToolCall,
    argv: Sequence[str],
    cwd: Path,
    output: Output,
    timeout: float,
    network: bool,
    *,
    writes_git: bool = False,
) -> int:
    rehearsal = call.rehearsal
    response = await call.step.codex.run_command(
        argv,
        cwd=cwd,
        writable=True,
        writable_roots=rehearsal.writable_from(cwd) if rehearsal and writes_git else (),
        exclude_slash_tmp=bool(rehearsal and rehearsal.shields_tmp),
        network=network and not rehearsal,
        # Later than the supervisor's, which can tell a timeout from an exit status of 124.
        timeout=timeout + 60,
        on_output=output.add,
    )
    return response.exit_code


def _check(what: str, finished: Finished, result: Result | None = None) -> None:
    if finished.exit_code:
        lines = (finished.stderr.strip() or finished.stdout.strip())[-1000:].splitlines()[-5:]
        said = "".join(f"\n{line}" for line in lines)
        message = f"{what} exited with status {finished.exit_code}.{said}"
        raise StepFailed(message, result or finished._asdict())


def _result(finished: Finished) -> t.RunCmdResult:
    return {"exit_code": finished.exit_code, "stdout": finished.stdout, "stderr": finished.stderr}
