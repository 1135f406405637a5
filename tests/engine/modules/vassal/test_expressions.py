"""Vassal's expressions. The expected values are those that Vassal 3.7 gives."""

from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.automation.expressions import compile_expression
from tapete.engine.messages import Refusal
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.scripts.expressions import Scope
from tests.engine.modules.vassal.building import a_map, board, piece, stack, tag
from tests.engine.modules.vassal.playing import Played, played
from tests.engine.modules.vassal.writing import (
    dynamic,
    fields,
    globals_of,
    marks,
    report,
    to,
    trigger,
)

VALUES = {
    "{Str + 1}": "4",
    "{Kind + Str}": "red3",
    "{Unset + 2}": "2",
    "{7 / 2 + -7 % 4}": "0",
    "{Str * 1.5}": "4.5",
    "{Kind - 1}": "",
    "{$Str$ + 1}": "4",
    '{Str > 2 ? "big" : "small"}': "big",
    '{If(Kind =~ "r.d", 1, 2)}': "1",
    '{GetProperty("St" + "r") * 2}': "6",
    '{GetString("Cell") + "/" + Cell}': "0304/304",
    '{GetMapProperty("Weather", "Main") + GetZoneProperty("Cost", "North")}': "rain2",
    '{Kind.substring(1).toUpperCase() + Kind.length() + Kind.indexOf("d", 1)}': "ED32",
    '{"a.b".split("\\\\.")[1] + "x1y".replaceAll("[a-z]", "")}': "b1",
    '{String.format("%02d-%s", Str, Kind)}': "03-red",
    "{Math.max(Str, 5) + Math.abs(-1) + Math.round(Math.PI)}": "9",
    '{Integer.parseInt("12") + (int) 2.9} ': "14",
    '{SumStack("Str") + "," + CountStack() + "," + CountStack("{Str > 3}")}': "7,2,1",
    '{Count("{Kind == \\"$Kind$\\"}") + "," + Sum("Str", "Kind = blue", "Main")}': "2,4",
    '{CountZone() + "," + SumZone("Str", "North", "Main") + "," + CountLocation("Str")}': "3,12,3",
    '{CountMap("Rear") + "," + CountMap("Cell") + "," + SumMap("Str", "{Str > 3}")}': "0,1,9",
    '{CountRangePx(0, 60) + "," + SumRangePx(1, 60, "Str")}': "3,5",
    '{RangePx(130, 140) + "," + Range(0, 0, 3, 4)}': "50,5",
    "{CurrentZone + CurrentBoard + CurrentX + StackPos + PlayerName}": "NorthField1002Ann",
    "$Kind$ and $Unset$ cost $5": "red and  cost 5",
}
CONDITIONS = {
    "Kind = red && Str >= 3": True,
    "Kind = blue || Str < 10": True,
    "Kind != $Kind$": False,
    "Kind =~ red|blue": True,
    "Unset = null": True,
    "Str > 25": False,
    "Kind > 25": True,
    "no operator": True,
    "{Str}": False,
    "{Unset != true && !(Str == 4)}": True,
    '{Str == "3" && Unset == 0}': True,
    "{Kind * 2 > 0}": False,
}


@cache
def field():
    north = tag("Zone", globals_of(Cost=2), name="North", path="0,0;800,0;800,300;0,300")
    saying = [report(f"v{n}", text) for n, text in enumerate(VALUES)]
    saying += [trigger(f"V{n}", f"v{n}") for n in range(len(VALUES))]
    saying += [trigger(f"c{n}", "yes", when) for n, when in enumerate(CONDITIONS)]
    saying += [trigger(f"C{n}", f"c{n}") for n in range(len(CONDITIONS))]
    unit = piece(report("yes", "yes"), *saying, marks(Kind="red", Str=3, Cell="0304"))
    stacks = (
        stack(unit, piece(marks(Kind="blue", Str=4), name="Foe"), y=100),
        stack(piece(marks(Kind="red", Str=5), name="Ally"), x=150, y=100),
    )
    main = a_map(*stacks, globals_of(Weather="rain"), boards=[board(tag("ZonedGrid", north))])
    return Played(main, a_map(name="Rear"))


@pytest.mark.parametrize("source", VALUES)
def test_an_expression_has_the_value_that_it_has_in_vassal(source):
    said = field().use(f"V{[*VALUES].index(source)}")

    assert "".join(said) == VALUES[source]
    assert not field().imported.full_report.skipped


@pytest.mark.parametrize("source", CONDITIONS)
def test_a_condition_passes_as_it_does_in_vassal(source):
    assert bool(field().use(f"C{[*CONDITIONS].index(source)}")) is CONDITIONS[source]


@pytest.mark.parametrize(("kept", "value"), [("false", "304"), ("true", "0304")])
def test_a_module_may_keep_leading_zeros(kept, value):
    options = tag("GlobalOptions", storeLeadingZeroIntegersAsStrings=kept)
    copies = dynamic("A", Copy=to("{Cell}")), dynamic("B", Copy=to("$Cell$"))
    game = played(*copies, marks(Cell="0304"), beside=[options])

    game.use("Copy")

    assert (game.read("A"), game.read("B")) == (value, value)


def test_a_long_table_of_choices_works_and_an_endless_sum_is_only_reported():
    table = "".join(f'N == {number} ? "v{number}" : ' for number in range(200))
    sums = "+".join("N" * 200)
    game = played(
        fields("calcProp", "A", f'{{{table} ""}}'), f"calcProp;B;{{{sums}}}", marks(N=150)
    )

    assert (game.read("A"), game.read("B")) == ("v150", "")
    assert game.imported.full_report.skipped == {"script expression": 1}


def test_an_alert_is_for_the_sender_alone():
    game = played(report("Go", '{Alert("Too " + "far")}'), trigger("Go", ""))

    assert game.use("Go")[0].endswith("Too far")
    assert game.reports(seat=1) == []


WORDS = st.sampled_from(
    [*'{}()[]$"\\.,+-!?:=<&|', "A", "1", " ", "==", "&&", "Count(", '"{A}"', "SumRange(", ".split("]
)


@given(st.lists(WORDS, max_size=12).map("".join), st.sampled_from(["%s", "{%s}", "{Count(%s)}"]))
def test_any_text_translates_to_an_expression_that_compiles(words, form):
    scope = Scope(Report())

    for written in scope.text(form % words), scope.twice().condition(form % words) or "true":
        assert callable(compile_expression(written))
        with suppress(Refusal):
            field().match.evaluate(field().moment, written, field().piece().id, 0)


@pytest.mark.parametrize(("number", "value"), [(1, "one"), (2, "")])
def test_an_unknown_call_spoils_only_its_own_branch(number, value):
    game = played(fields("calcProp", "A", '{N == 1 ? "one" : "x" + Spell(N)}'), marks(N=number))

    assert game.read("A") == value
    assert game.imported.full_report.skipped == {"script expression": 1}
