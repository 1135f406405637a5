from random import Random

import numpy as np
import pytest

from tapete.ai.games.backgammon import simulator
from tapete.ai.games.backgammon.features import POINTS, census, inputs_of, shots
from tapete.ai.games.backgammon.model import shipped
from tapete.engine.games.backgammon.board import dice_of, endings, flipped, win_size
from tests.engine.games.backgammon.positions import opened, position


def random_turns(seed):
    """Yield each turn's board and dice."""
    rng, board = Random(seed), opened(2, 1).board(0)
    while min(board) < 0:
        dice = dice_of((rng.randint(1, 6), rng.randint(1, 6)))
        yield board, dice
        board = flipped(rng.choice(sorted(endings(board, dice))))


@pytest.mark.parametrize("seed", range(3))
def test_the_simulator_plays_and_scores_by_the_rules(seed):
    boards = np.zeros((simulator.MOST_BOARDS, 27), np.int64)
    for board, dice in random_turns(seed):
        if len(ends := endings(board, dice)) > 60:
            continue  # Uncompiled, these take long.
        boards[0, :-1] = board
        rows = boards[slice(*simulator.endings(boards, dice[0], dice[-1]))]
        found = [tuple(row[:-1].tolist()) for row in rows]

        assert sorted(found) == sorted(ends)
        assert simulator.points_won(rows[0]) == (win_size(found[0]) if max(found[0]) <= 0 else 0)
        assert simulator.encode(rows[:1]) == pytest.approx(inputs_of(found[:1]))
    assert tuple(simulator.START) == opened(2, 1).board(0)


@pytest.mark.parametrize(
    ("white", "black", "rolls"),
    [
        ({24: 1}, {18: 1}, 17),
        ({24: 1}, {16: 1}, 6),
        ({24: 1}, {16: 1, 20: 2}, 4),
        ({"bar": 1}, {23: 1}, 12),
        ({"bar": 2}, {23: 1}, 12),
        ({"bar": 2, 10: 1}, {7: 1}, 2),
    ],
)
def test_shots_are_counted_as_in_the_books(white, black, rolls):
    board = position(white, black, (2, 1)).board(0)
    men, (blocks, blots) = census(board, 1)[4], census(board[::-1], -1)[5:7]

    assert 36 * shots(men, board[25], blocks, blots)[0] == pytest.approx(rolls)


def test_a_games_result_is_seen_by_each_side_in_turn():
    _, chances, targets, results = simulator.play(*shipped(), 1, True)
    points = results @ POINTS

    assert points[-1] > 0
    assert list(points[1:]) == list(-points[:-1])
    assert (targets[-1] == results[-1]).all()
    assert targets.sum(axis=1) == pytest.approx(chances.sum(axis=1), abs=1e-4)
