# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import ProtocolModel


class W3cTraceContext(ProtocolModel):
    traceparent: str | None = None
    tracestate: str | None = None
