"""The process of a `run_python` step: `calling CALL_FILE ANSWER_FILE`."""

import json
import sys
from collections.abc import Coroutine, Mapping
from importlib import import_module
from pathlib import Path
lazy import asyncio


def main(call_file: str, answer_file: str) -> None:
    module, name, folder, arguments = json.loads(Path(call_file).read_bytes())
    sys.path.append(folder)  # Last, so that the project's modules shadow nothing.
    result = getattr(import_module(module), name)(**arguments)
    if isinstance(result, Coroutine):
        result = asyncio.run(result)
    if not isinstance(result, Mapping | None):
        sys.exit(f"It returned a {type(result).__name__}. Return a mapping of result fields.")
    answer = json.dumps(dict(result or {}), ensure_ascii=False, default=str)
    Path(answer_file).write_text(answer, "utf-8", errors="replace")


if __name__ == "__main__":
    main(*sys.argv[1:])
