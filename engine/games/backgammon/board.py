"""A position as numbers, and the ways in which a roll can be played on it."""

from collections.abc import Iterator
from functools import lru_cache

Board = tuple[int, ...]
"""The men on each point as the mover counts them, from 24 down to 1. The rival's are negative.

`BAR` holds the mover's men on the bar, and index 0 the rival's. Those borne off are left out.
"""
Dice = tuple[int, ...]
"""The dice still to play, the highest first. A double has four."""
Hop = tuple[int, int]
"""A man's move from one point to another."""

MEN, HOME, BAR, OFF = 15, 6, 25, 0
OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
_DOWN = range(24, 0, -1)


def flipped(board: Board) -> Board:
    """Return the position as the rival sees it."""
    return tuple([-men for men in reversed(board)])


def pips(board: Board) -> int:
    return sum([point * men for point, men in enumerate(board) if men > 0])


def rearmost(board: Board) -> int:
    """Return the point of the mover's last man, or `OFF` once all are borne off."""
    return next((point for point in range(BAR, 0, -1) if board[point] > 0), OFF)


def dice_of(roll: Dice) -> Dice:
    return roll * 2 if roll[0] == roll[1] else (max(roll), min(roll))


def hops_of_die(board: Board, die: int) -> list[Hop]:
    """Return what one die allows, whatever that leaves for the other."""
    if board[BAR]:
        return [(BAR, BAR - die)] if board[BAR - die] >= -1 else []
    held = [point for point in _DOWN if board[point] > 0]
    found = [(point, point - die) for point in held if point > die and board[point - die] >= -1]
    if held and held[0] <= HOME and (board[die] > 0 or held[0] < die):
        found.append((min(die, held[0]), OFF))
    return found


def hops(board: Board, dice: Dice) -> list[Hop]:
    """Return the moves of one die. Both dice must be played if they can be, or else the higher."""
    if not dice:
        return []
    high, low = dice[0], dice[-1]
    by_high = hops_of_die(board, high)
    if high == low:
        return by_high
    by_low = hops_of_die(board, low)
    both = _leaving(board, by_high, low, by_low) + _leaving(board, by_low, high, by_high)
    return list(dict.fromkeys(both)) or by_high or by_low


def runs(board: Board, dice: Dice) -> Iterator[Hop]:
    """Yield the moves of one man by several dice, with no hit on the way and no bearing off."""
    if len(dice) < 2 or board[BAR] > 1:
        return
    for source in [BAR] if board[BAR] else [point for point in _DOWN if board[point] > 0]:
        target = source - dice[0]
        for die in dice[1:]:
            stop, target = target, target - die
            is_clear = target > OFF and (
                board[stop] >= 0 or (die != dice[0] and board[source - die] >= 0)
            )
            if not is_clear or board[target] < -1:
                break
            yield source, target


def moved(board: Board, hop: Hop) -> Board:
    source, target = hop
    points = list(board)
    points[source] -= 1
    if target != OFF:
        if points[target] < 0:
            points[target], points[0] = 0, points[0] - 1
        points[target] += 1
    return tuple(points)


def unspent(dice: Dice, hop: Hop) -> Dice:
    """Return the dice that a move leaves. Bearing off takes the lowest die that is enough."""
    length = hop[0] - hop[1]
    if length > dice[0]:
        return dice[length // dice[0] :] if dice[0] == dice[-1] else ()
    return dice[:-1] if length <= dice[-1] else dice[1:]


@lru_cache(maxsize=4096)
def endings(board: Board, dice: Dice) -> frozenset[Board]:
    """Return the positions in which the turn can end."""
    found = hops(board, dice)
    if not found:
        return frozenset([board])
    if len(dice) == 1:
        return frozenset([moved(board, hop) for hop in found])
    return frozenset().union(*[endings(moved(board, hop), unspent(dice, hop)) for hop in found])


def win_size(board: Board) -> int:
    """Return 1, 2 for a gammon or 3 for a backgammon, once the mover has borne off every man."""
    if sum(board) > -MEN:
        return 1
    return 3 if any(board[: HOME + 1]) else 2


def _leaving(board: Board, first: list[Hop], die: int, others: list[Hop]) -> list[Hop]:
    """Return the moves that win, or after which `die`, which allows `others` now, can be played."""
    if len(others) > 1:  # A move spoils at most the one that starts from its own point.
        return first
    boards = ((hop, moved(board, hop)) for hop in first)
    return [hop for hop, after in boards if hops_of_die(after, die) or max(after) <= 0]
