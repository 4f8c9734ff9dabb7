# Generated from schemas/codex/. Do not edit: run `make generate`.

from typing import Annotated, TypeAlias

from codex_contracts.protocol._account import (
    ClientRequestAccountBedrockCheckGovCloudRequirements,
    ClientRequestAccountBedrockDiscover,
    ClientRequestAccountBedrockSetup,
    ClientRequestAccountGatewayOAuthCancel,
    ClientRequestAccountGatewayOAuthLogin,
    ClientRequestAccountGatewayOAuthRead,
    ClientRequestAccountGcpSetup,
    ClientRequestAccountLoginCancel,
    ClientRequestAccountLoginStart,
    ClientRequestAccountLogout,
    ClientRequestAccountRateLimitResetCreditConsume,
    ClientRequestAccountRateLimitsRead,
    ClientRequestAccountSecuritySetupRead,
    ClientRequestAccountSendAddCreditsNudgeEmail,
    ClientRequestAccountUsageRead,
    ClientRequestAccountVoiceSettingsRead,
    ClientRequestAccountVoiceSettingsWrite,
    ClientRequestAccountWorkspaceMessagesRead,
    ServerNotificationAccountGatewayOAuthChanged,
    ServerNotificationAccountLoginCompleted,
    ServerNotificationAccountUpdated,
    ServerRequestAccountChatgptAuthTokensRefresh,
)
from codex_contracts.protocol._command import (
    ClientRequestCommandExec,
    ClientRequestCommandExecResize,
    ClientRequestCommandExecTerminate,
    ClientRequestCommandExecWrite,
    ServerNotificationCommandExecOutputDelta,
)
from codex_contracts.protocol._core import (
    ClientNotificationInitialized,
    ClientRequestInitialize,
    ClientRequestThreadStart,
    ClientRequestTurnStart,
    ServerNotificationItemAgentMessageDelta,
    ServerNotificationItemCompleted,
    ServerNotificationItemStarted,
    ServerNotificationThreadStarted,
    ServerNotificationThreadStatusChanged,
    ServerNotificationThreadTokenUsageUpdated,
    ServerNotificationTurnCompleted,
    ServerNotificationTurnStarted,
)
from codex_contracts.protocol._external_agent_config import (
    ClientRequestExternalAgentConfigDetect,
    ClientRequestExternalAgentConfigImport,
    ClientRequestExternalAgentConfigImportReadHistories,
    ClientRequestExternalAgentConfigImportRecordHistory,
    ServerNotificationExternalAgentConfigImportCompleted,
    ServerNotificationExternalAgentConfigImportProgress,
)
from codex_contracts.protocol._fs import (
    ClientRequestFsCopy,
    ClientRequestFsCreateDirectory,
    ClientRequestFsCreateUniqueDirectory,
    ClientRequestFsGetMetadata,
    ClientRequestFsReadDirectory,
    ClientRequestFsReadFile,
    ClientRequestFsRemove,
    ClientRequestFsUnwatch,
    ClientRequestFsWatch,
    ClientRequestFsWriteFile,
    ServerNotificationFsChanged,
)
from codex_contracts.protocol._fuzzy_file_search import (
    ClientRequestFuzzyFileSearch,
    ClientRequestFuzzyFileSearchSessionStart,
    ClientRequestFuzzyFileSearchSessionStop,
    ClientRequestFuzzyFileSearchSessionUpdate,
    ServerNotificationFuzzyFileSearchSessionCompleted,
    ServerNotificationFuzzyFileSearchSessionUpdated,
)
from codex_contracts.protocol._item import (
    ServerNotificationItemAutoApprovalReviewCompleted,
    ServerNotificationItemAutoApprovalReviewStarted,
    ServerNotificationItemCommandExecutionTerminalInteraction,
    ServerNotificationItemFileChangeOutputDelta,
    ServerNotificationItemFileChangePatchUpdated,
    ServerNotificationItemMcpToolCallProgress,
    ServerNotificationItemPlanDelta,
    ServerNotificationItemReasoningTextDelta,
    ServerRequestItemCommandExecutionRequestApproval,
    ServerRequestItemFileChangeRequestApproval,
    ServerRequestItemPermissionsRequestApproval,
    ServerRequestItemToolCall,
    ServerRequestItemToolRequestUserInput,
)
from codex_contracts.protocol._jsonrpc import (
    UnknownClientNotification,
    UnknownClientRequest,
    UnknownServerNotification,
    UnknownServerRequest,
)
from codex_contracts.protocol._mcp_server import (
    ClientRequestMcpServerEventStreamStart,
    ClientRequestMcpServerEventStreamStop,
    ClientRequestMcpServerOauthLogin,
    ClientRequestMcpServerResourceRead,
    ClientRequestMcpServerToolCall,
    ServerNotificationMcpServerEventStreamNotification,
    ServerNotificationMcpServerOauthLoginCompleted,
    ServerRequestMcpServerElicitationRequest,
)
from codex_contracts.protocol._misc import (
    ClientRequestAccountSessionList,
    ClientRequestAccountSessionSwitch,
    ClientRequestAppInstalled,
    ClientRequestAppList,
    ClientRequestAppRead,
    ClientRequestCollaborationModeList,
    ClientRequestConfigBatchWrite,
    ClientRequestConfigMcpServerReload,
    ClientRequestConfigValueWrite,
    ClientRequestEnvironmentAdd,
    ClientRequestEnvironmentInfo,
    ClientRequestEnvironmentStatus,
    ClientRequestExperimentalFeatureEnablementSet,
    ClientRequestExperimentalFeatureList,
    ClientRequestFeedbackSave,
    ClientRequestFeedbackUpload,
    ClientRequestHooksList,
    ClientRequestMarketplaceAdd,
    ClientRequestMarketplaceRemove,
    ClientRequestMarketplaceUpgrade,
    ClientRequestMcpServerStatusList,
    ClientRequestMemoryReset,
    ClientRequestMemoryStatus,
    ClientRequestMockExperimentalMethod,
    ClientRequestPermissionProfileList,
    ClientRequestReviewStart,
    ClientRequestRolloutCompress,
    ClientRequestServerDiagnostics,
    ClientRequestSkillsConfigWrite,
    ClientRequestSkillsExtraRootsSet,
    ClientRequestSkillsList,
    ClientRequestThreadSectionCreate,
    ClientRequestThreadSectionDelete,
    ClientRequestThreadSectionList,
    ClientRequestThreadSectionUpdate,
    ClientRequestWindowsSandboxReadiness,
    ClientRequestWindowsSandboxSetupStart,
    ServerNotificationAppListUpdated,
    ServerNotificationAutoApprovalReviewStrictReviewRequired,
    ServerNotificationGuardianWarning,
    ServerNotificationHookCompleted,
    ServerNotificationHookStarted,
    ServerNotificationModelRerouted,
    ServerNotificationModelSafetyBufferingUpdated,
    ServerNotificationModelVerification,
    ServerNotificationSkillsChanged,
    ServerNotificationWindowsSandboxSetupCompleted,
    ServerNotificationWindowsWorldWritableWarning,
    ServerRequestApplyPatchApproval,
    ServerRequestAttestationGenerate,
    ServerRequestCurrentTimeRead,
    ServerRequestExecCommandApproval,
)
from codex_contracts.protocol._model_provider import (
    ClientRequestModelProviderCapabilitiesRead,
    ClientRequestModelProviderConfigWrite,
    ClientRequestModelProviderDefaultSet,
    ClientRequestModelProviderList,
    ServerNotificationModelProviderAuthRecoveryCompleted,
    ServerNotificationModelProviderAuthRecoveryStarted,
)
from codex_contracts.protocol._plugin import (
    ClientRequestPluginInstall,
    ClientRequestPluginInstalled,
    ClientRequestPluginList,
    ClientRequestPluginRead,
    ClientRequestPluginReconcile,
    ClientRequestPluginSearch,
    ClientRequestPluginShareCheckout,
    ClientRequestPluginShareDelete,
    ClientRequestPluginShareList,
    ClientRequestPluginShareSave,
    ClientRequestPluginShareUpdateTargets,
    ClientRequestPluginSkillRead,
    ClientRequestPluginUninstall,
)
from codex_contracts.protocol._process import (
    ClientRequestProcessKill,
    ClientRequestProcessResizePty,
    ClientRequestProcessSpawn,
    ClientRequestProcessWriteStdin,
    ServerNotificationProcessExited,
    ServerNotificationProcessOutputDelta,
)
from codex_contracts.protocol._project import (
    ClientRequestProjectCreate,
    ClientRequestProjectDelete,
    ClientRequestProjectImport,
    ClientRequestProjectList,
    ClientRequestProjectMove,
    ClientRequestProjectRead,
    ClientRequestProjectUpdate,
    ServerNotificationProjectChanged,
)
from codex_contracts.protocol._remote_control import (
    ClientRequestRemoteControlClientList,
    ClientRequestRemoteControlClientRevoke,
    ClientRequestRemoteControlDisable,
    ClientRequestRemoteControlEnable,
    ClientRequestRemoteControlPairingStart,
    ClientRequestRemoteControlPairingStatus,
    ClientRequestRemoteControlStatusRead,
)
from codex_contracts.protocol._requirements import ClientRequestConfigRequirementsRead
from codex_contracts.protocol._resuming import (
    ClientRequestThreadFork,
    ClientRequestThreadResume,
    ClientRequestThreadTurnsList,
)
from codex_contracts.protocol._runtime import OpenUnion
from codex_contracts.protocol._session import (
    ClientRequestThreadBackgroundTerminalsClean,
    ClientRequestThreadRead,
    ClientRequestThreadUnsubscribe,
    ClientRequestTurnInterrupt,
    ServerNotificationAccountRateLimitsUpdated,
    ServerNotificationConfigWarning,
    ServerNotificationDeprecationNotice,
    ServerNotificationError,
    ServerNotificationItemCommandExecutionOutputDelta,
    ServerNotificationItemReasoningSummaryPartAdded,
    ServerNotificationItemReasoningSummaryTextDelta,
    ServerNotificationMcpServerStartupStatusUpdated,
    ServerNotificationRemoteControlStatusChanged,
    ServerNotificationServerRequestResolved,
    ServerNotificationThreadReadStateChanged,
    ServerNotificationTurnDiffUpdated,
    ServerNotificationWarning,
)
from codex_contracts.protocol._setup import (
    ClientRequestAccountRead,
    ClientRequestConfigRead,
    ClientRequestModelList,
    ServerNotificationThreadSettingsUpdated,
)
from codex_contracts.protocol._thread import (
    ClientRequestThreadApproveGuardianDeniedAction,
    ClientRequestThreadArchive,
    ClientRequestThreadAttachmentAdd,
    ClientRequestThreadAttachmentList,
    ClientRequestThreadAttachmentOwnerList,
    ClientRequestThreadAttachmentRemove,
    ClientRequestThreadBackgroundTerminalsList,
    ClientRequestThreadBackgroundTerminalsTerminate,
    ClientRequestThreadCompactStart,
    ClientRequestThreadDecrementElicitation,
    ClientRequestThreadDelete,
    ClientRequestThreadEnvironmentAttach,
    ClientRequestThreadGoalClear,
    ClientRequestThreadGoalGet,
    ClientRequestThreadGoalSet,
    ClientRequestThreadGuardianReview,
    ClientRequestThreadIncrementElicitation,
    ClientRequestThreadInjectItems,
    ClientRequestThreadItemsList,
    ClientRequestThreadItemsRead,
    ClientRequestThreadList,
    ClientRequestThreadLoadedList,
    ClientRequestThreadMemoryModeSet,
    ClientRequestThreadMemoryRead,
    ClientRequestThreadMetadataList,
    ClientRequestThreadMetadataUpdate,
    ClientRequestThreadNameSet,
    ClientRequestThreadPredictionRequest,
    ClientRequestThreadPrepareApprovedPlan,
    ClientRequestThreadQueueAdd,
    ClientRequestThreadQueueDelete,
    ClientRequestThreadQueueList,
    ClientRequestThreadQueueReorder,
    ClientRequestThreadQueueStart,
    ClientRequestThreadQueueUpdate,
    ClientRequestThreadReadStateUpdate,
    ClientRequestThreadRealtimeAppendAudio,
    ClientRequestThreadRealtimeAppendSpeech,
    ClientRequestThreadRealtimeAppendText,
    ClientRequestThreadRealtimeList,
    ClientRequestThreadRealtimeListVoices,
    ClientRequestThreadRealtimeStart,
    ClientRequestThreadRealtimeStop,
    ClientRequestThreadRevert,
    ClientRequestThreadRollback,
    ClientRequestThreadSample,
    ClientRequestThreadSampleCancel,
    ClientRequestThreadSearch,
    ClientRequestThreadSearchCancel,
    ClientRequestThreadSearchOccurrences,
    ClientRequestThreadSearchStream,
    ClientRequestThreadSearchStreamCancel,
    ClientRequestThreadSectionMove,
    ClientRequestThreadSettingsUpdate,
    ClientRequestThreadShellCommand,
    ClientRequestThreadTimelineList,
    ClientRequestThreadUnarchive,
    ServerNotificationThreadArchived,
    ServerNotificationThreadAttachmentUpdated,
    ServerNotificationThreadClosed,
    ServerNotificationThreadCompacted,
    ServerNotificationThreadDeleted,
    ServerNotificationThreadEnvironmentConnected,
    ServerNotificationThreadEnvironmentDisconnected,
    ServerNotificationThreadGoalCleared,
    ServerNotificationThreadGoalUpdated,
    ServerNotificationThreadNameUpdated,
    ServerNotificationThreadPredictionUpdated,
    ServerNotificationThreadProjectUpdated,
    ServerNotificationThreadQueueChanged,
    ServerNotificationThreadRealtimeClosed,
    ServerNotificationThreadRealtimeError,
    ServerNotificationThreadRealtimeItemAdded,
    ServerNotificationThreadRealtimeItemCompleted,
    ServerNotificationThreadRealtimeItemStarted,
    ServerNotificationThreadRealtimeItemTranscriptDelta,
    ServerNotificationThreadRealtimeOutputAudioDelta,
    ServerNotificationThreadRealtimeSdp,
    ServerNotificationThreadRealtimeStarted,
    ServerNotificationThreadRealtimeTranscriptDelta,
    ServerNotificationThreadRealtimeTranscriptDone,
    ServerNotificationThreadReverted,
    ServerNotificationThreadSampleTextDelta,
    ServerNotificationThreadSearchPartial,
    ServerNotificationThreadSectionChanged,
    ServerNotificationThreadUnarchived,
)
from codex_contracts.protocol._turn import (
    ClientRequestTurnSettingsUpdate,
    ClientRequestTurnSteer,
    ServerNotificationTurnModerationMetadata,
    ServerNotificationTurnPlanUpdated,
)
from codex_contracts.protocol._user_verification import (
    ClientRequestUserVerificationCancel,
    ClientRequestUserVerificationDelete,
    ClientRequestUserVerificationEnroll,
    ClientRequestUserVerificationStatus,
    ClientRequestUserVerificationVerify,
)

