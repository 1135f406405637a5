from collections import Counter
from random import Random

import pytest

from tapete.ai.search.luck import SharedLuck
from tapete.engine.rules import Chance


def drawn(luck, order):
    outcome, pack, hands = luck.playout(), dict.fromkeys("abcdefgh", 1), {}
    for seat in order:
        hands[seat] = outcome(Chance(dict(pack), seat))
        del pack[hands[seat]]
    return hands


def test_a_seat_mostly_draws_the_same_card_whether_it_draws_first_or_second():
    lucks = [SharedLuck(Random(seed)) for seed in range(200)]

    assert sum(drawn(luck, (0, 1)) == drawn(luck, (1, 0)) for luck in lucks) > 150


def test_a_later_playout_keeps_its_own_odds():
    seen = Counter()
    for seed in range(3000):
        luck = SharedLuck(Random(seed))
        luck.playout()(Chance({"a": 3, "b": 1}))
        seen[luck.playout()(Chance({"a": 1, "b": 2, "c": 1}))] += 1 / 3000

    assert seen == pytest.approx({"a": 0.25, "b": 0.5, "c": 0.25}, abs=0.03)
