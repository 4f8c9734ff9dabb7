$schema: https://json-schema.org/draft/2020-12/schema
description: The format of schemas/results.yaml.
type: object
required: [records, results]
additionalProperties: false
properties:
  records:
    type: object
    additionalProperties:
      type: object
      required: [description, fields]
      additionalProperties: false
      properties:
        description: {type: string}
        fields: {$ref: "#/$defs/fields"}
  results:
    type: object
    additionalProperties:
      type: object
      required: [description, tools, fields, rendered]
      additionalProperties: false
      properties:
        description: {type: string}
        tools: {$ref: "#/$defs/names"}
        fields: {$ref: "#/$defs/fields"}
        rendered: {$ref: "#/$defs/names"}
        suppressed: {$ref: "#/$defs/names"}
$defs:
  names: {type: array, items: {type: string}, uniqueItems: true}
  fields:
    type: object
    additionalProperties:
      type: object
      required: [type, description]
      additionalProperties: false
      properties:
        type:
          description: text, integer, number, boolean, json, a record's name, or a list of choices.
          anyOf: [{type: string}, {$ref: "#/$defs/names"}]
        many:
          description: A list of them, or a mapping from names to them.
          enum: [list, mapping]
        optional: {type: boolean}
        description: {type: string}
