import pytest
from hypothesis import given
from hypothesis import strategies as st

from codex_kitchen.documents.findings import Fault
from codex_kitchen.recipes.expressions.conditions import parse_condition
from codex_kitchen.recipes.expressions.templates import Scope
from codex_kitchen.values import BadValue
from tests.recipes.support import seeded, texts


def holds(when, **result):
    return parse_condition(when).holds(Scope(result=result))


@pytest.mark.parametrize(
    ("when", "true_of", "false_of"),
    [
        ("${{ result.x }} == GO", "GO", "go"),
        ("${{result.x}}==GO", "GO", "GO\n"),
        ("'${{ result.x }}' != \"NO GO\"", "GO", "NO GO"),
        ("${{ result.x | trim }} == done", " done\n", "undone"),
        ("result.x | trim == ''", "\n", "a"),
        ("result.x == v${{ result.x }} or result.x == 1.10", "1.10", "1.1"),
        ("result.x == 0", 0, 1),
        ("result.x", "anything", " OFF "),
        ("result.x", ["a"], []),
        ("not result.x", None, True),
        ("result.x == true", "Yes", "anything"),
        ("False == result.x", "", "anything"),
        ("result.x == 'true'", True, "yes"),
        ("result.x > 9", "10\n", "9"),
        ("result.x >= -1.5", "-1.5", "-2"),
        ("result.x < 9007199254740993", "9007199254740992", "9007199254740993"),
        ("result.x <= 10", "010", 11),
        ("result.x == a or result.x == b and false", "a", "b"),
        ("(result.x == a or result.x == b) and not result.x == a", "b", "a"),
        ("result.x != '' and result.x > 0", "1", ""),
    ],
)
def test_a_condition_tells_values_apart(when, true_of, false_of):
    assert holds(when, x=true_of)
    assert not holds(when, x=false_of)


@pytest.mark.parametrize("value", ["", "many", "nan", "1,5"])
def test_only_numbers_are_ordered(value):
    with pytest.raises(BadValue, match="compares numbers"):
        holds("result.x > 1", x=value)


@pytest.mark.parametrize(
    "when",
    [
        *("", "result.x ==", "result.x = a", "result.x == NO GO", "result.x == 'a", "(result.x"),
        *("result.x && result.y", "verdict == fixed", "results.x == a", "result.x > high"),
        *("result.x | upper == A", "${{ result.x == 1 }}", "1 < result.x < 3"),
        pytest.param("(" * 10_000 + "result.x", id="brackets"),
        pytest.param("not " * 10_000 + "result.x", id="nots"),
    ],
)
def test_a_malformed_condition_is_refused(when):
    with pytest.raises(Fault):
        parse_condition(when)


@seeded
@given(texts, texts)
def test_any_text_is_compared_as_it_is(a, b):
    for when in ("result.a == result.b", "'${{ result.a }}' == ${{ result.b }}"):
        assert holds(when, a=a, b=a)
        assert holds(when, a=a, b=b) == (a == b)
        assert not holds(when, a=a, b=a + " ")


formulas = st.recursive(
    st.sampled_from(["result.a", "result.b", "result.c"]),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(["and", "or"]), inner)
        | st.builds("not {}".format, inner)
        | st.builds("({})".format, inner)
    ),
    max_leaves=8,
)


@seeded
@given(formulas, st.fixed_dictionaries(dict.fromkeys("abc", st.booleans())))
def test_logic_binds_as_in_python(formula, values):
    assert holds(formula, **values) == eval(formula.replace("result.", ""), dict(values))
