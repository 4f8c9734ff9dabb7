# Generated from schemas/codex/. Do not edit: run `make generate`.

from codex_contracts.protocol._runtime import ProtocolModel
from codex_contracts.protocol._values import NetworkPolicyRuleAction


class NetworkPolicyAmendment(ProtocolModel):
    action: NetworkPolicyRuleAction
    host: str
