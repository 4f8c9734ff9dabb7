$schema: https://json-schema.org/draft/2020-12/schema
description: The format of ../tools.yaml.
type: object
required: [tools]
additionalProperties: false
properties:
  tools:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      required: [description, parameters, results, safe_to_repeat]
      additionalProperties: false
      properties:
        description: {type: string}
        parameters:
          description: The keys of `with`.
          type: object
          propertyNames: {$ref: "#/$defs/name"}
          additionalProperties:
            type: object
            required: [description]
            additionalProperties: false
            properties:
              description: {type: string}
              required: {type: boolean}
              type: {enum: [text, boolean], description: The default is text.}
              default: {type: boolean, description: Of a boolean. The default is false.}
              compiled:
                description: The recipe's compiler takes it, so it is not among the tool's arguments.
                type: boolean
        other_parameters:
          description: What becomes of other keys of `with`. Without this they are errors.
          type: string
        results:
          description: The fields of the result. One that is only a description is text.
          type: object
          propertyNames: {$ref: "#/$defs/name"}
          additionalProperties:
            anyOf:
              - type: string
              - type: object
                required: [type, description]
                additionalProperties: false
                properties:
                  type: {enum: [text, boolean, integer, list]}
                  description: {type: string}
        other_results:
          description: Where other result fields come from. Without this there are none.
          type: string
        after:
          description: The tool that must have run before it.
          $ref: "#/$defs/name"
        safe_to_repeat:
          description: Whether it may run again when a crash left its outcome unknown.
          type: boolean
        traits:
          description: What the engine must know of it. Each becomes a flag of its `Tool`.
          type: array
          items:
            enum:
              # It runs an agent: budgets bind it, it goes on after a crash, and it can use a hint.
              - spends_tokens
              # It needs the Codex program, if only for its sandbox.
              - needs_codex
              # It needs `test_check.command`.
              - runs_tests
              # It runs the recipe's own code, with no sandbox.
              - runs_as_user
              # It runs git or gh, and so may meet an outage or lack a login.
              - uses_git
              # It may write in the folder that `folder_parameter` names.
              - writes_folder
              # It may write in the pipeline's clone.
              - writes_clone
              # It takes a holding, and can take it again without harm to the clone's work.
              - takes_holdings
              # It changes something on the remote or on GitHub, so a cancel lets it finish.
              - writes_remotely
              # It only tidies, reads or polls. Unless it is in trouble, only `--verbose` shows it.
              - routine
        folder_parameter:
          description: The parameter that says where it works.
          $ref: "#/$defs/name"
$defs:
  name: {pattern: "^[a-z][a-z0-9_]*$"}
