import pytest

from codex_contracts.ingredients import (
    REGISTRY,
    SERVER_AUTHORITATIVE_CONFIG_PATHS,
    SERVER_AUTHORITATIVE_INGREDIENTS,
)
from codex_kitchen.config.settings import load_settings
from codex_kitchen.errors import BadInput
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.recipes.ingredients import authority, feedback
from codex_kitchen.recipes.ingredients.effects import effects

authoritative = pytest.mark.parametrize("key", sorted(SERVER_AUTHORITATIVE_INGREDIENTS))


@pytest.fixture
def recipe(project):
    part = """
        ingredients: {depth: {default: 1}, goal: , audit: {default: own}}
        steps: {deep: {constant: x, skip_when_true: inputs.audit}}
    """
    project.recipe(part, "part")
    return project.load("""
        ingredients:
          task: {description: What to do, required: true}
          audit: {default: "no", type: boolean}
          base_branch: {default: trunk, authority: config}
          source_dir: {default: elsewhere}
        steps:
          check: {sub_recipe: part, gate: audit, with: {goal: "Check ${{ inputs.task }}"}}
    """)


def server_of(project, **environ):
    return authority.server_values(load_settings(project.root, environ), environ)


@pytest.fixture
def server(project):
    return server_of(project)


def test_the_order_of_merging(project, recipe, server):
    def merged(name, overrides=(), locks=()):
        return authority.merge(recipe, project.root, dict(overrides), dict(locks), server).get(name)

    assert merged("audit") == "no"
    assert merged("audit", {"audit": "yes"}) == "yes"
    assert merged("audit", {"audit": "yes"}, {"audit": "off"}) == "off"
    assert merged("source_dir") == merged("source_dir", {"source_dir": ""}) == str(project.root)
    assert merged("source_dir", {"source_dir": "lib"}) == str(project.root / "lib")
    assert merged("source_dir", {"source_dir": "git@host:a/b"}) == "git@host:a/b"
    assert merged("base_branch") == "main"
    assert merged("depth", {"depth": "2"}) == "2"
    assert merged("nope", {"nope": "x"}, {"nope": "x"}) is None


def test_the_servers_values_come_from_config_and_the_dispatch(project):
    project.config("diagnostics: {post_run_analysis: yes}\nreview: {local_review_rounds: 0}")
    server = server_of(project, CODEX_KITCHEN_DISPATCH_ID="d7")
    assert {name: each.value for name, each in server.items()} == {
        "base_branch": "main",
        "local_review_rounds": "0",
        "adversarial_review_level": "auto",
        "post_run_diagnostics": "true",
        "merge_method": "never",
        "is_fleet_dispatch": "true",
        "dispatch_id": "d7",
    }


@authoritative
def test_an_authoritative_key_wins_and_says_so_on_every_surface(project, recipe, server, key):
    asked = {key: "mine"}
    assert authority.merge(recipe, project.root, asked, asked, server)[key] == REGISTRY[key].default
    (warning,) = feedback.override_warnings(recipe, asked, server)
    assert feedback.override_warnings(None, asked, server) == [warning]
    with pytest.raises(BadInput) as command_line:
        feedback.check_command_line(recipe, asked, server)
    with pytest.raises(feedback.LockRefused, match=f"server-authoritative.*{key}") as lock:
        feedback.check_lockable(["audit", key])
    path = SERVER_AUTHORITATIVE_CONFIG_PATHS.get(key)
    for text in (warning, str(command_line.value)):
        assert f"`{key}` is server-authoritative" in text
        assert repr(server[key].value) in text
        assert server[key].source in text
    for text in (warning, str(command_line.value), lock.value.user_visible_message):
        assert (path or "set by the dispatch runtime; not user-configurable") in text
        assert ("config.yaml" in text) == bool(path)
    assert "was ignored" in warning
    assert ("call open_kitchen again" in warning) == bool(path)


def test_a_refused_lock_says_to_continue_before_all_else():
    message = feedback.LockRefused(["post_run_diagnostics"]).user_visible_message
    parts = ["diagnostics.post_run_analysis", "open_kitchen", "run_skill /analyze-pipeline-health"]
    assert message.startswith("The running pipeline is not affected: continue.")
    assert sorted(parts, key=message.index) == parts


