"""The stream of events, in a long pipeline."""

import pytest

from codex_kitchen.engine.journal.store import Journal


@pytest.mark.parametrize(
    "read",
    [
        lambda stream, step: stream.read("p", step=step)[0],
        lambda stream, step: next(stream.backwards("p", step, 0, 0)),
        lambda stream, step: stream.last_move("p", step),
    ],
    ids=["read", "backwards", "last_move"],
)
def test_reading_one_step_does_not_pass_over_the_others(read, tmp_path):
    instructions = []
    with Journal(tmp_path) as journal:
        for step in range(1000):
            journal.stream.append("p", step, "message", f"Step {step}")
        journal._database._sql.set_progress_handler(lambda: instructions.append(1), 1)
        assert read(journal.stream, 500)["text"] == "Step 500"
    assert 0 < len(instructions) < 500
