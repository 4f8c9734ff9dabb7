"""`codex-kitchen init`: a first config for a project."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated
lazy import asyncio

import typer

from codex_kitchen.cli.commands.doctor import described
from codex_kitchen.cli.common import CodexOption, Log, print_json
from codex_kitchen.errors import KitchenError
from codex_kitchen.readable import plain
lazy from codex_kitchen import paths
lazy from codex_kitchen.onboarding import detection, doctor
lazy from codex_kitchen.onboarding.config_file import ConfigFile
lazy from codex_kitchen.onboarding.detection import Detected


def init(
    test_command: Annotated[str, typer.Option(help="Use this, not the proposed command.")] = "",
    base_branch: Annotated[str, typer.Option(help="Use this, not the proposed branch.")] = "",
    trial: Annotated[
        bool, typer.Option(help="Run the set-up and the tests in the sandbox, as `doctor` does.")
    ] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print what `doctor` would.")] = False,
    codex: CodexOption = None,
) -> None:
    """Write a config for this project, with its set-up, hosts, tests and base branch."""
    if as_json and not trial:
        raise typer.BadParameter("`--json` prints the result of the trial. Drop `--no-trial`.")
    # With --json, standard output has only the object.
    tell = Log().say if as_json else lambda text: print(plain(text), flush=True)
    project = detection.choose_project()
    detected = detection.detect(project)
    proposals = detected.proposals
    if test_command:
        proposals = [replace(proposals[0], tests=(test_command,), reports=())]
    config = ConfigFile(project, base_branch or detection.propose_base_branch(project))
    is_new = config.create(proposals[0])

    diagnosis, obstacle = None, ""
    if trial:
        if is_new:
            examination = doctor.tune_and_examine(project, codex, Log().say, config, proposals)
        else:
            examination = doctor.examine(project, codex, Log().say)
        try:
            diagnosis = asyncio.run(examination)
        except KitchenError as error:  # The exit status says only whether there is a config.
            obstacle = str(error)

    if is_new:
        tell(f"Wrote {config.path}:\n\n{config.path.read_text('utf-8')}")
    else:
        tell(f"{config.path} exists, and is unchanged. A new one would be:\n")
        tell(config.text(proposals[0]))
    for note in _notes(project, detected, is_proposed=is_new and not test_command):
        tell(note)
    if as_json:
        print_json(diagnosis or {"error": obstacle})
    elif diagnosis or obstacle:
        tell(f"\n{described(diagnosis) if diagnosis else obstacle}")
    if is_new and diagnosis and diagnosis["ready"]:
        tell("\nRead the config and commit it. Then try:")
        tell('codex-kitchen run implementation "A small task"')
    elif is_new and trial and not (diagnosis and diagnosis.get("log")):
        tell(
            "\nThe set-up was not tried, so the config may lack hosts. Once that is mended, "
            "delete the config and run `codex-kitchen init` again."
        )
    elif not trial:
        tell("\nNothing was tried. `codex-kitchen doctor` names any host that is still missing.")


def _notes(project: Path, detected: Detected, *, is_proposed: bool) -> Iterator[str]:
    recipes = project / paths.PROJECT_FOLDER / "recipes"
    yield f"For completion in an editor, start each recipe in {recipes} with:"
    yield "# yaml-language-server: $schema=../schemas/recipe.schema.json"
    if not any((folder / ".git").exists() for folder in (project, *project.parents)):
        yield "\nThis is not a git repository. `implementation` and `review` need one."
    for file, reason in detected.malformed.items():
        yield f"\n{file} cannot be read, and was left out: {reason}"
    if not is_proposed:
        return
    if not detected.proposals[0].tests:
        yield "\nNo tests were found. Fill in `command` before you run a recipe."
    for other in detected.left_out:
        yield f"\nThe config leaves out the {other.tool} tests. To have them too, add these lines:"
        yield from (f"  to `setup`: {line}" for line in other.setup)
        yield from (f"  to `command`: {line}" for line in other.tests)
