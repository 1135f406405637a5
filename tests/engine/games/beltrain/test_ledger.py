import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tapete.engine.games.beltrain import LEDGER, RULES
from tapete.engine.games.beltrain.cards import COLOURS, SYMBOLS, TITLES
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tapete.engine.struct_rules import plain
from tests.engine.games.beltrain.onlooker import entries_of
from tests.engine.games.beltrain.positions import busy_game, pending, random_play
from tests.engine.games.beltrain.test_texts import ENGLISH, SPANISH, assert_can_be_said

FIXTURE = Path(__file__).parents[3] / "fixtures" / "beltrain-ledger" / "1.json"
GOALS = ("colours-4", "colours-3", "children", "last-standing")


def book(*players, counting=True, **options):
    seats = [*players, {}, {}, {}][: max(len(players), 3)]
    return LEDGER.edit(start(LEDGER, len(seats), options), {"players": seats, "counting": counting})


def write(state, kind, **fields):
    state, events = LEDGER.record(state, {"type": kind, **fields})
    return state, [event.key.removeprefix("event.") for event in events]


def sheets(state, counting):
    return [(p.companies, p.pending, p.out, counting and p.tokens) for p in state.players]


@pytest.mark.parametrize("counting", [True, False])
@pytest.mark.parametrize("seed", range(12))
def test_the_ledger_agrees_with_the_online_game_at_every_turn(seed, counting):
    goal = GOALS[seed % 4] if counting else "colours-4"
    limit = {"round_limit": 12} if counting and seed > 7 else {}
    opening = busy_game(seed, goal=goal, payout_cap=3 + seed % 2, **limit)
    written = {"players": RULES.position(opening)["players"], "round": 2, "counting": counting}
    state = LEDGER.edit(start(LEDGER, 3, plain(opening.options)), written)

    for _, played, entries in entries_of(opening, random_play(opening, seed, 400)):
        for entry in entries:
            state, events = LEDGER.record(state, entry)
            for message in plain(events):
                assert_can_be_said(message, ENGLISH)
                assert_can_be_said(message, SPANISH)
        if played.state.debt is None:
            assert sheets(state, counting) == sheets(played.state, counting)
        assert (state.order, state.winners) == (played.state.order, played.state.winners)


@pytest.mark.parametrize(
    ("mine", "theirs", "rule"),
    [
        ({"tokens": {"red": 3}}, {}, "for-sale"),
        ({"tokens": {"red": 2}}, {}, "too-dear"),
        ({"tokens": {"red": 3}, "pending": pending("blue-1", green=1)}, {}, "one-pending"),
        ({"tokens": {"red": 3}, "pending": pending("blue-1", red=2)}, {}, "for-sale"),
        ({"companies": ["red-2"]}, {}, "own"),
        ({}, {"pending": pending("red-2", blue=1)}, "not-running"),
        ({}, {"companies": ["red-2"]}, "rent"),
        ({"pending": pending("blue-1", red=2)}, {"companies": ["red-2"]}, "rent-free"),
    ],
)
def test_a_verdict_names_the_rule_that_says_so(mine, theirs, rule):
    found = LEDGER.view(book(mine, theirs), None)["rulings"][0]["red-2"]

    assert (found["rule"], found["may_buy"]) == (rule, rule == "for-sale")
    assert f"reason.ledger.{rule}" in ENGLISH


def test_without_counting_anybody_may_buy_and_nobody_holds_tokens():
    row = ["track-blue", "signal-green-blue"]
    state, told = write(book(counting=False), "buy", seat=1, title="red-2", row=row)

    assert told == ["buy", "route"]
    assert state.players[1].pending.stops == ["green-1", "blue-2"]
    assert state.players[1].wealth == 0


def test_a_debtor_is_led_through_customs_dissolving_the_refund_and_paying():
    state = book({"companies": ["blue-1"]}, {"companies": ["red-2"]})
    owed = {"seat": 0, "amount": 2, "creditor": 1}
    assert LEDGER.view(state, None)["debts"][0][1] == ["customs", "dissolve blue-1"]

    state, _ = write(state, "dissolve", title="blue-1", **owed)
    for colour in ("red", "red", "blue"):
        state, _ = write(state, "take", seat=0, colour=colour)
    assert LEDGER.view(state, None)["remedies"] == ["take green", "take yellow", "take blue"]
    state, _ = write(state, "take", seat=0, colour="blue")
    assert LEDGER.view(state, None)["remedies"] == ["pay red", "pay blue"]

    state, _ = write(state, "pay", colours=["red", "blue"], **owed)
    assert (state.owing, state.players[1].wealth) == (None, 2)