ClientNotification: TypeAlias = Annotated[
    ClientNotificationInitialized | UnknownClientNotification, OpenUnion(tag="method")
]


ClientRequest: TypeAlias = Annotated[
    ClientRequestInitialize
    | ClientRequestServerDiagnostics
    | ClientRequestUserVerificationStatus
    | ClientRequestUserVerificationEnroll
    | ClientRequestUserVerificationDelete
    | ClientRequestUserVerificationVerify
    | ClientRequestUserVerificationCancel
    | ClientRequestThreadStart
    | ClientRequestThreadResume
    | ClientRequestThreadFork
    | ClientRequestThreadSample
    | ClientRequestThreadSampleCancel
    | ClientRequestThreadArchive
    | ClientRequestThreadDelete
    | ClientRequestThreadUnsubscribe
    | ClientRequestThreadIncrementElicitation
    | ClientRequestThreadDecrementElicitation
    | ClientRequestThreadNameSet
    | ClientRequestThreadPredictionRequest
    | ClientRequestThreadGoalSet
    | ClientRequestThreadGoalGet
    | ClientRequestThreadGoalClear
    | ClientRequestThreadQueueAdd
    | ClientRequestThreadQueueList
    | ClientRequestThreadQueueUpdate
    | ClientRequestThreadQueueDelete
    | ClientRequestThreadQueueReorder
    | ClientRequestThreadQueueStart
    | ClientRequestThreadMetadataUpdate
    | ClientRequestThreadAttachmentAdd
    | ClientRequestThreadAttachmentList
    | ClientRequestThreadAttachmentOwnerList
    | ClientRequestThreadAttachmentRemove
    | ClientRequestThreadSectionMove
    | ClientRequestThreadEnvironmentAttach
    | ClientRequestThreadSettingsUpdate
    | ClientRequestThreadMemoryModeSet
    | ClientRequestThreadMemoryRead
    | ClientRequestMemoryStatus
    | ClientRequestMemoryReset
    | ClientRequestRolloutCompress
    | ClientRequestThreadUnarchive
    | ClientRequestThreadCompactStart
    | ClientRequestThreadShellCommand
    | ClientRequestThreadApproveGuardianDeniedAction
    | ClientRequestThreadBackgroundTerminalsClean
    | ClientRequestThreadBackgroundTerminalsList
    | ClientRequestThreadBackgroundTerminalsTerminate
    | ClientRequestThreadRevert
    | ClientRequestThreadList
    | ClientRequestProjectList
    | ClientRequestProjectRead
    | ClientRequestProjectCreate
    | ClientRequestProjectImport
    | ClientRequestProjectUpdate
    | ClientRequestProjectMove
    | ClientRequestProjectDelete
    | ClientRequestThreadSectionList
    | ClientRequestThreadSectionCreate
    | ClientRequestThreadSectionUpdate
    | ClientRequestThreadSectionDelete
    | ClientRequestThreadSearch
    | ClientRequestThreadSearchStream
    | ClientRequestThreadSearchCancel
    | ClientRequestThreadSearchStreamCancel
    | ClientRequestThreadSearchOccurrences
    | ClientRequestThreadLoadedList
    | ClientRequestThreadRead
    | ClientRequestThreadReadStateUpdate
    | ClientRequestThreadTurnsList
    | ClientRequestThreadMetadataList
    | ClientRequestThreadItemsList
    | ClientRequestThreadItemsRead
    | ClientRequestThreadGuardianReview
    | ClientRequestThreadInjectItems
    | ClientRequestThreadPrepareApprovedPlan
    | ClientRequestSkillsList
    | ClientRequestSkillsExtraRootsSet
    | ClientRequestHooksList
    | ClientRequestMarketplaceAdd
    | ClientRequestMarketplaceRemove
    | ClientRequestMarketplaceUpgrade
    | ClientRequestPluginList
    | ClientRequestPluginSearch
    | ClientRequestPluginInstalled
    | ClientRequestPluginReconcile
    | ClientRequestPluginRead
    | ClientRequestPluginSkillRead
    | ClientRequestPluginShareSave
    | ClientRequestPluginShareUpdateTargets
    | ClientRequestPluginShareList
    | ClientRequestPluginShareCheckout
    | ClientRequestPluginShareDelete
    | ClientRequestAppRead
    | ClientRequestAppList
    | ClientRequestAppInstalled
    | ClientRequestFsReadFile
    | ClientRequestFsWriteFile
    | ClientRequestFsCreateDirectory
    | ClientRequestFsCreateUniqueDirectory
    | ClientRequestFsGetMetadata
    | ClientRequestFsReadDirectory
    | ClientRequestFsRemove
    | ClientRequestFsCopy
    | ClientRequestFsWatch
    | ClientRequestFsUnwatch
    | ClientRequestSkillsConfigWrite
    | ClientRequestPluginInstall
    | ClientRequestPluginUninstall
    | ClientRequestTurnStart
    | ClientRequestTurnSettingsUpdate
    | ClientRequestTurnSteer
    | ClientRequestTurnInterrupt
    | ClientRequestThreadRealtimeStart
    | ClientRequestThreadRealtimeAppendAudio
    | ClientRequestThreadRealtimeAppendText
    | ClientRequestThreadRealtimeAppendSpeech
    | ClientRequestThreadRealtimeStop
    | ClientRequestThreadTimelineList
    | ClientRequestThreadRealtimeList
    | ClientRequestThreadRealtimeListVoices
    | ClientRequestReviewStart
    | ClientRequestModelList
    | ClientRequestAccountGatewayOAuthRead
    | ClientRequestAccountGatewayOAuthLogin
    | ClientRequestAccountGatewayOAuthCancel
    | ClientRequestModelProviderList
    | ClientRequestModelProviderConfigWrite
    | ClientRequestModelProviderDefaultSet
    | ClientRequestModelProviderCapabilitiesRead
    | ClientRequestExperimentalFeatureList
    | ClientRequestPermissionProfileList
    | ClientRequestExperimentalFeatureEnablementSet
    | ClientRequestRemoteControlEnable
    | ClientRequestRemoteControlDisable
    | ClientRequestRemoteControlStatusRead
    | ClientRequestRemoteControlPairingStart
    | ClientRequestRemoteControlPairingStatus
    | ClientRequestRemoteControlClientList
    | ClientRequestRemoteControlClientRevoke
    | ClientRequestCollaborationModeList
    | ClientRequestMockExperimentalMethod
    | ClientRequestEnvironmentAdd
    | ClientRequestEnvironmentInfo
    | ClientRequestEnvironmentStatus
    | ClientRequestMcpServerOauthLogin
    | ClientRequestConfigMcpServerReload
    | ClientRequestMcpServerStatusList
    | ClientRequestMcpServerResourceRead
    | ClientRequestMcpServerEventStreamStart
    | ClientRequestMcpServerEventStreamStop
    | ClientRequestMcpServerToolCall
    | ClientRequestWindowsSandboxSetupStart
    | ClientRequestWindowsSandboxReadiness
    | ClientRequestAccountLoginStart
    | ClientRequestAccountBedrockDiscover
    | ClientRequestAccountBedrockSetup
    | ClientRequestAccountGcpSetup
    | ClientRequestAccountBedrockCheckGovCloudRequirements
    | ClientRequestAccountLoginCancel
    | ClientRequestAccountSessionList
    | ClientRequestAccountSessionSwitch
    | ClientRequestAccountLogout
    | ClientRequestAccountSecuritySetupRead
    | ClientRequestAccountRateLimitsRead
    | ClientRequestAccountRateLimitResetCreditConsume
    | ClientRequestAccountUsageRead
    | ClientRequestAccountVoiceSettingsRead
    | ClientRequestAccountVoiceSettingsWrite
    | ClientRequestAccountWorkspaceMessagesRead
    | ClientRequestAccountSendAddCreditsNudgeEmail
    | ClientRequestFeedbackUpload
    | ClientRequestFeedbackSave
    | ClientRequestCommandExec
    | ClientRequestCommandExecWrite
    | ClientRequestCommandExecTerminate
    | ClientRequestCommandExecResize
    | ClientRequestProcessSpawn
    | ClientRequestProcessWriteStdin
    | ClientRequestProcessKill
    | ClientRequestProcessResizePty
    | ClientRequestConfigRead
    | ClientRequestExternalAgentConfigDetect
    | ClientRequestExternalAgentConfigImport
    | ClientRequestExternalAgentConfigImportRecordHistory
    | ClientRequestExternalAgentConfigImportReadHistories
    | ClientRequestConfigValueWrite
    | ClientRequestConfigBatchWrite
    | ClientRequestConfigRequirementsRead
    | ClientRequestAccountRead
    | ClientRequestFuzzyFileSearch
    | ClientRequestFuzzyFileSearchSessionStart
    | ClientRequestFuzzyFileSearchSessionUpdate
    | ClientRequestFuzzyFileSearchSessionStop
    | ClientRequestThreadRollback
    | UnknownClientRequest,
    OpenUnion(tag="method"),
]
"""Request from the client to the server."""


