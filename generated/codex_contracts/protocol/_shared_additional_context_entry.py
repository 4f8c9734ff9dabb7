# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import ProtocolModel
from codex_contracts.protocol._values import AdditionalContextKind


class AdditionalContextEntry(ProtocolModel):
    kind: AdditionalContextKind
    name: str | None = None
    """Optional name for untrusted context, used to label its tool output.

    Only in Codex 0.177.4."""
    value: str
