name: fix-tests
description: Make the tests pass. It edits your working tree, and commits nothing.
summary: test > fix > test

ingredients:
  task:
    description: Anything that you know about the failure.
  attempts:
    description: How many times an agent may try.
    type: integer
    default: "3"

steps:
  test:
    tool: test_check
    with: {worktree_path: "${{ inputs.source_dir }}"}
    capture: {stdout: "${{ result.stdout }}", stderr: "${{ result.stderr }}"}
    on_success: done
    on_failure: fix

  fix:
    tool: run_skill
    max_visits: ${{ inputs.attempts }}
    with:
      skill_command: /resolve-failures
      cwd: ${{ inputs.source_dir }}
      request: ${{ inputs.task }}
      failure: ${{ context.last_error }}
      stdout: ${{ context.stdout }}
      stderr: ${{ context.stderr }}
    outputs: {verdict: [done, stuck], summary: string}
    capture_list: {summaries: "${{ result.summary }}"}
    on_result:
      - {when: result.verdict == done, route: test}
      - {route: still_failing}
    on_exhausted: still_failing

  done:
    action: stop
    message: "The tests pass.\n${{ context.summaries }}"

  still_failing:
    action: stop
    outcome: failure
    message: "The tests still fail. Any edits are in your working tree.\n${{ context.summaries }}"
