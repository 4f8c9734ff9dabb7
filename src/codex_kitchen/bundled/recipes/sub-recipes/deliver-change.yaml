description: Hand verified work over, and follow its pull request as far as `until` says.

steps:
  weigh_delivery:
    action: route
    on_result:
      - {when: context.on_github and inputs.open_pr, route: update}
      - {route: evidence_for_branch}

  evidence_for_branch: &evidence
    tool: write_evidence
    with: {remarks: "${{ context.findings }}"}
    capture: {evidence: "${{ result.text }}"}
    on_success: leave_branch

  leave_branch:
    tool: deliver_branch
    capture: {delivery: "${{ result.note }}"}
    on_success: delivered

  # Whatever changes the branch leads to `verify`, and from there back to `update`.

  update: &update
    tool: bring_in_changes
    max_visits: &as_often_as_people_cause 200
    capture:
      conflicts: ${{ result.conflicts }}
      their_commit: ${{ result.their_commit }}
      settled_commit: ${{ result.commit }}
    on_result:
      - {when: result.state == conflicts, route: resolve_conflicts}
      - {when: result.state == merged, route: verify}
      - {when: result.state == gone, route: see_how_it_ended}
      - {route: evidence}

  catch_up:
    <<: *update
    with: {even_if_clean: true}

  resolve_conflicts:
    <<: &author {tool: run_skill, thread: author, retries: 8, patient: true}
    max_visits: 5
    with:
      skill_command: /resolve-conflicts
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      conflicts: ${{ context.conflicts }}
      their_commit: ${{ context.their_commit }}
    outputs: &edit_outputs
      verdict: [done, stuck]
      commit_message: string
      summary: string
      keep_files: list
    capture: &edit_captures
      commit_message: ${{ result.commit_message }}
      summary: ${{ result.summary }}
      keep_files: ${{ result.keep_files }}
    on_result: &after_edit
      - {when: result.verdict == done, route: verify}
      - {route: stuck}
    on_exhausted: keeps_conflicting

  verify:
    sub_recipe: verify-change
    max_visits: *as_often_as_people_cause
    on_success: update
    on_failure: not_verified

  evidence:
    <<: *evidence
    max_visits: *as_often_as_people_cause
    on_success: weigh_description

  weigh_description:
    action: route
    max_visits: *as_often_as_people_cause
    on_result:
      - {when: context.pr_url or context.pull_request, route: push}
      - {route: describe}

  describe:
    description: If this fails, the plan's title and the first summary will do.
    <<: *author
    patient: false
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
    with: {unless_behind: true}
    max_visits: *as_often_as_people_cause
    skip_when_false: inputs.open_pr
    on_skip: leave_branch
    on_result:
      - {when: result.published, route: pull_request}
      - {route: update}

  pull_request:
    tool: open_pull_request
    with:
      title: ${{ context.title }}
      body: ${{ context.description }}
      evidence: ${{ context.evidence }}
      closes: ${{ context.issue_number }}
    capture: {pr_url: "${{ result.url }}", delivery: "${{ result.note }}"}
    optional_context_refs: [issue_number]
    max_visits: *as_often_as_people_cause
    on_success: reply

  reply:
    tool: answer_reviews
    with: {replies: "${{ context.replies }}", otherwise: "${{ context.summary }}"}
    max_visits: *as_often_as_people_cause
    on_result:
      - {when: inputs.until == opened, route: delivered}
      - {route: watch}

  watch: &watch
    tool: watch_pull_request
    with: {until: "${{ inputs.until }}"}
    max_visits: *as_often_as_people_cause
    capture:
      pull_state: ${{ result.state }}
      pull_note: ${{ result.note }}
      pull_details: ${{ result.details }}
    on_result:
      - {when: result.state == red, route: fix_checks}
      - {when: result.state == remarks, route: answer_remarks}
      - {when: result.state == outdated, route: catch_up}
      - {when: result.state == ready, route: merge}
      - {when: result.state == merged, route: note_merge}
      - {when: result.state == closed, route: closed}
      - {when: result.state == overtaken, route: closed}
      - {route: delivered}

  see_how_it_ended:
    <<: *watch
    with: {until: merged}

  fix_checks:
    <<: *author
    max_visits: ${{ inputs.ci_fix_attempts }}
    with:
      skill_command: /resolve-checks
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      base_sha: ${{ context.base_sha }}
      red_checks: ${{ context.pull_details }}
    outputs: *edit_outputs
    capture: *edit_captures
    on_result: *after_edit
    on_exhausted: checks_stay_red

  answer_remarks:
    <<: *author
    max_visits: 20
    with:
      skill_command: /answer-reviewers
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      base_sha: ${{ context.base_sha }}
      remarks: ${{ context.pull_details }}
    outputs: {<<: *edit_outputs, replies: list}
    capture:
      <<: *edit_captures
      replies: ${{ result.replies }}
    # So that our own review and audit do not take what was asked for as a stray change.
    capture_list: {reviewers_asked: "${{ context.pull_details }}"}
    on_result: *after_edit

  merge:
    tool: merge_pull_request
    on_success: watch

  note_merge:
    constant: "true"
    capture: {merged: "${{ result.value }}"}
    on_success: delivered

  delivered: {action: stop, outcome: success}

  not_verified: {action: stop, outcome: failure}

  stuck:
    action: stop
    outcome: failure
    message: "The agent could not finish: ${{ context.summary }}"

  closed:
    action: stop
    outcome: failure
    message: ${{ context.pull_note }} Nothing more was done to it.

  keeps_conflicting:
    action: stop
    outcome: failure
    message: "The work conflicts yet again, in:\n${{ context.conflicts }}"

  checks_stay_red:
    action: stop
    outcome: failure
    message: "${{ context.pr_url }} is open, and its repairs are spent. ${{ context.pull_note }}"
