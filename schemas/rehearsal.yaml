$schema: https://json-schema.org/draft/2020-12/schema
title: RehearsalScript
description: What a scripted model does in each agent step of a rehearsal.
type: object
properties:
  steps:
    description: The actions of each agent step, by its name.
    type: object
    default: {}
    additionalProperties:
      type: array
      items: {$ref: "#/$defs/Action"}
$defs:
  Action:
    type: object
    properties:
      run:
        description: Runs this shell command in the agent's sandbox.
        type: string
      patch:
        description: Edits files, in the `*** Begin Patch` format of Codex's `apply_patch`.
        type: string
      fail:
        description: Fails once, as a provider would.
        type: string
        enum: [rate_limit, usage_limit, server_error, unauthorized, context_limit]
      say:
        description: Gives the final answer, as text or as the fields of `outputs`.
        anyOf:
          - {type: string}
          - {type: object, additionalProperties: true}
