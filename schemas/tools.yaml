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
    description: >-
      Runs the config's `test_check.command` in the sandbox. In the clone, a test that newly fails
      is tried once more, and edits that the command makes to committed work are committed and
      tested again. A run before any work is kept as the base's.
    parameters:
      worktree_path: {description: Where it runs. The default is the project.}
      reuse_base:
        type: boolean
        description: >-
          On the base, whether to take the green results that another run got in the last 12 hours
          with the same commit, config and environment.
    results:
      <<: *process
      passed: {type: boolean, description: "Whether the tests passed, but for any that are excused."}
      ran:
        type: boolean
        description: >-
          False if it timed out, if its program, module, script or target was not found, or if it
          claims a pass with no report to show for it.
      summary: The counts, and the failing tests with their causes.
      lost_tests: {type: list, description: "Tests that ran on the base, and have gone or are skipped."}
      flaky: {type: list, description: The tests that have passed only on a second try.}
      repeated: &repeated
        type: boolean
        description: Whether this very commit had failed before, as after a repair that changed nothing.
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
    traits: [routine]
    description: Reads this run's own journal.
    parameters: {}
    results:
      text: The run's steps, results, errors and usage so far.
    safe_to_repeat: true
  bootstrap_clone:
    traits: [uses_git, writes_clone, takes_holdings, routine]
    description: >-
      Checks `base_branch` and the git identity, then makes the pipeline's clone of `source_dir`,
      on which the other git tools act.
    parameters:
      open_pr:
        type: boolean
        description: >-
          If true and the remote is on GitHub, the `gh` login is checked, and the work starts from
          the remote's base branch rather than the local one. Rights, scopes and rulesets are
          checked too.
      start_from:
        description: A branch to start from in place of the base. A pull request is stacked on it.
      pull_request:
        description: An open pull request, by URL or number. The work goes on on its branch.
    results:
      work_dir: The project's folder in the clone.
      base_sha: The commit that the work starts from.
      on_github: {type: boolean, description: Whether the remote is on GitHub. False in a rehearsal.}
      publish: {type: boolean, description: Whether `open_pr` and `on_github` both hold.}
      pull_request: The title and description of that pull request.
      note: What the clone leaves out, such as uncommitted changes.
    safe_to_repeat: true
  set_up_workspace:
    traits: [needs_codex, writes_clone]
    after: bootstrap_clone
    description: >-
      Runs the config's `workspace.setup` in the clone, in the sandbox. In a recipe without this
      step, the first agent or test in the clone does so.
    parameters: {}
    results:
      stdout: The script's standard output.
      stderr: Its standard error.
      note: The entries of `workspace.copy` that match nothing.
    safe_to_repeat: true
  judge_base:
    traits: [runs_tests, needs_codex, writes_clone, routine]
    after: bootstrap_clone
    description: >-
      Acts on a verdict about tests that fail on the base. It excuses unrelated failures by name.
      It pauses if the environment is at fault, if the tests did not run, or if unrelated failures
      have no names. It does nothing if the base is green. On an existing pull request it excuses
      only what fails without that pull request too, and leaves the rest to be repaired.
    parameters:
      verdict: {description: "`task` if mending them is the task, `unrelated`, or `environment`."}
      unrelated_tests: {description: "With `task`, the failing tests that are unrelated, one a line."}
      reason: {description: "What a person is told, if it pauses."}
    results:
      excused: {type: list, description: The tests whose failure no longer counts.}
      start_over:
        type: boolean
        description: True when it is resumed after its pause. Set up and test the base again then.
    safe_to_repeat: true
  prove_commit:
    traits: [runs_tests, needs_codex]
    after: bootstrap_clone
    description: >-
      Checks the clone's last commit out afresh, sets that up and tests it. A commit is proved
      once. If the tests have passed in the clone, the tools that hand work over do this first.
    parameters: {}
    results:
      commit: The commit.
      passed: {type: boolean, description: Whether it passed.}
      stdout: Standard output of the tests, or of a set-up that failed.
      stderr: Their standard error.
      only_in_clone: {type: list, description: Files that an agent wrote and that the commit lacks.}
      repeated: *repeated
    safe_to_repeat: true
  write_evidence:
    traits: [runs_tests, needs_codex, routine]
    after: bootstrap_clone
    description: Says what has been proved of the last commit, and proves it first if need be.
    parameters:
      remarks: {description: "The review's remaining remarks, one a line."}
    results:
      text: The commit, the command, the counts before and after, and what was excused, flaky or lost.
    safe_to_repeat: true
  claim_and_resolve_issue:
    traits: [uses_git, takes_holdings, writes_remotely, routine]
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
  ask_on_issue:
    traits: [uses_git, writes_remotely]
    description: Posts a question on the issue that the pipeline has claimed. With no claim, it does nothing.
    parameters:
      question: {description: "What to ask, in Markdown.", required: true}
    results:
      url: The comment's address, or empty.
      note: *note
    safe_to_repeat: true
  release_issue:
    traits: [uses_git, writes_remotely, routine]
    description: Releases the pipeline's claims now. Every ending does so anyway.
    parameters: {}
    results:
      released: {type: boolean, description: Whether there was a claim.}
    safe_to_repeat: true
  create_and_publish_branch:
    traits: [uses_git, writes_clone, writes_remotely, routine]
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
    traits: [uses_git, writes_clone, routine]
    after: bootstrap_clone
    description: >-
      Commits the work in the clone, if there is any. That leaves out what git ignores, and what
      the set-up or the tests made and nobody has written to since.
    parameters:
      message: {description: The commit message., required: true}
      keep:
        description: >-
          Files or folders that belong in the commit although git ignores them or the tests made
          them, one a line, from the repository's top.
    results:
      commit: The newest commit.
      left_out: {type: list, description: Files that an agent wrote and that git ignores.}
      changed: {type: boolean, description: Whether there was anything to commit.}
      empty: {type: boolean, description: "Whether the files are still, or again, those that the work started from."}
    safe_to_repeat: true
  discard_test_artifacts:
    traits: [uses_git, writes_clone, routine]
    after: bootstrap_clone
    description: >-
      Deletes the new files that appeared in the clone while the tests ran, unless git ignores
      them or somebody has written to them since.
    parameters: {}
    results:
      count: {type: integer, description: How many new files were removed.}
      files: Their paths, one a line.
    safe_to_repeat: true
  read_diff:
    traits: [uses_git, routine]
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
    traits: [uses_git, routine]
    description: >-
      Reads what `source_dir` itself has changed since it left `base_branch`, committed or not.
    parameters: {}
    results:
      <<: *diff
      new_files: The untracked files, which the patch does not show.
    safe_to_repeat: true
  push_to_remote:
    traits: [uses_git, writes_clone, writes_remotely, routine]
    after: bootstrap_clone
    description: Pushes the clone's branch, never by force.
    parameters:
      unless_behind:
        type: boolean
        description: If somebody else has pushed to it, succeed with `published` false.
    results: *pushed
    safe_to_repeat: true
  open_pull_request:
    traits: [uses_git, writes_remotely]
    after: bootstrap_clone
    description: >-
      Opens a pull request from the pushed branch to `base_branch`, upstream if the remote is a
      fork. If it has one already, only the evidence in its description is renewed.
    parameters:
      title: {description: Its title., required: true}
      body: {description: Its description.}
      evidence: {description: "The text from `write_evidence`, which gets a section of its own."}
      closes: {description: The number of an issue that merging it closes.}
    results:
      url: Its address.
      number: Its number.
      note: *note
    safe_to_repeat: true
  bring_in_changes:
    traits: [uses_git, writes_clone, routine]
    after: bootstrap_clone
    description: >-
      Merges what others have pushed to the branch and to its base. After a conflict, have an agent
      resolve it, and `commit_changes` concludes the merge. A base that merges cleanly is brought
      in at most twice, and only before there is a pull request.
    parameters:
      even_if_clean: {type: boolean, description: Whether to bring the base in anyway.}
    results:
      state: "`current`, `merged`, `conflicts`, or `gone` if its pull request is no longer open."
      conflicts: {type: list, description: The files that conflict.}
      their_commit: The commit that they conflict with.
      commit: The newest commit of the work.
    safe_to_repeat: true
  watch_pull_request:
    traits: [uses_git]
    after: bootstrap_clone
    description: >-
      Waits until the run's pull request needs something, or has got far enough. It pauses if its
      checks never start or never end.
    parameters:
      until: {description: "`green`, which is the default, or `merged`."}
    results:
      state: >-
        `green`, `merged` or `closed` if that is the end, or `overtaken` if it was merged without
        some of the run's commits. `red` if a check needs a repair, `outdated` if it needs
        `bring_in_changes`, `remarks` if reviewers need an answer, and `ready` if the config allows
        `merge_pull_request` now. The last two come only with `until: merged`.
      note: A sentence on that.
      details: The logs of the red checks, or the remarks with their numbers.
    safe_to_repeat: true
  answer_reviews:
    traits: [uses_git, writes_remotely, routine]
    after: bootstrap_clone
    description: >-
      Replies, once each, to the remarks that `watch_pull_request` last gave. Each reply names the
      pushed commit.
    parameters:
      replies: {description: "Each starts a line with the remark's number, as in `Remark 2: Renamed.` or `2: Renamed.`"}
      otherwise: {description: The reply to a remark that has none there.}
    results:
      count: {type: integer, description: How many were posted.}
    safe_to_repeat: true
  merge_pull_request:
    traits: [uses_git, writes_remotely, runs_tests, needs_codex]
    after: bootstrap_clone
    description: >-
      Asks GitHub to merge the proved commit, by the method in `github.merge`. It uses the merge
      queue where there is one, and auto-merge while something still blocks the merge.
    parameters: {}
    results:
      note: A sentence on what was asked.
    safe_to_repeat: true
  deliver_branch:
    traits: [uses_git, writes_clone, writes_remotely]
    after: bootstrap_clone
    description: >-
      Leaves the clone's branch in `source_dir`, and touches nothing else there. If that is a URL,
      the branch is pushed to it. Work on an existing pull request gets a new branch name.
    parameters: {}
    results:
      branch: The branch's name.
      note: *note
    safe_to_repeat: true
