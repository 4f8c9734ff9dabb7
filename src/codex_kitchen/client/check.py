"""Whether a Codex binary is safe to use, judged by its schemas and by the client itself."""

import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from codex_contracts.methods import CLIENT_METHODS, PIN_HASHES, PINS
from codex_kitchen.client import sandbox_probe
from codex_kitchen.client.codex import AsyncCodex
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.rpc.transport import find_binary
from codex_kitchen.client.safety.quarantine import Quarantine
from codex_kitchen.client.sandbox_probe import SandboxEvidence
from codex_kitchen.client.schema import sources
from codex_kitchen.client.schema.bundle import Bundle
from codex_kitchen.client.schema.diff import diff
from codex_kitchen.client.threads.thread import AsyncThread
from codex_kitchen.errors import BadInput
from codex_kitchen.tasks import in_thread
from codex_kitchen.testing import ScriptedModel

_PROFILE = "kitchen-check"
_PROFILE_CONFIG = f"""\
default_permissions = "{_PROFILE}"
permissions.{_PROFILE}.extends = ":read-only"
"""


@dataclass(frozen=True)
class SchemaEvidence:
    """What the binary's own schema says of one attachment."""

    model_required: bool = False
    effort_present: bool = False
    effort_optional: bool = False
    effort_nullable: bool = False

    @property
    def passed(self) -> bool:
        return all(asdict(self).values())


@dataclass(frozen=True)
class LiveEvidence:
    """What the client made of one real attachment."""

    passed: bool
    effort: Literal["omitted", "null", "present"] | None = None
    # A code alone, since a message may quote the response.
    error: str | None = None


@dataclass(frozen=True)
class Report:
    """Evidence that could not be had is None."""

    version: str | None
    schema_sha256: str | None
    start_schema: SchemaEvidence | None
    resume_schema: SchemaEvidence | None
    fresh: LiveEvidence | None
    resumed: LiveEvidence | None
    sandbox: SandboxEvidence | None
    # From the nearest pin, if the schemas are not those of a pin.
    changes: str | None = None
    # The explanation of a quarantine on the user's state folder.
    quarantine: str | None = None

    @property
    def gate(self) -> Literal["CONTINUE", "STOP"]:
        evidence = self.start_schema, self.resume_schema, self.fresh, self.resumed, self.sandbox
        return "CONTINUE" if all(each and each.passed for each in evidence) else "STOP"

    @property
    def pinned(self) -> bool:
        return self.schema_sha256 in PIN_HASHES.values()

    def to_json(self) -> dict[str, Any]:
        fields = asdict(self)
        return {
            "gate": self.gate,
            "version": self.version,
            "pinned": self.pinned,
            "schema_sha256": self.schema_sha256,
            "raw_schema": {"start": fields["start_schema"], "resume": fields["resume_schema"]},
            "production_validation": {"fresh": fields["fresh"], "resumed": fields["resumed"]},
            "sandbox": fields["sandbox"],
            "remedy": self.sandbox.remedy if self.sandbox else None,
            "changes": self.changes,
            # Its explanation may name a model.
            "quarantined": self.quarantine is not None,
        }


async def check(binary: str | os.PathLike[str] | None = None, *, timeout: float = 30) -> Report:
    """Needs no account, and touches neither the user's Codex home nor their quarantine."""
    program = find_binary(binary, os.environ)
    quarantine = Quarantine().in_force()
    version, fresh, resumed, sandbox = await _live(program, timeout)
    try:
        bundle = await in_thread(lambda: sources.from_binary(program, timeout=timeout))
    except BadInput:
        return Report(version, None, None, None, fresh, resumed, sandbox, None, quarantine)
    start, resume = (
        schema_evidence(bundle.definitions, str(CLIENT_METHODS[method].response))
        for method in ("thread/start", "thread/resume")
    )
    report = Report(
        version, bundle.sha256, start, resume, fresh, resumed, sandbox, None, quarantine
    )
    return report if report.pinned else replace(report, changes=_changes(bundle, version))


def schema_evidence(definitions: Mapping[str, Any], response: str) -> SchemaEvidence:
    def allows_null(schema: Any) -> bool:
        if not isinstance(schema, dict):
            return schema is True
        if "$ref" in schema:
            return allows_null(definitions[schema["$ref"].rpartition("/")[2]])
        options = [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
        return "null" in schema.get("type", ()) or any(map(allows_null, options))

    schema = definitions.get(response, {})
    required, fields = schema.get("required", ()), schema.get("properties", {})
    present = "reasoningEffort" in fields
    return SchemaEvidence(
        model_required="model" in required,
        effort_present=present,
        effort_optional=present and "reasoningEffort" not in required,
        effort_nullable=allows_null(fields.get("reasoningEffort")),
    )


async def _live(
    binary: str, timeout: float
) -> tuple[str | None, LiveEvidence | None, LiveEvidence | None, SandboxEvidence | None]:
    version = fresh = None
    with (
        tempfile.TemporaryDirectory(prefix="codex-kitchen-check-") as scratch,
        ScriptedModel() as model,
    ):
        home = str(model.write_codex_home(Path(scratch, "home"), _PROFILE_CONFIG))
        sandbox_probe.save_rule(Path(home))
        (work := Path(scratch, "work")).mkdir()
        env = {"CODEX_HOME": home, "CODEX_SQLITE_HOME": home}
        env |= dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1")

        def client() -> AsyncCodex:
            state = Path(scratch, "state")
            return AsyncCodex(binary, env=env, state_folder=state, request_timeout=timeout)

        try:
            async with client() as codex:
                version = await codex.version()
                thread = await codex.start_thread(cwd=work, permissions=_PROFILE)
                fresh = _passed(thread)
                # A thread with no turn cannot be resumed.
                await thread.run("Say that you are there.", timeout=timeout)
            # In a new process, as after a restart.
            async with client() as codex:
                thread = await codex.resume_thread(thread.id, cwd=work, permissions=_PROFILE)
                sandbox = await sandbox_probe.probe(codex, model, work, timeout)
                return version, fresh, _passed(thread), sandbox
        except CodexError as error:
            failed = LiveEvidence(False, error=error.code)
            return (version, fresh, failed, None) if fresh else (version, failed, None, None)


def _passed(thread: AsyncThread) -> LiveEvidence:
    if "reasoning_effort" not in thread.attachment.model_fields_set:
        return LiveEvidence(True, "omitted")
    return LiveEvidence(True, "null" if thread.attachment.reasoning_effort is None else "present")


def _changes(bundle: Bundle, version: str | None) -> str:
    def numbers(text: str) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", text)]

    pins = sorted(PINS, key=numbers)
    older = [pin for pin in pins if numbers(pin) <= numbers(version or pins[-1])]
    nearest = sources.pinned(older[-1] if older else pins[0])
    return diff(nearest, replace(bundle, source=version or "this Codex")).summary()
