import pytest

from codex_contracts.config import Config
from codex_kitchen.config.settings import load_settings
from codex_kitchen.documents.findings import Invalid


def faults(project, **environ):
    with pytest.raises(Invalid) as raised:
        load_settings(project.root, environ)
    return raised.value.findings


def test_with_no_file_the_defaults_hold(project):
    settings = load_settings(project.root, {"CODEX_KITCHEN_CODEX": "x", "OTHER__NAME": "x"})
    assert settings.config == Config()
    assert settings.value("branching.default_base_branch") == "main"
    assert settings.source("budget.tokens") == "the default"


def test_a_later_layer_wins_key_by_key(project):
    user = project.user_config(
        "codex:\n  model: user\n  effort: low\nbudget: {tokens: 1, seconds: 1}"
    )
    own = project.config(
        "budget:\n  tokens: 2\n  seconds: 0\ncodex:\n  effort:\n  model: ''\nplan:"
    )
    settings = load_settings(project.root, {"CODEX_KITCHEN_BUDGET__TOKENS": "3"})
    keys = ("codex.effort", "codex.model", "budget.seconds", "budget.tokens")
    assert [(settings.value(key), settings.source(key)) for key in keys] == [
        ("low", f"{user}:3"),
        ("", f"{own}:6"),
        (0, f"{own}:3"),
        (3, "CODEX_KITCHEN_BUDGET__TOKENS"),
    ]


def test_the_users_file_follows_xdg(project, monkeypatch):
    project.write("xdg/codex-kitchen/config.yaml", "budget: {tokens: 7}")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(project.root / "xdg"))
    assert load_settings(project.root, {}).config.budget.tokens == 7


def test_every_fault_of_every_layer_is_reported(project):
    user = project.user_config("budget:\n  tokens: -1\n  seconds: soon\ncodex: gpt")
    own = project.config("budget:\n  tokens: 5\n  token: 1\n  tokens: 6\nreveiw: {}")
    found = faults(project, CODEX_KITCHEN_BUDGET_TOKENS="1", CODEX_KITCHEN_STEPS__RETRY_DELAY="x")
    assert [(f.file, f.line, f.rule, f.suggestion) for f in found] == [
        (str(user), 2, "bad-value", "It should be a whole number, 0 or more."),
        (str(user), 3, "bad-value", "It should be a number, 0 or more."),
        (str(user), 4, "bad-value", "It should be a mapping."),
        (str(own), 3, "unknown-key", "Did you mean `tokens`?"),
        (str(own), 4, "duplicate-key", "Keep only one."),
        (str(own), 5, "unknown-key", "Did you mean `review`?"),
        (
            "CODEX_KITCHEN_BUDGET_TOKENS",
            0,
            "unknown-key",
            "Did you mean `CODEX_KITCHEN_BUDGET__TOKENS`?",
        ),
        ("CODEX_KITCHEN_STEPS__RETRY_DELAY", 0, "bad-value", "It should be a number, 0 or more."),
    ]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        *(("budget.tokens", text) for text in ("1.000", "2,000", "2M", "''", "[1]", "9" * 400)),
        *(("test_check.timeout", text) for text in ("0", "inf", "nan", "1e999")),
        *(("branching.default_base_branch", text) for text in ("--all", "a b", '"main\\n"', "''")),
        ("test_check.network", "maybe"),
        ("test_check.command", "{a: b}"),
        ("test_check.command.0", "[[a]]"),
        ("plan.adversarial_review_level", "some"),
        ("github.claim_label", "''"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_value_is_refused(project, path, text):
    section, key, *_ = path.split(".")
    project.config(f"{section}:\n  {key}: {text}")
    (finding,) = faults(project)
    assert (finding.line, finding.rule) == (2, "bad-value")
    assert f"`{path}`" in finding.message


@pytest.mark.parametrize(
    ("path", "text", "value"),
    [
        ("budget.tokens", "2_000_000", 2_000_000),
        ("budget.tokens", "'010'", 10),
        ("steps.retry_delay", ".5", 0.5),
        ("branching.default_base_branch", "1.10", "1.10"),
        ("plan.adversarial_review_level", "none", "none"),
        ("test_check.command", "true", "true"),
        ("test_check.network", "On", True),
        ("test_check.network", "'no'", False),
    ],
)
def test_a_config_as_people_save_it(project, path, text, value):
    section, key = path.split(".")
    project.config(
        f"\ufeff# Ours\r\n{section}:\r\n  <<: &a\r\n    {key}: {text} # why\r\n".encode()
    )
    found = load_settings(project.root, {}).value(path)
    assert (found, type(found)) == (value, type(value))


def test_a_file_of_comments_sets_nothing(project):
    project.config("# budget:\n#   tokens: 5\n")
    assert load_settings(project.root, {}).config == Config()


def test_a_broken_file_never_means_the_defaults(project):
    file = project.config("budget: [")
    assert [finding.rule for finding in faults(project)] == ["yaml"]
    file.unlink()
    file.symlink_to("nowhere")
    assert [finding.rule for finding in faults(project)] == ["unreadable"]


def test_a_list_of_words_is_quoted_for_bash(project):
    project.config("test_check: {command: [pytest, -k, a or b]}")
    assert load_settings(project.root, {}).test_command == "pytest -k 'a or b'"
