"""A worker's part before it claims a dispatch: a clone, its dependencies, and the checks."""

import asyncio
import json
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from codex_kitchen.config.settings import load_settings
from codex_kitchen.engine.pipelines import Order, tools_of
from codex_kitchen.errors import BadInput, KitchenError
from codex_kitchen.fleet.entries import REMEDY
from codex_kitchen.fleet.naming import stable_id
from codex_kitchen.fleet.temporal import checkouts
from codex_kitchen.fleet.temporal.workflow import Assignment
from codex_kitchen.git.command import Git
from codex_kitchen.git.runners import directly
from codex_kitchen.recipes.reading.loading import restore
from codex_kitchen.workspace import setup_script
from codex_kitchen.workspace.checkout import Checkout
from codex_kitchen.workspace.private_copies import PACKAGE_FOLDERS

_CLONE_SECONDS = 3600
_FIRST_REST_SECONDS = 2
_LONGEST_REST_SECONDS = 120
_START = r"\s*(?:\w+=\S*\s+)*"
_IN_LENT_FOLDER = re.compile(
    rf"{_START}(?:(?:source|\.)\s+)?((?:[\w.-]+/)*(?:{'|'.join(map(re.escape, PACKAGE_FOLDERS))}))/"
)
_PACKAGE_SCRIPT = re.compile(rf"{_START}(?:npm|pnpm|yarn)\s+(?:run\s+)?test\b")


class StillRefused(KitchenError):
    """What was found a moment ago, and has not been looked into again."""


class _Refusal(NamedTuple):
    reason: str
    rest: float
    until: float


class Preparer:
    def __init__(self, lenders: Mapping[str, Path], codex: str | None) -> None:
        """`lenders` is from `lenders_in`."""
        self._lenders, self._codex = lenders, codex
        self._refusals: dict[str, _Refusal] = {}

    async def order(self, pipeline_id: str, assignment: Assignment, folder: Path) -> Order:
        """After a fault it rests, or each dispatch in the queue would clone to meet the same."""
        key = stable_id("", [repr(assignment.checkout), assignment.recipe])
        last = self._refusals.get(key)
        if last and time.monotonic() < last.until:
            raise StillRefused(last.reason)
        try:
            order = await self._prepare(pipeline_id, assignment, folder)
        except Exception as error:
            rest = min(last.rest * 2, _LONGEST_REST_SECONDS) if last else _FIRST_REST_SECONDS
            self._refusals[key] = _Refusal(str(error), rest, time.monotonic() + rest)
            raise
        self._refusals.pop(key, None)
        return order

    async def _prepare(self, pipeline_id: str, assignment: Assignment, folder: Path) -> Order:
        checkout = assignment.checkout
        async with asyncio.timeout(_CLONE_SECONDS):
            project = await checkouts.clone(checkout, folder)
        settings = load_settings(project)
        lender = self._lenders.get(checkouts.repository_at(checkout.url))
        if checkout.url:
            await setup_script.furnish(
                Checkout(folder, directly), lender, checkout.subfolder, settings
            )
        order = Order(
            restore(assignment.recipe, project),
            project,
            settings,
            assignment.values,
            pipeline_id,
            codex=self._codex,
            rehearsal=assignment.rehearsal,
            remedy=REMEDY,
        )
        order.check()
        _check_dependencies(order, folder)
        return order


async def lenders_in(folders: Iterable[Path]) -> dict[str, Path]:
    """The top of each checkout, by the repository that it is a checkout of."""
    lenders = {}
    for folder in folders:
        top = await Git(directly, folder).ask("rev-parse", "--show-toplevel")
        if not (url := top and (await checkouts.of_project(Path(top))).url):
            raise BadInput(
                f"{folder} is no git checkout with a remote. Give `--lend` a clone of the "
                "project in which its dependencies are installed."
            )
        lenders[checkouts.repository_at(url)] = Path(top)
    return lenders


def lacking(test_command: str, folder: Path, top: Path) -> str:
    """The folder of packages that this command plainly needs and would not find, or ""."""
    if named := _IN_LENT_FOLDER.match(test_command):
        return "" if (folder / named[1]).is_dir() else named[1]
    if _PACKAGE_SCRIPT.match(test_command):
        # Node looks upwards too, and Yarn can do without the folder.
        upwards = [each for each in (folder, *folder.parents) if each.is_relative_to(top)]
        if not any((up / name).exists() for up in upwards for name in ("node_modules", ".pnp.cjs")):
            with suppress(OSError, ValueError, AttributeError):
                package = json.loads((folder / "package.json").read_bytes())
                if package.get("dependencies") or package.get("devDependencies"):
                    return "node_modules"
    return ""


def _check_dependencies(order: Order, top: Path) -> None:
    inputs = order.checked_inputs()
    tools = tools_of(order.recipe, inputs).values()
    source = order.project / inputs["source_dir"]
    may_install = any(tool.runs_as_user for tool in tools) or order.settings.config.workspace.setup
    if may_install or not source.is_dir() or not any(tool.runs_tests for tool in tools):
        return
    if missing := lacking(order.settings.test_command, source, top):
        raise BadInput(
            f"The test command needs `{missing}`, which a fresh clone lacks. Set "
            "`workspace.setup`, or install it in a checkout on the worker's machine and "
            "restart the worker with `--lend CHECKOUT`."
        )
