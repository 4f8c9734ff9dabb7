"""Reads schemas/codex/: the manifest, and the bundles that it pins."""

from dataclasses import dataclass
from pathlib import Path

import jsonschema

from codegen.frame import BuildError, read_yaml
from codex_kitchen.client.schema.bundle import Bundle, parse
from codex_kitchen.errors import BadInput

FOLDER = Path("schemas/codex")
MANIFEST = FOLDER / "manifest.yaml"
VERSION = r"^\d+\.\d+\.\d+$"

_SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "required": ["version", "pins", "responses", "state_changing"],
    "properties": {
        "version": {"const": 1},
        "pins": {
            "type": "object",
            "minProperties": 1,
            "propertyNames": {"type": "string", "pattern": VERSION},
            "additionalProperties": {"type": "string", "pattern": "^[0-9a-f]{64}$"},
        },
        "responses": {"type": "object", "additionalProperties": {"type": ["string", "null"]}},
        "state_changing": {"type": "array", "items": {"type": "string"}, "uniqueItems": True},
    },
}


@dataclass(frozen=True)
class Manifest:
    # By version, oldest first.
    bundles: dict[str, Bundle]
    responses: dict[str, str | None]
    state_changing: list[str]


def release_order(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def hashes(root: Path) -> dict[str, str]:
    """What the manifest records, whether or not the bundles agree."""
    return dict(read_yaml(root / MANIFEST, _SCHEMA)["pins"])


def read(root: Path) -> Manifest:
    content = read_yaml(root / MANIFEST, _SCHEMA)
    pins = content["pins"]
    for path in sorted((root / FOLDER).glob("*.json")):
        if path.stem not in pins:
            raise BuildError(f"{path} is not in the manifest. Delete it, or run `make pin`.")
    bundles = {pin: _bundle(root, pin, pins[pin]) for pin in sorted(pins, key=release_order)}
    return Manifest(bundles, content["responses"], content["state_changing"])


def _bundle(root: Path, version: str, sha256: str) -> Bundle:
    path = root / FOLDER / f"{version}.json"
    advice = f"Restore it with `make pin VERSION={version}`."
    try:
        bundle = parse(path.read_bytes(), version)
    except (OSError, BadInput) as error:
        raise BuildError(f"{path}: {error}\n{advice}") from error
    if bundle.sha256 != sha256:
        raise BuildError(f"The hash of {path} differs from the manifest's. {advice}")
    try:
        jsonschema.Draft7Validator.check_schema({"definitions": bundle.definitions})
    except jsonschema.SchemaError as error:
        raise BuildError(f"{path}: at {error.json_path}: {error.message}") from error
    return bundle