ServerNotification: TypeAlias = Annotated[
    ServerNotificationError
    | ServerNotificationThreadStarted
    | ServerNotificationThreadStatusChanged
    | ServerNotificationThreadReadStateChanged
    | ServerNotificationThreadArchived
    | ServerNotificationThreadDeleted
    | ServerNotificationThreadUnarchived
    | ServerNotificationThreadClosed
    | ServerNotificationThreadReverted
    | ServerNotificationSkillsChanged
    | ServerNotificationThreadNameUpdated
    | ServerNotificationThreadSectionChanged
    | ServerNotificationThreadAttachmentUpdated
    | ServerNotificationThreadGoalUpdated
    | ServerNotificationThreadPredictionUpdated
    | ServerNotificationThreadGoalCleared
    | ServerNotificationThreadQueueChanged
    | ServerNotificationProjectChanged
    | ServerNotificationThreadProjectUpdated
    | ServerNotificationThreadEnvironmentConnected
    | ServerNotificationThreadEnvironmentDisconnected
    | ServerNotificationThreadSettingsUpdated
    | ServerNotificationThreadTokenUsageUpdated
    | ServerNotificationThreadSampleTextDelta
    | ServerNotificationTurnStarted
    | ServerNotificationHookStarted
    | ServerNotificationTurnCompleted
    | ServerNotificationHookCompleted
    | ServerNotificationTurnDiffUpdated
    | ServerNotificationTurnPlanUpdated
    | ServerNotificationItemStarted
    | ServerNotificationItemAutoApprovalReviewStarted
    | ServerNotificationItemAutoApprovalReviewCompleted
    | ServerNotificationAutoApprovalReviewStrictReviewRequired
    | ServerNotificationItemCompleted
    | ServerNotificationItemAgentMessageDelta
    | ServerNotificationItemPlanDelta
    | ServerNotificationCommandExecOutputDelta
    | ServerNotificationProcessOutputDelta
    | ServerNotificationThreadSearchPartial
    | ServerNotificationProcessExited
    | ServerNotificationItemCommandExecutionOutputDelta
    | ServerNotificationItemCommandExecutionTerminalInteraction
    | ServerNotificationItemFileChangeOutputDelta
    | ServerNotificationItemFileChangePatchUpdated
    | ServerNotificationServerRequestResolved
    | ServerNotificationItemMcpToolCallProgress
    | ServerNotificationMcpServerOauthLoginCompleted
    | ServerNotificationMcpServerStartupStatusUpdated
    | ServerNotificationMcpServerEventStreamNotification
    | ServerNotificationAccountUpdated
    | ServerNotificationAccountGatewayOAuthChanged
    | ServerNotificationAccountRateLimitsUpdated
    | ServerNotificationAppListUpdated
    | ServerNotificationRemoteControlStatusChanged
    | ServerNotificationExternalAgentConfigImportProgress
    | ServerNotificationExternalAgentConfigImportCompleted
    | ServerNotificationFsChanged
    | ServerNotificationItemReasoningSummaryTextDelta
    | ServerNotificationItemReasoningSummaryPartAdded
    | ServerNotificationItemReasoningTextDelta
    | ServerNotificationThreadCompacted
    | ServerNotificationModelRerouted
    | ServerNotificationModelVerification
    | ServerNotificationModelProviderAuthRecoveryStarted
    | ServerNotificationModelProviderAuthRecoveryCompleted
    | ServerNotificationTurnModerationMetadata
    | ServerNotificationModelSafetyBufferingUpdated
    | ServerNotificationWarning
    | ServerNotificationGuardianWarning
    | ServerNotificationDeprecationNotice
    | ServerNotificationConfigWarning
    | ServerNotificationFuzzyFileSearchSessionUpdated
    | ServerNotificationFuzzyFileSearchSessionCompleted
    | ServerNotificationThreadRealtimeStarted
    | ServerNotificationThreadRealtimeItemAdded
    | ServerNotificationThreadRealtimeItemStarted
    | ServerNotificationThreadRealtimeItemTranscriptDelta
    | ServerNotificationThreadRealtimeItemCompleted
    | ServerNotificationThreadRealtimeTranscriptDelta
    | ServerNotificationThreadRealtimeTranscriptDone
    | ServerNotificationThreadRealtimeOutputAudioDelta
    | ServerNotificationThreadRealtimeSdp
    | ServerNotificationThreadRealtimeError
    | ServerNotificationThreadRealtimeClosed
    | ServerNotificationWindowsWorldWritableWarning
    | ServerNotificationWindowsSandboxSetupCompleted
    | ServerNotificationAccountLoginCompleted
    | UnknownServerNotification,
    OpenUnion(tag="method"),
]
"""Notification sent from the server to the client."""


ServerRequest: TypeAlias = Annotated[
    ServerRequestItemCommandExecutionRequestApproval
    | ServerRequestItemFileChangeRequestApproval
    | ServerRequestItemToolRequestUserInput
    | ServerRequestMcpServerElicitationRequest
    | ServerRequestItemPermissionsRequestApproval
    | ServerRequestItemToolCall
    | ServerRequestAccountChatgptAuthTokensRefresh
    | ServerRequestAttestationGenerate
    | ServerRequestApplyPatchApproval
    | ServerRequestExecCommandApproval
    | ServerRequestCurrentTimeRead
    | UnknownServerRequest,
    OpenUnion(tag="method"),
]
"""Request initiated from the server and sent to the client."""
