from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from tapete.ai.arena.match import Match, play_round
from tapete.ai.games.hearts.model import guesses
from tapete.ai.games.hearts.position import Position, mask
from tapete.ai.games.hearts.search import refine, rule_of_thumb, unaided
from tapete.ai.hints import hint
from tapete.ai.players import make_player
from tapete.engine.conformance.texts import wording
from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.cards import points
from tapete.engine.games.hearts.tricks import playable
from tapete.engine.games.hearts.view import view_of
from tapete.engine.play import play, start
from tests.ai.budgets import ticks
from tests.engine.games.hearts.positions import cards, ending, first, plays, random_states


def judged(state, seat, looks=60):
    view, steps = view_of(state, seat), RULES.onward(RULES.legal(state, seat))
    return refine(view, seat, guesses(view.table, seat, steps), Random(0), ticks(looks))


@pytest.mark.parametrize("seed", range(4))
def test_the_fast_position_follows_the_rules(seed):
    for state in random_states(seed):
        if state.phase == "play" and len(state.trick) < 4:
            position = Position.of(state)
            assert position.turn == RULES.deciders(state)[0]
            assert position.legal() == mask(playable(state))
        elif state.phase == "play":
            taker = RULES.deciders(state)[0]
            won = points(state.players[taker].won + state.trick)
            assert Position.of(state).taken[taker] == won


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("QS 4S 9H", "KS 2S 3S", "QS"),  # Drops the queen under the king.
        ("QS JS 4S", "9S 2S 3S", "JS"),  # But never takes her.
        ("QS AH 9D", "5C 6C 7C", "QS"),
        ("AH 9H 2H", "TH 3H 4H", "9H"),  # Ducks as high as it can.
        ("AC 9C 2C", "TC 3C 4C", "AC"),  # Sheds an ace when the trick is clean.
    ],
)
def test_normal_knows_the_basics(hand, trick, card):
    state = ending("2D 3D", "4D 5D", "6D 7D", hand, trick=trick)

    assert [rule_of_thumb(view_of(state, 3).table, 3)] == plays(card)


def test_normal_takes_a_heart_to_stop_the_moon():
    state = ending("2D 3D", "4D 5D", "6D 7D", "AH 9H 2H", trick="TH 3H 4H", taker=0)

    assert [rule_of_thumb(view_of(state, 3).table, 3)] == plays("AH")


def test_hard_shoots_the_moon_when_it_holds_the_winners():
    state = ending("2D 3D", "4D 5D", "6D 7D", "AH KH 2H", trick="TH 3H 4H", taker=3)

    best = judged(state, 3)[0]

    assert best.step in plays("AH KH")
    assert best.forecast.points == pytest.approx(0, abs=2)
    assert unaided(view_of(state, 3), 3, plays("AH KH 2H"), Random(0), ticks(60)) in plays("AH KH")


@pytest.mark.parametrize("clue", ["voids", "passed"])
def test_hard_reasons_from_what_it_knows_of_the_other_hands(clue):
    # Seat 1 has only the queen to follow spades with, and the diamond is safe.
    state = ending("KS 2D", "QS 3D", "4D 2C", "5D 3C", taker=2)
    if clue == "voids":
        state = state.with_player(2, voids=("spades",)).with_player(3, voids=("spades",))
    else:
        state = state.with_player(0, passed=cards("QS"))
    dreams = [RULES.imagine(RULES.view(state, 0), 0, Random(seed)) for seed in range(30)]

    assert all("queen-spades" in dream.players[1].hand for dream in dreams)
    assert [verdict.step for verdict in judged(state, 0)] == plays("2D KS")


def test_hard_plays_on_after_an_override_has_left_the_two_of_clubs_unplayed():
    state = ending("2C 9D", "3C 3D", "4C 4D", "5C 5D")

    assert {verdict.step for verdict in judged(state, 0)} == set(plays("2C 9D"))


def test_hard_decides_alike_whatever_the_others_hold():
    state = first(2, "pass")
    swapped = replace(state, players=tuple(state.players[seat] for seat in (0, 2, 3, 1)))

    assert judged(state, 0, 20) == judged(swapped, 0, 20)


@pytest.mark.parametrize(("level", "most"), [("easy", 5.5), ("normal", 3), ("hard", 3.5)])
def test_each_level_takes_far_fewer_points_than_random_players(level, most):
    rng = Random(0)
    players = [make_player("hearts", each, rng, 0) for each in (level, *["random"] * 3)]
    deals = [list(play(RULES, start(RULES, 4, {"target": 1}), players, rng)) for _ in range(40)]

    assert fmean(deal[-1].state.scores[0] for deal in deals) < most


def test_a_hint_ranks_every_legal_step_with_a_reason_in_both_languages():
    rng, motives = Random(0), set()
    for state in random_states(5, target=60):
        for seat in RULES.deciders(state)[:1]:
            if len(legal := RULES.legal(state, seat)) > 1:
                advice = hint("hearts", RULES.view(state, seat), seat, legal, rng, 0.5)
                assert sorted(each.step for each in advice) == sorted(legal)
                assert list(wording(RULES, [each.reason for each in advice])) == []
                tried = [each for each in advice if each.chance is not None]
                assert len({repr(each.reason) for each in tried}) == len(tried)
                assert all(1 >= a.chance >= b.chance >= 0 for a, b in pairwise(tried))
                motives |= {each.reason.values.get("motive", each.reason.key) for each in advice}
    assert len(motives) > 12


def test_the_model_alone_takes_fewer_points_than_easy():
    match = Match("hearts", ("hard", "easy") * 2, {"target": 1}, think_ms=0)
    rounds = [play_round(match, seed).points for seed in range(12)]

    assert sum(each["hard"] - each["easy"] for each in rounds) > 0
