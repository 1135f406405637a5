"""The network's inputs, for the side that has just moved. The simulator compiles this code.

They are Tesauro's four for each side on each point, and a few that a small network finds hard to
work out: the race, the shots at blots, and how well the last men are hemmed in.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import frexp, sqrt
from typing import Any

import numpy as np

from tapete.ai.learning.network import Floats
from tapete.engine.games.backgammon.board import BAR, HOME, MEN, Board

POINTS = (3, 2, 1, -1, -2, -3)
"""What each of the network's outcomes scores for that side."""


def _units(men: int) -> list[float]:
    return [men == 1, men >= 2, men >= 3, max(0, men - 3) / 2]


UNITS = np.array([_units(men) + _units(-men) for men in range(-MEN, MEN + 1)], np.float32)
RAW = (BAR + 1) * UNITS.shape[1]
INPUTS = RAW + 24

_AHEAD = 12
_ON_BOARD = (1 << BAR) - 2


def _escapes() -> Floats:
    """For each pattern of blocks on the points ahead of a man, the rolls that he can play whole."""
    free = [np.arange(1 << _AHEAD) >> (_AHEAD - far) & 1 == 0 for far in range(_AHEAD + 1)]
    rolls = [(free[a] | free[b]) & free[a + b] for a in range(1, 7) for b in range(1, 7)]
    shares: Floats = np.mean(rolls, axis=0, dtype=np.float32)
    return shares


_ESCAPES = _escapes()


def inputs_of(boards: Sequence[Board]) -> Floats:
    raw = UNITS[np.array(boards) + MEN].reshape(len(boards), RAW)
    return np.hstack([raw, np.array([*map(_recent_summary, boards)], np.float32)])


def summary(board: Any) -> tuple[float, ...]:
    own, theirs = census(board, 1), census(board[::-1], -1)
    overlap = max(0, own[0] + theirs[0] - BAR)
    lead = (theirs[1] - own[1] - 4) / sqrt(own[1] + theirs[1] + 8) / 2
    race = (1.0, max(-2.0, min(lead, 2.0)), 0.0, 0.0)
    both = (0.0, 0.0, max(-2.0, min(lead, 2.0)), overlap / BAR) if overlap else race
    return both + outlook(own, theirs, board[BAR]) + outlook(theirs, own, -board[0])


_recent_summary = lru_cache(maxsize=4096)(summary)  # Each step of a turn meets the same endings.


def census(board: Any, sign: int) -> tuple[int, int, int, int, int, int, int, int]:
    """Count a side's men. Its blocks and blots are bits by the other side's numbering."""
    last = pips = count = outside = held = blocks = blots = anchor = 0
    for point in range(1, BAR + 1):
        men = sign * board[point]
        if men > 0:
            last, pips, count, held = point, pips + point * men, count + men, held | 1 << point
            if point > HOME:
                outside += (point - HOME + 2) * men
            if men == 1:
                blots |= 1 << BAR - point
            elif point < BAR:
                blocks, anchor = blocks | 1 << BAR - point, point
    return last, pips, count, outside, held, blocks, blots & _ON_BOARD, anchor


def outlook(side: tuple[int, ...], other: tuple[int, ...], on_bar: int) -> tuple[float, ...]:
    last, pips, count, outside, held, _, _, anchor = side
    race = (pips / 100, (MEN - count) / 7.5, min(outside, 60) / 30)
    if last + other[0] <= BAR:
        return race + (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)  # noqa: RUF005
    blocks, blots, tightest, closed = other[5], other[6], 1.0, 0
    for point in range(BAR - HOME, BAR):
        tightest = min(tightest, _ESCAPES[blocks >> point - _AHEAD & (1 << _AHEAD) - 1])
        closed += blocks >> point & 1
    hemmed = 1.0 - float(_ESCAPES[blocks << _AHEAD >> last & (1 << _AHEAD) - 1])
    hits, cost = shots(held, on_bar, blocks, blots) if blots else (0.0, 0.0)
    shut_out = (closed / HOME) ** 2
    contact = (2 * hits, cost / 6, hemmed, 1.0 - float(tightest), shut_out * min(on_bar, 2))
    return race + contact + (2 * hits * shut_out, anchor / BAR)


def shots(men: int, on_bar: int, blocks: int, blots: int) -> tuple[float, float]:
    """Return the chance that a side's roll can hit, and the mean of the pips that it costs."""
    free, rolls, cost = _ON_BOARD & ~blocks, 0, 0
    first = 1 << BAR if on_bar else men
    others = men if on_bar == 1 else 0
    for high in range(1, 7):
        by_high = reach = first >> high & free
        for _ in range(4 - max(on_bar, 1) if by_high else 0):
            reach |= (reach | men) >> high & free
        if reach & blots:
            rolls, cost = rolls + 1, cost + frexp(float(reach & blots))[1]
        for low in range(1, high):
            by_low = first >> low & free
            reach = by_high | by_low
            if on_bar < 2:
                reach |= (by_high | others) >> low if by_high else 0
                reach |= (by_low | others) >> high if by_low else 0
            if reach & blots:
                rolls, cost = rolls + 2, cost + 2 * frexp(float(reach & blots))[1]
    return rolls / 36, cost / 36
