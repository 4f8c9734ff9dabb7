# What the command line's `--json` and the MCP tools return. Format: meta/results.yaml.
records:
  TokenUsage:
    description: Tokens spent, those of sub-agents included.
    fields:
      input_tokens: {type: integer, description: Tokens sent to the model.}
      cached_input_tokens: {type: integer, description: Those of them that were cached.}
      output_tokens: {type: integer, description: Tokens that the model produced.}
      reasoning_output_tokens: {type: integer, description: Those of them that were reasoning.}
      total_tokens: {type: integer, description: What a budget counts.}
  StepState:
    description: One visit of a step.
    fields:
      number: {type: integer, description: "Its place in the run, from 1."}
      name: {type: text, description: The step's name.}
      recipe: {type: text, description: "Its sub-recipe, or empty."}
      status:
        type: [running, waiting, interrupted, succeeded, failed, skipped, cancelled]
        description: "`waiting` is for a person. `interrupted` is by a pause or a crash."
      attempts: {type: integer, description: How often it was tried.}
      started_at: {type: number, description: Seconds since the epoch.}
      seconds: {type: number, description: How long it has run.}
      total_tokens: {type: integer, description: What it spent.}
      thread_id: {type: text, description: "Its Codex thread, or empty."}
      error: {type: text, description: "Why it failed, or empty."}
  PipelineSummary:
    description: A pipeline in a list.
    fields: &summary
      pipeline_id: {type: text, description: Its id.}
      recipe: {type: text, description: The recipe's name.}
      project: {type: text, description: The project's folder.}
      status: &status
        type: [running, succeeded, failed, paused, cancelled]
        description: A pipeline whose runner died is `paused`.
      started_at: {type: number, description: Seconds since the epoch.}
      usage: {type: TokenUsage, description: What it has spent.}
      holdings: {type: text, many: list, description: "What it has yet to give back, such as a claim."}
  Pipeline:
    description: One run of a recipe.
    fields: &pipeline
      <<: *summary
      message: {type: text, description: "How it ended, or why it is paused."}
      paused_for:
        type: ["", confirm, unknown_outcome, budget, usage_limit, quarantine, setup, interrupt, crash]
        description: Empty unless it is paused.
      rehearsal: {type: boolean, description: Whether its model is scripted.}
      seconds: {type: number, description: "How long it has run, less its pauses."}
      ingredients: {type: text, many: mapping, description: The values that its next step would see.}
      steps: {type: StepState, many: list, description: "Every visit of a step, in order."}
      context: {type: json, many: mapping, description: What its steps have captured.}
  FleetWorker:
    description: A worker that takes dispatches from Temporal.
    fields:
      name: {type: text, description: It stays the same across restarts.}
      host: {type: text, description: Its machine.}
      state_folder: {type: text, description: Where its journal is.}
  Dispatch:
    description: One pipeline of a fleet.
    fields:
      <<: *pipeline
      status:
        type: [running, succeeded, failed, paused, cancelled, pending, lost]
        description: "`pending` has not begun. `lost` had, and its worker no longer answers."
      worker: {type: FleetWorker, optional: true, description: "On Temporal, the worker that has it."}
  Fleet:
    description: One recipe, run on each entry of a list.
    fields:
      status:
        type: [succeeded, failed, paused]
        description: "`failed` if any dispatch failed, was cancelled or is lost, else `paused` if any has not ended."
      message: {type: text, description: "Why it stopped early, or empty."}
      usage: {type: TokenUsage, description: "What its entries have spent, in all runs and attempts."}
      max_tokens: {type: integer, description: Its budget. 0 means none.}
      dispatches: {type: Dispatch, many: list, description: "The latest attempt at each entry, in the list's order."}

results: {}
