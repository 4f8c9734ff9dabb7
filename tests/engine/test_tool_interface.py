from importlib import import_module
from typing import get_type_hints

import pytest

from codex_contracts import tools
from codex_kitchen.engine.tools.registry import MODULES


def test_the_schema_and_the_code_have_the_same_tools():
    assert MODULES.keys() == tools.TOOLS.keys()


@pytest.mark.parametrize("name", tools.TOOLS)
def test_each_tool_takes_and_gives_its_generated_types(name):
    function = getattr(import_module(f"codex_kitchen.engine.tools.{MODULES[name]}"), name)
    hints, prefix = get_type_hints(function), name.title().replace("_", "")
    assert hints["arguments"] is tools.TOOLS[name].arguments
    assert hints["return"] == getattr(tools, f"{prefix}Result")
