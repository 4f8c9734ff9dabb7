# Generated from schemas/config.yaml and schemas/ingredients.yaml. Do not edit: run `make generate`.
"""The settings of codex-kitchen."""

from typing import Any, Final, Literal, NamedTuple


class Codex(NamedTuple):
    model: str = ""
    effort: str = ""
    request_timeout: float = 30
    mcp_servers: list[str] | str = []
    send_output_schema: bool = True


_CODEX: dict[str, Any] = {
    "type": "object",
    "model": Codex,
    "properties": {
        "model": {"type": "string"},
        "effort": {"type": "string"},
        "request_timeout": {"type": "number", "exclusiveMinimum": 0},
        "mcp_servers": {
            "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]
        },
        "send_output_schema": {"type": "boolean"},
    },
}


class Workspace(NamedTuple):
    setup: str = ""
    hosts: list[str] | str = []
    copy: list[str] | str = []
    env: list[str] | str = []
    read: list[str] | str = []


_WORKSPACE: dict[str, Any] = {
    "type": "object",
    "model": Workspace,
    "properties": {
        "setup": {"type": "string"},
        "hosts": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]},
        "copy": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]},
        "env": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]},
        "read": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]},
    },
}


class TestCheck(NamedTuple):
    command: str | list[str] = ""
    report: list[str] | str = []
    timeout: float = 1800
    network: bool = False


_TESTCHECK: dict[str, Any] = {
    "type": "object",
    "model": TestCheck,
    "properties": {
        "command": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]},
        "report": {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]},
        "timeout": {"type": "number", "exclusiveMinimum": 0},
        "network": {"type": "boolean"},
    },
}


class Budget(NamedTuple):
    tokens: int = 0
    seconds: float = 0


_BUDGET: dict[str, Any] = {
    "type": "object",
    "model": Budget,
    "properties": {
        "tokens": {"type": "integer", "minimum": 0},
        "seconds": {"type": "number", "minimum": 0},
    },
}


class Steps(NamedTuple):
    agent_timeout: float = 7200
    command_timeout: float = 3600
    stall_timeout: float = 1200
    retry_delay: float = 5


_STEPS: dict[str, Any] = {
    "type": "object",
    "model": Steps,
    "properties": {
        "agent_timeout": {"type": "number", "exclusiveMinimum": 0},
        "command_timeout": {"type": "number", "exclusiveMinimum": 0},
        "stall_timeout": {"type": "number", "minimum": 0},
        "retry_delay": {"type": "number", "minimum": 0},
    },
}


class Notify(NamedTuple):
    command: str | list[str] = ""


_NOTIFY: dict[str, Any] = {
    "type": "object",
    "model": Notify,
    "properties": {
        "command": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
    },
}


class Github(NamedTuple):
    claim_label: str = "in-progress"
    branch_prefix: str = "kitchen-"
    review_bots: list[str] | str = []
    poll_seconds: float = 10
    checks_start_timeout: float = 900
    checks_timeout: float = 28800
    merge: Literal["never", "merge", "squash", "rebase"] = "never"


_GITHUB: dict[str, Any] = {
    "type": "object",
    "model": Github,
    "properties": {
        "claim_label": {"type": "string", "minLength": 1},
        "branch_prefix": {"type": "string"},
        "review_bots": {
            "anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]
        },
        "poll_seconds": {"type": "number", "exclusiveMinimum": 0},
        "checks_start_timeout": {"type": "number", "minimum": 0},
        "checks_timeout": {"type": "number", "minimum": 0},
        "merge": {"type": "string", "enum": ["never", "merge", "squash", "rebase"]},
    },
}


class Branching(NamedTuple):
    default_base_branch: str = "main"


_BRANCHING: dict[str, Any] = {
    "type": "object",
    "model": Branching,
    "properties": {"default_base_branch": {"type": "string", "pattern": "^[^\\s-]\\S*$"}},
}


class Review(NamedTuple):
    local_review_rounds: int = 2


_REVIEW: dict[str, Any] = {
    "type": "object",
    "model": Review,
    "properties": {"local_review_rounds": {"type": "integer", "minimum": 0}},
}


class Plan(NamedTuple):
    adversarial_review_level: Literal["auto", "full", "none"] = "auto"


_PLAN: dict[str, Any] = {
    "type": "object",
    "model": Plan,
    "properties": {
        "adversarial_review_level": {"type": "string", "enum": ["auto", "full", "none"]}
    },
}


class Diagnostics(NamedTuple):
    post_run_analysis: bool = False


_DIAGNOSTICS: dict[str, Any] = {
    "type": "object",
    "model": Diagnostics,
    "properties": {"post_run_analysis": {"type": "boolean"}},
}


class Config(NamedTuple):
    codex: Codex = Codex()
    workspace: Workspace = Workspace()
    test_check: TestCheck = TestCheck()
    budget: Budget = Budget()
    steps: Steps = Steps()
    notify: Notify = Notify()
    github: Github = Github()
    branching: Branching = Branching()
    review: Review = Review()
    plan: Plan = Plan()
    diagnostics: Diagnostics = Diagnostics()


_CONFIG: dict[str, Any] = {
    "type": "object",
    "model": Config,
    "properties": {
        "codex": _CODEX,
        "workspace": _WORKSPACE,
        "test_check": _TESTCHECK,
        "budget": _BUDGET,
        "steps": _STEPS,
        "notify": _NOTIFY,
        "github": _GITHUB,
        "branching": _BRANCHING,
        "review": _REVIEW,
        "plan": _PLAN,
        "diagnostics": _DIAGNOSTICS,
    },
}

SHAPE: Final = _CONFIG
