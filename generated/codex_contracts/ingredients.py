# Generated from schemas/ingredients.yaml. Do not edit: run `make generate`.
"""The ingredients that every recipe has, and who sets each one."""

from collections.abc import Mapping
from typing import Final, NamedTuple


class RegistryEntry(NamedTuple):
    """Exactly one of `config`, `variable` and `kitchen` says what sets the ingredient."""

    description: str
    type: str
    default: str
    server_authoritative: bool
    config: str = ""
    variable: str = ""
    kitchen: str = ""
    fixed_at_start: bool = False
    manual_alternative: str = ""


REGISTRY: Final[Mapping[str, RegistryEntry]] = {
    "base_branch": RegistryEntry(
        description="The branch that work starts from and is merged into.",
        config="branching.default_base_branch",
        type="string",
        default="main",
        server_authoritative=True,
        fixed_at_start=True,
    ),
    "local_review_rounds": RegistryEntry(
        description="How many rounds of review and repair run before a change is published.",
        config="review.local_review_rounds",
        type="integer",
        default="2",
        server_authoritative=True,
    ),
    "adversarial_review_level": RegistryEntry(
        description="How hard a plan is challenged before it is carried out.",
        config="plan.adversarial_review_level",
        type="string",
        default="auto",
        server_authoritative=True,
    ),
    "post_run_diagnostics": RegistryEntry(
        description="Whether a pipeline ends with an analysis of its own health.",
        config="diagnostics.post_run_analysis",
        type="boolean",
        default="false",
        server_authoritative=True,
        manual_alternative="run_skill /analyze-pipeline-health",
    ),
    "merge_method": RegistryEntry(
        description="How a run may merge its pull request, if at all.",
        config="github.merge",
        type="string",
        default="never",
        server_authoritative=True,
    ),
    "is_fleet_dispatch": RegistryEntry(
        description="Whether a fleet dispatched this session.",
        variable="CODEX_KITCHEN_DISPATCH_ID",
        type="boolean",
        default="false",
        server_authoritative=True,
        fixed_at_start=True,
    ),
    "dispatch_id": RegistryEntry(
        description="The id of that dispatch.",
        variable="CODEX_KITCHEN_DISPATCH_ID",
        type="string",
        default="",
        server_authoritative=True,
        fixed_at_start=True,
    ),
    "source_dir": RegistryEntry(
        description="The repository to work on.",
        kitchen="project",
        type="string",
        default="",
        server_authoritative=False,
        fixed_at_start=True,
    ),
    "backend_supports_git_write": RegistryEntry(
        description="Whether an agent can commit. Codex's sandbox keeps `.git` read-only.",
        kitchen="backend",
        type="boolean",
        default="false",
        server_authoritative=False,
    ),
}

CONFIG_AUTHORITY_KEYS: Final = frozenset(
    [
        "base_branch",
        "local_review_rounds",
        "adversarial_review_level",
        "post_run_diagnostics",
        "merge_method",
        "is_fleet_dispatch",
        "dispatch_id",
        "source_dir",
        "backend_supports_git_write",
    ]
)

SERVER_AUTHORITATIVE_INGREDIENTS: Final = frozenset(
    [
        "base_branch",
        "local_review_rounds",
        "adversarial_review_level",
        "post_run_diagnostics",
        "merge_method",
        "is_fleet_dispatch",
        "dispatch_id",
    ]
)

SERVER_AUTHORITATIVE_CONFIG_PATHS: Final[Mapping[str, str]] = {
    "base_branch": "branching.default_base_branch",
    "local_review_rounds": "review.local_review_rounds",
    "adversarial_review_level": "plan.adversarial_review_level",
    "post_run_diagnostics": "diagnostics.post_run_analysis",
    "merge_method": "github.merge",
}

FIXED_AT_START: Final = frozenset(["base_branch", "is_fleet_dispatch", "dispatch_id", "source_dir"])

OVERRIDES_NOTE: Final = "Server-authoritative ingredients (base_branch, local_review_rounds, adversarial_review_level, post_run_diagnostics, merge_method, is_fleet_dispatch, dispatch_id) cannot be overridden: the server's value wins, and a warning says what sets it."
