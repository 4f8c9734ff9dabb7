"""schemas/codex/: the protocol models, the method table, the typed API and the shipped pins."""

import json
from pathlib import Path

from codegen import frame
from codegen.protocol import classes, layout, manifest, merge, methods, package, plan
from codex_kitchen.client.schema.shapes import description

SOURCE = "schemas/codex/"


def generate(root: Path) -> frame.Files:
    pinned = manifest.read(root)
    shapes = merge.merge({pin: bundle.shapes for pin, bundle in pinned.bundles.items()})
    definitions = plan.plan(shapes, {name: _description(name, pinned) for name in shapes})
    linked = methods.link(pinned, definitions)
    models = package.files(
        layout.modules(definitions, linked), definitions, classes.write(definitions)
    )
    python = {
        "__init__.py": '"""The contracts of codex-kitchen, generated from its schemas."""\n',
        "methods.py": methods.table(pinned, linked),
        "api.py": methods.api(linked),
        **{f"protocol/{name}": text for name, text in models.items()},
    }
    files = {name: frame.header(SOURCE) + text for name, text in python.items()}
    files["py.typed"] = ""
    for name in ("LICENSE", "NOTICE"):
        files[f"pins/{name}"] = (root / manifest.FOLDER / name).read_text("utf-8")
    for pin, bundle in pinned.bundles.items():
        compact = {"$comment": frame.notice(SOURCE), "definitions": bundle.definitions}
        files[f"pins/{pin}.json"] = json.dumps(compact, separators=(",", ":")) + "\n"
    return {frame.PACKAGE / name: text for name, text in files.items()}


def _description(name: str, pinned: manifest.Manifest) -> str:
    having = {pin: b.definitions[name] for pin, b in pinned.bundles.items() if name in b.shapes}
    return merge.marked(description(list(having.values())[-1]), having, pinned.bundles)
