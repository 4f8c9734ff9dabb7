# The shape of a recipe file. An object with `properties` admits no other keys.
# Every scalar is read as text, so `type: string` also admits an unquoted number or boolean.
$schema: https://json-schema.org/draft/2020-12/schema
title: RecipeFile
description: A pipeline for codex-kitchen.
type: object
required: [steps]
properties:
  name: {type: string, description: The name that it is shown under. The default is the file's.}
  description: {type: string, default: "", description: What it is for.}
  summary: {type: string, default: "", description: Its flow in one line.}
  ingredients:
    description: Its inputs, by name.
    type: object
    additionalProperties: {$ref: "#/$defs/IngredientEntry"}
  kitchen_rules:
    description: Rules for the model that steers it.
    anyOf: [{type: array, items: {type: string}}, {type: string}]
  steps:
    description: Its steps, by name. The first one starts.
    type: object
    additionalProperties: {$ref: "#/$defs/StepEntry"}
  finally:
    description: The names of steps that run, in this order, on every ending.
    type: array
    items: {type: string}
  recipe_version: &kept {type: string, description: "Kept, not acted on."}
  autoskillit_version: *kept
  kind: *kept
  requires_packs: &kept-list {type: array, items: {type: string}, description: "Kept, not acted on."}
  requires_features: *kept-list
  categories: *kept-list
  dispatch_only: &kept-flag {type: boolean, default: false, description: "Kept, not acted on."}
  experimental: *kept-flag
  delivery_segments:
    description: Kept, not acted on.
    type: array
    items: {type: object, additionalProperties: true}
$defs:
  IngredientEntry:
    type: object
    properties:
      description: {type: string, default: "", description: What it means.}
      required: {type: boolean, default: false, description: A run is refused while it is empty.}
      required_unless:
        description: Another ingredient. A run is refused while both are empty.
        type: string
        default: ""
      default: {type: string, default: "", description: Its value when none is given.}
      choices: {type: array, items: {type: string}, description: The only values that it may have.}
      hidden: {type: boolean, default: false, description: Not meant to be asked of a person.}
      authority:
        description: Says that only the config may set it. It is allowed only on a server-authoritative ingredient.
        enum: [config]
      type:
        description: Checked before a run, unless the value is empty. The value stays text.
        enum: [string, optional_string, integer, number, boolean, path, absolute_path, list]
        default: string
  StepEntry:
    type: object
    properties:
      tool: {type: string, description: The tool that it runs.}
      python: {type: string, description: "Short for `tool: run_python` with this `callable`."}
      action:
        description: "`route` only branches, `confirm` asks a person, and `stop` ends the recipe."
        enum: [route, confirm, stop]
      constant: {type: string, description: Yields this text as `result.value`.}
      sub_recipe: {type: string, description: The name of another recipe to run.}
      parallel:
        description: Steps of this recipe, or else sub-recipes, to run at once. It succeeds when all do.
        type: array
        items: {type: string}
      for_each:
        description: Runs the tool or sub-recipe once for each item of this list, or each line of this text.
        anyOf: [{type: array, items: {type: string}}, {type: string}]
      max_parallel: {type: string, description: "How many items run at once. The default is 1. May be a template."}
      gate: {type: string, description: The ingredient that must be true for the step to run.}
      with:
        description: The tool's parameters, or the sub-recipe's ingredients.
        type: object
        additionalProperties: true
      message: {type: string, default: "", description: "What a stop reports, a confirm asks, or a step in `finally` adds to the final message."}
      outcome: {enum: [success, failure], description: How a stop ends the recipe.}
      outputs:
        description: The fields that an agent must return, each with a type or a list of choices.
        type: object
        additionalProperties:
          anyOf:
            - enum: [string, integer, boolean, list]
            - {type: array, items: {type: string}}
      capture:
        description: Sets `context.NAME` for each name.
        type: object
        additionalProperties: &capture {anyOf: [{type: string}, {$ref: "#/$defs/CaptureEntry"}]}
      capture_list:
        description: Appends to the list `context.NAME` for each name.
        type: object
        additionalProperties: *capture
      skip_when_false: {type: string, description: Skips the step if this `inputs.x` or `context.x` is false.}
      skip_when_true: {type: string, description: Skips the step if this `inputs.x` or `context.x` is true.}
      on_success: {type: string, description: The next step after a success.}
      on_result:
        description: The next step after a success, by the first `when` that holds.
        anyOf:
          - {type: array, items: {$ref: "#/$defs/BranchEntry"}}
          - $ref: "#/$defs/FieldRoutes"
      on_skip: {type: string, description: The next step after a skip.}
      on_failure: {type: string, description: The next step after a failure.}
      on_context_limit: {type: string, description: The next step when the model's context is full.}
      on_rate_limit: {type: string, description: The next step after a rate limit or a usage limit.}
      on_exhausted: {type: string, description: The next step when `retries` or `max_visits` is spent.}
      retries: {type: string, default: "3", description: How often a passing fault is retried. May be a template.}
      patient:
        description: Whether the run waits or pauses for a fault that time or a person can mend, though a route would take it.
        type: boolean
        default: false
      max_visits: {type: string, default: "25", description: How often a run may reach the step. May be a template.}
      timeout: {type: string, description: Seconds that each attempt at a tool may take. May be a template.}
      idle_output_timeout: {type: string, description: Overrides the config's `steps.stall_timeout`. 0 means never.}
      stale_threshold: {type: string, description: "The same. With both, the shorter holds."}
      model: {type: string, default: "", description: The agent's model. Empty means the default. May be a template.}
      effort: {type: string, default: "", description: The agent's reasoning effort. May be a template.}
      sandbox:
        description: The agent's sandbox, whatever the user's Codex config allows.
        enum: [read-only, workspace-write, danger-full-access]
        default: workspace-write
      network: {type: boolean, default: false, description: Whether the agent's commands may use the network.}
      thread:
        description: Agent steps that give the same name go on with one conversation, also across sub-recipes. Without it, each visit has its own.
        type: string
        default: ""
      safe_to_repeat:
        description: Whether it may run again when a crash left its outcome unknown. The default is the tool's.
        type: boolean
      optional_context_refs:
        description: Context names that the step may use though nothing captures them.
        type: array
        items: {type: string}
      description: {type: string, default: "", description: What the step is for.}
      note: {type: string, default: "", description: A remark for readers.}
      optional: *kept-flag
      block: *kept
      pass_through: *kept-list
      phoropter_family: *kept
  BranchEntry:
    type: object
    required: [route]
    properties:
      when: {type: string, description: The condition. An entry without one always holds.}
      route: {type: string, description: The next step.}
  FieldRoutes:
    type: object
    required: [field, routes]
    properties:
      field: {type: string, description: A field of the result.}
      routes:
        description: The next step for each value of that field.
        type: object
        minProperties: 1
        additionalProperties: {type: string}
  CaptureEntry:
    type: object
    required: [from]
    properties:
      from: {type: string, description: The template to capture.}
      type: *kept
