# Generated from schemas/codex/. Do not edit: run `make generate`.
# ruff: noqa: F403

from codex_contracts.protocol._account import *
from codex_contracts.protocol._command import *
from codex_contracts.protocol._common import *
from codex_contracts.protocol._core import *
from codex_contracts.protocol._external_agent_config import *
from codex_contracts.protocol._fs import *
from codex_contracts.protocol._fuzzy_file_search import *
from codex_contracts.protocol._item import *
from codex_contracts.protocol._jsonrpc import *
from codex_contracts.protocol._mcp_server import *
from codex_contracts.protocol._messages import *
from codex_contracts.protocol._misc import *
from codex_contracts.protocol._model_provider import *
from codex_contracts.protocol._plugin import *
from codex_contracts.protocol._process import *
from codex_contracts.protocol._project import *
from codex_contracts.protocol._remote_control import *
from codex_contracts.protocol._runtime import ProtocolModel as ProtocolModel
from codex_contracts.protocol._session import *
from codex_contracts.protocol._shared_command_action import *
from codex_contracts.protocol._shared_config_layer_metadata import *
from codex_contracts.protocol._shared_function_call_output_body import *
from codex_contracts.protocol._shared_gateway_oauth_login_params import *
from codex_contracts.protocol._shared_mcp_elicitation_titled_multi_select_enum_schema import *
from codex_contracts.protocol._shared_response_item import *
from codex_contracts.protocol._shared_sandbox_policy import *
from codex_contracts.protocol._shared_thread import *
from codex_contracts.protocol._shared_turn import *
from codex_contracts.protocol._shared_user_input import *
from codex_contracts.protocol._thread import *
from codex_contracts.protocol._turn import *
from codex_contracts.protocol._unlinked import *
from codex_contracts.protocol._user_verification import *
