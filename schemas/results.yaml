# What the command line's `--json` and the MCP tools return. Format: meta/results.yaml.
records:
  TokenUsage:
    description: Tokens spent, those of sub-agents included.
    fields:
      input_tokens: {type: integer, description: Tokens sent to the model.}
      cached_input_tokens: {type: integer, description: Those of them that were cached.}
      output_tokens: {type: integer, description: Tokens that the model produced.}
      reasoning_output_tokens: {type: integer, description: Those of them that were reasoning.}
      total_tokens: {type: integer, description: "Input that was not cached, and output. It is what a budget counts."}
  StepState:
    description: One visit of a step.
    fields:
      number: {type: integer, description: "Its place in the run, from 1."}
      name: {type: text, description: The step's name.}
      recipe: {type: text, description: "Its sub-recipe, or empty."}
      parent: {type: integer, description: "The number of the step whose sub-recipe, branch or item it is, or 0."}
      item: {type: text, description: "Its item, if it is one of a `for_each`."}
      status: &step_status
        type: [running, waiting, interrupted, succeeded, failed, skipped, cancelled]
        description: "`waiting` is for a person or a time. `interrupted` is by a pause or a crash."
      attempts: {type: integer, description: How often it was tried.}
      started_at: {type: number, description: Seconds since the epoch.}
      seconds: {type: number, description: How long it has run.}
      total_tokens: {type: integer, description: What it spent.}
      thread_id: {type: text, description: "Its Codex thread, or empty."}
      commit: {type: text, description: "The clone's commit when it ended, or empty."}
      error: {type: text, description: "Why it failed or waits, or empty."}
  Event:
    description: One thing that happened in a pipeline.
    fields:
      number: {type: integer, description: It grows with each event.}
      step: {type: integer, description: "The step's number, or 0 for the pipeline itself."}
      at: {type: number, description: Seconds since the epoch.}
      kind:
        type: [status, step, message, reasoning, command, output, edit, tool_call, remark, note]
        description: "`status` and `step` have a new status as their text. A `remark` is a person's, and a `note` the engine's."
      text: {type: text, description: "It may be a model's or a program's."}
  Reroute:
    description: A time when the provider answered with another model.
    fields:
      step: {type: integer, description: The step's number.}
      from_model: {type: text, description: The model that was asked for.}
      to_model: {type: text, description: The model that answered.}
      reason: {type: text, description: As Codex gave it.}
  PipelineSummary:
    description: A pipeline in a list.
    fields: &summary
      pipeline_id: {type: text, description: Its id.}
      recipe: {type: text, description: The recipe's name.}
      project: {type: text, description: The project's folder.}
      title: {type: text, description: "One line on its work: the `title` of its context, else its task or issue, or empty."}
      stage: {type: text, description: "The top recipe's step in hand, and after a colon the step inside that. Empty once it has ended."}
      pr_url: {type: text, description: "The `pr_url` of its context, or empty."}
      status: &status
        type: [running, waiting, succeeded, failed, paused, cancelled]
        description: One that is `waiting` goes on by itself. One whose runner died is `paused`.
      waiting_for: &waiting_for
        type: ["", retry, outage, rate_limit, usage_limit, checks, review, merge]
        description: "Empty unless it waits, or `--no-wait` has paused it."
      paused_for: &paused_for
        type: ["", confirm, unknown_outcome, budget, usage_limit, outage, no_wait, quarantine, setup, interrupt, crash]
        description: Empty unless it is paused.
      wakes_at: {type: number, description: "When that wait ends, in seconds since the epoch, or 0."}
      started_at: {type: number, description: Seconds since the epoch.}
      usage: {type: TokenUsage, description: What it has spent.}
      holdings: {type: text, many: list, description: "What it has yet to give back, such as a claim."}
      rehearsal: {type: boolean, description: Whether its model is scripted.}
      needs_answer: {type: boolean, description: "Whether it has failed with `needs_answer` in its context, so that its message is a question."}
      pruned: {type: boolean, description: "Whether it has ended, and its files have been deleted."}
  Pipeline:
    description: One run of a recipe.
    fields: &pipeline
      <<: *summary
      message: {type: text, description: "How it ended, or why it waits or is paused."}
      seconds: {type: number, description: "How long it has run, less its waits and pauses."}
      model: {type: text, description: "The model that it began with and keeps, or empty before its first agent."}
      effort: {type: text, description: "The reasoning effort, likewise."}
      reroutes: {type: Reroute, many: list, description: The latest times that another model answered.}
      ingredients: {type: text, many: mapping, description: The values that its next step would see.}
      unread_remarks: {type: text, many: list, description: What `steer` was given and no agent has read.}
      steps: {type: StepState, many: list, description: "Every visit of a step, in order."}
      context: {type: json, many: mapping, description: What its steps have captured.}
  Steered:
    description: What became of a remark.
    fields:
      pipeline_id: {type: text, description: The pipeline's id.}
      given_to: {type: text, many: list, description: The steps whose running agents took it. Empty if it is kept for the next.}
      message: {type: text, description: "The same, as a sentence."}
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
      status: &dispatch_status
        type: [running, waiting, succeeded, failed, paused, cancelled, pending, lost]
        description: "`pending` has not begun. `lost` had, and its worker no longer answers."
      worker: {type: FleetWorker, optional: true, description: "On Temporal, the worker that has it."}
  Fleet:
    description: One recipe, run on each entry of a list.
    fields:
      status:
        type: [succeeded, failed, paused]
        description: "`failed` if any dispatch failed, was cancelled or is lost, else `paused` if any has not ended."
      message: {type: text, description: "Why it stopped early, or empty."}
      usage: {type: TokenUsage, description: "What its entries have spent, in all runs and attempts, with those that are no longer listed."}
      max_tokens: {type: integer, description: Its budget. 0 means none.}
      dispatches: {type: Dispatch, many: list, description: "The latest attempt at each entry, in the list's order."}
      unlisted: {type: Dispatch, many: list, description: "Those whose entry was changed or removed, and that have not ended or still hold something."}
  FleetSummary:
    description: A fleet in a list.
    fields:
      fleet_id: {type: text, description: "Its id, which `status` takes."}
      recipe: {type: text, description: The recipe's name.}
      project: {type: text, description: The project's folder.}
      source: {type: text, description: Where its entries come from.}
      running: {type: boolean, description: Whether its `fleet` command is running.}
      started_at: {type: number, description: "When that was last started, in seconds since the epoch."}
      counts: {type: integer, many: mapping, description: How many entries have each status.}
      total_tokens: {type: integer, description: "What they have spent, in all attempts."}
      max_tokens: {type: integer, description: Its budget. 0 means none.}
  FleetEntry:
    description: An entry of a fleet, in short.
    fields:
      pipeline_id: {type: text, description: The id of its latest attempt.}
      title: {type: text, description: "Its task or issue, or empty."}
      status: *dispatch_status
      total_tokens: {type: integer, description: "What it has spent, in all attempts."}
      host: {type: text, description: "Its worker's machine, or empty if it runs here."}
  DoctorCheck:
    description: One thing that `doctor` looked at.
    fields:
      name:
        type: [codex, login, sandbox, git, gh, setup, tests, ignored_files]
        description: What it looked at.
      status:
        type: [ok, warning, fault, skipped]
        description: "`skipped` could not be looked at, for an earlier fault."
      finding: {type: text, description: What it found.}
      remedies: {type: text, many: list, description: "What to do about it, the likeliest first."}
  DoctorCounts:
    description: The tests in a report.
    fields:
      passed: {type: integer, description: Those that passed.}
      failed: {type: integer, description: Those that failed or had an error.}
      skipped: {type: integer, description: Those that did not run.}
  Diagnosis:
    description: What `doctor` found.
    fields:
      ready: {type: boolean, description: Whether no check found a fault.}
      project: {type: text, description: The project's folder.}
      checks: {type: DoctorCheck, many: list, description: "Each with its `name`, `status`, `finding` and `remedies`."}
      tests: {type: DoctorCounts, optional: true, description: "How many `passed`, `failed` and were `skipped`, if the tests wrote a report."}
      refused_in_setup: {type: text, many: list, description: The hosts that the sandbox refused the set-up.}
      refused_in_tests: {type: text, many: list, description: The hosts that it refused the tests.}
      missing_files: {type: text, many: list, description: "The ignored files that your tree has and the fresh checkout lacks, as `workspace.copy` would take them."}
      log: {type: text, description: "The file with what the set-up and the tests printed, or empty."}
  RecipeListing:
    description: A recipe in a list.
    fields:
      name: {type: text, description: What to call it by.}
      valid: {type: boolean, description: Whether it can run.}
      description: {type: text, description: What it does.}
  RecipeFinding:
    description: A fault in a recipe.
    fields:
      file: {type: text, description: The recipe's file.}
      line: {type: integer, description: "Its line, or 0."}
      severity: {type: [error, warning], description: Only an error stops it running.}
      rule: {type: text, description: The rule's name.}
      message: {type: text, description: What is wrong.}
      suggestion: {type: text, description: How to mend it.}
  StepLine:
    description: One visit of a step, in short.
    fields:
      number: {type: integer, description: "Its place in the run, from 1."}
      name: {type: text, description: "Its name, after that of its sub-recipe and a slash."}
      status: *step_status
      item: {type: text, optional: true, description: "Its item, if it is one of a `for_each`."}
      error: {type: text, optional: true, description: Why it failed.}
  AffectedStep:
    description: A step that reads an ingredient.
    fields:
      name: {type: text, description: "Its name, after that of its sub-recipe and a slash."}
      effect:
        type: [enabled, skipped, reads_it]
        description: What the ingredient's value does to it.

# Each field is `rendered` into the text that a model reads, in this order, or `suppressed`.
results:
  Failure:
    description: What any tool returns when it fails.
    tools: []
    fields:
      success: &success {type: boolean, description: Whether the call did what it was asked.}
      error: {type: text, description: The cause.}
      stage:
        type: [arguments, kitchen, validation, ingredient_authority, lock_write, locked_step, pipeline, journal, internal]
        description: Where it failed.
      retriable: {type: boolean, description: Whether the same call may work later.}
      user_visible_message: {type: text, description: "The cause, and the next step."}
    rendered: [user_visible_message, success, error, stage, retriable]
  RecipeList:
    description: The project's recipes and the bundled ones.
    tools: [list_recipes]
    fields:
      <<: &advice
        success: *success
        warnings: {type: text, many: list, description: "What was asked for and did not take effect, and why."}
        next_step: {type: text, description: What to do now.}
      recipes: {type: RecipeListing, many: list, description: By name.}
      next_offset: &next_offset
        type: integer
        optional: true
        description: If there is more, the `offset` that fetches it.
    rendered: [warnings, next_step, next_offset, recipes]
    suppressed: [success]
  RecipeCheck:
    description: Every fault in a recipe.
    tools: [validate_recipe]
    fields:
      <<: *advice
      valid: {type: boolean, description: Whether it can run.}
      findings: {type: RecipeFinding, many: list, description: By file and line.}
      next_offset: *next_offset
    rendered: [warnings, valid, next_step, next_offset, findings]
    suppressed: [success]
  ServedRecipe:
    description: A recipe, and the values that a pipeline would start with.
    tools: [get_recipe, open_kitchen, load_recipe]
    fields:
      <<: *advice
      recipe: {type: text, description: "Its name, or empty if none is open."}
      ingredients: {type: text, many: mapping, description: Each one's resolved value.}
      locked: {type: text, many: list, description: The ingredients that the kitchen has locked.}
      content: {type: text, description: "The recipe, its outline, or the part that was asked for."}
      next_offset: *next_offset
      guidance: {type: text, optional: true, description: The sous-chef guidance.}
    rendered: [warnings, next_step, recipe, ingredients, locked, guidance, next_offset, content]
    suppressed: [success]
  LockChange:
    description: The locks after a change, and the steps that it affects.
    tools: [lock_ingredients]
    fields:
      <<: *advice
      locked: {type: text, many: mapping, description: Every lock that now holds there.}
      steps: {type: AffectedStep, many: list, description: The steps that read a changed ingredient.}
      already_past:
        type: text
        many: list
        description: Those of them that a pipeline has reached, where it counts only on a later visit.
    rendered: [warnings, next_step, locked, steps, already_past]
    suppressed: [success]
  PipelineReport:
    description: How a pipeline stands.
    tools: [run_pipeline, pipeline_status, cancel_pipeline, answer_pipeline, steer_pipeline, run_skill]
    fields:
      <<: *advice
      pipeline_id: {type: text, description: Its id.}
      recipe: {type: text, description: The recipe's name.}
      title: {type: text, description: "One line on its work, or empty."}
      stage: {type: text, description: "The step in hand, or empty once it has ended."}
      status: *status
      paused_for: *paused_for
      waiting_for: *waiting_for
      wakes_at: {type: integer, optional: true, description: "When that wait ends, in seconds since the epoch."}
      wakes_in_seconds: {type: integer, optional: true, description: "The same, from now."}
      model: {type: text, description: "The model and effort that it keeps, or empty."}
      rerouted_to: {type: text, many: list, description: Other models that the provider answered with.}
      message: {type: text, description: "How it ended, or why it waits or is paused."}
      total_tokens: {type: integer, description: What it has spent.}
      usage: {type: TokenUsage, description: "The same, by kind."}
      holdings: {type: text, many: list, description: "What it has yet to give back, such as a claim."}
      steps: {type: StepLine, many: list, description: The latest visits of steps.}
      context: {type: text, many: mapping, description: What its steps have captured.}
      content: {type: text, optional: true, description: The part that was asked for.}
      next_offset: *next_offset
    rendered:
      [warnings, pipeline_id, recipe, title, status, stage, paused_for, waiting_for, wakes_at, wakes_in_seconds,
       next_step, total_tokens, model, rerouted_to, holdings, message, steps, context, next_offset, content]
    suppressed: [success, usage]
  KitchenClosed:
    description: The kitchen and its locks are gone.
    tools: [close_kitchen]
    fields: *advice
    rendered: [warnings, next_step]
    suppressed: [success]
