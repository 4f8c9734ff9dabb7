"""Small protocol bundles, and stand-ins for the binaries that write them."""

import json
import shlex

from codex_kitchen.client.schema.bundle import BUNDLE_FILE

STRING, INTEGER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}


def ref(name):
    return {"$ref": f"#/definitions/{name}"}


def enum(*values):
    return {"type": "string", "enum": list(values)}


def record(*required, **fields):
    return {"type": "object", "properties": fields, "required": list(required)}


def tagged(*tags, **fields):
    return {"oneOf": [record("type", type=enum(tag), **fields) for tag in tags]}


def messages(methods):
    variants = [
        record("method", "params", method=enum(method), params=ref(params))
        for method, params in methods.items()
    ]
    return {"oneOf": variants}


def bundle(**changed):
    """A bundle with one method of each kind, as bytes. A definition set to None is left out."""
    definitions = {
        "ClientRequest": messages({"job/run": "RunParams"}),
        "ClientNotification": messages({"ready": "Ready"}),
        "ServerRequest": messages({"job/ask": "AskParams"}),
        "ServerNotification": messages({"job/done": "Done"}),
        **{name: record() for name in ("RunParams", "RunResponse", "Ready", "Done")},
        **{name: record() for name in ("AskParams", "AskResponse")},
    }
    kept = {name: schema for name, schema in (definitions | changed).items() if schema is not None}
    return json.dumps({"definitions": kept}).encode()


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def codex(path, version, data):
    script = f"""
        [ "$1" = --version ] && exec echo codex-cli {version}
        mkdir "$5" && printf %s {shlex.quote(data.decode())} > "$5/{BUNDLE_FILE}"
    """
    return program(path, script)
