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
    patient: true
    with: {worktree_path: "${{ inputs.source_dir }}"}
    capture:
      failure: ${{ result.error }}
      ran: ${{ result.ran }}
      stdout: ${{ result.stdout }}
      stderr: ${{ result.stderr }}
      status: ${{ result.exit_code }}
    on_success: done
    on_failure: weigh

  weigh:
    description: A hang, which leaves no status, is worth mending. A missing program is not.
    action: route
    on_result:
      - {when: context.ran or context.status == '' or context.summaries, route: fix}
      - {route: tests_do_not_run}

  fix:
    tool: run_skill
    thread: author
    retries: 8
    patient: true
    max_visits: ${{ inputs.attempts }}
    with:
      skill_command: /resolve-failures
      cwd: ${{ inputs.source_dir }}
      request: ${{ inputs.task }}
      failure: ${{ context.failure }}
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
    message: "The tests still fail. Any edits are in your working tree.\n${{ context.summaries }}\n${{ context.failure }}"

  tests_do_not_run:
    action: stop
    outcome: failure
    message: The test command does not start. Correct `test_check` in the config. ${{ context.failure }}
