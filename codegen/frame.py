"""What all generators share: reading inputs, and formatting, writing and checking outputs."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import jsonschema
import yaml

ROOT = Path(__file__).parent.parent
GENERATED = Path("generated")
PACKAGE = GENERATED / "codex_contracts"

Files = dict[Path, str]
# From a repository's root to the text of each output, by its path below that root.
Generator = Callable[[Path], Files]


class BuildError(Exception):
    """An input cannot be turned into contracts. The message names the cause."""


def notice(source: str) -> str:
    return f"Generated from {source}. Do not edit: run `make generate`."


def header(source: str) -> str:
    """The first line of a generated Python or YAML file."""
    return f"# {notice(source)}\n"


def read_yaml(path: Path, schema: Mapping[str, Any]) -> Any:
    """The content of a YAML input, which must satisfy the JSON Schema."""
    try:
        content = yaml.safe_load(path.read_bytes())
        jsonschema.validate(content, schema)
    except (OSError, yaml.YAMLError) as error:
        raise BuildError(f"{path}: {error}") from error
    except jsonschema.ValidationError as error:
        raise BuildError(f"{path}: at {error.json_path}: {error.message}") from error
    return content


def splice(markdown: str, name: str, block: str) -> str:
    """Replace what lies between `<!-- begin generated: NAME -->` and its `end` marker."""
    begin, end = (f"<!-- {edge} generated: {name} -->" for edge in ("begin", "end"))
    before, _, rest = markdown.partition(begin)
    if markdown.count(begin) != 1 or rest.count(end) != 1:
        raise BuildError(f"Expected one `{begin}`, then one `{end}`.")
    return f"{before}{begin}\n{block.strip()}\n{end}{rest.partition(end)[2]}"


def render(root: Path, generators: Iterable[Generator]) -> Files:
    """Run the generators and format their Python. Nothing below `root` is changed."""
    files: Files = {}
    for generator in generators:
        output = generator(root)
        if twice := sorted(files.keys() & output.keys()):
            raise BuildError(f"Two generators write {twice[0]}.")
        files |= output
    return files | _formatted({p: text for p, text in files.items() if p.suffix in (".py", ".pyi")})


def _formatted(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder, sources)
        options = ["--quiet", "--no-cache", "--config", str(ROOT / "pyproject.toml")]
        # Stated outright, because the staging folder need not hold these packages.
        options += ["--config", "lint.isort.known-first-party=['codex_contracts','codex_kitchen']"]
        for command in (["check", "--select", "I", "--fix"], ["format"]):
            ruff = [sys.executable, "-m", "ruff", *command, *options, "."]
            done = subprocess.run(ruff, cwd=folder, capture_output=True, text=True)
            if done.returncode:
                raise BuildError(f"ruff refused the generated code:\n{done.stdout}{done.stderr}")
        return {path: (folder / path).read_text("utf-8") for path in sources}


def changed(folder: Path, files: Files) -> list[Path]:
    """The outputs that `folder` lacks, or holds with other bytes."""
    return sorted(
        path
        for path, text in files.items()
        if not (folder / path).is_file() or (folder / path).read_bytes() != text.encode()
    )


def stale(folder: Path, files: Files) -> list[Path]:
    """The files under `folder`'s generated/ that no generator wrote."""
    found = (p.relative_to(folder) for p in (folder / GENERATED).rglob("*") if p.is_file())
    return sorted(path for path in found if path not in files and "__pycache__" not in path.parts)


def write(folder: Path, files: Files) -> list[Path]:
    """Write the outputs that changed, each in one step, and return their paths."""
    paths = changed(folder, files)
    for path in paths:
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.draft")
        draft.write_bytes(files[path].encode())
        draft.replace(target)
    return paths
