"""schemas/codex/: the protocol models, the method table, the typed API and the shipped pins."""

import json
from pathlib import Path

from codegen import frame
from codegen.protocol import classes, layout, manifest, merge, methods, package, plan
from codex_kitchen.client.schema.shapes import description

SOURCE = "schemas/codex/"


def generate(root: Path) -> frame.Files:
    pinned = manifest.read(root)
    responses = methods.responses(pinned)
    by_pin = {pin: bundle.shapes for pin, bundle in pinned.bundles.items()}
    shapes, having = merge.merge(by_pin, responses.values())
    newest = {k: v for bundle in pinned.bundles.values() for k, v in bundle.definitions.items()}
    about = {n: merge.marked(description(newest[n]), having[n], pinned.bundles) for n in shapes}
    definitions = plan.plan(shapes, about)
    linked = methods.link(pinned, definitions, methods.newest(responses))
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