def test_a_variable_that_outranks_the_file_is_named(project, recipe):
    server = server_of(project, CODEX_KITCHEN_BRANCHING__DEFAULT_BASE_BRANCH="dev")
    (warning,) = feedback.override_warnings(recipe, {"base_branch": "x"}, server)
    assert "CODEX_KITCHEN_BRANCHING__DEFAULT_BASE_BRANCH outranks that file" in warning


def test_what_a_caller_may_set_draws_no_warning(recipe, server):
    asked = dict.fromkeys(["task", "depth", "source_dir", "backend_supports_git_write"], "x")
    feedback.check_lockable(asked)
    feedback.check_command_line(recipe, asked, server)
    assert feedback.override_warnings(recipe, asked, server, locks={"task": "x"}) == []
    assert feedback.lock_warnings([recipe], asked) == []


def test_an_unknown_name_gets_the_nearest(recipe, server):
    (override,) = feedback.override_warnings(recipe, {"adit": "x"}, server)
    (lock,) = feedback.lock_warnings([recipe], {"adit": "x"})
    assert override.endswith("Did you mean `audit`?")
    assert lock.endswith("Did you mean `audit`?")
    with pytest.raises(BadInput, match="Did you mean `audit`"):
        feedback.check_command_line(recipe, {"adit": "x"}, server)


def test_an_override_that_loses_to_a_lock_says_how_to_unlock(recipe, server):
    (warning,) = feedback.override_warnings(recipe, {"audit": "yes"}, server, {"audit": "no"})
    assert 'lock_ingredients(unlock=["audit"])' in warning


def test_a_running_pipeline_takes_locks_and_config_but_not_what_was_fixed(project, recipe, server):
    started = authority.starting_values(recipe, project.root, {}, {"audit": "yes"}, server)
    project.config("branching: {default_base_branch: dev}\ndiagnostics: {post_run_analysis: true}")
    server = server_of(project, CODEX_KITCHEN_DISPATCH_ID="d7")
    locks = {"task": "locked", "source_dir": "/other"}
    now = authority.running_values(started, locks, load_settings(project.root))
    assert now == started | {"task": "locked", "post_run_diagnostics": "true"}
    assert now["audit"] == "no"

    running = {"p1": started}
    late = feedback.override_warnings(recipe, {"audit": "yes", "task": ""}, server, {}, running)
    late += feedback.lock_warnings([recipe], locks, running)
    assert [warning.split("`")[1] for warning in late] == ["audit", "base_branch", "source_dir"]
    assert all("too late for the running pipeline p1" in warning for warning in late)


def test_a_lock_names_the_steps_that_it_turns_on_and_off(recipe):
    def of(values, *watched):
        return [(e.recipe, e.step.name, e.effect) for e in effects(recipe, values, watched)]

    assert of({"audit": "yes"}, "audit") == [("", "check", "enabled"), ("part", "deep", "skipped")]
    assert of({"audit": "no"}, "audit") == [("", "check", "skipped"), ("part", "deep", "skipped")]
    assert of({"task": "it"}, "task") == [("", "check", "reads_it"), ("part", "deep", None)]
    _, deep = effects(recipe, {"task": "it"}, ["task"])
    assert (deep.values["goal"], deep.watched) == ("Check it", {"task", "goal"})
    assert (deep.is_off, deep.is_turned_off) == (True, False)


def test_missing_and_mistyped_ingredients_are_refused_together(recipe):
    authority.check_ingredients(recipe, {"task": "x", "audit": "ON"})
    with pytest.raises(BadInput) as raised:
        authority.check_ingredients(recipe, {"task": " ", "audit": "perhaps"})
    assert str(raised.value).splitlines() == [
        "The ingredient `task` (What to do) is required. Pass `-i task=VALUE`.",
        "`audit` must be true or false, and is 'perhaps'. Pass `-i audit=VALUE`.",
    ]


def test_a_sub_recipe_gets_its_defaults_then_the_callers_values_then_with(recipe):
    inputs = {"task": "it", "audit": "yes", "goal": "outer"}
    given = recipe.first_step.render_arguments(Scope(inputs))
    values = authority.sub_recipe_values(recipe.sub_recipes["part"], inputs, given)
    assert values == inputs | {"depth": "1", "goal": "Check it"}
