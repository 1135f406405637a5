"""Guesses who is winning. The weights are rules of thumb, in pips."""

from functools import lru_cache
from itertools import product
from math import copysign, exp, sqrt

from tapete.engine.games.backgammon.board import BAR, HOME, Board, flipped, pips, rearmost

# fmt: off
_POINT = (
    0, 1.5, 3.5, 6, 9, 11, 11, 8, 6, 4, 3, 2.5, 1.5,
    3, 1.5, 1.5, 2, 2, 5, 4, 7.5, 6.5, 4, 2.5, 2, 0,
)
# fmt: on
"""What holding each point is worth."""
_PRIME = (0, 0, 0, 2, 6, 13, 24)
"""What so many points in a row are worth, with a rival behind them."""
_HALF_A_ROLL = 4
_PIPS_PER_LOGIT = 27

_ROLLS = list(product(range(1, 7), repeat=2))
# For each distance, a bit for each of the 36 rolls that covers it, with one die or with any.
_DIRECT = [sum(1 << n for n, roll in enumerate(_ROLLS) if far in roll) for far in range(BAR)]
_REACH = [
    sum(
        1 << n
        for n, (a, b) in enumerate(_ROLLS)
        if far in (a, b, a + b) or (a == b and far in (3 * a, 4 * a))
    )
    for far in range(BAR)
]
WON = 50.0


@lru_cache(maxsize=16384)
def edge(board: Board) -> float:
    """Return the log-odds of the side that has just moved."""
    rival = flipped(board)
    last, their_last = rearmost(board), rearmost(rival)
    if not last or not their_last:
        return -WON if last else WON
    own, theirs = pips(board), pips(rival)
    lead = theirs - own - _HALF_A_ROLL
    if last + their_last <= BAR:
        return 1.45 * (lead - _waste(board) + _waste(rival)) / sqrt(own + theirs + 8)
    shape = _shape(board, BAR - their_last) - _shape(rival, BAR - last)
    return (lead + shape - _risk(board) + 0.3 * _risk(rival)) / _PIPS_PER_LOGIT


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def match_chance(needs: int, rival_needs: int) -> float:
    """Return the chance of winning a match from the points that each side lacks."""
    if needs <= 0 or rival_needs <= 0:
        return float(needs <= 0)
    lead, most = rival_needs - needs, max(needs, rival_needs)
    share = 0.5 + 0.85 * lead / (most + 6)  # Janowski's formulas.
    if lead and min(needs, rival_needs) == 1:
        share = 0.5 + copysign(0.05, lead) + 0.55 * lead / (most + 2)
    return min(0.98, max(0.02, share))


def match_share(wins: float, stake: int, needs: int, rival_needs: int) -> float:
    """Return the chance of winning a match, from that of winning a game for this stake."""
    won, lost = match_chance(needs - stake, rival_needs), match_chance(needs, rival_needs - stake)
    return wins * won + (1 - wins) * lost


def is_race(board: Board) -> bool:
    """Have the two sides passed each other, so that no man can be hit?"""
    return rearmost(board) + rearmost(flipped(board)) <= BAR


def exposed(board: Board) -> list[tuple[int, int]]:
    """Return each lone man's point, and the rolls that reach it as bits. Blocks are ignored."""
    found, on_bar = [], -board[0]
    shooters = [point for point in range(1, BAR) if board[point] < 0] if on_bar < 2 else []
    from_board = _DIRECT if on_bar else _REACH
    for point in range(1, BAR):
        if board[point] == 1:
            rolls = (_REACH if on_bar == 1 else _DIRECT)[point] if on_bar else 0
            for shooter in shooters:
                if shooter < point:
                    rolls |= from_board[point - shooter]
            if rolls:
                found.append((point, rolls))
    return found


def _waste(board: Board) -> float:
    """Return the pips that a race costs beyond the count: each man needs a die of his own."""
    men = sum([n for n in board if n > 0])
    crossings = sum([n * ((point - 1) // HOME) for point, n in enumerate(board) if n > 0])
    return 1.2 * men + 1.5 * crossings + 1.2 * max(0, board[1]) + 0.5 * max(0, board[2])


def _shape(board: Board, rival_last: int) -> float:
    """Return the worth of the points held, less that of men who are stacked, buried or stuck."""
    worth, row, prime, closed, men_left = 0.0, 0, 0, 0, 0
    for point in range(1, BAR):
        men = board[point]
        row = row + 1 if men > 1 and rival_last < point < 13 else 0
        if men <= 0:
            continue
        men_left += men
        if men > 1:
            worth += _POINT[point] * (1 if point > rival_last else 0.6) - 0.6 * max(0, men - 3)
            closed += point <= HOME
            prime = max(prime, row)
        if point <= 2:
            worth -= men * (3.5 - point)
        elif point >= 22:
            worth -= men * (point - 20) * 0.6
    borne_off = 15 - men_left - board[BAR]
    return worth + _PRIME[min(prime, 6)] - board[0] * (3 + 0.55 * closed**2) + 5 * borne_off


def _risk(board: Board) -> float:
    """Return the pips that the rival's next roll may be expected to cost."""
    closed = sum([men < -1 for men in board[BAR - HOME : BAR]])
    risk, counted = 0.0, 0
    for point, rolls in exposed(board):
        shots = (rolls & ~counted).bit_count() + 0.3 * (rolls & counted).bit_count()
        # A hit deep in the rival's own home costs little, and is seldom worth its risk.
        risk += shots * (BAR - point + 4 + 0.7 * closed**2) * (0.35 if point > 18 else 1)
        counted |= rolls
    return risk / 36
