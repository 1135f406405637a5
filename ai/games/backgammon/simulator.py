"""Whole games for numba to play, since the rules are too slow for as many as training needs.

There is no cube, and both sides play for the most points.
"""

import numpy as np
from numpy.typing import NDArray

from tapete.ai.games.backgammon import features
from tapete.ai.games.backgammon.features import INPUTS, POINTS, RAW, UNITS, summary
from tapete.ai.learning.network import Floats
from tapete.ai.learning.simulators import Layers, predict, self_play_of, td_targets
from tapete.engine.games.backgammon.board import BAR, HOME, MEN, OPENING

Boards = NDArray[np.int64]
"""Each row is a `Board`, followed by a hash of it."""

START = np.array([OPENING.get(at, 0) - OPENING.get(BAR - at, 0) for at in range(BAR + 1)])
MOST_BOARDS, MOST_TURNS = 4096, 500
TRACE_DECAY = 0.6
_HASH = BAR + 1
_PAYOFFS = np.array(POINTS, np.float32)


def endings(boards: Boards, high: int, low: int) -> tuple[int, int]:
    """Fill rows with the ends of a turn from the first row, and return their range."""
    start, end = len(boards[:0]), len(boards[:1])  # For each literal, numba would compile anew.
    if high == low:
        for _ in range(4):
            more = extend(boards, start, end, high, end, end)
            if more > end:
                start, end = end, more
        return start, end
    by_high = extend(boards, start, end, high, end, end)
    by_low = extend(boards, start, end, low, by_high, by_high)
    both = extend(boards, end, by_high, low, by_low, by_low)
    both = extend(boards, by_high, by_low, high, by_low, both)
    if both > by_low:
        return by_low, both
    if by_low == 1:
        return 0, 1
    return 1, by_high if by_high > 1 else by_low


def extend(boards: Boards, start: int, stop: int, die: int, first: int, end: int) -> int:
    """Add what a die makes of some rows to those from `first` to `end`, and return the new end."""
    for row in range(start, stop):
        last = BAR
        while last and boards[row, last] <= 0:
            last -= 1
        for source in range(last, BAR - 1 if last == BAR else 0, -1):
            target = source - die
            bears_off = last <= HOME and (target == 0 or source == last)
            if boards[row, source] > 0 and (boards[row, target] >= -1 if target > 0 else bears_off):
                move(boards, row, source, target, end)
                twin = first
                while boards[twin, _HASH] != boards[end, _HASH]:
                    twin += 1
                end += twin == end
    return end


def move(boards: Boards, row: int, source: int, target: int, to: int) -> None:
    for point in range(BAR + 1):
        boards[to, point] = boards[row, point]
    boards[to, source] -= 1
    if target > 0:
        if boards[to, target] < 0:
            boards[to, target], boards[to, 0] = 0, boards[to, 0] - 1
        boards[to, target] += 1
    digest = 0
    for point in range(BAR + 1):
        digest = (digest * 1_000_003 + int(boards[to, point])) & (1 << 42) - 1
    boards[to, _HASH] = digest


def points_won(board: Boards) -> int:
    """Return 0 unless the mover has borne off every man."""
    rivals, stragglers = 0, 0
    for point in range(BAR + 1):
        if board[point] > 0:
            return 0
        rivals, stragglers = rivals - board[point], stragglers - board[point] * (point <= HOME)
    return 1 if rivals < MEN else 3 if stragglers else 2


def encode(boards: Boards) -> Floats:
    inputs, width = np.empty((len(boards), INPUTS), np.float32), UNITS.shape[1]
    for row in range(len(boards)):
        for point in range(BAR + 1):
            men = boards[row, point] + MEN
            for unit in range(width):
                inputs[row, width * point + unit] = UNITS[men, unit]
        for place, value in enumerate(summary(boards[row, : BAR + 1])):
            inputs[row, RAW + place] = value
    return inputs


def play(
    weights: Layers, biases: Layers, seed: int, explores: bool
) -> tuple[Floats, Floats, Floats, Floats]:
    """The dice give all the variety that is needed."""
    np.random.seed(seed)
    boards, board = np.empty((MOST_BOARDS, _HASH + 1), np.int64), START.copy()
    inputs = np.empty((MOST_TURNS, INPUTS), np.float32)
    chances = np.empty((MOST_TURNS, len(POINTS)), np.float32)
    turns = points = 0
    while not points and turns < MOST_TURNS:
        one, other = np.random.randint(1, 7), np.random.randint(1, 7)
        if one == other and not turns:
            continue
        for point in range(BAR + 1):
            boards[0, point] = -board[BAR - point]
        start, end = endings(boards, max(one, other), min(one, other))
        options = encode(boards[start:end])
        outlooks = predict(weights, biases, options)
        best = (outlooks @ _PAYOFFS).argmax()
        board = boards[start + best]
        for place in range(INPUTS):
            inputs[turns, place] = options[best, place]
        board, points = board.copy(), points_won(board)
        for outcome in range(len(POINTS)):
            is_result = POINTS[outcome] == points
            chances[turns, outcome] = is_result if points else outlooks[best, outcome]
        turns += 1
    decays = np.full(turns, TRACE_DECAY, np.float32)
    targets, results = td_targets(chances[:turns], decays, chances[turns - 1], True)
    return inputs[:turns].copy(), chances[:turns], targets, results


_FEATURES = (summary, features.census, features.outlook, features.shots)
SELF_PLAY = self_play_of(
    play, (endings, extend, move, points_won, encode, *_FEATURES), (INPUTS, 128, 32, len(POINTS))
)
