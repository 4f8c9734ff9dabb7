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
        other_parameters:
          description: What becomes of other keys of `with`. Without this they are errors.
          type: string
        results:
          description: The fields of the result, each with its description.
          type: object
          propertyNames: {$ref: "#/$defs/name"}
          additionalProperties: {type: string}
        other_results:
          description: Where other result fields come from. Without this there are none.
          type: string
        after:
          description: The tool that must have run before it.
          $ref: "#/$defs/name"
        safe_to_repeat:
          description: Whether it may run again when a crash left its outcome unknown.
          type: boolean
$defs:
  name: {pattern: "^[a-z][a-z0-9_]*$"}
