import json
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.games.beltrain.referee import LONGEST_LINE, answer, lines, ruling
from tests.engine.games.beltrain.positions import pending, row

CASES = Path(__file__).with_name("cases.jsonl").read_bytes().splitlines()
POSITION = {"row": row(), "players": [{"at": 1}, {"at": 2}], "round": 2}


def ask(**question):
    return answer(json.dumps({"position": POSITION, **question}).encode(), ruling)


def with_position(**fields):
    return {"position": POSITION | fields}


def with_player(**fields):
    return with_position(players=[fields, {"companies": ["red-1"]}, {}])


def only(found, expected):
    if isinstance(found, dict) and isinstance(expected, dict) and "company" not in expected:
        return {key: only(found.get(key), value) for key, value in expected.items()}
    return found


def test_every_recorded_case_gets_its_answer():
    for line in CASES:
        expected = json.loads(line)["expect"]
        assert only(answer(line, ruling), expected) == expected, line


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"options": None}, "options"),
        ({"options": {"goal": None}}, "goal"),
        ({"options": {"goal": ["children"]}}, "goal"),
        ({"options": {"speed": 1}}, "speed"),
        ({"options": {"decks": 9}}, "decks"),
        ({"options": {"decks": True}}, "decks"),
        ({"options": {"express": 1}}, "express"),
        ({"options": {"payout_cap": 3.0}}, "payout_cap"),
        ({"steps": "roll 1"}, "steps"),
        ({"steps": [1]}, "steps"),
        ({"position": None}, "position"),
        ({"position": {"row": row()}}, "players"),
        (with_position(row=row("ferry")), "ferry"),
        (with_position(row=[None, *row()[1:]]), "no card"),
        (with_position(row=[]), "2 to 7"),
        (with_position(row=[*row(), "depot"]), "2 to 7"),
        (with_position(discard=["customs", "customs"]), "copies of customs"),
        (with_position(players=[{}]), "2 to 8"),
        (with_position(order=[0]), "order"),
        (with_position(order=[0, 1, 1]), "order"),
        (with_position(order=[0, 1, 2]), "order"),
        (with_position(order=[False, True]), "order"),
        (with_position(active=-1), "active"),
        (with_position(round=0), "round"),
        (with_position(turn=1), "turn"),
        (with_player(at=8), "beyond the row"),
        (with_player(at=True), "at"),
        (with_player(tokens={"red": 7}), "more red"),
        (with_player(tokens={"red": -1}), "negative"),
        (with_player(tokens={"pink": 1}), "pink"),
        (with_player(customs=10**30), "customs"),
        (with_player(companies=["red-4"]), "red-4"),
        (with_player(pending=pending("red-1", red=1)), "one owner"),
        (with_player(pending=pending("red-2", red=4)), "route"),
        (with_player(pending=pending("red-2")), "route"),
        (with_player(out=True, at=3), "out"),
    ],
)
def test_bad_input_is_refused_with_its_cause(question, cause):
    error = ask(**question)["error"]

    assert error["code"] == "bad-input"
    assert cause in error["message"]


@pytest.mark.parametrize(
    "line",
    [b"", b"{", b"[]", b"7", b'{"\xff": 1}', b'{"a": "\\ud800"}', b'{"a":' + b"[" * 10**5],
    ids=lambda line: repr(line[:20]),
)
def test_a_line_that_is_no_question_is_bad_input(line):
    assert answer(line, ruling)["error"]["code"] == "bad-input"


def test_a_line_that_is_too_long_gets_one_answer_and_the_next_is_read():
    source = BytesIO(b" " * (2 * LONGEST_LINE + 5) + b"\n" + CASES[0])

    assert ["error" in answer(line, ruling) for line in lines(source)] == [True, False]


@pytest.mark.parametrize("step", ["roll", "roll 7", "roll  1", "Roll 1", "", "continue", "collect"])
def test_any_other_step_is_illegal_and_counted_from_zero(step):
    error = ask(steps=["roll 1", step])["error"]

    assert (error["code"], error["index"]) == ("illegal-step", 1)


def test_a_card_that_is_not_in_the_deck_cannot_be_drawn():
    answered = ask(**with_position(row=row("depot customs")), steps=["roll 1", "draw customs"])

    assert answered["error"]["index"] == 1


def test_rent_is_always_claimed():
    players = [{"at": 1, "tokens": {"red": 1, "blue": 1}}, {"companies": ["red-1"]}]
    position = with_position(row=row("depot station-red-1"), players=players)

    answered = ask(**position, options={"claim_rent": True}, steps=["roll 1"])

    assert answered["legal"] == ["pay blue", "pay red"]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["red", "depot", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("red"), inner),
)


@given(st.sampled_from(["at", "tokens", "companies", "pending", "customs", "out"]), VALUES)
def test_any_value_in_a_players_field_gets_an_answer(field, value):
    answered = ask(**with_player(**{field: value}), steps=["roll 3"])

    assert answered.get("legal") or answered["error"]["code"] == "bad-input"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (b"[]", "must be fields in { }, not a list"),
        (b'{"position": {"row": 7}}', "position: row: must be a list, not a whole number"),
        (b'{"position": {', "the line is not valid JSON: it ends too soon, as if cut short"),
    ],
)
def test_a_fault_is_told_in_its_writers_terms(line, told):
    assert answer(line, ruling)["error"]["message"] == told
