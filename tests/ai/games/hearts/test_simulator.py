import numpy as np
import pytest

from tapete.ai.games.hearts import simulator
from tapete.ai.games.hearts.features import OWN_POINTS
from tapete.ai.games.hearts.model import inputs_after, shipped
from tapete.ai.games.hearts.position import mask
from tapete.ai.games.hearts.simulator import HANDS, PASSED, TAKEN
from tapete.engine.games.hearts import RULES
from tapete.engine.games.hearts.cards import points
from tapete.engine.games.hearts.state import PASSES
from tapete.engine.games.hearts.view import view_of
from tests.engine.games.hearts.positions import random_states


def table_of(state):
    table = np.zeros((5, 5), np.int64)
    table[HANDS, :4] = [mask(player.hand) for player in state.players]
    table[PASSED, :4] = [mask(player.chosen or player.passed) for player in state.players]
    return table


@pytest.mark.parametrize("seed", range(2))
def test_the_simulator_plays_by_the_rules_and_tells_the_network_what_a_view_does(seed):
    for state in random_states(seed):
        if state.phase == "pass" or not (state.trick or any(p.won for p in state.players)):
            table, laid = table_of(state), ()
        elif state.phase == "play" and state.trick and state.trick != laid:
            laid = state.trick
            turn = simulator.lay(table, state.seat_at(len(laid) - 1), mask(laid[-1:]))
            assert [turn] == RULES.deciders(state)
        for seat in RULES.deciders(state)[:1] if len(state.trick) < 4 else ():
            steps, player = RULES.onward(RULES.legal(state, seat)), state.players[seat]
            cards = [mask(step.split()[1:]) for step in steps]
            left = 2 - len(player.chosen) if state.phase == "pass" else -1
            theirs = simulator.inputs_after(table, seat, cards, (PASSES[state.direction], left))

            assert left >= 0 or simulator.legal(table, seat) == sum(cards)
            assert table[TAKEN, seat] == points(player.won)
            assert (theirs == inputs_after(view_of(state, seat).table, seat, steps)).all()


def test_a_deals_points_reach_every_decision():
    _, _, targets, results = simulator.play(*shipped(), 1, True)
    own = (results @ OWN_POINTS).round()

    assert 1 < len(set(own)) <= 4
    assert targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
