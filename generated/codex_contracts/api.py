# Generated from schemas/codex/. Do not edit: run `make generate`.
"""A typed way to call every client method, and to answer every server request."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypedDict, cast

if TYPE_CHECKING:
    from codex_contracts import protocol as p


class Handlers(TypedDict, total=False):
    """What answers each request from Codex."""

    account_chatgpt_auth_tokens_refresh: Callable[
        [p.ChatgptAuthTokensRefreshParams],
        p.ChatgptAuthTokensRefreshResponse | Awaitable[p.ChatgptAuthTokensRefreshResponse],
    ]
    """`account/chatgptAuthTokens/refresh`."""
    apply_patch_approval: Callable[
        [p.ApplyPatchApprovalParams],
        p.ApplyPatchApprovalResponse | Awaitable[p.ApplyPatchApprovalResponse],
    ]
    """`applyPatchApproval`. DEPRECATED APIs below Request to approve a patch. This request is used for Turns started via the legacy APIs (i.e. SendUserTurn, SendUserMessage)."""
    attestation_generate: Callable[
        [p.AttestationGenerateParams],
        p.AttestationGenerateResponse | Awaitable[p.AttestationGenerateResponse],
    ]
    """`attestation/generate`. Generate a fresh upstream attestation result on demand."""
    current_time_read: Callable[
        [p.CurrentTimeReadParams], p.CurrentTimeReadResponse | Awaitable[p.CurrentTimeReadResponse]
    ]
    """`currentTime/read`. Read the current time from an external clock owned by the client.

    Only in Codex 0.145.0."""
    exec_command_approval: Callable[
        [p.ExecCommandApprovalParams],
        p.ExecCommandApprovalResponse | Awaitable[p.ExecCommandApprovalResponse],
    ]
    """`execCommandApproval`. Request to exec a command. This request is used for Turns started via the legacy APIs (i.e. SendUserTurn, SendUserMessage)."""
    item_command_execution_request_approval: Callable[
        [p.CommandExecutionRequestApprovalParams],
        p.CommandExecutionRequestApprovalResponse
        | Awaitable[p.CommandExecutionRequestApprovalResponse],
    ]
    """`item/commandExecution/requestApproval`. NEW APIs Sent when approval is requested for a specific command execution. This request is used for Turns started via turn/start."""
    item_file_change_request_approval: Callable[
        [p.FileChangeRequestApprovalParams],
        p.FileChangeRequestApprovalResponse | Awaitable[p.FileChangeRequestApprovalResponse],
    ]
    """`item/fileChange/requestApproval`. Sent when approval is requested for a specific file change. This request is used for Turns started via turn/start."""
    item_permissions_request_approval: Callable[
        [p.PermissionsRequestApprovalParams],
        p.PermissionsRequestApprovalResponse | Awaitable[p.PermissionsRequestApprovalResponse],
    ]
    """`item/permissions/requestApproval`. Request approval for additional permissions from the user."""
    item_tool_call: Callable[
        [p.DynamicToolCallParams], p.DynamicToolCallResponse | Awaitable[p.DynamicToolCallResponse]
    ]
    """`item/tool/call`. Execute a dynamic tool call on the client."""
    item_tool_request_user_input: Callable[
        [p.ToolRequestUserInputParams],
        p.ToolRequestUserInputResponse | Awaitable[p.ToolRequestUserInputResponse],
    ]
    """`item/tool/requestUserInput`. EXPERIMENTAL - Request input from the user for a tool call."""
    mcp_server_elicitation_request: Callable[
        [p.McpServerElicitationRequestParams],
        p.McpServerElicitationRequestResponse | Awaitable[p.McpServerElicitationRequestResponse],
    ]
    """`mcpServer/elicitation/request`. Request input for an MCP server elicitation."""


class Api(ABC):
    """One method for each request that Codex accepts."""

    @abstractmethod
    def _call(self, method: str, params: p.ProtocolModel | None, timeout: float | None) -> Any:
        """Send a request, and return its response as the type that `CLIENT_METHODS` names."""

    def account_bedrock_check_gov_cloud_requirements(
        self, params: p.BedrockCheckGovCloudRequirementsParams, *, timeout: float | None = None
    ) -> p.BedrockCheckGovCloudRequirementsResponse:
        """`account/bedrock/checkGovCloudRequirements`. Only in Codex 0.177.4."""
        return cast(
            "p.BedrockCheckGovCloudRequirementsResponse",
            self._call("account/bedrock/checkGovCloudRequirements", params, timeout),
        )

    def account_bedrock_discover(
        self, params: p.BedrockDiscoverParams, *, timeout: float | None = None
    ) -> p.BedrockDiscoverResponse:
        """`account/bedrock/discover`. Only in Codex 0.177.4."""
        return cast(
            "p.BedrockDiscoverResponse", self._call("account/bedrock/discover", params, timeout)
        )

    def account_bedrock_setup(
        self, params: p.BedrockSetupParams, *, timeout: float | None = None
    ) -> p.BedrockSetupResponse:
        """`account/bedrock/setup`. Only in Codex 0.177.4."""
        return cast("p.BedrockSetupResponse", self._call("account/bedrock/setup", params, timeout))

    def account_gateway_oauth_cancel(
        self, *, timeout: float | None = None
    ) -> p.GatewayOAuthCancelResponse:
        """`account/gatewayOAuth/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.GatewayOAuthCancelResponse", self._call("account/gatewayOAuth/cancel", None, timeout)
        )

    def account_gateway_oauth_login(
        self, params: p.GatewayOAuthLoginParams | None = None, *, timeout: float | None = None
    ) -> p.GatewayOAuthLoginResponse:
        """`account/gatewayOAuth/login`. Only in Codex 0.177.4."""
        return cast(
            "p.GatewayOAuthLoginResponse", self._call("account/gatewayOAuth/login", params, timeout)
        )

    def account_gateway_oauth_read(
        self, params: p.GatewayOAuthReadParams | None = None, *, timeout: float | None = None
    ) -> p.GatewayOAuthReadResponse:
        """`account/gatewayOAuth/read`. Only in Codex 0.177.4."""
        return cast(
            "p.GatewayOAuthReadResponse", self._call("account/gatewayOAuth/read", params, timeout)
        )

    def account_gcp_setup(
        self, params: p.GcpSetupParams, *, timeout: float | None = None
    ) -> p.GcpSetupResponse:
        """`account/gcp/setup`. Only in Codex 0.177.4."""
        return cast("p.GcpSetupResponse", self._call("account/gcp/setup", params, timeout))

    def account_login_cancel(
        self, params: p.CancelLoginAccountParams, *, timeout: float | None = None
    ) -> p.CancelLoginAccountResponse:
        """`account/login/cancel`."""
        return cast(
            "p.CancelLoginAccountResponse", self._call("account/login/cancel", params, timeout)
        )

    def account_login_start(
        self, params: p.LoginAccountParams, *, timeout: float | None = None
    ) -> p.LoginAccountResponse:
        """`account/login/start`."""
        return cast("p.LoginAccountResponse", self._call("account/login/start", params, timeout))

    def account_logout(self, *, timeout: float | None = None) -> p.LogoutAccountResponse:
        """`account/logout`."""
        return cast("p.LogoutAccountResponse", self._call("account/logout", None, timeout))

    def account_rate_limit_reset_credit_consume(
        self, params: p.ConsumeAccountRateLimitResetCreditParams, *, timeout: float | None = None
    ) -> p.ConsumeAccountRateLimitResetCreditResponse:
        """`account/rateLimitResetCredit/consume`."""
        return cast(
            "p.ConsumeAccountRateLimitResetCreditResponse",
            self._call("account/rateLimitResetCredit/consume", params, timeout),
        )

    def account_rate_limits_read(
        self, params: p.GetAccountRateLimitsParams | None = None, *, timeout: float | None = None
    ) -> p.GetAccountRateLimitsResponse:
        """`account/rateLimits/read`."""
        return cast(
            "p.GetAccountRateLimitsResponse", self._call("account/rateLimits/read", params, timeout)
        )

    def account_read(
        self, params: p.GetAccountParams, *, timeout: float | None = None
    ) -> p.GetAccountResponse:
        """`account/read`."""
        return cast("p.GetAccountResponse", self._call("account/read", params, timeout))

    def account_security_setup_read(
        self, *, timeout: float | None = None
    ) -> p.GetAccountSecuritySetupResponse:
        """`account/securitySetup/read`. Only in Codex 0.177.4."""
        return cast(
            "p.GetAccountSecuritySetupResponse",
            self._call("account/securitySetup/read", None, timeout),
        )

    def account_send_add_credits_nudge_email(
        self, params: p.SendAddCreditsNudgeEmailParams, *, timeout: float | None = None
    ) -> p.SendAddCreditsNudgeEmailResponse:
        """`account/sendAddCreditsNudgeEmail`."""
        return cast(
            "p.SendAddCreditsNudgeEmailResponse",
            self._call("account/sendAddCreditsNudgeEmail", params, timeout),
        )

    def account_usage_read(
        self, params: p.GetAccountTokenUsageParams | None = None, *, timeout: float | None = None
    ) -> p.GetAccountTokenUsageResponse:
        """`account/usage/read`."""
        return cast(
            "p.GetAccountTokenUsageResponse", self._call("account/usage/read", params, timeout)
        )

    def account_voice_settings_read(
        self,
        params: p.AccountVoiceSettingsReadParams | None = None,
        *,
        timeout: float | None = None,
    ) -> p.AccountVoiceSettingsReadResponse:
        """`account/voiceSettings/read`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountVoiceSettingsReadResponse",
            self._call("account/voiceSettings/read", params, timeout),
        )

    def account_voice_settings_write(
        self, params: p.AccountVoiceSettingsWriteParams, *, timeout: float | None = None
    ) -> p.AccountVoiceSettingsWriteResponse:
        """`account/voiceSettings/write`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountVoiceSettingsWriteResponse",
            self._call("account/voiceSettings/write", params, timeout),
        )

    def account_workspace_messages_read(
        self, *, timeout: float | None = None
    ) -> p.GetWorkspaceMessagesResponse:
        """`account/workspaceMessages/read`."""
        return cast(
            "p.GetWorkspaceMessagesResponse",
            self._call("account/workspaceMessages/read", None, timeout),
        )

    def account_session_list(
        self, params: p.AccountSessionsListParams, *, timeout: float | None = None
    ) -> p.AccountSessionsResponse:
        """`accountSession/list`. Only in Codex 0.177.4."""
        return cast("p.AccountSessionsResponse", self._call("accountSession/list", params, timeout))

    def account_session_switch(
        self, params: p.AccountSessionsSwitchParams, *, timeout: float | None = None
    ) -> p.AccountSessionsSwitchResponse:
        """`accountSession/switch`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountSessionsSwitchResponse", self._call("accountSession/switch", params, timeout)
        )

    def app_installed(
        self, params: p.AppsInstalledParams, *, timeout: float | None = None
    ) -> p.AppsInstalledResponse:
        """`app/installed`."""
        return cast("p.AppsInstalledResponse", self._call("app/installed", params, timeout))

    def app_list(
        self, params: p.AppsListParams, *, timeout: float | None = None
    ) -> p.AppsListResponse:
        """`app/list`."""
        return cast("p.AppsListResponse", self._call("app/list", params, timeout))

    def app_read(
        self, params: p.AppsReadParams, *, timeout: float | None = None
    ) -> p.AppsReadResponse:
        """`app/read`."""
        return cast("p.AppsReadResponse", self._call("app/read", params, timeout))

    def collaboration_mode_list(
        self, params: p.CollaborationModeListParams, *, timeout: float | None = None
    ) -> p.CollaborationModeListResponse:
        """`collaborationMode/list`. Lists collaboration mode presets."""
        return cast(
            "p.CollaborationModeListResponse", self._call("collaborationMode/list", params, timeout)
        )

    def command_exec(
        self, params: p.CommandExecParams, *, timeout: float | None = None
    ) -> p.CommandExecResponse:
        """`command/exec`. Execute a standalone command (argv vector) under the server's sandbox."""
        return cast("p.CommandExecResponse", self._call("command/exec", params, timeout))

    def command_exec_resize(
        self, params: p.CommandExecResizeParams, *, timeout: float | None = None
    ) -> p.CommandExecResizeResponse:
        """`command/exec/resize`. Resize a running PTY-backed `command/exec` session by client-supplied `processId`."""
        return cast(
            "p.CommandExecResizeResponse", self._call("command/exec/resize", params, timeout)
        )

    def command_exec_terminate(
        self, params: p.CommandExecTerminateParams, *, timeout: float | None = None
    ) -> p.CommandExecTerminateResponse:
        """`command/exec/terminate`. Terminate a running `command/exec` session by client-supplied `processId`."""
        return cast(
            "p.CommandExecTerminateResponse", self._call("command/exec/terminate", params, timeout)
        )

    def command_exec_write(
        self, params: p.CommandExecWriteParams, *, timeout: float | None = None
    ) -> p.CommandExecWriteResponse:
        """`command/exec/write`. Write stdin bytes to a running `command/exec` session or close stdin."""
        return cast("p.CommandExecWriteResponse", self._call("command/exec/write", params, timeout))

    def config_batch_write(
        self, params: p.ConfigBatchWriteParams, *, timeout: float | None = None
    ) -> p.ConfigWriteResponse:
        """`config/batchWrite`."""
        return cast("p.ConfigWriteResponse", self._call("config/batchWrite", params, timeout))

    def config_mcp_server_reload(
        self, *, timeout: float | None = None
    ) -> p.McpServerRefreshResponse:
        """`config/mcpServer/reload`."""
        return cast(
            "p.McpServerRefreshResponse", self._call("config/mcpServer/reload", None, timeout)
        )

    def config_read(
        self, params: p.ConfigReadParams, *, timeout: float | None = None
    ) -> p.ConfigReadResponse:
        """`config/read`."""
        return cast("p.ConfigReadResponse", self._call("config/read", params, timeout))

    def config_value_write(
        self, params: p.ConfigValueWriteParams, *, timeout: float | None = None
    ) -> p.ConfigWriteResponse:
        """`config/value/write`."""
        return cast("p.ConfigWriteResponse", self._call("config/value/write", params, timeout))

    def config_requirements_read(
        self, *, timeout: float | None = None
    ) -> p.ConfigRequirementsReadResponse:
        """`configRequirements/read`."""
        return cast(
            "p.ConfigRequirementsReadResponse", self._call("configRequirements/read", None, timeout)
        )

    def environment_add(
        self, params: p.EnvironmentAddParams, *, timeout: float | None = None
    ) -> p.EnvironmentAddResponse:
        """`environment/add`. Adds or replaces a remote environment by id for later selection."""
        return cast("p.EnvironmentAddResponse", self._call("environment/add", params, timeout))

    def environment_info(
        self, params: p.EnvironmentInfoParams, *, timeout: float | None = None
    ) -> p.EnvironmentInfoResponse:
        """`environment/info`. Reads information from a configured execution environment."""
        return cast("p.EnvironmentInfoResponse", self._call("environment/info", params, timeout))

    def environment_status(
        self, params: p.EnvironmentStatusParams, *, timeout: float | None = None
    ) -> p.EnvironmentStatusResponse:
        """`environment/status`. Reads the current status of a configured execution environment."""
        return cast(
            "p.EnvironmentStatusResponse", self._call("environment/status", params, timeout)
        )

    def experimental_feature_enablement_set(
        self, params: p.ExperimentalFeatureEnablementSetParams, *, timeout: float | None = None
    ) -> p.ExperimentalFeatureEnablementSetResponse:
        """`experimentalFeature/enablement/set`."""
        return cast(
            "p.ExperimentalFeatureEnablementSetResponse",
            self._call("experimentalFeature/enablement/set", params, timeout),
        )

    def experimental_feature_list(
        self, params: p.ExperimentalFeatureListParams, *, timeout: float | None = None
    ) -> p.ExperimentalFeatureListResponse:
        """`experimentalFeature/list`."""
        return cast(
            "p.ExperimentalFeatureListResponse",
            self._call("experimentalFeature/list", params, timeout),
        )

    def external_agent_config_detect(
        self, params: p.ExternalAgentConfigDetectParams, *, timeout: float | None = None
    ) -> p.ExternalAgentConfigDetectResponse:
        """`externalAgentConfig/detect`."""
        return cast(
            "p.ExternalAgentConfigDetectResponse",
            self._call("externalAgentConfig/detect", params, timeout),
        )

    def external_agent_config_import(
        self, params: p.ExternalAgentConfigImportParams, *, timeout: float | None = None
    ) -> p.ExternalAgentConfigImportResponse:
        """`externalAgentConfig/import`."""
        return cast(
            "p.ExternalAgentConfigImportResponse",
            self._call("externalAgentConfig/import", params, timeout),
        )

    def external_agent_config_import_read_histories(
        self, *, timeout: float | None = None
    ) -> p.ExternalAgentConfigImportHistoriesReadResponse:
        """`externalAgentConfig/import/readHistories`."""
        return cast(
            "p.ExternalAgentConfigImportHistoriesReadResponse",
            self._call("externalAgentConfig/import/readHistories", None, timeout),
        )

    def external_agent_config_import_record_history(
        self,
        params: p.ExternalAgentConfigImportHistoryRecordParams,
        *,
        timeout: float | None = None,
    ) -> p.ExternalAgentConfigImportHistoryRecordResponse:
        """`externalAgentConfig/import/recordHistory`. Only in Codex 0.177.4."""
        return cast(
            "p.ExternalAgentConfigImportHistoryRecordResponse",
            self._call("externalAgentConfig/import/recordHistory", params, timeout),
        )

    def feedback_save(
        self, params: p.FeedbackSaveParams, *, timeout: float | None = None
    ) -> p.FeedbackSaveResponse:
        """`feedback/save`. Only in Codex 0.177.4."""
        return cast("p.FeedbackSaveResponse", self._call("feedback/save", params, timeout))

    def feedback_upload(
        self, params: p.FeedbackUploadParams, *, timeout: float | None = None
    ) -> p.FeedbackUploadResponse:
        """`feedback/upload`."""
        return cast("p.FeedbackUploadResponse", self._call("feedback/upload", params, timeout))

    def fs_copy(self, params: p.FsCopyParams, *, timeout: float | None = None) -> p.FsCopyResponse:
        """`fs/copy`."""
        return cast("p.FsCopyResponse", self._call("fs/copy", params, timeout))

    def fs_create_directory(
        self, params: p.FsCreateDirectoryParams, *, timeout: float | None = None
    ) -> p.FsCreateDirectoryResponse:
        """`fs/createDirectory`."""
        return cast(
            "p.FsCreateDirectoryResponse", self._call("fs/createDirectory", params, timeout)
        )

    def fs_create_unique_directory(
        self, params: p.FsCreateUniqueDirectoryParams, *, timeout: float | None = None
    ) -> p.FsCreateUniqueDirectoryResponse:
        """`fs/createUniqueDirectory`. Only in Codex 0.177.4."""
        return cast(
            "p.FsCreateUniqueDirectoryResponse",
            self._call("fs/createUniqueDirectory", params, timeout),
        )

    def fs_get_metadata(
        self, params: p.FsGetMetadataParams, *, timeout: float | None = None
    ) -> p.FsGetMetadataResponse:
        """`fs/getMetadata`."""
        return cast("p.FsGetMetadataResponse", self._call("fs/getMetadata", params, timeout))

    def fs_read_directory(
        self, params: p.FsReadDirectoryParams, *, timeout: float | None = None
    ) -> p.FsReadDirectoryResponse:
        """`fs/readDirectory`."""
        return cast("p.FsReadDirectoryResponse", self._call("fs/readDirectory", params, timeout))

    def fs_read_file(
        self, params: p.FsReadFileParams, *, timeout: float | None = None
    ) -> p.FsReadFileResponse:
        """`fs/readFile`."""
        return cast("p.FsReadFileResponse", self._call("fs/readFile", params, timeout))

    def fs_remove(
        self, params: p.FsRemoveParams, *, timeout: float | None = None
    ) -> p.FsRemoveResponse:
        """`fs/remove`."""
        return cast("p.FsRemoveResponse", self._call("fs/remove", params, timeout))

    def fs_unwatch(
        self, params: p.FsUnwatchParams, *, timeout: float | None = None
    ) -> p.FsUnwatchResponse:
        """`fs/unwatch`."""
        return cast("p.FsUnwatchResponse", self._call("fs/unwatch", params, timeout))

    def fs_watch(
        self, params: p.FsWatchParams, *, timeout: float | None = None
    ) -> p.FsWatchResponse:
        """`fs/watch`."""
        return cast("p.FsWatchResponse", self._call("fs/watch", params, timeout))

    def fs_write_file(
        self, params: p.FsWriteFileParams, *, timeout: float | None = None
    ) -> p.FsWriteFileResponse:
        """`fs/writeFile`."""
        return cast("p.FsWriteFileResponse", self._call("fs/writeFile", params, timeout))

    def fuzzy_file_search(
        self, params: p.FuzzyFileSearchParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchResponse:
        """`fuzzyFileSearch`."""
        return cast("p.FuzzyFileSearchResponse", self._call("fuzzyFileSearch", params, timeout))

    def fuzzy_file_search_session_start(
        self, params: p.FuzzyFileSearchSessionStartParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchSessionStartResponse:
        """`fuzzyFileSearch/sessionStart`."""
        return cast(
            "p.FuzzyFileSearchSessionStartResponse",
            self._call("fuzzyFileSearch/sessionStart", params, timeout),
        )

    def fuzzy_file_search_session_stop(
        self, params: p.FuzzyFileSearchSessionStopParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchSessionStopResponse:
        """`fuzzyFileSearch/sessionStop`."""
        return cast(
            "p.FuzzyFileSearchSessionStopResponse",
            self._call("fuzzyFileSearch/sessionStop", params, timeout),
        )

    def fuzzy_file_search_session_update(
        self, params: p.FuzzyFileSearchSessionUpdateParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchSessionUpdateResponse:
        """`fuzzyFileSearch/sessionUpdate`."""
        return cast(
            "p.FuzzyFileSearchSessionUpdateResponse",
            self._call("fuzzyFileSearch/sessionUpdate", params, timeout),
        )

    def hooks_list(
        self, params: p.HooksListParams, *, timeout: float | None = None
    ) -> p.HooksListResponse:
        """`hooks/list`."""
        return cast("p.HooksListResponse", self._call("hooks/list", params, timeout))

    def initialize(
        self, params: p.InitializeParams, *, timeout: float | None = None
    ) -> p.InitializeResponse:
        """`initialize`."""
        return cast("p.InitializeResponse", self._call("initialize", params, timeout))

    def marketplace_add(
        self, params: p.MarketplaceAddParams, *, timeout: float | None = None
    ) -> p.MarketplaceAddResponse:
        """`marketplace/add`."""
        return cast("p.MarketplaceAddResponse", self._call("marketplace/add", params, timeout))

    def marketplace_remove(
        self, params: p.MarketplaceRemoveParams, *, timeout: float | None = None
    ) -> p.MarketplaceRemoveResponse:
        """`marketplace/remove`."""
        return cast(
            "p.MarketplaceRemoveResponse", self._call("marketplace/remove", params, timeout)
        )

    def marketplace_upgrade(
        self, params: p.MarketplaceUpgradeParams, *, timeout: float | None = None
    ) -> p.MarketplaceUpgradeResponse:
        """`marketplace/upgrade`."""
        return cast(
            "p.MarketplaceUpgradeResponse", self._call("marketplace/upgrade", params, timeout)
        )

    def mcp_server_event_stream_start(
        self, params: p.McpServerEventStreamStartParams, *, timeout: float | None = None
    ) -> p.McpServerEventStreamStartResponse:
        """`mcpServer/event/stream/start`. Only in Codex 0.177.4."""
        return cast(
            "p.McpServerEventStreamStartResponse",
            self._call("mcpServer/event/stream/start", params, timeout),
        )

    def mcp_server_event_stream_stop(
        self, params: p.McpServerEventStreamStopParams, *, timeout: float | None = None
    ) -> p.McpServerEventStreamStopResponse:
        """`mcpServer/event/stream/stop`. Only in Codex 0.177.4."""
        return cast(
            "p.McpServerEventStreamStopResponse",
            self._call("mcpServer/event/stream/stop", params, timeout),
        )

    def mcp_server_oauth_login(
        self, params: p.McpServerOauthLoginParams, *, timeout: float | None = None
    ) -> p.McpServerOauthLoginResponse:
        """`mcpServer/oauth/login`."""
        return cast(
            "p.McpServerOauthLoginResponse", self._call("mcpServer/oauth/login", params, timeout)
        )

    def mcp_server_resource_read(
        self, params: p.McpResourceReadParams, *, timeout: float | None = None
    ) -> p.McpResourceReadResponse:
        """`mcpServer/resource/read`."""
        return cast(
            "p.McpResourceReadResponse", self._call("mcpServer/resource/read", params, timeout)
        )

    def mcp_server_tool_call(
        self, params: p.McpServerToolCallParams, *, timeout: float | None = None
    ) -> p.McpServerToolCallResponse:
        """`mcpServer/tool/call`."""
        return cast(
            "p.McpServerToolCallResponse", self._call("mcpServer/tool/call", params, timeout)
        )

    def mcp_server_status_list(
        self, params: p.ListMcpServerStatusParams, *, timeout: float | None = None
    ) -> p.ListMcpServerStatusResponse:
        """`mcpServerStatus/list`."""
        return cast(
            "p.ListMcpServerStatusResponse", self._call("mcpServerStatus/list", params, timeout)
        )

    def memory_reset(self, *, timeout: float | None = None) -> p.MemoryResetResponse:
        """`memory/reset`."""
        return cast("p.MemoryResetResponse", self._call("memory/reset", None, timeout))

    def memory_status(
        self, params: p.MemoryStatusParams, *, timeout: float | None = None
    ) -> p.MemoryStatusResponse:
        """`memory/status`. Only in Codex 0.177.4."""
        return cast("p.MemoryStatusResponse", self._call("memory/status", params, timeout))

    def mock_experimental_method(
        self, params: p.MockExperimentalMethodParams, *, timeout: float | None = None
    ) -> p.MockExperimentalMethodResponse:
        """`mock/experimentalMethod`. Test-only method used to validate experimental gating."""
        return cast(
            "p.MockExperimentalMethodResponse",
            self._call("mock/experimentalMethod", params, timeout),
        )

    def model_list(
        self, params: p.ModelListParams, *, timeout: float | None = None
    ) -> p.ModelListResponse:
        """`model/list`."""
        return cast("p.ModelListResponse", self._call("model/list", params, timeout))

    def model_provider_capabilities_read(
        self, params: p.ModelProviderCapabilitiesReadParams, *, timeout: float | None = None
    ) -> p.ModelProviderCapabilitiesReadResponse:
        """`modelProvider/capabilities/read`."""
        return cast(
            "p.ModelProviderCapabilitiesReadResponse",
            self._call("modelProvider/capabilities/read", params, timeout),
        )

    def model_provider_config_write(
        self, params: p.ModelProviderConfigWriteParams, *, timeout: float | None = None
    ) -> p.ModelProviderConfigWriteResponse:
        """`modelProvider/config/write`. Only in Codex 0.177.4."""
        return cast(
            "p.ModelProviderConfigWriteResponse",
            self._call("modelProvider/config/write", params, timeout),
        )

    def model_provider_default_set(
        self, params: p.ModelProviderDefaultSetParams, *, timeout: float | None = None
    ) -> Any:
        """`modelProvider/default/set`. Only in Codex 0.177.4."""
        return self._call("modelProvider/default/set", params, timeout)

    def model_provider_list(
        self, params: p.ModelProviderListParams, *, timeout: float | None = None
    ) -> p.ModelProviderListResponse:
        """`modelProvider/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ModelProviderListResponse", self._call("modelProvider/list", params, timeout)
        )

    def permission_profile_list(
        self, params: p.PermissionProfileListParams, *, timeout: float | None = None
    ) -> p.PermissionProfileListResponse:
        """`permissionProfile/list`."""
        return cast(
            "p.PermissionProfileListResponse", self._call("permissionProfile/list", params, timeout)
        )

    def plugin_install(
        self, params: p.PluginInstallParams, *, timeout: float | None = None
    ) -> p.PluginInstallResponse:
        """`plugin/install`."""
        return cast("p.PluginInstallResponse", self._call("plugin/install", params, timeout))

    def plugin_installed(
        self, params: p.PluginInstalledParams, *, timeout: float | None = None
    ) -> p.PluginInstalledResponse:
        """`plugin/installed`."""
        return cast("p.PluginInstalledResponse", self._call("plugin/installed", params, timeout))

    def plugin_list(
        self, params: p.PluginListParams, *, timeout: float | None = None
    ) -> p.PluginListResponse:
        """`plugin/list`."""
        return cast("p.PluginListResponse", self._call("plugin/list", params, timeout))

    def plugin_read(
        self, params: p.PluginReadParams, *, timeout: float | None = None
    ) -> p.PluginReadResponse:
        """`plugin/read`."""
        return cast("p.PluginReadResponse", self._call("plugin/read", params, timeout))

    def plugin_reconcile(
        self, params: p.PluginReconcileParams, *, timeout: float | None = None
    ) -> p.PluginReconcileResponse:
        """`plugin/reconcile`. Only in Codex 0.177.4."""
        return cast("p.PluginReconcileResponse", self._call("plugin/reconcile", params, timeout))

    def plugin_search(
        self, params: p.PluginSearchParams, *, timeout: float | None = None
    ) -> p.PluginSearchResponse:
        """`plugin/search`. Only in Codex 0.177.4."""
        return cast("p.PluginSearchResponse", self._call("plugin/search", params, timeout))

    def plugin_share_checkout(
        self, params: p.PluginShareCheckoutParams, *, timeout: float | None = None
    ) -> p.PluginShareCheckoutResponse:
        """`plugin/share/checkout`."""
        return cast(
            "p.PluginShareCheckoutResponse", self._call("plugin/share/checkout", params, timeout)
        )

    def plugin_share_delete(
        self, params: p.PluginShareDeleteParams, *, timeout: float | None = None
    ) -> p.PluginShareDeleteResponse:
        """`plugin/share/delete`."""
        return cast(
            "p.PluginShareDeleteResponse", self._call("plugin/share/delete", params, timeout)
        )

    def plugin_share_list(
        self, params: p.PluginShareListParams, *, timeout: float | None = None
    ) -> p.PluginShareListResponse:
        """`plugin/share/list`."""
        return cast("p.PluginShareListResponse", self._call("plugin/share/list", params, timeout))

    def plugin_share_save(
        self, params: p.PluginShareSaveParams, *, timeout: float | None = None
    ) -> p.PluginShareSaveResponse:
        """`plugin/share/save`."""
        return cast("p.PluginShareSaveResponse", self._call("plugin/share/save", params, timeout))

    def plugin_share_update_targets(
        self, params: p.PluginShareUpdateTargetsParams, *, timeout: float | None = None
    ) -> p.PluginShareUpdateTargetsResponse:
        """`plugin/share/updateTargets`."""
        return cast(
            "p.PluginShareUpdateTargetsResponse",
            self._call("plugin/share/updateTargets", params, timeout),
        )

    def plugin_skill_read(
        self, params: p.PluginSkillReadParams, *, timeout: float | None = None
    ) -> p.PluginSkillReadResponse:
        """`plugin/skill/read`."""
        return cast("p.PluginSkillReadResponse", self._call("plugin/skill/read", params, timeout))

    def plugin_uninstall(
        self, params: p.PluginUninstallParams, *, timeout: float | None = None
    ) -> p.PluginUninstallResponse:
        """`plugin/uninstall`."""
        return cast("p.PluginUninstallResponse", self._call("plugin/uninstall", params, timeout))

    def process_kill(
        self, params: p.ProcessKillParams, *, timeout: float | None = None
    ) -> p.ProcessKillResponse:
        """`process/kill`. Terminate a running `process/spawn` session by client-supplied `processHandle`."""
        return cast("p.ProcessKillResponse", self._call("process/kill", params, timeout))

    def process_resize_pty(
        self, params: p.ProcessResizePtyParams, *, timeout: float | None = None
    ) -> p.ProcessResizePtyResponse:
        """`process/resizePty`. Resize a running PTY-backed `process/spawn` session by client-supplied `processHandle`."""
        return cast("p.ProcessResizePtyResponse", self._call("process/resizePty", params, timeout))

    def process_spawn(
        self, params: p.ProcessSpawnParams, *, timeout: float | None = None
    ) -> p.ProcessSpawnResponse:
        """`process/spawn`. Spawn a standalone process (argv vector) without a Codex sandbox."""
        return cast("p.ProcessSpawnResponse", self._call("process/spawn", params, timeout))

    def process_write_stdin(
        self, params: p.ProcessWriteStdinParams, *, timeout: float | None = None
    ) -> p.ProcessWriteStdinResponse:
        """`process/writeStdin`. Write stdin bytes to a running `process/spawn` session or close stdin."""
        return cast(
            "p.ProcessWriteStdinResponse", self._call("process/writeStdin", params, timeout)
        )

    def project_create(
        self, params: p.ProjectCreateParams, *, timeout: float | None = None
    ) -> p.ProjectCreateResponse:
        """`project/create`. Only in Codex 0.177.4."""
        return cast("p.ProjectCreateResponse", self._call("project/create", params, timeout))

    def project_delete(
        self, params: p.ProjectDeleteParams, *, timeout: float | None = None
    ) -> p.ProjectDeleteResponse:
        """`project/delete`. Only in Codex 0.177.4."""
        return cast("p.ProjectDeleteResponse", self._call("project/delete", params, timeout))

    def project_import(
        self, params: p.ProjectImportParams, *, timeout: float | None = None
    ) -> p.ProjectImportResponse:
        """`project/import`. Only in Codex 0.177.4."""
        return cast("p.ProjectImportResponse", self._call("project/import", params, timeout))

    def project_list(
        self, params: p.ProjectListParams, *, timeout: float | None = None
    ) -> p.ProjectListResponse:
        """`project/list`. Only in Codex 0.177.4."""
        return cast("p.ProjectListResponse", self._call("project/list", params, timeout))

    def project_move(
        self, params: p.ProjectMoveParams, *, timeout: float | None = None
    ) -> p.ProjectMoveResponse:
        """`project/move`. Only in Codex 0.177.4."""
        return cast("p.ProjectMoveResponse", self._call("project/move", params, timeout))

    def project_read(
        self, params: p.ProjectReadParams, *, timeout: float | None = None
    ) -> p.ProjectReadResponse:
        """`project/read`. Only in Codex 0.177.4."""
        return cast("p.ProjectReadResponse", self._call("project/read", params, timeout))

    def project_update(
        self, params: p.ProjectUpdateParams, *, timeout: float | None = None
    ) -> p.ProjectUpdateResponse:
        """`project/update`. Only in Codex 0.177.4."""
        return cast("p.ProjectUpdateResponse", self._call("project/update", params, timeout))

    def remote_control_client_list(
        self, params: p.RemoteControlClientsListParams, *, timeout: float | None = None
    ) -> p.RemoteControlClientsListResponse:
        """`remoteControl/client/list`."""
        return cast(
            "p.RemoteControlClientsListResponse",
            self._call("remoteControl/client/list", params, timeout),
        )

    def remote_control_client_revoke(
        self, params: p.RemoteControlClientsRevokeParams, *, timeout: float | None = None
    ) -> p.RemoteControlClientsRevokeResponse:
        """`remoteControl/client/revoke`."""
        return cast(
            "p.RemoteControlClientsRevokeResponse",
            self._call("remoteControl/client/revoke", params, timeout),
        )

    def remote_control_disable(
        self, params: p.RemoteControlDisableParams | None = None, *, timeout: float | None = None
    ) -> p.RemoteControlDisableResponse:
        """`remoteControl/disable`."""
        return cast(
            "p.RemoteControlDisableResponse", self._call("remoteControl/disable", params, timeout)
        )

    def remote_control_enable(
        self, params: p.RemoteControlEnableParams | None = None, *, timeout: float | None = None
    ) -> p.RemoteControlEnableResponse:
        """`remoteControl/enable`."""
        return cast(
            "p.RemoteControlEnableResponse", self._call("remoteControl/enable", params, timeout)
        )

    def remote_control_pairing_start(
        self, params: p.RemoteControlPairingStartParams, *, timeout: float | None = None
    ) -> p.RemoteControlPairingStartResponse:
        """`remoteControl/pairing/start`."""
        return cast(
            "p.RemoteControlPairingStartResponse",
            self._call("remoteControl/pairing/start", params, timeout),
        )

    def remote_control_pairing_status(
        self, params: p.RemoteControlPairingStatusParams, *, timeout: float | None = None
    ) -> p.RemoteControlPairingStatusResponse:
        """`remoteControl/pairing/status`."""
        return cast(
            "p.RemoteControlPairingStatusResponse",
            self._call("remoteControl/pairing/status", params, timeout),
        )

    def remote_control_status_read(
        self, *, timeout: float | None = None
    ) -> p.RemoteControlStatusReadResponse:
        """`remoteControl/status/read`."""
        return cast(
            "p.RemoteControlStatusReadResponse",
            self._call("remoteControl/status/read", None, timeout),
        )

    def review_start(
        self, params: p.ReviewStartParams, *, timeout: float | None = None
    ) -> p.ReviewStartResponse:
        """`review/start`."""
        return cast("p.ReviewStartResponse", self._call("review/start", params, timeout))

    def rollout_compress(self, *, timeout: float | None = None) -> p.RolloutCompressResponse:
        """`rollout/compress`. Start a best-effort background compression pass for cold local rollouts.

        Only in Codex 0.177.4."""
        return cast("p.RolloutCompressResponse", self._call("rollout/compress", None, timeout))

    def server_diagnostics(
        self, params: p.ServerDiagnosticsParams, *, timeout: float | None = None
    ) -> p.ServerDiagnosticsResponse:
        """`server/diagnostics`. Read content-free, process-local diagnostics.

        Only in Codex 0.177.4."""
        return cast(
            "p.ServerDiagnosticsResponse", self._call("server/diagnostics", params, timeout)
        )

    def skills_config_write(
        self, params: p.SkillsConfigWriteParams, *, timeout: float | None = None
    ) -> p.SkillsConfigWriteResponse:
        """`skills/config/write`."""
        return cast(
            "p.SkillsConfigWriteResponse", self._call("skills/config/write", params, timeout)
        )

    def skills_extra_roots_set(
        self, params: p.SkillsExtraRootsSetParams, *, timeout: float | None = None
    ) -> p.SkillsExtraRootsSetResponse:
        """`skills/extraRoots/set`."""
        return cast(
            "p.SkillsExtraRootsSetResponse", self._call("skills/extraRoots/set", params, timeout)
        )

    def skills_list(
        self, params: p.SkillsListParams, *, timeout: float | None = None
    ) -> p.SkillsListResponse:
        """`skills/list`."""
        return cast("p.SkillsListResponse", self._call("skills/list", params, timeout))

    def thread_approve_guardian_denied_action(
        self, params: p.ThreadApproveGuardianDeniedActionParams, *, timeout: float | None = None
    ) -> p.ThreadApproveGuardianDeniedActionResponse:
        """`thread/approveGuardianDeniedAction`."""
        return cast(
            "p.ThreadApproveGuardianDeniedActionResponse",
            self._call("thread/approveGuardianDeniedAction", params, timeout),
        )

    def thread_archive(
        self, params: p.ThreadArchiveParams, *, timeout: float | None = None
    ) -> p.ThreadArchiveResponse:
        """`thread/archive`."""
        return cast("p.ThreadArchiveResponse", self._call("thread/archive", params, timeout))

    def thread_attachment_add(
        self, params: p.ThreadAttachmentAddParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentAddResponse:
        """`thread/attachment/add`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentAddResponse", self._call("thread/attachment/add", params, timeout)
        )

    def thread_attachment_list(
        self, params: p.ThreadAttachmentListParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentListResponse:
        """`thread/attachment/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentListResponse", self._call("thread/attachment/list", params, timeout)
        )

    def thread_attachment_remove(
        self, params: p.ThreadAttachmentRemoveParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentRemoveResponse:
        """`thread/attachment/remove`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentRemoveResponse",
            self._call("thread/attachment/remove", params, timeout),
        )

    def thread_attachment_owner_list(
        self, params: p.ThreadAttachmentOwnerListParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentOwnerListResponse:
        """`thread/attachmentOwner/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentOwnerListResponse",
            self._call("thread/attachmentOwner/list", params, timeout),
        )

    def thread_background_terminals_clean(
        self, params: p.ThreadBackgroundTerminalsCleanParams, *, timeout: float | None = None
    ) -> p.ThreadBackgroundTerminalsCleanResponse:
        """`thread/backgroundTerminals/clean`."""
        return cast(
            "p.ThreadBackgroundTerminalsCleanResponse",
            self._call("thread/backgroundTerminals/clean", params, timeout),
        )

    def thread_background_terminals_list(
        self, params: p.ThreadBackgroundTerminalsListParams, *, timeout: float | None = None
    ) -> p.ThreadBackgroundTerminalsListResponse:
        """`thread/backgroundTerminals/list`."""
        return cast(
            "p.ThreadBackgroundTerminalsListResponse",
            self._call("thread/backgroundTerminals/list", params, timeout),
        )

    def thread_background_terminals_terminate(
        self, params: p.ThreadBackgroundTerminalsTerminateParams, *, timeout: float | None = None
    ) -> p.ThreadBackgroundTerminalsTerminateResponse:
        """`thread/backgroundTerminals/terminate`."""
        return cast(
            "p.ThreadBackgroundTerminalsTerminateResponse",
            self._call("thread/backgroundTerminals/terminate", params, timeout),
        )

    def thread_compact_start(
        self, params: p.ThreadCompactStartParams, *, timeout: float | None = None
    ) -> p.ThreadCompactStartResponse:
        """`thread/compact/start`."""
        return cast(
            "p.ThreadCompactStartResponse", self._call("thread/compact/start", params, timeout)
        )

    def thread_decrement_elicitation(
        self, params: p.ThreadDecrementElicitationParams, *, timeout: float | None = None
    ) -> p.ThreadDecrementElicitationResponse:
        """`thread/decrement_elicitation`. Decrement the thread-local out-of-band elicitation counter.

        When the count reaches zero, timeout accounting resumes for the thread."""
        return cast(
            "p.ThreadDecrementElicitationResponse",
            self._call("thread/decrement_elicitation", params, timeout),
        )

    def thread_delete(
        self, params: p.ThreadDeleteParams, *, timeout: float | None = None
    ) -> p.ThreadDeleteResponse:
        """`thread/delete`."""
        return cast("p.ThreadDeleteResponse", self._call("thread/delete", params, timeout))

    def thread_environment_attach(
        self, params: p.ThreadEnvironmentAttachParams, *, timeout: float | None = None
    ) -> p.ThreadEnvironmentAttachResponse:
        """`thread/environment/attach`. Add a prepared environment to a thread with an active turn (stdio host only).

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadEnvironmentAttachResponse",
            self._call("thread/environment/attach", params, timeout),
        )

    def thread_fork(
        self, params: p.ThreadForkParams, *, timeout: float | None = None
    ) -> p.ThreadForkResponse:
        """`thread/fork`."""
        return cast("p.ThreadForkResponse", self._call("thread/fork", params, timeout))

    def thread_goal_clear(
        self, params: p.ThreadGoalClearParams, *, timeout: float | None = None
    ) -> p.ThreadGoalClearResponse:
        """`thread/goal/clear`."""
        return cast("p.ThreadGoalClearResponse", self._call("thread/goal/clear", params, timeout))

    def thread_goal_get(
        self, params: p.ThreadGoalGetParams, *, timeout: float | None = None
    ) -> p.ThreadGoalGetResponse:
        """`thread/goal/get`."""
        return cast("p.ThreadGoalGetResponse", self._call("thread/goal/get", params, timeout))

    def thread_goal_set(
        self, params: p.ThreadGoalSetParams, *, timeout: float | None = None
    ) -> p.ThreadGoalSetResponse:
        """`thread/goal/set`."""
        return cast("p.ThreadGoalSetResponse", self._call("thread/goal/set", params, timeout))

    def thread_guardian_review(
        self, params: p.ThreadGuardianReviewParams, *, timeout: float | None = None
    ) -> p.ThreadGuardianReviewResponse:
        """`thread/guardianReview`. Assess a supplied tool call against an idle thread's history without executing it.

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadGuardianReviewResponse", self._call("thread/guardianReview", params, timeout)
        )

    def thread_increment_elicitation(
        self, params: p.ThreadIncrementElicitationParams, *, timeout: float | None = None
    ) -> p.ThreadIncrementElicitationResponse:
        """`thread/increment_elicitation`. Increment the thread-local out-of-band elicitation counter.

        This is used by external helpers to pause timeout accounting while a user approval or other elicitation is pending outside the app-server request flow."""
        return cast(
            "p.ThreadIncrementElicitationResponse",
            self._call("thread/increment_elicitation", params, timeout),
        )

    def thread_inject_items(
        self, params: p.ThreadInjectItemsParams, *, timeout: float | None = None
    ) -> p.ThreadInjectItemsResponse:
        """`thread/inject_items`. Append raw Responses API items to the thread history without starting a user turn."""
        return cast(
            "p.ThreadInjectItemsResponse", self._call("thread/inject_items", params, timeout)
        )

    def thread_items_list(
        self, params: p.ThreadItemsListParams, *, timeout: float | None = None
    ) -> p.ThreadItemsListResponse:
        """`thread/items/list`."""
        return cast("p.ThreadItemsListResponse", self._call("thread/items/list", params, timeout))

    def thread_items_read(
        self, params: p.ThreadItemsReadParams, *, timeout: float | None = None
    ) -> p.ThreadItemsReadResponse:
        """`thread/items/read`. Only in Codex 0.177.4."""
        return cast("p.ThreadItemsReadResponse", self._call("thread/items/read", params, timeout))

    def thread_list(
        self, params: p.ThreadListParams, *, timeout: float | None = None
    ) -> p.ThreadListResponse:
        """`thread/list`."""
        return cast("p.ThreadListResponse", self._call("thread/list", params, timeout))

    def thread_loaded_list(
        self, params: p.ThreadLoadedListParams, *, timeout: float | None = None
    ) -> p.ThreadLoadedListResponse:
        """`thread/loaded/list`."""
        return cast("p.ThreadLoadedListResponse", self._call("thread/loaded/list", params, timeout))

    def thread_memory_read(
        self, params: p.ThreadMemoryReadParams, *, timeout: float | None = None
    ) -> p.ThreadMemoryReadResponse:
        """`thread/memory/read`. Only in Codex 0.177.4."""
        return cast("p.ThreadMemoryReadResponse", self._call("thread/memory/read", params, timeout))

    def thread_memory_mode_set(
        self, params: p.ThreadMemoryModeSetParams, *, timeout: float | None = None
    ) -> p.ThreadMemoryModeSetResponse:
        """`thread/memoryMode/set`."""
        return cast(
            "p.ThreadMemoryModeSetResponse", self._call("thread/memoryMode/set", params, timeout)
        )

    def thread_metadata_list(
        self, params: p.ThreadMetadataListParams, *, timeout: float | None = None
    ) -> p.ThreadMetadataListResponse:
        """`thread/metadata/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadMetadataListResponse", self._call("thread/metadata/list", params, timeout)
        )

    def thread_metadata_update(
        self, params: p.ThreadMetadataUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadMetadataUpdateResponse:
        """`thread/metadata/update`."""
        return cast(
            "p.ThreadMetadataUpdateResponse", self._call("thread/metadata/update", params, timeout)
        )

    def thread_name_set(
        self, params: p.ThreadSetNameParams, *, timeout: float | None = None
    ) -> p.ThreadSetNameResponse:
        """`thread/name/set`."""
        return cast("p.ThreadSetNameResponse", self._call("thread/name/set", params, timeout))

    def thread_prediction_request(
        self, params: p.ThreadPredictionRequestParams, *, timeout: float | None = None
    ) -> p.ThreadPredictionRequestResponse:
        """`thread/prediction/request`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadPredictionRequestResponse",
            self._call("thread/prediction/request", params, timeout),
        )

    def thread_prepare_approved_plan(
        self, params: p.ThreadPrepareApprovedPlanParams, *, timeout: float | None = None
    ) -> p.ThreadPrepareApprovedPlanResponse:
        """`thread/prepareApprovedPlan`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadPrepareApprovedPlanResponse",
            self._call("thread/prepareApprovedPlan", params, timeout),
        )

    def thread_queue_add(
        self, params: p.ThreadQueueAddParams, *, timeout: float | None = None
    ) -> p.ThreadQueueAddResponse:
        """`thread/queue/add`. Only in Codex 0.177.4."""
        return cast("p.ThreadQueueAddResponse", self._call("thread/queue/add", params, timeout))

    def thread_queue_delete(
        self, params: p.ThreadQueueDeleteParams, *, timeout: float | None = None
    ) -> p.ThreadQueueDeleteResponse:
        """`thread/queue/delete`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueDeleteResponse", self._call("thread/queue/delete", params, timeout)
        )

    def thread_queue_list(
        self, params: p.ThreadQueueListParams, *, timeout: float | None = None
    ) -> p.ThreadQueueListResponse:
        """`thread/queue/list`. Only in Codex 0.177.4."""
        return cast("p.ThreadQueueListResponse", self._call("thread/queue/list", params, timeout))

    def thread_queue_reorder(
        self, params: p.ThreadQueueReorderParams, *, timeout: float | None = None
    ) -> p.ThreadQueueReorderResponse:
        """`thread/queue/reorder`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueReorderResponse", self._call("thread/queue/reorder", params, timeout)
        )

    def thread_queue_start(
        self, params: p.ThreadQueueStartParams, *, timeout: float | None = None
    ) -> p.ThreadQueueStartResponse:
        """`thread/queue/start`. Only in Codex 0.177.4."""
        return cast("p.ThreadQueueStartResponse", self._call("thread/queue/start", params, timeout))

    def thread_queue_update(
        self, params: p.ThreadQueueUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadQueueUpdateResponse:
        """`thread/queue/update`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueUpdateResponse", self._call("thread/queue/update", params, timeout)
        )

    def thread_read(
        self, params: p.ThreadReadParams, *, timeout: float | None = None
    ) -> p.ThreadReadResponse:
        """`thread/read`."""
        return cast("p.ThreadReadResponse", self._call("thread/read", params, timeout))

    def thread_read_state_update(
        self, params: p.ThreadReadStateUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadReadStateUpdateResponse:
        """`thread/readState/update`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadReadStateUpdateResponse",
            self._call("thread/readState/update", params, timeout),
        )

    def thread_realtime_append_audio(
        self, params: p.ThreadRealtimeAppendAudioParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeAppendAudioResponse:
        """`thread/realtime/appendAudio`."""
        return cast(
            "p.ThreadRealtimeAppendAudioResponse",
            self._call("thread/realtime/appendAudio", params, timeout),
        )

    def thread_realtime_append_speech(
        self, params: p.ThreadRealtimeAppendSpeechParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeAppendSpeechResponse:
        """`thread/realtime/appendSpeech`."""
        return cast(
            "p.ThreadRealtimeAppendSpeechResponse",
            self._call("thread/realtime/appendSpeech", params, timeout),
        )

    def thread_realtime_append_text(
        self, params: p.ThreadRealtimeAppendTextParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeAppendTextResponse:
        """`thread/realtime/appendText`."""
        return cast(
            "p.ThreadRealtimeAppendTextResponse",
            self._call("thread/realtime/appendText", params, timeout),
        )

    def thread_realtime_list(
        self, params: p.ThreadRealtimeListParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeListResponse:
        """`thread/realtime/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadRealtimeListResponse", self._call("thread/realtime/list", params, timeout)
        )

    def thread_realtime_list_voices(
        self, params: p.ThreadRealtimeListVoicesParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeListVoicesResponse:
        """`thread/realtime/listVoices`."""
        return cast(
            "p.ThreadRealtimeListVoicesResponse",
            self._call("thread/realtime/listVoices", params, timeout),
        )

    def thread_realtime_start(
        self, params: p.ThreadRealtimeStartParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeStartResponse:
        """`thread/realtime/start`."""
        return cast(
            "p.ThreadRealtimeStartResponse", self._call("thread/realtime/start", params, timeout)
        )

    def thread_realtime_stop(
        self, params: p.ThreadRealtimeStopParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeStopResponse:
        """`thread/realtime/stop`."""
        return cast(
            "p.ThreadRealtimeStopResponse", self._call("thread/realtime/stop", params, timeout)
        )

    def thread_resume(
        self, params: p.ThreadResumeParams, *, timeout: float | None = None
    ) -> p.ThreadResumeResponse:
        """`thread/resume`."""
        return cast("p.ThreadResumeResponse", self._call("thread/resume", params, timeout))

    def thread_revert(
        self, params: p.ThreadRevertParams, *, timeout: float | None = None
    ) -> p.ThreadRevertResponse:
        """`thread/revert`. Only in Codex 0.177.4."""
        return cast("p.ThreadRevertResponse", self._call("thread/revert", params, timeout))

    def thread_rollback(
        self, params: p.ThreadRollbackParams, *, timeout: float | None = None
    ) -> p.ThreadRollbackResponse:
        """`thread/rollback`. Only in Codex 0.145.0."""
        return cast("p.ThreadRollbackResponse", self._call("thread/rollback", params, timeout))

    def thread_sample(
        self, params: p.ThreadSampleParams, *, timeout: float | None = None
    ) -> p.ThreadSampleResponse:
        """`thread/sample`. Only in Codex 0.177.4."""
        return cast("p.ThreadSampleResponse", self._call("thread/sample", params, timeout))

    def thread_sample_cancel(
        self, params: p.ThreadSampleCancelParams, *, timeout: float | None = None
    ) -> p.ThreadSampleCancelResponse:
        """`thread/sample/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSampleCancelResponse", self._call("thread/sample/cancel", params, timeout)
        )

    def thread_search(
        self, params: p.ThreadSearchParams, *, timeout: float | None = None
    ) -> p.ThreadSearchResponse:
        """`thread/search`."""
        return cast("p.ThreadSearchResponse", self._call("thread/search", params, timeout))

    def thread_search_cancel(
        self, params: p.ThreadSearchCancelParams, *, timeout: float | None = None
    ) -> p.ThreadSearchCancelResponse:
        """`thread/search/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSearchCancelResponse", self._call("thread/search/cancel", params, timeout)
        )

    def thread_search_stream(
        self, params: p.ThreadSearchParams, *, timeout: float | None = None
    ) -> p.ThreadSearchResponse:
        """`thread/search/stream`. Search with best-effort incremental `thread/search/partial` notifications. The final response is authoritative for results, ordering, and cursors.

        Only in Codex 0.177.4."""
        return cast("p.ThreadSearchResponse", self._call("thread/search/stream", params, timeout))

    def thread_search_stream_cancel(
        self, params: p.ThreadSearchCancelParams, *, timeout: float | None = None
    ) -> p.ThreadSearchCancelResponse:
        """`thread/search/stream/cancel`. Cancel a `thread/search/stream` request on this connection.

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSearchCancelResponse",
            self._call("thread/search/stream/cancel", params, timeout),
        )

    def thread_search_occurrences(
        self, params: p.ThreadSearchOccurrencesParams, *, timeout: float | None = None
    ) -> p.ThreadSearchOccurrencesResponse:
        """`thread/searchOccurrences`."""
        return cast(
            "p.ThreadSearchOccurrencesResponse",
            self._call("thread/searchOccurrences", params, timeout),
        )

    def thread_section_move(
        self, params: p.ThreadSectionMoveParams, *, timeout: float | None = None
    ) -> p.ThreadSectionMoveResponse:
        """`thread/section/move`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionMoveResponse", self._call("thread/section/move", params, timeout)
        )

    def thread_settings_update(
        self, params: p.ThreadSettingsUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadSettingsUpdateResponse:
        """`thread/settings/update`."""
        return cast(
            "p.ThreadSettingsUpdateResponse", self._call("thread/settings/update", params, timeout)
        )

    def thread_shell_command(
        self, params: p.ThreadShellCommandParams, *, timeout: float | None = None
    ) -> p.ThreadShellCommandResponse:
        """`thread/shellCommand`."""
        return cast(
            "p.ThreadShellCommandResponse", self._call("thread/shellCommand", params, timeout)
        )

    def thread_start(
        self, params: p.ThreadStartParams, *, timeout: float | None = None
    ) -> p.ThreadStartResponse:
        """`thread/start`. NEW APIs"""
        return cast("p.ThreadStartResponse", self._call("thread/start", params, timeout))

    def thread_timeline_list(
        self, params: p.ThreadTimelineListParams, *, timeout: float | None = None
    ) -> p.ThreadTimelineListResponse:
        """`thread/timeline/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadTimelineListResponse", self._call("thread/timeline/list", params, timeout)
        )

    def thread_turns_list(
        self, params: p.ThreadTurnsListParams, *, timeout: float | None = None
    ) -> p.ThreadTurnsListResponse:
        """`thread/turns/list`."""
        return cast("p.ThreadTurnsListResponse", self._call("thread/turns/list", params, timeout))

    def thread_unarchive(
        self, params: p.ThreadUnarchiveParams, *, timeout: float | None = None
    ) -> p.ThreadUnarchiveResponse:
        """`thread/unarchive`."""
        return cast("p.ThreadUnarchiveResponse", self._call("thread/unarchive", params, timeout))

    def thread_unsubscribe(
        self, params: p.ThreadUnsubscribeParams, *, timeout: float | None = None
    ) -> p.ThreadUnsubscribeResponse:
        """`thread/unsubscribe`."""
        return cast(
            "p.ThreadUnsubscribeResponse", self._call("thread/unsubscribe", params, timeout)
        )

    def thread_section_create(
        self, params: p.ThreadSectionCreateParams, *, timeout: float | None = None
    ) -> p.ThreadSectionCreateResponse:
        """`threadSection/create`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionCreateResponse", self._call("threadSection/create", params, timeout)
        )

    def thread_section_delete(
        self, params: p.ThreadSectionDeleteParams, *, timeout: float | None = None
    ) -> p.ThreadSectionDeleteResponse:
        """`threadSection/delete`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionDeleteResponse", self._call("threadSection/delete", params, timeout)
        )

    def thread_section_list(
        self, params: p.ThreadSectionListParams, *, timeout: float | None = None
    ) -> p.ThreadSectionListResponse:
        """`threadSection/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionListResponse", self._call("threadSection/list", params, timeout)
        )

    def thread_section_update(
        self, params: p.ThreadSectionUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadSectionUpdateResponse:
        """`threadSection/update`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionUpdateResponse", self._call("threadSection/update", params, timeout)
        )

    def turn_interrupt(
        self, params: p.TurnInterruptParams, *, timeout: float | None = None
    ) -> p.TurnInterruptResponse:
        """`turn/interrupt`."""
        return cast("p.TurnInterruptResponse", self._call("turn/interrupt", params, timeout))

    def turn_settings_update(
        self, params: p.TurnSettingsUpdateParams, *, timeout: float | None = None
    ) -> p.TurnSettingsUpdateResponse:
        """`turn/settings/update`. Only in Codex 0.177.4."""
        return cast(
            "p.TurnSettingsUpdateResponse", self._call("turn/settings/update", params, timeout)
        )

    def turn_start(
        self, params: p.TurnStartParams, *, timeout: float | None = None
    ) -> p.TurnStartResponse:
        """`turn/start`."""
        return cast("p.TurnStartResponse", self._call("turn/start", params, timeout))

    def turn_steer(
        self, params: p.TurnSteerParams, *, timeout: float | None = None
    ) -> p.TurnSteerResponse:
        """`turn/steer`."""
        return cast("p.TurnSteerResponse", self._call("turn/steer", params, timeout))

    def user_verification_cancel(
        self, params: p.UserVerificationCancelParams, *, timeout: float | None = None
    ) -> p.UserVerificationCancelResponse:
        """`userVerification/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationCancelResponse",
            self._call("userVerification/cancel", params, timeout),
        )

    def user_verification_delete(
        self, params: p.UserVerificationDeleteParams, *, timeout: float | None = None
    ) -> p.UserVerificationDeleteResponse:
        """`userVerification/delete`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationDeleteResponse",
            self._call("userVerification/delete", params, timeout),
        )

    def user_verification_enroll(
        self, params: p.UserVerificationEnrollParams, *, timeout: float | None = None
    ) -> p.UserVerificationEnrollResponse:
        """`userVerification/enroll`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationEnrollResponse",
            self._call("userVerification/enroll", params, timeout),
        )

    def user_verification_status(
        self, params: p.UserVerificationStatusParams, *, timeout: float | None = None
    ) -> p.UserVerificationStatusResponse:
        """`userVerification/status`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationStatusResponse",
            self._call("userVerification/status", params, timeout),
        )

    def user_verification_verify(
        self, params: p.UserVerificationVerifyParams, *, timeout: float | None = None
    ) -> p.UserVerificationVerifyResponse:
        """`userVerification/verify`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationVerifyResponse",
            self._call("userVerification/verify", params, timeout),
        )

    def windows_sandbox_readiness(
        self, *, timeout: float | None = None
    ) -> p.WindowsSandboxReadinessResponse:
        """`windowsSandbox/readiness`."""
        return cast(
            "p.WindowsSandboxReadinessResponse",
            self._call("windowsSandbox/readiness", None, timeout),
        )

    def windows_sandbox_setup_start(
        self, params: p.WindowsSandboxSetupStartParams, *, timeout: float | None = None
    ) -> p.WindowsSandboxSetupStartResponse:
        """`windowsSandbox/setupStart`."""
        return cast(
            "p.WindowsSandboxSetupStartResponse",
            self._call("windowsSandbox/setupStart", params, timeout),
        )


class AsyncApi(ABC):
    """One method for each request that Codex accepts."""

    @abstractmethod
    async def _call(
        self, method: str, params: p.ProtocolModel | None, timeout: float | None
    ) -> Any:
        """Send a request, and return its response as the type that `CLIENT_METHODS` names."""

    async def account_bedrock_check_gov_cloud_requirements(
        self, params: p.BedrockCheckGovCloudRequirementsParams, *, timeout: float | None = None
    ) -> p.BedrockCheckGovCloudRequirementsResponse:
        """`account/bedrock/checkGovCloudRequirements`. Only in Codex 0.177.4."""
        return cast(
            "p.BedrockCheckGovCloudRequirementsResponse",
            await self._call("account/bedrock/checkGovCloudRequirements", params, timeout),
        )

    async def account_bedrock_discover(
        self, params: p.BedrockDiscoverParams, *, timeout: float | None = None
    ) -> p.BedrockDiscoverResponse:
        """`account/bedrock/discover`. Only in Codex 0.177.4."""
        return cast(
            "p.BedrockDiscoverResponse",
            await self._call("account/bedrock/discover", params, timeout),
        )

    async def account_bedrock_setup(
        self, params: p.BedrockSetupParams, *, timeout: float | None = None
    ) -> p.BedrockSetupResponse:
        """`account/bedrock/setup`. Only in Codex 0.177.4."""
        return cast(
            "p.BedrockSetupResponse", await self._call("account/bedrock/setup", params, timeout)
        )

    async def account_gateway_oauth_cancel(
        self, *, timeout: float | None = None
    ) -> p.GatewayOAuthCancelResponse:
        """`account/gatewayOAuth/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.GatewayOAuthCancelResponse",
            await self._call("account/gatewayOAuth/cancel", None, timeout),
        )

    async def account_gateway_oauth_login(
        self, params: p.GatewayOAuthLoginParams | None = None, *, timeout: float | None = None
    ) -> p.GatewayOAuthLoginResponse:
        """`account/gatewayOAuth/login`. Only in Codex 0.177.4."""
        return cast(
            "p.GatewayOAuthLoginResponse",
            await self._call("account/gatewayOAuth/login", params, timeout),
        )

    async def account_gateway_oauth_read(
        self, params: p.GatewayOAuthReadParams | None = None, *, timeout: float | None = None
    ) -> p.GatewayOAuthReadResponse:
        """`account/gatewayOAuth/read`. Only in Codex 0.177.4."""
        return cast(
            "p.GatewayOAuthReadResponse",
            await self._call("account/gatewayOAuth/read", params, timeout),
        )

    async def account_gcp_setup(
        self, params: p.GcpSetupParams, *, timeout: float | None = None
    ) -> p.GcpSetupResponse:
        """`account/gcp/setup`. Only in Codex 0.177.4."""
        return cast("p.GcpSetupResponse", await self._call("account/gcp/setup", params, timeout))

    async def account_login_cancel(
        self, params: p.CancelLoginAccountParams, *, timeout: float | None = None
    ) -> p.CancelLoginAccountResponse:
        """`account/login/cancel`."""
        return cast(
            "p.CancelLoginAccountResponse",
            await self._call("account/login/cancel", params, timeout),
        )

    async def account_login_start(
        self, params: p.LoginAccountParams, *, timeout: float | None = None
    ) -> p.LoginAccountResponse:
        """`account/login/start`."""
        return cast(
            "p.LoginAccountResponse", await self._call("account/login/start", params, timeout)
        )

    async def account_logout(self, *, timeout: float | None = None) -> p.LogoutAccountResponse:
        """`account/logout`."""
        return cast("p.LogoutAccountResponse", await self._call("account/logout", None, timeout))

    async def account_rate_limit_reset_credit_consume(
        self, params: p.ConsumeAccountRateLimitResetCreditParams, *, timeout: float | None = None
    ) -> p.ConsumeAccountRateLimitResetCreditResponse:
        """`account/rateLimitResetCredit/consume`."""
        return cast(
            "p.ConsumeAccountRateLimitResetCreditResponse",
            await self._call("account/rateLimitResetCredit/consume", params, timeout),
        )

    async def account_rate_limits_read(
        self, params: p.GetAccountRateLimitsParams | None = None, *, timeout: float | None = None
    ) -> p.GetAccountRateLimitsResponse:
        """`account/rateLimits/read`."""
        return cast(
            "p.GetAccountRateLimitsResponse",
            await self._call("account/rateLimits/read", params, timeout),
        )

    async def account_read(
        self, params: p.GetAccountParams, *, timeout: float | None = None
    ) -> p.GetAccountResponse:
        """`account/read`."""
        return cast("p.GetAccountResponse", await self._call("account/read", params, timeout))

    async def account_security_setup_read(
        self, *, timeout: float | None = None
    ) -> p.GetAccountSecuritySetupResponse:
        """`account/securitySetup/read`. Only in Codex 0.177.4."""
        return cast(
            "p.GetAccountSecuritySetupResponse",
            await self._call("account/securitySetup/read", None, timeout),
        )

    async def account_send_add_credits_nudge_email(
        self, params: p.SendAddCreditsNudgeEmailParams, *, timeout: float | None = None
    ) -> p.SendAddCreditsNudgeEmailResponse:
        """`account/sendAddCreditsNudgeEmail`."""
        return cast(
            "p.SendAddCreditsNudgeEmailResponse",
            await self._call("account/sendAddCreditsNudgeEmail", params, timeout),
        )

    async def account_usage_read(
        self, params: p.GetAccountTokenUsageParams | None = None, *, timeout: float | None = None
    ) -> p.GetAccountTokenUsageResponse:
        """`account/usage/read`."""
        return cast(
            "p.GetAccountTokenUsageResponse",
            await self._call("account/usage/read", params, timeout),
        )

    async def account_voice_settings_read(
        self,
        params: p.AccountVoiceSettingsReadParams | None = None,
        *,
        timeout: float | None = None,
    ) -> p.AccountVoiceSettingsReadResponse:
        """`account/voiceSettings/read`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountVoiceSettingsReadResponse",
            await self._call("account/voiceSettings/read", params, timeout),
        )

    async def account_voice_settings_write(
        self, params: p.AccountVoiceSettingsWriteParams, *, timeout: float | None = None
    ) -> p.AccountVoiceSettingsWriteResponse:
        """`account/voiceSettings/write`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountVoiceSettingsWriteResponse",
            await self._call("account/voiceSettings/write", params, timeout),
        )

    async def account_workspace_messages_read(
        self, *, timeout: float | None = None
    ) -> p.GetWorkspaceMessagesResponse:
        """`account/workspaceMessages/read`."""
        return cast(
            "p.GetWorkspaceMessagesResponse",
            await self._call("account/workspaceMessages/read", None, timeout),
        )

    async def account_session_list(
        self, params: p.AccountSessionsListParams, *, timeout: float | None = None
    ) -> p.AccountSessionsResponse:
        """`accountSession/list`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountSessionsResponse", await self._call("accountSession/list", params, timeout)
        )

    async def account_session_switch(
        self, params: p.AccountSessionsSwitchParams, *, timeout: float | None = None
    ) -> p.AccountSessionsSwitchResponse:
        """`accountSession/switch`. Only in Codex 0.177.4."""
        return cast(
            "p.AccountSessionsSwitchResponse",
            await self._call("accountSession/switch", params, timeout),
        )

    async def app_installed(
        self, params: p.AppsInstalledParams, *, timeout: float | None = None
    ) -> p.AppsInstalledResponse:
        """`app/installed`."""
        return cast("p.AppsInstalledResponse", await self._call("app/installed", params, timeout))

    async def app_list(
        self, params: p.AppsListParams, *, timeout: float | None = None
    ) -> p.AppsListResponse:
        """`app/list`."""
        return cast("p.AppsListResponse", await self._call("app/list", params, timeout))

    async def app_read(
        self, params: p.AppsReadParams, *, timeout: float | None = None
    ) -> p.AppsReadResponse:
        """`app/read`."""
        return cast("p.AppsReadResponse", await self._call("app/read", params, timeout))

    async def collaboration_mode_list(
        self, params: p.CollaborationModeListParams, *, timeout: float | None = None
    ) -> p.CollaborationModeListResponse:
        """`collaborationMode/list`. Lists collaboration mode presets."""
        return cast(
            "p.CollaborationModeListResponse",
            await self._call("collaborationMode/list", params, timeout),
        )

    async def command_exec(
        self, params: p.CommandExecParams, *, timeout: float | None = None
    ) -> p.CommandExecResponse:
        """`command/exec`. Execute a standalone command (argv vector) under the server's sandbox."""
        return cast("p.CommandExecResponse", await self._call("command/exec", params, timeout))

    async def command_exec_resize(
        self, params: p.CommandExecResizeParams, *, timeout: float | None = None
    ) -> p.CommandExecResizeResponse:
        """`command/exec/resize`. Resize a running PTY-backed `command/exec` session by client-supplied `processId`."""
        return cast(
            "p.CommandExecResizeResponse", await self._call("command/exec/resize", params, timeout)
        )

    async def command_exec_terminate(
        self, params: p.CommandExecTerminateParams, *, timeout: float | None = None
    ) -> p.CommandExecTerminateResponse:
        """`command/exec/terminate`. Terminate a running `command/exec` session by client-supplied `processId`."""
        return cast(
            "p.CommandExecTerminateResponse",
            await self._call("command/exec/terminate", params, timeout),
        )

    async def command_exec_write(
        self, params: p.CommandExecWriteParams, *, timeout: float | None = None
    ) -> p.CommandExecWriteResponse:
        """`command/exec/write`. Write stdin bytes to a running `command/exec` session or close stdin."""
        return cast(
            "p.CommandExecWriteResponse", await self._call("command/exec/write", params, timeout)
        )

    async def config_batch_write(
        self, params: p.ConfigBatchWriteParams, *, timeout: float | None = None
    ) -> p.ConfigWriteResponse:
        """`config/batchWrite`."""
        return cast("p.ConfigWriteResponse", await self._call("config/batchWrite", params, timeout))

    async def config_mcp_server_reload(
        self, *, timeout: float | None = None
    ) -> p.McpServerRefreshResponse:
        """`config/mcpServer/reload`."""
        return cast(
            "p.McpServerRefreshResponse", await self._call("config/mcpServer/reload", None, timeout)
        )

    async def config_read(
        self, params: p.ConfigReadParams, *, timeout: float | None = None
    ) -> p.ConfigReadResponse:
        """`config/read`."""
        return cast("p.ConfigReadResponse", await self._call("config/read", params, timeout))

    async def config_value_write(
        self, params: p.ConfigValueWriteParams, *, timeout: float | None = None
    ) -> p.ConfigWriteResponse:
        """`config/value/write`."""
        return cast(
            "p.ConfigWriteResponse", await self._call("config/value/write", params, timeout)
        )

    async def config_requirements_read(
        self, *, timeout: float | None = None
    ) -> p.ConfigRequirementsReadResponse:
        """`configRequirements/read`."""
        return cast(
            "p.ConfigRequirementsReadResponse",
            await self._call("configRequirements/read", None, timeout),
        )

    async def environment_add(
        self, params: p.EnvironmentAddParams, *, timeout: float | None = None
    ) -> p.EnvironmentAddResponse:
        """`environment/add`. Adds or replaces a remote environment by id for later selection."""
        return cast(
            "p.EnvironmentAddResponse", await self._call("environment/add", params, timeout)
        )

    async def environment_info(
        self, params: p.EnvironmentInfoParams, *, timeout: float | None = None
    ) -> p.EnvironmentInfoResponse:
        """`environment/info`. Reads information from a configured execution environment."""
        return cast(
            "p.EnvironmentInfoResponse", await self._call("environment/info", params, timeout)
        )

    async def environment_status(
        self, params: p.EnvironmentStatusParams, *, timeout: float | None = None
    ) -> p.EnvironmentStatusResponse:
        """`environment/status`. Reads the current status of a configured execution environment."""
        return cast(
            "p.EnvironmentStatusResponse", await self._call("environment/status", params, timeout)
        )

    async def experimental_feature_enablement_set(
        self, params: p.ExperimentalFeatureEnablementSetParams, *, timeout: float | None = None
    ) -> p.ExperimentalFeatureEnablementSetResponse:
        """`experimentalFeature/enablement/set`."""
        return cast(
            "p.ExperimentalFeatureEnablementSetResponse",
            await self._call("experimentalFeature/enablement/set", params, timeout),
        )

    async def experimental_feature_list(
        self, params: p.ExperimentalFeatureListParams, *, timeout: float | None = None
    ) -> p.ExperimentalFeatureListResponse:
        """`experimentalFeature/list`."""
        return cast(
            "p.ExperimentalFeatureListResponse",
            await self._call("experimentalFeature/list", params, timeout),
        )

    async def external_agent_config_detect(
        self, params: p.ExternalAgentConfigDetectParams, *, timeout: float | None = None
    ) -> p.ExternalAgentConfigDetectResponse:
        """`externalAgentConfig/detect`."""
        return cast(
            "p.ExternalAgentConfigDetectResponse",
            await self._call("externalAgentConfig/detect", params, timeout),
        )

    async def external_agent_config_import(
        self, params: p.ExternalAgentConfigImportParams, *, timeout: float | None = None
    ) -> p.ExternalAgentConfigImportResponse:
        """`externalAgentConfig/import`."""
        return cast(
            "p.ExternalAgentConfigImportResponse",
            await self._call("externalAgentConfig/import", params, timeout),
        )

    async def external_agent_config_import_read_histories(
        self, *, timeout: float | None = None
    ) -> p.ExternalAgentConfigImportHistoriesReadResponse:
        """`externalAgentConfig/import/readHistories`."""
        return cast(
            "p.ExternalAgentConfigImportHistoriesReadResponse",
            await self._call("externalAgentConfig/import/readHistories", None, timeout),
        )

    async def external_agent_config_import_record_history(
        self,
        params: p.ExternalAgentConfigImportHistoryRecordParams,
        *,
        timeout: float | None = None,
    ) -> p.ExternalAgentConfigImportHistoryRecordResponse:
        """`externalAgentConfig/import/recordHistory`. Only in Codex 0.177.4."""
        return cast(
            "p.ExternalAgentConfigImportHistoryRecordResponse",
            await self._call("externalAgentConfig/import/recordHistory", params, timeout),
        )

    async def feedback_save(
        self, params: p.FeedbackSaveParams, *, timeout: float | None = None
    ) -> p.FeedbackSaveResponse:
        """`feedback/save`. Only in Codex 0.177.4."""
        return cast("p.FeedbackSaveResponse", await self._call("feedback/save", params, timeout))

    async def feedback_upload(
        self, params: p.FeedbackUploadParams, *, timeout: float | None = None
    ) -> p.FeedbackUploadResponse:
        """`feedback/upload`."""
        return cast(
            "p.FeedbackUploadResponse", await self._call("feedback/upload", params, timeout)
        )

    async def fs_copy(
        self, params: p.FsCopyParams, *, timeout: float | None = None
    ) -> p.FsCopyResponse:
        """`fs/copy`."""
        return cast("p.FsCopyResponse", await self._call("fs/copy", params, timeout))

    async def fs_create_directory(
        self, params: p.FsCreateDirectoryParams, *, timeout: float | None = None
    ) -> p.FsCreateDirectoryResponse:
        """`fs/createDirectory`."""
        return cast(
            "p.FsCreateDirectoryResponse", await self._call("fs/createDirectory", params, timeout)
        )

    async def fs_create_unique_directory(
        self, params: p.FsCreateUniqueDirectoryParams, *, timeout: float | None = None
    ) -> p.FsCreateUniqueDirectoryResponse:
        """`fs/createUniqueDirectory`. Only in Codex 0.177.4."""
        return cast(
            "p.FsCreateUniqueDirectoryResponse",
            await self._call("fs/createUniqueDirectory", params, timeout),
        )

    async def fs_get_metadata(
        self, params: p.FsGetMetadataParams, *, timeout: float | None = None
    ) -> p.FsGetMetadataResponse:
        """`fs/getMetadata`."""
        return cast("p.FsGetMetadataResponse", await self._call("fs/getMetadata", params, timeout))

    async def fs_read_directory(
        self, params: p.FsReadDirectoryParams, *, timeout: float | None = None
    ) -> p.FsReadDirectoryResponse:
        """`fs/readDirectory`."""
        return cast(
            "p.FsReadDirectoryResponse", await self._call("fs/readDirectory", params, timeout)
        )

    async def fs_read_file(
        self, params: p.FsReadFileParams, *, timeout: float | None = None
    ) -> p.FsReadFileResponse:
        """`fs/readFile`."""
        return cast("p.FsReadFileResponse", await self._call("fs/readFile", params, timeout))

    async def fs_remove(
        self, params: p.FsRemoveParams, *, timeout: float | None = None
    ) -> p.FsRemoveResponse:
        """`fs/remove`."""
        return cast("p.FsRemoveResponse", await self._call("fs/remove", params, timeout))

    async def fs_unwatch(
        self, params: p.FsUnwatchParams, *, timeout: float | None = None
    ) -> p.FsUnwatchResponse:
        """`fs/unwatch`."""
        return cast("p.FsUnwatchResponse", await self._call("fs/unwatch", params, timeout))

    async def fs_watch(
        self, params: p.FsWatchParams, *, timeout: float | None = None
    ) -> p.FsWatchResponse:
        """`fs/watch`."""
        return cast("p.FsWatchResponse", await self._call("fs/watch", params, timeout))

    async def fs_write_file(
        self, params: p.FsWriteFileParams, *, timeout: float | None = None
    ) -> p.FsWriteFileResponse:
        """`fs/writeFile`."""
        return cast("p.FsWriteFileResponse", await self._call("fs/writeFile", params, timeout))

    async def fuzzy_file_search(
        self, params: p.FuzzyFileSearchParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchResponse:
        """`fuzzyFileSearch`."""
        return cast(
            "p.FuzzyFileSearchResponse", await self._call("fuzzyFileSearch", params, timeout)
        )

    async def fuzzy_file_search_session_start(
        self, params: p.FuzzyFileSearchSessionStartParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchSessionStartResponse:
        """`fuzzyFileSearch/sessionStart`."""
        return cast(
            "p.FuzzyFileSearchSessionStartResponse",
            await self._call("fuzzyFileSearch/sessionStart", params, timeout),
        )

    async def fuzzy_file_search_session_stop(
        self, params: p.FuzzyFileSearchSessionStopParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchSessionStopResponse:
        """`fuzzyFileSearch/sessionStop`."""
        return cast(
            "p.FuzzyFileSearchSessionStopResponse",
            await self._call("fuzzyFileSearch/sessionStop", params, timeout),
        )

    async def fuzzy_file_search_session_update(
        self, params: p.FuzzyFileSearchSessionUpdateParams, *, timeout: float | None = None
    ) -> p.FuzzyFileSearchSessionUpdateResponse:
        """`fuzzyFileSearch/sessionUpdate`."""
        return cast(
            "p.FuzzyFileSearchSessionUpdateResponse",
            await self._call("fuzzyFileSearch/sessionUpdate", params, timeout),
        )

    async def hooks_list(
        self, params: p.HooksListParams, *, timeout: float | None = None
    ) -> p.HooksListResponse:
        """`hooks/list`."""
        return cast("p.HooksListResponse", await self._call("hooks/list", params, timeout))

    async def initialize(
        self, params: p.InitializeParams, *, timeout: float | None = None
    ) -> p.InitializeResponse:
        """`initialize`."""
        return cast("p.InitializeResponse", await self._call("initialize", params, timeout))

    async def marketplace_add(
        self, params: p.MarketplaceAddParams, *, timeout: float | None = None
    ) -> p.MarketplaceAddResponse:
        """`marketplace/add`."""
        return cast(
            "p.MarketplaceAddResponse", await self._call("marketplace/add", params, timeout)
        )

    async def marketplace_remove(
        self, params: p.MarketplaceRemoveParams, *, timeout: float | None = None
    ) -> p.MarketplaceRemoveResponse:
        """`marketplace/remove`."""
        return cast(
            "p.MarketplaceRemoveResponse", await self._call("marketplace/remove", params, timeout)
        )

    async def marketplace_upgrade(
        self, params: p.MarketplaceUpgradeParams, *, timeout: float | None = None
    ) -> p.MarketplaceUpgradeResponse:
        """`marketplace/upgrade`."""
        return cast(
            "p.MarketplaceUpgradeResponse", await self._call("marketplace/upgrade", params, timeout)
        )

    async def mcp_server_event_stream_start(
        self, params: p.McpServerEventStreamStartParams, *, timeout: float | None = None
    ) -> p.McpServerEventStreamStartResponse:
        """`mcpServer/event/stream/start`. Only in Codex 0.177.4."""
        return cast(
            "p.McpServerEventStreamStartResponse",
            await self._call("mcpServer/event/stream/start", params, timeout),
        )

    async def mcp_server_event_stream_stop(
        self, params: p.McpServerEventStreamStopParams, *, timeout: float | None = None
    ) -> p.McpServerEventStreamStopResponse:
        """`mcpServer/event/stream/stop`. Only in Codex 0.177.4."""
        return cast(
            "p.McpServerEventStreamStopResponse",
            await self._call("mcpServer/event/stream/stop", params, timeout),
        )

    async def mcp_server_oauth_login(
        self, params: p.McpServerOauthLoginParams, *, timeout: float | None = None
    ) -> p.McpServerOauthLoginResponse:
        """`mcpServer/oauth/login`."""
        return cast(
            "p.McpServerOauthLoginResponse",
            await self._call("mcpServer/oauth/login", params, timeout),
        )

    async def mcp_server_resource_read(
        self, params: p.McpResourceReadParams, *, timeout: float | None = None
    ) -> p.McpResourceReadResponse:
        """`mcpServer/resource/read`."""
        return cast(
            "p.McpResourceReadResponse",
            await self._call("mcpServer/resource/read", params, timeout),
        )

    async def mcp_server_tool_call(
        self, params: p.McpServerToolCallParams, *, timeout: float | None = None
    ) -> p.McpServerToolCallResponse:
        """`mcpServer/tool/call`."""
        return cast(
            "p.McpServerToolCallResponse", await self._call("mcpServer/tool/call", params, timeout)
        )

    async def mcp_server_status_list(
        self, params: p.ListMcpServerStatusParams, *, timeout: float | None = None
    ) -> p.ListMcpServerStatusResponse:
        """`mcpServerStatus/list`."""
        return cast(
            "p.ListMcpServerStatusResponse",
            await self._call("mcpServerStatus/list", params, timeout),
        )

    async def memory_reset(self, *, timeout: float | None = None) -> p.MemoryResetResponse:
        """`memory/reset`."""
        return cast("p.MemoryResetResponse", await self._call("memory/reset", None, timeout))

    async def memory_status(
        self, params: p.MemoryStatusParams, *, timeout: float | None = None
    ) -> p.MemoryStatusResponse:
        """`memory/status`. Only in Codex 0.177.4."""
        return cast("p.MemoryStatusResponse", await self._call("memory/status", params, timeout))

    async def mock_experimental_method(
        self, params: p.MockExperimentalMethodParams, *, timeout: float | None = None
    ) -> p.MockExperimentalMethodResponse:
        """`mock/experimentalMethod`. Test-only method used to validate experimental gating."""
        return cast(
            "p.MockExperimentalMethodResponse",
            await self._call("mock/experimentalMethod", params, timeout),
        )

    async def model_list(
        self, params: p.ModelListParams, *, timeout: float | None = None
    ) -> p.ModelListResponse:
        """`model/list`."""
        return cast("p.ModelListResponse", await self._call("model/list", params, timeout))

    async def model_provider_capabilities_read(
        self, params: p.ModelProviderCapabilitiesReadParams, *, timeout: float | None = None
    ) -> p.ModelProviderCapabilitiesReadResponse:
        """`modelProvider/capabilities/read`."""
        return cast(
            "p.ModelProviderCapabilitiesReadResponse",
            await self._call("modelProvider/capabilities/read", params, timeout),
        )

    async def model_provider_config_write(
        self, params: p.ModelProviderConfigWriteParams, *, timeout: float | None = None
    ) -> p.ModelProviderConfigWriteResponse:
        """`modelProvider/config/write`. Only in Codex 0.177.4."""
        return cast(
            "p.ModelProviderConfigWriteResponse",
            await self._call("modelProvider/config/write", params, timeout),
        )

    async def model_provider_default_set(
        self, params: p.ModelProviderDefaultSetParams, *, timeout: float | None = None
    ) -> Any:
        """`modelProvider/default/set`. Only in Codex 0.177.4."""
        return await self._call("modelProvider/default/set", params, timeout)

    async def model_provider_list(
        self, params: p.ModelProviderListParams, *, timeout: float | None = None
    ) -> p.ModelProviderListResponse:
        """`modelProvider/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ModelProviderListResponse", await self._call("modelProvider/list", params, timeout)
        )

    async def permission_profile_list(
        self, params: p.PermissionProfileListParams, *, timeout: float | None = None
    ) -> p.PermissionProfileListResponse:
        """`permissionProfile/list`."""
        return cast(
            "p.PermissionProfileListResponse",
            await self._call("permissionProfile/list", params, timeout),
        )

    async def plugin_install(
        self, params: p.PluginInstallParams, *, timeout: float | None = None
    ) -> p.PluginInstallResponse:
        """`plugin/install`."""
        return cast("p.PluginInstallResponse", await self._call("plugin/install", params, timeout))

    async def plugin_installed(
        self, params: p.PluginInstalledParams, *, timeout: float | None = None
    ) -> p.PluginInstalledResponse:
        """`plugin/installed`."""
        return cast(
            "p.PluginInstalledResponse", await self._call("plugin/installed", params, timeout)
        )

    async def plugin_list(
        self, params: p.PluginListParams, *, timeout: float | None = None
    ) -> p.PluginListResponse:
        """`plugin/list`."""
        return cast("p.PluginListResponse", await self._call("plugin/list", params, timeout))

    async def plugin_read(
        self, params: p.PluginReadParams, *, timeout: float | None = None
    ) -> p.PluginReadResponse:
        """`plugin/read`."""
        return cast("p.PluginReadResponse", await self._call("plugin/read", params, timeout))

    async def plugin_reconcile(
        self, params: p.PluginReconcileParams, *, timeout: float | None = None
    ) -> p.PluginReconcileResponse:
        """`plugin/reconcile`. Only in Codex 0.177.4."""
        return cast(
            "p.PluginReconcileResponse", await self._call("plugin/reconcile", params, timeout)
        )

    async def plugin_search(
        self, params: p.PluginSearchParams, *, timeout: float | None = None
    ) -> p.PluginSearchResponse:
        """`plugin/search`. Only in Codex 0.177.4."""
        return cast("p.PluginSearchResponse", await self._call("plugin/search", params, timeout))

    async def plugin_share_checkout(
        self, params: p.PluginShareCheckoutParams, *, timeout: float | None = None
    ) -> p.PluginShareCheckoutResponse:
        """`plugin/share/checkout`."""
        return cast(
            "p.PluginShareCheckoutResponse",
            await self._call("plugin/share/checkout", params, timeout),
        )

    async def plugin_share_delete(
        self, params: p.PluginShareDeleteParams, *, timeout: float | None = None
    ) -> p.PluginShareDeleteResponse:
        """`plugin/share/delete`."""
        return cast(
            "p.PluginShareDeleteResponse", await self._call("plugin/share/delete", params, timeout)
        )

    async def plugin_share_list(
        self, params: p.PluginShareListParams, *, timeout: float | None = None
    ) -> p.PluginShareListResponse:
        """`plugin/share/list`."""
        return cast(
            "p.PluginShareListResponse", await self._call("plugin/share/list", params, timeout)
        )

    async def plugin_share_save(
        self, params: p.PluginShareSaveParams, *, timeout: float | None = None
    ) -> p.PluginShareSaveResponse:
        """`plugin/share/save`."""
        return cast(
            "p.PluginShareSaveResponse", await self._call("plugin/share/save", params, timeout)
        )

    async def plugin_share_update_targets(
        self, params: p.PluginShareUpdateTargetsParams, *, timeout: float | None = None
    ) -> p.PluginShareUpdateTargetsResponse:
        """`plugin/share/updateTargets`."""
        return cast(
            "p.PluginShareUpdateTargetsResponse",
            await self._call("plugin/share/updateTargets", params, timeout),
        )

    async def plugin_skill_read(
        self, params: p.PluginSkillReadParams, *, timeout: float | None = None
    ) -> p.PluginSkillReadResponse:
        """`plugin/skill/read`."""
        return cast(
            "p.PluginSkillReadResponse", await self._call("plugin/skill/read", params, timeout)
        )

    async def plugin_uninstall(
        self, params: p.PluginUninstallParams, *, timeout: float | None = None
    ) -> p.PluginUninstallResponse:
        """`plugin/uninstall`."""
        return cast(
            "p.PluginUninstallResponse", await self._call("plugin/uninstall", params, timeout)
        )

    async def process_kill(
        self, params: p.ProcessKillParams, *, timeout: float | None = None
    ) -> p.ProcessKillResponse:
        """`process/kill`. Terminate a running `process/spawn` session by client-supplied `processHandle`."""
        return cast("p.ProcessKillResponse", await self._call("process/kill", params, timeout))

    async def process_resize_pty(
        self, params: p.ProcessResizePtyParams, *, timeout: float | None = None
    ) -> p.ProcessResizePtyResponse:
        """`process/resizePty`. Resize a running PTY-backed `process/spawn` session by client-supplied `processHandle`."""
        return cast(
            "p.ProcessResizePtyResponse", await self._call("process/resizePty", params, timeout)
        )

    async def process_spawn(
        self, params: p.ProcessSpawnParams, *, timeout: float | None = None
    ) -> p.ProcessSpawnResponse:
        """`process/spawn`. Spawn a standalone process (argv vector) without a Codex sandbox."""
        return cast("p.ProcessSpawnResponse", await self._call("process/spawn", params, timeout))

    async def process_write_stdin(
        self, params: p.ProcessWriteStdinParams, *, timeout: float | None = None
    ) -> p.ProcessWriteStdinResponse:
        """`process/writeStdin`. Write stdin bytes to a running `process/spawn` session or close stdin."""
        return cast(
            "p.ProcessWriteStdinResponse", await self._call("process/writeStdin", params, timeout)
        )

    async def project_create(
        self, params: p.ProjectCreateParams, *, timeout: float | None = None
    ) -> p.ProjectCreateResponse:
        """`project/create`. Only in Codex 0.177.4."""
        return cast("p.ProjectCreateResponse", await self._call("project/create", params, timeout))

    async def project_delete(
        self, params: p.ProjectDeleteParams, *, timeout: float | None = None
    ) -> p.ProjectDeleteResponse:
        """`project/delete`. Only in Codex 0.177.4."""
        return cast("p.ProjectDeleteResponse", await self._call("project/delete", params, timeout))

    async def project_import(
        self, params: p.ProjectImportParams, *, timeout: float | None = None
    ) -> p.ProjectImportResponse:
        """`project/import`. Only in Codex 0.177.4."""
        return cast("p.ProjectImportResponse", await self._call("project/import", params, timeout))

    async def project_list(
        self, params: p.ProjectListParams, *, timeout: float | None = None
    ) -> p.ProjectListResponse:
        """`project/list`. Only in Codex 0.177.4."""
        return cast("p.ProjectListResponse", await self._call("project/list", params, timeout))

    async def project_move(
        self, params: p.ProjectMoveParams, *, timeout: float | None = None
    ) -> p.ProjectMoveResponse:
        """`project/move`. Only in Codex 0.177.4."""
        return cast("p.ProjectMoveResponse", await self._call("project/move", params, timeout))

    async def project_read(
        self, params: p.ProjectReadParams, *, timeout: float | None = None
    ) -> p.ProjectReadResponse:
        """`project/read`. Only in Codex 0.177.4."""
        return cast("p.ProjectReadResponse", await self._call("project/read", params, timeout))

    async def project_update(
        self, params: p.ProjectUpdateParams, *, timeout: float | None = None
    ) -> p.ProjectUpdateResponse:
        """`project/update`. Only in Codex 0.177.4."""
        return cast("p.ProjectUpdateResponse", await self._call("project/update", params, timeout))

    async def remote_control_client_list(
        self, params: p.RemoteControlClientsListParams, *, timeout: float | None = None
    ) -> p.RemoteControlClientsListResponse:
        """`remoteControl/client/list`."""
        return cast(
            "p.RemoteControlClientsListResponse",
            await self._call("remoteControl/client/list", params, timeout),
        )

    async def remote_control_client_revoke(
        self, params: p.RemoteControlClientsRevokeParams, *, timeout: float | None = None
    ) -> p.RemoteControlClientsRevokeResponse:
        """`remoteControl/client/revoke`."""
        return cast(
            "p.RemoteControlClientsRevokeResponse",
            await self._call("remoteControl/client/revoke", params, timeout),
        )

    async def remote_control_disable(
        self, params: p.RemoteControlDisableParams | None = None, *, timeout: float | None = None
    ) -> p.RemoteControlDisableResponse:
        """`remoteControl/disable`."""
        return cast(
            "p.RemoteControlDisableResponse",
            await self._call("remoteControl/disable", params, timeout),
        )

    async def remote_control_enable(
        self, params: p.RemoteControlEnableParams | None = None, *, timeout: float | None = None
    ) -> p.RemoteControlEnableResponse:
        """`remoteControl/enable`."""
        return cast(
            "p.RemoteControlEnableResponse",
            await self._call("remoteControl/enable", params, timeout),
        )

    async def remote_control_pairing_start(
        self, params: p.RemoteControlPairingStartParams, *, timeout: float | None = None
    ) -> p.RemoteControlPairingStartResponse:
        """`remoteControl/pairing/start`."""
        return cast(
            "p.RemoteControlPairingStartResponse",
            await self._call("remoteControl/pairing/start", params, timeout),
        )

    async def remote_control_pairing_status(
        self, params: p.RemoteControlPairingStatusParams, *, timeout: float | None = None
    ) -> p.RemoteControlPairingStatusResponse:
        """`remoteControl/pairing/status`."""
        return cast(
            "p.RemoteControlPairingStatusResponse",
            await self._call("remoteControl/pairing/status", params, timeout),
        )

    async def remote_control_status_read(
        self, *, timeout: float | None = None
    ) -> p.RemoteControlStatusReadResponse:
        """`remoteControl/status/read`."""
        return cast(
            "p.RemoteControlStatusReadResponse",
            await self._call("remoteControl/status/read", None, timeout),
        )

    async def review_start(
        self, params: p.ReviewStartParams, *, timeout: float | None = None
    ) -> p.ReviewStartResponse:
        """`review/start`."""
        return cast("p.ReviewStartResponse", await self._call("review/start", params, timeout))

    async def rollout_compress(self, *, timeout: float | None = None) -> p.RolloutCompressResponse:
        """`rollout/compress`. Start a best-effort background compression pass for cold local rollouts.

        Only in Codex 0.177.4."""
        return cast(
            "p.RolloutCompressResponse", await self._call("rollout/compress", None, timeout)
        )

    async def server_diagnostics(
        self, params: p.ServerDiagnosticsParams, *, timeout: float | None = None
    ) -> p.ServerDiagnosticsResponse:
        """`server/diagnostics`. Read content-free, process-local diagnostics.

        Only in Codex 0.177.4."""
        return cast(
            "p.ServerDiagnosticsResponse", await self._call("server/diagnostics", params, timeout)
        )

    async def skills_config_write(
        self, params: p.SkillsConfigWriteParams, *, timeout: float | None = None
    ) -> p.SkillsConfigWriteResponse:
        """`skills/config/write`."""
        return cast(
            "p.SkillsConfigWriteResponse", await self._call("skills/config/write", params, timeout)
        )

    async def skills_extra_roots_set(
        self, params: p.SkillsExtraRootsSetParams, *, timeout: float | None = None
    ) -> p.SkillsExtraRootsSetResponse:
        """`skills/extraRoots/set`."""
        return cast(
            "p.SkillsExtraRootsSetResponse",
            await self._call("skills/extraRoots/set", params, timeout),
        )

    async def skills_list(
        self, params: p.SkillsListParams, *, timeout: float | None = None
    ) -> p.SkillsListResponse:
        """`skills/list`."""
        return cast("p.SkillsListResponse", await self._call("skills/list", params, timeout))

    async def thread_approve_guardian_denied_action(
        self, params: p.ThreadApproveGuardianDeniedActionParams, *, timeout: float | None = None
    ) -> p.ThreadApproveGuardianDeniedActionResponse:
        """`thread/approveGuardianDeniedAction`."""
        return cast(
            "p.ThreadApproveGuardianDeniedActionResponse",
            await self._call("thread/approveGuardianDeniedAction", params, timeout),
        )

    async def thread_archive(
        self, params: p.ThreadArchiveParams, *, timeout: float | None = None
    ) -> p.ThreadArchiveResponse:
        """`thread/archive`."""
        return cast("p.ThreadArchiveResponse", await self._call("thread/archive", params, timeout))

    async def thread_attachment_add(
        self, params: p.ThreadAttachmentAddParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentAddResponse:
        """`thread/attachment/add`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentAddResponse",
            await self._call("thread/attachment/add", params, timeout),
        )

    async def thread_attachment_list(
        self, params: p.ThreadAttachmentListParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentListResponse:
        """`thread/attachment/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentListResponse",
            await self._call("thread/attachment/list", params, timeout),
        )

    async def thread_attachment_remove(
        self, params: p.ThreadAttachmentRemoveParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentRemoveResponse:
        """`thread/attachment/remove`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentRemoveResponse",
            await self._call("thread/attachment/remove", params, timeout),
        )

    async def thread_attachment_owner_list(
        self, params: p.ThreadAttachmentOwnerListParams, *, timeout: float | None = None
    ) -> p.ThreadAttachmentOwnerListResponse:
        """`thread/attachmentOwner/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadAttachmentOwnerListResponse",
            await self._call("thread/attachmentOwner/list", params, timeout),
        )

    async def thread_background_terminals_clean(
        self, params: p.ThreadBackgroundTerminalsCleanParams, *, timeout: float | None = None
    ) -> p.ThreadBackgroundTerminalsCleanResponse:
        """`thread/backgroundTerminals/clean`."""
        return cast(
            "p.ThreadBackgroundTerminalsCleanResponse",
            await self._call("thread/backgroundTerminals/clean", params, timeout),
        )

    async def thread_background_terminals_list(
        self, params: p.ThreadBackgroundTerminalsListParams, *, timeout: float | None = None
    ) -> p.ThreadBackgroundTerminalsListResponse:
        """`thread/backgroundTerminals/list`."""
        return cast(
            "p.ThreadBackgroundTerminalsListResponse",
            await self._call("thread/backgroundTerminals/list", params, timeout),
        )

    async def thread_background_terminals_terminate(
        self, params: p.ThreadBackgroundTerminalsTerminateParams, *, timeout: float | None = None
    ) -> p.ThreadBackgroundTerminalsTerminateResponse:
        """`thread/backgroundTerminals/terminate`."""
        return cast(
            "p.ThreadBackgroundTerminalsTerminateResponse",
            await self._call("thread/backgroundTerminals/terminate", params, timeout),
        )

    async def thread_compact_start(
        self, params: p.ThreadCompactStartParams, *, timeout: float | None = None
    ) -> p.ThreadCompactStartResponse:
        """`thread/compact/start`."""
        return cast(
            "p.ThreadCompactStartResponse",
            await self._call("thread/compact/start", params, timeout),
        )

    async def thread_decrement_elicitation(
        self, params: p.ThreadDecrementElicitationParams, *, timeout: float | None = None
    ) -> p.ThreadDecrementElicitationResponse:
        """`thread/decrement_elicitation`. Decrement the thread-local out-of-band elicitation counter.

        When the count reaches zero, timeout accounting resumes for the thread."""
        return cast(
            "p.ThreadDecrementElicitationResponse",
            await self._call("thread/decrement_elicitation", params, timeout),
        )

    async def thread_delete(
        self, params: p.ThreadDeleteParams, *, timeout: float | None = None
    ) -> p.ThreadDeleteResponse:
        """`thread/delete`."""
        return cast("p.ThreadDeleteResponse", await self._call("thread/delete", params, timeout))

    async def thread_environment_attach(
        self, params: p.ThreadEnvironmentAttachParams, *, timeout: float | None = None
    ) -> p.ThreadEnvironmentAttachResponse:
        """`thread/environment/attach`. Add a prepared environment to a thread with an active turn (stdio host only).

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadEnvironmentAttachResponse",
            await self._call("thread/environment/attach", params, timeout),
        )

    async def thread_fork(
        self, params: p.ThreadForkParams, *, timeout: float | None = None
    ) -> p.ThreadForkResponse:
        """`thread/fork`."""
        return cast("p.ThreadForkResponse", await self._call("thread/fork", params, timeout))

    async def thread_goal_clear(
        self, params: p.ThreadGoalClearParams, *, timeout: float | None = None
    ) -> p.ThreadGoalClearResponse:
        """`thread/goal/clear`."""
        return cast(
            "p.ThreadGoalClearResponse", await self._call("thread/goal/clear", params, timeout)
        )

    async def thread_goal_get(
        self, params: p.ThreadGoalGetParams, *, timeout: float | None = None
    ) -> p.ThreadGoalGetResponse:
        """`thread/goal/get`."""
        return cast("p.ThreadGoalGetResponse", await self._call("thread/goal/get", params, timeout))

    async def thread_goal_set(
        self, params: p.ThreadGoalSetParams, *, timeout: float | None = None
    ) -> p.ThreadGoalSetResponse:
        """`thread/goal/set`."""
        return cast("p.ThreadGoalSetResponse", await self._call("thread/goal/set", params, timeout))

    async def thread_guardian_review(
        self, params: p.ThreadGuardianReviewParams, *, timeout: float | None = None
    ) -> p.ThreadGuardianReviewResponse:
        """`thread/guardianReview`. Assess a supplied tool call against an idle thread's history without executing it.

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadGuardianReviewResponse",
            await self._call("thread/guardianReview", params, timeout),
        )

    async def thread_increment_elicitation(
        self, params: p.ThreadIncrementElicitationParams, *, timeout: float | None = None
    ) -> p.ThreadIncrementElicitationResponse:
        """`thread/increment_elicitation`. Increment the thread-local out-of-band elicitation counter.

        This is used by external helpers to pause timeout accounting while a user approval or other elicitation is pending outside the app-server request flow."""
        return cast(
            "p.ThreadIncrementElicitationResponse",
            await self._call("thread/increment_elicitation", params, timeout),
        )

    async def thread_inject_items(
        self, params: p.ThreadInjectItemsParams, *, timeout: float | None = None
    ) -> p.ThreadInjectItemsResponse:
        """`thread/inject_items`. Append raw Responses API items to the thread history without starting a user turn."""
        return cast(
            "p.ThreadInjectItemsResponse", await self._call("thread/inject_items", params, timeout)
        )

    async def thread_items_list(
        self, params: p.ThreadItemsListParams, *, timeout: float | None = None
    ) -> p.ThreadItemsListResponse:
        """`thread/items/list`."""
        return cast(
            "p.ThreadItemsListResponse", await self._call("thread/items/list", params, timeout)
        )

    async def thread_items_read(
        self, params: p.ThreadItemsReadParams, *, timeout: float | None = None
    ) -> p.ThreadItemsReadResponse:
        """`thread/items/read`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadItemsReadResponse", await self._call("thread/items/read", params, timeout)
        )

    async def thread_list(
        self, params: p.ThreadListParams, *, timeout: float | None = None
    ) -> p.ThreadListResponse:
        """`thread/list`."""
        return cast("p.ThreadListResponse", await self._call("thread/list", params, timeout))

    async def thread_loaded_list(
        self, params: p.ThreadLoadedListParams, *, timeout: float | None = None
    ) -> p.ThreadLoadedListResponse:
        """`thread/loaded/list`."""
        return cast(
            "p.ThreadLoadedListResponse", await self._call("thread/loaded/list", params, timeout)
        )

    async def thread_memory_read(
        self, params: p.ThreadMemoryReadParams, *, timeout: float | None = None
    ) -> p.ThreadMemoryReadResponse:
        """`thread/memory/read`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadMemoryReadResponse", await self._call("thread/memory/read", params, timeout)
        )

    async def thread_memory_mode_set(
        self, params: p.ThreadMemoryModeSetParams, *, timeout: float | None = None
    ) -> p.ThreadMemoryModeSetResponse:
        """`thread/memoryMode/set`."""
        return cast(
            "p.ThreadMemoryModeSetResponse",
            await self._call("thread/memoryMode/set", params, timeout),
        )

    async def thread_metadata_list(
        self, params: p.ThreadMetadataListParams, *, timeout: float | None = None
    ) -> p.ThreadMetadataListResponse:
        """`thread/metadata/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadMetadataListResponse",
            await self._call("thread/metadata/list", params, timeout),
        )

    async def thread_metadata_update(
        self, params: p.ThreadMetadataUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadMetadataUpdateResponse:
        """`thread/metadata/update`."""
        return cast(
            "p.ThreadMetadataUpdateResponse",
            await self._call("thread/metadata/update", params, timeout),
        )

    async def thread_name_set(
        self, params: p.ThreadSetNameParams, *, timeout: float | None = None
    ) -> p.ThreadSetNameResponse:
        """`thread/name/set`."""
        return cast("p.ThreadSetNameResponse", await self._call("thread/name/set", params, timeout))

    async def thread_prediction_request(
        self, params: p.ThreadPredictionRequestParams, *, timeout: float | None = None
    ) -> p.ThreadPredictionRequestResponse:
        """`thread/prediction/request`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadPredictionRequestResponse",
            await self._call("thread/prediction/request", params, timeout),
        )

    async def thread_prepare_approved_plan(
        self, params: p.ThreadPrepareApprovedPlanParams, *, timeout: float | None = None
    ) -> p.ThreadPrepareApprovedPlanResponse:
        """`thread/prepareApprovedPlan`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadPrepareApprovedPlanResponse",
            await self._call("thread/prepareApprovedPlan", params, timeout),
        )

    async def thread_queue_add(
        self, params: p.ThreadQueueAddParams, *, timeout: float | None = None
    ) -> p.ThreadQueueAddResponse:
        """`thread/queue/add`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueAddResponse", await self._call("thread/queue/add", params, timeout)
        )

    async def thread_queue_delete(
        self, params: p.ThreadQueueDeleteParams, *, timeout: float | None = None
    ) -> p.ThreadQueueDeleteResponse:
        """`thread/queue/delete`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueDeleteResponse", await self._call("thread/queue/delete", params, timeout)
        )

    async def thread_queue_list(
        self, params: p.ThreadQueueListParams, *, timeout: float | None = None
    ) -> p.ThreadQueueListResponse:
        """`thread/queue/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueListResponse", await self._call("thread/queue/list", params, timeout)
        )

    async def thread_queue_reorder(
        self, params: p.ThreadQueueReorderParams, *, timeout: float | None = None
    ) -> p.ThreadQueueReorderResponse:
        """`thread/queue/reorder`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueReorderResponse",
            await self._call("thread/queue/reorder", params, timeout),
        )

    async def thread_queue_start(
        self, params: p.ThreadQueueStartParams, *, timeout: float | None = None
    ) -> p.ThreadQueueStartResponse:
        """`thread/queue/start`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueStartResponse", await self._call("thread/queue/start", params, timeout)
        )

    async def thread_queue_update(
        self, params: p.ThreadQueueUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadQueueUpdateResponse:
        """`thread/queue/update`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadQueueUpdateResponse", await self._call("thread/queue/update", params, timeout)
        )

    async def thread_read(
        self, params: p.ThreadReadParams, *, timeout: float | None = None
    ) -> p.ThreadReadResponse:
        """`thread/read`."""
        return cast("p.ThreadReadResponse", await self._call("thread/read", params, timeout))

    async def thread_read_state_update(
        self, params: p.ThreadReadStateUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadReadStateUpdateResponse:
        """`thread/readState/update`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadReadStateUpdateResponse",
            await self._call("thread/readState/update", params, timeout),
        )

    async def thread_realtime_append_audio(
        self, params: p.ThreadRealtimeAppendAudioParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeAppendAudioResponse:
        """`thread/realtime/appendAudio`."""
        return cast(
            "p.ThreadRealtimeAppendAudioResponse",
            await self._call("thread/realtime/appendAudio", params, timeout),
        )

    async def thread_realtime_append_speech(
        self, params: p.ThreadRealtimeAppendSpeechParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeAppendSpeechResponse:
        """`thread/realtime/appendSpeech`."""
        return cast(
            "p.ThreadRealtimeAppendSpeechResponse",
            await self._call("thread/realtime/appendSpeech", params, timeout),
        )

    async def thread_realtime_append_text(
        self, params: p.ThreadRealtimeAppendTextParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeAppendTextResponse:
        """`thread/realtime/appendText`."""
        return cast(
            "p.ThreadRealtimeAppendTextResponse",
            await self._call("thread/realtime/appendText", params, timeout),
        )

    async def thread_realtime_list(
        self, params: p.ThreadRealtimeListParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeListResponse:
        """`thread/realtime/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadRealtimeListResponse",
            await self._call("thread/realtime/list", params, timeout),
        )

    async def thread_realtime_list_voices(
        self, params: p.ThreadRealtimeListVoicesParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeListVoicesResponse:
        """`thread/realtime/listVoices`."""
        return cast(
            "p.ThreadRealtimeListVoicesResponse",
            await self._call("thread/realtime/listVoices", params, timeout),
        )

    async def thread_realtime_start(
        self, params: p.ThreadRealtimeStartParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeStartResponse:
        """`thread/realtime/start`."""
        return cast(
            "p.ThreadRealtimeStartResponse",
            await self._call("thread/realtime/start", params, timeout),
        )

    async def thread_realtime_stop(
        self, params: p.ThreadRealtimeStopParams, *, timeout: float | None = None
    ) -> p.ThreadRealtimeStopResponse:
        """`thread/realtime/stop`."""
        return cast(
            "p.ThreadRealtimeStopResponse",
            await self._call("thread/realtime/stop", params, timeout),
        )

    async def thread_resume(
        self, params: p.ThreadResumeParams, *, timeout: float | None = None
    ) -> p.ThreadResumeResponse:
        """`thread/resume`."""
        return cast("p.ThreadResumeResponse", await self._call("thread/resume", params, timeout))

    async def thread_revert(
        self, params: p.ThreadRevertParams, *, timeout: float | None = None
    ) -> p.ThreadRevertResponse:
        """`thread/revert`. Only in Codex 0.177.4."""
        return cast("p.ThreadRevertResponse", await self._call("thread/revert", params, timeout))

    async def thread_rollback(
        self, params: p.ThreadRollbackParams, *, timeout: float | None = None
    ) -> p.ThreadRollbackResponse:
        """`thread/rollback`. Only in Codex 0.145.0."""
        return cast(
            "p.ThreadRollbackResponse", await self._call("thread/rollback", params, timeout)
        )

    async def thread_sample(
        self, params: p.ThreadSampleParams, *, timeout: float | None = None
    ) -> p.ThreadSampleResponse:
        """`thread/sample`. Only in Codex 0.177.4."""
        return cast("p.ThreadSampleResponse", await self._call("thread/sample", params, timeout))

    async def thread_sample_cancel(
        self, params: p.ThreadSampleCancelParams, *, timeout: float | None = None
    ) -> p.ThreadSampleCancelResponse:
        """`thread/sample/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSampleCancelResponse",
            await self._call("thread/sample/cancel", params, timeout),
        )

    async def thread_search(
        self, params: p.ThreadSearchParams, *, timeout: float | None = None
    ) -> p.ThreadSearchResponse:
        """`thread/search`."""
        return cast("p.ThreadSearchResponse", await self._call("thread/search", params, timeout))

    async def thread_search_cancel(
        self, params: p.ThreadSearchCancelParams, *, timeout: float | None = None
    ) -> p.ThreadSearchCancelResponse:
        """`thread/search/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSearchCancelResponse",
            await self._call("thread/search/cancel", params, timeout),
        )

    async def thread_search_stream(
        self, params: p.ThreadSearchParams, *, timeout: float | None = None
    ) -> p.ThreadSearchResponse:
        """`thread/search/stream`. Search with best-effort incremental `thread/search/partial` notifications. The final response is authoritative for results, ordering, and cursors.

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSearchResponse", await self._call("thread/search/stream", params, timeout)
        )

    async def thread_search_stream_cancel(
        self, params: p.ThreadSearchCancelParams, *, timeout: float | None = None
    ) -> p.ThreadSearchCancelResponse:
        """`thread/search/stream/cancel`. Cancel a `thread/search/stream` request on this connection.

        Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSearchCancelResponse",
            await self._call("thread/search/stream/cancel", params, timeout),
        )

    async def thread_search_occurrences(
        self, params: p.ThreadSearchOccurrencesParams, *, timeout: float | None = None
    ) -> p.ThreadSearchOccurrencesResponse:
        """`thread/searchOccurrences`."""
        return cast(
            "p.ThreadSearchOccurrencesResponse",
            await self._call("thread/searchOccurrences", params, timeout),
        )

    async def thread_section_move(
        self, params: p.ThreadSectionMoveParams, *, timeout: float | None = None
    ) -> p.ThreadSectionMoveResponse:
        """`thread/section/move`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionMoveResponse", await self._call("thread/section/move", params, timeout)
        )

    async def thread_settings_update(
        self, params: p.ThreadSettingsUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadSettingsUpdateResponse:
        """`thread/settings/update`."""
        return cast(
            "p.ThreadSettingsUpdateResponse",
            await self._call("thread/settings/update", params, timeout),
        )

    async def thread_shell_command(
        self, params: p.ThreadShellCommandParams, *, timeout: float | None = None
    ) -> p.ThreadShellCommandResponse:
        """`thread/shellCommand`."""
        return cast(
            "p.ThreadShellCommandResponse", await self._call("thread/shellCommand", params, timeout)
        )

    async def thread_start(
        self, params: p.ThreadStartParams, *, timeout: float | None = None
    ) -> p.ThreadStartResponse:
        """`thread/start`. NEW APIs"""
        return cast("p.ThreadStartResponse", await self._call("thread/start", params, timeout))

    async def thread_timeline_list(
        self, params: p.ThreadTimelineListParams, *, timeout: float | None = None
    ) -> p.ThreadTimelineListResponse:
        """`thread/timeline/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadTimelineListResponse",
            await self._call("thread/timeline/list", params, timeout),
        )

    async def thread_turns_list(
        self, params: p.ThreadTurnsListParams, *, timeout: float | None = None
    ) -> p.ThreadTurnsListResponse:
        """`thread/turns/list`."""
        return cast(
            "p.ThreadTurnsListResponse", await self._call("thread/turns/list", params, timeout)
        )

    async def thread_unarchive(
        self, params: p.ThreadUnarchiveParams, *, timeout: float | None = None
    ) -> p.ThreadUnarchiveResponse:
        """`thread/unarchive`."""
        return cast(
            "p.ThreadUnarchiveResponse", await self._call("thread/unarchive", params, timeout)
        )

    async def thread_unsubscribe(
        self, params: p.ThreadUnsubscribeParams, *, timeout: float | None = None
    ) -> p.ThreadUnsubscribeResponse:
        """`thread/unsubscribe`."""
        return cast(
            "p.ThreadUnsubscribeResponse", await self._call("thread/unsubscribe", params, timeout)
        )

    async def thread_section_create(
        self, params: p.ThreadSectionCreateParams, *, timeout: float | None = None
    ) -> p.ThreadSectionCreateResponse:
        """`threadSection/create`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionCreateResponse",
            await self._call("threadSection/create", params, timeout),
        )

    async def thread_section_delete(
        self, params: p.ThreadSectionDeleteParams, *, timeout: float | None = None
    ) -> p.ThreadSectionDeleteResponse:
        """`threadSection/delete`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionDeleteResponse",
            await self._call("threadSection/delete", params, timeout),
        )

    async def thread_section_list(
        self, params: p.ThreadSectionListParams, *, timeout: float | None = None
    ) -> p.ThreadSectionListResponse:
        """`threadSection/list`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionListResponse", await self._call("threadSection/list", params, timeout)
        )

    async def thread_section_update(
        self, params: p.ThreadSectionUpdateParams, *, timeout: float | None = None
    ) -> p.ThreadSectionUpdateResponse:
        """`threadSection/update`. Only in Codex 0.177.4."""
        return cast(
            "p.ThreadSectionUpdateResponse",
            await self._call("threadSection/update", params, timeout),
        )

    async def turn_interrupt(
        self, params: p.TurnInterruptParams, *, timeout: float | None = None
    ) -> p.TurnInterruptResponse:
        """`turn/interrupt`."""
        return cast("p.TurnInterruptResponse", await self._call("turn/interrupt", params, timeout))

    async def turn_settings_update(
        self, params: p.TurnSettingsUpdateParams, *, timeout: float | None = None
    ) -> p.TurnSettingsUpdateResponse:
        """`turn/settings/update`. Only in Codex 0.177.4."""
        return cast(
            "p.TurnSettingsUpdateResponse",
            await self._call("turn/settings/update", params, timeout),
        )

    async def turn_start(
        self, params: p.TurnStartParams, *, timeout: float | None = None
    ) -> p.TurnStartResponse:
        """`turn/start`."""
        return cast("p.TurnStartResponse", await self._call("turn/start", params, timeout))

    async def turn_steer(
        self, params: p.TurnSteerParams, *, timeout: float | None = None
    ) -> p.TurnSteerResponse:
        """`turn/steer`."""
        return cast("p.TurnSteerResponse", await self._call("turn/steer", params, timeout))

    async def user_verification_cancel(
        self, params: p.UserVerificationCancelParams, *, timeout: float | None = None
    ) -> p.UserVerificationCancelResponse:
        """`userVerification/cancel`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationCancelResponse",
            await self._call("userVerification/cancel", params, timeout),
        )

    async def user_verification_delete(
        self, params: p.UserVerificationDeleteParams, *, timeout: float | None = None
    ) -> p.UserVerificationDeleteResponse:
        """`userVerification/delete`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationDeleteResponse",
            await self._call("userVerification/delete", params, timeout),
        )

    async def user_verification_enroll(
        self, params: p.UserVerificationEnrollParams, *, timeout: float | None = None
    ) -> p.UserVerificationEnrollResponse:
        """`userVerification/enroll`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationEnrollResponse",
            await self._call("userVerification/enroll", params, timeout),
        )

    async def user_verification_status(
        self, params: p.UserVerificationStatusParams, *, timeout: float | None = None
    ) -> p.UserVerificationStatusResponse:
        """`userVerification/status`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationStatusResponse",
            await self._call("userVerification/status", params, timeout),
        )

    async def user_verification_verify(
        self, params: p.UserVerificationVerifyParams, *, timeout: float | None = None
    ) -> p.UserVerificationVerifyResponse:
        """`userVerification/verify`. Only in Codex 0.177.4."""
        return cast(
            "p.UserVerificationVerifyResponse",
            await self._call("userVerification/verify", params, timeout),
        )

    async def windows_sandbox_readiness(
        self, *, timeout: float | None = None
    ) -> p.WindowsSandboxReadinessResponse:
        """`windowsSandbox/readiness`."""
        return cast(
            "p.WindowsSandboxReadinessResponse",
            await self._call("windowsSandbox/readiness", None, timeout),
        )

    async def windows_sandbox_setup_start(
        self, params: p.WindowsSandboxSetupStartParams, *, timeout: float | None = None
    ) -> p.WindowsSandboxSetupStartResponse:
        """`windowsSandbox/setupStart`."""
        return cast(
            "p.WindowsSandboxSetupStartResponse",
            await self._call("windowsSandbox/setupStart", params, timeout),
        )
