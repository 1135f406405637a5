"""Whole games for numba to play, since the rules are too slow for as many as training needs.

A side looks only at its own move and the exchange that follows. That is too little to finish an
ending of kings, so one that drags on is won by whoever has more pieces.
"""

import numpy as np

from tapete.ai.games.draughts.features import INPUTS, SETS, SHARES, active, inputs_of, sets_of
from tapete.ai.learning.network import Floats
from tapete.ai.learning.simulators import Layers, predict, self_play_of, td_targets
from tapete.engine.games.draughts.board import ALL, FAR_ROW, ROWS

Position = tuple[int, int, int, int]
"""The fields of a `Board`."""

START = (0, sum(ROWS[:3]), sum(ROWS[5:]), 0)
MOST_TURNS, MOST_QUIET_TURNS = 300, 16
RANDOM_TURNS, EPSILON, TRACE_DECAY = 4, 0.04, 0.8


def shifted(squares: int, by: int) -> int:
    return squares << by if by > 0 else squares >> -by


def count_of(squares: int) -> int:
    count = 0
    while squares:
        squares, count = squares & (squares - 1), count + 1
    return count


def endings(position: Position) -> list[Position]:
    seat, own, rival, kings = position
    sliders, jumpers = active(seat, own, rival, kings)
    found, unfinished = [position][:0], [(own, rival, kings, jumpers or sliders)]
    while unfinished:
        own, rival, kings, movers = unfinished.pop()
        while movers:
            source = movers & -movers
            movers ^= source
            for by in (4, 5, -4, -5):
                over = shifted(source, by) & rival if jumpers else 0
                target = shifted(over if jumpers else source, by) & (ALL ^ own ^ rival)
                if target and (source & kings or (by < 0) == (seat == 1)):
                    crown = target if source & kings or target & FAR_ROW[seat] else 0
                    after = own ^ source ^ target, rival ^ over, kings & ~(source | over) | crown
                    may_go_on = over != 0 and (source & kings != 0 or crown == 0)
                    if may_go_on and active(seat, after[0], after[1], after[2])[1] & target:
                        unfinished.append((after[0], after[1], after[2], target))
                    else:
                        found.append((1 - seat, after[1], after[0], after[2]))
    return found


def settled(position: Position) -> Position:
    """Return the end of an exchange in which each side takes the most that it can."""
    while active(*position)[1]:
        for index, end in enumerate(endings(position)):
            if not index or count_of(end[1]) < count_of(position[1]):
                position = end
    return position


def encode(positions: list[Position]) -> Floats:
    sets = np.empty((len(positions), SETS + 1), np.int64)
    for row, position in enumerate(positions):
        for place, squares in enumerate(sets_of(*position)):
            sets[row, place] = squares
    return inputs_of(sets)


def outlooks(weights: Layers, biases: Layers, ends: list[Position]) -> Floats:
    quiet = [settled(end) for end in ends]
    chances = predict(weights, biases, encode(quiet))
    for row, each in enumerate(quiet):
        if not active(*each)[0]:
            chances[row, 0], chances[row, 1], chances[row, 2] = 1, 0, 0
        if each[0] != ends[row][0]:
            chances[row, 0], chances[row, 2] = chances[row, 2], chances[row, 0]
    return chances


def play(
    weights: Layers, biases: Layers, seed: int, explores: bool
) -> tuple[Floats, Floats, Floats, Floats]:
    np.random.seed(seed)
    chances, decays = np.empty((MOST_TURNS, 3), np.float32), np.empty(MOST_TURNS, np.float32)
    position, quiet, seen = START, 0, [START][:0]
    ends = endings(position)
    while ends and len(seen) < MOST_TURNS and quiet < MOST_QUIET_TURNS:
        turn, options = len(seen), outlooks(weights, biases, ends)
        best = chosen = int((options @ SHARES).argmax())
        if turn < RANDOM_TURNS or (explores and np.random.random() < EPSILON):
            chosen = np.random.randint(len(ends))
        decays[turn] = TRACE_DECAY * (chosen == best)
        for outcome in range(len(SHARES)):
            chances[turn, outcome] = options[best, outcome]
        after = ends[chosen]
        is_quiet = after[1] == position[2] and after[2] & ~after[3] == position[1] & ~position[3]
        position, quiet, ends = after, (quiet + 1) * is_quiet, endings(after)
        seen.append(position)
    lead = count_of(position[2]) - count_of(position[1]) if ends else 1
    result = np.array([lead > 0, lead == 0, lead < 0]).astype(np.float32)
    targets, results = td_targets(chances[: len(seen)], decays, result, True)
    return encode(seen), chances[: len(seen)], targets, results


SELF_PLAY = self_play_of(
    play,
    (shifted, count_of, endings, settled, encode, outlooks, active, sets_of, inputs_of),
    (INPUTS, 96, 32, len(SHARES)),
)
