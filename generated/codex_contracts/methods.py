# Generated from schemas/codex/. Do not edit: run `make generate`.
"""Every method of the pins, with the names of its types in `protocol`."""

from typing import Final, NamedTuple


class Method(NamedTuple):
    envelope: str
    params: str | None
    response: str | None
    """None for a notification, and for an answer that the schemas give no type."""
    pins: tuple[str, ...]
    """The pinned releases that have the method."""


PINS: Final[tuple[str, ...]] = ("0.145.0", "0.177.4")
"""Oldest first."""
PIN_HASHES: Final[dict[str, str]] = {
    "0.145.0": "1f66700d1cc3de4a5004e5614a6098878b405c7e7c5f8c9be97fc900d0ad6c68",
    "0.177.4": "941e74d0b491f15df92624acdd2f6583d2ed6008d3061b5d82c9c79aed0358f3",
}
"""The SHA-256 of each bundle, as its release writes it."""

CLIENT_METHODS: Final[dict[str, Method]] = {
    "account/bedrock/checkGovCloudRequirements": Method(
        "ClientRequestAccountBedrockCheckGovCloudRequirements",
        "BedrockCheckGovCloudRequirementsParams",
        "BedrockCheckGovCloudRequirementsResponse",
        ("0.177.4",),
    ),
    "account/bedrock/discover": Method(
        "ClientRequestAccountBedrockDiscover",
        "BedrockDiscoverParams",
        "BedrockDiscoverResponse",
        ("0.177.4",),
    ),
    "account/bedrock/setup": Method(
        "ClientRequestAccountBedrockSetup",
        "BedrockSetupParams",
        "BedrockSetupResponse",
        ("0.177.4",),
    ),
    "account/gatewayOAuth/cancel": Method(
        "ClientRequestAccountGatewayOAuthCancel", None, "GatewayOAuthCancelResponse", ("0.177.4",)
    ),
    "account/gatewayOAuth/login": Method(
        "ClientRequestAccountGatewayOAuthLogin",
        "GatewayOAuthLoginParams",
        "GatewayOAuthLoginResponse",
        ("0.177.4",),
    ),
    "account/gatewayOAuth/read": Method(
        "ClientRequestAccountGatewayOAuthRead",
        "GatewayOAuthReadParams",
        "GatewayOAuthReadResponse",
        ("0.177.4",),
    ),
    "account/gcp/setup": Method(
        "ClientRequestAccountGcpSetup", "GcpSetupParams", "GcpSetupResponse", ("0.177.4",)
    ),
    "account/login/cancel": Method(
        "ClientRequestAccountLoginCancel",
        "CancelLoginAccountParams",
        "CancelLoginAccountResponse",
        PINS,
    ),
    "account/login/start": Method(
        "ClientRequestAccountLoginStart", "LoginAccountParams", "LoginAccountResponse", PINS
    ),
    "account/logout": Method("ClientRequestAccountLogout", None, "LogoutAccountResponse", PINS),
    "account/rateLimitResetCredit/consume": Method(
        "ClientRequestAccountRateLimitResetCreditConsume",
        "ConsumeAccountRateLimitResetCreditParams",
        "ConsumeAccountRateLimitResetCreditResponse",
        PINS,
    ),
    "account/rateLimits/read": Method(
        "ClientRequestAccountRateLimitsRead",
        "GetAccountRateLimitsParams",
        "GetAccountRateLimitsResponse",
        PINS,
    ),
    "account/read": Method(
        "ClientRequestAccountRead", "GetAccountParams", "GetAccountResponse", PINS
    ),
    "account/securitySetup/read": Method(
        "ClientRequestAccountSecuritySetupRead",
        None,
        "GetAccountSecuritySetupResponse",
        ("0.177.4",),
    ),
    "account/sendAddCreditsNudgeEmail": Method(
        "ClientRequestAccountSendAddCreditsNudgeEmail",
        "SendAddCreditsNudgeEmailParams",
        "SendAddCreditsNudgeEmailResponse",
        PINS,
    ),
    "account/usage/read": Method(
        "ClientRequestAccountUsageRead",
        "GetAccountTokenUsageParams",
        "GetAccountTokenUsageResponse",
        PINS,
    ),
    "account/voiceSettings/read": Method(
        "ClientRequestAccountVoiceSettingsRead",
        "AccountVoiceSettingsReadParams",
        "AccountVoiceSettingsReadResponse",
        ("0.177.4",),
    ),
    "account/voiceSettings/write": Method(
        "ClientRequestAccountVoiceSettingsWrite",
        "AccountVoiceSettingsWriteParams",
        "AccountVoiceSettingsWriteResponse",
        ("0.177.4",),
    ),
    "account/workspaceMessages/read": Method(
        "ClientRequestAccountWorkspaceMessagesRead", None, "GetWorkspaceMessagesResponse", PINS
    ),
    "accountSession/list": Method(
        "ClientRequestAccountSessionList",
        "AccountSessionsListParams",
        "AccountSessionsResponse",
        ("0.177.4",),
    ),
    "accountSession/switch": Method(
        "ClientRequestAccountSessionSwitch",
        "AccountSessionsSwitchParams",
        "AccountSessionsSwitchResponse",
        ("0.177.4",),
    ),
    "app/installed": Method(
        "ClientRequestAppInstalled", "AppsInstalledParams", "AppsInstalledResponse", PINS
    ),
    "app/list": Method("ClientRequestAppList", "AppsListParams", "AppsListResponse", PINS),
    "app/read": Method("ClientRequestAppRead", "AppsReadParams", "AppsReadResponse", PINS),
    "collaborationMode/list": Method(
        "ClientRequestCollaborationModeList",
        "CollaborationModeListParams",
        "CollaborationModeListResponse",
        PINS,
    ),
    "command/exec": Method(
        "ClientRequestCommandExec", "CommandExecParams", "CommandExecResponse", PINS
    ),
    "command/exec/resize": Method(
        "ClientRequestCommandExecResize",
        "CommandExecResizeParams",
        "CommandExecResizeResponse",
        PINS,
    ),
    "command/exec/terminate": Method(
        "ClientRequestCommandExecTerminate",
        "CommandExecTerminateParams",
        "CommandExecTerminateResponse",
        PINS,
    ),
    "command/exec/write": Method(
        "ClientRequestCommandExecWrite", "CommandExecWriteParams", "CommandExecWriteResponse", PINS
    ),
    "config/batchWrite": Method(
        "ClientRequestConfigBatchWrite", "ConfigBatchWriteParams", "ConfigWriteResponse", PINS
    ),
    "config/mcpServer/reload": Method(
        "ClientRequestConfigMcpServerReload", None, "McpServerRefreshResponse", PINS
    ),
    "config/read": Method(
        "ClientRequestConfigRead", "ConfigReadParams", "ConfigReadResponse", PINS
    ),
    "config/value/write": Method(
        "ClientRequestConfigValueWrite", "ConfigValueWriteParams", "ConfigWriteResponse", PINS
    ),
    "configRequirements/read": Method(
        "ClientRequestConfigRequirementsRead", None, "ConfigRequirementsReadResponse", PINS
    ),
    "environment/add": Method(
        "ClientRequestEnvironmentAdd", "EnvironmentAddParams", "EnvironmentAddResponse", PINS
    ),
    "environment/info": Method(
        "ClientRequestEnvironmentInfo", "EnvironmentInfoParams", "EnvironmentInfoResponse", PINS
    ),
    "environment/status": Method(
        "ClientRequestEnvironmentStatus",
        "EnvironmentStatusParams",
        "EnvironmentStatusResponse",
        PINS,
    ),
    "experimentalFeature/enablement/set": Method(
        "ClientRequestExperimentalFeatureEnablementSet",
        "ExperimentalFeatureEnablementSetParams",
        "ExperimentalFeatureEnablementSetResponse",
        PINS,
    ),
    "experimentalFeature/list": Method(
        "ClientRequestExperimentalFeatureList",
        "ExperimentalFeatureListParams",
        "ExperimentalFeatureListResponse",
        PINS,
    ),
    "externalAgentConfig/detect": Method(
        "ClientRequestExternalAgentConfigDetect",
        "ExternalAgentConfigDetectParams",
        "ExternalAgentConfigDetectResponse",
        PINS,
    ),
    "externalAgentConfig/import": Method(
        "ClientRequestExternalAgentConfigImport",
        "ExternalAgentConfigImportParams",
        "ExternalAgentConfigImportResponse",
        PINS,
    ),
    "externalAgentConfig/import/readHistories": Method(
        "ClientRequestExternalAgentConfigImportReadHistories",
        None,
        "ExternalAgentConfigImportHistoriesReadResponse",
        PINS,
    ),
    "externalAgentConfig/import/recordHistory": Method(
        "ClientRequestExternalAgentConfigImportRecordHistory",
        "ExternalAgentConfigImportHistoryRecordParams",
        "ExternalAgentConfigImportHistoryRecordResponse",
        ("0.177.4",),
    ),
    "feedback/save": Method(
        "ClientRequestFeedbackSave", "FeedbackSaveParams", "FeedbackSaveResponse", ("0.177.4",)
    ),
    "feedback/upload": Method(
        "ClientRequestFeedbackUpload", "FeedbackUploadParams", "FeedbackUploadResponse", PINS
    ),
    "fs/copy": Method("ClientRequestFsCopy", "FsCopyParams", "FsCopyResponse", PINS),
    "fs/createDirectory": Method(
        "ClientRequestFsCreateDirectory",
        "FsCreateDirectoryParams",
        "FsCreateDirectoryResponse",
        PINS,
    ),
    "fs/createUniqueDirectory": Method(
        "ClientRequestFsCreateUniqueDirectory",
        "FsCreateUniqueDirectoryParams",
        "FsCreateUniqueDirectoryResponse",
        ("0.177.4",),
    ),
    "fs/getMetadata": Method(
        "ClientRequestFsGetMetadata", "FsGetMetadataParams", "FsGetMetadataResponse", PINS
    ),
    "fs/readDirectory": Method(
        "ClientRequestFsReadDirectory", "FsReadDirectoryParams", "FsReadDirectoryResponse", PINS
    ),
    "fs/readFile": Method(
        "ClientRequestFsReadFile", "FsReadFileParams", "FsReadFileResponse", PINS
    ),
    "fs/remove": Method("ClientRequestFsRemove", "FsRemoveParams", "FsRemoveResponse", PINS),
    "fs/unwatch": Method("ClientRequestFsUnwatch", "FsUnwatchParams", "FsUnwatchResponse", PINS),
    "fs/watch": Method("ClientRequestFsWatch", "FsWatchParams", "FsWatchResponse", PINS),
    "fs/writeFile": Method(
        "ClientRequestFsWriteFile", "FsWriteFileParams", "FsWriteFileResponse", PINS
    ),
    "fuzzyFileSearch": Method(
        "ClientRequestFuzzyFileSearch", "FuzzyFileSearchParams", "FuzzyFileSearchResponse", PINS
    ),
    "fuzzyFileSearch/sessionStart": Method(
        "ClientRequestFuzzyFileSearchSessionStart",
        "FuzzyFileSearchSessionStartParams",
        "FuzzyFileSearchSessionStartResponse",
        PINS,
    ),
    "fuzzyFileSearch/sessionStop": Method(
        "ClientRequestFuzzyFileSearchSessionStop",
        "FuzzyFileSearchSessionStopParams",
        "FuzzyFileSearchSessionStopResponse",
        PINS,
    ),
    "fuzzyFileSearch/sessionUpdate": Method(
        "ClientRequestFuzzyFileSearchSessionUpdate",
        "FuzzyFileSearchSessionUpdateParams",
        "FuzzyFileSearchSessionUpdateResponse",
        PINS,
    ),
    "hooks/list": Method("ClientRequestHooksList", "HooksListParams", "HooksListResponse", PINS),
    "initialize": Method("ClientRequestInitialize", "InitializeParams", "InitializeResponse", PINS),
    "marketplace/add": Method(
        "ClientRequestMarketplaceAdd", "MarketplaceAddParams", "MarketplaceAddResponse", PINS
    ),
    "marketplace/remove": Method(
        "ClientRequestMarketplaceRemove",
        "MarketplaceRemoveParams",
        "MarketplaceRemoveResponse",
        PINS,
    ),
    "marketplace/upgrade": Method(
        "ClientRequestMarketplaceUpgrade",
        "MarketplaceUpgradeParams",
        "MarketplaceUpgradeResponse",
        PINS,
    ),
    "mcpServer/event/stream/start": Method(
        "ClientRequestMcpServerEventStreamStart",
        "McpServerEventStreamStartParams",
        "McpServerEventStreamStartResponse",
        ("0.177.4",),
    ),
    "mcpServer/event/stream/stop": Method(
        "ClientRequestMcpServerEventStreamStop",
        "McpServerEventStreamStopParams",
        "McpServerEventStreamStopResponse",
        ("0.177.4",),
    ),
    "mcpServer/oauth/login": Method(
        "ClientRequestMcpServerOauthLogin",
        "McpServerOauthLoginParams",
        "McpServerOauthLoginResponse",
        PINS,
    ),
    "mcpServer/resource/read": Method(
        "ClientRequestMcpServerResourceRead",
        "McpResourceReadParams",
        "McpResourceReadResponse",
        PINS,
    ),
    "mcpServer/tool/call": Method(
        "ClientRequestMcpServerToolCall",
        "McpServerToolCallParams",
        "McpServerToolCallResponse",
        PINS,
    ),
    "mcpServerStatus/list": Method(
        "ClientRequestMcpServerStatusList",
        "ListMcpServerStatusParams",
        "ListMcpServerStatusResponse",
        PINS,
    ),
    "memory/reset": Method("ClientRequestMemoryReset", None, "MemoryResetResponse", PINS),
    "memory/status": Method(
        "ClientRequestMemoryStatus", "MemoryStatusParams", "MemoryStatusResponse", ("0.177.4",)
    ),
    "mock/experimentalMethod": Method(
        "ClientRequestMockExperimentalMethod",
        "MockExperimentalMethodParams",
        "MockExperimentalMethodResponse",
        PINS,
    ),
    "model/list": Method("ClientRequestModelList", "ModelListParams", "ModelListResponse", PINS),
    "modelProvider/capabilities/read": Method(
        "ClientRequestModelProviderCapabilitiesRead",
        "ModelProviderCapabilitiesReadParams",
        "ModelProviderCapabilitiesReadResponse",
        PINS,
    ),
    "modelProvider/config/write": Method(
        "ClientRequestModelProviderConfigWrite",
        "ModelProviderConfigWriteParams",
        "ModelProviderConfigWriteResponse",
        ("0.177.4",),
    ),
    "modelProvider/default/set": Method(
        "ClientRequestModelProviderDefaultSet", "ModelProviderDefaultSetParams", None, ("0.177.4",)
    ),
    "modelProvider/list": Method(
        "ClientRequestModelProviderList",
        "ModelProviderListParams",
        "ModelProviderListResponse",
        ("0.177.4",),
    ),
    "permissionProfile/list": Method(
        "ClientRequestPermissionProfileList",
        "PermissionProfileListParams",
        "PermissionProfileListResponse",
        PINS,
    ),
    "plugin/install": Method(
        "ClientRequestPluginInstall", "PluginInstallParams", "PluginInstallResponse", PINS
    ),
    "plugin/installed": Method(
        "ClientRequestPluginInstalled", "PluginInstalledParams", "PluginInstalledResponse", PINS
    ),
    "plugin/list": Method(
        "ClientRequestPluginList", "PluginListParams", "PluginListResponse", PINS
    ),
    "plugin/read": Method(
        "ClientRequestPluginRead", "PluginReadParams", "PluginReadResponse", PINS
    ),
    "plugin/reconcile": Method(
        "ClientRequestPluginReconcile",
        "PluginReconcileParams",
        "PluginReconcileResponse",
        ("0.177.4",),
    ),
    "plugin/search": Method(
        "ClientRequestPluginSearch", "PluginSearchParams", "PluginSearchResponse", ("0.177.4",)
    ),
    "plugin/share/checkout": Method(
        "ClientRequestPluginShareCheckout",
        "PluginShareCheckoutParams",
        "PluginShareCheckoutResponse",
        PINS,
    ),
    "plugin/share/delete": Method(
        "ClientRequestPluginShareDelete",
        "PluginShareDeleteParams",
        "PluginShareDeleteResponse",
        PINS,
    ),
    "plugin/share/list": Method(
        "ClientRequestPluginShareList", "PluginShareListParams", "PluginShareListResponse", PINS
    ),
    "plugin/share/save": Method(
        "ClientRequestPluginShareSave", "PluginShareSaveParams", "PluginShareSaveResponse", PINS
    ),
    "plugin/share/updateTargets": Method(
        "ClientRequestPluginShareUpdateTargets",
        "PluginShareUpdateTargetsParams",
        "PluginShareUpdateTargetsResponse",
        PINS,
    ),
    "plugin/skill/read": Method(
        "ClientRequestPluginSkillRead", "PluginSkillReadParams", "PluginSkillReadResponse", PINS
    ),
    "plugin/uninstall": Method(
        "ClientRequestPluginUninstall", "PluginUninstallParams", "PluginUninstallResponse", PINS
    ),
    "process/kill": Method(
        "ClientRequestProcessKill", "ProcessKillParams", "ProcessKillResponse", PINS
    ),
    "process/resizePty": Method(
        "ClientRequestProcessResizePty", "ProcessResizePtyParams", "ProcessResizePtyResponse", PINS
    ),
    "process/spawn": Method(
        "ClientRequestProcessSpawn", "ProcessSpawnParams", "ProcessSpawnResponse", PINS
    ),
    "process/writeStdin": Method(
        "ClientRequestProcessWriteStdin",
        "ProcessWriteStdinParams",
        "ProcessWriteStdinResponse",
        PINS,
    ),
    "project/create": Method(
        "ClientRequestProjectCreate", "ProjectCreateParams", "ProjectCreateResponse", ("0.177.4",)
    ),
    "project/delete": Method(
        "ClientRequestProjectDelete", "ProjectDeleteParams", "ProjectDeleteResponse", ("0.177.4",)
    ),
    "project/import": Method(
        "ClientRequestProjectImport", "ProjectImportParams", "ProjectImportResponse", ("0.177.4",)
    ),
    "project/list": Method(
        "ClientRequestProjectList", "ProjectListParams", "ProjectListResponse", ("0.177.4",)
    ),
    "project/move": Method(
        "ClientRequestProjectMove", "ProjectMoveParams", "ProjectMoveResponse", ("0.177.4",)
    ),
    "project/read": Method(
        "ClientRequestProjectRead", "ProjectReadParams", "ProjectReadResponse", ("0.177.4",)
    ),
    "project/update": Method(
        "ClientRequestProjectUpdate", "ProjectUpdateParams", "ProjectUpdateResponse", ("0.177.4",)
    ),
    "remoteControl/client/list": Method(
        "ClientRequestRemoteControlClientList",
        "RemoteControlClientsListParams",
        "RemoteControlClientsListResponse",
        PINS,
    ),
    "remoteControl/client/revoke": Method(
        "ClientRequestRemoteControlClientRevoke",
        "RemoteControlClientsRevokeParams",
        "RemoteControlClientsRevokeResponse",
        PINS,
    ),
    "remoteControl/disable": Method(
        "ClientRequestRemoteControlDisable",
        "RemoteControlDisableParams",
        "RemoteControlDisableResponse",
        PINS,
    ),
    "remoteControl/enable": Method(
        "ClientRequestRemoteControlEnable",
        "RemoteControlEnableParams",
        "RemoteControlEnableResponse",
        PINS,
    ),
    "remoteControl/pairing/start": Method(
        "ClientRequestRemoteControlPairingStart",
        "RemoteControlPairingStartParams",
        "RemoteControlPairingStartResponse",
        PINS,
    ),
    "remoteControl/pairing/status": Method(
        "ClientRequestRemoteControlPairingStatus",
        "RemoteControlPairingStatusParams",
        "RemoteControlPairingStatusResponse",
        PINS,
    ),
    "remoteControl/status/read": Method(
        "ClientRequestRemoteControlStatusRead", None, "RemoteControlStatusReadResponse", PINS
    ),
    "review/start": Method(
        "ClientRequestReviewStart", "ReviewStartParams", "ReviewStartResponse", PINS
    ),
    "rollout/compress": Method(
        "ClientRequestRolloutCompress", None, "RolloutCompressResponse", ("0.177.4",)
    ),
    "server/diagnostics": Method(
        "ClientRequestServerDiagnostics",
        "ServerDiagnosticsParams",
        "ServerDiagnosticsResponse",
        ("0.177.4",),
    ),
    "skills/config/write": Method(
        "ClientRequestSkillsConfigWrite",
        "SkillsConfigWriteParams",
        "SkillsConfigWriteResponse",
        PINS,
    ),
    "skills/extraRoots/set": Method(
        "ClientRequestSkillsExtraRootsSet",
        "SkillsExtraRootsSetParams",
        "SkillsExtraRootsSetResponse",
        PINS,
    ),
    "skills/list": Method(
        "ClientRequestSkillsList", "SkillsListParams", "SkillsListResponse", PINS
    ),
    "thread/approveGuardianDeniedAction": Method(
        "ClientRequestThreadApproveGuardianDeniedAction",
        "ThreadApproveGuardianDeniedActionParams",
        "ThreadApproveGuardianDeniedActionResponse",
        PINS,
    ),
    "thread/archive": Method(
        "ClientRequestThreadArchive", "ThreadArchiveParams", "ThreadArchiveResponse", PINS
    ),
    "thread/attachment/add": Method(
        "ClientRequestThreadAttachmentAdd",
        "ThreadAttachmentAddParams",
        "ThreadAttachmentAddResponse",
        ("0.177.4",),
    ),
    "thread/attachment/list": Method(
        "ClientRequestThreadAttachmentList",
        "ThreadAttachmentListParams",
        "ThreadAttachmentListResponse",
        ("0.177.4",),
    ),
    "thread/attachment/remove": Method(
        "ClientRequestThreadAttachmentRemove",
        "ThreadAttachmentRemoveParams",
        "ThreadAttachmentRemoveResponse",
        ("0.177.4",),
    ),
    "thread/attachmentOwner/list": Method(
        "ClientRequestThreadAttachmentOwnerList",
        "ThreadAttachmentOwnerListParams",
        "ThreadAttachmentOwnerListResponse",
        ("0.177.4",),
    ),
    "thread/backgroundTerminals/clean": Method(
        "ClientRequestThreadBackgroundTerminalsClean",
        "ThreadBackgroundTerminalsCleanParams",
        "ThreadBackgroundTerminalsCleanResponse",
        PINS,
    ),
    "thread/backgroundTerminals/list": Method(
        "ClientRequestThreadBackgroundTerminalsList",
        "ThreadBackgroundTerminalsListParams",
        "ThreadBackgroundTerminalsListResponse",
        PINS,
    ),
    "thread/backgroundTerminals/terminate": Method(
        "ClientRequestThreadBackgroundTerminalsTerminate",
        "ThreadBackgroundTerminalsTerminateParams",
        "ThreadBackgroundTerminalsTerminateResponse",
        PINS,
    ),
    "thread/compact/start": Method(
        "ClientRequestThreadCompactStart",
        "ThreadCompactStartParams",
        "ThreadCompactStartResponse",
        PINS,
    ),
    "thread/decrement_elicitation": Method(
        "ClientRequestThreadDecrementElicitation",
        "ThreadDecrementElicitationParams",
        "ThreadDecrementElicitationResponse",
        PINS,
    ),
    "thread/delete": Method(
        "ClientRequestThreadDelete", "ThreadDeleteParams", "ThreadDeleteResponse", PINS
    ),
    "thread/environment/attach": Method(
        "ClientRequestThreadEnvironmentAttach",
        "ThreadEnvironmentAttachParams",
        "ThreadEnvironmentAttachResponse",
        ("0.177.4",),
    ),
    "thread/fork": Method(
        "ClientRequestThreadFork", "ThreadForkParams", "ThreadForkResponse", PINS
    ),
    "thread/goal/clear": Method(
        "ClientRequestThreadGoalClear", "ThreadGoalClearParams", "ThreadGoalClearResponse", PINS
    ),
    "thread/goal/get": Method(
        "ClientRequestThreadGoalGet", "ThreadGoalGetParams", "ThreadGoalGetResponse", PINS
    ),
    "thread/goal/set": Method(
        "ClientRequestThreadGoalSet", "ThreadGoalSetParams", "ThreadGoalSetResponse", PINS
    ),
    "thread/guardianReview": Method(
        "ClientRequestThreadGuardianReview",
        "ThreadGuardianReviewParams",
        "ThreadGuardianReviewResponse",
        ("0.177.4",),
    ),
    "thread/increment_elicitation": Method(
        "ClientRequestThreadIncrementElicitation",
        "ThreadIncrementElicitationParams",
        "ThreadIncrementElicitationResponse",
        PINS,
    ),
    "thread/inject_items": Method(
        "ClientRequestThreadInjectItems",
        "ThreadInjectItemsParams",
        "ThreadInjectItemsResponse",
        PINS,
    ),
    "thread/items/list": Method(
        "ClientRequestThreadItemsList", "ThreadItemsListParams", "ThreadItemsListResponse", PINS
    ),
    "thread/items/read": Method(
        "ClientRequestThreadItemsRead",
        "ThreadItemsReadParams",
        "ThreadItemsReadResponse",
        ("0.177.4",),
    ),
    "thread/list": Method(
        "ClientRequestThreadList", "ThreadListParams", "ThreadListResponse", PINS
    ),
    "thread/loaded/list": Method(
        "ClientRequestThreadLoadedList", "ThreadLoadedListParams", "ThreadLoadedListResponse", PINS
    ),
    "thread/memory/read": Method(
        "ClientRequestThreadMemoryRead",
        "ThreadMemoryReadParams",
        "ThreadMemoryReadResponse",
        ("0.177.4",),
    ),
    "thread/memoryMode/set": Method(
        "ClientRequestThreadMemoryModeSet",
        "ThreadMemoryModeSetParams",
        "ThreadMemoryModeSetResponse",
        PINS,
    ),
    "thread/metadata/list": Method(
        "ClientRequestThreadMetadataList",
        "ThreadMetadataListParams",
        "ThreadMetadataListResponse",
        ("0.177.4",),
    ),
    "thread/metadata/update": Method(
        "ClientRequestThreadMetadataUpdate",
        "ThreadMetadataUpdateParams",
        "ThreadMetadataUpdateResponse",
        PINS,
    ),
    "thread/name/set": Method(
        "ClientRequestThreadNameSet", "ThreadSetNameParams", "ThreadSetNameResponse", PINS
    ),
    "thread/prediction/request": Method(
        "ClientRequestThreadPredictionRequest",
        "ThreadPredictionRequestParams",
        "ThreadPredictionRequestResponse",
        ("0.177.4",),
    ),
    "thread/prepareApprovedPlan": Method(
        "ClientRequestThreadPrepareApprovedPlan",
        "ThreadPrepareApprovedPlanParams",
        "ThreadPrepareApprovedPlanResponse",
        ("0.177.4",),
    ),
    "thread/queue/add": Method(
        "ClientRequestThreadQueueAdd",
        "ThreadQueueAddParams",
        "ThreadQueueAddResponse",
        ("0.177.4",),
    ),
    "thread/queue/delete": Method(
        "ClientRequestThreadQueueDelete",
        "ThreadQueueDeleteParams",
        "ThreadQueueDeleteResponse",
        ("0.177.4",),
    ),
    "thread/queue/list": Method(
        "ClientRequestThreadQueueList",
        "ThreadQueueListParams",
        "ThreadQueueListResponse",
        ("0.177.4",),
    ),
    "thread/queue/reorder": Method(
        "ClientRequestThreadQueueReorder",
        "ThreadQueueReorderParams",
        "ThreadQueueReorderResponse",
        ("0.177.4",),
    ),
    "thread/queue/start": Method(
        "ClientRequestThreadQueueStart",
        "ThreadQueueStartParams",
        "ThreadQueueStartResponse",
        ("0.177.4",),
    ),
    "thread/queue/update": Method(
        "ClientRequestThreadQueueUpdate",
        "ThreadQueueUpdateParams",
        "ThreadQueueUpdateResponse",
        ("0.177.4",),
    ),
    "thread/read": Method(
        "ClientRequestThreadRead", "ThreadReadParams", "ThreadReadResponse", PINS
    ),
    "thread/readState/update": Method(
        "ClientRequestThreadReadStateUpdate",
        "ThreadReadStateUpdateParams",
        "ThreadReadStateUpdateResponse",
        ("0.177.4",),
    ),
    "thread/realtime/appendAudio": Method(
        "ClientRequestThreadRealtimeAppendAudio",
        "ThreadRealtimeAppendAudioParams",
        "ThreadRealtimeAppendAudioResponse",
        PINS,
    ),
    "thread/realtime/appendSpeech": Method(
        "ClientRequestThreadRealtimeAppendSpeech",
        "ThreadRealtimeAppendSpeechParams",
        "ThreadRealtimeAppendSpeechResponse",
        PINS,
    ),
    "thread/realtime/appendText": Method(
        "ClientRequestThreadRealtimeAppendText",
        "ThreadRealtimeAppendTextParams",
        "ThreadRealtimeAppendTextResponse",
        PINS,
    ),
    "thread/realtime/list": Method(
        "ClientRequestThreadRealtimeList",
        "ThreadRealtimeListParams",
        "ThreadRealtimeListResponse",
        ("0.177.4",),
    ),
    "thread/realtime/listVoices": Method(
        "ClientRequestThreadRealtimeListVoices",
        "ThreadRealtimeListVoicesParams",
        "ThreadRealtimeListVoicesResponse",
        PINS,
    ),
    "thread/realtime/start": Method(
        "ClientRequestThreadRealtimeStart",
        "ThreadRealtimeStartParams",
        "ThreadRealtimeStartResponse",
        PINS,
    ),
    "thread/realtime/stop": Method(
        "ClientRequestThreadRealtimeStop",
        "ThreadRealtimeStopParams",
        "ThreadRealtimeStopResponse",
        PINS,
    ),
    "thread/resume": Method(
        "ClientRequestThreadResume", "ThreadResumeParams", "ThreadResumeResponse", PINS
    ),
    "thread/revert": Method(
        "ClientRequestThreadRevert", "ThreadRevertParams", "ThreadRevertResponse", ("0.177.4",)
    ),
    "thread/rollback": Method(
        "ClientRequestThreadRollback",
        "ThreadRollbackParams",
        "ThreadRollbackResponse",
        ("0.145.0",),
    ),
    "thread/sample": Method(
        "ClientRequestThreadSample", "ThreadSampleParams", "ThreadSampleResponse", ("0.177.4",)
    ),
    "thread/sample/cancel": Method(
        "ClientRequestThreadSampleCancel",
        "ThreadSampleCancelParams",
        "ThreadSampleCancelResponse",
        ("0.177.4",),
    ),
    "thread/search": Method(
        "ClientRequestThreadSearch", "ThreadSearchParams", "ThreadSearchResponse", PINS
    ),
    "thread/search/cancel": Method(
        "ClientRequestThreadSearchCancel",
        "ThreadSearchCancelParams",
        "ThreadSearchCancelResponse",
        ("0.177.4",),
    ),
    "thread/search/stream": Method(
        "ClientRequestThreadSearchStream",
        "ThreadSearchParams",
        "ThreadSearchResponse",
        ("0.177.4",),
    ),
    "thread/search/stream/cancel": Method(
        "ClientRequestThreadSearchStreamCancel",
        "ThreadSearchCancelParams",
        "ThreadSearchCancelResponse",
        ("0.177.4",),
    ),
    "thread/searchOccurrences": Method(
        "ClientRequestThreadSearchOccurrences",
        "ThreadSearchOccurrencesParams",
        "ThreadSearchOccurrencesResponse",
        PINS,
    ),
    "thread/section/move": Method(
        "ClientRequestThreadSectionMove",
        "ThreadSectionMoveParams",
        "ThreadSectionMoveResponse",
        ("0.177.4",),
    ),
    "thread/settings/update": Method(
        "ClientRequestThreadSettingsUpdate",
        "ThreadSettingsUpdateParams",
        "ThreadSettingsUpdateResponse",
        PINS,
    ),
    "thread/shellCommand": Method(
        "ClientRequestThreadShellCommand",
        "ThreadShellCommandParams",
        "ThreadShellCommandResponse",
        PINS,
    ),
    "thread/start": Method(
        "ClientRequestThreadStart", "ThreadStartParams", "ThreadStartResponse", PINS
    ),
    "thread/timeline/list": Method(
        "ClientRequestThreadTimelineList",
        "ThreadTimelineListParams",
        "ThreadTimelineListResponse",
        ("0.177.4",),
    ),
    "thread/turns/list": Method(
        "ClientRequestThreadTurnsList", "ThreadTurnsListParams", "ThreadTurnsListResponse", PINS
    ),
    "thread/unarchive": Method(
        "ClientRequestThreadUnarchive", "ThreadUnarchiveParams", "ThreadUnarchiveResponse", PINS
    ),
    "thread/unsubscribe": Method(
        "ClientRequestThreadUnsubscribe",
        "ThreadUnsubscribeParams",
        "ThreadUnsubscribeResponse",
        PINS,
    ),
    "threadSection/create": Method(
        "ClientRequestThreadSectionCreate",
        "ThreadSectionCreateParams",
        "ThreadSectionCreateResponse",
        ("0.177.4",),
    ),
    "threadSection/delete": Method(
        "ClientRequestThreadSectionDelete",
        "ThreadSectionDeleteParams",
        "ThreadSectionDeleteResponse",
        ("0.177.4",),
    ),
    "threadSection/list": Method(
        "ClientRequestThreadSectionList",
        "ThreadSectionListParams",
        "ThreadSectionListResponse",
        ("0.177.4",),
    ),
    "threadSection/update": Method(
        "ClientRequestThreadSectionUpdate",
        "ThreadSectionUpdateParams",
        "ThreadSectionUpdateResponse",
        ("0.177.4",),
    ),
    "turn/interrupt": Method(
        "ClientRequestTurnInterrupt", "TurnInterruptParams", "TurnInterruptResponse", PINS
    ),
    "turn/settings/update": Method(
        "ClientRequestTurnSettingsUpdate",
        "TurnSettingsUpdateParams",
        "TurnSettingsUpdateResponse",
        ("0.177.4",),
    ),
    "turn/start": Method("ClientRequestTurnStart", "TurnStartParams", "TurnStartResponse", PINS),
    "turn/steer": Method("ClientRequestTurnSteer", "TurnSteerParams", "TurnSteerResponse", PINS),
    "userVerification/cancel": Method(
        "ClientRequestUserVerificationCancel",
        "UserVerificationCancelParams",
        "UserVerificationCancelResponse",
        ("0.177.4",),
    ),
    "userVerification/delete": Method(
        "ClientRequestUserVerificationDelete",
        "UserVerificationDeleteParams",
        "UserVerificationDeleteResponse",
        ("0.177.4",),
    ),
    "userVerification/enroll": Method(
        "ClientRequestUserVerificationEnroll",
        "UserVerificationEnrollParams",
        "UserVerificationEnrollResponse",
        ("0.177.4",),
    ),
    "userVerification/status": Method(
        "ClientRequestUserVerificationStatus",
        "UserVerificationStatusParams",
        "UserVerificationStatusResponse",
        ("0.177.4",),
    ),
    "userVerification/verify": Method(
        "ClientRequestUserVerificationVerify",
        "UserVerificationVerifyParams",
        "UserVerificationVerifyResponse",
        ("0.177.4",),
    ),
    "windowsSandbox/readiness": Method(
        "ClientRequestWindowsSandboxReadiness", None, "WindowsSandboxReadinessResponse", PINS
    ),
    "windowsSandbox/setupStart": Method(
        "ClientRequestWindowsSandboxSetupStart",
        "WindowsSandboxSetupStartParams",
        "WindowsSandboxSetupStartResponse",
        PINS,
    ),
}

