name: implementation
description: Turn a task or a GitHub issue into a tested, reviewed branch or pull request.
summary: clone > claim > plan > implement > test > prove > review > audit > publish > follow

ingredients:
  task:
    description: What to do. With an issue, anything to add to it.
    required_unless: issue_url
  issue_url:
    description: A GitHub issue of this repository, by URL or number.
  open_pr:
    description: Push and open a pull request. If false, a branch is left in the repository.
    type: boolean
    default: "true"
  until:
    description: How far to follow the pull request.
    choices: [opened, green, merged]
    default: green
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
  start_from:
    description: A branch to build on in place of the base. The pull request is stacked on it.
    hidden: true
  base_branch: &from_config {authority: config, hidden: true}
  local_review_rounds: *from_config
  adversarial_review_level: *from_config
  post_run_diagnostics: *from_config
  merge_method: *from_config

kitchen_rules:
  - The pipeline does the work in a clone of its own. Do not edit the project to help it along.
  - When it ends, pass on its final message, which says where the work is.

steps:
  # Whatever can be found wrong without a model is found in these steps.

  clone:
    tool: bootstrap_clone
    with: {open_pr: "${{ inputs.open_pr }}", start_from: "${{ inputs.start_from }}"}
    capture:
      work_dir: ${{ result.work_dir }}
      base_sha: ${{ result.base_sha }}
      settled_commit: ${{ result.base_sha }}
      on_github: ${{ result.on_github }}
      publish: ${{ result.publish }}
      pull_request: ${{ result.pull_request }}
      left_out: ${{ result.note }}
    on_success: claim

  claim:
    tool: claim_and_resolve_issue
    with: {issue_url: "${{ inputs.issue_url }}", task: "${{ inputs.task }}"}
    capture:
      request: ${{ result.request }}
      has_task: "true"
      title: ${{ result.title }}
      issue_number: ${{ result.issue_number }}
    on_success: branch

  branch:
    tool: create_and_publish_branch
    with: {title: "${{ context.title }}", publish: "${{ context.publish }}"}
    capture: {branch: "${{ result.branch }}"}
    on_success: planning

  # The stages are in sub-recipes/, and `follow-up` shares them.

  planning:
    sub_recipe: plan-change
    on_success: building
    on_failure: failed

  building:
    sub_recipe: implement-change
    on_success: verifying
    on_failure: failed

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
