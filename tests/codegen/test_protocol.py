"""The protocol generator on small bundles. tests/contracts/ covers the real ones."""

import ast
import re

import pytest

from codegen import frame, protocol
from codegen.protocol.classes import docstring
from codegen.protocol.merge import merge
from codex_kitchen.client.schema.shapes import canonical
from tests.bundles import INTEGER, NULL, STRING, bundle, enum, messages, record, ref, tagged


@pytest.mark.parametrize(
    ("old", "new", "merged"),
    [
        (
            record("a", "b", a=STRING, b=STRING),
            record("a", "c", a=STRING, b=STRING, c=STRING),
            record("a", a=STRING, b=STRING, c=STRING),
        ),
        (STRING, {"anyOf": [INTEGER, NULL]}, {"anyOf": [INTEGER, STRING, NULL]}),
        (enum("x"), STRING, STRING),
        (INTEGER | {"minimum": 0}, INTEGER | {"minimum": 1}, INTEGER | {"minimum": 0}),
        (tagged("x", "y"), tagged("y", "z"), tagged("y", "z", "x")),
        (
            record(a=STRING | {"default": "x"}),
            record(a=STRING | {"default": "y"}),
            record(a=STRING),
        ),
    ],
)
def test_the_merge_accepts_what_either_pin_accepts(old, new, merged):
    shapes, _ = merge({"1.0.0": {"A": canonical(old)}, "2.0.0": {"A": canonical(new)}})
    assert shapes["A"] == canonical(merged)


@pytest.mark.parametrize("text", ['"', 'a """ b', 'ends "quoted"', "back\\slash\\", "\\N{x} é"])
def test_any_description_is_a_docstring(text):
    assert ast.literal_eval(docstring(text)) == text


@pytest.mark.parametrize(
    ("changed", "manifest", "cause"),
    [
        ({"RunResponse": None}, {}, "no response type for job/run"),
        ({}, {"responses": {"job/run": "Missing"}}, "no response type for job/run"),
        ({}, {"responses": {"job/gone": None}}, "names job/gone, which no pin has"),
        ({}, {"state_changing": ["job/gone"]}, "names job/gone, which no pin has"),
        ({}, {"version": 2}, r"at \$\.version"),
        ({"Done": record(a=STRING | {"maxLength": "x"})}, {}, "maxLength"),
        ({"Done": record(a=ref("Done"))}, {}, "Recursive.*Done"),
        ({"Done": tagged("x"), "UnknownDone": record()}, {}, "both be named UnknownDone"),
        (
            {"ClientRequest": messages({"job/run": "RunParams", "jobRun": "RunParams"})},
            {},
            "both be named job_run",
        ),
    ],
)
def test_a_fault_fails_the_build_and_is_named(changed, manifest, cause, pinning):
    with pytest.raises(frame.BuildError, match=cause):
        protocol.generate(pinning(bundle(**changed), **manifest))


def test_an_edited_bundle_fails_the_build(pinning):
    root = pinning(bundle())
    (root / "schemas/codex/1.0.0.json").write_bytes(bundle() + b"\n")
    with pytest.raises(frame.BuildError, match=r"hash of .*1\.0\.0\.json differs"):
        protocol.generate(root)


def test_a_bundle_outside_the_manifest_fails_the_build(pinning):
    root = pinning(bundle())
    (root / "schemas/codex/2.0.0.json").write_bytes(bundle())
    with pytest.raises(frame.BuildError, match="not in the manifest"):
        protocol.generate(root)


def test_a_method_may_be_declared_to_have_no_response_type(pinning):
    files = protocol.generate(pinning(bundle(RunResponse=None), responses={"job/run": None}))
    table = {}
    exec(files[frame.PACKAGE / "methods.py"], table)
    assert table["CLIENT_METHODS"] == {
        "job/run": ("ClientRequestJobRun", "RunParams", None, ("1.0.0",))
    }


def test_a_renamed_response_type_still_takes_the_older_answer(pinning):
    old = bundle(RunResponse=record("a", a=STRING))
    new = bundle(RunResponse=None, Outcome=record("b", b=STRING))
    files = protocol.generate(pinning(old, new, responses={"job/run": "Outcome"}))
    assert "'RunParams', 'Outcome', PINS" in files[frame.PACKAGE / "methods.py"]
    outcome = files[frame.PACKAGE / "protocol/_misc.py"].partition("class Outcome")[2]
    fields = re.findall(r"(?m)^    (\w): (.*)", outcome.partition("class ")[0])
    assert fields == [("a", "Omittable[str] = None"), ("b", "Omittable[str] = None")]


def test_a_response_type_is_found_through_another_pin(pinning):
    without_params = {"oneOf": [record("method", method=enum("job/run"))]}
    files = protocol.generate(pinning(bundle(ClientRequest=without_params), bundle()))
    assert "'RunParams', 'RunResponse', PINS" in files[frame.PACKAGE / "methods.py"]
