description: Carry the plan out in the clone.

steps:
  implement:
    tool: run_skill
    thread: author
    retries: 8
    with:
      skill_command: /implement-plan
      cwd: ${{ context.work_dir }}
      request: ${{ context.request }}
      plan: ${{ context.plan }}
      tests_on_the_base: ${{ context.base_tests }}
      excused_tests: ${{ context.excused }}
    outputs:
      verdict: [done, stuck]
      commit_message: string
      summary: string
      keep_files: list
    capture:
      commit_message: ${{ result.commit_message }}
      summary: ${{ result.summary }}
      keep_files: ${{ result.keep_files }}
      description: ${{ result.summary }}
      account: "The agent says: ${{ result.summary }}"
    on_result:
      - {when: result.verdict == done, route: implemented}
      - {route: stuck}

  implemented: {action: stop, outcome: success}

  stuck:
    action: stop
    outcome: failure
    message: "The agent could not finish: ${{ context.summary }}"
