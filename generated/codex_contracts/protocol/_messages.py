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
    ClientRequestAccountRead,
    ClientRequestAccountSecuritySetupRead,
    ClientRequestAccountSendAddCreditsNudgeEmail,
    ClientRequestAccountUsageRead,
    ClientRequestAccountVoiceSettingsRead,
    ClientRequestAccountVoiceSettingsWrite,
    ClientRequestAccountWorkspaceMessagesRead,
    ServerNotificationAccountGatewayOAuthChanged,
    ServerNotificationAccountLoginCompleted,
    ServerNotificationAccountRateLimitsUpdated,
    ServerNotificationAccountUpdated,
    ServerRequestAccountChatgptAuthTokensRefresh,
)
from codex_contracts.protocol._account_session import (
    ClientRequestAccountSessionList,
    ClientRequestAccountSessionSwitch,
)
from codex_contracts.protocol._app import (
    ClientRequestAppInstalled,
    ClientRequestAppList,
    ClientRequestAppRead,
    ServerNotificationAppListUpdated,
)
from codex_contracts.protocol._attestation import ServerRequestAttestationGenerate
from codex_contracts.protocol._auto_approval_review import (
    ServerNotificationAutoApprovalReviewStrictReviewRequired,
)
from codex_contracts.protocol._collaboration_mode import ClientRequestCollaborationModeList
from codex_contracts.protocol._command import (
    ClientRequestCommandExec,
    ClientRequestCommandExecResize,
    ClientRequestCommandExecTerminate,
    ClientRequestCommandExecWrite,
    ServerNotificationCommandExecOutputDelta,
)
from codex_contracts.protocol._config import (
    ClientRequestConfigBatchWrite,
    ClientRequestConfigMcpServerReload,
    ClientRequestConfigRead,
    ClientRequestConfigValueWrite,
)
from codex_contracts.protocol._config_requirements import ClientRequestConfigRequirementsRead
from codex_contracts.protocol._core import (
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
from codex_contracts.protocol._current_time import ServerRequestCurrentTimeRead
from codex_contracts.protocol._environment import (
    ClientRequestEnvironmentAdd,
    ClientRequestEnvironmentInfo,
    ClientRequestEnvironmentStatus,
)
from codex_contracts.protocol._experimental_feature import (
    ClientRequestExperimentalFeatureEnablementSet,
    ClientRequestExperimentalFeatureList,
)
from codex_contracts.protocol._external_agent_config import (
    ClientRequestExternalAgentConfigDetect,
    ClientRequestExternalAgentConfigImport,
    ClientRequestExternalAgentConfigImportReadHistories,
    ClientRequestExternalAgentConfigImportRecordHistory,
    ServerNotificationExternalAgentConfigImportCompleted,
    ServerNotificationExternalAgentConfigImportProgress,
)
from codex_contracts.protocol._feedback import (
    ClientRequestFeedbackSave,
    ClientRequestFeedbackUpload,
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
    ClientRequestFuzzyFileSearchSessionStart,
    ClientRequestFuzzyFileSearchSessionStop,
    ClientRequestFuzzyFileSearchSessionUpdate,
    ServerNotificationFuzzyFileSearchSessionCompleted,
    ServerNotificationFuzzyFileSearchSessionUpdated,
)
from codex_contracts.protocol._hook import (
    ServerNotificationHookCompleted,
    ServerNotificationHookStarted,
)
from codex_contracts.protocol._hooks import ClientRequestHooksList
from codex_contracts.protocol._initialize import (
    ClientNotificationInitialized,
    ClientRequestInitialize,
)
from codex_contracts.protocol._item import (
    ServerNotificationItemAutoApprovalReviewCompleted,
    ServerNotificationItemAutoApprovalReviewStarted,
    ServerNotificationItemCommandExecutionOutputDelta,
    ServerNotificationItemCommandExecutionTerminalInteraction,
    ServerNotificationItemFileChangeOutputDelta,
    ServerNotificationItemFileChangePatchUpdated,
    ServerNotificationItemMcpToolCallProgress,
    ServerNotificationItemPlanDelta,
    ServerNotificationItemReasoningSummaryPartAdded,
    ServerNotificationItemReasoningSummaryTextDelta,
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
from codex_contracts.protocol._marketplace import (
    ClientRequestMarketplaceAdd,
    ClientRequestMarketplaceRemove,
    ClientRequestMarketplaceUpgrade,
)
from codex_contracts.protocol._mcp_server import (
    ClientRequestMcpServerEventStreamStart,
    ClientRequestMcpServerEventStreamStop,
    ClientRequestMcpServerOauthLogin,
    ClientRequestMcpServerResourceRead,
    ClientRequestMcpServerToolCall,
    ServerNotificationMcpServerEventStreamNotification,
    ServerNotificationMcpServerOauthLoginCompleted,
    ServerNotificationMcpServerStartupStatusUpdated,
    ServerRequestMcpServerElicitationRequest,
)
from codex_contracts.protocol._mcp_server_status import ClientRequestMcpServerStatusList
from codex_contracts.protocol._memory import ClientRequestMemoryReset, ClientRequestMemoryStatus
from codex_contracts.protocol._mock import ClientRequestMockExperimentalMethod
from codex_contracts.protocol._model import (
    ClientRequestModelList,
    ServerNotificationModelRerouted,
    ServerNotificationModelSafetyBufferingUpdated,
    ServerNotificationModelVerification,
)
from codex_contracts.protocol._model_provider import (
    ClientRequestModelProviderCapabilitiesRead,
    ClientRequestModelProviderConfigWrite,
    ClientRequestModelProviderDefaultSet,
    ClientRequestModelProviderList,
    ServerNotificationModelProviderAuthRecoveryCompleted,
    ServerNotificationModelProviderAuthRecoveryStarted,
)
from codex_contracts.protocol._other_methods import (
    ClientRequestFuzzyFileSearch,
    ClientRequestWindowsSandboxReadiness,
    ClientRequestWindowsSandboxSetupStart,
    ServerNotificationConfigWarning,
    ServerNotificationDeprecationNotice,
    ServerNotificationError,
    ServerNotificationGuardianWarning,
    ServerNotificationWarning,
    ServerNotificationWindowsSandboxSetupCompleted,
    ServerNotificationWindowsWorldWritableWarning,
    ServerRequestApplyPatchApproval,
    ServerRequestExecCommandApproval,
)
from codex_contracts.protocol._permission_profile import ClientRequestPermissionProfileList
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
    ServerNotificationRemoteControlStatusChanged,
)
from codex_contracts.protocol._review import ClientRequestReviewStart
from codex_contracts.protocol._rollout import ClientRequestRolloutCompress
from codex_contracts.protocol._runtime import OpenUnion
from codex_contracts.protocol._server import ClientRequestServerDiagnostics
from codex_contracts.protocol._server_request import ServerNotificationServerRequestResolved
from codex_contracts.protocol._skills import (
    ClientRequestSkillsConfigWrite,
    ClientRequestSkillsExtraRootsSet,
    ClientRequestSkillsList,
    ServerNotificationSkillsChanged,
)
from codex_contracts.protocol._thread import (
    ClientRequestThreadApproveGuardianDeniedAction,
    ClientRequestThreadArchive,
    ClientRequestThreadAttachmentAdd,
    ClientRequestThreadAttachmentList,
    ClientRequestThreadAttachmentOwnerList,
    ClientRequestThreadAttachmentRemove,
    ClientRequestThreadBackgroundTerminalsClean,
    ClientRequestThreadBackgroundTerminalsList,
    ClientRequestThreadBackgroundTerminalsTerminate,
    ClientRequestThreadCompactStart,
    ClientRequestThreadDecrementElicitation,
    ClientRequestThreadDelete,
    ClientRequestThreadEnvironmentAttach,
    ClientRequestThreadFork,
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
    ClientRequestThreadRead,
    ClientRequestThreadReadStateUpdate,
    ClientRequestThreadRealtimeAppendAudio,
    ClientRequestThreadRealtimeAppendSpeech,
    ClientRequestThreadRealtimeAppendText,
    ClientRequestThreadRealtimeList,
    ClientRequestThreadRealtimeListVoices,
    ClientRequestThreadRealtimeStart,
    ClientRequestThreadRealtimeStop,
    ClientRequestThreadResume,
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
    ClientRequestThreadTurnsList,
    ClientRequestThreadUnarchive,
    ClientRequestThreadUnsubscribe,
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
    ServerNotificationThreadReadStateChanged,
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
    ServerNotificationThreadSettingsUpdated,
    ServerNotificationThreadUnarchived,
)
from codex_contracts.protocol._thread_section import (
    ClientRequestThreadSectionCreate,
    ClientRequestThreadSectionDelete,
    ClientRequestThreadSectionList,
    ClientRequestThreadSectionUpdate,
)
from codex_contracts.protocol._turn import (
    ClientRequestTurnInterrupt,
    ClientRequestTurnSettingsUpdate,
    ClientRequestTurnSteer,
    ServerNotificationTurnDiffUpdated,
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
