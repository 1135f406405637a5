import json
from functools import partial
from pathlib import Path
from random import Random

import pytest

from tapete.engine.games.gin_rummy import LEDGER, RULES
from tapete.engine.games.gin_rummy.melds import arrange, deadwood, defend, faces, mask
from tapete.engine.messages import Refusal
from tapete.engine.play import play, start
from tapete.engine.rules import Drag
from tests.engine.games import card_positions
from tests.engine.games.card_positions import cards, shorten_stock

FIXTURE = Path(__file__).parents[3] / "fixtures" / "gin-rummy-state" / "v1.json"
KNOCKER = "5S 6S 7S JC JD JH 2H 3H 4H KD"
RIVAL = "8S 9S JS 10C 10D 10H AC 2C 3C 6D"

after, by_hand = partial(card_positions.after, RULES), partial(card_positions.by_hand, RULES)


def dealt(upcard="4D", rival=RIVAL, **options):
    return card_positions.dealt(RULES, [KNOCKER, rival], upcard, **options)


@pytest.mark.parametrize(
    ("hand", "left"),
    [("QS KS AS", 21), ("KC AD 2D", 13), ("7C 7D 7S 8S 9S", 14), ("7C 7D 7H 7S 8S 9S", 0)],
)
def test_the_ace_is_low_and_no_card_is_in_two_melds(hand, left):
    assert deadwood(mask(cards(hand))) == left


def test_a_defender_breaks_up_a_meld_if_laying_off_leaves_less():
    spread = defend(mask(cards("8S 8C 8D 8H 9S 10S KH")), [mask(cards("5S 6S 7S"))])
    assert spread.deadwood == 10
    assert defend(mask(cards("8S 8C 8D 8H 9S")), [mask(cards("5S 6S 7S"))]).deadwood == 0


def test_of_equal_melds_those_with_the_fewest_open_ends_are_laid():
    melds = arrange(mask(cards("5S 6S 7S 5C 6C 7C 5H 6H 7H"))).melds
    assert sorted(faces(meld)[0][0] + faces(meld)[-1][0] for meld in melds) == ["55", "66", "77"]


def test_the_first_upcard_is_offered_to_each_and_then_the_stock_must_be_drawn():
    game = dealt()
    assert (game.turn, RULES.legal(game, 0)) == (0, ["take 4-diamonds", "pass"])
    assert RULES.legal(after(game, "pass"), 1) == ["take 4-diamonds", "pass"]
    assert RULES.legal(after(game, "pass", "pass"), 0) == ["draw"]
    assert RULES.explain(game, 0, Drag(None, "deck", "hand-0")).key == "why.upcard"


def test_the_card_just_taken_cannot_go_back():
    game = after(dealt(), "take 4D")
    assert "discard 4-diamonds" not in RULES.legal(game, 0)
    assert RULES.explain(game, 0, Drag("4-diamonds", "hand-0", "discard")).key == "why.taken"


@pytest.mark.parametrize(
    ("upcard", "scores", "ending"),
    [
        ("4D", (2, 0), "knock"),
        ("6C", (0, 25), "undercut"),
        ("9D", (0, 28), "undercut"),
        ("AH", (25 + 33, 0), "gin"),
    ],
)
def test_a_knock_is_scored_after_lay_offs_and_gin_without_them(upcard, scores, ending):
    game = after(dealt(upcard), f"take {upcard}", "knock", "discard KD")

    sheet = game.events[-1].values
    assert (game.scores, sheet["reasons"][-1]["key"]) == (scores, f"scored.{ending}")
    assert (cards("8S 9S JS") in sheet["shown"][1]) == (ending != "gin")
    assert [sum(map(len, groups)) for groups in sheet["shown"]] == [10, 10]
    assert after(game, "next-deal").dealer == 0


def test_only_its_owner_sees_a_hand_s_melds_and_deadwood():
    own, spectator = (RULES.view(dealt(), seat) for seat in (0, None))
    assert own["notes"] == [[{"key": "deadwood", "values": {"count": 10}}], []]
    assert sorted(map(len, own["groups"])) == [1, 3, 3, 3]
    assert not spectator.keys() & {"notes", "groups"}


def test_the_hand_is_dead_at_two_cards_and_the_same_player_deals_again():
    game = shorten_stock(after(dealt(), "pass", "pass"), 3)
    game = after(game, "draw", f"deal hand-0 {game['deck'][0]}", "discard KD", "throw-in")
    assert (game.scores, game.stage) == ((0, 0), "scored")
    again = after(game, "next-deal")
    assert (again.dealer, again.turn) == (1, 0)


def test_a_match_in_which_nobody_knocks_ends_after_three_dead_hands():
    players = [lambda view, seat, legal: legal[0]] * 2
    *_, last = play(RULES, start(RULES, 2), players, Random(0))
    assert (last.state.deal, RULES.winners(last.state)) == (3, [0, 1])


def test_a_turn_played_by_hand_is_followed_and_can_be_put_back():
    taken = by_hand(dealt(), ("4D", "discard", "hand-0"))
    assert (taken.turn, taken.phase, taken.taken) == (0, "discard", "4-diamonds")

    done = by_hand(taken, ("KD", "hand-0", "discard"))
    assert (done.turn, done.phase, done.scores) == (1, "draw", (0, 0))
    undone = by_hand(taken, ("4D", "hand-0", "discard"))
    assert (undone.turn, undone.phase) == (0, "draw")


def test_an_exchange_with_the_stock_is_no_turn_and_a_short_hand_is_refused():
    game = by_hand(dealt(), ("KD", "hand-0", "deck"), ("KS", "deck", "hand-0"))
    assert (game.turn, game.phase) == (0, "upcard")
    with pytest.raises(Refusal) as refused:
        by_hand(game, ("KS", "hand-0", "discard"))
    assert refused.value.reason.key == "fault.hands"


def test_the_score_keeper_finds_undercuts_the_dealer_and_the_winner():
    card, seen = start(LEDGER, 2), []
    for entry in (
        {"ending": "knock", "knocker": 0, "own": 4, "other": 30},
        {"ending": "dead"},
        {"ending": "knock", "knocker": 0, "own": 7, "other": 7},
        {"ending": "gin", "knocker": 1, "other": 50},
    ):
        card, _ = LEDGER.record(card, {"type": "deal", **entry})
        seen.append((card.totals, LEDGER.sheet(card).dealer))

    assert seen == [([26, 0], 1), ([26, 0], 1), ([26, 25], 0), ([26, 100], None)]
    assert LEDGER.winners(card) == [1]


def test_a_saved_state_of_version_1_plays_on():
    game = RULES.load(json.loads(FIXTURE.read_text()))
    assert game.taken == "4-diamonds"
    assert after(game, "knock", "discard KD").scores == (2, 0)