CLIENT_NOTIFICATIONS: Final[dict[str, Method]] = {
    "initialized": Method("ClientNotificationInitialized", None, None, PINS),
}

SERVER_REQUESTS: Final[dict[str, Method]] = {
    "account/chatgptAuthTokens/refresh": Method(
        "ServerRequestAccountChatgptAuthTokensRefresh",
        "ChatgptAuthTokensRefreshParams",
        "ChatgptAuthTokensRefreshResponse",
        PINS,
    ),
    "applyPatchApproval": Method(
        "ServerRequestApplyPatchApproval",
        "ApplyPatchApprovalParams",
        "ApplyPatchApprovalResponse",
        PINS,
    ),
    "attestation/generate": Method(
        "ServerRequestAttestationGenerate",
        "AttestationGenerateParams",
        "AttestationGenerateResponse",
        PINS,
    ),
    "currentTime/read": Method(
        "ServerRequestCurrentTimeRead",
        "CurrentTimeReadParams",
        "CurrentTimeReadResponse",
        ("0.145.0",),
    ),
    "execCommandApproval": Method(
        "ServerRequestExecCommandApproval",
        "ExecCommandApprovalParams",
        "ExecCommandApprovalResponse",
        PINS,
    ),
    "item/commandExecution/requestApproval": Method(
        "ServerRequestItemCommandExecutionRequestApproval",
        "CommandExecutionRequestApprovalParams",
        "CommandExecutionRequestApprovalResponse",
        PINS,
    ),
    "item/fileChange/requestApproval": Method(
        "ServerRequestItemFileChangeRequestApproval",
        "FileChangeRequestApprovalParams",
        "FileChangeRequestApprovalResponse",
        PINS,
    ),
    "item/permissions/requestApproval": Method(
        "ServerRequestItemPermissionsRequestApproval",
        "PermissionsRequestApprovalParams",
        "PermissionsRequestApprovalResponse",
        PINS,
    ),
    "item/tool/call": Method(
        "ServerRequestItemToolCall", "DynamicToolCallParams", "DynamicToolCallResponse", PINS
    ),
    "item/tool/requestUserInput": Method(
        "ServerRequestItemToolRequestUserInput",
        "ToolRequestUserInputParams",
        "ToolRequestUserInputResponse",
        PINS,
    ),
    "mcpServer/elicitation/request": Method(
        "ServerRequestMcpServerElicitationRequest",
        "McpServerElicitationRequestParams",
        "McpServerElicitationRequestResponse",
        PINS,
    ),
}

