name: follow-up
description: Take an open pull request through its conflicts, checks and reviews, with an optional task.
summary: clone > (plan > implement) > test > prove > push > follow

ingredients:
  pr:
    description: The pull request, by URL or number.
    required: true
  task:
    description: A change to make to it first.
  until:
    description: How far to follow it. Reviewers are answered only with `merged`.
    choices: [opened, green, merged]
    default: green
  open_pr:
    description: Push to the pull request. If false, a branch is left in the repository.
    type: boolean
    default: "true"
  review_approach:
    description: Research other approaches before the plan is carried out.
    type: boolean
    default: "false"
  approve_plan:
    description: Pause with the plan shown, until you approve it or say what to change.
    type: boolean
    default: "false"
  audit_impl:
    description: Check the finished work against the request and the plan.
    type: boolean
    default: "true"
  test_fix_attempts:
    description: How many times an agent may repair the tests of one change.
    type: integer
    default: "4"
  ci_fix_attempts:
    description: How many times in all an agent may repair red checks.
    type: integer
    default: "3"
  base_branch: &from_config {authority: config, hidden: true}
  local_review_rounds: *from_config
  adversarial_review_level: *from_config
  post_run_diagnostics: *from_config
  merge_method: *from_config

kitchen_rules:
  - The pipeline does the work in a clone of its own. Do not edit the project to help it along.
  - When it ends, pass on its final message, which says where the work is.

steps:
  clone:
    tool: bootstrap_clone
    with: {pull_request: "${{ inputs.pr }}"}
    capture:
      work_dir: ${{ result.work_dir }}
      base_sha: ${{ result.base_sha }}
      settled_commit: ${{ result.base_sha }}
      on_github: ${{ result.on_github }}
      pull_request: ${{ result.pull_request }}
      left_out: ${{ result.note }}
      has_task: ${{ inputs.task | trim }}
      title: Follow up ${{ inputs.pr }}
      request: "${{ inputs.task }}\n\nThe work is on this pull request, whose text is background:\n\n${{ result.pull_request }}"
      not_under_review: The commits up to ${{ result.base_sha }}, which are the pull request's own.
    on_success: branch

  branch:
    tool: create_and_publish_branch
    with: {title: "${{ context.title }}", publish: false}
    capture: {branch: "${{ result.branch }}"}
    on_success: planning

  planning:
    sub_recipe: plan-change
    on_success: building
    on_failure: failed

  building:
    sub_recipe: implement-change
    skip_when_false: context.has_task
    on_skip: verifying
    on_success: commit_task
    on_failure: failed

  commit_task:
    tool: commit_changes
    with: {message: "${{ context.commit_message }}", keep: "${{ context.keep_files }}"}
    on_result:
      - {when: result.commit != context.settled_commit, route: verifying}
      - {route: nothing_changed}

  verifying:
    sub_recipe: verify-change
    on_success: delivering
    on_failure: failed

  delivering:
    sub_recipe: deliver-change
    on_success: done
    on_failure: failed

  done:
    action: stop
    message: "${{ context.delivery }} ${{ context.left_out }} ${{ context.not_copied }}\n${{ context.pull_note }}\n${{ context.evidence }}\n${{ context.account }}"

  nothing_changed:
    action: stop
    outcome: failure
    message: "No file has changed, so there is nothing to hand over. The agent said: ${{ context.summary }}"

  failed: {action: stop, outcome: failure}

  journal:
    tool: read_journal
    skip_when_false: inputs.post_run_diagnostics
    capture: {journal: "${{ result.text }}"}

  diagnostics:
    tool: run_skill
    sandbox: read-only
    skip_when_false: inputs.post_run_diagnostics
    with:
      skill_command: /analyze-pipeline-health ${{ context.pipeline_id }}
      journal: ${{ context.journal }}
      outcome: "${{ context.outcome }}: ${{ context.outcome_message }}"
    capture: {health: "${{ result.text }}"}
    message: "Diagnostics:\n${{ context.health }}"

finally: [journal, diagnostics]
