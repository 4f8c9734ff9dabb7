name: implementation
description: Turn a task or a GitHub issue into a tested, reviewed branch or pull request.
summary: clone > claim > set up > plan > challenge > implement > test > prove > review > audit > publish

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
    description: How many times in all an agent may repair failing tests.
    type: integer
    default: "4"
  base_branch: &from_config {authority: config, hidden: true}
  local_review_rounds: *from_config
  adversarial_review_level: *from_config
  post_run_diagnostics: *from_config

kitchen_rules:
  - The pipeline does the work in a clone of its own. Do not edit the project to help it along.
  - When it ends, pass on its final message, which says where the work is.

steps:
  # Whatever can be found wrong without a model is found in these steps.

  clone:
    tool: bootstrap_clone
    with: {open_pr: "${{ inputs.open_pr }}"}
    capture:
      work_dir: ${{ result.work_dir }}
      base_sha: ${{ result.base_sha }}
      on_github: ${{ result.on_github }}
      publish: ${{ result.publish }}
      left_out: ${{ result.note }}
    on_success: claim

  claim:
    tool: claim_and_resolve_issue
    with: {issue_url: "${{ inputs.issue_url }}", task: "${{ inputs.task }}"}
    capture:
      request: ${{ result.request }}
      title: ${{ result.title }}
      issue_number: ${{ result.issue_number }}
    on_success: branch

  branch:
    tool: create_and_publish_branch
    with: {title: "${{ context.title }}", publish: "${{ context.publish }}"}
    capture: {branch: "${{ result.branch }}"}
    on_success: setup

  setup:
    tool: set_up_workspace
    capture: {not_copied: "${{ result.note }}"}
    on_success: baseline

  baseline:
    description: Tests may fail here, since mending them may be the task, but they must start.
    tool: test_check
    with: {worktree_path: "${{ context.work_dir }}"}
    capture:
      baseline_status: ${{ result.exit_code }}
      tests_ran: ${{ result.ran }}
      base_tests: ${{ result.summary }}
    on_success: tidy_baseline
    on_failure: tidy_baseline

  tidy_baseline:
    tool: discard_test_artifacts
    on_result:
      - {when: context.tests_ran, route: plan}
      - {route: tests_do_not_run}

  tests_do_not_run:
    description: Pauses until a person has mended the test command or the set-up.
    tool: judge_base
    with: {verdict: environment, reason: "${{ context.base_tests }}"}
    on_success: setup

  # Planning

  plan:
    <<: &agent {tool: run_skill, retries: 8}
    sandbox: read-only
    with:
      skill_command: /make-plan
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      tests_on_the_base: ${{ context.base_tests }}
    outputs:
      <<: &plan_outputs
        verdict: [ready, blocked]
        title: string
        plan: string
        risk: [low, high]
      base_failures: [task, unrelated, environment]
      unrelated_tests: list
    capture:
      <<: &plan_captures
        title: ${{ result.title }}
        plan: ${{ result.plan }}
        risk: ${{ result.risk }}
      plan_verdict: ${{ result.verdict }}
      base_failures: ${{ result.base_failures }}
      unrelated_tests: ${{ result.unrelated_tests }}
    on_success: judge_base

  judge_base:
    tool: judge_base
    with:
      verdict: ${{ context.base_failures }}
      unrelated_tests: ${{ context.unrelated_tests }}
      reason: "${{ context.base_tests }}\nThe planner says: ${{ context.plan }}"
    capture: {excused: "${{ result.excused }}"}
    on_result:
      - {when: result.start_over, route: setup}
      - {when: context.plan_verdict == ready, route: research}
      - {route: ask_the_issue}

  research:
    <<: *agent
    sandbox: read-only
    skip_when_false: inputs.review_approach
    with:
      skill_command: /review-approach
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
    outputs: {advice: list}
    capture: {advice: "${{ result.advice }}"}
    on_success: weigh_risk

  weigh_risk:
    action: route
    on_result:
      - {when: inputs.adversarial_review_level == full, route: challenge}
      - {when: inputs.adversarial_review_level == auto and context.risk == high, route: challenge}
      - {route: weigh_objections}

  challenge:
    <<: *agent
    sandbox: read-only
    with:
      skill_command: /challenge-plan
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
    outputs: {objections: list}
    capture: {objections: "${{ result.objections }}"}
    on_success: weigh_objections

  weigh_objections:
    action: route
    on_result:
      - {when: context.advice or context.objections, route: revise_plan}
      - {route: approve_plan}

  revise_plan:
    <<: *agent
    sandbox: read-only
    with:
      skill_command: /make-plan
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      earlier_plan: ${{ context.plan }}
      advice: ${{ context.advice }}
      objections: ${{ context.objections }}
    outputs: *plan_outputs
    capture: *plan_captures
    on_result:
      - {when: result.verdict == ready, route: approve_plan}
      - {route: ask_the_issue}

  approve_plan:
    action: confirm
    skip_when_false: inputs.approve_plan
    message: "${{ context.title }}\n\n${{ context.plan }}\n\nCarry out this plan?"
    capture: {plan_remark: "${{ result.text }}"}
    on_result:
      - {when: "result.text != ''", route: add_remark}
      - {route: implement}
    on_failure: weigh_rejection
    on_exhausted: plan_rejected

  add_remark:
    description: As part of the request, it reaches the reviewer and the auditor too.
    constant: &request_with_remark "${{ context.request }}\n\n# From the owner of this run, on reading a plan\n\n${{ context.plan_remark }}"
    capture: {request: "${{ result.value }}"}
    on_success: implement

  weigh_rejection:
    action: route
    on_result:
      - {when: "context.plan_remark != ''", route: add_objection}
      - {route: plan_rejected}

  add_objection:
    constant: *request_with_remark
    capture:
      request: ${{ result.value }}
      objections: "The owner of this run turned the plan down, and must be heeded: ${{ context.plan_remark }}"
      advice: ""
    on_success: revise_plan

  ask_the_issue:
    tool: ask_on_issue
    with: {question: "${{ context.plan }}"}
    on_result:
      - {when: result.url, route: asked_the_issue}
      - {route: cannot_plan}
    capture: {question_url: "${{ result.url }}"}
    on_failure: cannot_plan

  # Every step that edits leads to `commit`, so no change is handed over unproved or unreviewed.

  implement:
    <<: *agent
    with:
      skill_command: /implement-plan
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
      tests_on_the_base: ${{ context.base_tests }}
      excused_tests: ${{ context.excused }}
    outputs: &edit_outputs
      verdict: [done, stuck]
      commit_message: string
      summary: string
      keep_files: list
    capture:
      <<: &edit_captures
        commit_message: ${{ result.commit_message }}
        summary: ${{ result.summary }}
        keep_files: ${{ result.keep_files }}
      description: ${{ result.summary }}
    on_result: &after_edit
      - {when: result.verdict == done, route: commit}
      - {route: stuck}

  commit:
    tool: commit_changes
    with: {message: "${{ context.commit_message }}", keep: "${{ context.keep_files }}"}
    max_visits: &bounded_by_the_repair_steps 1000
    on_result:
      - {when: result.empty, route: nothing_changed}
      - {route: test}

  test:
    tool: test_check
    with: {worktree_path: "${{ context.work_dir }}"}
    max_visits: *bounded_by_the_repair_steps
    capture: &test_captures
      test_failure: ${{ result.error }}
      test_output: ${{ result.stdout }}
      test_errors: ${{ result.stderr }}
      failed_before: ${{ result.repeated }}
    on_success: prove
    on_failure: tidy

  prove:
    tool: prove_commit
    max_visits: *bounded_by_the_repair_steps
    capture:
      <<: *test_captures
      only_in_clone: ${{ result.only_in_clone }}
      lost_tests: ${{ result.lost_tests }}
    on_success: diff
    on_failure: tidy
    on_exhausted: cannot_prove

  tidy:
    tool: discard_test_artifacts
    max_visits: *bounded_by_the_repair_steps
    capture: {test_artifacts: "${{ result.files }}"}
    on_result:
      - {when: context.failed_before, route: repair_changed_nothing}
      - {route: fix_tests}

  fix_tests:
    <<: *agent
    max_visits: ${{ inputs.test_fix_attempts }}
    with:
      skill_command: /resolve-failures
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
      base_sha: ${{ context.base_sha }}
      tests_on_the_base: ${{ context.base_tests }}
      excused_tests: ${{ context.excused }}
      failure: ${{ context.test_failure }}
      stdout: ${{ context.test_output }}
      stderr: ${{ context.test_errors }}
      files_that_the_tests_made: ${{ context.test_artifacts }}
      files_that_the_commit_lacks: ${{ context.only_in_clone }}
    outputs: *edit_outputs
    capture: *edit_captures
    on_result: *after_edit
    on_exhausted: tests_fail

  diff:
    tool: read_diff
    max_visits: *bounded_by_the_repair_steps
    capture: {diff: "${{ result.diff }}", diff_stat: "${{ result.stat }}"}
    on_success: review

  review:
    <<: *agent
    sandbox: read-only
    skip_when_false: inputs.local_review_rounds
    max_visits: *bounded_by_the_repair_steps
    with:
      skill_command: /review-change
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      base_sha: ${{ context.base_sha }}
      changed_files: ${{ context.diff_stat }}
      diff: ${{ context.diff }}
      lost_tests: ${{ context.lost_tests }}
      files_that_the_commit_lacks: ${{ context.only_in_clone }}
      earlier_findings: ${{ context.findings }}
      author_response: ${{ context.review_response }}
    outputs: {verdict: [approve, request_changes], findings: list}
    capture: {findings: "${{ result.findings }}"}
    on_skip: audit
    on_result:
      - {when: result.verdict == approve, route: audit}
      - {route: fix_review}

  fix_review:
    <<: *agent
    max_visits: ${{ inputs.local_review_rounds }}
    with:
      skill_command: /resolve-findings
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
      base_sha: ${{ context.base_sha }}
      findings: ${{ context.findings }}
    outputs: *edit_outputs
    capture:
      <<: *edit_captures
      review_response: ${{ result.summary }}
    on_result: *after_edit
    on_exhausted: review_objects

  audit:
    <<: *agent
    sandbox: read-only
    skip_when_false: inputs.audit_impl
    with:
      skill_command: /audit-implementation
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
      base_sha: ${{ context.base_sha }}
      changed_files: ${{ context.diff_stat }}
      diff: ${{ context.diff }}
      author_response: ${{ context.audit_response }}
    outputs: {verdict: [complete, incomplete], gaps: list}
    capture: {gaps: "${{ result.gaps }}"}
    on_skip: hand_over
    on_result:
      - {when: result.verdict == complete, route: hand_over}
      - {route: fix_gaps}

  fix_gaps:
    <<: *agent
    max_visits: 2
    with:
      skill_command: /resolve-findings
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
      base_sha: ${{ context.base_sha }}
      findings: ${{ context.gaps }}
    outputs: *edit_outputs
    capture:
      <<: *edit_captures
      audit_response: ${{ result.summary }}
    on_result: *after_edit
    on_exhausted: audit_objects

  # Handing over

  hand_over:
    tool: write_evidence
    with: {remarks: "${{ context.findings }}"}
    capture: {evidence: "${{ result.text }}"}
    on_result:
      - {when: context.on_github and inputs.open_pr, route: describe}
      - {route: leave_branch}

  describe:
    description: If this fails, the plan's title and the first summary will do.
    <<: *agent
    sandbox: read-only
    with:
      skill_command: /describe-change
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      base_sha: ${{ context.base_sha }}
      changed_files: ${{ context.diff_stat }}
      diff: ${{ context.diff }}
      author_summary: ${{ context.description }}
      review_remarks: ${{ context.findings }}
    outputs: {title: string, body: string}
    capture: {title: "${{ result.title }}", description: "${{ result.body }}"}
    on_success: push
    on_failure: push

  push:
    tool: push_to_remote
    skip_when_false: inputs.open_pr
    on_skip: leave_branch
    on_success: pull_request

  pull_request:
    tool: open_pull_request
    with:
      title: ${{ context.title }}
      body: ${{ context.description }}
      evidence: ${{ context.evidence }}
      closes: ${{ context.issue_number }}
    capture: {pr_url: "${{ result.url }}", delivery: "${{ result.note }}"}
    on_success: done

  leave_branch:
    tool: deliver_branch
    capture: {delivery: "${{ result.note }}"}
    on_success: done

  done:
    action: stop
    message: "${{ context.delivery }} ${{ context.left_out }} ${{ context.not_copied }}\n${{ context.evidence }}"

  cannot_plan:
    action: stop
    outcome: failure
    message: "The task cannot be planned as it stands: ${{ context.plan }}"

  asked_the_issue:
    action: stop
    outcome: failure
    message: >-
      The task cannot be planned as it stands: ${{ context.plan }}

      That is posted at ${{ context.question_url }}. Once it is answered there,
      `codex-kitchen retry ${{ context.pipeline_id }} --from claim` reads the issue afresh.

  plan_rejected:
    action: stop
    outcome: failure
    message: The plan was rejected, so nothing was changed.

  stuck:
    action: stop
    outcome: failure
    message: "The agent could not finish: ${{ context.summary }}"

  nothing_changed:
    action: stop
    outcome: failure
    message: "No file has changed, so there is nothing to hand over. The agent said: ${{ context.summary }}"

  tests_fail:
    action: stop
    outcome: failure
    message: "The tests still fail. ${{ context.test_failure }}\nNo further repair was made: ${{ context.last_error }}"

  repair_changed_nothing:
    action: stop
    outcome: failure
    message: "The tests still fail, and a repair changed nothing. ${{ context.test_failure }}\nThe agent said: ${{ context.summary }}"

  cannot_prove:
    action: stop
    outcome: failure
    message: "The work could not be proved in a fresh checkout. ${{ context.test_failure }}"

  review_objects:
    action: stop
    outcome: failure
    message: "The review still objects:\n${{ context.findings }}\nNo further repair was made: ${{ context.last_error }}"

  audit_objects:
    action: stop
    outcome: failure
    message: "The work is still incomplete:\n${{ context.gaps }}\nNo further repair was made: ${{ context.last_error }}"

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
