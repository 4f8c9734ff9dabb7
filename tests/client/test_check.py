import asyncio
import copy
from dataclasses import replace
from pathlib import Path

import pytest

from codex_kitchen.client.check import LiveEvidence, Report, SchemaEvidence, check, schema_evidence
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.client.sandbox_probe import SandboxEvidence
from codex_kitchen.client.schema.sources import pinned
from tests import releases
from tests.bundles import program
from tests.client.support import own_processes

GOOD = SchemaEvidence(True, True, True, True)
LIVE = LiveEvidence(True, "null")
HOLDS = SandboxEvidence(True, True, True)


def rewriting(tmp_path, substitution):
    """Real Codex, with what it says changed."""
    script = f"""{releases.binary(releases.OLDEST)} "$@" | perl -pe '$| = 1; {substitution}'"""
    return program(tmp_path / "codex", script)


def test_a_pinned_release_may_continue_and_nothing_of_the_users_is_touched(release, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(home := Path.home() / "codex"))
    report = asyncio.run(check())
    assert (report.gate, report.version, report.pinned) == ("CONTINUE", release, True)
    assert report.fresh == report.resumed == LIVE
    assert report.sandbox == HOLDS
    assert not home.exists()
    assert own_processes() == []


def test_an_omitted_effort_passes_and_a_resume_that_the_client_refuses_stops(tmp_path):
    omit = 's/"reasoningEffort":null,//g'
    widen = 's/"approvalPolicy":"never"/"approvalPolicy":"untrusted"/ if /initialTurnsPage/'
    report = asyncio.run(check(rewriting(tmp_path, f"{omit}; {widen}")))
    assert (report.start_schema, report.resume_schema) == (GOOD, GOOD)
    assert report.fresh == LiveEvidence(True, "omitted")
    assert report.resumed == LiveEvidence(False, error="CODEX_THREAD_POLICY_MISMATCH")
    assert report.gate == "STOP"
    assert Quarantine().in_force() is None


def test_a_fresh_attachment_that_the_client_refuses_stops(tmp_path):
    empty = 's/"reasoningEffort":null/"reasoningEffort":""/g'
    report = asyncio.run(check(rewriting(tmp_path, empty)))
    assert (report.fresh.error, report.resumed) == ("CODEX_PROTOCOL_ERROR", None)
    assert report.gate == "STOP"


@pytest.mark.parametrize(
    ("lost", "evidence", "remedy"),
    [
        ('s/"deny"/"read"/', SandboxEvidence(True, False, True), "saved rule"),
        (
            's/network_proxy":true/network_proxy":false/',
            SandboxEvidence(True, True, False),
            "proxy",
        ),
    ],
    ids=["the denial", "the proxy"],
)
def test_a_codex_that_ignores_part_of_the_profile_stops(release, tmp_path, lost, evidence, remedy):
    script = f"""perl -pe '$| = 1; {lost}' | {releases.binary(release)} "$@" """
    only_as_server = f'[ "$2" ] && exec {releases.binary(release)} "$@"\n{script}'
    report = asyncio.run(check(program(tmp_path / "codex", only_as_server)))
    assert (report.gate, report.sandbox) == ("STOP", evidence)
    assert remedy in report.to_json()["remedy"]


@pytest.fixture(scope="module")
def definitions():
    return pinned(releases.NEWEST).definitions


FLAWS = {
    "model_required": lambda schema: schema["required"].remove("model"),
    "effort_optional": lambda schema: schema["required"].append("reasoningEffort"),
    "effort_nullable": lambda schema: schema["properties"]["reasoningEffort"]["anyOf"].pop(),
    "effort_present": lambda schema: schema["properties"].pop("reasoningEffort"),
}


@pytest.mark.parametrize("flaw", FLAWS)
@pytest.mark.parametrize("response", ["ThreadStartResponse", "ThreadResumeResponse"])
def test_a_flawed_schema_fails(definitions, response, flaw):
    assert schema_evidence(definitions, response) == GOOD
    FLAWS[flaw](schema := copy.deepcopy(definitions[response]))
    evidence = schema_evidence(definitions | {response: schema}, response)
    assert not getattr(evidence, flaw)
    assert not evidence.passed


@pytest.mark.parametrize("field", ["start_schema", "resume_schema", "fresh", "resumed", "sandbox"])
def test_any_evidence_that_is_false_or_missing_stops(field):
    report = Report("1", "hash", GOOD, GOOD, LIVE, LIVE, HOLDS)
    assert report.gate == "CONTINUE"
    false = replace(GOOD, effort_nullable=False) if "schema" in field else LiveEvidence(False)
    false = replace(HOLDS, proxy_in_force=False) if field == "sandbox" else false
    for evidence in (false, None):
        assert replace(report, **{field: evidence}).gate == "STOP"
