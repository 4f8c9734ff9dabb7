"""`demo`: the implementation recipe on a small repository, with no account."""

import os
import sys
from pathlib import Path
lazy import json
lazy import subprocess
lazy import tempfile

import typer

from codex_kitchen.cli.common import CodexOption
from codex_kitchen.errors import KitchenError
lazy from codex_kitchen import paths
lazy from codex_kitchen.cli.commands.demo_incident import show_incident
lazy from codex_kitchen.cli.display.progress import Manner, carry_out
lazy from codex_kitchen.client.rpc.transport import find_binary
lazy from codex_kitchen.config.settings import load_settings, project_config_file
lazy from codex_kitchen.engine.pipelines import WHOLE_RUN, Order, Pipelines, read_rehearsal_script
lazy from codex_kitchen.recipes.reading.loading import load_recipe
lazy from codex_kitchen.recipes.reading.recipe_files import find_recipe
lazy from codex_kitchen.web.report_page import render

_TASK = "A 25% discount on 80 should leave 60"
_HINT = "Round to whole cents."
_FILES = {
    ".gitignore": "lib/\n",
    "prices.py": "def discounted(price, percent):\n    return price - percent\n",
    "test_prices.py": (
        "from prices import discounted\n\n"
        'assert discounted(80, 25) == 60, f"expected 60, got {discounted(80, 25)}"\n'
    ),
}


def demo(codex: CodexOption = None) -> None:
    """See it work on real Codex, with a scripted model and no account."""
    binary = find_binary(codex, os.environ)
    folder = Path(tempfile.mkdtemp(prefix="codex-kitchen-demo-")).resolve()
    # Nothing of the user's is read or written.
    for name in [name for name in os.environ if name.startswith(("CODEX_", "GIT_"))]:
        del os.environ[name]
    os.environ.update(XDG_STATE_HOME=str(folder / "state"), XDG_CONFIG_HOME=str(folder / "config"))
    _say("Codex, its sandbox and git are real here. The model is scripted: no account is used.")
    _say(f'\n1. A repository has a failing test. `run implementation "{_TASK}"`\n')
    mended = _implement(folder, binary)
    _say("\n3. A model that steers a pipeline over MCP asks for what only the config may set.\n")
    (folder / "incident").mkdir()
    if not (show_incident(folder / "incident", binary) and mended):
        raise typer.Exit(1)


def _implement(folder: Path, binary: str) -> bool:
    project = _make_repository(folder / "shop")
    recipe = load_recipe(find_recipe("implementation", project), project)
    script = read_rehearsal_script(paths.BUNDLED / "demo/script.yaml", recipe)
    order = Order(
        recipe,
        project,
        load_settings(project),
        {"task": _TASK},
        "demo",
        codex=binary,
        rehearsal=script,
    )
    with Pipelines() as pipelines:
        carry_out(pipelines, *pipelines.create(order), Manner(), recipe)
        _say(f'\n2. The agent needed an answer. `retry demo --hint "{_HINT}"`\n')
        lease = pipelines.retry("demo", hint=_HINT)
        status = carry_out(pipelines, "demo", lease, Manner(), recipe)
        (folder / "report.html").write_text(render(pipelines, "demo"), "utf-8")
        _say(f"\n{pipelines.result('demo', WHOLE_RUN).get('diff', '')}")
    _say(f"\nThe run's report is {folder / 'report.html'}")
    return status == 0


def _make_repository(project: Path) -> Path:
    config = project_config_file(project)
    config.parent.mkdir(parents=True)
    config.write_text(
        json.dumps({"test_check": {"command": [sys.executable, "-B", "test_prices.py"]}})
    )
    for name, text in _FILES.items():
        (project / name).write_text(text)
    for words in (
        "init --quiet --initial-branch=main",
        "config user.name codex-kitchen",
        "config user.email demo@example.com",
        "add --all",
        "-c commit.gpgSign=false commit --quiet --no-verify --message=Start",
    ):
        try:
            subprocess.run(["git", *words.split()], cwd=project, check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise KitchenError(f"The demo needs git, which failed: {error}") from error
    return project


def _say(text: str) -> None:
    print(text, flush=True)
