import json

import pytest

from codex_kitchen import redaction
from codex_kitchen.fleet.dispatches import blank
from codex_kitchen.fleet.entries import Entry
from codex_kitchen.fleet.temporal import stored_results


def stored(context, **environment):
    dispatch = blank("errand-12345678", "errand", Entry(1, {})) | {"context": context}
    return stored_results.for_history(dispatch, redaction.secrets_in(environment))


def test_a_secret_goes_wherever_it_is_and_the_id_stays():
    cut = "x" * (stored_results.MAX_TEXT // 2 - 6) + "12345678" + "x" * stored_results.MAX_TEXT
    result = stored({"deep": [{"12345678": "is 12345678"}], "cut": cut, "n": 7}, API_KEY="12345678")
    assert result["context"]["deep"] == [{"[redacted]": "is [redacted]"}]
    assert "1" not in result["context"]["cut"] and "[…]" in result["context"]["cut"]
    assert (result["pipeline_id"], result["context"]["n"]) == ("errand-12345678", 7)


@pytest.mark.parametrize(
    ("text", "is_refused"),
    [
        ("Upgrade the postgres driver", False),
        ("Let a user reset a password in postgres", False),
        ("Run it with POSTGRES_PASSWORD=postgres", True),
        ("The password is 'postgres'", True),
        ("Connect to postgres://app:postgres@db/app", True),
    ],
)
def test_a_password_that_is_a_word_counts_only_where_it_is_given_as_one(text, is_refused):
    secrets = redaction.secrets_in({"POSTGRES_PASSWORD": "postgres"})
    assert bool(redaction.credential_in(text, secrets)) == is_refused


def test_such_a_word_is_redacted_unless_the_entry_uses_it():
    secrets = redaction.secrets_in({"POSTGRES_PASSWORD": "postgres"})
    for task, branch in [("Upgrade Postgres", "new-postgres"), ("Upgrade it", "new-[redacted]")]:
        dispatch = blank("a", "errand", Entry(1, {"task": task}))
        dispatch["context"] = {"branch": "new-postgres"}
        assert stored_results.for_history(dispatch, secrets)["context"] == {"branch": branch}


def test_a_result_too_large_for_temporal_says_where_the_rest_is():
    result = stored({"findings": ["é" * 1000] * 3000})
    assert len(json.dumps(result)) < stored_results.MAX_RESULT_BYTES
    assert "see its worker" in result["message"]
