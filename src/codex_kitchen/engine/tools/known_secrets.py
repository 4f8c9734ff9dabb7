"""The secrets that a pipeline could come across."""

from codex_kitchen import redaction
from codex_kitchen.engine.tools.interface import PipelineContext
from codex_kitchen.engine.tools.secret_sources import Places


def known_secrets(call: PipelineContext) -> redaction.Secrets:
    places = Places(
        project=call.rehearsal.real_project if call.rehearsal else call.project,
        source_dir=call.inputs.get("source_dir", ""),
        copied=tuple(call.settings.items("workspace.copy")),
        variables=tuple(call.codex_variables.items()),
    )
    return call.secret_sources.secrets(places)
