# The ingredients that every recipe has, and who sets each one.
# A new key is an entry here and `make generate`. Format: meta/ingredients.yaml.
ingredients:
  base_branch:
    description: The branch that work starts from and is merged into.
    config: branching.default_base_branch
    type: string
    pattern: '^[^\s-]\S*$'
    default: main
    server_authoritative: true
    fixed_at_start: true
  local_review_rounds:
    description: How many rounds of review and repair run before a change is published.
    config: review.local_review_rounds
    type: integer
    minimum: 0
    default: 2
    server_authoritative: true
  adversarial_review_level:
    description: How hard a plan is challenged before it is carried out.
    config: plan.adversarial_review_level
    type: string
    choices: [auto, full, none]
    default: auto
    server_authoritative: true
  post_run_diagnostics:
    description: Whether a pipeline ends with an analysis of its own health.
    config: diagnostics.post_run_analysis
    type: boolean
    default: false
    server_authoritative: true
    manual_alternative: run_skill /analyze-pipeline-health
  merge_method:
    description: How a run may merge its pull request, if at all.
    config: github.merge
    type: string
    choices: [never, merge, squash, rebase]
    default: never
    server_authoritative: true

  is_fleet_dispatch:
    description: Whether a fleet dispatched this session.
    variable: CODEX_KITCHEN_DISPATCH_ID
    type: boolean
    default: false
    server_authoritative: true
    fixed_at_start: true
  dispatch_id:
    description: The id of that dispatch.
    variable: CODEX_KITCHEN_DISPATCH_ID
    type: string
    default: ""
    server_authoritative: true
    fixed_at_start: true
  source_dir:
    description: The repository to work on.
    kitchen: project
    type: string
    default: ""
    server_authoritative: false
    fixed_at_start: true
  backend_supports_git_write:
    description: Whether an agent can commit. Codex's sandbox keeps `.git` read-only.
    kitchen: backend
    type: boolean
    default: false
    server_authoritative: false
