from random import Random

import pytest

from tapete.ai.games.draughts import simulator
from tapete.ai.games.draughts.features import active
from tapete.ai.games.draughts.model import shipped
from tapete.engine.games.draughts import RULES
from tapete.engine.games.draughts.board import endings, hops, jumps, slides
from tapete.engine.play import start
from tests.engine.games.draughts.positions import position


def test_the_simulator_plays_by_the_rules():
    assert start(RULES, 2).board() == simulator.START
    for seed in range(60):
        rng, board = Random(seed), start(RULES, 2).board()
        for _ in range(150):
            ends = endings(board, hops(board))

            assert sorted(simulator.endings(board)) == sorted(ends)
            assert active(*board) == tuple(sum({h[0] for h in f(board)}) for f in (slides, jumps))
            if not ends:
                break
            board = rng.choice(ends)


def test_both_sides_see_the_board_alike():
    black, white = position("a1 C3", "f6").board(), position("c3", "h8 F6").board().passed()
    one, other = simulator.encode([black, white])

    assert list(one) == list(other)


def test_a_games_result_is_seen_by_each_side_in_turn():
    _, _, targets, results = simulator.play(*shipped(), 1, True)

    assert (results[1:] == results[:-1, ::-1]).all()
    assert targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