def test_a_round_ends_with_the_rearmost_first_and_on_one_card_the_later_mover():
    state, events = LEDGER.record(book(), {"type": "round", "trains": [[2, 3], [1, 6], [0, 3]]})

    assert (state.order, state.round) == ((0, 2, 1), 2)
    assert events[-1].values == {"seat": 0, "count": 2}


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"type": "deliver", "seat": 0, "title": "red-1"}, "no goods"),
        ({"type": "collect", "seat": 0, "title": "red-2"}, "collect nothing"),
        ({"type": "buy", "seat": 0, "title": "blue-2"}, "takes 3 tokens"),
        ({"type": "buy", "seat": 0, "title": "red-1", "row": ["depot"]}, "not: depot"),
        ({"type": "buy", "seat": 0, "title": "pink-1"}, "Unknown title"),
        ({"type": "take", "seat": 7, "colour": "red"}, "not in the game"),
        ({"type": "pay", "seat": 0, "amount": 2, "colours": ["red"]}, "each token"),
        ({"type": "pay", "seat": 0, "amount": 1, "colours": ["blue"]}, "does not hold"),
        ({"type": "pay", "seat": 0, "amount": 1, "creditor": 0}, "rival or the bank"),
        ({"type": "dissolve", "seat": 1, "amount": 1, "title": "red-1"}, "of their own"),
        ({"type": "out", "seat": 1, "amount": 1}, "can still"),
        ({"type": "round", "trains": [[0, 1], [1, 1]]}, "each seat"),
        ({"type": "roll"}, "'roll' is not one of the choices"),
    ],
)
def test_an_entry_against_the_rules_is_refused_with_the_cause(entry, cause):
    with pytest.raises(Refusal, match=cause):
        LEDGER.record(book({"tokens": {"red": 3}}, {"companies": ["red-2"]}), entry)


SEAT, COLOUR = st.integers(0, 3), st.sampled_from([*COLOURS, "pink"])
TITLE = st.sampled_from([*TITLES, ""])
OWED = {"seat": SEAT, "amount": st.integers(1, 4), "creditor": st.none() | SEAT}
FIELDS = {
    "deliver": {"seat": SEAT, "title": TITLE},
    "collect": {"seat": SEAT, "title": TITLE, "tracks": st.integers(0, 7)},
    "buy": {"seat": SEAT, "title": TITLE, "row": st.lists(st.sampled_from([*SYMBOLS]), max_size=3)},
    "take": {"seat": SEAT, "colour": COLOUR},
    "pay": {**OWED, "colours": st.lists(COLOUR, max_size=3)},
    "dissolve": {**OWED, "title": TITLE},
    "out": OWED,
}
ENTRIES = st.one_of(st.fixed_dictionaries({"type": st.just(k), **v}) for k, v in FIELDS.items())


@settings(max_examples=25)
@given(st.lists(ENTRIES, min_size=15, max_size=30), st.booleans())
def test_whatever_is_entered_the_book_stays_one_that_can_be_saved(entries, counting):
    state = book({"companies": ["red-1", "red-2"]}, {"tokens": {"blue": 4}}, counting=counting)
    for entry in entries:
        try:
            state, _ = LEDGER.record(state, entry)
        except Refusal:
            continue
        assert LEDGER.load(LEDGER.dump(state)) == state
        assert min(LEDGER.view(state, None)["bank"].values()) >= 0


def test_a_correction_can_win_the_game_or_take_the_win_back():
    won = book({"companies": ["red-1"]}, goal="colours-1")

    assert won.winners == (0,)
    assert LEDGER.edit(won, {"players": [{}, {}, {}]}).winners == ()


def test_a_ledger_of_version_1_opens_and_a_damaged_one_is_refused():
    saved = json.loads(FIXTURE.read_text())
    assert LEDGER.view(LEDGER.load(saved), None)["remedies"][0] == "take red"

    saved["state"]["owing"]["seat"] = 9
    with pytest.raises(Refusal, match="damaged"):
        LEDGER.load(saved)


def test_the_childrens_ledger_waits_for_the_starting_tokens_and_counts_them_towards_the_win():
    state = start(LEDGER, 2, {"goal": "children"})
    with pytest.raises(Refusal, match="starting token of seat 1"):
        write(state, "out", seat=1, amount=1)

    state, told = write(state, "take", seat=0, colour="red")
    assert (told, state.unstarted) == (["token"], (1,))
    for colour in ("green", "yellow", "blue"):
        state, _ = write(state, "collect", seat=0, title=f"{colour}-1")

    assert state.winners == (0,)


def test_a_tie_on_companies_is_put_to_the_table_when_tokens_are_not_counted():
    state = book({"companies": ["red-1"]}, {"companies": ["red-2"]}, counting=False, round_limit=1)

    state, told = write(state, "round", trains=[[0, 1], [1, 2], [2, 3]])

    assert (told, state.winners, state.tied) == (["tied"], (), (0, 1))
    with pytest.raises(Refusal, match="level on companies"):
        write(state, "tie", seats=[2])
    assert write(state, "tie", seats=[1])[0].winners == (1,)
