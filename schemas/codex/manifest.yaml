# What the generator must know about the Codex protocol bundles in this folder.
version: 1

# The SHA-256 of each VERSION.json, as that release writes it. `make pin` adds to these.
pins:
  "0.145.0": 1f66700d1cc3de4a5004e5614a6098878b405c7e7c5f8c9be97fc900d0ad6c68
  "0.177.4": 941e74d0b491f15df92624acdd2f6583d2ed6008d3061b5d82c9c79aed0358f3

# The schemas do not link a request to its response. XParams is answered by XResponse, or else
# by the method's name in PascalCase with Response. These follow neither rule; null means that
# the bundle has no type for the answer, so it is passed on as plain JSON.
responses:
  account/gatewayOAuth/cancel: GatewayOAuthCancelResponse
  account/logout: LogoutAccountResponse
  account/rateLimits/read: GetAccountRateLimitsResponse
  account/securitySetup/read: GetAccountSecuritySetupResponse
  account/usage/read: GetAccountTokenUsageResponse
  account/workspaceMessages/read: GetWorkspaceMessagesResponse
  accountSession/list: AccountSessionsResponse
  config/batchWrite: ConfigWriteResponse
  config/mcpServer/reload: McpServerRefreshResponse
  config/value/write: ConfigWriteResponse
  externalAgentConfig/import/readHistories: ExternalAgentConfigImportHistoriesReadResponse
  modelProvider/default/set: null

# Requests that are never replayed: if one gets no valid answer, its outcome is unknown.
state_changing:
  - command/exec
  - thread/backgroundTerminals/clean
  - thread/fork
  - thread/resume
  - thread/start
  - turn/interrupt
  - turn/start
  - turn/steer
