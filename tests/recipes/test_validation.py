"""Each case marks the findings that it must give, and no others, with `# RULE` on their lines."""

import re
import textwrap

import pytest

from codex_kitchen.documents.findings import Invalid
from tests.recipes.support import ROOT

CASES = {
    "syntax": """
        steps:
          a: {tool: run_cmd, with: {cmd: echo ${{ inputs.x }}}}  # yaml
    """,
    "a leading bang": """
        steps:
          a:
            tool: run_cmd
            with:
              cmd: ! grep -q TODO notes  # yaml
    """,
    "no steps": """
        name: empty
        steps: {}  # missing-key
    """,
    "items that would not be what was meant": """
        steps:
          a:
            tool: run_cmd
            for_each: api, cli  # bad-value?
            with:
              cmd: echo {{ item }}  # bad-template
            on_success: b
          b:
            tool: run_cmd
            for_each: context.nothing  # unknown-reference
            with:
              cmd: for item in 1; do echo ${item} ${{ item }}; done
    """,
    "slips that would go unseen": """
        ingredients:
          task: {required_unless: isue}  # unknown-reference
        steps:
          a:
            tool: run_skill
            with:
              prompt: Do {{ inputs.task }}  # bad-template
              other: ${ inputs.task }  # bad-template
              script: "{{ result.text }} {{ context.user }} ${{ '{{ inputs.task }}' }}"
              many: ${{ input.a }} ${{ inputs.nada }}  # bad-template unknown-reference
              model: gpt-5.5  # misplaced-key?
              timeout: 5  # misplaced-key?
            capture: {outcome: "{{ result.text }}"}  # bad-template
            on_success: b
          b:
            tool: read_diff  # missing-step
            on_success: c
          c:
            action: route
            timeout: 5  # misplaced-key
            on_success: d
          d:
            action: stop
            with:
              message: Red
              outcome: failure  # misplaced-key
          e: {constant: "${{ context.outcome }}"}  # bad-name
        finally: [e]
    """,
    "a stop that sounds like a failure": """
        steps:
          a: {action: route, on_success: failed}
          failed: {action: stop}  # ambiguous-outcome?
    """,
    "keys": """
        descripton: x  # unknown-key
        ingredients:
          task: {requird: true}  # unknown-key
          2nd: {}  # bad-name
          count: {type: integer, default: many}  # bad-value
          flag: {required: perhaps}  # bad-value
          colour: {authority: config}  # unknown-authority
          base_branch: {authority: config}
        steps:
          a:
            tool: run_cmd
            with:
              cmd: make
              cdw: src  # unknown-key
            on_sucess: b  # unknown-key
            on_failure: b
            on_failure: b  # duplicate-key
            outcome: success  # misplaced-key
            sandbox: read-only  # misplaced-key
          b:
            action: route
            on_result:
              - {route: a}
              - {when: inputs.task}  # missing-key
    """,
    "kinds": """
        steps:
          nothing: {description: x}  # step-kind
          blank:  # step-kind
          both: {tool: run_cmd, action: stop}  # step-kind
          misspelt: {action: stpo}  # bad-value
          words: just words  # bad-value
          no_cmd: {tool: run_cmd}  # missing-parameter
          no_prompt: {tool: run_skill}  # missing-parameter
          two: {tool: run_skill, with: {prompt: x, skill_command: /known}}  # missing-parameter
          listed: {tool: run_cmd, with: {cmd: [-f x]}}  # bad-value
    """,
    "what is not available": """
        steps:
          a: {tool: run_skil, sandbox: read-only, on_success: b}  # unknown-tool
          b:
            tool: run_skill
            with:
              cwd: .
              skill_command: /plugin:absent now  # unknown-skill
            on_success: c
          c: {python: no_such_module.run, on_success: d}  # unknown-callable
          d: {sub_recipe: absent, on_success: e}  # unknown-sub-recipe
          e: {tool: run_skill, with: {skill_command: "/${{ inputs.base_branch }}"}}  # unknown-skill
    """,
    "a step's key indented into with": """
        steps:
          a:
            tool: run_skill
            with:
              prompt: Review
              sandbox: read-only  # misplaced-key
              skill_inputs: {on_failure: explain}
    """,
    "amounts": """
        steps:
          a:
            tool: run_cmd
            with: {cmd: make, timeout: 1e999}  # bad-value
            retries: -1  # bad-value
            max_visits: 2.5  # bad-value
            stale_threshold: 10m  # bad-value
    """,
    "expressions": """
        steps:
          a:
            tool: run_cmd
            with:
              cmd: echo "${{ inputs.base_branch }}  # bad-command
              cwd: ${{ env.HOME }}  # bad-template
            skip_when_false: inputs.base_branch == main  # bad-condition
            capture: {last_error: x}  # bad-name
            on_result:
              - {when: result.stdout = x, route: b}  # bad-condition
              - {route: b}
          b:
            tool: run_cmd
            with:
              cmd: eval ${{ inputs.base_branch }}  # unsafe-shell-position
              cwd: "{{AUTOSKILLIT_SCRIPTS}}"  # bad-template
    """,
    "references": """
        steps:
          a:
            tool: run_cmd
            with:
              cmd: echo ${{ inputs.nope }}  # unknown-reference
              cwd: ${{ result.stdout }}  # unknown-reference
            capture:
              out: ${{ result.stdot }}  # unknown-reference
            on_success: b
          b:
            action: confirm
            message: ${{ context.out }} ${{ context.maybe }} ${{ context.pipeline_id }}
            optional_context_refs: [maybe]
            on_success: c
            on_failure: d
          c: {action: stop, message: "${{ context.outcome }}"}  # unknown-reference
          d: {action: stop, message: "${{ context.maybe }}"}  # unknown-reference
          tidy: {tool: run_cmd, with: {cmd: "echo ${{ context.outcome }}"}}
        finally: [tidy]
    """,
    "sub-recipes": """
        steps:
          a:
            sub_recipe: part  # missing-ingredient
            with:
              base_branch: x  # server-authoritative
              nope: x  # unknown-key
            on_success: b
          b: {sub_recipe: sample}  # sub-recipe-cycle
    """,
    "branches": """
        steps:
          one: {parallel: [end], on_success: two}  # bad-branch
          two: {action: route, on_success: end}
          end: {action: stop}
    """,
    "captures of branches": """
        steps:
          both: {parallel: [a, b]}  # shared-capture
          a: &value {constant: x, capture: {x: y}}
          b: *value
    """,
    "folders of branches": """
        steps:
          both: {parallel: [a, b]}  # shared-folder
          a: &agent {tool: run_skill, with: {prompt: Go}}
          b: *agent
    """,
    "threads": """
        steps:
          both: {parallel: [a, b]}  # shared-thread
          a: &agent {tool: run_skill, sandbox: read-only, thread: t, with: {prompt: Go}}
          b: *agent
    """,
    "routes": """
        steps:
          a:
            action: route
            on_result:
              - {when: inputs.base_branch, route: gone}  # dangling-route
              - {route: escalate}
            on_failure: lost  # dangling-route
          b: {action: stop}
        finally: [b]  # bad-finally
    """,
    "finally": """
        steps:
          a: {constant: x}
        finally: [gone]  # dangling-route
    """,
    "an endless loop": """
        steps:
          a: {action: route, on_success: b, on_exhausted: b}  # endless-loop
          b: {action: route, on_success: a, on_exhausted: a}
    """,
    "choices": """
        steps:
          a:
            tool: run_skill
            with: {prompt: x}
            outputs: {verdict: [go, stop, wait], size: [s, l]}
            on_result:  # unhandled-choice
              - {when: result.verdict == go, route: b}
              - {when: result.verdict == stpo, route: b}  # unknown-choice
              - {when: result.error, route: b}
              - {when: result.verdict == stop and inputs.base_branch, route: b}
            on_failure: b
          b:
            tool: run_skill
            with: {prompt: x}
            outputs: {ok: boolean}
            on_result: [{when: result.ok, route: c}]  # unhandled-choice
          c:
            tool: run_skill
            with: {prompt: x}
            outputs: {verdict: [go, stop, wait], ok: boolean}
            on_result:
              - {when: result.verdict == go and result.ok == true, route: d}
              - {when: result.verdict != go or not result.ok, route: d}
          d: {action: stop}
    """,
    "steps do not fall through, whatever else is wrong": """
        steps:
          a: {constant: x}  # missing-route
          b: {constant: "${{ inputs.nope }}"}  # unreachable-step? unknown-reference
    """,
    "a skip with no route": """
        steps:
          a:  # missing-route
            action: route
            skip_when_true: inputs.base_branch
            on_result: [{when: inputs.base_branch, route: b}]
          b: {action: stop}
    """,
    "warnings": """
        steps:
          a:
            tool: run_cmd
            with: {cmd: make}
            on_success: done  # unused-route?
            on_result:  # missing-route?
              - {route: tidy}
              - {when: result.exit_code == 1, route: done}  # unused-route?
          tidy: {constant: x, on_success: done, on_failure: notify}  # runs-twice?
          notify: {constant: x, on_success: told}
          told: {action: stop}  # ambiguous-outcome?
          done: {action: stop, on_success: a}  # unused-route?
        finally: [tidy]
    """,
}
# test_document.py has these, which no readable text can show.
UNREADABLE = {"unreadable", "encoding", "too-large", "too-deep"}


