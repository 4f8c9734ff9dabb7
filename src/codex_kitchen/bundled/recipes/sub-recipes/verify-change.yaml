description: Commit the work, then test, prove, review and audit it, with repairs.

# Every step that edits leads to `commit`, so no change is handed over unproved or unreviewed.
# `settled_commit` is the last one that needs no review: where the work began, or was approved,
# or took in other people's commits without a conflict.
steps:
  commit:
    tool: commit_changes
    with: {message: "${{ context.commit_message }}", keep: "${{ context.keep_files }}"}
    max_visits: &bounded_by_the_repair_steps 1000
    capture: {only_in_clone: "${{ result.left_out }}", head: "${{ result.commit }}"}
    on_result:
      - {when: result.empty, route: nothing_changed}
      - {when: result.commit != context.settled_commit, route: note_change}
      - {route: test}

  note_change:
    constant: "true"
    max_visits: *bounded_by_the_repair_steps
    capture: {unreviewed: "${{ result.value }}"}
    on_success: test

  test:
    tool: test_check
    patient: true
    with: {worktree_path: "${{ context.work_dir }}"}
    max_visits: *bounded_by_the_repair_steps
    capture:
      test_failure: ${{ result.error }}
      test_output: ${{ result.stdout }}
      test_errors: ${{ result.stderr }}
      failed_before: ${{ result.repeated }}
      lost_tests: ${{ result.lost_tests }}
    on_success: diff
    on_failure: tidy

  diff:
    tool: read_diff
    max_visits: *bounded_by_the_repair_steps
    capture:
      diff: ${{ result.diff }}
      diff_stat: ${{ result.stat }}
      base_sha: ${{ result.base_sha }}
    on_result:
      - {when: context.unreviewed and inputs.local_review_rounds, route: prove_and_review}
      - {route: prove_alone}

  prove_and_review:
    parallel: [prove, review]
    max_visits: *bounded_by_the_repair_steps
    on_result:
      - {when: context.review_verdict == approve, route: weigh_audit}
      - {route: fix_review}
    on_failure: weigh_failure

  weigh_failure:
    action: route
    max_visits: *bounded_by_the_repair_steps
    on_result:
      - {when: context.proved, route: not_reviewed}
      - {route: tidy}

  prove: &prove
    tool: prove_commit
    patient: true
    max_visits: *bounded_by_the_repair_steps
    capture:
      proved: ${{ result.passed }}
      proved_commit: ${{ result.commit }}
      test_failure: ${{ result.error }}
      test_output: ${{ result.stdout }}
      test_errors: ${{ result.stderr }}
      failed_before: ${{ result.repeated }}
      only_in_clone: ${{ result.only_in_clone }}

  prove_alone:
    <<: *prove
    on_success: weigh_audit
    on_failure: tidy

  tidy:
    tool: discard_test_artifacts
    max_visits: *bounded_by_the_repair_steps
    capture: {test_artifacts: "${{ result.files }}"}
    on_result:
      - when: context.failed_before and context.head == context.repaired_commit
        route: repair_changed_nothing
      - {route: fix_tests}

  fix_tests:
    <<: &author {tool: run_skill, thread: author, retries: 8, patient: true}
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
      repaired_commit: ${{ context.head }}
    on_result: &after_edit
      - {when: result.verdict == done, route: commit}
      - {route: stuck}
    on_exhausted: tests_fail

  review:
    <<: &reviewer {tool: run_skill, thread: reviewer, retries: 8, patient: true}
    sandbox: read-only
    optional_context_refs: [not_under_review]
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
      reviewers_asked: ${{ context.reviewers_asked }}
      not_under_review: ${{ context.not_under_review }}
      earlier_findings: ${{ context.findings }}
      author_response: ${{ context.review_response }}
    outputs: {verdict: [approve, request_changes], findings: list}
    capture: {findings: "${{ result.findings }}", review_verdict: "${{ result.verdict }}"}

  fix_review:
    <<: *author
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

  weigh_audit:
    action: route
    on_result:
      - {when: context.unreviewed and context.has_task, route: audit}
      - {route: note_review}

  audit:
    <<: *reviewer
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
      reviewers_asked: ${{ context.reviewers_asked }}
      author_response: ${{ context.audit_response }}
    outputs: {verdict: [complete, incomplete], gaps: list}
    capture: {gaps: "${{ result.gaps }}"}
    on_skip: note_review
    on_result:
      - {when: result.verdict == complete, route: note_review}
      - {route: fix_gaps}

  fix_gaps:
    <<: *author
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

  note_review:
    constant: "false"
    capture: {unreviewed: "${{ result.value }}", settled_commit: "${{ context.proved_commit }}"}
    on_success: verified

  verified: {action: stop, outcome: success}

  stuck:
    action: stop
    outcome: failure
    message: "The agent could not finish: ${{ context.summary }}"

  not_reviewed:
    action: stop
    outcome: failure
    message: "The work could not be reviewed: ${{ context.last_error }}"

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

  review_objects:
    action: stop
    outcome: failure
    message: "The review still objects:\n${{ context.findings }}\nNo further repair was made: ${{ context.last_error }}"

  audit_objects:
    action: stop
    outcome: failure
    message: "The work is still incomplete:\n${{ context.gaps }}\nNo further repair was made: ${{ context.last_error }}"
