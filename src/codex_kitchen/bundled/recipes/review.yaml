name: review
description: Review what your branch changes, committed or not. It fails if the reviewer objects.
summary: diff > review

ingredients:
  task:
    description: What the change is meant to do, or what to look at closely.

steps:
  diff:
    tool: read_local_diff
    capture:
      base_sha: ${{ result.base_sha }}
      diff: ${{ result.diff }}
      diff_stat: ${{ result.stat }}
      new_files: ${{ result.new_files }}
    on_result:
      - {when: result.empty, route: nothing_to_review}
      - {route: review}

  review:
    tool: run_skill
    sandbox: read-only
    with:
      skill_command: /review-change
      cwd: ${{ inputs.source_dir }}
      request: ${{ inputs.task }}
      base_sha: ${{ context.base_sha }}
      changed_files: ${{ context.diff_stat }}
      new_files: ${{ context.new_files }}
      diff: ${{ context.diff }}
    outputs: {verdict: [approve, request_changes], findings: list}
    capture: {findings: "${{ result.findings }}"}
    on_result:
      - {when: result.verdict == approve, route: approved}
      - {route: changes_requested}

  approved:
    action: stop
    message: "Approved.\n${{ context.findings }}"

  changes_requested:
    action: stop
    outcome: failure
    message: "Changes are needed.\n${{ context.findings }}"

  nothing_to_review:
    action: stop
    message: Nothing differs from `${{ inputs.base_branch }}`, so there is nothing to review.
