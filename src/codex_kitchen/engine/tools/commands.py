"""The steps that run a program: `run_cmd`, `test_check` and `run_python`."""

import json
import re
import sys
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from codex_kitchen.engine.requirements import NO_TEST_COMMAND
from codex_kitchen.engine.run import Run
from codex_kitchen.errors import BadInput
from codex_kitchen.faults import Paused, Result, StepFailed
from codex_kitchen.programs import Finished, Output, TimedOut, supervise
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.model import Limits, Step
from codex_kitchen.recipes.reading.callables import find_callable

# It is mostly read by a model, whose context is small.
_TEST_OUTPUT_BYTES = 64 * 1024
_LARGEST_RESULT = 16 * 1024**2
# The opening words of `python -m`, npm and make when there is nothing to run.
_NO_SUCH_RUNNER = re.compile(
    r"\A(.*python[\d.]*: No module named|npm (error|ERR!) Missing script"
    r"|make(\[\d+\])?: \*\*\* No rule to make target [`'‘][^ ]*\.  Stop)"  # noqa: RUF001
)


async def run_cmd(run: Run, step: Step, scope: Scope, limits: Limits) -> Result:
    assert step.command
    cwd = run.folder_of(step, scope)
    # In a file, since one argument may hold only 128 KiB.
    with tempfile.NamedTemporaryFile(dir=run.scratch, prefix=f"{step.name[:40]}-") as script:
        script.write(step.command.render(scope).encode())
        script.flush()
        return _checked("The command", await _run(run, ["bash", script.name], cwd, limits))


async def test_check(run: Run, step: Step, scope: Scope, limits: Limits) -> Result:
    from codex_kitchen.workspace.search_paths import aimed_at_clone

    if not (command := run.settings.test_command):
        raise Paused("setup", NO_TEST_COMMAND)
    cwd = run.folder_of(step, scope, "worktree_path")
    config, output = run.config.test_check, Output(_TEST_OUTPUT_BYTES)
    timeout = limits.timeout or config.timeout
    # By `env`, so that only what is inside the sandbox looks for programs in the clone.
    variables = (f"{name}={value}" for name, value in aimed_at_clone(run.folder, cwd).items())
    argv = ["env", *variables, "bash", "-c", command]
    program = _sandboxed(run, argv, cwd, output, timeout, config.network)
    try:
        finished = await supervise(program, output, timeout, limits.stall_timeout)
    except TimedOut as error:
        error.result = {**error.result, "passed": False, "ran": False}
        raise
    passed = finished.exit_code == 0
    is_missing = finished.exit_code in (126, 127) or _NO_SUCH_RUNNER.search(finished.stderr)
    return _checked("The test command", finished, passed=passed, ran=passed or not is_missing)


async def run_python(run: Run, step: Step, scope: Scope, limits: Limits) -> Result:
    """In a process of its own, so that it can be timed out and cannot take the runner down."""
    try:
        function = find_callable(step.callable, run.project)
    except BadInput as error:
        raise StepFailed(str(error)) from error
    with tempfile.TemporaryDirectory(dir=run.scratch) as folder:
        call, answer = Path(folder, "call.json"), Path(folder, "answer.json")
        request = [
            function.module,
            function.name,
            str(function.folder),
            step.render_arguments(scope),
        ]
        call.write_text(json.dumps(request), "utf-8")
        # -P and -B: nothing in the project shadows a module, and no cache is left there.
        argv = [
            sys.executable,
            "-PBm",
            "codex_kitchen.engine.tools.python_process",
            str(call),
            str(answer),
        ]
        _checked(f"`{step.callable}`", await _run(run, argv, run.workplace, limits))
        if not answer.exists():
            raise StepFailed(f"`{step.callable}` exited instead of returning a mapping.")
        if answer.stat().st_size > _LARGEST_RESULT:
            raise StepFailed(
                f"`{step.callable}` returned more than {_LARGEST_RESULT >> 20} MiB. "
                "Write it to a file, and return the path."
            )
        return dict(json.loads(answer.read_bytes()))


TOOLS: dict[str, Callable[[Run, Step, Scope, Limits], Awaitable[Result]]] = {
    "run_cmd": run_cmd,
    "run_python": run_python,
    "test_check": test_check,
}


async def _run(run: Run, argv: Sequence[str], cwd: Path, limits: Limits) -> Finished:
    output, timeout = Output(), limits.timeout or run.config.steps.command_timeout
    if run.rehearsal:
        program = _sandboxed(run, argv, cwd, output, timeout, network=False, writes_git=True)
    else:
        program = run.programs.run(argv, cwd, {}, b"", output)
    return await supervise(program, output, timeout, limits.stall_timeout)


async def _sandboxed(
    run: Run,
    argv: Sequence[str],
    cwd: Path,
    output: Output,
    timeout: float,
    network: bool,
    *,
    writes_git: bool = False,
) -> int:
    rehearsal = run.rehearsal
    response = await run.codex.run_command(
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


def _checked(what: str, finished: Finished, **more: object) -> Result:
    result = finished._asdict() | more
    if finished.exit_code:
        lines = (finished.stderr.strip() or finished.stdout.strip())[-1000:].splitlines()[-5:]
        said = "".join(f"\n{line}" for line in lines)
        raise StepFailed(f"{what} exited with status {finished.exit_code}.{said}", result)
    return result
