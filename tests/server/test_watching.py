"""Reading a pipeline's log, and steering its agent, as a model does."""

import re
from pathlib import Path

from codex_kitchen.testing import run, say
from tests.command_line import kitchen, recipe, wait_for


def without_headings(text):
    return re.sub(r"── .*\n", "", text).replace("\n\n", "\n")


def test_the_log_comes_whole_in_pages_that_fit(client):
    script = "seq 6000; printf 'é\\\"%.0s' $(seq 9000)"
    recipe(f"""
        steps:
          loud:
            tool: run_cmd
            with:
              cmd: |-
                {script}
            on_success: quiet
          quiet: {{tool: run_cmd, with: {{cmd: echo hush}}}}
    """)
    client("open_kitchen", name="sample")
    client("run_pipeline", pipeline_id="p", wait_seconds=60)

    pages = [client("pipeline_status", part="log")]
    while "next_offset" in pages[-1]:
        pages.append(client("pipeline_status", part="log", offset=pages[-1]["next_offset"]))

    assert 5 < len(pages) < 20
    whole = "".join(without_headings(page["content"]) for page in pages)
    assert whole == without_headings(kitchen("logs", "p").stdout)
    quiet = client("pipeline_status", part="log.quiet")["content"]
    assert without_headings(quiet) == "$ echo hush\n│ hush\n"
    assert "Did you mean `quiet`?" in client.fails("pipeline_status", part="log.quite").text


def test_a_model_follows_a_running_agent_and_steers_it(model, client):
    model.queue(run("touch began; until [ -e go ]; do sleep 0.02; done"), say("Tabs it is."))
    recipe("steps: {work: {tool: run_skill, with: {prompt: Work}}}")
    client("open_kitchen", name="sample")
    client("run_pipeline", wait_seconds=0)
    wait_for(lambda: "$ touch" in client("pipeline_status", part="log")["content"])
    so_far = client("pipeline_status", part="log")

    steered = client("steer_pipeline", message="Use tabs")

    assert steered["next_step"].startswith("Given to the running agent of `work`")
    Path("go").touch()
    client("run_pipeline", wait_seconds=60)
    assert "Use tabs" in model.requests[-1].text
    offset = int(re.search(r"offset=(\d+)", so_far["next_step"])[1])
    later = client("pipeline_status", part="log.work", offset=offset)["content"]
    assert without_headings(later) == "« You: Use tabs\n» Tabs it is.\n"
    assert "has succeeded" in client.fails("steer_pipeline", message="Late").text
