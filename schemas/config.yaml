# The keys that set ingredients are defined in ingredients.yaml, and added to these.
$schema: https://json-schema.org/draft/2020-12/schema
title: Config
description: The settings of codex-kitchen.
type: object
properties:
  codex:
    type: object
    properties:
      model:
        description: The model of a step that names none. Empty means Codex's own choice.
        type: string
        default: ""
      effort:
        description: The reasoning effort of a step that names none. Empty means Codex's own choice.
        type: string
        default: ""
      request_timeout:
        description: Seconds to wait for Codex to answer a request.
        type: number
        exclusiveMinimum: 0
        default: 30
      mcp_servers:
        description: The MCP servers of your Codex config that agents may use. The others are off.
        anyOf: &list [{type: array, items: {type: string}}, {type: string}]
        default: []
      send_output_schema:
        description: >-
          Whether a step's output schema goes to the provider. Switch it off for one that then
          calls no tools. The answer is validated either way.
        type: boolean
        default: true
  workspace:
    type: object
    properties:
      setup:
        description: >-
          A bash script that makes a fresh checkout ready, such as `npm ci`. It runs in the sandbox.
          Without one, your `.venv` and `node_modules` are copied.
        type: string
        default: ""
      hosts:
        description: The hosts that the sandbox may reach. `*.example.com` stands for its subdomains.
        anyOf: *list
        default: []
      copy:
        description: >-
          Files that git ignores and a fresh checkout needs, as paths or patterns from the project's
          folder. They are never committed.
        anyOf: *list
        default: []
      env:
        description: Variables that reach the sandbox although they look like secrets.
        anyOf: *list
        default: []
      read:
        description: Paths that the sandbox may read although it would deny them.
        anyOf: *list
        default: []
  test_check:
    type: object
    properties:
      command:
        description: What a `test_check` step runs, as a bash script or a list of words. It fails if any of its commands does.
        anyOf: [{type: string}, {type: array, items: {type: string}}]
        default: ""
      report:
        description: >-
          The JUnit XML files that the command writes, as paths or patterns from the project's
          folder or from `$TMPDIR/`.
        anyOf: *list
        default: []
      timeout:
        description: Seconds that the tests, or the set-up, may take.
        type: number
        exclusiveMinimum: 0
        default: 1800
      network:
        description: Whether the tests may use the whole network, and not only `workspace.hosts`.
        type: boolean
        default: false
  budget:
    type: object
    properties:
      tokens:
        description: Tokens that a run may spend before it pauses, not counting cached input. 0 means no limit.
        type: integer
        minimum: 0
        default: 0
      seconds:
        description: Seconds that a run may take before it pauses. 0 means no limit.
        type: number
        minimum: 0
        default: 0
  steps:
    type: object
    properties:
      agent_timeout:
        description: Seconds that an agent step may take, unless it has a `timeout`.
        type: number
        exclusiveMinimum: 0
        default: 7200
      command_timeout:
        description: Seconds that a command may take, unless its step has a `timeout`.
        type: number
        exclusiveMinimum: 0
        default: 3600
      stall_timeout:
        description: Seconds of silence after which an agent counts as stalled. 0 means never.
        type: number
        minimum: 0
        default: 1200
      retry_delay:
        description: Seconds before the first retry. Later ones wait longer.
        type: number
        minimum: 0
        default: 5
  notify:
    type: object
    properties:
      command:
        description: Runs at every pause and ending, with the pipeline as a line of JSON on its input. A bash script or a list of words.
        anyOf: [{type: string}, {type: array, items: {type: string}}]
        default: ""
  github:
    type: object
    properties:
      claim_label:
        description: The label that marks an issue as claimed.
        type: string
        minLength: 1
        default: in-progress
      branch_prefix:
        description: What the name of a run's branch starts with.
        type: string
        default: kitchen-
      review_bots:
        description: The bots whose review comments are answered, as those of people with write access are.
        anyOf: *list
        default: []
      poll_seconds:
        description: Seconds between the first looks at a waiting pull request. Later ones are further apart.
        type: number
        exclusiveMinimum: 0
        default: 10
      checks_start_timeout:
        description: Seconds after a push within which its checks must start, or the run pauses.
        type: number
        minimum: 0
        default: 900
      checks_timeout:
        description: Seconds after a push within which its checks must end, or the run pauses.
        type: number
        minimum: 0
        default: 28800
