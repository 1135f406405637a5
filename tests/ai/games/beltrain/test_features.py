from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from tapete.ai.games.beltrain.kernel import features, outlook
from tapete.ai.games.beltrain.kernel.evaluation import evaluate
from tapete.ai.games.beltrain.kernel.evaluator import OUTCOMES, OUTLOOK, ROUNDS
from tapete.ai.games.beltrain.kernel.game import pack
from tapete.ai.games.beltrain.model import new_evaluator, shipped
from tapete.ai.games.beltrain.self_play import deal
from tapete.engine.games.beltrain import RULES
from tests.engine.games.beltrain.positions import SEEDS, busy_game, game, pending, random_play


def outlook_of(state):
    """Return seat 0's outlook, by round and outcome."""
    evaluate(pack(state), evaluator := new_evaluator(shipped()))
    return evaluator.features[0, OUTLOOK:].reshape(ROUNDS, OUTCOMES)


def test_the_groups_fill_their_rows_without_overlapping(monkeypatch):
    written = {}

    def write(row, at, values):
        written.setdefault(row.ctypes.data, []).extend(range(at, at + len(values)))

    for module in (features, outlook):
        monkeypatch.setattr(module, "write", write)
    evaluate(deal(2, {}, Random(0)), evaluator := new_evaluator(shipped()))

    assert [written.pop(row.ctypes.data) for row in evaluator.features[:2]] == 2 * [
        [*range(OUTLOOK)]
    ]
    assert written
    for places in written.values():
        assert places in (times * [*range(OUTCOMES)] for times in (1, 2))


@pytest.mark.parametrize(("second", "rolls"), [("track-red", 1), ("signal-red-blue", 0)])
def test_a_delivery_is_as_likely_as_the_rolls_that_end_there(second, rolls):
    player = {"tokens": {"red": 1}, "pending": pending("red-1", green=1)}
    state = game(f"track-blue {second} station-green-1", player)

    assert outlook_of(state)[0, outlook.DELIVERY] == pytest.approx(4 * rolls / 6)


def test_nothing_is_foreseen_beyond_a_reshuffle():
    this_round, *later = outlook_of(game("track-red" + 6 * " reshuffle"))

    assert this_round.any()
    assert not np.any(later)


@settings(max_examples=10)
@given(SEEDS)
def test_features_do_not_depend_on_what_was_judged_before(seed):
    used = new_evaluator(shipped())
    states = [played.state for played in random_play(busy_game(seed), seed, 40)]
    for position in (pack(state) for state in states if RULES.chance(state)):
        evaluate(position, fresh := new_evaluator(shipped()))
        evaluate(position, used)

        assert used.chances[:3] == fresh.chances[:3]