def marks(text):
    for line, source in enumerate(text.splitlines(), 1):
        for mark in source.partition("  # ")[2].split():
            yield line, mark.rstrip("?"), "warning" if mark.endswith("?") else "error"


@pytest.mark.parametrize("name", CASES)
def test_each_fault_is_found_on_its_line(project, name):
    project.skill("known")
    project.recipe("{ingredients: {goal: {required: true}}, steps: {a: {action: stop}}}", "part")
    findings = project.validate(CASES[name])
    assert sorted((f.line, f.rule, f.severity) for f in findings) == sorted(marks(CASES[name]))
    assert all(f.file.endswith("sample.yaml") and f.message and f.suggestion for f in findings)


def test_the_rules_in_the_docs_are_those_that_are_tested():
    page = (ROOT / "docs/recipes.md").read_text()
    table = page.partition("| Rule | Means |")[2].partition("\n\n")[0]
    documented = set(re.findall(r"`(.*?)`", "".join(re.findall(r"(?m)^\|.*?\|", table))))
    assert documented == {rule for c in CASES.values() for _, rule, _ in marks(c)} | UNREADABLE


@pytest.mark.parametrize(
    ("step", "meant"),
    [
        ("{action: stop, mesage: x}", "message"),
        ("{action: route, on_success: FIRST}", "first"),
        ("{tool: run_comd}", "run_cmd"),
        ("{action: route, on_success: frist}", "first"),
        ("{constant: '${{ inputs.base_brnch }}'}", "base_branch"),
        ("{tool: run_skill, with: {skill_command: /my-own-skil}}", "my-own-skill"),
    ],
)
def test_a_misspelling_gets_the_nearest_name(project, step, meant):
    project.skill("my-own-skill")
    (finding,) = project.validate(f"steps:\n  first: {step}")
    assert finding.suggestion == f"Did you mean `{meant}`?"


def test_only_errors_stop_a_recipe_from_loading(project):
    assert {finding.severity for finding in project.load(CASES["warnings"]).warnings} == {"warning"}
    with pytest.raises(Invalid, match=r"sample\.yaml:6: error \[dangling-route\]") as raised:
        project.load(CASES["routes"])
    assert len(raised.value.findings) == 3


def test_a_fault_under_an_anchor_is_reported_once(project):
    text = "steps:\n  a: &a\n    action: stop\n    nope: x\n  b: *a\n  c: *a\n"
    assert [(f.line, f.rule) for f in project.validate(text)] == [(4, "unknown-key")]


def test_a_fault_in_a_sub_recipe_names_that_file(project):
    part = project.recipe(textwrap.dedent(CASES["finally"]), "sub-recipes/part")
    (finding,) = project.validate("steps: {a: {sub_recipe: part}}")
    assert (finding.file, finding.line) == (str(part), 4)
