"""The models against instances of both pins' schemas, with jsonschema as the judge."""

import json
from functools import cache

import pytest
from pydantic import TypeAdapter, ValidationError

from codex_contracts import protocol
from tests.contracts.instances import branches, definitions, is_valid, kinds, samples
from tests.releases import PINS

pytestmark = pytest.mark.filterwarnings("error")

MESSAGES = ("ClientRequest", "ServerRequest", "ServerNotification")
MISSING = object()


@cache
def adapter(name):
    return TypeAdapter(getattr(protocol, name))


def text(value):
    """Compared as text, because in Python 1 == 1.0 == True."""
    return json.dumps(value, sort_keys=True)


def round_trip(name, instance):
    for value in (
        adapter(name).validate_python(instance),
        adapter(name).validate_json(text(instance)),
    ):
        dumped = adapter(name).dump_python(value, mode="json", exclude_unset=True)
        assert text(dumped) == text(instance), name
    return value


def is_unknown(value, name):
    return type(value).__name__ == f"Unknown{name}"


def is_catch_all(variant):
    return "object" in kinds(variant) and not variant.get("properties")


def variants(schema):
    if schema is True:
        return []
    return [leaf for option in branches(schema) for leaf in variants(option)] or [schema]


def tags(variant):
    fields = variant.get("properties", {})
    required = [key for key in variant.get("required", []) if fields[key] is not True]
    return {key: fields[key]["enum"] for key in required if "enum" in fields[key]}


def test_every_valid_instance_round_trips():
    count = 0
    for pin in PINS:
        for name, schema in definitions(pin).items():
            for variant in branches(schema) or [schema]:
                # Messages differ by `method`, and trying each against all others is slow.
                judge = variant if name in MESSAGES else schema
                valid = [sample for sample in samples(variant) if is_valid(judge, sample)]
                assert valid, f"A variant of {name} in {pin} has no instance."
                for instance in valid:
                    value = round_trip(name, instance)
                    assert not is_unknown(value, name) or is_catch_all(variant), instance
                count += len(valid)
    assert count >= 15_000


def corruptions(variant):
    """The full instance with one field missing, null or of a neighbouring type."""
    fields = variant.get("properties", {})
    full = {key: samples(field)[0] for key, field in fields.items()}
    near = {int: ["5", 1.5, True, -1], float: ["2.5"], bool: ["true", 0, 1]}
    for key, value in full.items():
        if key in variant.get("required", []):
            yield key, MISSING, {other: full[other] for other in full if other != key}
        for bad in (None, *near.get(type(value), [5])):
            if not is_valid(fields[key], bad):
                yield key, bad, full | {key: bad}


def allowed_by_a_pin(name, variant, key, bad):
    """Whether the field may be so in some pin's form of this variant."""
    for twin in (v for pin in PINS for v in variants(definitions(pin).get(name, {}))):
        fields, theirs = twin.get("properties", {}), tags(twin)
        if any(set(theirs.get(tag, ours)).isdisjoint(ours) for tag, ours in tags(variant).items()):
            continue
        if bad is MISSING:
            if "object" in kinds(twin) and key not in twin.get("required", []):
                return True
        elif is_valid(fields[key], bad) if key in fields else is_catch_all(twin):
            return True
    return False


def test_corrupted_instances_are_refused():
    refused = 0
    for pin in PINS:
        for name, schema in definitions(pin).items():
            for variant in variants(schema):
                for key, bad, instance in corruptions(variant):
                    try:
                        value = adapter(name).validate_json(text(instance))
                    except ValidationError:
                        refused += 1
                        continue
                    # Without the key that marks it, an untagged variant is just an unknown one.
                    unmarked = bad is MISSING and not tags(variant) and is_unknown(value, name)
                    assert (
                        unmarked
                        or is_valid(schema, instance)
                        or allowed_by_a_pin(name, variant, key, bad)
                    ), f"{name} of {pin} let a bad {key} through: {instance}"
    assert refused >= 15_000


def is_enum(schema):
    return any("enum" in v and "string" in kinds(v) for v in variants(schema))


@pytest.mark.parametrize("pin", PINS)
def test_every_enum_keeps_an_unknown_value(pin):
    unions = [branches(schema) for schema in definitions(pin).values()]
    named_variants = {variant.get("$comment") for union in unions for variant in union}
    count = 0
    for name, schema in definitions(pin).items():
        if is_enum(schema):
            assert round_trip(name, "later") == "later"
            count += 1
        for variant in variants(schema):
            for key, field in variant.get("properties", {}).items():
                # A variant's own tag is closed. Another value there makes another variant.
                if is_enum(field) and not (key == "type" and name in named_variants):
                    round_trip(name, samples(variant)[0] | {key: "later"})
                    count += 1
    assert count > 500


@pytest.mark.parametrize("pin", PINS)
def test_every_union_keeps_an_unknown_variant(pin):
    count = 0
    for name, schema in definitions(pin).items():
        objects = [variant for variant in variants(schema) if variant.get("properties")]
        if len(objects) > 1 or (objects and "oneOf" in schema):
            tagged = dict.fromkeys(("type", *tags(objects[0])), "later")
            assert is_unknown(round_trip(name, tagged | {"laterField": {"a": [1, None]}}), name)
            count += 1
    assert count > 40
