import json
import os

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codex_kitchen.client.schema import sources
from codex_kitchen.client.schema.bundle import BUNDLE_FILE, parse
from codex_kitchen.client.schema.diff import diff
from codex_kitchen.errors import BadInput
from tests import releases
from tests.bundles import STRING, bundle, codex, program, record, ref


@pytest.mark.parametrize("pin", releases.PINS)
def test_a_shipped_pin_is_what_that_release_writes(pin, tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    shipped, written = sources.load(pin), sources.load(str(releases.binary(pin)))
    assert (shipped.sha256, shipped.definitions) == (written.sha256, written.definitions)
    assert list(tmp_path.iterdir()) == []


def test_a_file_its_folder_and_a_program_on_the_path_agree(tmp_path, monkeypatch):
    (tmp_path / BUNDLE_FILE).write_bytes(bundle())
    codex(tmp_path / "my-codex", "1.0.0", bundle())
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    found = {sources.load(str(s)).sha256 for s in (tmp_path, tmp_path / BUNDLE_FILE, "my-codex")}
    assert found == {parse(bundle(), "").sha256}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bundle_saved_by_an_editor_reads_the_same(encoding):
    saved = json.dumps(json.loads(bundle()), indent=2).replace("\n", "\r\n").encode(encoding)
    assert parse(saved, "").shapes == parse(bundle(), "").shapes


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "Expecting value"),
        (b"[]", "not a whole"),
        (b"[" * 100_000, "recursion|Stack overflow"),
        (bundle()[:-9], "not a whole"),
        (bundle(ServerRequest=None), "no 'ServerRequest'"),
        (bundle(Done=record(a=ref("Gone"))), "no 'Gone'"),
        (bundle(Done=ref("Done")), "recursion"),
        (bundle(ClientRequest={"oneOf": [STRING]}), "names no method"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_bundle_is_refused_with_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        parse(data, "bad.json")


KEYWORDS = "type enum const properties required items anyOf oneOf allOf $ref minimum default a"
WORDS = st.sampled_from(["object", "string", "array", "integer", "boolean", "a", "#/Ready"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(0, 1) | WORDS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner, max_size=4)
    ),
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(JUNK)
def test_any_schema_is_refused_or_can_be_compared(junk):
    try:
        odd = parse(bundle(Done=record(a=junk)), "odd")
    except BadInput:
        return
    plain = parse(bundle(Done=record(a=STRING)), "plain")
    assert diff(odd, odd).changes == ()
    assert bool(diff(plain, odd).changes) == bool(diff(odd, plain).changes)


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(sources.MAX_BYTES + 1)
    with pytest.raises(BadInput, match="too large"):
        sources.load(str(tmp_path / "big"))


@pytest.mark.parametrize("source", ["", "0.0.1", "missing.json", "x" * 5000], ids=len)
def test_an_unknown_source_lists_the_pins(source):
    with pytest.raises(BadInput, match=releases.NEWEST):
        sources.load(source)


def test_a_failing_binary_is_quoted(tmp_path):
    with pytest.raises(BadInput, match=r"(?s)exit 3.*no such command"):
        sources.from_binary(program(tmp_path / "codex", "echo no such command >&2; exit 3"))


def test_a_hanging_binary_is_ended_with_its_child(tmp_path):
    hanging = program(tmp_path / "codex", f"sleep 60 & echo $! > '{tmp_path}/pid'; wait")
    with pytest.raises(BadInput, match="no schemas in 1 s"):
        sources.from_binary(hanging, timeout=1)
    try:
        child = psutil.Process(int((tmp_path / "pid").read_text()))
        assert child.status() == psutil.STATUS_ZOMBIE or child.wait(10) is None
    except psutil.NoSuchProcess:
        pass
