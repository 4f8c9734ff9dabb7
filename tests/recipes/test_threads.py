from codex_kitchen.recipes.reading.loading import restore, snapshot

INNER = """
    steps:
      edit:
        <<: &agent {tool: run_skill, with: {prompt: Go}, thread: author}
        outputs: {verdict: [done, blocked], size: [small], files: list}
        on_success: remark
      remark: {<<: *agent, on_success: review}
      review: {<<: *agent, thread: reviewer, outputs: {findings: list}}
"""
OUTER = """
    steps:
      plan:
        tool: run_skill
        with: {prompt: Go}
        thread: author
        outputs: {verdict: [ready, blocked], size: string, files: integer}
        on_success: build
      build: {sub_recipe: inner}
"""


def test_the_steps_of_a_thread_share_a_schema_that_admits_each_answer(project):
    project.recipe(INNER, "inner")
    loaded = project.load(OUTER)
    for recipe in (loaded, restore(snapshot(loaded))):
        plan, inner = recipe.steps["plan"], recipe.sub_recipes["inner"].steps
        assert plan.thread_schema == inner["edit"].thread_schema
        assert plan.thread_schema["properties"] == {
            "verdict": {"type": "string", "enum": ["ready", "blocked", "done"]},
            "size": {"type": "string"},
            "files": {
                "anyOf": [{"type": "integer"}, {"type": "array", "items": {"type": "string"}}]
            },
        }
        assert inner["remark"].thread_schema is None
        assert inner["review"].thread_schema == inner["review"].output_schema()
