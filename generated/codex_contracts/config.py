# Generated from schemas/config.yaml and schemas/ingredients.yaml. Do not edit: run `make generate`.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Codex(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    model: str = ""
    """
    The model of a step that names none. Empty means Codex's own choice.
    """
    effort: str = ""
    """
    The reasoning effort of a step that names none. Empty means Codex's own choice.
    """
    request_timeout: Annotated[float, Field(gt=0.0)] = 30
    """
    Seconds to wait for Codex to answer a request.
    """


class TestCheck(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    command: str | list[str] = ""
    """
    What a `test_check` step runs, as a bash script or a list of words.
    """
    timeout: Annotated[float, Field(gt=0.0)] = 1800
    """
    Seconds that the tests may take.
    """
    network: bool = False
    """
    Whether the tests may use the network.
    """


class Budget(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    tokens: Annotated[int, Field(ge=0)] = 0
    """
    Tokens that a run may spend before it pauses. 0 means no limit.
    """
    seconds: Annotated[float, Field(ge=0.0)] = 0
    """
    Seconds that a run may take before it pauses. 0 means no limit.
    """


class Steps(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    agent_timeout: Annotated[float, Field(gt=0.0)] = 7200
    """
    Seconds that an agent step may take, unless it has a `timeout`.
    """
    command_timeout: Annotated[float, Field(gt=0.0)] = 3600
    """
    Seconds that a command may take, unless its step has a `timeout`.
    """
    stall_timeout: Annotated[float, Field(ge=0.0)] = 1200
    """
    Seconds of silence after which a step counts as stalled. 0 means never.
    """
    retry_delay: Annotated[float, Field(ge=0.0)] = 5
    """
    Seconds before the first retry. Later ones wait longer.
    """


class Github(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    claim_label: Annotated[str, Field(min_length=1)] = "in-progress"
    """
    The label that marks an issue as claimed.
    """


class Branching(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    default_base_branch: Annotated[str, Field(pattern="^[^\\s-]\\S*$")] = "main"
    """
    The branch that work starts from and is merged into.
    """


class Review(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    local_review_rounds: Annotated[int, Field(ge=0)] = 2
    """
    How many rounds of review and repair run before a change is published.
    """


class Plan(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    adversarial_review_level: Literal["auto", "full", "none"] = "auto"
    """
    How hard a plan is challenged before it is carried out.
    """


class Diagnostics(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    post_run_analysis: bool = False
    """
    Whether a pipeline ends with an analysis of its own health.
    """


class Config(BaseModel):
    """
    The settings of codex-kitchen.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
    )
    codex: Codex
    test_check: TestCheck
    budget: Budget
    steps: Steps
    github: Github
    branching: Branching
    review: Review
    plan: Plan
    diagnostics: Diagnostics
