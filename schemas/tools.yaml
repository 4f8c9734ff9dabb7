# The tools that a step can name. Validation, the editor schema and the docs follow this file.
# Every tool also takes `step_name` and yields `error`. Format: meta/tools.yaml.
tools:
  run_skill:
    traits: [spends_tokens, needs_codex, writes_folder]
    folder_parameter: cwd
    description: Runs a Codex agent on a skill or a prompt.
    parameters:
      skill_command: {description: "`/name arguments`. A `plugin:` prefix is ignored.", compiled: true}
      prompt: {description: "What to ask, in place of `skill_command`.", compiled: true}
      cwd: {description: Where the agent works. The default is the project.}
    other_parameters: Other keys, and those under `skill_inputs`, reach the agent as named inputs.
    results:
      text: The final message.
    other_results: The fields of `outputs`, else those that the step refers to, as text.
    safe_to_repeat: false
  run_cmd:
    traits: [runs_as_user, writes_folder]
    folder_parameter: cwd
    description: Runs a bash script, and fails if its exit status is not zero.
    parameters:
      cmd: {description: The script., required: true, compiled: true}
      cwd: {description: Where it runs. The default is the project.}
      timeout: {description: The same as the step's `timeout`., compiled: true}
    results: &process
      exit_code: {type: integer, description: The exit status.}
      stdout: Standard output.
      stderr: Standard error.
    safe_to_repeat: false
  test_check:
    traits: [runs_tests, needs_codex, writes_folder]
    folder_parameter: worktree_path
    description: Runs the config's `test_check.command` inside Codex's sandbox.
    parameters:
      worktree_path: {description: Where it runs. The default is the project.}
    results:
      <<: *process
      passed: {type: boolean, description: Whether the exit status was zero.}
      ran: {type: boolean, description: "False if it timed out, or if its program, module, script or target was not found."}
    safe_to_repeat: true
  run_python:
    traits: [runs_as_user, writes_folder]
    description: Calls a Python function.
    parameters:
      callable:
        description: "`pkg.mod.func` or `pkg.mod:func`, installed or under `.codex/kitchen/`."
        required: true
        compiled: true
    other_parameters: Other keys are its keyword arguments, as text.
    results: {}
    other_results: The mapping that it returns.
    safe_to_repeat: false
  read_journal:
    description: Reads this run's own journal.
    parameters: {}
    results:
      text: The run's steps, results, errors and usage so far.
    safe_to_repeat: true
  bootstrap_clone:
    traits: [uses_git, writes_clone, takes_holdings]
    description: >-
      Checks `base_branch` and the git identity, then makes the pipeline's clone of `source_dir`,
      on which the other git tools act.
    parameters:
      open_pr:
        type: boolean
        description: >-
          If true and the remote is on GitHub, the `gh` login is checked, and the work starts from
          the remote's base branch rather than the local one.
    results:
      work_dir: The project's folder in the clone.
      base_sha: The commit that the work starts from.
      on_github: {type: boolean, description: Whether the remote is on GitHub. False in a rehearsal.}
      publish: {type: boolean, description: Whether `open_pr` and `on_github` both hold.}
      note: What the clone leaves out, such as uncommitted changes.
    safe_to_repeat: true
  claim_and_resolve_issue:
    traits: [uses_git, takes_holdings, writes_remotely]
    description: >-
      Reads a GitHub issue and claims it until the pipeline ends. It fails if the issue is claimed,
      closed or another repository's. With no issue, it passes the task on.
    parameters:
      issue_url: {description: "The issue's URL, or its number."}
      task: {description: What the user asked for. An issue's URL alone counts as `issue_url`.}
    results:
      request: The task, then the issue and its comments.
      title: The issue's number and title, else the task's first line.
      issue_number: Empty if there is no issue.
      claimed: {type: boolean, description: Whether an issue was claimed.}
      note: &note "A sentence on what was done, or on what a rehearsal left undone."
    safe_to_repeat: true
  release_issue:
    traits: [uses_git, writes_remotely]
    description: Releases the pipeline's claims now. Every ending does so anyway.
    parameters: {}
    results:
      released: {type: boolean, description: Whether there was a claim.}
    safe_to_repeat: true
  create_and_publish_branch:
    traits: [uses_git, writes_clone, takes_holdings, writes_remotely]
    after: bootstrap_clone
    description: >-
      Puts the clone on a new branch, and pushes it. If it has no commits on the remote when the
      pipeline ends, it is deleted there.
    parameters:
      title: {description: Text to make the branch's name from.}
      publish: {description: Whether to push it. The default is true., type: boolean, default: true}
    results: &pushed
      branch: The branch's name.
      published: {type: boolean, description: Whether it was pushed.}
      note: *note
    safe_to_repeat: true
  commit_changes:
    traits: [uses_git, writes_clone]
    after: bootstrap_clone
    description: Commits every change in the clone that git does not ignore, if there is any.
    parameters:
      message: {description: The commit message., required: true}
      keep:
        description: >-
          Files that `discard_test_artifacts` once removed and that belong in the commit, one a
          line. The others are deleted again.
    results:
      commit: The newest commit.
      empty: {type: boolean, description: "Whether the files are still, or again, those that the work started from."}
    safe_to_repeat: true
  discard_test_artifacts:
    traits: [uses_git, writes_clone]
    after: bootstrap_clone
    description: >-
      Returns the clone to its last commit, and keeps the files that it removed out of later
      commits. It belongs after a `test_check` of committed work.
    parameters: {}
    results:
      count: {type: integer, description: How many new files were removed.}
      files: Their paths, one a line.
    safe_to_repeat: true
  read_diff:
    traits: [uses_git]
    after: bootstrap_clone
    description: Reads what the clone's commits have changed.
    parameters: {}
    results: &diff
      diff: The patch. A very long one is cut, and says so.
      stat: The changed files, with their counts of lines.
      base_sha: The commit that it is measured from.
      empty: {type: boolean, description: Whether nothing has changed.}
    safe_to_repeat: true
  read_local_diff:
    traits: [uses_git]
    description: >-
      Reads what `source_dir` itself has changed since it left `base_branch`, committed or not.
    parameters: {}
    results:
      <<: *diff
      new_files: The untracked files, which the patch does not show.
    safe_to_repeat: true
  push_to_remote:
    traits: [uses_git, writes_clone, writes_remotely]
    after: bootstrap_clone
    description: Pushes the clone's branch, never by force.
    parameters: {}
    results: *pushed
    safe_to_repeat: true
  open_pull_request:
    traits: [uses_git, writes_remotely]
    after: bootstrap_clone
    description: Opens a pull request from the pushed branch to `base_branch`, unless it has one.
    parameters:
      title: {description: Its title., required: true}
      body: {description: Its description.}
      closes: {description: The number of an issue that merging it closes.}
    results:
      url: Its address.
      number: Its number.
      note: *note
    safe_to_repeat: true
  deliver_branch:
    traits: [uses_git, writes_clone, writes_remotely]
    after: bootstrap_clone
    description: >-
      Leaves the clone's branch in `source_dir`, and touches nothing else there. If that is a URL,
      the branch is pushed to it.
    parameters: {}
    results:
      branch: The branch's name.
      note: *note
    safe_to_repeat: true
