"""What an entry point does not need must not slow its start."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("entry", "unneeded"),
    [
        ("codex_kitchen", "codex_kitchen.client"),
        ("codex_kitchen.cli.app", "asyncio codex_kitchen.engine codex_kitchen.recipes"),
        ("codex_kitchen.engine.pipelines", "asyncio yaml codex_kitchen.recipes.model"),
        ("codex_kitchen.engine.driving", "pydantic codex_kitchen.client.codex"),
        ("codex_kitchen.client.blocking", "pydantic codex_contracts.api"),
    ],
)
def test_an_entry_point_loads_nothing_that_it_can_do_without(entry, unneeded):
    code = f"import sys, {entry}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert entry in loaded
    assert set(unneeded.split()) & set(loaded) == set()
