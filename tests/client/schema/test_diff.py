import pytest

from codex_kitchen.client.schema.bundle import parse
from codex_kitchen.client.schema.diff import diff
from codex_kitchen.client.schema.sources import pinned
from tests.bundles import INTEGER, NULL, STRING, bundle, enum, messages, record, ref, tagged


def between(old, new):
    return diff(parse(bundle(**old), "old"), parse(bundle(**new), "new"))


def holding(schema):
    return record("a", a=schema)


def either(*keys):
    return record(id=STRING) | {"anyOf": [record(key, **{key: STRING}) for key in keys]}


# Old, new, whether it breaks a client that sends it, and whether one that receives it.
CHANGES = {
    "optional field added": (record(), record(a=STRING), False, False),
    "required field added": (record(), holding(STRING), True, False),
    "optional field removed": (record(a=STRING), record(), True, False),
    "required field removed": (holding(STRING), record(), True, True),
    "now required": (record(a=STRING), holding(STRING), True, False),
    "now optional": (holding(STRING), record(a=STRING), False, True),
    "another default": (
        record(a=STRING | {"default": "x"}),
        record(a=STRING | {"default": "y"}),
        True,
        True,
    ),
    "one of two fields": (record("a", a=STRING, id=STRING), either("a", "b"), False, True),
    "one of fewer fields": (either("a", "b", "c"), either("a", "b"), True, False),
} | {
    name: (holding(old), holding(new), sent, received)
    for name, (old, new, sent, received) in {
        "now nullable": (STRING, {"type": ["string", "null"]}, False, True),
        "never null": ({"anyOf": [STRING, NULL]}, STRING, True, False),
        "another type": (STRING, INTEGER, True, True),
        "wider number": (INTEGER, {"type": "number"}, False, True),
        "higher minimum": (INTEGER | {"minimum": 0}, INTEGER | {"minimum": 1}, True, False),
        "anything": (STRING, True, False, True),
        "value added": (enum("x"), enum("x", "y"), False, False),
        "value removed": (enum("x", "y"), enum("x"), True, False),
        "enum opened": (enum("x"), STRING, False, False),
        "enum closed": (STRING, enum("x"), True, False),
        "enum gains an object": (enum("x"), {"oneOf": [enum("x"), holding(STRING)]}, False, True),
        "variant added": (tagged("x"), tagged("x", "y"), False, False),
        "variant removed": (tagged("x", "y"), tagged("x"), True, False),
        "in a variant": (tagged("x", "y", b=STRING), tagged("x", "y", b=INTEGER), True, True),
        "object gains a twin": (
            holding(STRING),
            {"anyOf": [holding(STRING), record("b", b=STRING)]},
            False,
            True,
        ),
        "in an array": (
            {"type": "array", "items": holding(STRING)},
            {"type": "array", "items": record(a=STRING)},
            False,
            True,
        ),
        "in a map": (
            {"type": "object", "additionalProperties": STRING},
            {"type": "object", "additionalProperties": INTEGER},
            True,
            True,
        ),
    }.items()
}


@pytest.mark.parametrize("change", CHANGES)
def test_what_breaks_depends_on_who_sends_it(change):
    old, new, when_sent, when_received = CHANGES[change]
    for names, direction, breaks in (
        (("RunParams", "AskResponse", "Ready"), "sent", when_sent),
        (("RunResponse", "AskParams", "Done"), "received", when_received),
    ):
        for name in names:
            found = between({name: old}, {name: new})
            assert {each.direction for each in found.changes} == {direction}
            assert bool(found.breaking) == breaks, (name, found.to_text())


def test_a_removed_method_breaks_and_an_added_one_does_not():
    found = between({}, {"ClientRequest": messages({"job/start": "RunParams"})})
    assert list(map(str, found.breaking)) == ["job/run was removed as a method"]
    assert list(map(str, found.compatible)) == ["job/start was added as a method"]


def test_a_response_type_that_is_gone_breaks():
    assert list(map(str, between({}, {"RunResponse": None}).breaking)) == [
        "job/run is no longer answered by RunResponse"
    ]


@pytest.mark.parametrize(
    "respelt",
    [
        {"Done": holding({"anyOf": [NULL, enum("y"), enum("x")]}) | {"description": "New words"}},
        {"Done": holding(ref("Named")), "Named": {"anyOf": [enum("x", "y"), NULL]}},
        {"Done": {"allOf": [ref("Moved")]}, "Moved": holding({"anyOf": [enum("x", "y"), NULL]})},
    ],
)
def test_another_spelling_is_no_change(respelt):
    old = {"Done": holding({"anyOf": [enum("x", "y"), NULL]})}
    assert between(old, respelt).summary() == "No changes from old to new."


def test_a_shared_type_is_reported_once_with_its_methods():
    users = {"Done": holding(ref("Job")), "RunResponse": holding(ref("Job"))}
    found = between(
        users | {"Job": record("id", id=STRING, parent=ref("Job"))},
        users | {"Job": record(id=STRING, parent=ref("Job"))},
    )
    [change] = found.changes
    assert (change.where, change.methods) == ("Job.id", ("job/done", "job/run"))
    assert found.touching(["job/done"]).changes == (change,)
    assert found.touching(["job/ask"]).changes == ()
    assert found.summary() == (
        "1 breaking and no compatible changes from old to new: Job.id is no longer guaranteed."
    )


def test_the_real_pins():
    old, new = pinned("0.145.0"), pinned("0.177.4")
    forward = diff(old, new)
    assert {change.where for change in forward.breaking} == {
        "currentTime/read",
        "thread/rollback",
        "ModelProviderCapabilitiesReadResponse.namespaceTools",
        "ReviewDelivery",
        "ThreadItem(type=imageGeneration).result",
        "ThreadRealtimeStartParams.voice",
        "UserInput(type=audio).url",
        "UserInput(type=image).url",
    }
    assert "Thread.projectId was added" in map(str, forward.compatible)
    assert "Thread.projectId was removed" in map(str, diff(new, old).breaking)
    assert diff(new, pinned("0.177.4")).changes == ()
