# The tools that a step can name. Validation, the editor schema and the docs follow this file.
# Every tool also takes `step_name` and yields `error`. Format: meta/tools.yaml.
tools:
  run_skill:
    description: Runs a Codex agent on a skill or a prompt.
    parameters:
      skill_command: {description: "`/name arguments`. A `plugin:` prefix is ignored."}
      prompt: {description: "What to ask, in place of `skill_command`."}
      cwd: {description: Where the agent works. The default is the project.}
    other_parameters: Other keys, and those under `skill_inputs`, reach the agent as named inputs.
    results:
      text: The final message.
    other_results: The fields of `outputs`, else those that the step refers to, as text.
    safe_to_repeat: false
  run_cmd:
    description: Runs a bash script, and fails if its exit status is not zero.
    parameters:
      cmd: {description: The script., required: true}
      cwd: {description: Where it runs. The default is the project.}
      timeout: {description: The same as the step's `timeout`.}
    results: &process
      exit_code: The exit status.
      stdout: Standard output.
      stderr: Standard error.
    safe_to_repeat: false
  test_check:
    description: Runs the config's `test_check.command` inside Codex's sandbox.
    parameters:
      worktree_path: {description: Where it runs. The default is the project.}
    results:
      <<: *process
      passed: Whether the exit status was zero.
    safe_to_repeat: true
  run_python:
    description: Calls a Python function.
    parameters:
      callable:
        description: "`pkg.mod.func` or `pkg.mod:func`, installed or under `.codex/kitchen/`."
        required: true
    other_parameters: Other keys are its keyword arguments, as text.
    results: {}
    other_results: The mapping that it returns.
    safe_to_repeat: false
