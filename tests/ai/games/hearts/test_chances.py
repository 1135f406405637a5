from random import Random

import pytest

from tapete.ai.chances import chances
from tapete.ai.games.hearts.chances import after_deal
from tapete.ai.hints import hint
from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.state import HeartsState, Player
from tests.engine.games.hearts.positions import ending, plays, random_states


def table(*scores, target=100):
    return HeartsState(target, tuple(map(Player, scores)))


def test_a_lead_counts_for_more_as_the_end_nears_and_a_tie_is_shared():
    early, late = (after_deal(table(n, n + 15, n + 15, n + 15), [0] * 4)[0] for n in (0, 80))

    assert 0.25 < early < late < 1
    assert after_deal(table(90, 20, 30, 50), [16, 10, 0, 0]) == [0, 0.5, 0.5, 0]


def test_chances_sum_to_one_all_through_a_match():
    for state in random_states(1, target=30):
        shares = chances("hearts", state, 4, Random(0), 0)

        assert sum(shares) == pytest.approx(1)
        assert min(shares) >= 0


def test_a_hint_tells_the_card_that_wins_the_match_from_the_one_that_loses_it():
    state = ending("KS 2D", "QS 3D", "4D 2C", "5D 3C", taker=2, scores=(50, 55, 90, 70))
    state = state.with_player(2, voids=("spades",)).with_player(3, voids=("spades",))
    best, worst = hint("hearts", RULES.view(state, 0), 0, RULES.legal(state, 0), Random(0), 0)

    assert [best.step, worst.step] == plays("2D KS")
    assert best.chance > worst.chance + 0.1
