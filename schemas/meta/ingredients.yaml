$schema: https://json-schema.org/draft/2020-12/schema
description: The format of ../ingredients.yaml.
type: object
required: [ingredients]
additionalProperties: false
properties:
  ingredients:
    type: object
    propertyNames: {pattern: "^[a-z][a-z0-9_]*$"}
    additionalProperties:
      type: object
      required: [description, type, default, server_authoritative]
      additionalProperties: false
      properties:
        description: {type: string}
        config:
          description: The config key that sets it, which this entry also defines.
          type: string
          pattern: '^[a-z]+(_[a-z]+)*\.[a-z0-9]+(_[a-z0-9]+)*$'
        variable:
          description: The variable that the dispatch runtime sets. A boolean says whether it is set.
          type: string
        kitchen:
          description: What the kitchen takes it from. A caller may override it.
          enum: [project, backend]
        type: {enum: [string, integer, boolean]}
        choices: {type: array, minItems: 1, items: {type: string}}
        pattern: {type: string}
        minimum: {type: integer}
        default: {type: [string, integer, boolean]}
        server_authoritative: {type: boolean}
        fixed_at_start:
          description: A started pipeline keeps its value.
          type: boolean
        manual_alternative:
          description: How to get the same effect by hand.
          type: string
      oneOf:
        - {required: [config], properties: {server_authoritative: {const: true}}}
        - {required: [variable], properties: {server_authoritative: {const: true}}}
        - {required: [kitchen], properties: {server_authoritative: {const: false}}}
