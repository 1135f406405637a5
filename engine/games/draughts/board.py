"""A position as sets of bits, and the moves that it allows.

Rows are four and a half bits apart, so each diagonal step is a shift by 4 or 5, and a step over
the edge lands on a bit that is no square.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tapete.engine.kit import SquareGrid

GRID = SquareGrid(8, 8)
BIT = {
    cell: 1 << (9 * row + column) // 2
    for cell in GRID
    for column, row in [GRID.place(cell)]
    if (column + row) % 2 == 0
}
"""The dark squares."""
SQUARE = {bit: cell for cell, bit in BIT.items()}
ALL = sum(SQUARE)
ROWS = [sum(bit for cell, bit in BIT.items() if GRID.place(cell)[1] == row) for row in range(8)]
FAR_ROW = (ROWS[7], ROWS[0])
"""Where each seat's men are crowned."""

Hop = tuple[int, int, int]
"""The square that a piece leaves, the one on which it lands, and the one that it jumps, or 0."""


class Board(NamedTuple):
    """The squares of the seat to move, those of its rival, and those of the kings of both."""

    seat: int
    own: int
    rival: int
    kings: int

    def passed(self) -> "Board":
        return Board(1 - self.seat, self.rival, self.own, self.kings)


def bits(squares: int) -> Iterator[int]:
    while squares:
        yield (lowest := squares & -squares)
        squares ^= lowest


def jumps(board: Board, only: int = ALL) -> list[Hop]:
    seat, own, rival, kings = board
    empty, own = ALL ^ own ^ rival, own & only
    up, down = (own & kings, own) if seat else (own, own & kings)
    found: list[Hop] = []
    for by in (4, 5):
        if sources := up & rival >> by & empty >> 2 * by:
            found += [(bit, bit << 2 * by, bit << by) for bit in bits(sources)]
        if sources := down & rival << by & empty << 2 * by:
            found += [(bit, bit >> 2 * by, bit >> by) for bit in bits(sources)]
    return found


def slides(board: Board) -> list[Hop]:
    seat, own, rival, kings = board
    empty = ALL ^ own ^ rival
    up, down = (own & kings, own) if seat else (own, own & kings)
    found: list[Hop] = []
    for by in (4, 5):
        if sources := up & empty >> by:
            found += [(bit, bit << by, 0) for bit in bits(sources)]
        if sources := down & empty << by:
            found += [(bit, bit >> by, 0) for bit in bits(sources)]
    return found


def hops(board: Board) -> list[Hop]:
    """Whoever can jump must."""
    return jumps(board) or slides(board)


def moved(board: Board, hop: Hop) -> Board:
    (seat, own, rival, kings), (source, target, over) = board, hop
    if source & kings or target & FAR_ROW[seat]:
        kings |= target
    return Board(seat, own ^ source ^ target, rival ^ over, kings & ~(source | over))


def further(board: Board, hop: Hop) -> list[Hop]:
    """Return the jumps that can follow a hop in the same turn. Being crowned ends it."""
    source, target, over = hop
    if not over or (target & FAR_ROW[board.seat] and not source & board.kings):
        return []
    return jumps(moved(board, hop), target)


def endings(board: Board, first: list[Hop]) -> list[Board]:
    """Return the positions, with the rival to move, of the turns that begin with these hops."""
    found: list[Board] = []
    for hop in first:
        after = moved(board, hop)
        found += endings(after, more) if (more := further(board, hop)) else [after.passed()]
    return found
