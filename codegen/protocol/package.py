"""Writes the modules of `codex_contracts.protocol`, and the front that loads them on demand."""

import re
from collections.abc import Mapping
from pathlib import Path

from codegen.protocol.plan import Definition
from codex_kitchen.client.schema.shapes import references

_PACKAGE = "codex_contracts.protocol"
_RUNTIME = Path(__file__).with_name("runtime.py")
# What a module may need, each with the text that shows that it does.
_IMPORTS = {
    "typing": {"Annotated": r"\[", "Any": r"\b", "Literal": r"\[", "TypeAlias": " ="},
    "pydantic": {"Field": r"\("},
    f"{_PACKAGE}._runtime": {
        "BOOLEAN": r"\]",
        "TAG": r"\n",
        "Omittable": r"\[",
        "OpenEnum": r"\[",
        "OpenUnion": r"\(",
        "ProtocolModel": r"\)",
        "UnknownTag": r"\b",
        "needs_any": r"\(",
        "refuses": r"\(",
    },
}

_FRONT = '''"""Every definition of the Codex protocol, by its own name, loaded on first use."""

from importlib import import_module

# The names in each module.
_MODULES = {modules}
_HOME = {{name: module for module, names in _MODULES.items() for name in names}}
__all__ = sorted(_HOME)


def __getattr__(name):
    if name not in _HOME:
        raise AttributeError(f"module {{__name__!r}} has no attribute {{name!r}}")
    value = globals()[name] = getattr(import_module(f"{{__name__}}.{{_HOME[name]}}"), name)
    return value


def __dir__():
    return __all__
'''


def files(
    modules: Mapping[str, list[str]],
    definitions: Mapping[str, Definition],
    sources: Mapping[str, str],
) -> dict[str, str]:
    """The text of each file in the package, by its name."""
    private = {f"_{module}": names for module, names in sorted(modules.items())}
    home = {name: module for module, names in private.items() for name in names}
    written = {"_runtime.py": _RUNTIME.read_text("utf-8")}
    for module, names in private.items():
        body = "\n\n".join(sources[name] for name in names)
        used = {used for name in names for used in references(definitions[name].shape)}
        imports = [f"from {_PACKAGE}.{home[n]} import {n}\n" for n in sorted(used - set(names))]
        written[f"{module}.py"] = f"\n{_support(body)}{''.join(imports)}\n\n{body}"
    listing = {module: tuple(sorted(names)) for module, names in private.items()}
    listing["_runtime"] = ("ProtocolModel",)
    written["__init__.py"] = _FRONT.format(modules=listing)
    # Type checkers read the stub, in which a misspelt name is an error.
    exports = "".join(f"from {_PACKAGE}.{module} import *\n" for module in private)
    written["__init__.pyi"] = (
        f"# ruff: noqa: F403\n\n{exports}"
        f"from {_PACKAGE}._runtime import ProtocolModel as ProtocolModel\n"
    )
    return written


def _support(body: str) -> str:
    code = re.sub(r'(?s)""".*?(?<!\\)"""', "", body)
    return "".join(
        f"from {module} import {name}\n"
        for module, names in _IMPORTS.items()
        for name, follows in names.items()
        if re.search(rf"(?<![\w'\"]){name}{follows}", code)
    )