NOTIFICATIONS: Final[dict[str, Method]] = {
    "account/gatewayOAuth/changed": Method(
        "ServerNotificationAccountGatewayOAuthChanged",
        "GatewayOAuthChangedNotification",
        None,
        ("0.177.4",),
    ),
    "account/login/completed": Method(
        "ServerNotificationAccountLoginCompleted", "AccountLoginCompletedNotification", None, PINS
    ),
    "account/rateLimits/updated": Method(
        "ServerNotificationAccountRateLimitsUpdated",
        "AccountRateLimitsUpdatedNotification",
        None,
        PINS,
    ),
    "account/updated": Method(
        "ServerNotificationAccountUpdated", "AccountUpdatedNotification", None, PINS
    ),
    "app/list/updated": Method(
        "ServerNotificationAppListUpdated", "AppListUpdatedNotification", None, PINS
    ),
    "autoApprovalReview/strictReviewRequired": Method(
        "ServerNotificationAutoApprovalReviewStrictReviewRequired",
        "StrictReviewRequiredNotification",
        None,
        ("0.177.4",),
    ),
    "command/exec/outputDelta": Method(
        "ServerNotificationCommandExecOutputDelta", "CommandExecOutputDeltaNotification", None, PINS
    ),
    "configWarning": Method(
        "ServerNotificationConfigWarning", "ConfigWarningNotification", None, PINS
    ),
    "deprecationNotice": Method(
        "ServerNotificationDeprecationNotice", "DeprecationNoticeNotification", None, PINS
    ),
    "error": Method("ServerNotificationError", "ErrorNotification", None, PINS),
    "externalAgentConfig/import/completed": Method(
        "ServerNotificationExternalAgentConfigImportCompleted",
        "ExternalAgentConfigImportCompletedNotification",
        None,
        PINS,
    ),
    "externalAgentConfig/import/progress": Method(
        "ServerNotificationExternalAgentConfigImportProgress",
        "ExternalAgentConfigImportProgressNotification",
        None,
        PINS,
    ),
    "fs/changed": Method("ServerNotificationFsChanged", "FsChangedNotification", None, PINS),
    "fuzzyFileSearch/sessionCompleted": Method(
        "ServerNotificationFuzzyFileSearchSessionCompleted",
        "FuzzyFileSearchSessionCompletedNotification",
        None,
        PINS,
    ),
    "fuzzyFileSearch/sessionUpdated": Method(
        "ServerNotificationFuzzyFileSearchSessionUpdated",
        "FuzzyFileSearchSessionUpdatedNotification",
        None,
        PINS,
    ),
    "guardianWarning": Method(
        "ServerNotificationGuardianWarning", "GuardianWarningNotification", None, PINS
    ),
    "hook/completed": Method(
        "ServerNotificationHookCompleted", "HookCompletedNotification", None, PINS
    ),
    "hook/started": Method("ServerNotificationHookStarted", "HookStartedNotification", None, PINS),
    "item/agentMessage/delta": Method(
        "ServerNotificationItemAgentMessageDelta", "AgentMessageDeltaNotification", None, PINS
    ),
    "item/autoApprovalReview/completed": Method(
        "ServerNotificationItemAutoApprovalReviewCompleted",
        "ItemGuardianApprovalReviewCompletedNotification",
        None,
        PINS,
    ),
    "item/autoApprovalReview/started": Method(
        "ServerNotificationItemAutoApprovalReviewStarted",
        "ItemGuardianApprovalReviewStartedNotification",
        None,
        PINS,
    ),
    "item/commandExecution/outputDelta": Method(
        "ServerNotificationItemCommandExecutionOutputDelta",
        "CommandExecutionOutputDeltaNotification",
        None,
        PINS,
    ),
    "item/commandExecution/terminalInteraction": Method(
        "ServerNotificationItemCommandExecutionTerminalInteraction",
        "TerminalInteractionNotification",
        None,
        PINS,
    ),
    "item/completed": Method(
        "ServerNotificationItemCompleted", "ItemCompletedNotification", None, PINS
    ),
    "item/fileChange/outputDelta": Method(
        "ServerNotificationItemFileChangeOutputDelta",
        "FileChangeOutputDeltaNotification",
        None,
        PINS,
    ),
    "item/fileChange/patchUpdated": Method(
        "ServerNotificationItemFileChangePatchUpdated",
        "FileChangePatchUpdatedNotification",
        None,
        PINS,
    ),
    "item/mcpToolCall/progress": Method(
        "ServerNotificationItemMcpToolCallProgress", "McpToolCallProgressNotification", None, PINS
    ),
    "item/plan/delta": Method(
        "ServerNotificationItemPlanDelta", "PlanDeltaNotification", None, PINS
    ),
    "item/reasoning/summaryPartAdded": Method(
        "ServerNotificationItemReasoningSummaryPartAdded",
        "ReasoningSummaryPartAddedNotification",
        None,
        PINS,
    ),
    "item/reasoning/summaryTextDelta": Method(
        "ServerNotificationItemReasoningSummaryTextDelta",
        "ReasoningSummaryTextDeltaNotification",
        None,
        PINS,
    ),
    "item/reasoning/textDelta": Method(
        "ServerNotificationItemReasoningTextDelta", "ReasoningTextDeltaNotification", None, PINS
    ),
    "item/started": Method("ServerNotificationItemStarted", "ItemStartedNotification", None, PINS),
    "mcpServer/event/stream/notification": Method(
        "ServerNotificationMcpServerEventStreamNotification",
        "McpServerEventStreamNotification",
        None,
        ("0.177.4",),
    ),
    "mcpServer/oauthLogin/completed": Method(
        "ServerNotificationMcpServerOauthLoginCompleted",
        "McpServerOauthLoginCompletedNotification",
        None,
        PINS,
    ),
    "mcpServer/startupStatus/updated": Method(
        "ServerNotificationMcpServerStartupStatusUpdated",
        "McpServerStatusUpdatedNotification",
        None,
        PINS,
    ),
    "model/rerouted": Method(
        "ServerNotificationModelRerouted", "ModelReroutedNotification", None, PINS
    ),
    "model/safetyBuffering/updated": Method(
        "ServerNotificationModelSafetyBufferingUpdated",
        "ModelSafetyBufferingUpdatedNotification",
        None,
        PINS,
    ),
    "model/verification": Method(
        "ServerNotificationModelVerification", "ModelVerificationNotification", None, PINS
    ),
    "modelProvider/authRecoveryCompleted": Method(
        "ServerNotificationModelProviderAuthRecoveryCompleted",
        "AuthRecoveryNotification",
        None,
        ("0.177.4",),
    ),
    "modelProvider/authRecoveryStarted": Method(
        "ServerNotificationModelProviderAuthRecoveryStarted",
        "AuthRecoveryNotification",
        None,
        ("0.177.4",),
    ),
    "process/exited": Method(
        "ServerNotificationProcessExited", "ProcessExitedNotification", None, PINS
    ),
    "process/outputDelta": Method(
        "ServerNotificationProcessOutputDelta", "ProcessOutputDeltaNotification", None, PINS
    ),
    "project/changed": Method(
        "ServerNotificationProjectChanged", "ProjectChangedNotification", None, ("0.177.4",)
    ),
    "remoteControl/status/changed": Method(
        "ServerNotificationRemoteControlStatusChanged",
        "RemoteControlStatusChangedNotification",
        None,
        PINS,
    ),
    "serverRequest/resolved": Method(
        "ServerNotificationServerRequestResolved", "ServerRequestResolvedNotification", None, PINS
    ),
    "skills/changed": Method(
        "ServerNotificationSkillsChanged", "SkillsChangedNotification", None, PINS
    ),
    "thread/archived": Method(
        "ServerNotificationThreadArchived", "ThreadArchivedNotification", None, PINS
    ),
    "thread/attachment/updated": Method(
        "ServerNotificationThreadAttachmentUpdated",
        "ThreadAttachmentUpdatedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/closed": Method(
        "ServerNotificationThreadClosed", "ThreadClosedNotification", None, PINS
    ),
    "thread/compacted": Method(
        "ServerNotificationThreadCompacted", "ContextCompactedNotification", None, PINS
    ),
    "thread/deleted": Method(
        "ServerNotificationThreadDeleted", "ThreadDeletedNotification", None, PINS
    ),
    "thread/environment/connected": Method(
        "ServerNotificationThreadEnvironmentConnected",
        "EnvironmentConnectionNotification",
        None,
        PINS,
    ),
    "thread/environment/disconnected": Method(
        "ServerNotificationThreadEnvironmentDisconnected",
        "EnvironmentConnectionNotification",
        None,
        PINS,
    ),
    "thread/goal/cleared": Method(
        "ServerNotificationThreadGoalCleared", "ThreadGoalClearedNotification", None, PINS
    ),
    "thread/goal/updated": Method(
        "ServerNotificationThreadGoalUpdated", "ThreadGoalUpdatedNotification", None, PINS
    ),
    "thread/name/updated": Method(
        "ServerNotificationThreadNameUpdated", "ThreadNameUpdatedNotification", None, PINS
    ),
    "thread/prediction/updated": Method(
        "ServerNotificationThreadPredictionUpdated",
        "ThreadPredictionUpdatedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/project/updated": Method(
        "ServerNotificationThreadProjectUpdated",
        "ThreadProjectUpdatedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/queue/changed": Method(
        "ServerNotificationThreadQueueChanged", "ThreadQueueChangedNotification", None, ("0.177.4",)
    ),
    "thread/readState/changed": Method(
        "ServerNotificationThreadReadStateChanged",
        "ThreadReadStateChangedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/realtime/closed": Method(
        "ServerNotificationThreadRealtimeClosed", "ThreadRealtimeClosedNotification", None, PINS
    ),
    "thread/realtime/error": Method(
        "ServerNotificationThreadRealtimeError", "ThreadRealtimeErrorNotification", None, PINS
    ),
    "thread/realtime/item/completed": Method(
        "ServerNotificationThreadRealtimeItemCompleted",
        "ThreadRealtimeItemCompletedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/realtime/item/started": Method(
        "ServerNotificationThreadRealtimeItemStarted",
        "ThreadRealtimeItemStartedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/realtime/item/transcript/delta": Method(
        "ServerNotificationThreadRealtimeItemTranscriptDelta",
        "ThreadRealtimeItemTranscriptDeltaNotification",
        None,
        ("0.177.4",),
    ),
    "thread/realtime/itemAdded": Method(
        "ServerNotificationThreadRealtimeItemAdded",
        "ThreadRealtimeItemAddedNotification",
        None,
        PINS,
    ),
    "thread/realtime/outputAudio/delta": Method(
        "ServerNotificationThreadRealtimeOutputAudioDelta",
        "ThreadRealtimeOutputAudioDeltaNotification",
        None,
        PINS,
    ),
    "thread/realtime/sdp": Method(
        "ServerNotificationThreadRealtimeSdp", "ThreadRealtimeSdpNotification", None, PINS
    ),
    "thread/realtime/started": Method(
        "ServerNotificationThreadRealtimeStarted", "ThreadRealtimeStartedNotification", None, PINS
    ),
    "thread/realtime/transcript/delta": Method(
        "ServerNotificationThreadRealtimeTranscriptDelta",
        "ThreadRealtimeTranscriptDeltaNotification",
        None,
        PINS,
    ),
    "thread/realtime/transcript/done": Method(
        "ServerNotificationThreadRealtimeTranscriptDone",
        "ThreadRealtimeTranscriptDoneNotification",
        None,
        PINS,
    ),
    "thread/reverted": Method(
        "ServerNotificationThreadReverted", "ThreadRevertedNotification", None, ("0.177.4",)
    ),
    "thread/sample/textDelta": Method(
        "ServerNotificationThreadSampleTextDelta",
        "ThreadSampleTextDeltaNotification",
        None,
        ("0.177.4",),
    ),
    "thread/search/partial": Method(
        "ServerNotificationThreadSearchPartial",
        "ThreadSearchPartialNotification",
        None,
        ("0.177.4",),
    ),
    "thread/section/changed": Method(
        "ServerNotificationThreadSectionChanged",
        "ThreadSectionChangedNotification",
        None,
        ("0.177.4",),
    ),
    "thread/settings/updated": Method(
        "ServerNotificationThreadSettingsUpdated", "ThreadSettingsUpdatedNotification", None, PINS
    ),
    "thread/started": Method(
        "ServerNotificationThreadStarted", "ThreadStartedNotification", None, PINS
    ),
    "thread/status/changed": Method(
        "ServerNotificationThreadStatusChanged", "ThreadStatusChangedNotification", None, PINS
    ),
    "thread/tokenUsage/updated": Method(
        "ServerNotificationThreadTokenUsageUpdated",
        "ThreadTokenUsageUpdatedNotification",
        None,
        PINS,
    ),
    "thread/unarchived": Method(
        "ServerNotificationThreadUnarchived", "ThreadUnarchivedNotification", None, PINS
    ),
    "turn/completed": Method(
        "ServerNotificationTurnCompleted", "TurnCompletedNotification", None, PINS
    ),
    "turn/diff/updated": Method(
        "ServerNotificationTurnDiffUpdated", "TurnDiffUpdatedNotification", None, PINS
    ),
    "turn/moderationMetadata": Method(
        "ServerNotificationTurnModerationMetadata", "TurnModerationMetadataNotification", None, PINS
    ),
    "turn/plan/updated": Method(
        "ServerNotificationTurnPlanUpdated", "TurnPlanUpdatedNotification", None, PINS
    ),
    "turn/started": Method("ServerNotificationTurnStarted", "TurnStartedNotification", None, PINS),
    "warning": Method("ServerNotificationWarning", "WarningNotification", None, PINS),
    "windows/worldWritableWarning": Method(
        "ServerNotificationWindowsWorldWritableWarning",
        "WindowsWorldWritableWarningNotification",
        None,
        PINS,
    ),
    "windowsSandbox/setupCompleted": Method(
        "ServerNotificationWindowsSandboxSetupCompleted",
        "WindowsSandboxSetupCompletedNotification",
        None,
        PINS,
    ),
}

STATE_CHANGING: Final[frozenset[str]] = frozenset(
    [
        "command/exec",
        "thread/backgroundTerminals/clean",
        "thread/fork",
        "thread/resume",
        "thread/start",
        "turn/interrupt",
        "turn/start",
        "turn/steer",
    ]
)
"""Requests that are never replayed."""

HANDLER_KEYS: Final[dict[str, str]] = {
    "account/chatgptAuthTokens/refresh": "account_chatgpt_auth_tokens_refresh",
    "applyPatchApproval": "apply_patch_approval",
    "attestation/generate": "attestation_generate",
    "currentTime/read": "current_time_read",
    "execCommandApproval": "exec_command_approval",
    "item/commandExecution/requestApproval": "item_command_execution_request_approval",
    "item/fileChange/requestApproval": "item_file_change_request_approval",
    "item/permissions/requestApproval": "item_permissions_request_approval",
    "item/tool/call": "item_tool_call",
    "item/tool/requestUserInput": "item_tool_request_user_input",
    "mcpServer/elicitation/request": "mcp_server_elicitation_request",
}
"""The key in `api.Handlers` of each server request."""
