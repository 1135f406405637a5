import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.engine.automation import functions, queries
from tapete.engine.automation.attributes import ATTRIBUTES, OF_THE_COMMAND
from tapete.engine.automation.expressions import compile_expression, compile_template
from tapete.engine.automation.faults import Fault
from tapete.engine.automation.values import OPERATORS
from tapete.engine.messages import Refusal
from tests.engine.automation.scripted import Scripted, buttons, say

PROPERTIES = {
    "Two": "2",
    "Half": "0.5",
    "Yes": "true",
    "Code": "007",
    "Big": "4000000000",
    "A b": "x",
}
TABLE = Scripted(
    table={"properties": {name: {"value": value} for name, value in PROPERTIES.items()}},
    lookups={"odds": {"2": "even"}},
)
SEEDED = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("1 + 2 * 3 - -1", 8),
        ("[-7 / Two, -7 % 2, 7 / 2.0]", [-3, -1, 3.5]),
        ("2147483647 + 1", -2147483648),
        ("[Unset + 1, Unset == 0, Unset == '', Unset + Half]", [1, True, True, "0.5"]),
        ("['a' + 1 + 2, 1 + 2 + 'a', Big + 1]", ["a12", "3a", "40000000001"]),
        ("[10 < 9, 10 < '9', compare('10', '9'), compare('10', '9a')]", [False, True, 1, -1]),
        ("[Yes == 'true', Yes == 1, !Yes || Two > 1 && true]", [True, False, True]),
        ("[Code, raw('Code'), `A b`, get('T' + 'wo')]", [7, "007", "x", 2]),
        ("Two == 1 ? 'a' : Two == 2 ? 'b' : 'c'", "b"),
        ("['abc' =~ 'a.', 'abc' =~ 'a.*', 12 !~ '\\d+']", [False, True, False]),
        ("replace_all('a1b22', '[0-9]+', '#') + substring('abc', 1)", "a#b#bc"),
        ("replace_all('a1b', '([a-z])([0-9])?', '$2$1$0$7$')", "1aa1$bb$"),
        ("[try('a' - 1), try(1 / 0, 5), lookup('odds', Two), round(2.5)]", ["", 5, "even", 3]),
        ("count(pieces('deck'), suit == 'cups' && rank > Two)", 3),
        ("sum(pieces(), rank) + top('deck').rank + zone('deck').@size", 45),
        ("collect(sorted(on_map('map'), -@x), @face)", ["die", "squire", "knight"]),
        ("collect(range(1, 3), @item * @item)[-1]", 9),
        ("[@side, region_at('map', 5, 5), pile_at('map', 810, 810)]", ["Red", "North", "discard"]),
        ("first(pieces(), @face == 'none').rank", ""),
    ],
)
def test_values_are_typed_as_in_java(source, value):
    assert repr(TABLE.value(source)) == repr(value)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("'a' - 1", "not both numbers"),
        ("Unset && true", "neither true nor false"),
        ("1 +", "ends too soon"),
        ("1 ; 2", "cannot go on at '; 2'"),
        ("lenght('a')", "did you mean length"),
        ("__import__('os')", "no function"),
        ("@self.__class__.x()", "cannot go on"),
        ("top()", "takes 1 arguments"),
        ("'a' =~ '('", "not a regular expression"),
        ("!" * 200 + "true", "nests more than 100"),
        ("random(1, 6)", "only a step"),
    ],
)
def test_a_mistake_is_named(source, cause):
    with pytest.raises(Refusal, match=cause):
        TABLE.value(source)


def test_a_text_holds_expressions_and_literal_braces():
    table = Scripted(table=buttons(say({"en": "{{{1 + 1}}} {'}'} {seat}", "es": "{[1, 2]}"})))
    table.use("go")
    assert table.reports() == [{"en": "{2} } 0", "es": "1, 2"}]


SIGNS = [*OPERATORS, *"()[]{},.?:!@'\"`\\ 1a", "&&", "||", "=~", "true", "count", "0.5", "\n"]


@SEEDED
@given(st.text(max_size=40) | st.lists(st.sampled_from(SIGNS), max_size=25).map("".join))
def test_any_text_compiles_or_is_refused_with_a_cause(source):
    for compiler in compile_expression, compile_template:
        try:
            outcome = callable(compiler(source))
        except Fault as fault:
            outcome = bool(str(fault))
        assert outcome


def _compound(parts):
    def call(item):
        name, (_, least, most, _) = item
        arguments = st.lists(parts, min_size=least, max_size=min(most, 5))
        return arguments.map(lambda given: f"{name}({', '.join(given)})")

    operators = st.sampled_from([*OPERATORS, "&&", "||", "=~"])
    members = st.sampled_from(["rank", *(f"@{name}" for name in ATTRIBUTES)])
    return st.one_of(
        st.sampled_from([*(functions.FUNCTIONS | queries.FUNCTIONS).items()]).flatmap(call),
        st.builds("({} {} {})".format, parts, operators, parts),
        st.builds("({}).{}".format, parts, members),
        st.builds("[{}, {}][{}]".format, parts, parts, parts),
    )


ATOMS = [
    *("0", "-1", "2147483647", "1.5", "''", "'map'", "'deck'", "true", "[]", "[1, 'a']", "Big"),
    *("pieces()", "zone('discard')", "region('map', 'North')", "pow(10, 300)"),
    *(f"@{name}" for name in ("self", *OF_THE_COMMAND)),
]


@SEEDED
@given(_compound(st.recursive(st.sampled_from(ATOMS), _compound, max_leaves=4)))
def test_any_expression_gives_a_value_or_a_refusal_and_changes_nothing(source):
    pieces = dict(TABLE.moment.pieces)
    with contextlib.suppress(Refusal):
        assert TABLE.value(source, "knight") is not None
    assert TABLE.moment.pieces == pieces
