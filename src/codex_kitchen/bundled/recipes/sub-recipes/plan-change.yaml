description: Set the clone up, test it as it is, and plan the request.

steps:
  setup:
    tool: set_up_workspace
    capture: {not_copied: "${{ result.note }}"}
    on_success: baseline

  baseline:
    description: Tests may fail here, since mending them may be the task, but they must start.
    tool: test_check
    patient: true
    with: {worktree_path: "${{ context.work_dir }}", reuse_base: true}
    capture:
      baseline_status: ${{ result.exit_code }}
      tests_ran: ${{ result.ran }}
      base_tests: ${{ result.summary }}
    on_success: tidy_baseline
    on_failure: tidy_baseline

  tidy_baseline:
    tool: discard_test_artifacts
    on_result:
      - {when: context.tests_ran, route: weigh_task}
      - {route: tests_do_not_run}

  tests_do_not_run:
    description: Pauses until a person has mended the test command or the set-up.
    tool: judge_base
    with: {verdict: environment, reason: "${{ context.base_tests }}"}
    on_success: setup

  weigh_task:
    description: Following a pull request up needs no plan, unless there is a task too.
    action: route
    on_result:
      - {when: context.has_task, route: plan}
      - {route: excuse_base}

  excuse_base:
    tool: judge_base
    with: {verdict: unrelated}
    capture: {excused: "${{ result.excused }}"}
    on_success: planned

  plan:
    <<: &author {tool: run_skill, thread: author, retries: 8}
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
      - {route: question}

  research:
    <<: &critic {tool: run_skill, thread: critic, retries: 8}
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
    <<: *critic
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
    <<: *author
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
      - {route: question}

  approve_plan:
    action: confirm
    skip_when_false: inputs.approve_plan
    message: "${{ context.title }}\n\n${{ context.plan }}\n\nCarry out this plan? If you reject it with a remark, it is revised. With none, the run ends."
    capture: {plan_remark: "${{ result.text }}"}
    on_result:
      - {when: "result.text != ''", route: add_remark}
      - {route: planned}
    on_failure: weigh_rejection
    on_exhausted: plan_rejected

  add_remark:
    description: As part of the request, it reaches the reviewer and the auditor too.
    constant: &request_with_remark "${{ context.request }}\n\n# From the owner of this run, on reading a plan\n\n${{ context.plan_remark }}"
    capture: {request: "${{ result.value }}"}
    on_success: planned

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

  question:
    constant: "true"
    capture: {needs_answer: "${{ result.value }}"}
    on_success: ask_the_issue

  ask_the_issue:
    tool: ask_on_issue
    skip_when_false: context.issue_number
    optional_context_refs: [issue_number]
    with: {question: "${{ context.plan }}"}
    on_result:
      - {when: result.url, route: asked_the_issue}
      - {route: cannot_plan}
    capture: {question_url: "${{ result.url }}"}
    on_failure: cannot_plan

  planned: {action: stop, outcome: success}

  cannot_plan:
    action: stop
    outcome: failure
    message: >-
      The planner says: ${{ context.plan }}

      Nothing was changed. If it asks for a setting, a retry reads the config afresh.

  asked_the_issue:
    action: stop
    outcome: failure
    message: >-
      The planner says: ${{ context.plan }}

      That is posted at ${{ context.question_url }}. Once it is answered there,
      `codex-kitchen retry ${{ context.pipeline_id }} --from claim` reads the issue afresh.

  plan_rejected:
    action: stop
    outcome: failure
    message: The plan was rejected, so nothing was changed.
