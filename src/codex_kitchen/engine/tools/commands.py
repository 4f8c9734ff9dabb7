"""The steps that run a program: `run_cmd` and `run_python`."""

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import codex_kitchen
from codex_contracts import tools as t
from codex_kitchen.engine.tools.interface import ToolCall
from codex_kitchen.engine.tools.printout import following
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import StepFailed
from codex_kitchen.programs import Finished, Output
from codex_kitchen.recipes.reading.callables import find_callable
lazy from codex_kitchen.engine.tools.sites import site_of
lazy from codex_kitchen.workspace.sandbox import commands
lazy from codex_kitchen.workspace.sandbox.profile import Sandbox

_LARGEST_RESULT = 16 * 1024**2


async def run_cmd(call: ToolCall, arguments: t.RunCmdArguments) -> t.RunCmdResult:
    step, scope = call.step.definition, call.step.scope
    assert step.command
    cwd, text = call.step.working_folder(), step.command.render(scope)
    # In a file, since one argument may hold only 128 KiB.
    with tempfile.NamedTemporaryFile(dir=call.scratch, prefix=f"{step.name[:40]}-") as script:
        script.write(text.encode())
        script.flush()
        finished = await _run(call, text, ["bash", script.name], cwd)
    _check("The command", finished)
    return _result(finished)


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
        _check(f"`{step.callable}`", await _run(call, step.callable, argv, call.project))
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


async def _run(call: ToolCall, shown_as: str, argv: Sequence[str], cwd: Path) -> Finished:
    output = Output()
    with following(call.step, shown_as, output):
        return await _run_into(output, call, argv, cwd)


async def _run_into(output: Output, call: ToolCall, argv: Sequence[str], cwd: Path) -> Finished:
    if not call.rehearsal:
        return await call.run(argv, cwd=cwd, output=output)
    site = await site_of(call, call.step.codex, cwd)
    # Outside a rehearsal it has no sandbox, and so may commit, and may use our own Python.
    writes = [*call.rehearsal.writable_from(cwd), call.scratch]
    reads = [Path(sys.prefix), Path(codex_kitchen.__file__).parent.parent]
    sandbox = await Sandbox.of(site, cwd, offline=True, also_write=writes, also_read=reads)
    timeout = call.limits.timeout or call.settings.config.steps.command_timeout
    return await commands.run(site, sandbox, argv, output, timeout)


def _check(what: str, finished: Finished) -> None:
    if finished.exit_code:
        lines = (finished.stderr.strip() or finished.stdout.strip())[-1000:].splitlines()[-5:]
        said = "".join(f"\n{line}" for line in lines)
        message = f"{what} exited with status {finished.exit_code}.{said}"
        raise StepFailed(message, finished._asdict())


def _result(finished: Finished) -> t.RunCmdResult:
    return {"exit_code": finished.exit_code, "stdout": finished.stdout, "stderr": finished.stderr}
