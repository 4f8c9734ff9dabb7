"""What the generated package is like to use."""

import ast
import asyncio
import re
import subprocess
import sys

import pytest
from pydantic import RootModel, ValidationError

from codex_contracts import api, methods
from codex_contracts import protocol as p
from tests.contracts.instances import definitions
from tests.releases import PINS, ROOT

TABLES = {
    "ClientRequest": methods.CLIENT_METHODS,
    "ClientNotification": methods.CLIENT_NOTIFICATIONS,
    "ServerRequest": methods.SERVER_REQUESTS,
    "ServerNotification": methods.NOTIFICATIONS,
}


def test_no_name_is_numbered_and_no_model_wraps_a_root():
    upstream = {name for pin in PINS for name in definitions(pin)}
    assert upstream <= set(dir(p))
    assert [name for name in dir(p) if name[-1].isdigit() and name not in upstream] == []
    for model in (m for name in dir(p) if isinstance(m := getattr(p, name), type)):
        assert not issubclass(model, RootModel)
        for field in getattr(model, "model_fields", ()):
            assert re.fullmatch("[a-z][a-z0-9_]*", field), model


def test_a_misspelt_name_is_an_import_error():
    with pytest.raises(ImportError):
        from codex_contracts.protocol import ThreadStartRespons  # noqa: F401


def test_keywords_are_snake_case_and_tags_are_always_sent():
    params = p.TurnStartParams(thread_id="t", input=[p.UserInputText(text="Hi")])
    assert params.to_wire() == {"threadId": "t", "input": [{"type": "text", "text": "Hi"}]}


def test_a_tag_is_still_required_on_the_wire():
    with pytest.raises(ValidationError, match="type"):
        p.UserInputText.model_validate({"text": "Hi"})


def test_omitted_and_null_stay_distinct():
    assert p.ThreadStartParams().to_wire() == {}
    assert p.ThreadStartParams(service_tier=None).to_wire() == {"serviceTier": None}


def test_none_omits_a_field_that_cannot_be_null():
    assert p.ThreadReadParams(thread_id="t", include_turns=None).to_wire() == {"threadId": "t"}
    with pytest.raises(ValidationError, match="includeTurns"):
        p.ThreadReadParams.model_validate({"threadId": "t", "includeTurns": None})


def test_a_misspelt_keyword_is_refused_but_a_later_field_can_be_sent():
    with pytest.raises(TypeError, match="no field sandbx"):
        p.ThreadStartParams(sandbx="read-only")
    assert p.ThreadStartParams.model_validate({"later": 1}).to_wire() == {"later": 1}


def test_an_image_needs_a_url_or_a_file():
    assert p.UserInputImage(file_id="f").to_wire() == {"type": "image", "fileId": "f"}
    with pytest.raises(ValidationError, match="file_id or url is required"):
        p.UserInputImage()


def test_a_field_is_required_only_if_every_pin_requires_it():
    assert "projectId" in definitions("0.177.4")["Thread"]["required"]
    assert not p.Thread.model_fields["project_id"].is_required()
    assert p.Thread.model_fields["id"].is_required()


def test_what_one_pin_lacks_is_marked():
    assert "Only in Codex 0.145.0." in p.ThreadRollbackParams.__doc__
    assert "Only in Codex 0.145.0." in api.Api.thread_rollback.__doc__
    # The older pin has this one under another name.
    assert "Only in" not in (p.DynamicToolCallContentItems.__doc__ or "")


@pytest.mark.parametrize(
    ("extra", "variant"),
    [
        ({}, "String"),
        ({"enum": ["a"]}, "UntitledSingleSelectEnum"),
        ({"oneOf": [{"const": "a", "title": "A"}]}, "TitledSingleSelectEnum"),
        ({"enum": ["a"], "enumNames": ["A"]}, "LegacyTitledEnum"),
    ],
)
def test_variants_that_share_a_tag_are_told_apart(extra, variant):
    form = {"type": "object", "properties": {"a": {"type": "string", **extra}}}
    field = p.McpElicitationSchema.model_validate(form).properties["a"]
    assert type(field).__name__ == f"McpElicitation{variant}Schema"


@pytest.mark.parametrize("message", TABLES)
def test_the_tables_list_each_pins_methods_with_their_types(message):
    for pin in PINS:
        listed = {v["properties"]["method"]["enum"][0] for v in definitions(pin)[message]["oneOf"]}
        assert {name for name, method in TABLES[message].items() if pin in method.pins} == listed
    for name, method in TABLES[message].items():
        assert getattr(p, method.envelope).model_fields["method"].annotation.__args__ == (name,)
        assert {method.params, method.response} <= {None, *dir(p)}


class Echo(api.Api):
    def _call(self, *call):
        return call


class AsyncEcho(api.AsyncApi):
    async def _call(self, *call):
        return call


def test_every_client_method_can_be_called_both_ways():
    async def call_all():
        called = set()
        for name in (name for name in vars(api.Api) if not name.startswith("_")):
            takes_params = "params" in getattr(api.Api, name).__annotations__
            given = ["the params"] * takes_params
            method, params, timeout = call = getattr(Echo(), name)(*given, timeout=3)
            assert await getattr(AsyncEcho(), name)(*given, timeout=3) == call
            assert name.replace("_", "") == re.sub("[/_]", "", method).lower()
            assert bool(params) == bool(methods.CLIENT_METHODS[method].params)
            assert timeout == 3
            called.add(method)
        return called

    assert asyncio.run(call_all()) == set(methods.CLIENT_METHODS)


def test_every_server_request_has_a_handler_key():
    assert set(methods.HANDLER_KEYS) == set(methods.SERVER_REQUESTS)
    assert set(methods.HANDLER_KEYS.values()) == api.Handlers.__optional_keys__


def evaluated(statement, expression):
    code = f"import sys; {statement}; print({expression})"
    return ast.literal_eval(subprocess.check_output([sys.executable, "-c", code], text=True))


def test_the_table_and_the_api_load_no_models():
    imports = "from codex_contracts import api, methods, protocol"
    assert not evaluated(imports, "'pydantic' in sys.modules")


def test_a_turn_loads_a_fraction_of_the_models():
    imports = "from codex_contracts.protocol import ProtocolModel, ServerNotificationTurnCompleted"
    assert evaluated(imports, "len(ProtocolModel.__subclasses__())") < len(dir(p)) / 7


def test_the_example_in_the_docs_runs():
    [example] = re.findall(
        "(?s)```python\n(.*?)```", (ROOT / "docs/upgrading-codex.md").read_text()
    )
    exec(example, {})
